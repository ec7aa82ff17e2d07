//! A uniform grid over the NPCs, for finding those near a point.
//!
//! In a big world, time goes on cache misses and not on arithmetic. So the grid keeps its own copy
//! of what the senses need of each body, in the order in which it is searched.

mod rough;
mod search;

use alloc::vec::Vec;

use earwitness_core::internal::prefetch;
use earwitness_core::{ActorId, FactionId, Scalar, Vec3};

use self::rough::{Rough, Roughs, spot};
pub(crate) use self::search::{Found, locality};
use super::Onlooker;
use super::body::Body;
use crate::require::require;
use crate::rules::Rulebook;
use crate::senses::Lens;

/// The smallest square is 8 m.
const MIN_SQUARE_SHIFT: u32 = 11;
/// Moving an entry along costs about this many times less than making it again.
const MOVES_EACH_REBUILD: usize = 4;

/// An NPC as the senses need it, in one cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct IndexedNpc {
    pub(crate) id: ActorId,
    pub(crate) position: Vec3,
    facing: [Scalar; 2],
    pub(crate) faction: FactionId,
    /// Indices into the bodies and the rulebook's profiles.
    pub(crate) body: u16,
    pub(crate) profile: u16,
    pub(crate) is_senseless: bool,
}

const _: () = assert!(size_of::<IndexedNpc>() == 64);

impl IndexedNpc {
    #[inline]
    pub(crate) fn of(index: usize, body: &Body) -> Option<Self> {
        let &Body { id, position, facing, faction, is_senseless, .. } = body;
        let facing = [facing.x, facing.z];
        let profile = body.npc?.profile;
        Some(Self { id, position, facing, faction, body: index as u16, profile, is_senseless })
    }

    #[inline]
    pub(crate) fn facing(&self) -> Vec3 {
        Vec3::ground(self.facing[0], self.facing[1])
    }

    #[inline]
    pub(crate) fn onlooker<'a>(&self, rules: &'a Rulebook) -> Onlooker<'a> {
        let &Self { id, faction, position, .. } = self;
        Onlooker { id, faction, position, profile: rules.profile(self.profile) }
    }

    #[inline]
    fn rough(&self, rules: &Rulebook) -> Rough {
        let lens = rules.profile(self.profile).lens.as_ref();
        Rough::new(self.position, self.facing(), lens.map(Lens::eye))
    }
}

/// While it is not current, changes pass it by.
#[derive(Debug, Default)]
pub(crate) struct Index {
    is_current: bool,
    /// Row by row of squares, so that a row's span of them is one slice.
    npcs: Vec<IndexedNpc>,
    roughs: Roughs,
    /// The place at which each square's NPCs begin, and then how many there are in all.
    starts: Vec<u32>,
    /// For each body that is an NPC, its place.
    places: Vec<Option<u16>>,
    corner: [i64; 2],
    size: [i64; 2],
    shift: u32,
    /// The entries that have been moved along since the last refresh.
    moves: usize,
    /// The NPCs that the squares were chosen for, and where each was.
    fitted: Vec<(u16, [i32; 2])>,
}

impl Index {
    /// The entry of a body that is an NPC.
    #[inline]
    pub(crate) fn npc(&self, body: usize) -> &IndexedNpc {
        &self.npcs[usize::from(self.places[body].expect("every NPC is indexed"))]
    }

    /// Starts to bring that into the cache.
    #[inline]
    pub(crate) fn prefetch_npc(&self, body: usize) {
        prefetch(self.npc(body));
    }

    /// In metres.
    #[cfg(test)]
    pub(super) fn square_side(&self) -> i64 {
        8 << (self.shift - MIN_SQUARE_SHIFT)
    }

    pub(super) fn is_current(&self) -> bool {
        self.is_current
    }

    pub(super) fn invalidate(&mut self) {
        self.is_current = false;
    }

    #[inline]
    pub(super) fn refresh(&mut self, bodies: &[Body], rules: &Rulebook) {
        self.moves = 0;
        if !self.is_current {
            self.rebuild(bodies, rules);
        }
    }

