#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Fracas.Tests.Yard;

namespace Fracas.Tests
{
    internal static class ViewTests
    {
        public static void AUnitHasItsNumbers()
        {
            using var battle = Start();
            battle.Queue(Command.Spawn("foes", new Placement("bat", 20, 20)));
            battle.Queue(Command.Spawn("foes", new Placement("coin", 20, 25)));
            battle.Controls().Cast("zap");
            battle.Controls().Cast("pray");
            battle.Steps(2);
            UnitView hero = battle.View(Hero), post = battle.View(Post);
            Expect.Equal((Hero, "hero", 0, 0), (hero.Id, battle.Info.Kinds[hero.Kind], hero.Team, hero.Player));
            Expect.Equal((20f, 50f), (hero.Mana, hero.MaxMana));
            Expect.Equal(
                (Post, 1, (int?)null, 28f, 4f, 0.75f), (post.Id, post.Team, post.Player, post.X, post.Y, post.Radius));
            Expect.Equal((1000f + 8 - 30, 1000f, 0f), (post.Health, post.MaxHealth, post.Shield));
            Expect.Items(
                battle.Units.ToArray().OrderBy(unit => unit.Id.Number)
                    .Select(unit => (unit.IsCasting, unit.IsFlying, unit.IsMinor)),
                (true, false, false), (false, false, false), (false, true, false), (false, false, true));
        }

        public static void AFrameIsDrawnBetweenTwoTicks()
        {
            using var battle = Start();
            battle.Controls().Stick(0.6f, 0.8f);
            battle.Advance(0.225);
            // Two ticks and a quarter are due, so it is drawn after one and a quarter, at half a unit a tick.
            Expect.Equal((3, 3), (battle.State.Tick, battle.State.ConfirmedTick));
            Expect.Near(0.25, battle.State.Alpha);
            Expect.Near(0.3, battle.State.Time);
            Expect.Near(4 + 1.25 * 0.5 * 0.6, battle.View(Hero).X);
            Expect.Near(4 + 1.25 * 0.5 * 0.8, battle.View(Hero).Y);
        }

        public static void TheClockObeys()
        {
            using var battle =
                Start(options: new BattleOptions { CatchUp = 7, LongestFrame = TimeSpan.FromSeconds(0.95) });
            long TicksIn(double seconds)
            {
                long before = battle.State.Tick;
                battle.Advance(seconds);
                return battle.State.Tick - before;
            }
            Expect.Equal(7, TicksIn(5));
            battle.SetSpeed(0);
            Expect.Equal(2, TicksIn(0.8));
            battle.SetSpeed(2);
            Expect.Equal(4, TicksIn(0.2));
            battle.SetHeld(true);
            Expect.Equal(0, TicksIn(0.2));
            battle.SetHeld(false);
            Expect.Equal(4, TicksIn(0.2));
            Expect.Throws<ArgumentOutOfRangeException>(() => battle.Run(-1));
            Expect.Throws<NotSupportedException>(() => battle.Seek(0));
        }

        public static void EachKeyWalksItsWay()
        {
            foreach (var (key, x, y) in new[] { (0, 4m, 4.5m), (1, 4m, 3.5m), (2, 3.5m, 4m), (3, 4.5m, 4m) })
            {
                using Battle pressed = Start(), scripted = Start();
                pressed.Controls().Directions(forward: key == 0, backward: key == 1, left: key == 2, right: key == 3);
                var held = new HeldInput { Forward = key == 0, Backward = key == 1, Left = key == 2, Right = key == 3 };
                held.Sequence = uint.MaxValue;
                scripted.Queue(Command.Input(0, held));
                foreach (var battle in new[] { pressed, scripted })
                {
                    battle.Step();
                    Expect.Equal(new Point(x, y), battle.Describe(Hero).Position);
                }
            }
        }

        public static void TheHeroAttacksOnlyWhileTheKeyIsDown()
        {
            using var battle = Start(loader =>
            {
                loader.Set("units.hero.attack_damage=3");
                loader.Set("units.hero.attack_range=40");
                loader.Set("units.hero.crit_chance=1");
            });
            battle.Controls().Attack(false);
            Expect.Equal(0, battle.Steps(5).Count);
            battle.Controls().Attack(true);
            var hit = battle.Steps(5).Only(EventKind.Hit);
            Expect.Equal((2 * 3f, "attack", true), (hit.Amount, hit.Cause, hit.IsCritical));
            Expect.Equal(Post, battle.View(Hero).Target);
        }

