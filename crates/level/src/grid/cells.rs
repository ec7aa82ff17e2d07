//! The cells as they are now, in chunks that copies of a level share until one of them changes.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hint::select_unpredictable as select;

use earwitness_core::internal::store::hash_words;

use super::coordinates::{CELL_BITS, Spot, Square};
use crate::{Cell, LevelPlan};

/// A chunk's side in cells, which is the bits in a word.
pub(crate) const SIDE: usize = 64;

/// A patch's side in cells. A chunk has a word's worth of them.
const PATCH: usize = 8;

/// One bit for each cell, so that a line or a search can test 64 at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plane {
    /// It blocks or conceals at some height.
    Sight,
    /// It has any sound loss.
    Sound,
    Solid,
    /// A hunter cannot be in it.
    Walk,
    /// A walkable link ends in it.
    Link,
}

const PLANES: usize = 5;

/// Everything that the grid keeps about one cell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CellData {
    pub material: u8,
    /// A bit for each [`Plane`].
    pub planes: u8,
    /// The lattice's loss for a step across it, saturated.
    pub loss: i16,
}

impl CellData {
    fn hash_in(self, Cell { floor, column, row }: Cell) -> u64 {
        let Self { material, planes, loss } = self;
        let data = u64::from(material) | u64::from(planes) << 8 | (loss as u64) << 16;
        hash_words([floor.into(), column.into(), row.into(), data])
    }
}

#[derive(Clone)]
struct Chunk {
    /// For each plane, a word for each row and then a word for each column.
    bits: [[[u64; SIDE]; 2]; PLANES],
    /// For each plane, a bit for each patch that holds a mark, row by row.
    patches: [u64; PLANES],
    materials: [[u8; SIDE]; SIDE],
    losses: [[i16; SIDE]; SIDE],
}

impl Chunk {
    /// What lies off the map blocks everything.
    const OUTSIDE: Self = Self {
        bits: [[[u64::MAX; SIDE]; 2]; PLANES],
        patches: [u64::MAX; PLANES],
        materials: [[0; SIDE]; SIDE],
        losses: [[i16::MAX; SIDE]; SIDE],
    };

    fn new(first: Cell, plan: &LevelPlan, data_of: &impl Fn(Cell) -> CellData) -> Self {
        let mut chunk = Self::OUTSIDE;
        let columns = SIDE.min((plan.columns - first.column) as usize);
        for z in 0..SIDE.min((plan.rows - first.row) as usize) {
            let row = first.row + z as u32;
            let mut planes = [u8::MAX; SIDE];
            for (x, planes) in planes.iter_mut().enumerate().take(columns) {
                let data = data_of(Cell { column: first.column + x as u32, row, ..first });
                chunk.materials[z][x] = data.material;
                chunk.losses[z][x] = data.loss;
                *planes = data.planes;
            }
            for (plane, [rows, _]) in chunk.bits.iter_mut().enumerate() {
                rows[z] = gather(&planes, plane);
            }
        }
        for [rows, columns] in &mut chunk.bits {
            *columns = transposed(*rows);
        }
        chunk.patches = chunk.bits.each_ref().map(|[rows, _]| patches(rows));
        chunk
    }

    fn get(&self, x: usize, z: usize) -> CellData {
        let marks = self.bits.iter().map(|[rows, _]| (rows[z] >> x & 1) as u8);
        let planes = marks.rev().fold(0, |planes, mark| planes << 1 | mark);
        CellData { material: self.materials[z][x], planes, loss: self.losses[z][x] }
    }

    fn set(&mut self, x: usize, z: usize, data: CellData) {
        self.materials[z][x] = data.material;
        self.losses[z][x] = data.loss;
        for (plane, [rows, columns]) in self.bits.iter_mut().enumerate() {
            let bit = u64::from(data.planes >> plane & 1);
            rows[z] = rows[z] & !(1 << x) | bit << x;
            columns[x] = columns[x] & !(1 << z) | bit << z;
            let first = z / PATCH * PATCH;
            let band = patches(&rows[first..first + PATCH]);
            self.patches[plane] = self.patches[plane] & !(0xFF << first) | band << first;
        }
    }
}

/// A bit for each patch of some rows that has a mark.
fn patches(rows: &[u64]) -> u64 {
    let bands = rows.chunks(PATCH).map(|rows| rows.iter().fold(0, |any, row| any | row));
    let cells = bands.flat_map(u64::to_le_bytes);
    (0..).zip(cells).fold(0, |word, (patch, cells)| word | u64::from(cells != 0) << patch)
}

