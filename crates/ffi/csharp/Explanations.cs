// Why an NPC noticed something, and why two runs differ. MIT OR Apache-2.0.

using System;

namespace Earwitness
{
    public sealed partial class EwWorld
    {
        /// <summary>Has later steps write down one NPC's reasons, or with nobody every NPC's. It is slow.</summary>
        public void Explain(ulong actor = 0, bool on = true) => EwNative.ew_world_explain(handle, actor, on).Check();

        /// <summary>Why an NPC that is being explained did or did not perceive each thing lately, in English.</summary>
        public string Explanation(ulong actor, double seconds)
        {
            lock (handle) return EwNative.ew_world_explanation(handle, actor, seconds, out EwBytes text).Then(text).ToText();
        }

        /// <summary>The first difference between two worlds, in English. It is empty if they are the same.</summary>
        public string Difference(EwWorld other)
        {
            lock (handle) return EwNative.ew_world_difference(handle, other.handle, out EwBytes text).Then(text).ToText();
        }
    }

    /// <summary>A recorded run.</summary>
    public sealed class EwReplay : IDisposable
    {
        readonly EwReplayHandle handle = new EwReplayHandle();

        public EwReplay(byte[] replay) { EwNative.ew_replay_open(replay, EwNative.Count(replay), handle).Check(); }

        public void Dispose() { lock (handle) handle.Dispose(); }

        /// <summary>What an NPC knew on a tick, and its reasons near that time, in English.</summary>
        public string Explain(ulong actor, uint tick, uint windowTicks)
        {
            lock (handle) return EwNative.ew_replay_explain(handle, actor, tick, windowTicks, out EwBytes text).Then(text).ToText();
        }

        /// <summary>The first tick, actor and field in which two replays differ. It is empty if they are the same.</summary>
        public string Difference(EwReplay other)
        {
            lock (handle) return EwNative.ew_replay_difference(handle, other.handle, out EwBytes text).Then(text).ToText();
        }
    }
}
