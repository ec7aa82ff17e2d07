//! Who would see or feel the actor, and what that does to their meters.

use earwitness::internal::{Figure, Space, Watcher, feels, giveaway, look};
use earwitness::{Gate, Level, Profile, Scalar, Sense, StanceId, Tick, TickRate, Visibility};

use super::{Refusal, Senses, disguise_terms};
use crate::Notice;
use crate::route::meters::{Meter, Meters};
use crate::route::record::Record;
use crate::route::sneak::{Motion, Sneaking};
use crate::route::track::{Post, span_at};

/// What the lines of one look cost, in checks.
const LINES_COST: u64 = 10;

/// What one NPC makes of the actor on one tick.
#[derive(Clone, Copy)]
pub(super) enum Sighting {
    /// Nothing, however the level stands.
    Beyond,
    /// Nothing, as the level stands.
    Hidden,
    Seen(Visibility),
    Felt {
        is_seen: bool,
    },
}

impl Sighting {
    /// What it took to find out, in checks.
    pub(super) fn cost(self) -> u64 {
        if matches!(self, Self::Beyond) { 1 } else { LINES_COST }
    }
}

impl Senses<'_> {
    /// The meters after a tick, unless somebody feels the actor or has too full a meter.
    pub(in crate::route) fn watch(
        &mut self,
        sneaking: &Sneaking<'_>,
        tick: Tick,
        before: &Meters,
    ) -> Result<Meters, Refusal> {
        let (level, level_until) = self.level_at(tick, sneaking.motion.doorways);
        let figure = self.sneak.figure(sneaking);
        let Motion { at, ticks, .. } = sneaking.motion;
        let Self { record, work, awareness, .. } = self;
        let mut shelter = work.walls.shelter(at);
        let mut checks = 0;
        let mut after = Meters::default();
        let refusal = record.tracks.iter().enumerate().find_map(|(number, track)| {
            let old = before.of(number);
            let visit = span_at(&track.visits, tick).0;
            checks += 1;
            if old.is_none() && !track.may_sense(&track.visits[visit].1, at, &mut shelter) {
                return None;
            }
            let (mut post, until) = track.post_in(visit, tick);
            let profile = record.profile_of(post)?;
            // One that pans holds still while its meter is above zero.
            if let Some(old) = old.filter(|_| pans(profile)) {
                post = track.post_at(old.since).0;
            }
            let sighting = record.sighting(post, sneaking, &figure, &level);
            checks += sighting.cost();
            let eyes = Eyes { profile, post, rate: record.rules().tick_rate, limit: *awareness };
            match eyes.meter(old.map_or(Scalar::ZERO, |meter| meter.level), sighting, ticks) {
                Ok(level) => {
                    let meter =
                        Meter { track: number, level, since: old.map_or(tick, |it| it.since) };
                    after.0.extend((level > Scalar::ZERO).then_some(meter));
                    None
                }
                Err(Overflow { sense, lasts }) => {
                    let until = if lasts { until.min(level_until) } else { tick + 1 };
                    Some(Refusal { notice: Notice { by: track.npc, sense, tick, at }, until })
                }
            }
        });
        work.spend(checks);
        refusal.map_or(Ok(after), Err)
    }
}

/// One NPC, and how full its meter may get.
struct Eyes<'a> {
    profile: &'a Profile,
    post: &'a Post,
    rate: TickRate,
    limit: Scalar,
}

/// How an NPC notices the actor.
struct Overflow {
    sense: Sense,
    /// Whether it would with an empty meter too, and so for as long as nothing moves.
    lasts: bool,
}

impl Eyes<'_> {
    /// A meter after some ticks of one sighting.
    fn meter(&self, was: Scalar, sighting: Sighting, ticks: Tick) -> Result<Scalar, Overflow> {
        let for_good = |sense| Err(Overflow { sense, lasts: true });
        let is_strict = self.limit == Scalar::ZERO;
        let (view, sight) = match (sighting, &self.profile.sight) {
            (Sighting::Seen(_) | Sighting::Felt { is_seen: true }, _) if is_strict => {
                return for_good(Sense::Sight);
            }
            (Sighting::Felt { .. }, _) => return for_good(Sense::Proximity),
            (Sighting::Seen(view), _) if view.is_instant => return for_good(Sense::Sight),
            (Sighting::Seen(view), Some(sight)) => (view, sight),
            (_, Some(sight)) if was > Scalar::ZERO => {
                return Ok(was - self.rate.seconds(ticks) / sight.drain_seconds);
            }
            _ => return Ok(Scalar::ZERO),
        };
        let speed = view.product() * self.profile.factors_at(self.post.alert).sight;
        let added = |ticks| speed * (self.rate.seconds(ticks) / sight.fill_seconds);
        // A look may fall on any tick, so there must always be room for a whole one.
        let look = added(self.rate.ticks(sight.every_seconds).max(1));
        let is = was + added(ticks).max(Scalar::from_bits(1));
        match is.max(was + look) > self.limit {
            true => Err(Overflow { sense: Sense::Sight, lasts: look > self.limit }),
            false => Ok(is),
        }
    }
}

fn pans(profile: &Profile) -> bool {
    profile.hunter.is_none() && profile.sight.is_some_and(|sight| sight.pan.is_some())
}

impl<'a> Record<'a> {
    /// `None` if the NPC is absent, senseless or no enemy.
    pub(in crate::route) fn profile_of(&self, post: &Post) -> Option<&'a Profile> {
        post.profile.filter(|_| post.is_hostile).map(|number| self.profiles[number as usize].0)
    }

    pub(super) fn sighting(
        &self,
        post: &Post,
        sneaking: &Sneaking<'_>,
        figure: &Figure,
        level: &Level,
    ) -> Sighting {
        let Some(number) = post.profile.filter(|_| post.is_hostile) else {
            return Sighting::Beyond;
        };
        let (profile, lens) = &self.profiles[number as usize];
        let space = Space::of(level);
        let at = sneaking.motion.at;
        let is_fooled = disguise_terms(post, profile)
            .is_some_and(|terms| giveaway(terms, &sneaking.conduct(), post.position, at).is_none());
        let height = |id| self.rules().stance(id).map_or(Scalar::ZERO, |stance| stance.height);
        let eyes = profile.sight.as_ref().zip(lens.as_ref()).filter(|_| !is_fooled);
        let by_sight = eyes.map_or(Sighting::Beyond, |(sight, lens)| {
            let mut watcher = Watcher::new(sight, lens, post.position, post.facing);
            if post.stance != StanceId::STANDING {
                watcher = watcher.in_stance(|| [post.stance, StanceId::STANDING].map(height));
            }
            match look(space, &watcher, figure).map(|it| watcher.visibility(&it.appearance)) {
                Ok(view) if view.is_seen() => Sighting::Seen(view),
                Err(Gate::Range | Gate::Cone) => Sighting::Beyond,
                _ => Sighting::Hidden,
            }
        });
        let near = profile.proximity.filter(|near| post.position.is_within(near.radius, at));
        match (near, by_sight) {
            (None, _) => by_sight,
            (Some(near), _) if feels(space, &near, post.position, at) => {
                Sighting::Felt { is_seen: matches!(by_sight, Sighting::Seen(_)) }
            }
            (Some(_), Sighting::Beyond) => Sighting::Hidden,
            (Some(_), _) => by_sight,
        }
    }
}