/// One bit of each byte, as a word.
fn gather(bytes: &[u8; SIDE], bit: usize) -> u64 {
    bytes.as_chunks().0.iter().rev().fold(0, |word, &eight| {
        // The product moves the low bit of byte n to bit 56 + n.
        let bits = u64::from_le_bytes(eight) >> bit & 0x0101_0101_0101_0101;
        word << 8 | bits.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

/// Swaps rows with columns, by exchanging ever smaller blocks across the diagonal.
fn transposed(mut words: [u64; SIDE]) -> [u64; SIDE] {
    let mut mask = u64::MAX >> 32;
    for size in [32, 16, 8, 4, 2, 1] {
        for upper in (0..SIDE).filter(|row| row & size == 0) {
            let difference = (words[upper] >> size ^ words[upper + size]) & mask;
            words[upper] ^= difference << size;
            words[upper + size] ^= difference;
        }
        mask ^= mask << (size / 2);
    }
    words
}

#[derive(Clone)]
pub(crate) struct Cells {
    /// Floor by floor, then row by row.
    chunks: Arc<[Arc<Chunk>]>,
    columns: u32,
    rows: u32,
    /// Chunks along a row, and down a column.
    across: usize,
    down: usize,
    /// Whether it began with so much open ground that [`Layer::is_bare`] is worth asking.
    pub is_open: bool,
    hash: u64,
}

impl Cells {
    pub(crate) fn new(plan: &LevelPlan, data_of: impl Fn(Cell) -> CellData) -> Self {
        let mut chunks = Vec::new();
        for floor in 0..plan.floors.len() as u32 {
            for row in (0..plan.rows).step_by(SIDE) {
                for column in (0..plan.columns).step_by(SIDE) {
                    chunks.push(Arc::new(Chunk::new(Cell { floor, column, row }, plan, &data_of)));
                }
            }
        }
        let [across, down] = [plan.columns, plan.rows].map(|cells| (cells as usize).div_ceil(SIDE));
        let [bare, mixed] = chunks.iter().fold([0, 0], |[bare, mixed], chunk| {
            let marked = chunk.patches[Plane::Sight as usize];
            let unmarked = patches(&chunk.bits[Plane::Sight as usize][0].map(|row| !row));
            [bare + marked.count_zeros(), mixed + (marked & unmarked).count_ones()]
        });
        let columns = plan.columns;
        let rows = plan.rows;
        let is_open = bare > 3 * mixed;
        Self { chunks: chunks.into(), columns, rows, across, down, is_open, hash: 0 }
    }

    /// A hash of all that differs from how the cells began, however it came about.
    #[inline]
    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// A floor that exists.
    #[inline]
    pub(crate) fn layer(&self, floor: u32) -> Layer<'_> {
        let Self { across, down, .. } = *self;
        let chunks = &self.chunks[floor as usize * across * down..];
        Layer { chunks, across, down, columns: self.columns, rows: self.rows }
    }

    /// Repaints a cell that is on the map.
    pub(crate) fn set(&mut self, cell: Cell, data: CellData) {
        let Self { across, down, .. } = *self;
        let x = cell.column as usize;
        let z = cell.row as usize;
        let index = (cell.floor as usize * down + z / SIDE) * across + x / SIDE;
        let chunk = Arc::make_mut(&mut Arc::make_mut(&mut self.chunks)[index]);
        self.hash ^= chunk.get(x % SIDE, z % SIDE).hash_in(cell) ^ data.hash_in(cell);
        chunk.set(x % SIDE, z % SIDE, data);
    }
}

/// Which way a line of cells runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Run {
    Row,
    Column,
}

impl Run {
    /// The cell at `along` in the row or column `line`.
    #[inline]
    pub(crate) const fn square(self, line: i32, along: i32) -> Square {
        match self {
            Self::Row => Square::new(along, line),
            Self::Column => Square::new(line, along),
        }
    }
}

/// One floor of a [`Cells`].
#[derive(Clone, Copy)]
pub(crate) struct Layer<'a> {
    chunks: &'a [Arc<Chunk>],
    across: usize,
    down: usize,
    columns: u32,
    rows: u32,
}

