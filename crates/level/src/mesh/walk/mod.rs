//! Where walkers can stand and go on a mesh.
//!
//! Each size of body has its own map of the cells, 1/8 m across, that its middle can be in. Routes are
//! found over tiles of up to a square metre, and pulled tight over the cells. Heights come from the
//! triangles themselves.

mod bake;
mod cells;
mod doors;
mod footing;
mod graph;
mod ground;
mod links;
mod map;
mod needs;
mod routes;
mod search;
mod size;
mod stored;
mod straight;
mod survey;
mod taut;

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use earwitness_core::Vec3;
use earwitness_core::internal::Check;
use once_cell::race::OnceBox;

pub(crate) use self::ground::Ground;
use self::map::Map;
use self::needs::Conditions;
pub(crate) use self::routes::MeshSearch;
pub use self::size::BodySize;
use self::size::Gauge;
pub(crate) use self::survey::{TilePatch, TileSurvey};
use super::point::Point;
use super::progress::Reporter;
use super::soup::Soup;
use super::{BakeError, Mesh};
use crate::MeshPlan;
use crate::limits::MAX_MESH_AREA;
use crate::nav::Waypoint;

/// The bits of a waypoint for each axis. The one that is left over is set, which no grid's is.
const AXIS_BITS: u32 = 21;
const MIDDLE: i32 = 1 << (AXIS_BITS - 1);

/// The map for one size of body, and then those for others.
///
/// The first is the default body's, and is the one that is stored. Each of the rest is baked when it
/// is first asked for, and follows from the triangles and its size alone.
pub(crate) struct Walkways {
    size: BodySize,
    map: Map,
    next: OnceBox<Self>,
}

impl Default for Walkways {
    fn default() -> Self {
        let gauge = Gauge::of(&BodySize::PERSON);
        Self::of(BodySize::PERSON, Map::new(gauge, Vec::new(), Conditions::new().lists, Vec::new()))
    }
}

impl Walkways {
    pub(crate) fn new(
        soup: &Soup,
        mesh: &MeshPlan,
        reporter: &mut Reporter<'_>,
    ) -> Result<Self, BakeError> {
        let area = bake::footprint(soup);
        if area > MAX_MESH_AREA {
            let cause = format!(
                "covers {area} square metres with floors and ceilings, and the most is {MAX_MESH_AREA}"
            );
            return Err(Check::default().at(&"level").fault("mesh", &cause).into());
        }
        Self::baked(BodySize::PERSON, soup, mesh, reporter)
    }

    fn baked(
        size: BodySize,
        soup: &Soup,
        mesh: &MeshPlan,
        reporter: &mut Reporter<'_>,
    ) -> Result<Self, BakeError> {
        let gauge = Gauge::of(&size);
        let mut conditions = Conditions::new();
        let tiles = bake::bake(soup, gauge, &mut conditions, reporter)?;
        let mut map = Map::new(gauge, tiles, conditions.lists.clone(), Vec::new());
        let mut ends: Vec<_> =
            mesh.links.iter().filter(|it| it.walkable).map(|it| [it.from, it.to]).collect();
        ends.sort_unstable();
        let ground = Ground::new(&map, soup.shut());
        let links: Vec<_> =
            ends.into_iter().filter_map(|ends| ground.attach(ends, &mut conditions)).collect();
        if !links.is_empty() {
            map = Map::new(gauge, map.tiles, conditions.lists, links);
        }
        Ok(Self::of(size, map))
    }

    fn of(size: BodySize, map: Map) -> Self {
        Self { size, map, next: OnceBox::new() }
    }
}

impl Mesh {
    /// The ground for a body. `plan` is this mesh's own.
    #[inline]
    pub(crate) fn ground(&self, size: &BodySize, plan: &MeshPlan) -> Ground<'_> {
        let mut walkways = self.bake().walkways();
        while walkways.size != *size {
            walkways = walkways.next.get_or_init(|| {
                let silent = &mut |_| ControlFlow::Continue(());
                let baked = Walkways::baked(*size, self.soup(), plan, &mut Reporter::new(silent));
                Box::new(baked.expect("nobody can stop it"))
            });
        }
        Ground::new(&walkways.map, self.scene())
    }

    pub(crate) fn waypoint(&self, point: Vec3) -> Option<Waypoint> {
        self.place(point).map(waypoint)
    }

    pub(crate) fn point_of(&self, waypoint: Waypoint) -> Vec3 {
        let part = |axis: u32| (waypoint.to_bits() >> (axis * AXIS_BITS)) as i32 & (2 * MIDDLE - 1);
        self.soup().frame.world([2, 1, 0].map(|axis| part(axis) - MIDDLE).into())
    }
}

fn waypoint(point: Point) -> Waypoint {
    Waypoint::from_bits(
        point.parts().iter().fold(1, |bits, &part| bits << AXIS_BITS | (part + MIDDLE) as u64),
    )
}
