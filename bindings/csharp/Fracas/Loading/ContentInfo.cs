#nullable enable
using System.Collections.Generic;

namespace Fracas
{
    /// <summary>The arena of some content, and the lists that a view's indices point into.</summary>
    public sealed class ContentInfo
    {
        internal ContentInfo(Json json)
        {
            TickRate = json["tick_rate"].Int;
            ArenaSize = json["arena_size"].Point;
            Obstacles = json["obstacles"].Each(obstacle => new Obstacle(obstacle));
            Teams = json["teams"].Texts;
            Kinds = json["kinds"].Texts;
            Players = json["players"].Each(player => player.Int);
            Files = json["files"].Texts;
            Seed = json["seed"].Bits;
            Fingerprint = json["fingerprint"].Bits;
        }

        /// <summary>The ticks in a second.</summary>
        public int TickRate { get; }

        /// <summary>The corner opposite (0, 0).</summary>
        public Point ArenaSize { get; }

        /// <summary>What stands in the arena.</summary>
        public IReadOnlyList<Obstacle> Obstacles { get; }

        /// <summary>The names of the teams, in name order and not in the file's.</summary>
        public IReadOnlyList<string> Teams { get; }

        /// <summary>The names of the kinds of unit, in name order.</summary>
        public IReadOnlyList<string> Kinds { get; }

        /// <summary>The players that its placements name.</summary>
        public IReadOnlyList<int> Players { get; }

        /// <summary>The paths of the file and of all that it includes.</summary>
        public IReadOnlyList<string> Files { get; }

        /// <summary>The seed that its file names, or 0.</summary>
        public ulong Seed { get; }

        /// <summary>The same for content that plays the same.</summary>
        public ulong Fingerprint { get; }
    }
}
