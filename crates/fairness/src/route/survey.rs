//! Which lamps and lures are worth a try, and from where.

use std::cmp::Reverse;
use std::rc::Rc;

use earwitness::internal::Nav;
use earwitness::{Level, Scalar, Sound, Tick, Vec3};

use super::Deed;
use super::doors::Doorways;
use super::finder::Finder;
use super::frontier::{Frontier, Stay};

/// The least time between two tries of one deed.
const SECONDS_APART: Scalar = Scalar::from_int(10);
const TIMES_EACH_DEED: usize = 2;
/// How many lamps are tried, how many NPCs are lured, and to how many places each.
const LAMPS: usize = 4;
const LURED: usize = 2;
const LANDINGS: usize = 5;
/// How far from an NPC a lure may land, in whole metres, and the least between two tries.
const LANDING_RANGE: i32 = 18;
const LANDINGS_APART: Scalar = Scalar::from_int(4);
/// No more is gained by luring an NPC farther than this from the way, in metres.
const FAR_ENOUGH: Scalar = Scalar::from_int(8);
/// The heights between which a throw needs a clear line, in metres.
const THROW_HEIGHTS: [Scalar; 2] = [Scalar::ratio(3, 2), Scalar::ONE];
/// How far above its feet the actor can reach, in metres.
const OVERHEAD: Scalar = Scalar::ratio(5, 2);
/// Ground that is this near its feet in height is its own floor, in metres.
const SAME_FLOOR: Scalar = Scalar::ONE;

/// A deed, and the index of the stay at whose start it is done.
pub(super) type Diversion = (Deed, usize);

/// What could be done from the places that have been reached.
pub(super) struct Survey<'a, 'b> {
    pub(super) finder: &'a mut Finder<'b>,
    pub(super) frontier: &'a Frontier,
    /// The way, from the last place on it that has been reached.
    pub(super) ahead: &'a [Vec3],
}

impl Survey<'_, '_> {
    /// The likeliest first: each deed at its best time, and then each at its next best.
    pub(super) fn diversions(&mut self) -> Vec<Diversion> {
        let mut deeds = self.lamps();
        deeds.extend(self.lures());
        let nth_times = |rank: usize| {
            deeds.iter().filter_map(move |(deed, stays)| Some((deed.clone(), *stays.get(rank)?)))
        };
        (0..TIMES_EACH_DEED).flat_map(nth_times).collect()
    }

    /// Those that light the way ahead, nearest first, each with the stays from which to switch it.
    fn lamps(&self) -> Vec<(Deed, Vec<usize>)> {
        let request = self.finder.job.prover.request;
        if !request.lamps {
            return Vec::new();
        }
        let level = self.level_at(self.finder.start.tick);
        let cast = self.finder.job.prover.script.scenario.actors();
        let is_carried = |id| cast.iter().any(|actor| actor.spawn.lamp == Some(id));
        let lamps = level.plan().lamps.iter().filter(|it| !is_carried(it.id()));
        let levels = self.levels_ahead();
        let first_lit = lamps.filter_map(|lamp| {
            let lit_from = |&(place, ref level): &(Vec3, Rc<Level>)| {
                let at = level
                    .lamp_pose(lamp.id())
                    .filter(|_| level.is_lit(lamp.id()) == Some(true))?
                    .at;
                (at.is_within(lamp.radius, place) && has_line(level, at, place)).then_some(at)
            };
            let mut steps = levels.iter().enumerate();
            steps.find_map(|(index, step)| Some((index, lamp, step.iter().find_map(lit_from)?)))
        });
        let mut lamps: Vec<_> = first_lit.collect();
        lamps.sort_by_key(|it| it.0);
        let deeds = lamps.into_iter().map(|(_, lamp, at)| {
            let stays = self.stays_where(|from, tick| {
                from.flat().is_within(request.reach_metres, at.flat())
                    && can_touch(&self.level_at(tick), from, at)
            });
            (Deed::SwitchOff { lamp: lamp.name.clone() }, stays)
        });
        deeds.filter(|deed| !deed.1.is_empty()).take(LAMPS).collect()
    }

    /// For each step ahead, where the actor is and how the level then stands, with the doors that it
    /// holds open. Others open doors too, so that is both at the start and when it was noticed.
    fn levels_ahead(&self) -> Vec<Vec<(Vec3, Rc<Level>)>> {
        let Finder { start, senses, graph, .. } = &*self.finder;
        let notices =
            self.frontier.progress(self.ahead[1], graph).into_iter().flat_map(|it| &it.notices);
        let ticks: Vec<_> = [start.tick].into_iter().chain(notices.map(|it| it.tick)).collect();
        let step = |ends: &[Vec3]| {
            let doorways = Doorways::between(&senses.record.levels[0].1, ends[0], ends[1]);
            // A door is opened before the step, so its light falls on where that starts too.
            let places = if doorways.is_empty() { &ends[1..] } else { ends };
            let levels = ticks.iter().map(|&tick| senses.level_at(tick, doorways).0);
            levels.flat_map(|level| places.iter().map(move |&at| (at, level.clone()))).collect()
        };
        self.ahead.windows(2).map(step).collect()
    }

