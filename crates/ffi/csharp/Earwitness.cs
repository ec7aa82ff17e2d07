// Earwitness for C#: classes over the C interface in Native.cs. MIT OR Apache-2.0.
//
// It needs C# 7 and no unsafe code. This file and Native.cs are enough to run a world, and each of the
// others adds to them. earwitness.h describes each call in full.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Earwitness
{
    /// <summary>A call that was refused. It changed nothing.</summary>
    public sealed class EwException : Exception
    {
        public EwStatus Status { get; }

        internal EwException(EwStatus status, string message) : base(message) { Status = status; }
    }

    public partial struct EwVec3
    {
        public EwVec3(double x, double y, double z) { X = x; Y = y; Z = z; }

        public override string ToString() => FormattableString.Invariant($"[{X:0.###}, {Y:0.###}, {Z:0.###}]");
    }

    /// <summary>The game's own physics or navmesh, in place of the level. It must not use the world
    /// that is stepping, and its rays should ignore actors' bodies.</summary>
    public abstract class EwSpace
    {
        /// <summary>How far sound travels between two points on the ground, or null if it cannot.</summary>
        public abstract double? Distance(EwVec3 from, EwVec3 to);

        public abstract bool LineOfSight(EwVec3 from, EwVec3 to);
    }

    public static class Ew
    {
        public static string Version => EwNative.Text(EwNative.ew_version());

        /// <summary>Peers in lockstep need the same one.</summary>
        public static uint RulesVersion => EwNative.ew_rules_version();

        /// <summary>The id of a profile, stance, door or other named thing, but not of a sound.</summary>
        public static uint Id(string name) => EwNative.ew_id(EwNative.Utf8(name));

        /// <summary>The id of an actor that a tuning file names.</summary>
        public static ulong ActorId(string name) => EwNative.ew_actor_id(EwNative.Utf8(name));

        /// <summary>Plays a replay, checking every tick, and returns its last checksum.</summary>
        public static ulong VerifyReplay(byte[] replay)
        {
            EwNative.ew_replay_verify(replay, EwNative.Count(replay), out ulong checksum).Check();
            return checksum;
        }
    }

    /// <summary>The rules, the level, the actors and the places of a tuning file.</summary>
    public sealed partial class EwTuning : IDisposable
    {
        internal readonly EwTuningHandle handle = new EwTuningHandle();

        internal EwTuning() { }

        /// <summary>Each setting is a dotted key and a value, such as "sounds.bell.range=30".</summary>
        public static EwTuning Load(string path, params string[] settings)
        {
            var tuning = new EwTuning();
            using (var pins = new EwPins())
                EwNative.ew_tuning_load(EwNative.Utf8(path), pins.Texts(settings), EwNative.Count(settings), tuning.handle).Check();
            return tuning;
        }

        /// <summary>Loads the file at a path from among files that the game has read, such as TextAssets.</summary>
        public static EwTuning FromFiles(string path, IReadOnlyDictionary<string, byte[]> files, params string[] settings)
        {
            if (!files.ContainsKey(path)) throw new EwException(EwStatus.BadTuning, $"{path} is not among the files");
            var tuning = new EwTuning();
            using (var pins = new EwPins())
            {
                EwFile[] given = new[] { path }.Union(files.Keys).Select(name => new EwFile
                {
                    Path = pins.Pin(EwNative.Utf8(name)),
                    Data = pins.Pin(files[name]),
                    Length = EwNative.Count(files[name]),
                }).ToArray();
                EwNative.ew_tuning_from_files(given, EwNative.Count(given), pins.Texts(settings), EwNative.Count(settings), tuning.handle).Check();
            }
            return tuning;
        }

        /// <summary>What is allowed in the files but is probably a slip. Empty if nothing is.</summary>
        public string Warnings { get { lock (handle) return EwNative.ew_tuning_warnings(handle, out EwBytes text).Then(text).ToText(); } }

        /// <summary>The table "game", as TOML.</summary>
        public string Game { get { lock (handle) return EwNative.ew_tuning_game(handle, out EwBytes text).Then(text).ToText(); } }

        public ulong Seed => EwNative.ew_tuning_seed(handle, out ulong seed).Then(seed);

        public EwVec3 Place(string name) => EwNative.ew_tuning_place(handle, EwNative.Utf8(name), out EwVec3 point).Then(point);

        /// <summary>The bake of a level that is a mesh, for the game to store.</summary>
        public byte[] SaveBake() { lock (handle) return EwNative.ew_tuning_bake(handle, out EwBytes bytes).Then(bytes).ToArray(); }

        public void Dispose() { lock (handle) handle.Dispose(); }
    }

    /// <summary>Commands in, events out, one tick at a time.</summary>
    public sealed partial class EwWorld : IDisposable
    {
        internal readonly EwWorldHandle handle = new EwWorldHandle();
        EwEvent[] events = new EwEvent[64];

        EwWorld() { }

        public EwWorld(EwTuning tuning, ulong seed) { EwNative.ew_world_create(tuning.handle, seed, handle).Check(); }

        public void Dispose() { lock (handle) handle.Dispose(); }

        // Commands wait for the next step. Native.cs has a method for each kind.

        public void SpawnActors(EwTuning tuning) => EwNative.ew_spawn_actors(handle, tuning.handle).Check();

        /// <summary>Runs one tick. The events last until the next, and a steady step makes no garbage.</summary>
        public ArraySegment<EwEvent> Step()
        {
            EwNative.ew_world_step(handle).Check();
            ThrowForWorkers();
            return Events;
        }

        /// <summary>The same, with the game's own geometry. If that throws, the tick still runs, with
        /// every later question answered "no", and the exception is thrown afterwards: read Events and
        /// record in a finally block.</summary>
        public ArraySegment<EwEvent> Step(EwSpace geometry)
        {
            EwCallbacks.Step(handle, null, geometry);
            ThrowForWorkers();
            return Events;
        }

        partial void ThrowForWorkers();

        /// <summary>The events of the last step, in an array that the next one reuses.</summary>
        public ArraySegment<EwEvent> Events
        {
            get
            {
                UIntPtr count;
                do EwNative.ew_world_events(handle, events, EwSize<EwEvent>.Bytes, EwNative.Count(events), out count).Check();
                while (EwNative.Grow(ref events, count));
                return EwNative.First(events, count);
            }
        }

        // Questions, as of the last step.

        public uint Tick => EwNative.ew_world_tick(handle, out uint tick).Then(tick);
        public uint TickRate => EwNative.ew_world_tick_rate(handle, out uint rate).Then(rate);
        public ulong Seed => EwNative.ew_world_seed(handle, out ulong seed).Then(seed);
        public ulong Hash => EwNative.ew_world_hash(handle, out ulong hash).Then(hash);
        public ulong Checksum => EwNative.ew_world_checksum(handle, out ulong sum).Then(sum);
        public ulong SetupChecksum => EwNative.ew_world_setup_checksum(handle, out ulong sum).Then(sum);
        public string EventLines { get { lock (handle) return EwNative.ew_world_event_lines(handle, out EwBytes text).Then(text).ToText(); } }
        public uint SoundId(string name) => EwNative.ew_world_sound_id(handle, EwNative.Utf8(name), out uint id).Then(id);
        public bool IsOpen(uint door) => EwNative.ew_world_is_open(handle, door, out bool isOpen).Then(isOpen);
        public bool IsBroken(uint piece) => EwNative.ew_world_is_broken(handle, piece, out bool isBroken).Then(isBroken);
        public bool IsLit(uint lamp) => EwNative.ew_world_is_lit(handle, lamp, out bool isLit).Then(isLit);
        public EwActor Actor(ulong id) => EwNative.ew_world_actor(handle, id, out EwActor actor, EwSize<EwActor>.Bytes).Then(actor);
        public EwMind Mind(ulong actor) => EwNative.ew_world_mind(handle, actor, out EwMind mind, EwSize<EwMind>.Bytes).Then(mind);

        public bool TryActor(ulong id, out EwActor actor) => EwNative.ew_world_actor(handle, id, out actor, EwSize<EwActor>.Bytes).IsFound();
        public bool TryMind(ulong actor, out EwMind mind) => EwNative.ew_world_mind(handle, actor, out mind, EwSize<EwMind>.Bytes).IsFound();

        public bool TryGroundBelow(EwVec3 point, out EwVec3 ground) => EwNative.ew_world_ground_below(handle, point, out ground).IsFound();

        public EwNoiseMeter NoiseMeter(ulong actor, EwVec3 at, double speed) =>
            EwNative.ew_world_noise_meter(handle, actor, at, speed, out EwNoiseMeter meter, EwSize<EwNoiseMeter>.Bytes).Then(meter);

        // Each of these fills as much of an array as it can, and returns how many there are in all.

        public int Actors(EwActor[] into) =>
            (int)EwNative.ew_world_actors(handle, into, EwSize<EwActor>.Bytes, EwNative.Count(into), out UIntPtr count).Then(count);

        public int Evidence(ulong actor, EwEvidence[] into) =>
            (int)EwNative.ew_world_evidence(handle, actor, into, EwSize<EwEvidence>.Bytes, EwNative.Count(into), out UIntPtr count).Then(count);

        public int Awareness(ulong actor, EwAwareness[] into) =>
            (int)EwNative.ew_world_awareness(handle, actor, into, EwSize<EwAwareness>.Bytes, EwNative.Count(into), out UIntPtr count).Then(count);

        /// <summary>Names an actor in event lines and replays.</summary>
        public void NameActor(ulong actor, string name) => EwNative.ew_world_name_actor(handle, actor, EwNative.Utf8(name)).Check();

        // Rollback and saved games. A world with commands waiting cannot be copied or saved.

        public EwWorld Clone()
        {
            var snapshot = new EwWorld();
            EwNative.ew_world_clone(handle, snapshot.handle).Check();
            return snapshot;
        }

        public void CopyFrom(EwWorld source) => EwNative.ew_world_copy_from(handle, source.handle).Check();
        public byte[] Save() { lock (handle) return EwNative.ew_world_save(handle, out EwBytes bytes).Then(bytes).ToArray(); }
        public void Load(byte[] saved) => EwNative.ew_world_load(handle, saved, EwNative.Count(saved)).Check();
        public void LoadRetuned(byte[] saved) => EwNative.ew_world_load_retuned(handle, saved, EwNative.Count(saved)).Check();
        public void Retune(EwTuning tuning) => EwNative.ew_world_retune(handle, tuning.handle).Check();
    }

    /// <summary>Writes a replay to a stream as the game goes. Disposing of it ends the replay, and
    /// leaves the stream open.</summary>
    public sealed class EwRecorder : IDisposable
    {
        readonly EwRecorderHandle handle = new EwRecorderHandle();
        readonly EwWorld world;
        System.IO.Stream stream;
        byte[] buffer = new byte[256];

        public EwRecorder(EwWorld world, string title, System.IO.Stream stream)
        {
            this.world = world;
            this.stream = stream;
            EwNative.ew_recorder_start(world.handle, EwNative.Utf8(title), handle, out EwBytes bytes).Check();
            Write(bytes);
        }

        /// <summary>Call it after each step.</summary>
        public void Record() { lock (handle) Write(EwNative.ew_recorder_record(handle, world.handle, out EwBytes bytes).Then(bytes)); }

        /// <summary>With rollback, call this after every step instead, and Confirm later.</summary>
        public void Capture() => EwNative.ew_recorder_capture(handle, world.handle).Check();

        public void Confirm(uint tick) { lock (handle) Write(EwNative.ew_recorder_confirm(handle, tick, out EwBytes bytes).Then(bytes)); }

        public void Dispose()
        {
            lock (handle)
            {
                if (stream != null) Write(EwNative.ew_recorder_finish(handle, out EwBytes bytes).Then(bytes));
                Close();
            }
        }

        // After a failed write the replay is only cut short, where more would leave a hole in it.
        void Write(EwBytes bytes)
        {
            EwNative.Grow(ref buffer, bytes.Length);
            Marshal.Copy(bytes.Data, buffer, 0, (int)bytes.Length);
            try { stream.Write(buffer, 0, (int)bytes.Length); }
            catch { Close(); throw; }
        }

        void Close()
        {
            handle.Dispose();
            stream = null;
        }
    }

    internal static partial class EwNative
    {
        // These players link the library in. The editor loads the shared one, whatever the target.
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL || EARWITNESS_STATIC) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "earwitness_ffi";
#endif

        internal static void Check(this EwStatus status)
        {
            if (status != EwStatus.Ok) throw new EwException(status, Text(EwNative.ew_last_error()));
        }

        internal static EwStatus Keeping(this EwStatus status, EwHandle handle)
        {
            GC.KeepAlive(handle);
            return status;
        }

        /// <summary>Makes room for so many items, and says whether the call that gave them must be made again.</summary>
        internal static bool Grow<T>(ref T[] items, UIntPtr count)
        {
            if ((int)count <= items.Length) return false;
            items = new T[2 * (int)count];
            return true;
        }

        internal static ArraySegment<T> First<T>(T[] items, UIntPtr count) => new ArraySegment<T>(items, 0, (int)count);

        internal static bool IsFound(this EwStatus status) => status != EwStatus.NotFound && status.Then(true);

        internal static string Text(IntPtr start)
        {
            var text = new EwBytes { Data = start };
            while (Marshal.ReadByte(start, (int)text.Length) != 0) text.Length += 1;
            return text.ToText();
        }

        internal static T Then<T>(this EwStatus status, T result)
        {
            status.Check();
            return result;
        }

        internal static UIntPtr Count(Array items) => (UIntPtr)(items?.Length ?? 0);

        internal static byte[] Utf8(string text) => Encoding.UTF8.GetBytes((text ?? throw new ArgumentNullException()) + "\0");

        internal static string ToText(this EwBytes bytes) => Encoding.UTF8.GetString(bytes.ToArray());

        internal static byte[] ToArray(this EwBytes bytes)
        {
            var copy = new byte[(int)bytes.Length];
            Marshal.Copy(bytes.Data, copy, 0, copy.Length);
            return copy;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    struct EwHandleId
    {
        internal ulong Number;
    }

    /// <summary>Frees what it stands for when it is disposed of, or else when it is collected. Lock it from
    /// a call that lends bytes until they are copied.</summary>
    abstract class EwHandle : SafeHandle
    {
        internal EwHandleId Id;

        /// <summary>What the native object calls back, which must last as long.</summary>
        internal object Lent { get; set; }

        protected EwHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => Id.Number == 0;
    }

    // Unity's IL2CPP knows this attribute by its name alone.
    sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }

    static class EwSize<T>
    {
        internal static readonly UIntPtr Bytes = (UIntPtr)Marshal.SizeOf<T>();
    }

    /// <summary>Holds arrays still for one call.</summary>
    sealed class EwPins : IDisposable
    {
        readonly List<GCHandle> pins = new List<GCHandle>();

        internal IntPtr Pin(byte[] bytes)
        {
            pins.Add(GCHandle.Alloc(bytes, GCHandleType.Pinned));
            return pins[pins.Count - 1].AddrOfPinnedObject();
        }

        internal IntPtr[] Texts(string[] texts) => texts.Select(text => Pin(EwNative.Utf8(text))).ToArray();

        public void Dispose() => pins.ForEach(pin => pin.Free());
    }

    /// <summary>Static methods, as ahead-of-time compilers need. No exception gets back into Rust.</summary>
    static class EwCallbacks
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate double DistanceCallback(IntPtr context, ref EwVec3 from, ref EwVec3 to);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate uint SightCallback(IntPtr context, ref EwVec3 from, ref EwVec3 to);

        static readonly DistanceCallback distance = Distance;
        static readonly SightCallback lineOfSight = LineOfSight;
        [ThreadStatic] static EwSpace current;
        [ThreadStatic] static Exception thrown;

        /// <summary>With a source, it is a preview of that.</summary>
        internal static void Step(EwWorldHandle world, EwWorldHandle source, EwSpace geometry)
        {
            var callbacks = new EwGeometry
            {
                Distance = Marshal.GetFunctionPointerForDelegate(distance),
                LineOfSight = Marshal.GetFunctionPointerForDelegate(lineOfSight),
            };
            EwSpace outer = current;
            current = geometry ?? throw new ArgumentNullException(nameof(geometry));
            EwStatus status = source == null
                ? EwNative.ew_world_step_with(world, ref callbacks, EwSize<EwGeometry>.Bytes)
                : EwNative.ew_world_preview_with(world, source, ref callbacks, EwSize<EwGeometry>.Bytes);
            Exception exception = thrown;
            current = outer;
            thrown = null;
            if (exception != null) ExceptionDispatchInfo.Capture(exception).Throw();
            status.Check();
        }

        [MonoPInvokeCallback(typeof(DistanceCallback))]
        static double Distance(IntPtr context, ref EwVec3 from, ref EwVec3 to)
        {
            try { return thrown == null ? current.Distance(from, to) ?? -1 : -1; }
            catch (Exception exception) { thrown = exception; return -1; }
        }

        [MonoPInvokeCallback(typeof(SightCallback))]
        static uint LineOfSight(IntPtr context, ref EwVec3 from, ref EwVec3 to)
        {
            try { return thrown == null && current.LineOfSight(from, to) ? 1u : 0u; }
            catch (Exception exception) { thrown = exception; return 0; }
        }
    }
}
