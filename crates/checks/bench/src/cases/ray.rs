//! One sight ray between two open points, up to 30 cells apart.

use earwitness::Random;

use super::Bench;
use crate::load::SIGHT_RANGE;
use crate::map::{Map, Point, cell, direction, fraction, vector};
use crate::meter::Times;
use crate::peers::Line;
use crate::report::{Goal, NONE, Table, duration, times};

pub(super) const RAYS_A_UNIT: usize = 5_000;

/// One side's time for all the rays, and how many it found clear.
#[derive(Default)]
pub(super) struct Side {
    pub times: Times,
    pub clear: usize,
}

impl Side {
    pub(super) fn cast<T: Copy>(&mut self, rays: &[[T; 2]], is_clear: impl Fn(T, T) -> bool) {
        self.clear = 0;
        for (unit, rays) in rays.chunks(RAYS_A_UNIT).enumerate() {
            let clear = rays.iter().filter(|&&[from, to]| is_clear(from, to));
            self.clear += self.times.time(unit, || clear.count());
        }
    }
}

/// The far end is spread evenly over the open ground in range, as a target's would be.
fn random_ray(map: &Map, random: &mut Random) -> [Point; 2] {
    loop {
        let from = map.random_point(random);
        let way = direction(random);
        let length = f32::from(SIGHT_RANGE) * fraction(random).sqrt();
        let to = [0, 1].map(|axis| from[axis] + way[axis] * length);
        if map.is_open(cell(to)) {
            return [from, to];
        }
    }
}

impl Bench {
    pub(super) fn ray(&mut self) {
        let headings = ["map", "ours", "`WalkGrid`", "`Supercover`", "ratio", "`Bresenham`"];
        let mut table = Table::new("One sight ray (and the share that were clear)", &headings);
        let count = self.some(20 * RAYS_A_UNIT);
        let mut ours = Vec::new();
        let mut fastest = Vec::new();
        for map in &self.maps {
            let sides = self.race_rays(map, count);
            let seconds = sides.each_ref().map(|side| side.times.total() / count as f64);
            let best = self.has_peers.then_some(seconds[1].min(seconds[2]));
            let [own, walk, cover, bresenham] = [0, 1, 2, 3].map(|side| {
                let share = 100.0 * sides[side].clear as f64 / count as f64;
                let text = format!("{} ({share:.1}%)", duration(seconds[side]));
                if side == 0 || self.has_peers { text } else { NONE.into() }
            });
            let ratio = best.map_or(NONE.into(), |best| times(best / seconds[0]));
            table.add([map.name.clone(), own, walk, cover, ratio, bresenham]);
            ours.push(seconds[0]);
            fastest.extend(best);
        }
        table.print();
        self.judge_over_maps("a sight ray", &ours, &fastest, Goal::AtLeast(2.5, 3.5));
    }

    fn race_rays(&self, map: &Map, count: usize) -> [Side; 4] {
        let random = &mut Random::new(9, [0, 0]);
        let level = map.level();
        let rays: Vec<_> = (0..count).map(|_| random_ray(map, random)).collect();
        let points: Vec<_> = rays.iter().map(|ray| ray.map(vector)).collect();
        let cells: Vec<_> = rays.iter().map(|ray| ray.map(cell)).collect();
        let mut sides: [Side; 4] = Default::default();
        for _ in 0..2 * self.repeats {
            sides[0].cast(&points, |from, to| level.sight(from, to).is_some());
            if self.has_peers {
                sides[1].cast(&cells, |from, to| Line::WalkGrid.is_clear(map, from, to));
                sides[2].cast(&cells, |from, to| Line::Supercover.is_clear(map, from, to));
                sides[3].cast(&cells, |from, to| Line::Bresenham.is_clear(map, from, to));
            }
        }
        sides
    }
}
