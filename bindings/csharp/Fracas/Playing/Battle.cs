#nullable enable
using System;

namespace Fracas
{
    /// <summary>
    /// A battle that is played here, a replay, or a seat in a network match. All three are advanced and drawn alike.
    /// Any thread may use it, one at a time. What one of the three cannot do is a <see cref="NotSupportedException"/>.
    /// </summary>
    public sealed unsafe partial class Battle : NativeResource
    {
        private readonly ContentInfo info;

        /// <summary>Starts a battle.</summary>
        public Battle(Content content, ulong seed, BattleOptions? options = null)
            : this(content, Start(content, seed, options)) { }

        private Battle(Content content, IntPtr battle)
            : base(new Handle(battle, Native.fracas_battle_free, content.Handle.Code))
        {
            info = content.Info;
        }

        /// <summary>The arena and the names of its content.</summary>
        public ContentInfo Info
        {
            get
            {
                RequireAlive();
                return info;
            }
        }

        /// <summary>Goes on from what <see cref="Save"/> gave for this content.</summary>
        public static Battle FromSave(Content content, ReadOnlySpan<byte> save, BattleOptions? options = null)
        {
            fixed (byte* data = &Spans.First(save))
            {
                Native.fracas_battle_from_save(
                    HandleOf(content), data, (nuint)save.Length, Options.ToUtf8(options), out var battle).Check();
                return new Battle(content, battle);
            }
        }

        /// <summary>Plays a replay of this content, as far as its checksums hold. A notice tells of damage.</summary>
        public static Battle FromReplay(Content content, ReadOnlySpan<byte> replay, ClockOptions? options = null)
        {
            fixed (byte* data = &Spans.First(replay))
            {
                Native.fracas_battle_from_replay(
                    HandleOf(content), data, (nuint)replay.Length, Options.ToUtf8(options), out var battle).Check();
                return new Battle(content, battle);
            }
        }

        /// <summary>One frame: plays the ticks that are due after so much more real time.</summary>
        /// <exception cref="FracasException">
        /// A callback has thrown, a replay differs, or a match is given up.
        /// </exception>
        public void Advance(double seconds)
        {
            using var watch = BeginFrame();
            Native.fracas_battle_advance(Handle, seconds).Check();
        }

        /// <summary>A frame of exactly one tick. After the outcome it changes nothing.</summary>
        public void Step()
        {
            using var watch = BeginFrame();
            Native.fracas_battle_step(Handle).Check();
        }

        /// <summary>
        /// Plays up to so many ticks at once, without events. It stops at the outcome, and in a pause with no command
        /// left.
        /// </summary>
        public void Run(long ticks = long.MaxValue)
        {
            ulong count = Numbers.Unsigned(ticks, nameof(ticks));
            using var watch = BeginFrame();
            Native.fracas_battle_run(Handle, count).Check();
        }

        /// <summary>Takes a replay forward or back to a tick, without events.</summary>
        public void Seek(long tick)
        {
            ulong goal = Numbers.Unsigned(tick, nameof(tick));
            using var watch = BeginFrame();
            Native.fracas_battle_seek(Handle, goal).Check();
        }

        /// <summary>Sets the game speed, clamped to between 0.25 and 16. <see cref="SetHeld"/> stops it.</summary>
        public void SetSpeed(double speed) => Native.fracas_battle_set_speed(Handle, speed).Check();

        /// <summary>While the clock is held, as for a menu, a frame plays no tick.</summary>
        public void SetHeld(bool isHeld) => Native.fracas_battle_set_held(Handle, Numbers.Truth(isHeld)).Check();

        /// <summary>A player's controls. In a match they are the own seat's, whichever player is named.</summary>
        public Controls Controls(int player = 0)
        {
            RequireAlive();
            return new Controls(this, Numbers.Unsigned(player, nameof(player)));
        }

        /// <summary>
        /// Queues a command, or in a match asks for it. One that cannot apply is rejected by an event.
        /// </summary>
        /// <param name="command">What to do.</param>
        /// <param name="tick">When; by default in the next tick. In a match the server says when.</param>
        /// <param name="issuer">Within a tick, a lower one goes first. In a match the server gives it.</param>
        public void Queue(Command command, long? tick = null, int? issuer = null)
        {
            if (command is null) throw new ArgumentNullException(nameof(command));
            Native.fracas_battle_command(Handle, command.ToUtf8(tick, issuer)).Check();
        }

        /// <summary>64 bits that stand for the whole state.</summary>
        public ulong Checksum()
        {
            Native.fracas_battle_checksum(Handle, out ulong checksum).Check();
            return checksum;
        }

        /// <summary>Copies the battle as it is now, with its queued commands.</summary>
        public Snapshot TakeSnapshot()
        {
            Native.fracas_battle_snapshot(Handle, out var snapshot).Check();
            return new Snapshot(snapshot, Handle.Code);
        }

        /// <summary>
        /// Goes back to a snapshot of the same content. The recording so far is dropped, and starts again from there.
        /// </summary>
        public void Restore(Snapshot snapshot)
        {
            if (snapshot is null) throw new ArgumentNullException(nameof(snapshot));
            using var watch = BeginFrame();
            Native.fracas_battle_restore(Handle, snapshot.Handle).Check();
            // A snapshot brings its own content, which may be another loader's.
            Handle.Keep(snapshot.Handle.Code);
        }

        /// <summary>The battle as bytes, which go on on any machine.</summary>
        /// <param name="withContent">Whether they carry the content too, and so need no other file.</param>
        public byte[] Save(bool withContent = true)
        {
            Native.fracas_battle_save(Handle, Numbers.Truth(withContent), out var save).Check();
            return save.Span.ToArray();
        }

        /// <summary>The replay so far of a battle with <see cref="BattleOptions.Record"/>, which goes on.</summary>
        public byte[] ToReplay()
        {
            Native.fracas_battle_replay(Handle, out var replay).Check();
            return replay.Span.ToArray();
        }

        internal static Handle HandleOf(Content content) =>
            (content ?? throw new ArgumentNullException(nameof(content))).Handle;

        private static IntPtr Start(Content content, ulong seed, BattleOptions? options)
        {
            Native.fracas_battle_new(HandleOf(content), seed, Options.ToUtf8(options), out var battle).Check();
            return battle;
        }

        // Before the call, so that a callback which reads the view reaches the library, and is refused.
        private CallbackWatch BeginFrame()
        {
            frame++;
            return CallbackWatch.Begin();
        }
    }
}
