#nullable enable
using System;
using System.Collections.Generic;

namespace Fracas
{
    /// <summary>The rules of a server's matches.</summary>
    public class ServerOptions : Options
    {
        /// <summary>The seats of a match; by default the content's players.</summary>
        public int? Seats { get; set; }

        /// <summary>A match begins with so many players; by default all.</summary>
        public int? StartWith { get; set; }

        /// <summary>It also begins when its first player has waited so long.</summary>
        public TimeSpan? Wait { get; set; }

        /// <summary>The most matches at a time; by default 1.</summary>
        public int? MaxMatches { get; set; }

        /// <summary>The most spectators of each; by default 16.</summary>
        public int? MaxSpectators { get; set; }

        /// <summary>The first match's seed, by default a random one. Each later match has one more.</summary>
        public ulong? Seed { get; set; }

        /// <summary>The silence after which a client is given up; by default 10 seconds.</summary>
        public TimeSpan? Timeout { get; set; }

        /// <summary>How long a lost player's seat is held; by default a minute.</summary>
        public TimeSpan? Hold { get; set; }

        /// <summary>How long an offer waits before its first choice is taken; by default 30 seconds.</summary>
        public TimeSpan? TimeToChoose { get; set; }

        /// <summary>Whether players may pause; by default they may.</summary>
        public bool? MayPause { get; set; }

        /// <summary>Whether a match that has begun seats newcomers; by default it does.</summary>
        public bool? LateJoin { get; set; }

        /// <summary>
        /// The custom commands that players may give about their own units. Each name must be one that
        /// <see cref="Loader.AddCommand"/> has registered.
        /// </summary>
        public IList<string> Allow { get; } = new List<string>();

        private protected override void Write(JsonWriter json)
        {
            json.Whole("seats", Seats).Whole("start_with", StartWith).Seconds("wait", Wait).Bits("seed", Seed);
            json.Whole("max_matches", MaxMatches).Whole("max_spectators", MaxSpectators);
            json.Seconds("timeout", Timeout).Seconds("hold", Hold).Seconds("time_to_choose", TimeToChoose);
            json.Truth("may_pause", MayPause).Truth("late_join", LateJoin).Texts("allow", Allow);
        }
    }

    /// <summary>The same for a server with sockets of its own.</summary>
    public sealed class ListenOptions : ServerOptions
    {
        /// <summary>Where to listen, as IP:PORT; by default a free port that only this machine can reach.</summary>
        public string? Address { get; set; }

        /// <summary>The HOST or HOST:PORT to put in the join code.</summary>
        public string? Advertise { get; set; }

        /// <summary>Whether it also takes WebSocket, on the TCP port of the same number.</summary>
        public bool? WebSocket { get; set; }

        /// <summary>Whether those with the code can fetch the content; by default they can.</summary>
        public bool? Share { get; set; }

        /// <summary>A folder in which to record each match.</summary>
        public string? Replays { get; set; }

        private protected override void Write(JsonWriter json)
        {
            base.Write(json);
            json.Text("listen", Address).Text("advertise", Advertise).Truth("websocket", WebSocket);
            json.Truth("share", Share).Text("replays", Replays);
        }
    }
}
