//! Moving and turning the body, or telling the host how to.

use earwitness_core::{Scalar, Tick, Vec3, sections};

use crate::doors::{DoorWork, Next};
use crate::spacing::{Spacing, Step, hurried};
use crate::turn::Turn;
use crate::walker::{Errand, Progress, Walker};
use crate::{Intent, Strike};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gait {
    pub(crate) walker: Walker,
    /// What it did, or asked for, on its last turn.
    pub(crate) intent: Intent,
    doors: DoorWork,
    pub(crate) spacing: Spacing,
}

sections!(Gait { 1 walker, 2 intent, 3 doors, 4 spacing });

/// What became of one tick of a walk.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    pub(crate) progress: Progress,
    /// The way that it went, or that a door is.
    pub(crate) heading: Vec3,
    /// Whether it is only allies that have stopped it.
    pub(crate) is_crowded_out: bool,
}

impl Stride {
    pub(crate) fn new(progress: Progress, heading: Vec3) -> Self {
        Self { progress, heading, is_crowded_out: false }
    }
}

impl Gait {
    pub(crate) fn halt(&mut self) {
        self.intent.destination = None;
        self.intent.speed = Scalar::ZERO;
        self.intent.door = None;
        self.walker.halt();
        self.doors.halt();
        self.spacing.restart();
    }

    /// Forgets what it did on its last turn.
    pub(crate) fn begin_turn(&mut self) {
        self.intent = Intent::default();
        self.spacing.is_queueing = false;
    }

    /// Walks at an easy pace, looking where it is going, and with time to shut doors.
    pub(crate) fn stroll(&mut self, turn: &mut Turn<'_>, goal: Vec3) -> Progress {
        let stride = self.walk_at(turn, Errand::to(goal, turn.hunter.easy_speed()), true);
        self.face(turn, stride.heading);
        stride.progress
    }

    /// Walks, looking where it is going.
    pub(crate) fn go(&mut self, turn: &mut Turn<'_>, errand: Errand) -> Progress {
        let stride = self.walk(turn, errand);
        self.face(turn, stride.heading);
        stride.progress
    }

    pub(crate) fn walk(&mut self, turn: &mut Turn<'_>, errand: Errand) -> Stride {
        self.walk_at(turn, errand, false)
    }

    fn walk_at(&mut self, turn: &mut Turn<'_>, errand: Errand, at_ease: bool) -> Stride {
        if turn.hunter.doors.is_none() {
            return self.stride(turn, errand);
        }
        let on_ground = errand.on_ground(turn);
        let mut stride = match self.doors.next(turn, on_ground, at_ease) {
            Next::Goal => self.stride(turn, errand),
            Next::Doorstep(doorstep) => match self.stride(turn, doorstep) {
                stride if stride.progress == Progress::Stopped && !stride.is_crowded_out => stride,
                stride => Stride::new(Progress::Underway, stride.heading),
            },
            Next::Handle(door, at) => {
                self.intent.door = Some(door);
                Stride::new(Progress::Underway, turn.direction_to(at))
            }
            Next::Pause => Stride::new(Progress::Underway, Vec3::ZERO),
            Next::Barred => Stride::new(Progress::Stopped, Vec3::ZERO),
        };
        if stride.progress == Progress::Stopped && self.doors.was_out_of_date(turn, on_ground.goal)
        {
            stride.progress = Progress::Underway;
        }
        stride
    }

    /// One tick's walk, with no thought for doors.
    fn stride(&mut self, turn: &mut Turn<'_>, errand: Errand) -> Stride {
        let before = turn.position;
        let mut stride = match turn.hunter.keeps_apart() {
            true => self.stride_among_allies(turn, errand),
            false => Stride::new(self.walker.walk(turn, errand), Vec3::ZERO),
        };
        if stride.progress == Progress::Underway {
            self.intent.destination = Some(errand.goal);
            self.intent.speed = errand.speed;
        }
        if turn.hunter.moved_by_host {
            stride.heading = turn.direction_to(errand.goal);
        } else if stride.heading == Vec3::ZERO {
            stride.heading = -turn.direction_to(before);
        }
        stride
    }

    /// It looks the way that it wants to go, even while it steps aside.
    fn stride_among_allies(&mut self, turn: &mut Turn<'_>, errand: Errand) -> Stride {
        let before = turn.position;
        let walker = self.walker;
        let progress = self.walker.walk(turn, hurried(turn, errand));
        let heading = -turn.direction_to(before);
        if turn.position == before {
            return Stride::new(progress, heading);
        }
        let is_on_link = walker.is_on_link() || self.walker.is_on_link();
        // Those who cannot get to a goal crowd the place where their routes end.
        let short = self.walker.end_short_of_goal().filter(|_| turn.level.is_mesh());
        let errand =
            short.map_or(errand, |end| Errand { goal: end, within: Scalar::ZERO, ..errand });
        let step = self.spacing.amend(turn, before, &errand, is_on_link);
        if step == Step::Taken {
            return Stride::new(progress, heading);
        }
        match is_on_link {
            true => self.walker = walker,
            false => self.walker.resume_from(turn),
        }
        let is_crowded_out = step == Step::CrowdedOut;
        let progress = if is_crowded_out { Progress::Stopped } else { Progress::Underway };
        Stride { progress, heading, is_crowded_out }
    }

    /// Ends a turn that began at `before`.
    pub(crate) fn keep_apart(&mut self, turn: &mut Turn<'_>, before: Vec3) {
        // A step off a mesh's link would leave it to finish the leg through the air.
        let may_step = !(turn.level.is_mesh() && self.walker.is_on_link());
        if self.spacing.end_turn(turn, before, may_step) && !self.walker.is_on_link() {
            self.walker.resume_from(turn);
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
        let nav = turn.nav();
        // On a mesh its feet keep to the ground, which the line of the charge need not.
        let is_on_line = match turn.level.is_mesh() {
            true => turn.position.flat() == from.flat(),
            false => turn.position == from,
        };
        let landing = nav.step_to(turn.position, strike.point);
        let is_open = |from| nav.can_walk_straight(from, landing);
        if turn.hunter.moved_by_host {
            // The danger goes along the line only as far as the host takes the body.
            let reached = turn.position.nearest_on(start, whole.point);
            strike.from = Some(reached);
            strike.point = reached.towards(whole.point, stride);
        } else if is_on_line && (is_open(turn.position) || is_open(start)) {
            turn.position = landing;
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
