//! A quick look along a line, a row of cells at a time, which settles all but the close calls.
//!
//! Most of its time would go on mispredicted branches, so it chooses by arithmetic where it can.

use core::hint::select_unpredictable as select;

use crate::grid::cells::{Layer, Plane, Run, SIDE, Words};
use crate::grid::coordinates::{CELL, CELL_BITS, Spot, Square};

/// What a line meets in a bit plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Glance {
    /// No marked cell.
    Clear,
    /// It goes well inside this marked cell, and maybe others.
    Enters(Square),
    /// It comes too near a marked cell to say.
    Unsure,
}

/// Places along a row are in 2^-32 of a cell.
const ALONG_BITS: u32 = 32;
/// Covers the rounding here.
const ROUNDING: i64 = 4 << CELL_BITS;

fn cell(along: i64) -> usize {
    (along >> ALONG_BITS) as usize
}

/// Both ends must be on the map.
#[inline(always)]
pub(crate) fn glance(layer: &Layer, plane: Plane, from: Spot, to: Spot) -> Glance {
    if from.x.max(to.x) == layer.far().x || from.z.max(to.z) == layer.far().z {
        return Glance::Unsure;
    }
    let (run, mut spans) = Spans::between(from, to);
    let words = layer.words(plane, run);
    let mut verdict = Glance::Clear;
    while spans.skip_clear(&words) {
        let [near, far] = spans.ends();
        let marked =
            |margin: i64| words.first_marked(spans.line, cell(near + margin), cell(far - margin));
        if far - near >= 2 * spans.margin
            && let Some(along) = marked(spans.margin)
        {
            return Glance::Enters(run.square(spans.line as i32, along as i32));
        }
        if marked(0).is_some() {
            verdict = Glance::Unsure;
        }
        spans.advance();
    }
    verdict
}

/// [`glance`] with less to set up, for a line that fits in a word and has an end inside the map. It
/// is unsure of a longer line, and whenever the first marked cell is a close call.
#[inline(always)]
pub(crate) fn short_glance(layer: &Layer, plane: Plane, from: Spot, to: Spot) -> Glance {
    let (run, mut spans) = Spans::between(from, to);
    let words = layer.words(plane, run);
    let least = cell(spans.least);
    let most = cell(spans.most);
    let width = spans.width.min(63 << ALONG_BITS);
    while spans.line <= spans.last {
        let rows = spans.rows_in_chunk();
        let Some(band) = words.band(spans.line, rows, least, most) else { return Glance::Unsure };
        for word in band {
            if marks(word, spans.low, spans.low + width) != 0 {
                let [near, far] = spans.ends();
                let [near, far] = [near + spans.margin, far - spans.margin];
                let inside = if near <= far { marks(word, near, far) } else { 0 };
                let along = cell(far) as i32 - inside.leading_zeros() as i32;
                let square = run.square(spans.line as i32, along);
                return if inside == 0 { Glance::Unsure } else { Glance::Enters(square) };
            }
            spans.advance();
        }
    }
    Glance::Clear
}

/// The marks of a span of up to 64 cells, with the last in the top bit.
#[inline(always)]
fn marks(word: u64, near: i64, far: i64) -> u64 {
    let near = cell(near) as u32;
    let far = cell(far) as u32;
    word.rotate_right(near).wrapping_shl(!far.wrapping_sub(near))
}

/// For each row in turn, a span that holds every cell that a line might touch there.
struct Spans {
    line: usize,
    last: usize,
    low: i64,
    width: i64,
    /// How far the span moves with each row.
    slope: i64,
    /// The line certainly crosses all of a span but this much at each end.
    margin: i64,
    /// The line's ends, which no span passes.
    least: i64,
    most: i64,
}

impl Spans {
    /// Takes rows or columns, whichever gives fewer, longer spans.
    #[inline(always)]
    fn between(from: Spot, to: Spot) -> (Run, Self) {
        let by_rows = (to.x - from.x).abs() >= (to.z - from.z).abs();
        let split = |spot: Spot| [select(by_rows, spot.z, spot.x), select(by_rows, spot.x, spot.z)];
        (select(by_rows, Run::Row, Run::Column), Self::new(split(from), split(to)))
    }

    /// Each end is its coordinate across the rows, then along them.
    #[inline(always)]
    fn new(one: [i64; 2], other: [i64; 2]) -> Self {
        let top = one[0].min(other[0]);
        let bottom = one[0].max(other[0]);
        let start = select(one[0] <= other[0], one[1], other[1]);
        let end = one[1] + other[1] - start;
        let line = (top >> CELL_BITS) as usize;
        let last = (top.max(bottom - 1) >> CELL_BITS) as usize;
        let slope = ((end - start) << ALONG_BITS) / (bottom - top).max(1);
        // The exact walk gives a corner a width, which a shallow line stretches along the row.
        let slack = (slope.abs() >> CELL_BITS) + ROUNDING;
        let lead_in = (top & (CELL - 1)) * (slope >> CELL_BITS);
        let is_inside_one_row = (line == last) & ((top | bottom) & (CELL - 1) != 0);
        let least = start.min(end) << CELL_BITS;
        Self {
            line,
            last,
            low: (start << CELL_BITS) - lead_in + slope.min(0) - slack,
            width: slope.abs() + 2 * slack,
            slope,
            margin: select(is_inside_one_row, ROUNDING, 2 * slack),
            least,
            most: least.max((start.max(end) << CELL_BITS) - 1),
        }
    }

    #[inline(always)]
    fn ends(&self) -> [i64; 2] {
        [self.low.max(self.least), (self.low + self.width).min(self.most)]
    }

    #[inline(always)]
    fn rows_in_chunk(&self) -> usize {
        self.last.min(self.line | (SIDE - 1)) + 1 - self.line
    }

    #[inline(always)]
    fn advance(&mut self) {
        self.line += 1;
        self.low += self.slope;
    }

    /// Goes on to the next span that may hold a marked cell. False if there is none.
    #[inline(always)]
    fn skip_clear(&mut self, words: &Words) -> bool {
        while self.line <= self.last {
            // As many rows as lie in one chunk and keep within 64 cells.
            let mut rows = self.rows_in_chunk();
            let mut near = self.least;
            let mut far = self.most;
            if cell(far) - cell(near) >= SIDE {
                rows = rows.min(((1u64 << (ALONG_BITS + 5) >> self.width.ilog2()) as usize).max(1));
                let travel = self.slope * (rows as i64 - 1);
                near = near.max(self.low + travel.min(0));
                far = far.min(self.low + travel.max(0) + self.width);
            }
            let Some(band) = words.band(self.line, rows, cell(near), cell(far)) else {
                return true;
            };
            let width = self.width.min(63 << ALONG_BITS);
            for word in band {
                if marks(word, self.low, self.low + width) != 0 {
                    return true;
                }
                self.advance();
            }
        }
        false
    }
}