    /// Takes in a new body, which is not yet an NPC.
    pub(super) fn insert_body(&mut self, index: usize) {
        if self.is_current {
            self.places.insert(index, None);
            self.renumber_from(index);
        }
    }

    /// Drops a body, which is no longer an NPC.
    pub(super) fn remove_body(&mut self, index: usize) {
        if self.is_current {
            self.places.remove(index);
            self.renumber_from(index);
        }
    }

    /// Takes in any change to a body that is an NPC, or was.
    #[inline]
    pub(super) fn update(&mut self, index: usize, body: &Body, rules: &Rulebook) {
        if !self.is_current {
            return;
        }
        // Entries come and go by way of one more square, after the last.
        let beyond = Some(self.starts.len() - 1);
        match (self.places[index].map(usize::from), IndexedNpc::of(index, body)) {
            (Some(place), Some(npc)) => {
                let from = self.square_at(place);
                self.npcs[place] = npc;
                self.roughs.set(place, npc.rough(rules));
                if from != self.square_at(place) {
                    self.relocate(place, from, self.square_at(place));
                }
            }
            (None, Some(npc)) => {
                let place = self.npcs.len();
                self.npcs.push(npc);
                self.roughs.resize(place + 1);
                self.roughs.set(place, npc.rough(rules));
                self.relocate(place, beyond, self.square_at(place));
                // With twice as many, smaller squares may do.
                self.is_current &= place <= 2 * self.fitted.len();
            }
            (Some(place), None) => {
                self.relocate(place, self.square_at(place), beyond);
                self.npcs.pop();
                self.roughs.resize(self.npcs.len());
                self.places[index] = None;
            }
            (None, None) => {}
        }
    }

