//! The verbs of actions. Each file holds a verb, or a close family: what a loader hands over, and what it does.
//!
//! To add a verb, add a file with a struct that implements [`Compile`], and name it in the list below.

macro_rules! verbs {
    ($($module:ident: $($verb:ident),+ $(and $($part:ident),+)?;)*) => {
        $(mod $module;)*

        pub(crate) mod definitions {
            $(pub use super::$module::{$($verb),+ $($(, $part)+)?};)*

            /// What an action does.
            #[derive(Clone, Debug)]
            #[allow(missing_docs, clippy::large_enum_variant, reason = "see each struct; they live only until compiled")]
            pub enum Verb {
                $($($verb($verb),)+)*
            }
        }
    };
}

verbs! {
    adjust: Adjust;
    cast: Cast, Recharge;
    chain: Chain;
    counter: Count;
    custom: Custom;
    damage: Damage;
    displace: Push, Dash;
    effect: Apply, Dispel;
    group: Group;
    life: Kill, Revive;
    projectile: Projectile and Flight;
    restore: Heal, Mana, Shield;
    signal: Signal;
    summon: Summon;
    zone: Zone;
}
