//! The exact walk of a straight line over one floor's cells. Every rule about corners and faces is
//! here, for sight, sound and feet alike.

use earwitness_core::Scalar;

use crate::grid::cells::Run;
use crate::grid::coordinates::{CELL, CELL_BITS, Spot, Square, pinch};

/// The density of a cell that lets nothing through.
pub(crate) const BLOCKED: Scalar = Scalar::MAX;

/// A stretch of a line, as two fractions of the way along it.
pub(crate) type Stretch = [Scalar; 2];

/// The fraction of the way along a line at which it is blocked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stopped(pub Scalar);

/// What a line may do at the corner of a blocking cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Corners {
    Graze,
    Avoid,
}

/// What a line passed through.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Crossing {
    /// The density, averaged over the line.
    pub mean: Scalar,
    /// Density times cells, for slipping between cells that touch at a corner.
    pub tolls: Scalar,
}

impl Crossing {
    fn add(&mut self, density: Scalar, [from, to]: Stretch) -> Result<(), Stopped> {
        if density == BLOCKED {
            return Err(Stopped(from));
        }
        self.mean += density * (to - from);
        Ok(())
    }

    /// A gap costs one cell of its density, less what the line pays on each side of it anyway.
    fn pay(&mut self, gap: Gap, after: Scalar) {
        let excess = |side: Scalar| (gap.density - side).max(Scalar::ZERO);
        self.tolls += (excess(gap.before) + excess(after)) * Scalar::HALF * gap.share;
    }
}

/// A squeeze between two cells that touch at a corner.
#[derive(Clone, Copy)]
struct Gap {
    /// That of the cheaper of the two.
    density: Scalar,
    /// That of the cell that the line comes from.
    before: Scalar,
    /// 1 through the very corner, and less the more of a cell the line crosses instead.
    share: Scalar,
}

/// A line's progress along one axis.
struct Axis {
    cell: i32,
    step: i32,
    /// From the line's start to the next grid line, and to its end.
    next: i64,
    extent: i64,
    inverse: i64,
}

impl Axis {
    fn new(from: i64, to: i64) -> Self {
        let step = if to < from { -1 } else { 1 };
        let extent = (to - from).abs();
        let cell = (from - i64::from(to < from)) >> CELL_BITS;
        let next = if to < from { from - cell * CELL } else { (cell + 1) * CELL - from };
        Self { cell: cell as i32, step, next, extent, inverse: (1 << 62) / extent.max(1) }
    }

    fn has_crossing(&self) -> bool {
        self.next < self.extent
    }

    /// How far along the line it leaves the cell.
    fn exit(&self) -> Scalar {
        if self.has_crossing() {
            Scalar::from_bits((self.next * self.inverse + (1 << 29)) >> 30)
        } else {
            Scalar::ONE
        }
    }

    fn advance(&mut self) {
        self.cell += self.step;
        self.next += CELL;
    }
}

/// How a line leaves a cell.
#[derive(Clone, Copy, PartialEq)]
enum Exit {
    X,
    Z,
    Corner,
    End,
}

fn exit(x: &Axis, z: &Axis) -> (Exit, Scalar) {
    let lead = x.next * z.extent - z.next * x.extent;
    match (x.has_crossing(), z.has_crossing()) {
        (false, false) => (Exit::End, Scalar::ONE),
        // Within one unit is through the corner: the ends were rounded by as much.
        (true, true) if lead.abs() <= x.extent + z.extent => {
            (Exit::Corner, if x.extent >= z.extent { x.exit() } else { z.exit() })
        }
        (true, true) if lead > 0 => (Exit::Z, z.exit()),
        (true, _) => (Exit::X, x.exit()),
        (false, true) => (Exit::Z, z.exit()),
    }
}

