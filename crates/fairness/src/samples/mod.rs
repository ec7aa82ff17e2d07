//! Samples of a mesh's ground, for routes and audits.
//!
//! The ground plan is cut into squares. Open ground has one sample in the middle of each, on every
//! storey. Each square is also looked at as closely as walkers know it, and gets more samples where a
//! walk must turn. So wherever a walker can go, straight walks between the samples of neighbouring
//! squares go too. A square is worked out when it is first asked for.

mod patch;

use std::collections::{BTreeMap, HashMap};

use earwitness::internal::{Nav, Versioned, faces};
use earwitness::{BodySize, Level, Scalar, Vec3};

use self::patch::{Column, Patch};
use crate::written::{plan_of, tidy};

/// The metres between the cells of a walker's map. Columns are closer, so that each cell has one.
const WALKING_CELL: f64 = 0.125;

/// Its number along x and along z.
pub(crate) type Square = [i32; 2];

#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) at: Vec3,
    /// The square metres that it stands for. One that is only there to turn at has none.
    pub(crate) area: Scalar,
}

pub(crate) struct Samples {
    /// The ways in which the level can stand. The first gives the areas.
    states: Vec<Level>,
    size: BodySize,
    /// A square's side, in metres.
    side: f64,
    /// The columns along a side. The number is odd, so that one is in the middle.
    parts: i32,
    /// The columns of the square at the origin, from its middle outwards.
    columns: Vec<Column>,
    /// The least and the greatest square round each door and piece. Elsewhere the states are alike.
    changing: Vec<[Square; 2]>,
    /// For each state, or for the first alone.
    patches: HashMap<Square, Vec<Vec<Patch>>>,
    samples: HashMap<Square, Vec<Sample>>,
}

impl Samples {
    pub(crate) fn new(levels: impl IntoIterator<Item = Level>, size: BodySize, side: f64) -> Self {
        let mut states: Vec<Level> = Vec::new();
        for level in levels {
            if states.iter().all(|old| old.revision() != level.revision()) {
                states.push(level);
            }
        }
        let parts = ((side / WALKING_CELL) as i32 + 1) | 1;
        let mut columns: Vec<_> =
            (0..parts).flat_map(|x| (0..parts).map(move |z| [x, z])).collect();
        columns.sort_by_key(|[x, z]| (x - parts / 2).pow(2) + (z - parts / 2).pow(2));
        let changing = round_doors_and_pieces(&states[0], size.radius, side);
        let (patches, samples) = Default::default();
        Self { states, size, side, parts, columns, changing, patches, samples }
    }

    pub(crate) fn states(&self) -> impl Iterator<Item = Nav<'_>> {
        self.states.iter().map(|level| Nav::of(level).for_size(&self.size))
    }

    pub(crate) fn square_of(&self, point: Vec3) -> Square {
        square_of(point, self.side)
    }

    /// The samples of a square, on all storeys.
    pub(crate) fn of(&mut self, square: Square) -> &[Sample] {
        if !self.samples.contains_key(&square) {
            with_sides(square).into_iter().for_each(|near| self.cut_into_patches(near));
            self.samples.insert(square, self.find_samples(square));
        }
        &self.samples[&square]
    }

    /// The middle of a square, at a height of 0.
    pub(crate) fn middle(&self, square: Square) -> Option<Vec3> {
        self.place(square.map(|part| part * self.parts + self.parts / 2))
    }

    fn place(&self, column: Column) -> Option<Vec3> {
        tidy(column.map(|part| (f64::from(part) + 0.5) * self.gap()), Scalar::ZERO)
    }

    fn gap(&self) -> f64 {
        self.side / f64::from(self.parts)
    }

    fn cut_into_patches(&mut self, square: Square) {
        if self.patches.contains_key(&square) {
            return;
        }
        let columns = self.columns.iter().filter_map(|own| {
            let column = [0, 1].map(|axis| square[axis] * self.parts + own[axis]);
            Some((column, self.place(column)?))
        });
        let columns: Vec<_> = columns.collect();
        let holds =
            |[low, high]: &[Square; 2]| (0..2).all(|it| (low[it]..=high[it]).contains(&square[it]));
        let count = if self.changing.iter().any(holds) { self.states.len() } else { 1 };
        let patches = self.states().take(count).map(|nav| Patch::all_in(nav, &columns)).collect();
        self.patches.insert(square, patches);
    }

    fn find_samples(&self, square: Square) -> Vec<Sample> {
        let sample = |patch: &Patch| {
            let area = self.gap().powi(2) * patch.points.len() as f64;
            Sample { at: patch.middle, area: Scalar::from_f64(area).unwrap_or_default() }
        };
        let mut samples: Vec<_> = self.patches[&square][0].iter().map(sample).collect();
        let middles = self.patches[&square].iter().flatten().map(|patch| patch.middle);
        for at in middles.chain(self.turns_near(square)) {
            if self.square_of(at) == square && samples.iter().all(|old| old.at != at) {
                samples.push(Sample { at, area: Scalar::ZERO });
            }
        }
        samples
    }

    /// Where walks turn between a square's patches and those beside them.
    fn turns_near(&self, square: Square) -> Vec<Vec3> {
        let mut turns = Vec::new();
        for (state, (nav, patches)) in self.states().zip(&self.patches[&square]).enumerate() {
            let others = with_sides(square).into_iter().flat_map(|near| {
                let states = &self.patches[&near];
                states.get(state).unwrap_or(&states[0])
            });
            for other in others {
                for own in patches {
                    // The other square must come to the same turns.
                    let mut pair = [own, other];
                    pair.sort_by_key(|patch| patch.middle);
                    turns.extend(pair[0].turns_to(pair[1], nav));
                }
            }
        }
        turns
    }
}

/// A square and the eight that are so many from it.
pub(crate) fn around([x, z]: Square, far: i32) -> impl Iterator<Item = Square> {
    let offsets = [-far, 0, far];
    offsets.into_iter().flat_map(move |across| offsets.map(|down| [x + across, z + down]))
}

fn with_sides([x, z]: Square) -> [Square; 5] {
    [[x, z], [x - 1, z], [x + 1, z], [x, z - 1], [x, z + 1]]
}

fn square_of(point: Vec3, side: f64) -> Square {
    plan_of(point).map(|part| (part / side).floor() as i32)
}

fn round_doors_and_pieces(level: &Level, radius: Scalar, side: f64) -> Vec<[Square; 2]> {
    let margin = ((radius.to_f64() + WALKING_CELL) / side).ceil() as i32 + 1;
    let mut boxes = BTreeMap::new();
    for face in faces(level).filter(|face| face.door.is_some() || face.piece.is_some()) {
        let [low, high] =
            boxes.entry((face.door, face.piece)).or_insert([[i32::MAX; 2], [i32::MIN; 2]]);
        for square in face.corners.map(|corner| square_of(corner, side)) {
            *low = [0, 1].map(|axis| low[axis].min(square[axis] - margin));
            *high = [0, 1].map(|axis| high[axis].max(square[axis] + margin));
        }
    }
    boxes.into_values().collect()
}
