#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Fracas
{
    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Convention)]
        internal static extern Status fracas_server_new(Handle content, byte[] options, byte* key, out IntPtr server);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern Status fracas_server_listen(Handle content, byte[] options, out IntPtr server);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern Status fracas_server_free(IntPtr server);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern Status fracas_server_code(Handle server, out LentBytes code);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern Status fracas_server_take_notices(Handle server, out LentBytes json);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern Status fracas_server_command(Handle server, byte[] json);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern Status fracas_server_receive(Handle server, ulong peer, byte* data, nuint length);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern Status fracas_server_disconnect(Handle server, ulong peer);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern Status fracas_server_advance(Handle server, double seconds);

        [DllImport(Library, CallingConvention = Convention)]
        internal static extern Status fracas_server_transmit(
            Handle server, out ulong peer, out Delivery delivery, out LentBytes message);
    }
}
