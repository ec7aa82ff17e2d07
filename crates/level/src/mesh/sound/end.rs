//! Where a sound starts or is heard, and the nodes by which it joins the graph.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use earwitness_core::Scalar;

use super::graph::{Node, SoundGraph};
use super::hinders;
use crate::mesh::blockers::Blockers;
use crate::mesh::face::{Ray, THICK};
use crate::mesh::gates::GateIndex;
use crate::mesh::ground::{ON_GROUND, SUNK};
use crate::mesh::lines::KNEE;
use crate::mesh::point::{METRE, Point};
use crate::mesh::soup::{Scene, Soup};
use crate::mesh::surface::Surface;

const CONTACT_RADIUS: i32 = 7 * METRE;
/// An end joins the nodes that it sees within the first of these that has any.
const CONTACT_RADII: [i32; 4] = [CONTACT_RADIUS, 12 * METRE, 30 * METRE, 80 * METRE];

/// Where a sound's lines start. It does not depend on the gates, so shutting one shortens no way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct End {
    pub point: Point,
    /// The gate at whose foot it is. A door's own noise is heard on both sides.
    own_gate: Option<GateIndex>,
}

/// How the line from an end to a node fares.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sight {
    Untried,
    Clear,
    ThroughOpenGate,
    Hindered,
}

/// A node near an end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub node: Node,
    pub length: u32,
    sight: Sight,
}

impl End {
    /// The end for a point, which is lifted if it is on the ground: a line along a floor would be
    /// stopped by every bump, and pass under every door.
    #[inline]
    pub(super) fn new(soup: &Soup, graph: &SoundGraph, point: Point) -> Self {
        let scene = soup.shut();
        let ground = scene.highest_ground(point, [point.y - SUNK, point.y + ON_GROUND]);
        // Just under a floor is also where a noise at a ceiling is, but that has nodes in sight.
        let is_buried = || !Self::in_air(point).sees_any(scene, graph);
        let sunk_into = || scene.ground_over(point).filter(|_| is_buried());
        match ground
            .filter(|it| it.height <= point.y || scene.has_room(point.at_height(it.height)))
            .or_else(sunk_into)
        {
            Some(ground) => Self::on_ground(soup, point.at_height(point.y.max(ground.height))),
            None => Self::in_air(point),
        }
    }

    pub(super) fn on_ground(soup: &Soup, feet: Point) -> Self {
        let knee = feet.at_height(feet.y + KNEE);
        let own_gate = soup.gates_at(knee).next();
        let open = own_gate.into_iter().collect();
        Self { point: soup.with(&open).raised(feet, KNEE), own_gate }
    }

    pub(super) fn in_air(point: Point) -> Self {
        Self { point, own_gate: None }
    }

    /// What a surface takes from the line between two ends, for each metre.
    #[inline]
    pub(super) fn rate_between(ends: [Self; 2], surface: &Surface) -> Option<Scalar> {
        if ends.iter().any(|end| end.is_own(surface)) {
            Some(Scalar::ZERO)
        } else {
            surface.sound_loss
        }
    }

    /// Whether a node is near enough to be a contact, whatever else is in sight.
    #[inline]
    pub(super) fn could_join(&self, node: Point) -> bool {
        self.point.distance_squared(node) <= i64::from(CONTACT_RADIUS).pow(2)
    }

    #[inline]
    pub(super) fn is_own(&self, surface: &Surface) -> bool {
        surface.gate.is_some() && surface.gate == self.own_gate
    }

    #[inline]
    fn sight_of(&self, scene: Scene<'_>, blockers: &mut Blockers, node: Point) -> Sight {
        let mut sight = Sight::Clear;
        let ray = Ray::new(self.point, node, THICK);
        let stopped = scene.soup.shut().cast_at(&ray, blockers.of(&ray), &mut |_, surface, _| {
            if hinders(surface) && !self.is_own(surface) {
                if scene.has(surface) {
                    return ControlFlow::Break(());
                }
                sight = Sight::ThroughOpenGate;
            }
            ControlFlow::Continue(())
        });
        if stopped.is_break() { Sight::Hindered } else { sight }
    }

    fn sees_any(&self, scene: Scene<'_>, graph: &SoundGraph) -> bool {
        let mut sees = false;
        let blockers = &mut Blockers::default();
        graph.each_near(self.point, CONTACT_RADII[0], |_, node| {
            sees = sees || self.sight_of(scene, blockers, node) == Sight::Clear;
        });
        sees
    }

    /// Lists the nodes that it may join. Most of their lines are left untried until they matter.
    pub(super) fn list_contacts(
        &self,
        scene: Scene<'_>,
        graph: &SoundGraph,
        blockers: &mut Blockers,
        contacts: &mut Vec<Contact>,
    ) {
        contacts.clear();
        let mut tried = 0;
        let mut has_clear = false;
        for radius in CONTACT_RADII {
            graph.each_near(self.point, radius, |node, at| {
                let length = self.point.distance(at);
                if length >= tried {
                    let sight =
                        if has_clear { Sight::Untried } else { self.sight_of(scene, blockers, at) };
                    has_clear |= sight == Sight::Clear;
                    contacts.extend((sight != Sight::Hindered).then_some(Contact {
                        node,
                        length,
                        sight,
                    }));
                }
            });
            if has_clear || self.is_shut_in(scene.soup, radius) {
                return;
            }
            tried = radius as u32;
        }
    }

    /// Whether it is in something small, such as a crate, where a wider search would be in vain.
    fn is_shut_in(&self, soup: &Soup, radius: i32) -> bool {
        let is_stopped = |offset: Point| {
            let far = self.point + offset;
            far.is_in_range() && soup.shut().is_blocked(&Ray::new(self.point, far, THICK), hinders)
        };
        Point::axes(radius).into_iter().all(|axis| is_stopped(axis) && is_stopped(-axis))
    }
}

impl Contact {
    #[inline]
    pub(super) fn is_known_open(&self) -> bool {
        matches!(self.sight, Sight::Clear | Sight::ThroughOpenGate)
    }

    #[inline]
    pub(super) fn is_hindered(&self) -> bool {
        self.sight == Sight::Hindered
    }

    /// Whether a sound can take it, as the gates stand.
    #[inline]
    pub(super) fn is_open(
        &mut self,
        end: &End,
        scene: Scene<'_>,
        graph: &SoundGraph,
        blockers: &mut Blockers,
    ) -> bool {
        if self.sight == Sight::Untried {
            self.sight = end.sight_of(scene, blockers, graph.point(self.node));
        }
        !self.is_hindered()
    }
}