    pub(super) fn validate(&self, bodies: &[Body], rules: &Rulebook) -> Result<(), &'static str> {
        if !self.is_current {
            return Ok(());
        }
        let npcs = bodies.iter().filter(|body| body.npc.is_some()).count();
        let counts =
            [self.npcs.len(), self.roughs.len(), self.starts[self.starts.len() - 1] as usize];
        require(counts == [npcs; 3] && self.places.len() == bodies.len(), "the index miscounts")?;
        require(self.starts[0] == 0 && self.starts.is_sorted(), "the index's squares overlap")?;
        for (index, (body, place)) in bodies.iter().zip(&self.places).enumerate() {
            let entry = place.map(|place| self.npcs[usize::from(place)]);
            require(entry == IndexedNpc::of(index, body), "the index's copy of a body is stale")?;
            let (Some(npc), Some(place)) = (entry, place.map(u32::from)) else { continue };
            let rough = npc.rough(rules);
            let holds =
                |square: usize| (self.starts[square]..self.starts[square + 1]).contains(&place);
            require(
                self.roughs.get(place as usize) == rough,
                "the index's copy of a cone is stale",
            )?;
            require(self.square(rough.spot).is_some_and(holds), "an NPC is in the wrong square")?;
        }
        Ok(())
    }

    /// Moves an entry to another square, and those between them along by one. If the grid no longer
    /// fits, or a great many have moved, it leaves the index to be made again.
    fn relocate(&mut self, place: usize, from: Option<usize>, to: Option<usize>) {
        let (Some(from), Some(to)) = (from, to) else { return self.invalidate() };
        let span = match from < to {
            true => place..self.starts[to] as usize,
            false => self.starts[to + 1] as usize..place + 1,
        };
        self.moves += span.len() + from.abs_diff(to) / 16;
        if self.moves > MOVES_EACH_REBUILD * self.npcs.len() {
            return self.invalidate();
        }
        if from < to {
            self.npcs[span.clone()].rotate_left(1);
            self.roughs.rotate_left(span.clone(), 1);
            self.starts[from + 1..=to].iter_mut().for_each(|start| *start -= 1);
        } else {
            self.npcs[span.clone()].rotate_right(1);
            self.roughs.rotate_left(span.clone(), span.len() - 1);
            self.starts[to + 1..=from].iter_mut().for_each(|start| *start += 1);
        }
        for place in span {
            self.places[usize::from(self.npcs[place].body)] = Some(place as u16);
        }
        if self.has_bare_edge_at(from) {
            self.invalidate();
        }
    }

    /// Whether a square is on an edge of the grid with nobody left along it. Smaller squares may then
    /// do, as when one far-off NPC had stretched them.
    fn has_bare_edge_at(&self, square: usize) -> bool {
        let [columns, rows] = self.size.map(|count| count as usize);
        let is_empty =
            |first: usize, count: usize| self.starts[first] == self.starts[first + count];
        let row = square / columns;
        let column = square % columns;
        let is_row_bare = || is_empty(row * columns, columns);
        let is_column_bare = || (0..rows).all(|row| is_empty(row * columns + column, 1));
        row < rows
            && is_empty(square, 1)
            && ((row == 0 || row == rows - 1) && is_row_bare()
                || (column == 0 || column == columns - 1) && is_column_bare())
    }

    fn renumber_from(&mut self, first: usize) {
        for (body, place) in self.places.iter().enumerate().skip(first) {
            if let Some(place) = *place {
                self.npcs[usize::from(place)].body = body as u16;
            }
        }
    }

    fn rebuild(&mut self, bodies: &[Body], rules: &Rulebook) {
        const FITTED: &str = "the squares were chosen to hold every NPC";
        let npcs = bodies.iter().zip(0..=u16::MAX).filter(|(body, _)| body.npc.is_some());
        self.fitted.clear();
        self.fitted.reserve_exact(bodies.len());
        self.fitted.extend(npcs.map(|(body, index)| (index, spot(body.position))));
        self.fit();

        self.starts.clear();
        self.starts.resize((self.size[0] * self.size[1]) as usize + 1, 0);
        for &(_, spot) in &self.fitted {
            let square = self.square(spot).expect(FITTED);
            self.starts[square] += 1;
        }
        self.starts.iter_mut().fold(0, |total, start| {
            *start += total;
            *start
        });
        self.npcs.resize(self.fitted.len(), IndexedNpc::default());
        self.roughs.resize(self.fitted.len());
        self.places.clear();
        self.places.resize(bodies.len(), None);
        for &(index, spot) in &self.fitted {
            let index = usize::from(index);
            let square = self.square(spot).expect(FITTED);
            self.starts[square] -= 1;
            let place = self.starts[square] as usize;
            self.places[index] = Some(place as u16);
            self.npcs[place] = IndexedNpc::of(index, &bodies[index]).expect("it is an NPC");
            self.roughs.set(place, self.npcs[place].rough(rules));
        }
        self.is_current = true;
    }

    /// Chooses the smallest squares that leave about two of them for each NPC at most.
    fn fit(&mut self) {
        let span = |axis: usize| {
            let values = self.fitted.iter().map(|spot| i64::from(spot.1[axis]));
            let least = values.clone().min().unwrap_or(0);
            (least, values.max().unwrap_or(0) - least)
        };
        let (left, width) = span(0);
        let (top, depth) = span(1);
        let size = |shift: u32| [(width >> shift) + 1, (depth >> shift) + 1];
        let fits =
            |&shift: &u32| size(shift)[0] * size(shift)[1] <= 2 * self.fitted.len() as i64 + 4;
        self.shift = (MIN_SQUARE_SHIFT..32).find(fits).unwrap_or(32);
        self.corner = [left, top];
        self.size = size(self.shift);
    }

    #[inline]
    fn square_at(&self, place: usize) -> Option<usize> {
        self.square(self.roughs.get(place).spot)
    }

    #[inline]
    fn square(&self, spot: [i32; 2]) -> Option<usize> {
        let [column, row] =
            [0, 1].map(|axis| (i64::from(spot[axis]) - self.corner[axis]) >> self.shift);
        let is_inside = (0..self.size[0]).contains(&column) && (0..self.size[1]).contains(&row);
        is_inside.then(|| (row * self.size[0] + column) as usize)
    }
}
