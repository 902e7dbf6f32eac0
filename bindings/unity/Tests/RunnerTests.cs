#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using Fracas.Unity;
using UnityEngine;
using static Fracas.Tests.Stage;

namespace Fracas.Tests
{
    internal static class RunnerTests
    {
        private const string Yard = @"
            rules.tick_rate = 10
            abilities.zap = { range = 50, if = 'not self.stand_in', do = [{ damage = 100 }] }
            [abilities.bolt]
            target = 'self'
            range = 20
            if = 'not self.stand_in'
            do = [{ to = 'aim', projectile = { speed = 10 }, do = [{ damage = 1 }] }]
            [units]
            hero = { move_speed = 5, attack_damage = 1, abilities = ['zap', 'bolt'] }
            rat = {}
            mouse = {}
            [teams]
            allies.units = [{ unit = 'hero', name = 'hero', at = [4, 8], player = 0, stand_in = true }]
            foes.units = [{ unit = 'rat', name = 'near', at = [20, 8] }, { unit = 'rat', at = [30, 30] }]";

        private static readonly UnitId Hero = new(0);

        public static void EachKeyMovesTheHerosObjectOnEitherPlane()
        {
            var ways = new[]
            {
                ("W", "UpArrow", 0, 1), ("S", "DownArrow", 0, -1),
                ("A", "LeftArrow", -1, 0), ("D", "RightArrow", 1, 0),
            };
            foreach (var (letter, arrow, x, y) in ways)
            {
                foreach (var (key, plane) in new[] { (letter, ArenaPlane.XZ), (arrow, ArenaPlane.XY) })
                {
                    var runner = NewRunner(Yard);
                    runner.plane = plane;
                    runner.Message("Start")();
                    FakeKeys.Down = new[] { key };
                    runner.Frames(4);
                    FakeKeys.Down = Array.Empty<string>();
                    runner.Frames(3);
                    var place = runner.ObjectOf(Hero)!.transform.localPosition;
                    Expect.Near(4 + 4 * 0.5 * x, place.x);
                    Expect.Near(8 + 4 * 0.5 * y, plane == ArenaPlane.XZ ? place.z : place.y);
                    Expect.Near(0, plane == ArenaPlane.XZ ? place.y : place.z);
                }
            }
        }

        public static void AnIdleKeyboardLeavesTheHeroToItsStandInOrToTheGame()
        {
            var runner = NewRunner(Yard);
            runner.Play();
            runner.Frames(4);
            Expect.Equal(new Point(4 + 4 * 0.5m, 8), runner.Battle!.Describe(Hero).Position);
            runner.GatheringInput += controls => controls.Stick(0, 1);
            runner.Frames(2);
            Expect.Equal(new Point(6, 8 + 2 * 0.5m), runner.Battle.Describe(Hero).Position);
        }

        public static void AKeyThatWasHeldInASaveIsLetGo()
        {
            var runner = NewRunner(Yard);
            using var content = runner.LoadContent();
            using var walking = new Battle(content, 1);
            walking.Controls().Stick(0, 1);
            walking.Run(2);
            runner.Show(Battle.FromSave(content, walking.Save()));
            runner.Frames(4);
            Expect.Equal(new Point(4, 8 + 2 * 0.5m), runner.Battle!.Describe(Hero).Position);
        }

        public static void ADeadUnitsObjectIsFoundInItsEventAndThenUsedAgain()
        {
            var runner = NewRunner(Yard);
            runner.abilities = new[] { "zap" };
            runner.prefabs = new[] { new KindPrefab { kind = "rat", prefab = new GameObject { name = "rat" } } };
            GameObject? corpse = null;
            var appeared = new List<GameObject>();
            runner.UnitAppeared += (shown, _) => appeared.Add(shown);
            runner.EventRaised += it => corpse = it.Kind == EventKind.Died ? runner.ObjectOf(it.Unit) : corpse;
            runner.Play();
            runner.Frames(1);
            Expect.Items(runner.Visible(), "default", "rat", "rat");

            FakeKeys.Pressed = new[] { "1" };
            runner.Frames(1);
            Expect.Items(runner.Visible(), "default", "rat");
            Expect.True(!corpse!.activeSelf && runner.ObjectOf(runner.Battle!.FindUnit("near")) is null);

            runner.Battle!.Queue(Command.Spawn("foes", new Placement("rat", 25, 3)));
            runner.Frames(2);
            Expect.Equal((3, 4, corpse), (runner.transform.Children.Count, appeared.Count, appeared[3]));
            Expect.Equal((true, 25), (corpse.activeSelf, corpse.transform.localPosition.x));
        }

