//! Limits on a level. Within them, no result overflows.

use earwitness_core::Scalar;

/// The most columns, and the most rows.
pub const MAX_SIDE: u32 = 8_192;
/// The most cells, over all floors. It also bounds the cells that doors cover.
pub const MAX_CELLS: u64 = 1 << 24;
/// The most floors.
pub const MAX_FLOORS: usize = 64;
/// The most materials.
pub const MAX_MATERIALS: usize = 256;
/// The most links.
pub const MAX_LINKS: usize = 4_096;
/// The most stops on one patrol.
pub const MAX_STOPS: usize = 4_096;
/// The smallest side of a cell, in metres.
pub const MIN_CELL: Scalar = Scalar::ratio(1, 64);
/// The greatest side of a cell, in metres.
pub const MAX_CELL: Scalar = Scalar::from_int(100);
/// The least height of one floor above another, in metres.
pub const MIN_STOREY: Scalar = Scalar::ratio(1, 8);
/// The greatest sound loss of a material, a floor or a link that is not opaque.
pub const MAX_SOUND_LOSS: Scalar = Scalar::from_int(10_000);
/// The most triangles in a mesh. It may have three times as many points.
pub const MAX_TRIANGLES: usize = 1 << 20;
/// The most parts in a mesh.
pub const MAX_PARTS: usize = 1 << 17;
/// The greatest width, depth and height of a mesh, in metres.
pub const MAX_MESH_SPAN: Scalar = Scalar::from_int(1_000);
/// The most square metres that a mesh's floors, roofs and ceilings add up to, seen from above.
pub const MAX_MESH_AREA: u64 = 2_500_000;
/// The greatest length of all a mesh's edges, in metres, leaving out those within a flat surface.
pub const MAX_EDGE_LENGTH: Scalar = Scalar::from_int(1_000_000);
