//! The part of a mesh's ground that somebody in the file could get to.
//!
//! Triangles do not say what is a floor, and what is a roof, a table or the inside of a crate. So the
//! samples spread from the file's actors and places, as a player would go.

use std::collections::HashMap;

use earwitness::internal::{Nav, surfaces_at};
use earwitness::{BodySize, DoorId, Level, MeshLink, Scalar, Vec3};

use super::is_wet;
use crate::audit::reach::pursuers;
use crate::audit::stage::Stage;
use crate::route::doors::with_all_doors;
use crate::samples::{Sample, Samples, Square, around};

/// The metres between samples.
pub(super) const SPACING: Scalar = Scalar::ONE;
/// The headroom that a player needs, crouching, in metres.
pub(in crate::audit) const CROUCHED: Scalar = Scalar::ratio(11, 10);
/// How far from the ground a link can end, in metres.
const LINK_REACH: Scalar = Scalar::from_int(2);
/// The highest bank that a player wades from, and the highest that a place is above its ground.
const BANK: Scalar = Scalar::ONE;
/// A place on fewer square metres than this, with no way to it, is on a piece of furniture.
const LEAST_AREA: Scalar = Scalar::from_int(4);

pub(super) struct Spot {
    pub(super) sample: Sample,
    pub(super) is_water: bool,
    pub(super) joins: Vec<(usize, Join)>,
}

/// How a player gets from one spot to another.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Join {
    /// Whatever the doors do.
    Open,
    /// If the doors allow.
    Door,
    Link {
        is_walkable: bool,
        door: Option<DoorId>,
    },
}

/// All that a player can get to with every door open.
pub(super) struct Spread<'a> {
    level: &'a Level,
    samples: Samples,
    /// Each link both ways, between the samples that are nearest to its ends.
    links: Vec<(Vec3, Sample, Join)>,
    pub(super) spots: Vec<Spot>,
    numbers: HashMap<Vec3, usize>,
}

pub(super) fn player_size() -> BodySize {
    let mut size = BodySize::default();
    size.height = CROUCHED;
    size
}

pub(super) fn can_wade(level: &Level, from: Vec3, to: Vec3) -> bool {
    (from.y - to.y).abs() <= BANK && level.is_unobstructed(from, to)
}

impl<'a> Spread<'a> {
    pub(super) fn over(stage: &'a Stage<'_>) -> Self {
        let level = &stage.level;
        let states = [true, false].map(|open| with_all_doors(level, open));
        let samples = Samples::new(states, player_size(), SPACING.to_f64());
        let (links, spots, numbers) = Default::default();
        let mut spread = Self { level, samples, links, spots, numbers };
        level.plan().mesh.iter().flat_map(|mesh| &mesh.links).for_each(|it| spread.add_link(it));
        // A camera or a sniper may be where nobody else can go.
        let patrollers = stage.npcs.iter().filter(|npc| npc.spawn.patrol.is_some());
        let walkers = pursuers(stage).map(|(_, npc, _)| npc).chain(patrollers);
        for at in stage.intruder.starts.iter().copied().chain(walkers.map(|npc| npc.spawn.at)) {
            spread.add_from(at, Scalar::ZERO);
        }
        let hiding_places = level.plan().hiding_places.iter().map(|place| place.at);
        for at in stage.file.tuning().places.values().copied().chain(hiding_places) {
            if level.ground_below(at).is_some_and(|ground| ground.is_within(BANK, at)) {
                spread.add_from(at, LEAST_AREA);
            }
        }
        if spread.spots.is_empty() {
            stage.npcs.iter().for_each(|npc| spread.add_from(npc.spawn.at, LEAST_AREA));
        }
        spread
    }