impl<'a> Layer<'a> {
    #[inline]
    fn chunk(&self, square: Square) -> Option<&'a Chunk> {
        let x = square.x as u32 as usize / SIDE;
        let z = square.z as u32 as usize / SIDE;
        (x < self.across && z < self.down).then(|| &*self.chunks[z * self.across + x])
    }

    /// The bottom-right corner of the last chunk.
    #[inline(always)]
    pub(crate) fn far(&self) -> Spot {
        Square::new((self.across * SIDE) as i32, (self.down * SIDE) as i32).corner()
    }

    /// `None` off the map.
    #[inline]
    pub(crate) fn material(&self, square: Square) -> Option<u8> {
        let is_on_map = (square.x as u32) < self.columns && (square.z as u32) < self.rows;
        let chunk = self.chunk(square).filter(|_| is_on_map)?;
        Some(chunk.materials[square.z as usize % SIDE][square.x as usize % SIDE])
    }

    #[inline]
    pub(crate) fn is(&self, plane: Plane, square: Square) -> bool {
        self.word(plane, Run::Row, square.z, square.x) >> (square.x & 63) & 1 != 0
    }

    /// The word of a row or column that holds the cell at `along`.
    #[inline]
    pub(crate) fn word(&self, plane: Plane, run: Run, line: i32, along: i32) -> u64 {
        let word = |chunk: &Chunk| chunk.bits[plane as usize][run as usize][line as usize % SIDE];
        self.chunk(run.square(line, along)).map_or(u64::MAX, word)
    }

    #[inline(always)]
    pub(crate) fn words(&self, plane: Plane, run: Run) -> Words<'a> {
        let by_rows = run == Run::Row;
        let strides = [select(by_rows, self.across, 1), select(by_rows, 1, self.across)];
        Words { chunks: self.chunks, strides, plane, run }
    }

    /// Whether there is no mark in any patch that a rectangle meets. Its corners are on the map, one
    /// of them inside a cell, and under a chunk's side apart.
    #[inline(always)]
    pub(crate) fn is_bare(&self, plane: Plane, one: Spot, other: Spot) -> bool {
        let ends = |one: i64, other: i64| {
            [one.min(other), one.max(other) - 1].map(|at| (at >> CELL_BITS) as usize / PATCH)
        };
        let [left, right] = ends(one.x, other.x);
        let [top, bottom] = ends(one.z, other.z);
        // The patches to test in the first chunk along an axis and in the last, which may be one.
        let split = |is_one: bool, from: u64, to: u64| {
            [select(is_one, from & to, from), select(is_one, from & to, to)]
        };
        let columns = split(
            left / PATCH == right / PATCH,
            0xFF << (left % PATCH) & 0xFF,
            0xFF >> (7 - right % PATCH),
        );
        let [west, east] = columns.map(|byte| byte * 0x0101_0101_0101_0101);
        let [north, south] = split(
            top / PATCH == bottom / PATCH,
            u64::MAX << (top % PATCH * 8),
            u64::MAX >> (56 - bottom % PATCH * 8),
        );
        let marks = |z: usize| {
            let word =
                |x: usize| self.chunks[z / PATCH * self.across + x / PATCH].patches[plane as usize];
            word(left) & west | word(right) & east
        };
        marks(top) & north | marks(bottom) & south == 0
    }

    /// Fills rows of `width` entries with the losses of the cells from `first` on.
    pub(crate) fn copy_losses(&self, first: Square, width: usize, losses: &mut [i16]) {
        for (z, mut rest) in (first.z..).zip(losses.chunks_exact_mut(width)) {
            let mut x = first.x;
            while !rest.is_empty() {
                let row =
                    self.chunk(Square::new(x, z)).map(|chunk| &chunk.losses[z as usize % SIDE]);
                let row = &row.unwrap_or(&[i16::MAX; SIDE])[x as usize % SIDE..];
                let (part, after) = rest.split_at_mut(row.len().min(rest.len()));
                part.copy_from_slice(&row[..part.len()]);
                x += part.len() as i32;
                rest = after;
            }
        }
    }

    /// The 64 cells of a row or column from `first` on, lowest bit first.
    #[inline]
    pub(crate) fn bits(&self, plane: Plane, run: Run, line: i32, first: i32) -> u64 {
        let [low, high] = [first, first + 64].map(|along| self.word(plane, run, line, along));
        ((u128::from(high) << 64 | u128::from(low)) >> (first & 63)) as u64
    }
}

/// The rows or columns of one plane of a [`Layer`], for cells that are on the map.
pub(crate) struct Words<'a> {
    chunks: &'a [Arc<Chunk>],
    /// From one chunk to the next, across the lines and along them.
    strides: [usize; 2],
    plane: Plane,
    run: Run,
}

impl<'a> Words<'a> {
    /// The lines of the chunk that holds a cell.
    #[inline(always)]
    fn lines(&self, line: usize, along: usize) -> &'a [u64; SIDE] {
        let chunk = &self.chunks[line / SIDE * self.strides[0] + along / SIDE * self.strides[1]];
        &chunk.bits[self.plane as usize][self.run as usize]
    }

    /// The cells from `from` to `to` of some lines of one chunk, each at its position modulo 64.
    /// `None` if that is more than 64 cells.
    #[inline(always)]
    pub(crate) fn band(
        &self,
        line: usize,
        count: usize,
        from: usize,
        to: usize,
    ) -> Option<impl Iterator<Item = u64> + use<'a>> {
        let extent = Some(to.wrapping_sub(from)).filter(|&extent| extent < SIDE)?;
        let wanted = (u64::MAX >> (63 - extent)).rotate_left(from as u32);
        let in_first = wanted & u64::MAX << (from % SIDE);
        let in_second = wanted & !in_first;
        let first = &self.lines(line, from)[line % SIDE..][..count];
        let second = &self.lines(line, to)[line % SIDE..][..count];
        Some(
            first
                .iter()
                .zip(second)
                .map(move |(first, second)| first & in_first | second & in_second),
        )
    }

    /// The first marked cell of a line from `from` to `to`.
    #[inline(always)]
    pub(crate) fn first_marked(&self, line: usize, mut from: usize, to: usize) -> Option<usize> {
        while from <= to {
            let ahead = self.lines(line, from)[line % SIDE] >> (from % SIDE);
            if ahead != 0 {
                return Some(from + ahead.trailing_zeros() as usize).filter(|&along| along <= to);
            }
            from = (from | (SIDE - 1)) + 1;
        }
        None
    }
}
