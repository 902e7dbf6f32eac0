#nullable enable
using System;
using System.Linq;
using static Fracas.Tests.Yard;

namespace Fracas.Tests
{
    internal static class CommandTests
    {
        public static void APlacementHasEveryKey()
        {
            using var battle = Start();
            var placement = new Placement("hero", 10.1f, 20)
            {
                Name = "twin",
                Player = 3,
                HasStandIn = true,
                Stats = { ["armor"] = -1.5, ["move_speed"] = 0 },
                Items = { "sword", "sword" },
                Talents = { "vigor" },
                Effects = { "mark" },
            };
            battle.Queue(Command.Spawn("allies", placement));
            var events = battle.Steps(2);
            var twin = battle.Describe(battle.FindUnit("twin"));
            Expect.Equal((3, new Point(10.1m, 20)), (twin.Player, twin.Position));
            Expect.Equal((7 - 1.5m, 2 * 5m), (twin.Stats["armor"], twin.Stats["attack_damage"]));
            Expect.Equal(("vigor", "mark"), (twin.Talents.Single(), twin.Effects.Single().Name));
            Expect.True(
                events.Any(it => it.Kind == EventKind.Cast && it.Unit == twin.Id), "its stand-in plays");
        }

        public static void GearComesAndGoes()
        {
            using var battle = Start();
            battle.Queue(Command.Give(Hero, "vigor"));
            battle.Steps(2);
            Expect.Equal(7, battle.Stat(Hero, "armor"));
            battle.Queue(Command.Take("hero", "vigor"));
            battle.Steps(2);
            Expect.Equal(0, battle.Stat(Hero, "armor"));
        }

        public static void AnOfferFreezesTheBattleUntilItIsAnswered()
        {
            using var battle = Start();
            Expect.Items(battle.Offer());
            battle.Controls().Cast("learn");
            battle.Steps(2);
            Expect.Items(battle.Offer().OrderBy(name => name), "sword", "vigor");
            Expect.True(battle.State.IsPaused);
            battle.Queue(Command.Choose(0, "vigor"));
            battle.Steps(3);
            Expect.Equal((false, 7), (battle.State.IsPaused, battle.Stat(Hero, "armor")));
        }

        public static void OrdersHoldUntilTheyAreReleased()
        {
            using var battle = Start();
            var chaser =
                new Placement("bat", 20, 20) { Name = "bat", Stats = { ["move_speed"] = 1, ["attack_damage"] = 1 } };
            battle.Queue(Command.Spawn("allies", chaser));
            battle.Queue(Command.Spawn("foes", new Placement("post", 20, 30)));
            battle.Steps(2);
            decimal StepUnder(Command order)
            {
                decimal before = battle.Describe(battle.FindUnit("bat")).Position.Y;
                battle.Queue(order);
                battle.Step();
                return battle.Describe(battle.FindUnit("bat")).Position.Y - before;
            }
            Expect.Equal(0, StepUnder(Command.Hold("bat")));
            Expect.Equal(0.1m, StepUnder(Command.Release("bat")));
            Expect.True(StepUnder(Command.Attack("bat", Post)) < 0, "it turns to the farther post");
        }

        public static void ALowerIssuerGoesFirst()
        {
            using var battle = Start();
            battle.Queue(Command.Resume(), tick: 3, issuer: 2);
            battle.Queue(Command.Pause(), tick: 3, issuer: 1);
            Expect.Items(
                battle.Steps(4).Select(it => (it.Kind, it.Tick)), (EventKind.Paused, 3), (EventKind.Resumed, 3));
        }

        public static void WhatCannotBeACommandThrowsAndWhatCannotApplyIsRejected()
        {
            using var battle = Start();
            Expect.Throws<ArgumentOutOfRangeException>(() => Command.MoveTo(Hero, double.NaN, 0));
            Expect.Throws<ArgumentException>(() => Command.Hold(UnitId.None));
            Expect.Throws<ArgumentNullException>(() => Command.Give(Hero, null!));
            Expect.Throws<ArgumentException>(() => battle.Queue(Command.MoveTo(Hero, 1e20, 0)), "move_to");
            Expect.Throws<ArgumentException>(() => battle.Queue(Command.Pause(), tick: -1), "tick");
            Expect.Throws<ArgumentException>(() => battle.Controls(256).Attack(true), "255");
            battle.Queue(Command.Hold("nobody"));
            Expect.Contains("nobody", battle.Steps(1).Only(EventKind.Rejected).Name);
        }
    }
}
