#nullable enable
using System;

namespace Fracas
{
    /// <summary>An object of the native library. Dispose of it: the garbage collector cannot see its size.</summary>
    public abstract class NativeResource : IDisposable
    {
        private readonly Handle handle;

        private protected NativeResource(Handle handle) => this.handle = handle;

        /// <summary>Whether it has been disposed of.</summary>
        public bool IsDisposed => handle.IsClosed;

        internal Handle Handle
        {
            get
            {
                RequireAlive();
                return handle;
            }
        }

        /// <summary>Frees it. A second call does nothing.</summary>
        /// <exception cref="InvalidOperationException">It is in use, as by the tick of this callback.</exception>
        public void Dispose()
        {
            if (!IsDisposed) Free(handle);
        }

        private protected virtual void Free(Handle own) => own.Free();

        private protected void RequireAlive()
        {
            if (IsDisposed) throw new ObjectDisposedException(GetType().Name);
        }
    }
}
