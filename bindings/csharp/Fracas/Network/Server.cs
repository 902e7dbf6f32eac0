#nullable enable
using System;
using System.Collections.Generic;
using System.Security.Cryptography;

namespace Fracas
{
    /// <summary>
    /// The authority of network matches. Disposing of it ends them; one that listens then waits up to two seconds for
    /// its players to hear of that.
    /// </summary>
    public sealed unsafe class Server : NativeResource
    {
        private readonly Outbox outbox = new();

        // Null for a server over the game's own transport.
        private readonly string? address;

        /// <summary>One over the game's own transport, which the game advances.</summary>
        public Server(Content content, ServerOptions? options = null)
            : this(content, Create(content, options), null) { }

        private Server(Content content, IntPtr server, string? address)
            : base(new Handle(server, Native.fracas_server_free, content.Handle.Code))
        {
            this.address = address;
        }

        /// <summary>What players need to join a server that listens.</summary>
        public string JoinCode
        {
            get
            {
                Native.fracas_server_code(Handle, out var code).Check();
                return code.ToText();
            }
        }

        /// <summary>The code for a player on this machine, whose router may not lead back to it.</summary>
        public string LocalJoinCode
        {
            get
            {
                string code = JoinCode;
                int colon = address!.LastIndexOf(':');
                string host = address.Remove(colon), port = address.Substring(colon);
                host = host switch { "0.0.0.0" => "127.0.0.1", "[::]" => "[::1]", _ => host };
                if (port == ":0") port = code.Substring(code.LastIndexOf(':'));
                return code.Remove(code.IndexOf('@') + 1) + host + port;
            }
        }

        /// <summary>Starts one on QUIC, on a thread of its own. The game's own code then runs there too.</summary>
        /// <exception cref="FracasException">It cannot listen.</exception>
        public static Server Listen(Content content, ListenOptions? options = null)
        {
            Native.fracas_server_listen(Battle.HandleOf(content), Options.ToUtf8(options), out var server).Check();
            return new Server(content, server, options?.Address ?? "127.0.0.1:0");
        }

        /// <summary>Takes the news of all its matches. While there is none, this makes no garbage.</summary>
        public IReadOnlyList<Notice> TakeNotices()
        {
            Native.fracas_server_take_notices(Handle, out var json).Check();
            return Notice.ReadAll(json);
        }

        /// <summary>Gives any command as the authority, for the next tick. After the end it does nothing.</summary>
        /// <param name="command">What to do.</param>
        /// <param name="match">The number of one match; by default each that is being played.</param>
        /// <exception cref="NotSupportedException">The match has not begun.</exception>
        public void Queue(Command command, long? match = null)
        {
            if (command is null) throw new ArgumentNullException(nameof(command));
            Native.fracas_server_command(Handle, command.ToUtf8ForMatch(match)).Check();
        }

        /// <summary>Takes one whole message. A peer is any number that stands for one line, and for no other.</summary>
        public void Receive(ulong peer, ReadOnlySpan<byte> message)
        {
            fixed (byte* data = &Spans.First(message))
            {
                Native.fracas_server_receive(Handle, peer, data, (nuint)message.Length).Check();
            }
        }

        /// <summary>Says that a peer's line is gone.</summary>
        public void Disconnect(ulong peer) => Native.fracas_server_disconnect(Handle, peer).Check();

        /// <summary>Plays the ticks that are due after so much more real time.</summary>
        public void Advance(double seconds)
        {
            using var watch = CallbackWatch.Begin();
            Native.fracas_server_advance(Handle, seconds).Check();
        }

        /// <summary>Gives the next message to send. Call it after each advance, until it is false.</summary>
        public bool TryTransmit(out Transmission transmission)
        {
            Native.fracas_server_transmit(Handle, out ulong peer, out var delivery, out var message).Check();
            return outbox.Hand(peer, delivery, message, out transmission);
        }

        private protected override void Free(Handle own)
        {
            // Freeing waits for the server's thread, which may be the one that this callback runs on.
            if (address != null && Callbacks.IsInside)
            {
                throw new InvalidOperationException("A callback cannot dispose of a server that listens.");
            }
            own.Free();
        }

        private static IntPtr Create(Content content, ServerOptions? options)
        {
            var secret = new byte[16];
            using (var random = RandomNumberGenerator.Create()) random.GetBytes(secret);
            fixed (byte* key = secret)
            {
                Native.fracas_server_new(
                    Battle.HandleOf(content), Options.ToUtf8(options), key, out var server).Check();
                return server;
            }
        }
    }
}
