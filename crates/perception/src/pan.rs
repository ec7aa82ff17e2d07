//! A watcher that turns on the spot by itself, such as a camera.

use earwitness_core::internal::{Check, Checked, Validate};
use earwitness_core::{Scalar, Tick, TickRate, Vec3, keywords, sections};

const WHOLE_TURN: Scalar = Scalar::from_int(360);
const DEGREES_EACH_RADIAN: Scalar = Scalar::ratio(57_295, 1000);
/// It stops turning when it is aimed to within this many degrees.
const CLOSE_ENOUGH: Scalar = Scalar::ratio(1, 10);

/// How a watcher with no hunter turns, about the facing that the game last gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pan {
    /// The whole angle that it turns through. Default 90; with 360 it goes round and round.
    pub arc_degrees: Scalar,
    /// Degrees a second while it sweeps. Default 15.
    pub speed: Scalar,
    /// The time that it rests at each end. Default 1.
    pub wait_seconds: Scalar,
    /// Degrees a second while it follows a target that it has glimpsed. Default 60.
    pub follow_speed: Scalar,
}

sections!(Pan { 1 arc_degrees, 2 speed, 3 wait_seconds, 4 follow_speed });

impl Default for Pan {
    fn default() -> Self {
        Self {
            arc_degrees: Scalar::from_int(90),
            speed: Scalar::from_int(15),
            wait_seconds: Scalar::ONE,
            follow_speed: Scalar::from_int(60),
        }
    }
}

impl Validate for Pan {
    fn check(&self, check: Check<'_>) -> Checked {
        check.positive("arc", self.arc_degrees, WHOLE_TURN)?;
        check.speed("speed", self.speed)?;
        check.seconds("wait", self.wait_seconds)?;
        check.speed("follow_speed", self.follow_speed)
    }
}

keywords! {
    /// What a watcher that pans is doing.
    pub enum PanMotion {
        /// It rests at an end of its arc, or its senses are off.
        #[default]
        Resting = "resting",
        /// It turns towards an end of its arc.
        Sweeping = "sweeping",
        /// It keeps still, because a meter is above zero.
        Holding = "holding",
        /// It turns after a target that it has glimpsed.
        Following = "following",
    }
}

/// What a watcher's meters ask of its pan.
#[derive(Clone, Copy, Debug)]
pub enum Attention {
    /// Its senses are off.
    Off,
    /// Every meter is empty.
    Free,
    /// A meter has moved, but nothing is made out.
    Caught,
    /// It last saw a target at this offset from itself.
    On(Vec3),
}

/// How far one watcher's pan has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Panning {
    /// The middle of its arc.
    home: Vec3,
    /// From `home`, and the facing that this gives.
    degrees: Scalar,
    facing: Vec3,
    is_going_back: bool,
    rests_until: Tick,
    motion: PanMotion,
}

sections!(Panning { 1 home, 2 degrees, 3 facing, 4 is_going_back, 5 rests_until, 6 motion });

impl Panning {
    /// What it did on its last turn.
    pub fn motion(&self) -> PanMotion {
        self.motion
    }

    /// Takes one tick's turn from `facing`, and returns the new facing.
    pub fn turn(
        &mut self,
        pan: &Pan,
        facing: Vec3,
        attention: Attention,
        rate: TickRate,
        now: Tick,
    ) -> Vec3 {
        // Only the game can have turned it.
        if facing != self.facing {
            *self = Self { home: facing, facing, motion: self.motion, ..Self::default() };
        }
        let before = self.degrees;
        self.motion = match attention {
            _ if facing == Vec3::ZERO => PanMotion::Resting,
            Attention::Off => PanMotion::Resting,
            Attention::Caught => PanMotion::Holding,
            Attention::On(offset) => self.follow(pan, offset, rate),
            Attention::Free if now < self.rests_until => PanMotion::Resting,
            Attention::Free => self.sweep(pan, rate, now),
        };
        if self.degrees != before {
            self.facing = self.home.turned(self.degrees).normalized();
        }
        self.facing
    }

    fn sweep(&mut self, pan: &Pan, rate: TickRate, now: Tick) -> PanMotion {
        let step = rate.each_tick(pan.speed);
        self.turn_by(pan, if self.is_going_back { -step } else { step });
        let gone = if self.is_going_back { -self.degrees } else { self.degrees };
        if pan.arc_degrees < WHOLE_TURN && gone.meets(pan.arc_degrees * Scalar::HALF) {
            self.is_going_back = !self.is_going_back;
            self.rests_until = now.saturating_add(1).saturating_add(rate.ticks(pan.wait_seconds));
        }
        PanMotion::Sweeping
    }

    /// The sine stands in for the angle that is left. It is never more, so the turn cannot overshoot.
    fn follow(&mut self, pan: &Pan, offset: Vec3, rate: TickRate) -> PanMotion {
        let wanted = offset.flat().normalized();
        let side = self.facing.across().dot(wanted);
        let sine = match self.facing.dot(wanted) < Scalar::ZERO {
            true if side < Scalar::ZERO => -Scalar::ONE,
            true => Scalar::ONE,
            false => side,
        };
        let left = sine * DEGREES_EACH_RADIAN;
        if left.abs() > CLOSE_ENOUGH {
            let most = rate.each_tick(pan.follow_speed);
            self.turn_by(pan, left.clamp(-most, most));
        }
        PanMotion::Following
    }

    fn turn_by(&mut self, pan: &Pan, degrees: Scalar) {
        let half = pan.arc_degrees * Scalar::HALF;
        let turned = self.degrees + degrees;
        self.degrees = match pan.arc_degrees < WHOLE_TURN {
            true => turned.clamp(-half, half),
            false => {
                Scalar::from_bits((turned + half).to_bits().rem_euclid(WHOLE_TURN.to_bits())) - half
            }
        };
    }
}
