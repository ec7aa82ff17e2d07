// Tuning files that the game reads itself. MIT OR Apache-2.0.

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Earwitness
{
    public sealed partial class EwTuning
    {
        /// <summary>Loads the file at a path, asking the game for each file that is needed. A path has /
        /// between folders. The callback gives null for a file that is not there.</summary>
        public static EwTuning LoadWith(string path, Func<string, byte[]> read, params string[] settings)
        {
            var tuning = new EwTuning();
            using (var pins = new EwPins())
            {
                var reading = new Reading { Read = read, Pins = pins };
                byte[] first = EwNative.Utf8(path);
                IntPtr[] texts = pins.Texts(settings);
                GCHandle context = GCHandle.Alloc(reading);
                var reader = new EwReader { Context = GCHandle.ToIntPtr(context), Read = Marshal.GetFunctionPointerForDelegate(readFile) };
                EwStatus status = EwNative.ew_tuning_load_with(first, ref reader, EwSize<EwReader>.Bytes, texts, EwNative.Count(texts), tuning.handle);
                context.Free();
                reading.Thrown?.Throw();
                return status.Then(tuning);
            }
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate uint ReadCallback(IntPtr context, IntPtr path, ref EwBytes content);

        sealed class Reading
        {
            internal Func<string, byte[]> Read;
            internal EwPins Pins;
            internal ExceptionDispatchInfo Thrown;
        }

        static readonly ReadCallback readFile = ReadFile;

        [MonoPInvokeCallback(typeof(ReadCallback))]
        static uint ReadFile(IntPtr context, IntPtr path, ref EwBytes content)
        {
            var reading = (Reading)GCHandle.FromIntPtr(context).Target;
            try
            {
                byte[] bytes = reading.Read(EwNative.Text(path));
                if (bytes == null) return 0;
                content = new EwBytes { Data = reading.Pins.Pin(bytes), Length = EwNative.Count(bytes) };
                return 1;
            }
            catch (Exception exception) { reading.Thrown = ExceptionDispatchInfo.Capture(exception); return 0; }
        }
    }
}
