// Fewer events and more threads. Neither changes what NPCs do. MIT OR Apache-2.0.

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Earwitness
{
    /// <summary>The game's own threads.</summary>
    public abstract class EwJobSystem
    {
        /// <summary>How many jobs can run at once, with the stepping thread's: 1 to 32.</summary>
        public abstract int Count { get; }

        /// <summary>Calls the job with each index below the count, on any threads, and returns when all have
        /// finished. The step runs any that is left out. If this throws, so does Step, after its tick.</summary>
        public abstract void Run(int count, Action<int> job);
    }

    public sealed partial class EwWorld
    {
        /// <summary>Has later steps report only these kinds. Keep Rejected, or a bad command will go unnoticed.</summary>
        public void Subscribe(params EwEventKind[] kinds) => EwNative.ew_world_subscribe(handle, kinds, EwNative.Count(kinds)).Check();

        public void SubscribeToAll() => EwNative.ew_world_subscribe_to_all(handle).Check();
        public bool IsSubscribed(EwEventKind kind) => EwNative.ew_world_is_subscribed(handle, kind, out bool isSubscribed).Then(isSubscribed);

        /// <summary>Shares later steps among the thread that steps and a pool of the world's own: 1 to 32 in all.</summary>
        public void SetThreads(uint count)
        {
            EwNative.ew_world_set_threads(handle, count).Check();
            handle.Lent = null;
        }

        /// <summary>The same among the game's own threads.</summary>
        public void SetWorkers(EwJobSystem system)
        {
            var lent = new EwLentWorkers(system);
            EwWorkers callbacks = lent.Callbacks;
            EwNative.ew_world_set_workers(handle, ref callbacks, EwSize<EwWorkers>.Bytes).Check();
            handle.Lent = lent;
        }

        partial void ThrowForWorkers() => ((EwLentWorkers)handle.Lent)?.ThrowIfFailed();
    }

    sealed class EwLentWorkers
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void RunCallback(IntPtr context, IntPtr jobs, UIntPtr count);

        static readonly RunCallback run = Run;
        readonly EwJobSystem system;
        readonly Action<int> runJob;
        // Weak, so that a job system that refers to its world does not keep that from being collected.
        GCHandle self;
        // A job that is called too late must not reach memory that the step has freed.
        readonly ReaderWriterLockSlim jobsInUse = new ReaderWriterLockSlim();
        IntPtr jobs;
        ExceptionDispatchInfo thrown;

        internal EwLentWorkers(EwJobSystem system)
        {
            this.system = system ?? throw new ArgumentNullException(nameof(system));
            runJob = RunJob;
            self = GCHandle.Alloc(this, GCHandleType.Weak);
        }

        ~EwLentWorkers() { if (self.IsAllocated) self.Free(); }

        internal EwWorkers Callbacks => new EwWorkers
        {
            Context = GCHandle.ToIntPtr(self),
            Run = Marshal.GetFunctionPointerForDelegate(run),
            Count = (UIntPtr)(uint)system.Count,
        };

        internal void ThrowIfFailed() => Interlocked.Exchange(ref thrown, null)?.Throw();

        [MonoPInvokeCallback(typeof(RunCallback))]
        static void Run(IntPtr context, IntPtr jobs, UIntPtr count)
        {
            var lent = (EwLentWorkers)GCHandle.FromIntPtr(context).Target;
            lent.SetJobs(jobs);
            try { lent.system.Run((int)count, lent.runJob); }
            catch (Exception exception) { lent.thrown = ExceptionDispatchInfo.Capture(exception); }
            lent.SetJobs(IntPtr.Zero);
        }

        void SetJobs(IntPtr now)
        {
            jobsInUse.EnterWriteLock();
            jobs = now;
            jobsInUse.ExitWriteLock();
        }

        void RunJob(int index)
        {
            jobsInUse.EnterReadLock();
            EwStatus status = EwNative.ew_job_run(jobs, (UIntPtr)(uint)index);
            jobsInUse.ExitReadLock();
            status.Check();
        }
    }
}
