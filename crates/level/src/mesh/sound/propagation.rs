//! One sound, and as much of its field as has been solved.

use alloc::vec::Vec;

use earwitness_core::internal::normalized_given;
use earwitness_core::{Scalar, Vec3};

use super::end::{Contact, End, Sight};
use super::field::Field;
use super::graph::{NO_WAY, Node};
use super::hinders;
use crate::Arrival;
use crate::mesh::Mesh;
use crate::mesh::depth::Crossing;
use crate::mesh::face::{Ray, THIN};
use crate::mesh::point::{METRE, Point, metres};

/// The listeners that are remembered at first, and at most. A solver that serves one sound after
/// another meets the same ones again, so its table doubles with each.
const LISTENER_SLOTS: [usize; 2] = [16, 2_048];
/// The most nodes that are looked past, for the corner that a sound comes round.
const LOOK_BACK: usize = 4;

/// What is known of a listener's place, whatever the sound.
#[derive(Clone, Default)]
struct Listener {
    /// `None` for an empty slot.
    asked: Option<Point>,
    end: End,
    has_contacts: bool,
    contacts: Vec<Contact>,
}

/// The way that won.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Straight,
    /// Over the graph, which it leaves at this node.
    Round(Node),
}

/// Scratch space. All that it keeps is for one revision of one mesh, and is dropped for another.
#[derive(Clone, Default)]
pub(crate) struct Propagation {
    revision: Option<u64>,
    origin: Vec3,
    /// `None` until it is needed, and then `None` out of range.
    source: Option<Option<End>>,
    /// Whether `field` is this source's.
    is_seeded: bool,
    pub(super) field: Field,
    listeners: Vec<Listener>,
    seeds: Vec<Contact>,
    crossings: Vec<Crossing>,
}

impl Propagation {
    #[inline]
    fn prepare(&mut self, mesh: &Mesh, origin: Vec3) {
        let is_same_mesh = self.revision.replace(mesh.revision()) == Some(mesh.revision());
        if is_same_mesh && self.origin == origin {
            return;
        }
        let [least, most] = LISTENER_SLOTS;
        let slots = (self.listeners.len() << u32::from(self.origin != origin)).clamp(least, most);
        if !is_same_mesh || slots != self.listeners.len() {
            self.listeners.iter_mut().for_each(|listener| listener.asked = None);
            self.listeners.resize_with(slots, Listener::default);
        }
        self.origin = origin;
        self.source = None;
        self.is_seeded = false;
    }

    #[inline]
    pub(crate) fn arrival(
        &mut self,
        mesh: &Mesh,
        sound: (Vec3, Scalar),
        listener: Vec3,
    ) -> Option<Arrival> {
        let (distance, way, ends) = self.hear(mesh, sound, listener)?;
        let straight = sound.0.distance(listener);
        let direction = match way {
            Way::Round(node) => self.bearing(mesh, ends[1], node),
            Way::Straight => None,
        };
        let direction = direction.unwrap_or_else(|| normalized_given(sound.0 - listener, straight));
        Some(Arrival { distance, direction, straight })
    }

    /// The distance, the way and its two ends, for a sound's origin and reach.
    #[inline]
    pub(super) fn hear(
        &mut self,
        mesh: &Mesh,
        (origin, reach): (Vec3, Scalar),
        listener: Vec3,
    ) -> Option<(Scalar, Way, [End; 2])> {
        if !origin.is_within(reach, listener) {
            return None;
        }
        self.prepare(mesh, origin);
        let source = (*self.source.get_or_insert_with(|| mesh.sound_end(origin)))?;
        let slot = self.slot_of(mesh, mesh.place(listener)?);
        let end = self.listeners[slot].end;
        let straight = origin.distance(listener);
        let ray = Ray::between(source.point, end.point, THIN);
        let rate = |surface: &_| End::rate_between([source, end], surface);
        let direct = mesh.scene().loss(&ray, rate, &mut self.crossings).map(|loss| straight + loss);
        let mut best = direct.map(|distance| (distance, Way::Straight));
        if direct != Some(straight) {
            // One more unit covers the slack in `is_within`.
            let most = (direct.map_or(reach, |it| it.min(reach)).to_bits() >> 22) + 1;
            let round = self.way_round(mesh, source, slot, most.min((NO_WAY - 1).into()) as u32);
            let round =
                round.map(|(length, node)| (metres(length).max(straight), Way::Round(node)));
            best = round.filter(|round| direct.is_none_or(|direct| round.0 < direct)).or(best);
        }
        let (distance, way) = best?;
        distance.is_within(reach).then_some((distance, way, [source, end]))
    }

