//! The verbs of actions. Each file holds a verb, or a close family: what a loader hands over, and what it does.
//!
//! To add a verb, add a file with a struct that implements [`Compile`], and name it in the two lists below.

mod adjust;
mod cast;
mod chain;
mod counter;
mod custom;
mod damage;
mod displace;
mod effect;
mod gear;
mod group;
mod life;
mod projectile;
mod restore;
mod signal;
mod summon;
mod zone;

use crate::book::{Compiler, Deed, Performer};

pub(crate) use displace::Move;
pub(crate) use projectile::Launch;
pub(crate) use summon::Calling;

/// A verb with its keys.
pub(crate) trait Compile {
    /// Looks its names up and compiles its formulas, once. What it gives runs for each unit or place of `to`.
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer;

    /// Whether `to` is `"self"` by default.
    fn is_about_self(&self) -> bool {
        false
    }

    /// Whether it may run in the middle of a hit. It must then start nothing that triggers answer.
    fn is_immediate(&self) -> bool {
        false
    }
}

macro_rules! verbs {
    ($($module:ident: $($verb:ident),+ $(and $($part:ident),+)?;)*) => {


        pub(crate) mod definitions {
            $(pub use super::$module::{$($verb),+ $($(, $part)+)?};)*

            /// What an action does.
            #[derive(Clone, Debug)]
            #[allow(missing_docs, clippy::large_enum_variant, reason = "see each struct; they live only until compiled")]
            pub enum Verb {
                $($($verb($verb),)+)*
            }

            impl Verb {
                pub(crate) fn as_compile(&self) -> &dyn super::Compile {
                    match self {
                        $($(Self::$verb(verb) => verb,)+)*
                    }
                }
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
    gear: Give, Offer;
group: Group;
    life: Kill, Remove, Revive;
    projectile: Projectile and Flight;
    restore: Heal, Mana, Shield;
    signal: Signal;
    summon: Summon;
    zone: Zone;
}