        public static void ProjectilesAndZonesAreListsOfTheirOwn()
        {
            using var battle = Start();
            battle.Controls().Aim(0, 1);
            battle.Controls().Cast("bolt");
            battle.Controls().Cast("pool");
            var placed = battle.Steps(2).Only(EventKind.ZonePlaced);
            Expect.Equal((2f, 4f, 4f), (placed.Amount, placed.X, placed.Y));
            float before = battle.Projectiles[0].Y;
            battle.Steps(3);
            Marker bolt = battle.Projectiles.ToArray().Single(), pool = battle.Zones.ToArray().Single();
            Expect.Equal((Hero, "bolt", 0.25f, 4f), (bolt.Source, bolt.Cause, bolt.Radius, bolt.X));
            Expect.Near(before + 3, bolt.Y);
            Expect.Equal((0ul, Hero, "pool", 2f), (pool.Id, pool.Source, pool.Cause, pool.Radius));
        }

        public static void AnEventHasItsNamesAndItsDetailsForOneFrame()
        {
            using Battle battle = Start(), other = Start();
            battle.Controls().Cast("zap");
            var hit = battle.Steps(1).Only(EventKind.Hit);
            Expect.Equal((1, Hero, Post, 30f), (hit.Tick, hit.Unit, hit.Other, hit.Amount));
            Expect.Equal(("magic", "zap", false, false), (hit.Name, hit.Cause, hit.IsCritical, hit.IsPredicted));
            Expect.Equal("Hit in tick 1, unit #0, other #1, amount 30, cause zap, at [28, 4]: magic", hit.ToString());
            var details = battle.Describe(hit);
            Expect.Equal<object?>(8m, details["absorbed"]);
            Expect.Equal("ability", ((IReadOnlyDictionary<string, object?>)details["cause"]!)["sort"]);
            other.Step();
            Expect.Throws<ArgumentException>(() => other.Describe(hit), "last frame");
            Expect.Equal(0, battle.Steps(1).Count);
            Expect.Throws<ArgumentException>(() => battle.Describe(hit), "last frame");
        }

        public static void TheSpansGrowWithTheBattle()
        {
            using var battle = Start();
            Expect.Equal((2, 2), (battle.Units.Length, battle.Events.Length));
            battle.Queue(Command.Spawn("foes", new Placement("coin", 16, 16) { Count = 300 }));
            battle.Steps(2);
            Expect.Equal((302, 300), (battle.Units.Length, battle.Events.Length));
            Expect.Equal(302, battle.Units.ToArray().Select(unit => unit.Id).Distinct().Count());
            Expect.Equal(300, battle.Events.ToArray().Select(spawned => spawned.Unit).Distinct().Count());
        }

        public static void DetailsAgreeWithTheReadsOfOneNumber()
        {
            using var battle = Start();
            battle.Controls().Cast("zap");
            battle.Queue(Command.Apply(Hero, "mark", source: Post));
            battle.Queue(Command.Apply(Hero, "mark", source: Post));
            battle.Steps(6);
            var hero = battle.Describe(battle.FindUnit("hero"));
            Expect.Equal((Hero, 0, true, 0), (hero.Id, hero.Player, hero.IsAlive, hero.Kills));
            Expect.Equal((100m, 0m, 20m), (hero.Health, hero.Shield, hero.Mana));
            Expect.Equal((30m, 0m), (hero.DamageDealt, hero.DamageTaken));
            Expect.Equal((5m, 5.0), (hero.Stats["move_speed"], battle.Stat(Hero, "move_speed")));
            Expect.Equal((2.5m, 2.5), (hero.Counters["rage"], battle.Counter(Hero, "rage")));
            var mark = hero.Effects.Single();
            Expect.Equal(("mark", 2, Post, 30 - 5), (mark.Name, mark.Stacks, mark.Source, mark.TicksLeft));
            Expect.Equal(2, battle.Stacks(Hero, "mark"));
            var zap = hero.Abilities.Single(ability => ability.Name == "zap");
            Expect.Equal((1, 2), (zap.Charges, zap.MaxCharges));
            Expect.Equal((1, (double)zap.CooldownLeft), battle.Ability(Hero, "zap"));
            Expect.True(zap.CooldownLeft is 2 - 0.5m or 2 - 0.6m);
            Expect.True(battle.FindUnit("nobody").IsNone);
            Expect.Throws<ArgumentException>(() => battle.Stat(Hero, "luck"), "luck");
            Expect.Throws<ArgumentException>(() => battle.Describe(UnitId.None));
        }
    }
}
