//! Opens the passages that no one node can: a small hole in a thick wall, or a duct.

use alloc::vec;
use alloc::vec::Vec;

use super::placing::{Placer, Standing};
use super::sites::SiteKind;
use crate::mesh::point::METRE;

/// Two sites are tried together if they are this near.
const SPAN: i32 = 3 * METRE;
/// Two sites are kept if the graph's way between their nodes is this much longer than the way through both.
const BRIDGE_GAIN: u32 = 3 * METRE as u32;

impl Placer<'_> {
    /// Keeps a site and another that it sees, if that one is lost or is far by the graph. It then goes on
    /// from the sites that this brings into reach.
    pub(super) fn bridge_from(&mut self, first: u32) {
        let mut pending = vec![first];
        let mut near = Vec::new();
        while let Some(site) = pending.pop() {
            // A hole has outer edges at both ends. In a duct that is being followed, any two may meet.
            let Some(other) = self.far_side(site, site == first, &mut near) else { continue };
            self.keep(site);
            self.keep(other);
            for kept in [site, other] {
                self.sites.list_near(
                    self.sites.points[kept as usize],
                    SPAN,
                    |_, _| true,
                    &mut near,
                );
                near.sort_unstable();
                for &(_, site) in &near {
                    let was_lost = self.standings[site as usize] == Standing::Lost;
                    if !was_lost && self.kinds[site as usize] != SiteKind::Outer {
                        continue;
                    }
                    // Most are behind something, and nothing has changed for them.
                    let ends = [kept, site].map(|it| self.sites.points[it as usize]);
                    if self.line(ends[0], ends[1]).is_some() {
                        self.judge(site);
                        pending.extend(was_lost.then_some(site));
                    }
                }
            }
        }
    }

    /// The farthest site that is worth keeping together with one.
    fn far_side(&mut self, site: u32, only_outer: bool, near: &mut Vec<(u32, u32)>) -> Option<u32> {
        let Standing::Beside { node, distance } = self.standings[site as usize] else {
            return None;
        };
        let point = self.sites.points[site as usize];
        let may_join = |site: u32| !only_outer || self.kinds[site as usize] == SiteKind::Outer;
        let is_elsewhere = |other: u32, _| match self.standings[other as usize] {
            Standing::Lost => true,
            Standing::Beside { node: its_node, .. } => {
                its_node < node && may_join(site) && may_join(other)
            }
            Standing::Kept => false,
        };
        self.sites.list_near(point, SPAN, is_elsewhere, near);
        near.sort_unstable();
        for &(apart, other) in near.iter().rev() {
            let other_point = self.sites.points[other as usize];
            let is_far = |placer: &mut Self, standing, is_sure: bool| match standing {
                Standing::Beside { node: its_node, distance: to_its_node } => {
                    let most = distance + apart + to_its_node + BRIDGE_GAIN;
                    placer.seems_farther([node, its_node], most)
                        && (!is_sure || placer.is_farther([node, its_node], most))
                }
                _ => true,
            };
            if is_far(self, self.standings[other as usize], false)
                && self.line(point, other_point).is_some()
            {
                // Nodes have been added since it was judged.
                let standing = self.nearest_seen(other_point, SPAN);
                self.standings[other as usize] = standing;
                if is_far(self, standing, true) {
                    return Some(other);
                }
            }
        }
        None
    }
}
