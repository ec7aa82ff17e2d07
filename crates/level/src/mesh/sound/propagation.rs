//! One sound, and as much of its field as has been solved.

use alloc::vec::Vec;

use earwitness_core::internal::normalized_given;
use earwitness_core::{Scalar, Vec3};

use super::end::{Contact, End};
use super::field::Field;
use super::graph::{NO_WAY, Node};
use super::hinders;
use super::listeners::{Listener, Listeners};
use crate::Arrival;
use crate::mesh::Mesh;
use crate::mesh::blockers::Blockers;
use crate::mesh::depth::Crossing;
use crate::mesh::face::{Ray, THIN};
use crate::mesh::point::{METRE, Point, metres, units};

/// The most nodes that are looked past, for the corner that a sound comes round.
const LOOK_BACK: usize = 2;
/// The blockers that are remembered, for each listener that is.
const BLOCKERS_EACH: usize = 2;
/// About the memory of one listener, with its contacts and blockers.
const LISTENER_BYTES: usize = 1 << 10;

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
    /// The origin, and its end unless it is out of range.
    source: Option<(Vec3, Option<End>)>,
    pub(super) solver: Solver,
    listeners: Listeners,
    crossings: Vec<Crossing>,
}

/// The ways over the graph from one source.
#[derive(Clone, Default)]
pub(super) struct Solver {
    pub field: Field,
    /// How far `field` has been taken. `None` until it is first needed.
    solved: Option<u32>,
    /// The field leaves out ways of this length or more.
    limit: u32,
    seeds: Vec<Contact>,
    blockers: Blockers,
    /// The whole way by each of a listener's contacts, above its index.
    order: Vec<u64>,
}

impl Propagation {
    /// About the most that it holds for one sound: a few words for each node, and a few listeners.
    pub(crate) fn bytes_for(mesh: &Mesh) -> usize {
        48 * mesh.bake().sound().node_count() + (16 << 10)
    }

    /// About the most that it will hold of listeners, once it has served one more sound.
    pub(crate) fn listener_bytes(&self) -> usize {
        2 * self.listeners.room() * LISTENER_BYTES
    }

    #[inline]
    fn source(&mut self, mesh: &Mesh, origin: Vec3) -> Option<End> {
        if self.revision.replace(mesh.revision()) != Some(mesh.revision()) {
            self.listeners.forget();
        } else if let Some((_, end)) = self.source.filter(|source| source.0 == origin) {
            return end;
        }
        if self.source.is_none_or(|source| source.0 != origin) {
            self.listeners.grow();
            self.solver.blockers.resize(BLOCKERS_EACH * self.listeners.room());
        }
        self.solver.solved = None;
        self.source.insert((origin, mesh.sound_end(origin))).1
    }

    pub(crate) fn arrival(
        &mut self,
        mesh: &Mesh,
        sound: (Vec3, Scalar),
        listener: Vec3,
    ) -> Option<Arrival> {
        let (distance, way, _) = self.hear(mesh, sound, listener)?;
        let straight = sound.0.distance(listener);
        let direction = match way {
            Way::Round(node) => self.solver.bearing(mesh, self.listeners.latest(), node),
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
        let source = self.source(mesh, origin)?;
        let straight = origin.distance(listener);
        let point = mesh.place(listener)?;
        let listener =
            self.listeners.at(point, || End::new(mesh.soup(), mesh.bake().sound(), point));
        let ends = [source, listener.end];
        let ray = Ray::between(source.point, listener.end.point, THIN);
        let rate = |surface: &_| End::rate_between(ends, surface);
        let blocker = self.solver.blockers.of(&ray);
        let direct =
            mesh.scene().loss(&ray, blocker, rate, &mut self.crossings).map(|loss| straight + loss);
        let mut best = direct.map(|distance| (distance, Way::Straight));
        if direct != Some(straight) {
            // One more unit covers the slack in `is_within`.
            let [most, farthest] = [direct.map_or(reach, |it| it.min(reach)), reach]
                .map(|metres| units(metres).unsigned_abs() + 1);
            self.solver.allow(farthest);
            let round = self.solver.way_round(mesh, source, listener, most);
            let round =
                round.map(|(length, node)| (metres(length).max(straight), Way::Round(node)));
            best = round.filter(|round| direct.is_none_or(|direct| round.0 < direct)).or(best);
        }
        let (distance, way) = best?;
        distance.is_within(reach).then_some((distance, way, ends))
    }
}

impl Solver {
    /// Makes ready for ways of up to some length. A field that has left out such ways is dropped.
    #[inline]
    fn allow(&mut self, length: u32) {
        if self.solved.is_none() || self.limit <= length {
            self.solved = None;
            self.limit = length + 1;
        }
    }

