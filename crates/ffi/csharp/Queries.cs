// More questions about actors, minds and the level. MIT OR Apache-2.0.

using System;

namespace Earwitness
{
    public sealed partial class EwWorld
    {
        public bool IsLocked(uint door) => EwNative.ew_world_is_locked(handle, door, out bool isLocked).Then(isLocked);
        public EwRelation Relation(uint one, uint other) => EwNative.ew_world_relation(handle, one, other, out EwRelation relation).Then(relation);
        public ulong CarrierOf(EwLoad load, ulong id) => EwNative.ew_world_carrier_of(handle, load, id, out ulong carrier).Then(carrier);
        public void LampPose(uint lamp, out EwVec3 at, out EwVec3 facing) => EwNative.ew_world_lamp_pose(handle, lamp, out at, out facing).Check();
        public bool TryBounds(out EwVec3 least, out EwVec3 greatest) => EwNative.ew_world_bounds(handle, out least, out greatest).IsFound();

        /// <summary>Sight, walls and walking along a straight line. Heights count.</summary>
        public EwLine Line(EwVec3 from, EwVec3 to) =>
            EwNative.ew_world_line(handle, from, to, out EwLine found, EwSize<EwLine>.Bytes).Then(found);

        public EwSpot Spot(EwVec3 point) =>
            EwNative.ew_world_spot(handle, point, out EwSpot found, EwSize<EwSpot>.Bytes).Then(found);

        public bool TryCell(EwCell cell, out EwCellContents contents) =>
            EwNative.ew_world_cell(handle, cell, out contents, EwSize<EwCellContents>.Bytes).IsFound();

        // Each of these fills as much of an array as it can, and returns how many there are in all.

        /// <summary>The way that a hunter would walk, without the start.</summary>
        public int Route(EwVec3 from, EwVec3 to, EwVec3[] into, out bool reachesGoal) =>
            (int)EwNative.ew_world_route(handle, from, to, out reachesGoal, into, EwNative.Count(into), out UIntPtr count).Then(count);

        /// <summary>The way that a sound takes, from its source. There are no points if none gets there.</summary>
        public int SoundRoute(EwVec3 from, EwVec3 to, EwVec3[] into, out EwArrival arrival)
        {
            arrival = default(EwArrival);
            return EwNative.ew_world_sound_route(handle, from, to, out arrival, EwSize<EwArrival>.Bytes, into, EwNative.Count(into), out UIntPtr count).IsFound() ? (int)count : 0;
        }

        public int Equipment(ulong actor, uint[] into) =>
            (int)EwNative.ew_world_equipment(handle, actor, into, EwNative.Count(into), out UIntPtr count).Then(count);

        public int Keys(ulong actor, uint[] into) =>
            (int)EwNative.ew_world_keys(handle, actor, into, EwNative.Count(into), out UIntPtr count).Then(count);

        public int Loads(ulong actor, EwCarried[] into) =>
            (int)EwNative.ew_world_loads(handle, actor, into, EwSize<EwCarried>.Bytes, EwNative.Count(into), out UIntPtr count).Then(count);

        public int SearchedPlaces(ulong actor, EwVec3[] into) =>
            (int)EwNative.ew_world_searched_places(handle, actor, into, EwNative.Count(into), out UIntPtr count).Then(count);

        public int Noises(EwNoise[] into) =>
            (int)EwNative.ew_world_noises(handle, into, EwSize<EwNoise>.Bytes, EwNative.Count(into), out UIntPtr count).Then(count);

        public int MaskingWindows(EwMaskingWindow[] into) =>
            (int)EwNative.ew_world_masking_windows(handle, into, EwSize<EwMaskingWindow>.Bytes, EwNative.Count(into), out UIntPtr count).Then(count);

        public int Objects(EwObject[] into) =>
            (int)EwNative.ew_world_objects(handle, into, EwSize<EwObject>.Bytes, EwNative.Count(into), out UIntPtr count).Then(count);

        public int EmptyPosts(EwEmptyPost[] into) =>
            (int)EwNative.ew_world_empty_posts(handle, into, EwSize<EwEmptyPost>.Bytes, EwNative.Count(into), out UIntPtr count).Then(count);
    }
}
