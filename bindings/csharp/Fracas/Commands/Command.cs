#nullable enable
using System;

namespace Fracas
{
    /// <summary>
    /// Something for <see cref="Battle.Queue"/> to do to a battle. It never changes, so it can be queued again. Its
    /// numbers are rounded to the battle's own in the same way on every machine.
    /// </summary>
    public sealed class Command
    {
        private readonly JsonWriter json;

        private Command(JsonWriter json) => this.json = json;

        /// <summary>Stops battle time.</summary>
        public static Command Pause() => new(Do("pause"));

        /// <summary>Lets battle time run again.</summary>
        public static Command Resume() => new(Do("resume"));

        /// <summary>Adds units to a team.</summary>
        public static Command Spawn(string team, Placement units) =>
            new(Need(units, nameof(units)).Write(Do("spawn").Text("team", Need(team, nameof(team)))));

        /// <summary>Puts an effect on a unit, which is by default also its source.</summary>
        public static Command Apply(UnitRef unit, string effect, UnitRef? source = null)
        {
            var json = Do("apply", unit).Text("effect", Need(effect, nameof(effect)));
            source?.Write(json, "source", "source");
            return new Command(json);
        }

        /// <summary>Replaces all that a player holds, as a script does. For a device, use the controls.</summary>
        public static Command Input(int player, HeldInput input) =>
            new(Need(input, nameof(input)).Write(Do("input").Whole("player", player)));

        /// <summary>Orders a unit to walk to a place.</summary>
        public static Command MoveTo(UnitRef unit, double x, double y) =>
            new(Do("order", unit).Pair("move_to", (x, y)));

        /// <summary>Orders a unit to go for another.</summary>
        public static Command Attack(UnitRef unit, UnitRef target) =>
            new(target.Write(Do("order", unit), "attack", "attack"));

        /// <summary>Orders a unit to stand, and attack what is in range.</summary>
        public static Command Hold(UnitRef unit) => new(Do("order", unit).Truth("hold", true));

        /// <summary>Lets a unit make its own choices again.</summary>
        public static Command Release(UnitRef unit) => new(Do("order", unit).Truth("hold", false));

        /// <summary>Adds one copy of an item or a talent.</summary>
        public static Command Give(UnitRef unit, string gear) => WithGear(Do("give", unit), gear);

        /// <summary>Removes one copy of an item or a talent.</summary>
        public static Command Take(UnitRef unit, string gear) => WithGear(Do("take", unit), gear);

        /// <summary>Answers a player's oldest offer with an item or a talent.</summary>
        public static Command Choose(int player, string gear) => WithGear(Do("choose").Whole("player", player), gear);

        /// <summary>Lets a player's stand-in play again, until its controls are next touched.</summary>
        public static Command StandIn(int player) => new(Do("stand_in").Whole("player", player));

        /// <summary>Runs what <see cref="Loader.AddCommand"/> has registered, perhaps about a unit.</summary>
        public static Command Custom(string name, UnitRef? unit = null, Arguments? arguments = null)
        {
            var json = unit is UnitRef named ? Do("custom", named) : Do("custom");
            return new Command(json.Text("custom", Need(name, nameof(name))).Object("args", arguments?.Json));
        }

        /// <summary>As a battle file has it in JSON, but without a tick.</summary>
        public override string ToString() => json.ToString();

        internal byte[] ToUtf8(long? tick, int? issuer) =>
            json.Copy().Whole("tick", tick).Whole("issuer", issuer).ToUtf8();

        internal byte[] ToUtf8ForMatch(long? match) => json.Copy().Whole("match", match).ToUtf8();

        private static JsonWriter Do(string verb) => new JsonWriter().Text("do", verb);

        private static JsonWriter Do(string verb, UnitRef unit) => unit.Write(Do(verb), "name", "id");

        // The library finds a talent under this key too.
        private static Command WithGear(JsonWriter json, string gear) =>
            new(json.Text("item", Need(gear, nameof(gear))));

        private static T Need<T>(T value, string parameter) where T : class =>
            value ?? throw new ArgumentNullException(parameter);
    }
}
