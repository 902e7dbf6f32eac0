#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Fracas.Tests
{
    internal static class SessionTests
    {
        public static void EveryKindOfClientSeesTheSameWalk()
        {
            var rules = new ServerOptions
            {
                Seats = 2,
                StartWith = 2,
                Wait = TimeSpan.FromMinutes(1),
                MaxMatches = 2,
                MaxSpectators = 1,
                Seed = ulong.MaxValue,
                Timeout = TimeSpan.FromSeconds(2.5),
                Hold = TimeSpan.FromSeconds(5),
                TimeToChoose = TimeSpan.FromSeconds(5),
                LateJoin = true,
            };
            using var match = new CarriedMatch(
                rules,
                new SeatOptions { Player = 1, Room = "зал", Prediction = 0, InputDelay = 3 },
                new SeatOptions { Room = "зал", IsThin = true },
                new SeatOptions { Room = "зал", IsSpectator = true });
            Expect.Equal((Link.Connecting, 0), (match.Clients[0].State.Link, match.Clients[0].Units.Length));
            match.Play(30);
            Expect.Items(match.Clients.Select(client => client.State.Player), 1, 0, null);
            Expect.Equal(ulong.MaxValue, match.Clients[0].State.Seed);

            match.Clients[0].Queue(Command.MoveTo(new UnitId(1), 7, 28));
            match.Play(90);
            foreach (var client in match.Clients) Expect.Near(7, client.View(new UnitId(1)).X);
            var details = match.Clients[0].DescribeMatch();
            Expect.Items(details.Players.OrderBy(player => player), 0, 1);
            Expect.Equal((1, 0, 0), (details.Player, details.Rollbacks + details.TicksReplayed, details.Desyncs));
            Expect.Equal(match.Clients[0].State.Tick, details.ConfirmedTick);
            Expect.Equal(match.Clients[0].Checksum(), details.ConfirmedChecksum);
            Expect.True(details.InputDelay.TotalSeconds > 2.9 / 30 && details.RoundTrip.TotalSeconds < 0.1);
            Expect.True(details.BytesSent > 0 && details.BytesReceived > 0);
            Expect.Equal((0, 0), (details.Corrections, details.LateInputs));
            Expect.Equal(details.Match, match.Server.TakeNotices().Single(it => it.Kind == NoticeKind.Began).Match);
            Expect.Throws<NotSupportedException>(() => match.Clients[1].Checksum(), "thin");
            Expect.Throws<NotSupportedException>(match.Clients[0].Step);
            Expect.Throws<NotSupportedException>(() => _ = match.Server.JoinCode);
        }

        public static void OnlyAllowedCommandsApply()
        {
            var rules = new ServerOptions { StartWith = 1, MayPause = false, Allow = { "cheer" } };
            using var match = new CarriedMatch(rules, new SeatOptions());
            var (client, own) = (match.Clients[0], new UnitId(0));
            match.Play(30);
            client.Queue(Command.Custom("cheer", own));
            client.Queue(Command.Custom("cheat", own));
            client.Queue(Command.Pause());
            match.Play(30);
            Expect.Equal((3, 2), (client.Counter(own, "cheers"), client.Units.Length));
            var denied = client.TakeNotices().Where(notice => notice.Kind == NoticeKind.Denied).ToList();
            Expect.Items(denied.Select(notice => notice.Player), 0, 0);
            Expect.Contains(denied[0].Reason!, denied[0].Message);
            Expect.Equal(0, client.TakeNotices().Count);
        }

        public static void TheServerGivesWhatNoPlayerMay()
        {
            using var match = new CarriedMatch(new ServerOptions { StartWith = 1 }, new SeatOptions());
            var spawn = Command.Spawn("east", new Placement("hero", 9, 9));
            Expect.Throws<NotSupportedException>(() => match.Server.Queue(spawn), "not begun");
            match.Play(30);
            match.Server.Queue(spawn, match.Clients[0].DescribeMatch().Match);
            match.Play(30);
            Expect.Equal(3, match.Clients[0].Units.Length);
            var lax = new ServerOptions { Allow = { "spawn" } };
            Expect.Throws<ArgumentException>(() => new Server(match.Content, lax), "spawn");
        }

        public static void AGuestSeesItsOwnOffer()
        {
            using var match = new CarriedMatch(new ServerOptions(), new SeatOptions(), new SeatOptions());
            match.Play(30);
            match.Clients[1].Controls().Cast("learn");
            match.Play(30);
            Expect.Items(match.Clients[1].Offer(), "grit");
            Expect.Items(match.Clients[0].Offer());
            Expect.Items(match.Clients[0].Offer(1), "grit");
        }

        public static void APauseComesAsAnEvent()
        {
            using var match =
                new CarriedMatch(new ServerOptions(), new SeatOptions(), new SeatOptions { IsThin = true });
            match.Play(30);
            match.Clients[0].Queue(Command.Pause());
            var seen = new List<BattleEvent>();
            for (int frame = 0; frame < 30; frame++)
            {
                match.Play(1);
                seen.AddRange(match.Clients[1].Events.ToArray());
            }
            seen.Only(EventKind.Paused);
            Expect.True(match.Clients.All(client => client.State.IsPaused));
        }

        public static void AnExceptionComesOutOfTheServersAdvance()
        {
            var rules = new ServerOptions { StartWith = 1, Allow = { "throw" } };
            using var match = new CarriedMatch(rules, new SeatOptions { IsThin = true });
            match.Play(30);
            match.Clients[0].Queue(Command.Custom("throw", new UnitId(0)));
            Expect.True(Expect.Throws<FracasException>(() => match.Play(30)).InnerException is FormatException);
        }

        public static void APredictionIsConfirmedOrRetracted()
        {
            using var match = new CarriedMatch(new ServerOptions(), new SeatOptions(), new SeatOptions());
            match.FramesBetweenMessages = 7;
            var caster = match.Clients[0];
            List<BattleEvent> shown = new(), confirmed = new(), retracted = new();
            match.Play(60);
            // The stun comes later each time, until it breaks a cast that the caster has already seen land.
            for (int wait = 0; wait < 10; wait++)
            {
                caster.Controls().Cast("zap");
                for (int frame = 0; frame < 70; frame++)
                {
                    if (frame == wait) match.Clients[1].Controls().Cast("hush");
                    match.Play(1);
                    shown.AddRange(caster.Events.ToArray());
                    confirmed.AddRange(caster.ConfirmedEvents.ToArray());
                    retracted.AddRange(caster.RetractedEvents.ToArray());
                }
            }
            Expect.True(
                confirmed.Count > 0 && retracted.Count > 0, $"{confirmed.Count} and {retracted.Count} are not 0");
            Expect.Items(
                confirmed.Concat(retracted).Select(it => it.Id).OrderBy(id => id),
                shown.Where(it => it.IsPredicted).Select(it => it.Id).OrderBy(id => id).ToArray());
        }

        public static void ASeatIsTakenBackOnANewLineOrByItsTicketUntilItIsLeft()
        {
            using var match = new CarriedMatch(new ServerOptions(), new SeatOptions(), new SeatOptions());
            match.Play(30);
            void Cut()
            {
                match.Server.Disconnect(match.Peers[1]);
                match.Peers[1] = 0;
                match.Clients[1].LineBroke();
                match.Play(10);
                Expect.Equal(Link.Lost, match.Clients[1].State.Link);
            }
            Cut();
            match.Peers[1] = 1;
            match.Clients[1].Reconnect();
            match.Play(30);
            Expect.Equal((Link.Playing, 1), (match.Clients[1].State.Link, match.Clients[1].State.Player));

            var details = match.Clients[1].DescribeMatch();
            Cut();
            match.Clients[1].Dispose();
            var seat = new SeatOptions { Ticket = details.Ticket, Match = details.Match };
            (match.Clients[1], match.Peers[1]) = (Battle.Connect(match.Content, seat), 2);
            match.Play(30);
            Expect.Equal((Link.Playing, 1), (match.Clients[1].State.Link, match.Clients[1].State.Player));

            match.Clients[1].Leave();
            match.Play(30);
            var departures = match.Clients[0].TakeNotices().Where(notice => notice.Kind == NoticeKind.Left);
            Expect.Items(departures.Select(notice => notice.Reason), "lost", "lost", "quit");
        }
    }
}