/// Sums `density` over the cells on a line.
pub(crate) fn walk(
    from: Spot,
    to: Spot,
    corners: Corners,
    density: impl Fn(Square, Stretch) -> Scalar,
) -> Result<Crossing, Stopped> {
    let is_grid_line = |from: i64, to: i64| from == to && from % CELL == 0;
    if from == to {
        let whole = [Scalar::ZERO, Scalar::ONE];
        let least = from.touching().map(|square| density(square, whole)).min();
        let mut crossing = Crossing::default();
        crossing.add(least.unwrap_or(BLOCKED), whole).map(|()| crossing)
    } else if is_grid_line(from.z, to.z) {
        between_cells(Run::Row, from.square().z, Axis::new(from.x, to.x), density)
    } else if is_grid_line(from.x, to.x) {
        between_cells(Run::Column, from.square().x, Axis::new(from.z, to.z), density)
    } else {
        through_cells(from, to, corners, density)
    }
}

fn through_cells(
    from: Spot,
    to: Spot,
    corners: Corners,
    density: impl Fn(Square, Stretch) -> Scalar,
) -> Result<Crossing, Stopped> {
    let mut x = Axis::new(from.x, to.x);
    let mut z = Axis::new(from.z, to.z);
    let cells_long = || Scalar::from_bits(from.distance_squared(to).isqrt() << CELL_BITS);
    let mut crossing = Crossing::default();
    let mut entry = Exit::End;
    let mut entered = Scalar::ZERO;
    let mut before = Scalar::ZERO;
    let mut gap = None;
    loop {
        let square = Square::new(x.cell, z.cell);
        let (exit, left) = exit(&x, &z);
        let stretch @ [_, left] = [entered, left.max(entered)];
        let here = density(square, stretch);
        crossing.add(here, stretch)?;
        if let Some(gap) = gap.take() {
            crossing.pay(gap, here);
        }
        match (entry, exit) {
            (_, Exit::End) => return Ok(crossing),
            (_, Exit::Corner) => {
                let sides = [square.offset(x.step, 0), square.offset(0, z.step)];
                let [one, other] = sides.map(|side| density(side, [left, left]));
                let density =
                    if corners == Corners::Graze { one.min(other) } else { one.max(other) };
                crossing.add(density, [left, left])?;
                gap = Some(Gap { density, before: here, share: Scalar::ONE });
            }
            // Clipping a sliver off one cell must not dodge the toll between it and the next.
            (Exit::X, Exit::Z) | (Exit::Z, Exit::X) if here > Scalar::ZERO => {
                let turn = if exit == Exit::X { 1 } else { -1 };
                let opposite = density(square.offset(turn * x.step, -turn * z.step), stretch);
                let share = (Scalar::ONE - (left - entered) * cells_long()).max(Scalar::ZERO);
                gap = Some(Gap { density: here.min(opposite), before, share });
            }
            _ => {}
        }
        if exit != Exit::Z {
            x.advance();
        }
        if exit != Exit::X {
            z.advance();
        }
        entry = exit;
        entered = left;
        before = here;
    }
}

/// Along a grid line, where the cheaper side counts.
fn between_cells(
    run: Run,
    line: i32,
    mut axis: Axis,
    density: impl Fn(Square, Stretch) -> Scalar,
) -> Result<Crossing, Stopped> {
    let mut crossing = Crossing::default();
    let mut entered = Scalar::ZERO;
    let mut behind = [Scalar::ZERO; 2];
    loop {
        let stretch = [entered, axis.exit()];
        let sides = [line - 1, line].map(|line| density(run.square(line, axis.cell), stretch));
        let here = sides[0].min(sides[1]);
        let density = pinch([behind[0], behind[1], sides[0], sides[1]]);
        crossing.add(density, [entered, entered])?;
        crossing.add(here, stretch)?;
        crossing.pay(Gap { density, before: behind[0].min(behind[1]), share: Scalar::ONE }, here);
        if !axis.has_crossing() {
            return Ok(crossing);
        }
        axis.advance();
        entered = stretch[1];
        behind = sides;
    }
}