    #[inline]
    fn slot_of(&mut self, mesh: &Mesh, point: Point) -> usize {
        let mixed = point
            .parts()
            .into_iter()
            .fold(0u32, |hash, part| (hash.rotate_left(5) ^ part as u32).wrapping_mul(0x9E37_79B9));
        let slot = (mixed >> 16) as usize & (self.listeners.len() - 1);
        let listener = &mut self.listeners[slot];
        if listener.asked != Some(point) {
            listener.asked = Some(point);
            listener.end = End::new(mesh.soup(), mesh.bake().sound(), point);
            listener.has_contacts = false;
        }
        slot
    }

    /// The shortest way over the graph that is within `most`, and its last node.
    fn way_round(
        &mut self,
        mesh: &Mesh,
        source: End,
        slot: usize,
        most: u32,
    ) -> Option<(u32, Node)> {
        let scene = mesh.scene();
        let graph = mesh.bake().sound();
        if !core::mem::replace(&mut self.is_seeded, true) {
            self.field.restart(graph.node_count());
            source.list_contacts(scene, graph, &mut self.seeds);
            for seed in &mut self.seeds {
                if seed.is_open(&source, scene, graph) {
                    self.field.offer(seed.node, seed.length, seed.node);
                }
            }
        }
        let Listener { end, has_contacts, contacts, .. } = &mut self.listeners[slot];
        if !core::mem::replace(has_contacts, true) {
            end.list_contacts(scene, graph, contacts);
        }
        // Most ways are little longer than the straight line, so the search is taken no further at first.
        let mut within = source.point.distance(end.point) / 8 * 9 + METRE as u32;
        loop {
            within = if self.field.is_finished() { most } else { within.min(most) };
            while let Some(from) = self.field.next(within) {
                graph.each_step(from.0, scene.open, |step| self.field.follow(from, step));
            }
            let total =
                |it: &Contact| (self.field.distance(it.node).saturating_add(it.length), it.node);
            while let Some((found, at)) =
                contacts.iter().map(total).zip(0..).min().filter(|it| it.0.0 <= within)
            {
                if contacts[at].is_open(end, scene, graph) {
                    return Some(found);
                }
                contacts.swap_remove(at);
            }
            if within == most || contacts.iter().all(|it| it.sight == Sight::Hindered) {
                return None;
            }
            within = within.saturating_add(within / 2);
        }
    }

    /// The way from a listener to the corner that the sound comes round: the earliest node of its
    /// last stretch that is in sight.
    fn bearing(&self, mesh: &Mesh, end: End, last: Node) -> Option<Vec3> {
        let graph = mesh.bake().sound();
        let is_seen = |&node: &Point| {
            let ray = Ray::new(end.point, node, THIN);
            !mesh.scene().is_blocked(&ray, |surface| hinders(surface) && !end.is_own(surface))
        };
        let earlier =
            self.field.way_back(last).skip(1).take(LOOK_BACK).map(|node| graph.point(node));
        let corner = earlier.take_while(is_seen).last().unwrap_or(graph.point(last));
        let Point { x, y, z } = corner - end.point;
        (corner != end.point).then(|| Vec3::new(metres(x), metres(y), metres(z)).normalized())
    }
}

impl Mesh {
    pub(super) fn sound_end(&self, point: Vec3) -> Option<End> {
        Some(End::new(self.soup(), self.bake().sound(), self.place(point)?))
    }
}
