//! Moving and turning the body, or telling the host how to.

use earwitness_core::{Scalar, Tick, Vec3, sections};

use crate::turn::Turn;
use crate::walker::{Errand, Progress, Walker};
use crate::{Intent, Strike};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gait {
    pub(crate) walker: Walker,
    /// What it did, or asked for, on its last turn.
    pub(crate) intent: Intent,
}

sections!(Gait { 1 walker, 2 intent });

impl Gait {
    pub(crate) fn halt(&mut self) {
        self.intent.destination = None;
        self.intent.speed = Scalar::ZERO;
        self.walker.halt();
    }

    /// Walks at an easy pace, looking where it is going.
    pub(crate) fn stroll(&mut self, turn: &mut Turn<'_>, goal: Vec3) -> Progress {
        let (progress, heading) = self.walk(turn, Errand::to(goal, turn.hunter.easy_speed()));
        self.face(turn, heading);
        progress
    }

    /// Returns how the walk stands, and the way that it went.
    pub(crate) fn walk(&mut self, turn: &mut Turn<'_>, errand: Errand) -> (Progress, Vec3) {
        let before = turn.position;
        let progress = self.walker.walk(turn, errand);
        if progress == Progress::Underway {
            self.intent.destination = Some(errand.goal);
            self.intent.speed = errand.speed;
        }
        match turn.hunter.moved_by_host {
            true => (progress, turn.direction_to(errand.goal)),
            false => (progress, -turn.direction_to(before)),
        }
    }

    /// Makes tick `elapsed` of an attack's `ticks`, and returns the ground that it covers.
    pub(crate) fn attack(
        &mut self,
        turn: &mut Turn<'_>,
        whole: &Strike,
        elapsed: Tick,
        ticks: Tick,
    ) -> Strike {
        let mut strike = whole.during(elapsed, ticks);
        let (Some(start), Some(from)) = (whole.from, strike.from) else { return strike };
        let stride = from.distance(strike.point);
        self.intent.destination = Some(whole.point);
        self.intent.speed = turn.rate.each_second(stride);
        let is_open = |from| turn.level.can_walk_straight(from, strike.point);
        if turn.hunter.moved_by_host {
            // The danger goes along the line only as far as the host takes the body.
            let reached = turn.position.nearest_on(start, whole.point);
            strike.from = Some(reached);
            strike.point = reached.towards(whole.point, stride);
        } else if turn.position == from && (is_open(from) || is_open(start)) {
            turn.position = strike.point;
        } else {
            // A door that closes in its face, or a shove, ends the run where it is.
            strike.from = None;
            strike.point = turn.position;
        }
        strike
    }

    /// Turns towards a direction.
    pub(crate) fn face(&mut self, turn: &mut Turn<'_>, wanted: Vec3) {
        self.turn_to(turn, wanted, turn.hunter.turn_rate);
    }

    /// Turns towards a believed point, no faster than a tracking attack allows.
    pub(crate) fn aim(&mut self, turn: &mut Turn<'_>, point: Vec3) {
        let rate = turn.hunter.tracking_rate().or(turn.hunter.turn_rate);
        self.turn_to(turn, turn.direction_to(point), rate);
    }

    fn turn_to(&mut self, turn: &mut Turn<'_>, wanted: Vec3, degrees_a_second: Option<Scalar>) {
        let most = degrees_a_second.map_or(Scalar::MAX, |rate| turn.rate.each_tick(rate));
        let facing = turn.facing.turned_towards(wanted, most);
        self.intent.facing = if wanted == Vec3::ZERO { Vec3::ZERO } else { facing };
        if !turn.hunter.moved_by_host {
            turn.facing = facing;
        }
    }
}
