#nullable enable
using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using static Fracas.Tests.Yard;

namespace Fracas.Tests
{
    internal static class MisuseTests
    {
        public static void ASecondDisposeDoesNothing()
        {
            using var content = Content.FromText(Text);
            using var battle = Start();
            var makers = new Func<NativeResource>[]
            {
                () => new Loader(), () => Content.FromText(Text), () => Start(), battle.TakeSnapshot,
                () => new Server(content),
            };
            foreach (var make in makers)
            {
                NativeResource early = make(), late = make();
                Expect.True(!early.IsDisposed);
                using (early) early.Dispose();
                using (late) { }
                foreach (var resource in new[] { early, late })
                {
                    Expect.True(resource.IsDisposed);
                    ((IDisposable)resource).Dispose();
                    resource.Dispose();
                }
            }
        }

        public static void NoMemberWorksAfterDispose()
        {
            using Battle battle = Start(), living = Start();
            var (loader, content, snapshot) = (new Loader(), Content.FromText(Text), battle.TakeSnapshot());
            var (server, controls) = (new Server(content), battle.Controls());
            // These are now cached, and would need no call.
            _ = battle.Units.Length + battle.Events.Length + battle.Projectiles.Length;
            foreach (var resource in new NativeResource[] { battle, loader, content, snapshot, server })
            {
                resource.Dispose();
            }
            var uses = new Action[]
            {
                battle.Step, () => _ = battle.Units.Length, () => _ = battle.Events.Length, () => _ = battle.State,
                () => _ = battle.Projectiles.Length, () => _ = battle.Info, () => battle.Controls(),
                () => controls.Cast("zap"), () => loader.LoadText(""), () => _ = content.Info,
                () => new Battle(content, 0), () => living.Restore(snapshot), () => server.Advance(0),
            };
            foreach (var use in uses) Expect.Throws<ObjectDisposedException>(use);
            Expect.Throws<InvalidOperationException>(() => default(Controls).Attack(true));
        }

        public static void AnExceptionComesOutOfTheCallThatPlayedTheTick()
        {
            foreach (var play in new Action<Battle>[] { it => it.Step(), it => it.Advance(0.1), it => it.Run(50) })
            {
                int calls = 0;
                var first = new FormatException("a NUL \0 and a half \ud83d");
                using var battle = With((_, _) => throw (calls++ == 0 ? first : new Exception("the second")));
                battle.Queue(Command.Custom("code"));
                var thrown = Expect.Throws<FracasException>(() => play(battle), "\"code\" failed in tick 1");
                Expect.Equal((Failure.Callback, first), (thrown.Failure, thrown.InnerException));
                battle.Step();
                Expect.Equal((3, 2), (battle.State.Tick, calls));
            }
        }

        public static void AnExceptionOfACheckOrWithoutWordsComesOutToo()
        {
            using var battle = Start(loader => loader.AddCommand("a", (_, _) => throw new Speechless(), (_, _) => { }));
            battle.Queue(Command.Custom("a"));
            Expect.True(Expect.Throws<FracasException>(battle.Step, "Speechless").InnerException is Speechless);
        }

        public static void ACallbackMayPlayAnotherBattleAndEachHasItsOwnException()
        {
            Exception outerFault = new("outer"), innerFault = new("inner");
            Exception? seen = null;
            int calls = 0;
            using var inner = With((_, _) => throw innerFault);
            using var outer = With((_, _) =>
                seen = calls++ == 0 ? throw outerFault : Expect.Throws<FracasException>(inner.Step).InnerException);
            outer.Queue(Command.Custom("code"));
            Expect.Equal(outerFault, Expect.Throws<FracasException>(outer.Step).InnerException);
            Expect.Equal(innerFault, seen);
        }

        public static void ACallbackCannotCallItsBattle()
        {
            var calls = new Action<Battle>[]
            {
                it => it.Step(), it => _ = it.Units.Length, it => _ = it.Events.Length, it => it.Queue(Command.Pause()),
                it => it.Dispose(), it => ((IDisposable)it).Dispose(),
            };
            foreach (var call in calls)
            {
                Battle battle = null!;
                battle = With((_, _) => call(battle));
                _ = battle.Units.Length + battle.Events.Length;
                var inner = Expect.Throws<FracasException>(battle.Step, "is in use").InnerException;
                Expect.Equal(typeof(InvalidOperationException), inner!.GetType());
                battle.Step();
                battle.Dispose();
            }
        }

        public static void AnotherThreadIsRefusedDuringATick()
        {
            Battle battle = null!;
            using var owner = battle = With((context, _) => Task.Factory.StartNew(
                () =>
                {
                    Expect.Throws<InvalidOperationException>(battle.Dispose, "is in use");
                    Expect.Throws<InvalidOperationException>(() => context.Kill(Post), "only by its callback");
                },
                CancellationToken.None, TaskCreationOptions.LongRunning, TaskScheduler.Default).Wait());
            battle.Step();
            Expect.Equal(2, battle.Units.Length);
        }

        public static void AContextEndsWithItsCallback()
        {
            CombatContext? kept = null;
            using var battle = With((context, _) => (kept ??= context).Heal(Post, 1));
            battle.Step();
            Expect.Throws<InvalidOperationException>(() => kept!.Value.Kill(Post), "only by its callback");
            Expect.Throws<InvalidOperationException>(() => default(CombatContext).Kill(Post), "only by its callback");
            battle.Queue(Command.Custom("code"));
            Expect.Throws<FracasException>(battle.Step, "only by its callback");
        }

        private sealed class Speechless : Exception
        {
            public override string Message => throw new NotSupportedException();
        }
    }
}
