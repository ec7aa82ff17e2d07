//! Standing in a place: whether a stay can begin, and how long it lasts.

use earwitness::{Scalar, Tick};

use super::{Aim, RouteSearch, Try};
use crate::route::frontier::Stay;
use crate::route::meters::{GRADES, Meters};
use crate::route::sneak::Motion;

/// How many times the wait between arrivals doubles, for a place that is come to in view again and again.
const DOUBLINGS: u32 = 4;

impl RouteSearch<'_, '_> {
    /// Finds how long a stay can last, and queues each step from it.
    pub(super) fn settle(&mut self, mut stay: Stay) {
        let may_wait_on = self.prolong(&mut stay);
        let Stay { place, arrival, last, turns, .. } = stay;
        let grade = self.grade(stay.meters_at(arrival));
        let pause = self.retry_in_view();
        let progress = self.progress(place);
        if grade == 0 {
            progress.take(0, last + 1);
        } else {
            // Its meters move, so another arrival soon does better. But the oftener a place has been
            // come to in view, the less is likely to come of once more.
            progress.take(GRADES, last + 1);
            progress.take(grade, arrival + (pause << (progress.watched_stays / 2).min(DOUBLINGS)));
            progress.watched_stays += 1;
        }
        progress.reached.get_or_insert(arrival);
        if may_wait_on {
            let stay = self.frontier.stays.len() as u32;
            self.push(Try { stay, departure: last, ticks: 1, turns, ..Try::default() }, place);
        }
        self.queue_steps(stay);
    }

    /// Moves a stay's last tick on. True if it ends only because a meter leaves zero, or the last
    /// comes back to it.
    fn prolong(&mut self, stay: &mut Stay) -> bool {
        let spot = self.standing(stay.place);
        let from = stay.arrival + 1;
        let end = self.senses.closing_of(spot, from..self.aim.horizon + 1);
        let end = end.min(self.bans.on_waiting(spot.at, from));
        if !self.aim.is_careful {
            stay.last = end - 1;
            return false;
        } else if stay.meters.is_empty() {
            stay.last = self.senses.hidden_until(spot, from..end) - 1;
            return stay.last + 1 < end && self.senses.awareness > Scalar::ZERO;
        }
        let ticks = self.senses.stride();
        for tick in (stay.arrival + ticks..end).step_by(ticks as usize) {
            let before = stay.meters_at(stay.last);
            let Ok(after) = self.senses.judge_best(Motion { ticks, ..spot }, tick, before) else {
                break;
            };
            stay.last = tick;
            stay.meters.push((tick, after));
            if stay.meters_at(tick).is_empty() {
                return true;
            }
        }
        false
    }

    pub(super) fn wait_on(&mut self, next: Try) -> Option<Stay> {
        let before = &self.frontier.stays[next.stay as usize];
        let meters = before.meters_at(before.last).clone();
        let stay = self.wait_in(before.place, before.last + 1, &meters, Some(next.stay))?;
        Some(Stay { turns: next.turns, ..stay })
    }

    /// The stay that begins with standing in a place for a tick, if that is quiet and of any use.
    pub(super) fn wait_in(
        &mut self,
        place: u32,
        tick: Tick,
        meters: &Meters,
        after: Option<u32>,
    ) -> Option<Stay> {
        let meters = match self.aim.is_careful {
            true => self.senses.judge_best(self.standing(place), tick, meters),
            false => Ok(Meters::default()),
        };
        let meters = meters.map_err(|refusal| self.progress(place).note(refusal.notice)).ok()?;
        let is_new = tick >= self.progress(place).taken_until[0];
        is_new.then(|| Stay::new(place, tick, meters, after.map(|stay| (stay, None))))
    }

    /// Whether a place is unsafe even to stand in. If so, no step arrives there until that is over.
    pub(super) fn is_exposed(&mut self, place: u32, tick: Tick) -> bool {
        let Aim { is_careful, horizon, retry, .. } = self.aim;
        let spot = self.standing(place);
        let exposure = is_careful.then(|| self.senses.exposure(spot, tick..horizon + 1, retry));
        let Some(refusal) = exposure.flatten() else { return false };
        self.progress(place).take(0, refusal.until);
        self.progress(place).note(refusal.notice);
        true
    }

    fn standing(&self, place: u32) -> Motion {
        self.senses.standing(self.graph.at(place))
    }
}
