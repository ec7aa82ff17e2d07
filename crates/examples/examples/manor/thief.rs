//! The player's legs. Earwitness is told where a body is; moving it and stopping it at walls is the
//! game's job.

use earwitness::{ActorId, InvalidNumber, Level, Pose, Scalar, Spawn, StanceId, Vec3, World};

pub(crate) const THIEF: ActorId = ActorId::named("thief");

/// The table `game` of the tuning file.
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Abilities {
    speeds: [f64; 3],
    throw_cells: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gait {
    Sneak,
    Walk,
    Run,
}

impl Gait {
    pub(crate) fn stance(self) -> StanceId {
        if self == Gait::Sneak { StanceId::CROUCHING } else { StanceId::STANDING }
    }
}

/// A terminal never says that a key was released, so the thief keeps going, cell by cell, until
/// stopped.
pub(crate) struct Thief {
    pub gait: Gait,
    pub facing: Vec3,
    /// The way that the player last asked to go, or `None` to stop.
    pub steering: Option<Vec3>,
    /// The centre of the cell that the thief is in or is stepping into.
    pub foothold: Vec3,
    pub position: Vec3,
    is_moving: bool,
    speeds: [Scalar; 3],
    throw_cells: usize,
}

impl Thief {
    pub(crate) fn new(spawn: &Spawn, abilities: Abilities) -> Result<Self, InvalidNumber> {
        let [sneak, walk, run] = abilities.speeds.map(Scalar::from_f64);
        Ok(Thief {
            gait: Gait::Walk,
            facing: spawn.facing,
            steering: None,
            foothold: spawn.at,
            position: spawn.at,
            is_moving: false,
            speeds: [sneak?, walk?, run?],
            throw_cells: abilities.throw_cells,
        })
    }

    /// In metres a second. A cell is a metre.
    pub(crate) fn speed(&self) -> Scalar {
        self.speeds[self.gait as usize]
    }

    /// Moves for one tick.
    pub(crate) fn advance(&mut self, world: &World) -> Pose {
        if self.position == self.foothold {
            self.choose_foothold(world.level());
        }
        self.is_moving = self.position != self.foothold;
        // A step's last tick is a short one, and would sound like a slower gait if the world
        // measured the speed.
        let speed = if self.is_moving { self.speed() } else { Scalar::ZERO };
        self.position = self.position.towards(self.foothold, world.tick_rate().each_tick(speed));
        Pose::new(THIEF, self.position).facing(self.facing).with_speed(speed)
    }

    /// Where a coin would land: over any furniture, and short of any wall.
    pub(crate) fn aim(&self, level: &Level) -> Vec3 {
        let overhead = |point| level.raised(point, Scalar::ratio(3, 2));
        std::iter::successors(Some(self.foothold), |&point| Some(point + self.facing))
            .take(self.throw_cells + 1)
            .take_while(|&point| level.sight(overhead(self.foothold), overhead(point)).is_some())
            .filter(|&point| is_clear(level, point))
            .last()
            .unwrap_or(self.foothold)
    }

    fn choose_foothold(&mut self, level: &Level) {
        let Some(wanted) = self.steering else { return };
        // On the move, a turn into a wall waits for the next opening, so that nobody has to time a
        // doorway.
        let side = self.foothold + wanted;
        if !self.is_moving || is_clear(level, side) || is_doorway(level, side) {
            self.facing = wanted;
        }
        if is_clear(level, self.foothold + self.facing) {
            self.foothold += self.facing;
        } else {
            self.steering = None;
        }
    }
}

fn is_clear(level: &Level, point: Vec3) -> bool {
    level.cell_at(point).is_some_and(|cell| level.is_walkable(cell))
}

fn is_doorway(level: &Level, point: Vec3) -> bool {
    level.cell_at(point).is_some_and(|cell| level.door_in(cell).is_some())
}
