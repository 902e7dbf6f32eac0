namespace Fracas
{
    /// <summary>What happened, and which properties of an event tell of it beside <c>Unit</c>.</summary>
    public enum EventKind
    {
        /// <summary>One that this release does not know.</summary>
        Other = 0,
        /// <summary>A unit enters.</summary>
        Spawned = 1,
        /// <summary>A summon has entered. <c>Other</c> is its owner.</summary>
        Summoned = 2,
        /// <summary>An attack on <c>Other</c> starts.</summary>
        Attack = 3,
        /// <summary>An attack's shot leaves for <c>Other</c>.</summary>
        Fired = 4,
        /// <summary><c>Other</c> dodges a hit.</summary>
        Dodged = 5,
        /// <summary><c>Other</c> loses <c>Amount</c>. <c>Name</c> is the damage type.</summary>
        Hit = 6,
        /// <summary><c>Other</c> gains <c>Amount</c> of health.</summary>
        Healed = 7,
        /// <summary><c>Other</c> loses its last <c>Amount</c> of health without damage.</summary>
        Slain = 8,
        /// <summary>A trigger saves it, with <c>Amount</c> of health.</summary>
        Revived = 9,
        /// <summary>It dies. <c>Other</c> is the killer.</summary>
        Died = 10,
        /// <summary>It begins to cast the ability <c>Name</c> at <c>Other</c>, for <c>Amount</c> of mana.</summary>
        CastStarted = 11,
        /// <summary>The ability <c>Name</c> takes effect on <c>Other</c>, for <c>Amount</c> of mana.</summary>
        Cast = 12,
        /// <summary>Its cast of <c>Name</c> is broken.</summary>
        CastBroken = 13,
        /// <summary><c>Other</c> blocks its cast of <c>Name</c>.</summary>
        CastBlocked = 14,
        /// <summary>The cooldown of <c>Name</c> changes.</summary>
        Recharged = 15,
        /// <summary><c>Other</c> gets the effect <c>Name</c>, and has <c>Amount</c> stacks.</summary>
        EffectApplied = 16,
        /// <summary><c>Other</c> resists the effect <c>Name</c>.</summary>
        EffectResisted = 17,
        /// <summary>Its effect <c>Name</c> ends.</summary>
        EffectEnded = 18,
        /// <summary>A trigger of <c>Cause</c> runs, on <c>Amount</c>.</summary>
        Triggered = 19,
        /// <summary><c>Other</c> gets a shield of <c>Amount</c>.</summary>
        Shielded = 20,
        /// <summary>A shield's time is up, with <c>Amount</c> left.</summary>
        ShieldEnded = 21,
        /// <summary>The mana of <c>Other</c> changes by <c>Amount</c>.</summary>
        ManaChanged = 22,
        /// <summary>Its counter <c>Name</c> is now <c>Amount</c>.</summary>
        CounterChanged = 23,
        /// <summary>Its health changes by <c>Amount</c>, following its maximum.</summary>
        Rescaled = 24,
        /// <summary>An action's projectile leaves.</summary>
        Launched = 25,
        /// <summary>It puts a zone of radius <c>Amount</c> at <c>X</c>, <c>Y</c>.</summary>
        ZonePlaced = 26,
        /// <summary><c>Other</c> is pushed, dashes or blinks toward <c>X</c>, <c>Y</c>.</summary>
        Displaced = 27,
        /// <summary>It now fights for the team <c>Name</c>.</summary>
        TeamChanged = 28,
        /// <summary>The signal <c>Name</c>, with <c>Amount</c>, about <c>Other</c> at <c>X</c>, <c>Y</c>.</summary>
        Signal = 29,
        /// <summary>Wave number <c>Amount</c> of the team <c>Name</c> enters.</summary>
        Wave = 30,
        /// <summary>It leaves the field without a death.</summary>
        Removed = 31,
        /// <summary>It gets the item or talent <c>Name</c>.</summary>
        Given = 32,
        /// <summary>It loses the item or talent <c>Name</c>.</summary>
        Taken = 33,
        /// <summary>An offer waits for player number <c>Amount</c>.</summary>
        Offered = 34,
        /// <summary>Its player chooses <c>Name</c>.</summary>
        Chosen = 35,
        /// <summary>The battle is paused.</summary>
        Paused = 36,
        /// <summary>The battle goes on.</summary>
        Resumed = 37,
        /// <summary>A command could not apply. <c>Name</c> says why, in words for people.</summary>
        Rejected = 38,
        /// <summary>Arithmetic failed or a limit cut in. <c>Name</c> says which and where.</summary>
        Fault = 39,
        /// <summary>The battle is over. <c>Name</c> is the winner, if there is one.</summary>
        Ended = 40,
    }
}
