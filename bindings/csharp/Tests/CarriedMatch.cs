#nullable enable
using System;
using System.Linq;

namespace Fracas.Tests
{
    /// <summary>A server and its clients in virtual time.</summary>
    internal sealed class CarriedMatch : IDisposable
    {
        internal const string Text = @"
            rules.tick_rate = 30
            counters.cheers = {}
            abilities.zap = { range = 50, cast_time = 0.2, do = [{ damage = 1 }] }
            abilities.hush = { range = 50, do = [{ apply = { duration = 1, control = ['stun'] } }] }
            talents.grit = {}
            abilities.learn = { target = 'self', do = [{ offer = ['grit'], count = 1 }] }
            units.hero = { max_health = 500, move_speed = 3, abilities = ['zap', 'hush', 'learn'] }
            teams.east.units = [{ unit = 'hero', at = [4, 4], player = 0 }]
            teams.west.units = [{ unit = 'hero', at = [4, 28], player = 1 }]";

        private int framesPlayed;

        internal CarriedMatch(ServerOptions options, params SeatOptions[] seats)
        {
            using var loader = new Loader();
            loader.AddCommand("cheer", null, (context, call) => context.SetCounter(call.Own, "cheers", 3));
            loader.AddCommand("cheat", null, (context, call) => context.Kill(call.Own));
            loader.AddCommand("throw", null, (_, _) => throw new FormatException());
            Content = loader.LoadText(Text);
            Server = new Server(Content, options);
            Clients = seats.Select(seat => Battle.Connect(Content, seat)).ToArray();
            Peers = seats.Select((_, index) => ulong.MaxValue - (ulong)index).ToArray();
        }

        internal Content Content { get; }

        internal Server Server { get; }

        internal Battle[] Clients { get; }

        /// <summary>The line of each client, or 0 if it has none.</summary>
        internal ulong[] Peers { get; }

        internal int FramesBetweenMessages { get; set; } = 1;

        internal void Play(int frames)
        {
            for (int frame = 0; frame < frames; frame++)
            {
                bool carries = framesPlayed++ % FramesBetweenMessages == 0;
                for (int index = 0; index < Clients.Length; index++)
                {
                    Clients[index].Advance(1.0 / 30);
                    while (carries && Clients[index].TryTransmit(out var sent))
                    {
                        if (Peers[index] != 0 && sent.Delivery != Delivery.Close)
                        {
                            Server.Receive(Peers[index], sent.Bytes);
                        }
                    }
                }
                Server.Advance(1.0 / 30);
                while (carries && Server.TryTransmit(out var sent))
                {
                    for (int index = 0; index < Clients.Length; index++)
                    {
                        if (Peers[index] == sent.Peer && sent.Delivery != Delivery.Close)
                        {
                            Clients[index].Receive(sent.Bytes);
                        }
                    }
                }
            }
        }

        public void Dispose()
        {
            foreach (var client in Clients) client.Dispose();
            Server.Dispose();
            Content.Dispose();
        }
    }
}
