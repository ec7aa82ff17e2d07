//! How much each node is used, by the ways between places where people might be.

use alloc::vec;
use alloc::vec::Vec;

use earwitness_core::Random;

use super::draft::{PointSet, block_of};
use super::placing::Placer;
use super::sites;
use crate::mesh::BakeError;
use crate::mesh::point::METRE;
use crate::mesh::progress::{BakeStage, Reporter};
use crate::mesh::sound::field::Field;
use crate::mesh::sound::graph::{NO_WAY, Node, Step};

/// Ways are followed this far.
pub(super) const HORIZON: u32 = 26 * METRE as u32;
const ROUNDS: usize = 6;
/// In each round, ways start from one place in this many.
const ROUND_STRIDE: usize = 8;
/// They go to every place this near, and to fewer with the square of the distance beyond it.
const NEAR: u32 = 8 * METRE as u32;
/// A detour matters more to a short way. One of a tenth of this length counts ten times.
const SHORT: u32 = 20 * METRE as u32;
const MOST_TOLL: u32 = METRE as u32 / 2;

/// The shortest way to a place that is out of sight.
#[derive(Clone, Copy)]
struct Way {
    length: u32,
    last: Node,
}

pub(super) struct Traffic {
    places: PointSet,
    /// For each place, the nodes that it sees.
    contacts: Vec<Vec<Step>>,
    field: Field,
    random: Random,
}

impl Traffic {
    /// Between the places that see a node which is `wanted`.
    pub(super) fn new(
        placer: &mut Placer<'_>,
        wanted: impl Fn(Node) -> bool,
        reporter: &mut Reporter<'_>,
    ) -> Result<Self, BakeError> {
        let mut random = Random::new(0, [0, 0]);
        let mut points = sites::for_people(placer.soup, &mut random);
        points.sort_by_key(|&point| block_of(point));
        let mut places = PointSet::new(placer.soup.bounds);
        let mut contacts = Vec::new();
        for point in points {
            reporter.report_often(BakeStage::Crowds, 0, 1)?;
            let steps: Vec<_> = placer.steps_from(point).collect();
            if steps.iter().any(|step| wanted(step.to)) {
                places.add(point);
                contacts.push(steps);
            }
        }
        Ok(Self { places, contacts, field: Field::default(), random })
    }

    /// For each node, the ways through it when they share its price, which is a length.
    ///
    /// They are counted in rounds. A node that was little used charges a toll in the next, so ways
    /// that have a choice gather on a few nodes. Each round halves the counts before it.
    pub(super) fn count(
        &mut self,
        placer: &Placer<'_>,
        prices: &[u32],
        reporter: &mut Reporter<'_>,
    ) -> Result<Vec<u32>, BakeError> {
        let places = self.contacts.len();
        let [mut counts, mut tolls] = [vec![0; prices.len()], vec![0; prices.len()]];
        for round in 0..ROUNDS {
            let tolled = |steps: &Vec<Step>| -> Vec<Step> {
                steps
                    .iter()
                    .map(|it| Step { cost: it.cost + tolls[it.to as usize], ..*it })
                    .collect()
            };
            let steps: Vec<_> = placer.draft.steps.iter().map(tolled).collect();
            counts.iter_mut().for_each(|count| *count /= 2);
            for source in (round..places).step_by(ROUND_STRIDE) {
                reporter.report_often(
                    BakeStage::Crowds,
                    round * places + source,
                    ROUNDS * places,
                )?;
                self.search(&tolled(&self.contacts[source]), &steps);
                for way in self.ways_from(placer, source) {
                    let weight = (SHORT / way.length.max(METRE as u32)).max(1);
                    self.field.way_back(way.last).for_each(|node| counts[node as usize] += weight);
                }
            }
            let shares = prices.iter().zip(&counts).map(|(price, count)| price / (count + 1));
            tolls = shares.map(|share| share.min(MOST_TOLL)).collect();
        }
        Ok(counts)
    }

    fn search(&mut self, seeds: &[Step], steps: &[Vec<Step>]) {
        self.field.restart(steps.len(), HORIZON);
        seeds.iter().for_each(|seed| self.field.offer(seed.to, seed.cost, seed.to));
        while let Some(entry) = self.field.next(NO_WAY - 1) {
            self.field.follow(entry, &steps[entry.node as usize]);
        }
    }

    /// Some of the ways from the place that was last searched from.
    fn ways_from(&mut self, placer: &Placer<'_>, source: usize) -> Vec<Way> {
        let from = self.places.points[source];
        let mut near = Vec::new();
        self.places.list_near(from, HORIZON as i32, |_, _| true, &mut near);
        near.retain(|&(apart, _)| self.random.below(apart.pow(2).max(1)) <= NEAR.pow(2));
        let hidden = near.into_iter().filter_map(|(apart, place)| {
            // A long way round shows, with no ray, that the two do not see each other.
            self.way_to(place).filter(|way| {
                way.length > apart + apart / 8 + 2 * METRE as u32
                    || placer.line(from, self.places.points[place as usize]).is_none()
            })
        });
        hidden.collect()
    }

    fn way_to(&self, place: u32) -> Option<Way> {
        let by = |step: &Step| (self.field.distance(step.to).saturating_add(step.cost), step.to);
        let (length, last) = self.contacts[place as usize].iter().map(by).min()?;
        (length < HORIZON).then_some(Way { length, last })
    }
}
