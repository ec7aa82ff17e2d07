// A level from the game's own cells or triangles. MIT OR Apache-2.0.

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Earwitness
{
    /// <summary>A level that the game hands over, on top of a tuning's rules and materials.</summary>
    public sealed class EwLevel : IDisposable
    {
        readonly EwLevelHandle handle = new EwLevelHandle();

        /// <summary>A level of triangles.</summary>
        public EwLevel(EwTuning tuning) { EwNative.ew_level_create_mesh(tuning.handle, handle).Check(); }

        /// <summary>A level of cells.</summary>
        public EwLevel(EwTuning tuning, EwGrid grid) { EwNative.ew_level_create_grid(tuning.handle, ref grid, EwSize<EwGrid>.Bytes, handle).Check(); }

        public void Dispose() => handle.Dispose();

        /// <summary>Three indices for each triangle, wound either way. The points are in the world.</summary>
        public void AddPart(string name, EwVec3[] points, int[] indices, EwPart part = default(EwPart))
        {
            uint[] unsigned = Array.ConvertAll(indices, index => unchecked((uint)index));
            EwNative.ew_level_add_part(handle, EwNative.Utf8(name), ref part, EwSize<EwPart>.Bytes, points, EwNative.Count(points), unsigned, EwNative.Count(unsigned)).Check();
        }

        /// <summary>A floor above the others, with the material of each cell, row by row. 0 is "floor".</summary>
        public void AddFloor(uint[] cells, EwFloor floor = default(EwFloor)) =>
            EwNative.ew_level_add_floor(handle, ref floor, EwSize<EwFloor>.Bytes, cells, EwNative.Count(cells)).Check();

        // In a grid a door covers cells. In a mesh, parts name a door or a piece by Ew.Id of its name.

        public void AddDoor(string name, EwDoor door = default(EwDoor), params EwCell[] cells) =>
            EwNative.ew_level_add_door(handle, EwNative.Utf8(name), ref door, EwSize<EwDoor>.Bytes, cells, EwNative.Count(cells)).Check();

        public void AddLink(string name, EwCellLink link) => EwNative.ew_level_add_cell_link(handle, EwNative.Utf8(name), ref link, EwSize<EwCellLink>.Bytes).Check();
        public void AddPiece(string name, bool isBroken = false) => EwNative.ew_level_add_piece(handle, EwNative.Utf8(name), isBroken).Check();
        public void AddLink(string name, EwLink link) => EwNative.ew_level_add_link(handle, EwNative.Utf8(name), ref link, EwSize<EwLink>.Bytes).Check();
        public void AddLamp(string name, EwLamp lamp) => EwNative.ew_level_add_lamp(handle, EwNative.Utf8(name), ref lamp, EwSize<EwLamp>.Bytes).Check();
        public void AddHidingPlace(string name, EwVec3 at) => EwNative.ew_level_add_hiding_place(handle, EwNative.Utf8(name), at).Check();

        public void AddPatrol(string name, EwStop[] stops, bool turnsBack = false) =>
            EwNative.ew_level_add_patrol(handle, EwNative.Utf8(name), stops, EwSize<EwStop>.Bytes, EwNative.Count(stops), turnsBack).Check();

        /// <summary>Gives a new tuning with this level. A mesh is baked, which can take seconds, so call it on
        /// a thread of its own. The callback is told the share that is done and the stage, and returns whether to go on.
        /// If it throws, the bake stops and the exception is thrown afterwards.</summary>
        public EwTuning Build(Func<double, string, bool> progress = null)
        {
            var building = new Building { Progress = progress };
            var tuning = new EwTuning();
            GCHandle context = GCHandle.Alloc(building);
            var callbacks = new EwProgress
            {
                Context = GCHandle.ToIntPtr(context),
                Report = progress == null ? IntPtr.Zero : Marshal.GetFunctionPointerForDelegate(report),
            };
            EwStatus status = EwNative.ew_level_build(handle, ref callbacks, EwSize<EwProgress>.Bytes, tuning.handle);
            context.Free();
            building.Thrown?.Throw();
            return status.Then(tuning);
        }

        /// <summary>The same from the bytes of SaveBake, which is quick. It gives null if they are damaged, or
        /// were made for another level.</summary>
        public EwTuning TryLoadBake(byte[] bake)
        {
            var tuning = new EwTuning();
            EwStatus status = EwNative.ew_level_load_bake(handle, bake, EwNative.Count(bake), tuning.handle);
            return status == EwStatus.BadFile || status == EwStatus.OtherSetup ? null : status.Then(tuning);
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate uint ReportCallback(IntPtr context, double share, IntPtr stage);

        sealed class Building
        {
            internal Func<double, string, bool> Progress;
            internal ExceptionDispatchInfo Thrown;
        }

        static readonly ReportCallback report = Report;

        [MonoPInvokeCallback(typeof(ReportCallback))]
        static uint Report(IntPtr context, double share, IntPtr stage)
        {
            var building = (Building)GCHandle.FromIntPtr(context).Target;
            try { return building.Progress(share, EwNative.Text(stage)) ? 1u : 0u; }
            catch (Exception exception) { building.Thrown = ExceptionDispatchInfo.Capture(exception); return 0; }
        }
    }
}
