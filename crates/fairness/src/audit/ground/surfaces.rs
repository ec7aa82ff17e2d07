//! The ground of a mesh, as the audit asks about it.

use earwitness::internal::{Nav, Planner};
use earwitness::{BodySize, Level, Scalar, Vec3};
use rayon::prelude::*;

use super::spread::{Join, SPACING, Spot, Spread, can_wade, player_size};
use super::{Ground, OVERHEAD, is_wet};
use crate::audit::stage::{Npc, Stage};

/// A hunter that can stand within this many metres of a spot, with nothing between, gets to it.
const ARM: Scalar = Scalar::ONE;

pub(in crate::audit) struct Surfaces {
    level: Level,
    player: BodySize,
    spots: Vec<Spot>,
    /// The number of each spot, sorted by its square's row and column.
    by_square: Vec<([i32; 2], usize)>,
}

impl Surfaces {
    pub(in crate::audit) fn new(stage: &Stage<'_>) -> Self {
        let spots = Spread::over(stage).spots;
        let squares = spots.iter().map(|spot| row_and_column(spot.sample.at));
        let mut by_square: Vec<_> = squares.zip(0..).collect();
        by_square.sort_unstable();
        Self { level: stage.level.clone(), player: player_size(), spots, by_square }
    }

    fn joins(&self, from: usize, is_wanted: fn(Join) -> bool) -> impl Iterator<Item = usize> {
        self.spots[from].joins.iter().filter(move |it| is_wanted(it.1)).map(|it| it.0)
    }

    /// Whether a player can go straight from a point on the ground to a spot.
    fn can_go(&self, level: &Level, from: Vec3, to: usize) -> bool {
        let spot = &self.spots[to];
        match spot.is_water || is_wet(level.surface_at(from)) {
            true => can_wade(level, from, spot.sample.at),
            false => Nav::of(level).for_size(&self.player).can_walk_straight(from, spot.sample.at),
        }
    }
}

fn row_and_column(point: Vec3) -> [i32; 2] {
    [point.z, point.x].map(|part| (part / SPACING).floor())
}

impl Ground for Surfaces {
    fn level(&self) -> &Level {
        &self.level
    }

    fn len(&self) -> usize {
        self.spots.len()
    }

    fn centre(&self, index: usize) -> Vec3 {
        self.spots[index].sample.at
    }

    fn index_at(&self, point: Vec3) -> Option<usize> {
        let ground = self.level.ground_below(point)?;
        let mut near: Vec<_> = self.blocks_near(ground, SPACING).collect();
        near.sort_by_key(|&index| self.centre(index).distance(ground));
        near.into_iter().find(|&index| self.can_go(&self.level, ground, index))
    }

    fn stand_at(&self, point: Vec3) -> Option<Vec3> {
        let column = self.blocks_near(point, Scalar::ZERO).filter(|&index| self.is_open(index));
        column.map(|index| self.centre(index)).min_by_key(|at| at.distance(point))
    }

    fn is_open(&self, index: usize) -> bool {
        !self.is_water(index) && self.level.door_at(self.centre(index)).is_none()
    }

    fn is_water(&self, index: usize) -> bool {
        self.spots[index].is_water
    }

    fn is_passable(&self, _: &Level, _: usize) -> bool {
        true
    }

    fn is_on_edge(&self, _: usize) -> bool {
        false
    }

    fn is_aloft(&self, point: Vec3) -> bool {
        self.index_at(point)
            .is_none_or(|index| self.is_water(index) || point.y - self.centre(index).y > OVERHEAD)
    }

    fn is_open_to_view(&self, _: &[usize]) -> bool {
        true
    }

    fn size(&self, area: &[usize]) -> Scalar {
        area.iter().fold(Scalar::ZERO, |sum, &index| sum + self.spots[index].sample.area)
    }

    fn spacing(&self) -> Scalar {
        SPACING
    }

    fn sides(&self, index: usize) -> impl Iterator<Item = usize> {
        self.joins(index, |join| !matches!(join, Join::Link { .. }))
    }

    fn links(&self, index: usize) -> impl Iterator<Item = usize> {
        self.joins(index, |join| matches!(join, Join::Link { .. }))
    }

    fn joined(&self, index: usize) -> impl Iterator<Item = usize> {
        self.joins(index, |join| {
            matches!(join, Join::Open | Join::Link { is_walkable: true, door: None })
        })
    }

    fn reached(
        &self,
        level: &Level,
        npcs: &[&Npc<'_>],
        is_allowed: impl Fn(usize) -> bool + Sync,
    ) -> Vec<usize> {
        // One will do for all of a size who can walk to each other.
        let mut leaders: Vec<&Npc<'_>> = Vec::new();
        let mut planner = Planner::default();
        for &npc in npcs {
            let post = npc.spawn.at;
            let is_led = leaders
                .iter()
                .filter(|it| it.size() == npc.size())
                .any(|leader| planner.end_of_route(npc.nav(level), leader.spawn.at, post) == post);
            leaders.extend((!is_led).then_some(npc));
        }
        let is_reached = |planner: &mut Planner, index: usize| {
            let at = self.centre(index);
            leaders.iter().any(|npc| {
                let end = planner.end_of_route(npc.nav(level), npc.spawn.at, at);
                end.is_within(ARM, at) && level.is_unobstructed(end, at)
            })
        };
        let wanted =
            (0..self.len()).into_par_iter().filter(|&it| self.is_open(it) && is_allowed(it));
        let tried =
            wanted.map_init(Planner::default, |planner, it| is_reached(planner, it).then_some(it));
        tried.flatten().collect()
    }

    fn steps(&self, level: &Level, from: usize) -> impl Iterator<Item = (usize, Scalar)> {
        let start = self.centre(from);
        let open = self.spots[from].joins.iter().filter(move |&&(to, join)| match join {
            Join::Open => true,
            Join::Door => self.can_go(level, start, to),
            Join::Link { door, .. } => door.is_none_or(|door| level.is_open(door) == Some(true)),
        });
        open.map(move |&(to, _)| (to, start.distance(self.centre(to))))
    }

    fn block_of(&self, index: usize) -> usize {
        index
    }

    fn blocks_near(&self, point: Vec3, range: Scalar) -> impl Iterator<Item = usize> {
        let reach = Vec3::ground(range, range);
        let [top, left] = row_and_column(point - reach);
        let [bottom, right] = row_and_column(point + reach);
        let ends = self.by_square.first().zip(self.by_square.last());
        let rows = ends.map(|(first, last)| top.max(first.0[0])..=bottom.min(last.0[0]));
        rows.into_iter().flatten().flat_map(move |row| {
            let onward = &self.by_square[self.by_square.partition_point(|it| it.0 < [row, left])..];
            onward.iter().take_while(move |it| it.0 <= [row, right]).map(|it| it.1)
        })
    }
}
