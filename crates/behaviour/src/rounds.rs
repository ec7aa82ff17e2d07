//! Where a hunter belongs when nothing is wrong: at a post, or on a patrol.

use earwitness_core::{PatrolId, Tick, Vec3, sections};
use earwitness_level::{Level, Stop};

use crate::gait::Gait;
use crate::post::Post;
use crate::turn::Turn;
use crate::walker::Progress;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rounds {
    post: Vec3,
    post_facing: Vec3,
    patrol: Option<PatrolId>,
    /// Stops made in this lap. A back-and-forth lap counts the way home too.
    leg: u32,
    /// When the wait at the present stop ends, once it has begun.
    waits_until: Option<Tick>,
    /// Its version of the ways through the level, when it found no way back to its post.
    shut_out_in: Option<u64>,
}

sections!(Rounds { 1 post, 2 post_facing, 3 patrol, 4 leg, 5 waits_until, 6 shut_out_in });

impl Rounds {
    pub(crate) fn new(patrol: Option<PatrolId>, post: Vec3, post_facing: Vec3) -> Self {
        Self { post, post_facing, patrol, ..Self::default() }
    }

    pub(crate) fn patrol(&self) -> Option<PatrolId> {
        self.patrol
    }

    pub(crate) fn post(&self) -> Post {
        Post { position: self.post, facing: self.post_facing, patrol: self.patrol }
    }

    pub(crate) fn move_post(&mut self, post: Vec3, post_facing: Vec3) {
        *self = Self { post, post_facing, shut_out_in: None, ..*self };
    }

    /// Whether there is nothing to do but stand.
    #[inline]
    pub(crate) fn is_settled(&self, facing: Vec3) -> bool {
        self.patrol.is_none()
            && self.shut_out_in.is_none()
            && (self.post_facing == Vec3::ZERO || self.post_facing == facing)
    }

    /// One idle tick.
    pub(crate) fn keep(&mut self, turn: &mut Turn<'_>, gait: &mut Gait) {
        if let Some(stop) = self.stop(turn.level) {
            self.make_stop(stop, turn, gait);
        } else if self.shut_out_in.is_some_and(|version| version != turn.way_version()) {
            self.go_back(turn, gait);
        } else if turn.facing != self.post_facing {
            gait.face(turn, self.post_facing);
        }
    }

    /// Walks towards its post, or the stop that it was making for. True once it is as near as it can come.
    pub(crate) fn go_back(&mut self, turn: &mut Turn<'_>, gait: &mut Gait) -> bool {
        self.waits_until = None;
        let progress = gait.stroll(turn, self.stop(turn.level).map_or(self.post, |stop| stop.at));
        match progress {
            Progress::Underway => {}
            Progress::Arrived => self.shut_out_in = None,
            Progress::Stopped => self.shut_out_in = Some(turn.way_version()),
        }
        progress != Progress::Underway
    }

    fn make_stop(&mut self, stop: &Stop, turn: &mut Turn<'_>, gait: &mut Gait) {
        if self.waits_until.is_some() {
            gait.face(turn, stop.facing.flat().normalized());
        } else if gait.stroll(turn, stop.at) != Progress::Underway {
            self.waits_until = Some(turn.now.saturating_add(turn.rate.ticks(stop.wait_seconds)));
        }
        if self.waits_until.is_some_and(|until| turn.now >= until) {
            self.leg = self.leg.wrapping_add(1) % self.lap(turn.level);
            self.waits_until = None;
        }
    }

    /// The stop that it is making for, if it has a patrol.
    fn stop<'a>(&self, level: &'a Level) -> Option<&'a Stop> {
        let stops = &level.patrol(self.patrol?)?.stops;
        let leg = self.leg % self.lap(level);
        let lap = self.lap(level);
        stops.get(leg as usize).or_else(|| stops.get((lap - leg) as usize))
    }

    fn lap(&self, level: &Level) -> u32 {
        let Some(patrol) = self.patrol.and_then(|id| level.patrol(id)) else { return 1 };
        let stops = patrol.stops.len() as u32;
        if patrol.back_and_forth { (2 * stops).saturating_sub(2) } else { stops }.max(1)
    }
}