        public static void ACastFliesWhereThePlayerLastWalked()
        {
            var runner = NewRunner(Yard);
            (runner.abilities, runner.projectilePrefab) = (new[] { "", "bolt" }, new GameObject { name = "bolt" });
            runner.Play();
            FakeKeys.Down = new[] { "W" };
            runner.Frames(1);
            (FakeKeys.Down, FakeKeys.Pressed) = (Array.Empty<string>(), new[] { "1", "2" });
            runner.Frames(6);
            var bolt = runner.transform.Children.Single(child => child.name == "bolt");
            Expect.True(bolt.activeSelf && bolt.transform.localPosition is { x: 4, z: > 11 });
            runner.Frames(30);
            Expect.True(!bolt.activeSelf);
        }

        public static void TheGamesAimGoesBeforeThatOfTheKeys()
        {
            var runner = NewRunner(Yard);
            runner.abilities = new[] { "bolt" };
            runner.GatheringInput += controls => controls.Aim(1, 0);
            runner.Play();
            (FakeKeys.Down, FakeKeys.Pressed) = (new[] { "W" }, new[] { "1" });
            runner.Frames(6);
            Expect.True(runner.Battle!.Projectiles[0] is { X: > 7, Y: < 9 });
        }

        public static void ObjectsFollowARestoreAndSurviveBeingDestroyed()
        {
            var runner = NewRunner(Yard);
            runner.prefabs = new[] { new KindPrefab { kind = "rat", prefab = new GameObject { name = "rat" } } };
            runner.Play();
            runner.Frames(1);
            using var snapshot = runner.Battle!.TakeSnapshot();
            foreach (string kind in new[] { "rat", "mouse" })
            {
                runner.Battle.Restore(snapshot);
                runner.Battle.Queue(Command.Spawn("foes", new Placement(kind, 25, 3)));
                runner.Battle.Run(2);
                UnityEngine.Object.Destroy(runner.ObjectOf(Hero)!);
                runner.Frames(1);
            }
            Expect.Items(runner.Visible(), "default", "default", "rat", "rat");
        }

        public static void AnyHandlerMayStopTheBattle()
        {
            var subscriptions = new Action<BattleRunner>[]
            {
                it => it.GatheringInput += _ => it.Stop(), it => it.UnitAppeared += (_, _) => it.Stop(),
                it => it.UnitUpdated += (_, _) => it.Stop(), it => it.EventRaised += _ => it.Message("OnDisable")(),
            };
            foreach (var subscribe in subscriptions)
            {
                var runner = NewRunner(Yard);
                subscribe(runner);
                runner.Play();
                var battle = runner.Battle!;
                runner.Frames(2);
                Expect.Equal((true, null, 0), (battle.IsDisposed, runner.Battle, runner.Visible().Length));
            }
        }

        public static void TheGamesOwnCodeRunsAndItsExceptionIsLogged()
        {
            var runner = NewRunner(Yard);
            runner.Loading += loader => loader.AddCommand("throw", null, (_, _) => throw new FormatException());
            runner.Play();
            runner.Battle!.Queue(Command.Custom("throw"));
            runner.Frames(3);
            Expect.True(((Exception)Debug.Logged.Single()).InnerException is FormatException);
            Expect.Equal(3, runner.Battle.State.Tick);
        }

        public static void ItPlaysTheBattleOfTheCommandAndShowsItsReplay()
        {
            var runner = NewRunner(Yard);
            runner.Play();
            ulong drawn = runner.Battle!.State.Seed;
            runner.Play();
            Expect.True(drawn != runner.Battle.State.Seed);

            (runner.randomSeed, runner.seed) = (false, 9);
            runner.Play(new BattleOptions { Record = Recording.Inputs });
            runner.Frames(50);
            ulong wanted = Desk.ChecksumIn(Desk.Fracas("run", "Assets/battle.fracas", "--seed", "9", "--ticks", "50"));
            Expect.Equal(wanted, runner.Battle.Checksum());

            using var content = runner.LoadContent();
            runner.Show(Battle.FromReplay(content, runner.Battle.ToReplay()));
            FakeKeys.Down = new[] { "W" };
            runner.Frames(50);
            Expect.Equal(wanted, runner.Battle.Checksum());
        }

        public static void ItWarnsOfFieldsThatNameWhatTheContentLacks()
        {
            var runner = NewRunner(Yard);
            runner.abilities = new[] { "zap", "", "Bolt" };
            runner.prefabs = new[] { new KindPrefab { kind = "Rat" }, new KindPrefab { kind = "mouse" } };
            runner.player = 3;
            runner.Message("Start")();
            ExpectWarnings("\"Rat\", but the kinds are hero, mouse, rat", "Abilities has \"Bolt\"", "Player is 3");

            NewRunner(Yard.Replace(", player = 0, stand_in = true", "")).Play();
            ExpectWarnings();
        }

