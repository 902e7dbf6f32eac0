#nullable enable
using System.Runtime.InteropServices;
using static System.FormattableString;

namespace Fracas
{
    /// <summary>Something that happened. Its <see cref="Kind"/> says what the other properties mean.</summary>
    public readonly struct BattleEvent
    {
        private const uint EventCritical = 1, EventPredicted = 2, EventReplacement = 4;

        private readonly EventRecord record;

        internal BattleEvent(in EventRecord record, string name, string cause, (Battle, long, EventList, int) origin)
        {
            this.record = record;
            Name = name;
            Cause = cause;
            Origin = origin;
        }

        /// <summary>What happened. A later release may add kinds.</summary>
        public EventKind Kind => record.kind;

        /// <summary>The tick in which it happened.</summary>
        public long Tick => (long)record.tick;

        /// <summary>Names a predicted event again when it is confirmed or retracted. Outside a match it is 0.</summary>
        public ulong Id => record.id;

        /// <summary>Who acts, or whom it is about; or none.</summary>
        public UnitId Unit => new(record.unit);

        /// <summary>The target, killer or owner; or none.</summary>
        public UnitId Other => new(record.other);

        /// <summary>As its kind says, or empty.</summary>
        public string Name { get; }

        /// <summary>The name of the ability, effect or item behind it, a word such as "attack", or empty.</summary>
        public string Cause { get; }

        /// <summary>As its kind says.</summary>
        public float Amount => record.amount;

        /// <summary>
        /// The place that its kind names. Otherwise that of its target, or else of <see cref="Unit"/>, after the
        /// frame's last tick. Without a unit it is 0.
        /// </summary>
        public float X => record.x;

        /// <summary>As <see cref="X"/>.</summary>
        public float Y => record.y;

        /// <summary>Whether it is a critical hit.</summary>
        public bool IsCritical => (record.flags & EventCritical) != 0;

        /// <summary>Whether it is yet to be confirmed or retracted.</summary>
        public bool IsPredicted => (record.flags & EventPredicted) != 0;

        /// <summary>Whether it takes the place of a retracted one much like it, whose sound has been played.</summary>
        public bool IsReplacement => (record.flags & EventReplacement) != 0;

        /// <summary>Where the library has its details.</summary>
        internal (Battle Battle, long Frame, EventList List, int Index) Origin { get; }

        /// <summary>For people: its kind, its tick, and the properties that are set.</summary>
        public override string ToString() => Invariant($"{Kind} in tick {Tick}")
            + (Unit.IsNone ? "" : $", unit {Unit}")
            + (Other.IsNone ? "" : $", other {Other}")
            + (Amount == 0 ? "" : Invariant($", amount {Amount}"))
            + (string.IsNullOrEmpty(Cause) ? "" : $", cause {Cause}")
            + (X == 0 && Y == 0 ? "" : Invariant($", at [{X}, {Y}]"))
            + (string.IsNullOrEmpty(Name) ? "" : $": {Name}");
    }

    internal enum EventList
    {
        New = 0,
        Confirmed = 1,
        Retracted = 2,
    }

    [StructLayout(LayoutKind.Sequential)]
    internal readonly struct EventRecord
    {
        internal readonly ulong tick, id;
        internal readonly EventKind kind;
        internal readonly uint flags, unit, other, name, cause;
        internal readonly float amount, x, y;
        internal readonly uint reserved;
    }
}