    /// Throws that those who shut the way would hear, each with the stays from which to make it.
    fn lures(&mut self) -> Vec<(Deed, Vec<usize>)> {
        let Finder { job, done, senses, graph, .. } = &*self.finder;
        let thrown = done.deeds.iter().filter(|it| matches!(it.1, Deed::Throw { .. })).count();
        let Some(sound) = job.lure.filter(|_| thrown < job.prover.script.spawn.charges as usize)
        else {
            return Vec::new();
        };
        let notices =
            self.frontier.progress(self.ahead[1], graph).map_or(&[][..], |it| &it.notices);
        let lured = notices.iter().filter_map(|it| Some((senses.record.lurable(it)?, it.tick)));
        let lured: Vec<_> = lured.take(LURED).collect();
        lured.into_iter().flat_map(|(track, tick)| self.lures_for(track, tick, sound)).collect()
    }

    fn lures_for(&mut self, track: usize, tick: Tick, sound: &Sound) -> Vec<(Deed, Vec<usize>)> {
        let npc = self.finder.senses.record.tracks[track].post_at(tick).0.position;
        let range = self.finder.job.prover.request.throw_metres;
        let mut chosen: Vec<Vec3> = Vec::new();
        let mut deeds = Vec::new();
        for to in self.landings(npc, tick) {
            if deeds.len() == LANDINGS {
                break;
            } else if chosen.iter().any(|other| other.is_within(LANDINGS_APART, to))
                || !self.finder.senses.hears_lure(track, (sound, to), tick)
            {
                continue;
            }
            let stays = self.stays_where(|from, tick| {
                from.is_within(range, to) && has_line(&self.level_at(tick), from, to)
            });
            if !stays.is_empty() {
                chosen.push(to);
                deeds.push((Deed::Throw { sound: sound.name.clone(), to }, stays));
            }
        }
        deeds
    }

    /// Open ground round an NPC. The best is farthest from the way ahead, and then from the NPC.
    fn landings(&self, npc: Vec3, tick: Tick) -> Vec<Vec3> {
        let level = self.level_at(tick);
        let offsets = -LANDING_RANGE..=LANDING_RANGE;
        let square = offsets.clone().flat_map(|x| offsets.clone().map(move |z| Vec3::ground(x, z)));
        let mut landings: Vec<_> = square.flat_map(|it| open_ground(&level, npc + it)).collect();
        landings.retain(|at| at.is_in_bounds());
        landings.sort_by_cached_key(|&at| {
            let gaps = self.ahead.iter().map(|place| place.distance(at));
            Reverse((gaps.fold(FAR_ENOUGH, Scalar::min), npc.distance(at).min(FAR_ENOUGH)))
        });
        landings
    }

    /// A few stays that pass a test, well apart in time. The best is soonest back where the way is shut.
    fn stays_where(&self, passes: impl Fn(Vec3, Tick) -> bool) -> Vec<usize> {
        let Finder { job, graph, senses, .. } = &*self.finder;
        let rate = senses.record.rules().tick_rate;
        let level = &senses.record.levels[0].1;
        let is_fit = |stay: &Stay| {
            let at = graph.at(stay.place);
            stay.last > stay.arrival
                && passes(at, stay.arrival)
                && Doorways::at(level, at).is_empty()
        };
        let stays = &self.frontier.stays;
        let mut fit: Vec<_> = (0..stays.len()).filter(|&index| is_fit(&stays[index])).collect();
        fit.sort_by_cached_key(|&index| {
            let metres = graph.at(stays[index].place).distance(self.ahead[0]);
            rate.seconds(stays[index].arrival) + metres / job.speeds[0]
        });
        let mut chosen: Vec<usize> = Vec::new();
        for index in fit {
            let is_apart = |&other: &usize| {
                stays[other].arrival.abs_diff(stays[index].arrival) >= rate.ticks(SECONDS_APART)
            };
            if chosen.len() < TIMES_EACH_DEED && chosen.iter().all(is_apart) {
                chosen.push(index);
            }
        }
        chosen
    }

    fn level_at(&self, tick: Tick) -> Rc<Level> {
        self.finder.senses.level_at(tick, Doorways::default()).0
    }
}

/// The open ground near a point: on its floor, or in a mesh on every storey.
fn open_ground(level: &Level, at: Vec3) -> Vec<Vec3> {
    let whole = Vec3::new(at.x.floor().into(), at.y, at.z.floor().into());
    if level.is_mesh() {
        return Nav::of(level).grounds_at(whole.x + Scalar::HALF, whole.z + Scalar::HALF);
    } else if !level.has_map() {
        return vec![whole];
    }
    let cell = level.cell_at(at).filter(|&cell| level.is_walkable(cell));
    cell.map(|cell| level.centre(cell)).into_iter().collect()
}

/// Whether a lamp that is near on the ground plan is on the actor's storey, with no wall between.
fn can_touch(level: &Level, feet: Vec3, lamp: Vec3) -> bool {
    if !level.is_mesh() {
        return level.is_unobstructed(feet, lamp);
    }
    let hangs_over = |floor: Vec3| (floor.y - feet.y).abs() <= SAME_FLOOR;
    let is_at_hand = (Scalar::ZERO..=OVERHEAD).contains(&(lamp.y - feet.y));
    // It may be flush with a wall or the ceiling.
    let front = lamp.towards(level.raised(feet, Scalar::ONE), Scalar::ratio(1, 16));
    (is_at_hand || level.ground_below(lamp).is_some_and(hangs_over))
        && level.is_unobstructed(feet, front)
}

fn has_line(level: &Level, from: Vec3, to: Vec3) -> bool {
    let [high, low] = THROW_HEIGHTS;
    level.sight(level.raised(from, high), level.raised(to, low)).is_some()
}