        public static void ItWarnsOnceOfEachRejectionAndFault()
        {
            var runner = NewRunner(Yard);
            runner.Loading += loader => loader.Set("rules.max_units=3");
            runner.Play();
            for (int round = 0; round < 2; round++)
            {
                runner.Battle!.Queue(Command.Spawn("fose", new Placement("rat", 25, 3)));
                runner.Battle.Queue(Command.Spawn("foes", new Placement("rat", 25, 3)));
                runner.Frames(2);
            }
            ExpectWarnings("fose", "max_units");
        }

        public static void TheKeysOfAPlayerWithoutAUnitAreNoMistake()
        {
            var runner = NewRunner(Yard);
            int rejections = 0;
            runner.EventRaised += it => rejections += it.Kind == EventKind.Rejected ? 1 : 0;
            runner.Play();
            (runner.player, FakeKeys.Down) = (1, new[] { "W" });
            runner.Frames(2);
            Expect.Equal(1, rejections);
            ExpectWarnings();
        }

        public static void TheHostsSeatIsDeniedWhatItsServerMayDo()
        {
            var runner = NewRunner(Yard);
            runner.Host();
            Expect.Soon(() => runner.Battle!.State.Link == Link.Playing, () => runner.Frames(1));
            var spawn = Command.Spawn("foes", new Placement("rat", 25, 3));
            runner.Battle!.Queue(spawn);
            runner.Server!.Queue(spawn);
            runner.Server.Queue(Command.Hold("nobody"));
            Expect.Soon(() => Debug.Logged.Count == 2 && runner.Visible().Length == 4, () => runner.Frames(1));
            Debug.Logged.Sort((one, other) => string.CompareOrdinal((string)one, (string)other));
            ExpectWarnings("nobody", "denied");
            runner.Stop();
        }

        public static void ItRecordsFromItsStart()
        {
            var runner = NewRunner(Yard);
            runner.record = true;
            using var content = runner.LoadContent();
            foreach (var start in new[] { runner.Message("Start"), () => runner.Play(new() { CatchUp = 1 }) })
            {
                start();
                runner.Frames(5);
                using var replay = Battle.FromReplay(content, runner.Battle!.ToReplay());
                Expect.Equal(5, replay.State.LastTick);
            }
        }

        public static void AFrameMakesNoGarbage()
        {
            var runner = NewRunner(Yard);
            runner.projectilePrefab = new GameObject();
            int events = 0, frame = 0;
            runner.EventRaised += _ => events++;
            runner.GatheringInput += controls =>
            {
                controls.Aim(0, 1);
                if (frame++ % 5 == 0) controls.Cast("bolt");
            };
            runner.Play();
            runner.Frames(100);
            var update = runner.Message("Update");
            events = 0;
            Expect.Equal(0, Expect.BytesMadeBy(() =>
            {
                while (frame < 200) update();
            }));
            Expect.True(events >= 20);
        }

        public static void OneHostsAndAnotherJoinsAndLeaves()
        {
            BattleRunner host = NewRunner(Yard), guest = NewRunner(Yard), stranger = NewRunner(Yard + "\n[units.bat]");
            var news = new List<Notice>();
            FracasException? failure = null;
            host.NoticeRaised += news.Add;
            stranger.Failed += it => failure = it;
            host.readKeyboard = false;
            void Frame() => Array.ForEach(new[] { host, guest, stranger }, runner => runner.Frames(1));

            string code = host.Host(new ListenOptions { Seats = 2 }, new JoinOptions { Player = 1 });
            guest.Join(code, new JoinOptions { Player = 0 });
            stranger.Join(code);
            FakeKeys.Down = new[] { "W" };
            Expect.Soon(() => host.ObjectOf(Hero)?.transform.localPosition.z > 9 && failure != null, Frame);
            Expect.Equal((Failure.Network, null), (failure!.Failure, stranger.Battle));

            guest.Stop();
            Expect.Soon(() => news.Any(notice => notice.Kind == NoticeKind.Left), Frame);
            Expect.Equal("quit", news.Single(notice => notice.Kind == NoticeKind.Left).Reason);
            var server = host.Server!;
            host.Stop();
            Expect.True(server.IsDisposed);
        }

        private static void ExpectWarnings(params string[] parts)
        {
            Expect.True(parts.Length == Debug.Logged.Count, $"logged [{string.Join("; ", Debug.Logged)}]");
            for (int index = 0; index < parts.Length; index++)
            {
                Expect.Contains(parts[index], (string)Debug.Logged[index]);
            }
        }
    }
}
