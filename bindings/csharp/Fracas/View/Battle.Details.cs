#nullable enable
using System;
using System.Collections.Generic;

namespace Fracas
{
    // One unit or event at a time, as for a panel or a tooltip.
    public sealed unsafe partial class Battle
    {
        /// <summary>The unit with this name, living or dead; or none, if none has entered.</summary>
        public UnitId FindUnit(string name)
        {
            fixed (byte* text = Utf8.Encode(name, nameof(name), stackalloc byte[Utf8.Room]))
            {
                Native.fracas_battle_find_unit(Handle, text, out uint unit).Check();
                return new UnitId(unit);
            }
        }

        /// <summary>A unit's stat, built in or declared.</summary>
        public double Stat(UnitId unit, string stat)
        {
            fixed (byte* name = Utf8.Encode(stat, nameof(stat), stackalloc byte[Utf8.Room]))
            {
                Native.fracas_battle_stat(Handle, unit.Number, name, out double value).Check();
                return value;
            }
        }

        /// <summary>A unit's counter.</summary>
        public double Counter(UnitId unit, string counter)
        {
            fixed (byte* name = Utf8.Encode(counter, nameof(counter), stackalloc byte[Utf8.Room]))
            {
                Native.fracas_battle_counter(Handle, unit.Number, name, out double value).Check();
                return value;
            }
        }

        /// <summary>A unit's stacks or copies of an effect.</summary>
        public int Stacks(UnitId unit, string effect)
        {
            fixed (byte* name = Utf8.Encode(effect, nameof(effect), stackalloc byte[Utf8.Room]))
            {
                Native.fracas_battle_stacks(Handle, unit.Number, name, out uint stacks).Check();
                return (int)stacks;
            }
        }

        /// <summary>The casts of an ability that a unit has ready, and the seconds until the next.</summary>
        public (int Charges, double CooldownLeft) Ability(UnitId unit, string ability)
        {
            fixed (byte* name = Utf8.Encode(ability, nameof(ability), stackalloc byte[Utf8.Room]))
            {
                Native.fracas_battle_ability(Handle, unit.Number, name, out uint charges, out double cooldown).Check();
                return ((int)charges, cooldown);
            }
        }

        /// <summary>The items or talents among which a player must choose. It is empty if no offer waits.</summary>
        /// <param name="player">By default the own seat in a match, and otherwise 0.</param>
        public IReadOnlyList<string> Offer(int? player = null)
        {
            uint number = player is int named ? Numbers.Unsigned(named, nameof(player)) : Native.None;
            Native.fracas_battle_offer(Handle, number, out var json).Check();
            return json.Span.Length == "[]".Length ? Array.Empty<string>() : json.ToJson().Texts;
        }

        /// <summary>All about a unit, living or dead. This makes garbage.</summary>
        public UnitDetails Describe(UnitId unit)
        {
            Native.fracas_battle_describe_unit(Handle, unit.Number, out var json).Check();
            return new UnitDetails(json.ToJson());
        }

        /// <summary>
        /// Every field of one of the last frame's events, as <c>fracas run --log-json</c> has them, but for
        /// <c>time</c>. A value is a decimal, a string, a bool, null, or a list or dictionary of such. This makes
        /// garbage.
        /// </summary>
        public IReadOnlyDictionary<string, object?> Describe(in BattleEvent happened)
        {
            RequireAlive();
            var origin = happened.Origin;
            if (origin.Battle != this || origin.Frame != frame)
            {
                throw new ArgumentException("The event is not of this battle's last frame.", nameof(happened));
            }
            Native.fracas_battle_describe_event(Handle, (uint)origin.List, (nuint)origin.Index, out var json).Check();
            return json.ToJson().Fields;
        }

        /// <summary>Takes the news of a match or a replay. While there is none, this makes no garbage.</summary>
        public IReadOnlyList<Notice> TakeNotices()
        {
            if (!State.HasNotices) return Array.Empty<Notice>();
            Native.fracas_battle_take_notices(Handle, out var json).Check();
            return Notice.ReadAll(json);
        }
    }
}
