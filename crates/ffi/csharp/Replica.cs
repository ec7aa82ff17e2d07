// Server authority: the server runs the only world, and each client keeps a picture of its NPCs. MIT OR Apache-2.0.

using System;
using System.Runtime.InteropServices;

namespace Earwitness
{
    public sealed partial class EwWorld
    {
        byte[] broadcast = Array.Empty<byte>();

        /// <summary>The last step's events, in an array that the next call reuses. Send one for every tick, in order.</summary>
        public ArraySegment<byte> Broadcast()
        {
            lock (handle)
            {
                EwNative.ew_world_broadcast(handle, out EwBytes bytes).Check();
                EwNative.Grow(ref broadcast, bytes.Length);
                Marshal.Copy(bytes.Data, broadcast, 0, (int)bytes.Length);
                return EwNative.First(broadcast, bytes.Length);
            }
        }

        /// <summary>Every NPC's level, state and belief, for a replica that joins late or met a gap.</summary>
        public byte[] Briefing() { lock (handle) return EwNative.ew_world_briefing(handle, out EwBytes bytes).Then(bytes).ToArray(); }
    }

    /// <summary>A client's picture of the server's NPCs. It has no rules and no level.</summary>
    public sealed class EwReplica : IDisposable
    {
        readonly EwReplicaHandle handle = new EwReplicaHandle();
        byte[] message = Array.Empty<byte>();
        EwEvent[] events = Array.Empty<EwEvent>();

        public EwReplica() { EwNative.ew_replica_create(handle).Check(); }

        public void Dispose() => handle.Dispose();

        /// <summary>Takes the next broadcast, or a briefing. It gives Gap if a briefing is needed, Stale or
        /// BadFile if the message is to be dropped, and otherwise Ok.</summary>
        public EwStatus Apply(ArraySegment<byte> bytes)
        {
            var length = (UIntPtr)bytes.Count;
            EwNative.Grow(ref message, length);
            Buffer.BlockCopy(bytes.Array, bytes.Offset, message, 0, bytes.Count);
            EwStatus status = EwNative.ew_replica_apply(handle, message, length);
            return status == EwStatus.Gap || status == EwStatus.Stale || status == EwStatus.BadFile ? status : status.Then(status);
        }

        public EwStatus Apply(byte[] bytes) => Apply(new ArraySegment<byte>(bytes));

        /// <summary>The events of the last message that it took, in an array that the next one reuses.</summary>
        public ArraySegment<EwEvent> Events
        {
            get
            {
                UIntPtr count;
                do EwNative.ew_replica_events(handle, events, EwSize<EwEvent>.Bytes, EwNative.Count(events), out count).Check();
                while (EwNative.Grow(ref events, count));
                return EwNative.First(events, count);
            }
        }

        /// <summary>The tick that it needs next.</summary>
        public uint Tick => EwNative.ew_replica_tick(handle, out uint tick).Then(tick);

        public bool TryMind(ulong actor, out EwReplicaMind mind) =>
            EwNative.ew_replica_mind(handle, actor, out mind, EwSize<EwReplicaMind>.Bytes).IsFound();

        public bool TryBelief(ulong actor, out EwEvidence belief) =>
            EwNative.ew_replica_belief(handle, actor, out belief, EwSize<EwEvidence>.Bytes).IsFound();

        /// <summary>Fills as much of an array as it can, and returns how many NPCs there are in all.</summary>
        public int Minds(EwReplicaMind[] into) =>
            (int)EwNative.ew_replica_minds(handle, into, EwSize<EwReplicaMind>.Bytes, EwNative.Count(into), out UIntPtr count).Then(count);
    }
}
