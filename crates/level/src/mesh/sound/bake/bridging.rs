//! Opens the passages that no one node can: a small hole in a thick wall, or a duct.

use alloc::vec;
use alloc::vec::Vec;

use super::placing::{OPENING_GAIN, Placer, Standing};
use super::sites::SiteKind;
use crate::mesh::point::METRE;

/// Two sites are tried together if they are this near.
const SPAN: i32 = 3 * METRE;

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
            self.review_openings(&mut pending);
        }
    }

    /// Judges again the sites round each node that has opened a way since they were last judged. Those
    /// that were lost are added to `found`.
    pub(super) fn review_openings(&mut self, found: &mut Vec<u32>) {
        let mut near = Vec::new();
        while let Some(node) = self.openings.pop() {
            let point = self.draft.point(node);
            let is_lost =
                |placer: &Self, site: u32| placer.standings[site as usize] == Standing::Lost;
            let is_due = |site: u32, _| {
                self.nodes_when_judged[site as usize] <= node
                    && (is_lost(self, site) || self.kinds[site as usize] == SiteKind::Outer)
            };
            self.sites.list_near(point, SPAN, is_due, &mut near);
            near.sort_unstable();
            for &(_, site) in &near {
                // Most are behind something, and nothing has changed for them.
                if self.line(point, self.sites.points[site as usize]).is_some() {
                    found.extend(is_lost(self, site).then_some(site));
                    self.judge(site);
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
            Standing::Kept(_) => false,
        };
        self.sites.list_near(point, SPAN, is_elsewhere, near);
        near.sort_unstable();
        for &(apart, other) in near.iter().rev() {
            let other_point = self.sites.points[other as usize];
            let is_far = |placer: &mut Self, standing, is_sure: bool| match standing {
                Standing::Beside { node: its_node, distance: to_its_node } => {
                    let most = distance + apart + to_its_node + OPENING_GAIN;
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