    /// Takes the field at least as far as `within`, and says how far it now goes.
    fn solve(&mut self, mesh: &Mesh, source: End, within: u32) -> u32 {
        let scene = mesh.scene();
        let graph = mesh.bake().sound();
        if self.solved.is_none() {
            self.field.restart(graph.node_count(), self.limit);
            source.list_contacts(scene, graph, &mut self.blockers, &mut self.seeds);
            for seed in &mut self.seeds {
                if seed.is_open(&source, scene, graph, &mut self.blockers) {
                    self.field.offer(seed.node, seed.length, seed.node);
                }
            }
        }
        graph.spread(&mut self.field, within, scene.open);
        let solved = if self.field.is_finished() { NO_WAY - 1 } else { within };
        *self.solved.insert(solved.max(self.solved.unwrap_or(0)))
    }

    /// The shortest way over the graph that is within `most`, and its last node.
    fn way_round(
        &mut self,
        mesh: &Mesh,
        source: End,
        listener: &mut Listener,
        most: u32,
    ) -> Option<(u32, Node)> {
        if !core::mem::replace(&mut listener.has_contacts, true) {
            listener.end.list_contacts(
                mesh.scene(),
                mesh.bake().sound(),
                &mut self.blockers,
                &mut listener.contacts,
            );
        }
        // Most ways are little longer than the straight line, so the search is taken no further at first.
        let mut wanted = source.point.distance(listener.end.point) / 8 * 9 + METRE as u32;
        while !listener.contacts.is_empty() {
            let within = self.solve(mesh, source, wanted.min(most)).min(most);
            let found = self.best_contact(mesh, listener, within);
            if found.is_some() || within == most {
                return found;
            }
            wanted = within.saturating_add(within / 2);
        }
        None
    }

    /// The shortest way that is `within` some length. Contacts that prove to be hidden are dropped.
    fn best_contact(
        &mut self,
        mesh: &Mesh,
        listener: &mut Listener,
        within: u32,
    ) -> Option<(u32, Node)> {
        let Listener { end, contacts, .. } = listener;
        let ways = contacts.iter().zip(0..).map(|(contact, index): (_, u64)| {
            u64::from(self.field.distance(contact.node).saturating_add(contact.length)) << 32
                | index
        });
        let is_within = |way: &u64| (way >> 32) as u32 <= within;
        let best = ways.clone().min().filter(is_within)?;
        let mut take = |way: u64, contacts: &mut [Contact]| {
            let contact = &mut contacts[way as u32 as usize];
            contact
                .is_open(end, mesh.scene(), mesh.bake().sound(), &mut self.blockers)
                .then_some(((way >> 32) as u32, contact.node))
        };
        if contacts[best as u32 as usize].is_known_open() {
            return take(best, contacts);
        }
        self.order.clear();
        self.order.extend(ways.filter(is_within));
        self.order.sort_unstable();
        let found = self.order.iter().find_map(|&way| take(way, contacts));
        contacts.retain(|contact| !contact.is_hindered());
        found
    }

    /// The way from a listener to the corner that the sound comes round: the earliest node of its
    /// last stretch that is in sight.
    fn bearing(&self, mesh: &Mesh, listener: &mut Listener, last: Node) -> Option<Vec3> {
        let graph = mesh.bake().sound();
        let end = listener.end;
        let is_seen = |&node: &Node| {
            let point = graph.point(node);
            let stops = |surface: &_| hinders(surface) && !end.is_own(surface);
            let is_clear = || !mesh.scene().is_blocked(&Ray::new(end.point, point, THIN), stops);
            // One that it could join would have been the last, were it in sight.
            !end.could_join(point) && listener.sees(node, is_clear)
        };
        let earlier = self.field.way_back(last).skip(1).take(LOOK_BACK);
        let corner = graph.point(earlier.take_while(is_seen).last().unwrap_or(last));
        let Point { x, y, z } = corner - end.point;
        (corner != end.point).then(|| Vec3::new(metres(x), metres(y), metres(z)).normalized())
    }
}

impl Mesh {
    pub(super) fn sound_end(&self, point: Vec3) -> Option<End> {
        Some(End::new(self.soup(), self.bake().sound(), self.place(point)?))
    }
}
