//! Walking on meshes. Each level is tried at several angles, and each route is checked against the
//! triangles themselves.

mod gates;
mod judge;
mod laws;
mod obstacles;
mod slopes;

use earwitness_core::{DoorId, MaterialId, Scalar, Vec3};
use earwitness_level::internal::Nav;
use earwitness_level::shapes::{Block, Opening, Slab, Wall};
use earwitness_level::{BodySize, Door, Level, LevelPlan, MeshPart, MeshPlan};

use self::judge::Judge;
use crate::{at, at_height, number};

const ANGLES: [f64; 5] = [0.0, 7.0, 31.0, 45.0, 118.3];

/// A level that has been turned and moved, and is asked about in the terms that it was built in.
struct Site {
    level: Level,
    degrees: Scalar,
    size: BodySize,
}

fn placed(point: Vec3, degrees: Scalar) -> Vec3 {
    Vec3 { y: point.y, ..point.turned(degrees) } + at_height(100.03, -7.0, -40.06)
}

impl Site {
    fn new(mut plan: LevelPlan, degrees: f64) -> Self {
        let degrees = number(degrees);
        let mesh = plan.mesh.as_mut().unwrap();
        let corners = mesh.parts.iter_mut().flat_map(|part| &mut part.points);
        let ends = mesh.links.iter_mut().flat_map(|link| [&mut link.from, &mut link.to]);
        corners.chain(ends).for_each(|point| *point = placed(*point, degrees));
        Self { level: Level::new(plan).unwrap(), degrees, size: BodySize::default() }
    }

    fn all(plan: LevelPlan) -> impl Iterator<Item = Self> {
        ANGLES.into_iter().map(move |degrees| Self::new(plan.clone(), degrees))
    }

    fn at(&self, point: Vec3) -> Vec3 {
        placed(point, self.degrees)
    }

    fn nav(&self) -> Nav<'_> {
        Nav::of(&self.level).for_size(&self.size)
    }

    /// The length on the ground plan of a route that gets there. Every route must be legal.
    #[track_caller]
    fn walk(&self, from: Vec3, to: Vec3) -> Option<f64> {
        let [from, to] = [from, to].map(|point| self.at(point));
        let route = self.nav().route(from, to);
        assert_eq!(route.waypoints.last() == Some(&to), route.reaches_goal, "{route:?}");
        let metres = Judge::new(&self.level, self.size).length(from, &route.waypoints);
        route.reaches_goal.then_some(metres)
    }

    #[track_caller]
    fn assert_walk(&self, from: Vec3, to: Vec3, [least, most]: [f64; 2]) {
        let metres = self.walk(from, to);
        let is_right = metres.is_some_and(|it| (least - 0.01..=most + 0.01).contains(&it));
        assert!(is_right, "{metres:?} m at {} degrees", self.degrees);
    }

    #[track_caller]
    fn assert_no_walk(&self, from: Vec3, to: Vec3) {
        assert_eq!(self.walk(from, to), None, "at {} degrees", self.degrees);
    }
}

fn plan(parts: impl IntoIterator<Item = MeshPart>) -> LevelPlan {
    let mut plan = LevelPlan::default();
    plan.mesh = Some(MeshPlan::new(parts.into_iter().collect()));
    plan
}

fn floor([west, north, east, south]: [f64; 4], y: f64) -> MeshPart {
    Slab::new(vec![at_height(west, y, north), at_height(east, y, south)]).part("floor").unwrap()
}

/// 12 m by 8.
fn yard() -> MeshPart {
    floor([0.0, 0.0, 12.0, 8.0], 0.0)
}

fn block(base: Vec3, [x, y, z]: [f64; 3]) -> MeshPart {
    Block::new(base, at_height(x, y, z)).part("block").unwrap()
}

/// A wall right across the yard, with an opening in its middle.
fn divider(thickness: f64, [width, height]: [f64; 2]) -> Wall {
    let mut wall = Wall::new(vec![at(6.0, 0.0), at(6.0, 8.0)]);
    let mut opening = Opening::doorway(at(6.0, 4.0));
    opening.width = number(width);
    opening.height = number(height);
    wall.thickness = number(thickness);
    wall.openings.extend((width > 0.0).then_some(opening));
    wall
}

fn add_door(plan: &mut LevelPlan, name: &str, mut leaf: MeshPart) -> DoorId {
    let door = Door::new(name, Vec::new(), MaterialId::WALL);
    leaf.door = Some(door.id());
    plan.mesh.as_mut().unwrap().parts.push(leaf);
    plan.doors.push(door);
    DoorId::named(name)
}

fn sized(change: impl FnOnce(&mut BodySize)) -> BodySize {
    let mut size = BodySize::default();
    change(&mut size);
    size
}
