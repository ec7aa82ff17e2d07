//! Takes out the nodes that few ways use, where there are so many that a sound would be slow.
//!
//! That takes fine detail on several storeys that are open to each other. Most levels keep every node.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::draft::Draft;
use super::placing::{NEIGHBOURHOOD, Placer};
use super::traffic::{HORIZON, Traffic};
use crate::mesh::BakeError;
use crate::mesh::point::{METRE, Point};
use crate::mesh::progress::{BakeStage, Reporter};
use crate::mesh::sound::graph::{Node, Step};

/// The numbers of nodes within the horizon at which a node starts to have a price, and has the greatest.
const CROWDS: [u32; 2] = [1_500, 2_600];
/// They are counted from one node in this many.
const CROWD_STRIDE: usize = 32;
/// A price is the length that a node must save, over all the ways that are counted.
const MOST_PRICE: u32 = 16 * METRE as u32;
/// What it is taken to save each of them.
const SAVING: u32 = METRE as u32 / 5;
/// This many ways through a node halve the detour that may take its place.
const FEW_WAYS: u32 = 16;
/// A probe goes only if a node stays this near it.
const PROBE_REACH: i32 = 3 * METRE;

/// A point that must have a node in sight.
#[derive(Clone, Copy)]
enum Dependant {
    Site(u32),
    Probe(Point),
}

/// For each node, the length that it must save.
fn prices(draft: &mut Draft, reporter: &mut Reporter<'_>) -> Result<Vec<u32>, BakeError> {
    let mut prices = vec![0; draft.steps.len()];
    for from in (0..prices.len() as Node).step_by(CROWD_STRIDE) {
        reporter.report_often(BakeStage::Crowds, 0, 1)?;
        draft.search_within(from, HORIZON);
        let [low, high] = CROWDS;
        let crowd = (draft.field.reached().count() as u32).clamp(low, high);
        let price = MOST_PRICE * (crowd - low) / (high - low);
        for (node, _) in draft.field.reached() {
            prices[node as usize] = price.max(prices[node as usize]);
        }
    }
    Ok(prices)
}

impl Placer<'_> {
    /// Of the nodes that are at no site, only `probes` may go.
    pub(super) fn thin(
        &mut self,
        probes: Range<Node>,
        reporter: &mut Reporter<'_>,
    ) -> Result<(), BakeError> {
        let prices = prices(&mut self.draft, reporter)?;
        if prices.iter().all(|&price| price == 0) {
            return Ok(());
        }
        let mut traffic = Traffic::new(self, |node| prices[node as usize] > 0, reporter)?;
        let counts = traffic.count(self, &prices, reporter)?;
        let mut dependants = vec![Vec::new(); prices.len()];
        for node in probes.clone() {
            dependants[node as usize].push(Dependant::Probe(self.draft.point(node)));
        }
        for (standing, site) in self.standings.iter().zip(0..) {
            if let Some(node) = standing.node() {
                dependants[node as usize].push(Dependant::Site(site));
            }
        }
        let is_idle = |&node: &usize| counts[node] < prices[node] / SAVING;
        let mut idle: Vec<_> = (probes.start as usize..prices.len()).filter(is_idle).collect();
        idle.sort_unstable_by_key(|&node| (counts[node], Reverse(node)));
        for node in idle {
            reporter.report_often(BakeStage::Crowds, 1, 1)?;
            let steps = self.draft.take_out(node as Node);
            // The more ways use it, the shorter the detour that they may be left with.
            let detour = prices[node] / 3 * FEW_WAYS / (FEW_WAYS + counts[node]);
            if !(self.is_bypassed(&steps, detour) && self.hand_on(node, &mut dependants)) {
                self.draft.put_back(node as Node, &steps);
            }
        }
        self.forget_ways();
        Ok(())
    }

    /// Whether the nearest neighbour of a node that has been taken out still has a way to each of the
    /// others, with a detour of at most some length. So no passage is ever shut.
    fn is_bypassed(&mut self, steps: &[Step], detour: u32) -> bool {
        let Some(nearest) = steps.iter().min_by_key(|step| (step.cost, step.to)) else {
            return false;
        };
        let most = |step: &Step| nearest.cost + step.cost + detour;
        self.draft.search_within(nearest.to, steps.iter().map(most).max().unwrap_or(0));
        steps.iter().all(|step| self.draft.field.distance(step.to) <= most(step))
    }

    /// Finds another node for each dependant of one that has been taken out, or changes nothing.
    fn hand_on(&mut self, node: usize, dependants: &mut [Vec<Dependant>]) -> bool {
        let find = |&dependant: &Dependant| {
            let standing = match dependant {
                Dependant::Site(site) => {
                    self.nearest_seen(self.sites.points[site as usize], NEIGHBOURHOOD)
                }
                Dependant::Probe(point) => self.nearest_seen(point, PROBE_REACH),
            };
            Some((dependant, standing, standing.node()?))
        };
        let Some(moves) = dependants[node].iter().map(find).collect::<Option<Vec<_>>>() else {
            return false;
        };
        for (dependant, standing, node) in moves {
            dependants[node as usize].push(dependant);
            if let Dependant::Site(site) = dependant {
                self.standings[site as usize] = standing;
            }
        }
        true
    }
}
