//! A house of triangles, for a calm episode.

use earwitness::shapes::{Block, Opening, Ramp, Slab, Stairs, Wall};
use earwitness::{Level, LevelPlan, MaterialId, MeshLink, Scalar, Vec3};

use super::refitted;
use super::site::{Filling, GRAVEL, PLANKS, Site};
use crate::dice::Dice;
use crate::random::house::add_haunts;
use crate::random::level::add_lamps;
use crate::random::open_point;

const LENGTH: i32 = 16;
const DEPTH: i32 = 9;
const STOREY: i32 = 3;

fn at(x: impl Into<Scalar>, y: i32, z: impl Into<Scalar>) -> Vec3 {
    Vec3::new(x.into(), y.into(), z.into())
}

/// Two storeys, each of a hall and two rooms. A flight joins the halls, and a ladder two rooms.
pub(crate) fn house(dice: &mut Dice) -> Level {
    let mut site = Site::new(LevelPlan::default());
    site.add(Slab::new(vec![Vec3::ZERO, at(LENGTH, 0, DEPTH)]).part("ground"), MaterialId::FLOOR);
    let mut upstairs = Slab::new(vec![at(0, STOREY, 0), at(LENGTH, STOREY, DEPTH)]);
    upstairs.thickness = Scalar::ratio(1, 5);
    upstairs.openings.push(vec![at(2, 0, 1), at(7, 0, 3)]);
    site.add(upstairs.part("upstairs"), dice.pick(&[MaterialId::FLOOR, PLANKS]));
    let mut ramp = Ramp::new(at(2, 0, 2), at(7, STOREY, 2), 2.into());
    let mut stairs = Stairs::new(ramp.from, ramp.to, ramp.width);
    ramp.thickness = Some(Scalar::ratio(1, 5));
    stairs.thickness = ramp.thickness;
    site.add(if dice.one_in(2) { ramp.part("ramp") } else { stairs.part("stairs") }, GRAVEL);
    site.mesh.links.push(MeshLink::new("ladder", at(15, 0, 8), at(15, STOREY, 7)));
    [0, STOREY].into_iter().for_each(|y| add_rooms(dice, &mut site, y));

    let bare = site.baked(dice);
    let mut plan = bare.plan().clone();
    let place = |dice: &mut Dice| open_point(dice, &bare).expect("most of a house is floor");
    add_haunts(dice, &mut plan, place);
    add_lamps(dice, &bare, &mut plan);
    refitted(&bare, plan)
}

fn add_rooms(dice: &mut Dice, site: &mut Site, y: i32) {
    let mut outside =
        Wall::new(vec![at(0, y, 0), at(LENGTH, y, 0), at(LENGTH, y, DEPTH), at(0, y, DEPTH)]);
    outside.closed = true;
    site.add_wall(dice, &outside, MaterialId::WALL, &[]);

    let x = dice.tenths(90, 105);
    let z = dice.tenths(40, 50);
    let mut hall = Wall::new(vec![at(x, y, 0), at(x, y, DEPTH)]);
    hall.openings = vec![Opening::doorway(at(x, y, 2)), Opening::doorway(at(x, y, 7))];
    let second = dice.pick(&[Filling::Door, Filling::Nothing]);
    site.add_wall(dice, &hall, MaterialId::WALL, &[Filling::Door, second]);

    let mut between = Wall::new(vec![at(x, y, z), at(LENGTH, y, z)]);
    between.thickness = Scalar::ZERO;
    between.openings = vec![Opening::doorway(at(12, y, z)), Opening::window(at(14, y, z))];
    site.add_wall(dice, &between, PLANKS, &[Filling::Door, Filling::Piece]);

    let size = Vec3::new(2.into(), Scalar::ratio(9, 10), Scalar::HALF);
    let mut counter = Block::new(at(dice.tenths(30, 60), y, 6), size);
    counter.turn_degrees = dice.tenths(0, 1_800);
    site.add(counter.part("counter"), MaterialId::WALL);
}
