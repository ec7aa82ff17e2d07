//! Why there is no route, and what might give one.

use std::collections::BTreeSet;

use earwitness::{DoorId, Scalar, Sense, Tick, Vec3};

use super::doors::{Access, Doorways};
use super::finder::Finder;
use super::frontier::Frontier;
use super::plan::Plan;
use super::search::Ending;
use super::{Deed, Remedy, Shut, ShutDoor};
use crate::Notice;

/// Finding where a way is shut may take one part in this many of the budget.
const DIAGNOSIS_PARTS: u64 = 8;
/// Two resolutions find a way shut at one place if they agree to within this, in metres.
const SAME_PLACE: Scalar = Scalar::from_int(2);

/// Where a way stops being quiet, and when the actor can first be there.
#[derive(Clone)]
pub(super) struct Blockage {
    pub(super) shut: Shut,
    pub(super) since: Option<Tick>,
    /// Places that can be reached unseen.
    pub(super) reached: Vec<Vec3>,
}

impl Blockage {
    fn is_near(&self, at: Vec3) -> bool {
        self.shut.after.is_some_and(|after| after.is_within(SAME_PLACE, at))
    }
}

impl Finder<'_> {
    /// For a goal that no way gets to: the doors that are to blame, if any are.
    pub(super) fn no_way(&mut self) -> Shut {
        let mut shut = Shut::default();
        let horizon = self.job.horizon;
        let goal = self.goal();
        let own = self.senses.access;
        let keys = Access::Keys(&self.job.prover.script.spawn.keys);
        for access in [keys, Access::All].into_iter().filter(|&access| access != own) {
            self.senses.access = access;
            if let (Ending::Arrived(walk), _) = self.search(goal, false, horizon) {
                let deeds = Plan::heedless(&walk, &self.senses).deeds;
                let doors = deeds.into_iter().filter_map(|it| self.shut_door(it, own, keys));
                shut.doors = doors.collect();
                break;
            }
        }
        self.senses.access = own;
        let has_locks = shut.doors.iter().any(|door| door.is_locked);
        let is_late = !self.barriers(false, horizon).cut_off(goal);
        shut.remedies = chosen([
            (Remedy::Doors, !shut.doors.is_empty() && own == Access::None),
            (Remedy::Keys, has_locks),
            (Remedy::Horizon, is_late),
        ]);
        shut
    }

    /// The door that a deed opens, unless the actor's `own` access would open it too.
    fn shut_door(&self, (tick, deed): (Tick, Deed), own: Access, keys: Access) -> Option<ShutDoor> {
        let Deed::Open { door: name } = deed else { return None };
        let level = self.senses.level_at(tick, Doorways::default()).0;
        let id = DoorId::named(&name);
        let cells = &level.door(id).filter(|_| !own.opens(&level, id))?.cells;
        let middle = cells.get(cells.len() / 2).map(|&cell| level.centre(cell));
        let at = middle.or_else(|| level.door_place(id, self.goal()))?;
        Some(ShutDoor { name, at, is_locked: !keys.opens(&level, id) })
    }

    /// Where the fastest way stops being quiet. `frontier` is all that can be reached, if that is
    /// known, and `coarser` is what was found with places farther apart.
    pub(super) fn blockage(
        &mut self,
        way: &[Vec3],
        frontier: Option<Frontier>,
        coarser: Option<Blockage>,
    ) -> Blockage {
        let horizon = self.job.horizon;
        let mut barriers = self.barriers(true, horizon);
        let mut sentries: Vec<Notice> = Vec::new();
        for notice in way.iter().filter_map(|&at| barriers.sentry_of(at)) {
            sentries.extend(sentries.iter().all(|old| old.by != notice.by).then_some(notice));
        }
        let frontier = match frontier {
            Some(frontier) => frontier,
            None => {
                let nearest = way.iter().rfind(|&&at| !barriers.cut_off(at)).unwrap_or(&way[0]);
                if let Some(same) = coarser.filter(|it| it.is_near(*nearest)) {
                    return same;
                }
                let share = &mut (self.job.prover.request.budget / DIAGNOSIS_PARTS);
                self.within(share, |finder| finder.approach(*nearest))
            }
        };
        let last = frontier.last_reached(way, self.graph);
        let next = way[last.map_or(0, |(index, _)| (index + 1).min(way.len() - 1))];
        let since = last.map(|(_, tick)| tick);
        let noted = frontier.progress(next, self.graph).map(|it| it.notices.clone());
        let mut notices = noted.unwrap_or_default();
        if notices.is_empty() {
            notices.extend(self.watcher_at(next, since.unwrap_or(self.start.tick)));
        }
        let after = last.map(|(index, _)| way[index]);
        let remedies = self.remedies(&notices, after.is_some(), !sentries.is_empty());
        let reached = frontier.footholds().iter().map(|it| self.graph.at(it.0)).collect();
        let shut = Shut { after, notices, sentries, remedies, ..Shut::default() };
        Blockage { shut, since, reached }
    }

    /// Whether a way is shut where it was at the default spacing, even if the actor could be anywhere
    /// near what it reached then. That spares a finer search nearly all of the level.
    pub(super) fn is_still_shut(&mut self, way: &[Vec3], coarser: &Blockage) -> bool {
        let [goal, start] = [self.goal(), self.start.at];
        let horizon = self.job.horizon;
        if coarser.reached.is_empty() || self.barriers(true, horizon).cut_off(goal) {
            return false;
        }
        let parts = coarser.reached.iter().flat_map(|&at| self.graph.lattice.parts_of(at));
        let places: BTreeSet<_> = parts.chain([start]).collect();
        let footholds: Vec<_> =
            places.iter().map(|&at| (self.graph.number(at), self.start.tick)).collect();
        let beyond = (!places.contains(&goal)).then(|| self.shut_beyond(&footholds, goal, horizon));
        let last = beyond.flatten().and_then(|beyond| beyond.last_reached(way, self.graph));
        last.is_some_and(|(index, _)| coarser.is_near(way[index]))
    }

    /// All that is reached on the way to a place. The budget may run out, so the earliest times go first.
    fn approach(&mut self, place: Vec3) -> Frontier {
        let first = (self.start.tick + self.job.first_span * 3).min(self.job.horizon);
        let (ending, frontier) = self.search_once(place, true, first);
        if !matches!(ending, Ending::Shut) || first == self.job.horizon {
            return frontier;
        }
        let (_, later) = self.search_once(place, true, self.job.horizon);
        if later.covers(&frontier) { later } else { frontier }
    }

    fn watcher_at(&mut self, at: Vec3, tick: Tick) -> Option<Notice> {
        let spot = self.senses.standing(at);
        self.senses.exposure(spot, tick..tick + 1, 1).map(|refusal| refusal.notice)
    }

    fn remedies(&self, notices: &[Notice], has_set_out: bool, is_guarded: bool) -> Vec<Remedy> {
        let Self { job, senses, .. } = self;
        let request = job.prover.request;
        let level = &senses.record.levels[0].1;
        let is_by = |sense| notices.iter().any(|notice| notice.sense == sense);
        let is_lamplit = |notice: &Notice| {
            let mut lit = level.plan().lamps.iter().filter(|lamp| lamp.on);
            notice.sense == Sense::Sight && lit.any(|it| it.at.is_within(it.radius, notice.at))
        };
        let keys = Access::Keys(&job.prover.script.spawn.keys);
        let has_doors = level.plan().doors.iter().any(|door| keys.opens(level, door.id()));
        let is_lurable =
            has_set_out && notices.iter().any(|it| senses.record.lurable(it).is_some());
        let gaits = &request.gaits;
        let is_limited = !gaits.stances.is_empty() || !gaits.speeds.is_empty();
        let is_hurried = request.horizon_seconds.is_some() && !is_guarded;
        chosen([
            (Remedy::Doors, has_set_out && has_doors && senses.access == Access::None),
            (Remedy::Awareness, is_by(Sense::Sight) && request.awareness < Scalar::HALF),
            (Remedy::Lamps, has_set_out && !request.lamps && notices.iter().any(is_lamplit)),
            (Remedy::Lures, is_lurable && !request.lures),
            (Remedy::Charges, is_lurable && job.prover.script.spawn.charges == 0),
            (Remedy::Gaits, is_limited && (is_by(Sense::Hearing) || is_by(Sense::Sight))),
            (Remedy::Spacing, has_set_out && is_by(Sense::Proximity)),
            (Remedy::Horizon, has_set_out && (notices.is_empty() || is_hurried)),
        ])
    }
}

fn chosen<const N: usize>(remedies: [(Remedy, bool); N]) -> Vec<Remedy> {
    remedies.into_iter().filter(|remedy| remedy.1).map(|remedy| remedy.0).collect()
}