    fn add_link(&mut self, link: &MeshLink) {
        let ends = [link.from, link.to];
        let [Some(from), Some(to)] = ends.map(|end| self.foot_of(end)) else { return };
        let in_doorway = || ends.iter().find_map(|&end| Some(self.level.door_at(end)?.id()));
        let door = match link.walkable {
            true => Nav::of(self.level).door_across(link.from, link.to),
            false => in_doorway(),
        };
        let join = Join::Link { is_walkable: link.walkable, door };
        self.links.extend([(from.at, to, join), (to.at, from, join)]);
    }

    /// The sample for a link's end, which may hang in the air next to a ledge.
    fn foot_of(&mut self, end: Vec3) -> Option<Sample> {
        let squares = around(self.samples.square_of(end), 1).flat_map(|near| around(near, 1));
        let mut near: Vec<_> = squares.flat_map(|it| self.samples.of(it).to_vec()).collect();
        near.retain(|sample| sample.at.is_within(LINK_REACH, end));
        near.sort_by_key(|sample| sample.at.distance(end));
        let is_in_view = |at| self.samples.states().any(|it| it.level().is_unobstructed(end, at));
        near.into_iter().find(|sample| is_in_view(sample.at))
    }

    /// Adds all that is joined to the ground under a point, unless that is too small an area.
    fn add_from(&mut self, point: Vec3, least: Scalar) {
        let Some(ground) = self.level.ground_below(point) else { return };
        let first = self.spots.len();
        let is_water = is_wet(self.level.surface_at(ground));
        self.joins_from(ground, is_water);
        let mut area = Scalar::ZERO;
        let mut next = first;
        while let Some(&Spot { sample, is_water, .. }) = self.spots.get(next) {
            self.spots[next].joins = self.joins_from(sample.at, is_water);
            area += sample.area;
            next += 1;
        }
        if area < least {
            for spot in self.spots.drain(first..) {
                self.numbers.remove(&spot.sample.at);
            }
        }
    }

    /// Also adds the spots that they lead to.
    fn joins_from(&mut self, from: Vec3, is_in_water: bool) -> Vec<(usize, Join)> {
        let mut joins = Vec::new();
        for square in around(self.samples.square_of(from), 1) {
            let dry = self.samples.of(square).to_vec().into_iter().map(|sample| (sample, false));
            for (sample, is_water) in dry.chain(self.water_in(square).map(|it| (it, true))) {
                let join = match is_in_water || is_water {
                    true => self.wade(from, sample.at),
                    false => self.walk(from, sample.at),
                };
                joins.extend(join.map(|join| (self.number(sample, is_water), join)));
            }
        }
        let links: Vec<_> = self.links.iter().copied().filter(|link| link.0 == from).collect();
        joins.extend(links.into_iter().map(|(_, to, join)| (self.number(to, false), join)));
        joins
    }

    fn number(&mut self, sample: Sample, is_water: bool) -> usize {
        *self.numbers.entry(sample.at).or_insert_with(|| {
            self.spots.push(Spot { sample, is_water, joins: Vec::new() });
            self.spots.len() - 1
        })
    }

    fn walk(&self, from: Vec3, to: Vec3) -> Option<Join> {
        self.join(|nav| nav.can_walk_straight(from, to))
    }

    fn wade(&self, from: Vec3, to: Vec3) -> Option<Join> {
        self.join(|nav| can_wade(nav.level(), from, to))
    }

    fn join(&self, is_open: impl Fn(Nav<'_>) -> bool) -> Option<Join> {
        let mut states = self.samples.states().map(is_open);
        match (states.next()?, states.next()) {
            (true, None | Some(true)) => Some(Join::Open),
            (false, None | Some(false)) => None,
            _ => Some(Join::Door),
        }
    }

    fn water_in(&self, square: Square) -> impl Iterator<Item = Sample> + use<'a> {
        let level = self.level;
        let middle =
            self.samples.middle(square).filter(|_| level.plan().materials.iter().any(is_wet));
        let surfaces = middle.into_iter().flat_map(|at| surfaces_at(level, at.x, at.z));
        let wet = surfaces.filter(|&at| is_wet(level.surface_at(at)));
        wet.map(|at| Sample { at, area: SPACING * SPACING })
    }
}
