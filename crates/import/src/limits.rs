//! The most that a level file may ask for. Anything past a limit is refused, naming the limit.

use earwitness_level::limits::{MAX_CELLS, MAX_MATERIALS, MAX_PARTS, MAX_SIDE, MAX_TRIANGLES};

use crate::Cause;

/// Bytes in a level file and the files that it uses, together.
pub const FILE_BYTES: u64 = 64 << 20;
/// Files that one level uses.
pub const FILES: u64 = 4096;
/// Bytes in the path of a file.
pub const PATH_BYTES: u64 = 4096;
/// Columns or rows in a level.
pub const SIDE_CELLS: u64 = MAX_SIDE as u64;
/// Cells in a level.
pub const CELLS: u64 = MAX_CELLS;
/// Tiles in all layers together, empty ones included. Each decompresses to four bytes.
pub const TILES: u64 = 1 << 25;
/// Depth of XML elements, and of groups in groups.
pub const NESTING: u64 = 32;
/// XML tags, or JSON objects and lists, in one Tiled file.
pub const TILED_ELEMENTS: u64 = 1 << 19;
/// JSON objects in one LDtk file. Most are auto-layer tiles, which are skipped.
pub const LDTK_ELEMENTS: u64 = 1 << 21;
/// Attributes on one XML element.
pub const ATTRIBUTES: u64 = 64;
/// Layers and groups in a level.
pub const LAYERS: u64 = 4096;
/// Objects or entities in a level.
pub const OBJECTS: u64 = 100_000;
/// Vertices of all shapes together.
pub const VERTICES: u64 = 1 << 21;
/// Cells covered by objects and tile shapes, added up over all of them.
pub const COVERED_CELLS: u64 = 1 << 23;
/// Bytes held for names and properties, counting each copy that a group, tile or template hands on.
pub const LABEL_BYTES: u64 = 64 << 20;
/// Bytes in one property or field that is a list or a table.
pub const PROPERTY_BYTES: u64 = 1 << 20;
/// Steps spent on turning shapes into cells and on matching selectors; a step is about one cell.
pub const WORK: u64 = 1 << 27;
/// Distance of any tile or vertex from the editor's origin, in cells.
pub const COORDINATE_CELLS: u64 = 1 << 24;
/// Materials in a level, `floor` and `wall` included.
pub const MATERIALS: u64 = MAX_MATERIALS as u64;

/// Bytes in a mesh file and its buffers, together. A GLB file may be mostly textures.
pub const MESH_FILE_BYTES: u64 = 512 << 20;
/// JSON objects and lists in a glTF file.
pub const GLTF_ELEMENTS: u64 = 1 << 21;
/// Depth of nodes in nodes.
pub const NODE_DEPTH: u64 = 256;
/// Vertices in an OBJ file, and corners of the faces and lines in any mesh file. What is left out
/// counts, and a mesh that several nodes share counts once.
pub const MESH_CORNERS: u64 = 1 << 25;
/// Corners of one face.
pub const FACE_CORNERS: u64 = 4096;
/// Primitives in a mesh file, counted for each node that uses them; and likewise its instances.
pub const INSTANCES: u64 = 1 << 19;
/// Triangles that are kept, counting each instance.
pub const TRIANGLES: u64 = MAX_TRIANGLES as u64;
/// Parts that are kept: one for each material of each object.
pub const PARTS: u64 = MAX_PARTS as u64;

pub(crate) fn check(amount: u64, limit: u64, what: &'static str) -> Result<(), Cause> {
    if amount > limit { Err(Cause::Limit { what, limit }) } else { Ok(()) }
}

/// The size of a level as `[columns, rows]`, if it is neither empty nor too large.
pub(crate) fn level_size(columns: u64, rows: u64) -> Result<[u32; 2], Cause> {
    if columns == 0 || rows == 0 {
        return Err(Cause::Malformed(format!("the level is empty: {columns} x {rows} cells")));
    }
    check(columns.max(rows), SIDE_CELLS, "columns or rows")?;
    check(columns * rows, CELLS, "cells")?;
    Ok([columns as u32, rows as u32])
}

/// A running total that may not pass its limit.
#[derive(Clone)]
pub(crate) struct Allowance {
    spent: u64,
    limit: u64,
    what: &'static str,
}

impl Allowance {
    pub(crate) fn new(limit: u64, what: &'static str) -> Self {
        Self { spent: 0, limit, what }
    }

    pub(crate) fn spend(&mut self, amount: usize) -> Result<(), Cause> {
        self.spent = self.spent.saturating_add(amount as u64);
        check(self.spent, self.limit, self.what)
    }
}

/// The totals of one import. Each is charged before the memory or time is used.
#[derive(Clone)]
pub(crate) struct Budget {
    pub(crate) tiles: Allowance,
    pub(crate) layers: Allowance,
    pub(crate) objects: Allowance,
    pub(crate) vertices: Allowance,
    pub(crate) covered: Allowance,
    pub(crate) labels: Allowance,
    pub(crate) work: Allowance,
    pub(crate) corners: Allowance,
    pub(crate) primitives: Allowance,
    pub(crate) instances: Allowance,
}

impl Budget {
    pub(crate) fn new() -> Self {
        Self {
            tiles: Allowance::new(TILES, "tiles in all layers"),
            layers: Allowance::new(LAYERS, "layers"),
            objects: Allowance::new(OBJECTS, "objects"),
            vertices: Allowance::new(VERTICES, "vertices"),
            covered: Allowance::new(COVERED_CELLS, "cells covered by objects"),
            labels: Allowance::new(LABEL_BYTES, "bytes of names and properties"),
            work: Allowance::new(WORK, "steps of work"),
            corners: Allowance::new(MESH_CORNERS, "corners of faces and lines"),
            primitives: Allowance::new(INSTANCES, "primitives"),
            instances: Allowance::new(INSTANCES, "instances"),
        }
    }
}
