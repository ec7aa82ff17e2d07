//! The places of a lattice that have been come to, numbered, with the steps between them.

use std::collections::HashMap;
use std::ops::Range;

use earwitness::internal::Nav;
use earwitness::{Level, Vec3};

use super::doors::Doorways;
use super::lattice::Lattice;
use super::senses::Workspace;
use super::walk::Course;

/// What working out one step costs, in checks.
const EDGE_COST: u64 = 8;
/// With more states of the level than this, no step is taken to be always open.
const MOST_STATES: usize = 24;

pub(super) struct Graph {
    pub(super) lattice: Box<dyn Lattice>,
    numbers: HashMap<Vec3, u32>,
    /// Each with its edges, once they are worked out.
    places: Vec<(Vec3, Option<Range<u32>>)>,
    edges: Vec<Edge>,
    /// How many states of the level the edges allow for.
    states: usize,
}

/// A step that is open in some state of the level.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: u32,
    pub(super) metres: f64,
    pub(super) doorways: Doorways,
    pub(super) course: Course,
    pub(super) is_always_open: bool,
    /// For each end, whether the whole body must fit there. In a mesh a walk may end nearer to a wall
    /// than that, as at a goal, but a route must not press up against a door or a piece.
    needs_room: [bool; 2],
}

impl Edge {
    pub(super) fn is_open(&self, level: &Level, ends: [Vec3; 2]) -> bool {
        is_open(level, ends, self.needs_room)
    }
}

fn is_open(level: &Level, ends: [Vec3; 2], needs_room: [bool; 2]) -> bool {
    Nav::of(level).can_follow(ends[0], ends[1])
        && ends.into_iter().zip(needs_room).all(|(end, needs)| !needs || has_room(level, end))
}

fn has_room(level: &Level, at: Vec3) -> bool {
    level.is_mesh() && Nav::of(level).grounds_at(at.x, at.z).contains(&at)
}

impl Graph {
    pub(super) fn new(lattice: Box<dyn Lattice>) -> Self {
        Self { lattice, numbers: HashMap::new(), places: Vec::new(), edges: Vec::new(), states: 0 }
    }

    /// Forgets the edges if a cell or a piece has changed in a new way. Places keep their numbers.
    pub(super) fn keep_up_with(&mut self, states: &[Level]) {
        if self.states != states.len() {
            self.states = states.len();
            self.edges.clear();
            self.places.iter_mut().for_each(|place| place.1 = None);
        }
    }

    pub(super) fn number(&mut self, at: Vec3) -> u32 {
        *self.numbers.entry(at).or_insert_with(|| {
            self.places.push((at, None));
            self.places.len() as u32 - 1
        })
    }

    pub(super) fn find(&self, at: Vec3) -> Option<u32> {
        self.numbers.get(&at).copied()
    }

    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    pub(super) fn at(&self, place: u32) -> Vec3 {
        self.places[place as usize].0
    }

    pub(super) fn edge(&self, number: u32) -> Edge {
        self.edges[number as usize]
    }

    /// The numbers of the edges from a place.
    pub(super) fn edges_from(&mut self, place: u32, work: &mut Workspace) -> Range<u32> {
        let (from, known) = self.places[place as usize].clone();
        if let Some(edges) = known {
            return edges;
        }
        let first = self.edges.len() as u32;
        for to in self.lattice.around(from) {
            work.spend(EDGE_COST);
            let states = work.walls.states();
            let needs_room = [from, to].map(|end| {
                let mut fits = states.iter().map(|level| has_room(level, end));
                let first = fits.next();
                fits.any(|fits| Some(fits) != first)
            });
            let is_open = |level| is_open(level, [from, to], needs_room);
            if let Some(open) = states.iter().find(|&level| is_open(level)) {
                let course = self.lattice.course(open, from, to);
                let doorways = Doorways::between(&states[0], from, to);
                let is_always_open = doorways.is_empty()
                    && states.len() <= MOST_STATES
                    && states.iter().all(is_open);
                let metres = from.distance(to).to_f64();
                let to = self.number(to);
                self.edges.push(Edge { to, metres, doorways, course, is_always_open, needs_room });
            }
        }
        let edges = first..self.edges.len() as u32;
        self.places[place as usize].1 = Some(edges.clone());
        edges
    }
}
