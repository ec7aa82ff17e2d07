//! Outcomes that a very small change would turn.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::{
    ActorId, Alert, Event, HearingVerdict, Miss, Relation, Scalar, SightVerdict, SoundId, Source,
    State, Tick, Verdict, World,
};

use super::{Concern, Log};

/// A close call, in a noise's power and in a share of a meter.
const CLOSE: Scalar = Scalar::ratio(1, 100);
/// A close call with a strike, in metres.
const GRAZE: Scalar = Scalar::ratio(5, 100);

struct CloseNoise {
    tick: Tick,
    listener: ActorId,
    sound: SoundId,
    margin: Scalar,
    /// The levels reached a little farther off, and a little nearer.
    levels: [Alert; 2],
}

#[derive(Default)]
pub(super) struct Edges {
    noises: Vec<CloseNoise>,
    /// For each listener, the levels that noises reached beyond doubt, in order of time.
    certain: BTreeMap<ActorId, Vec<(Tick, Alert)>>,
    /// Each rising meter, by watcher and target.
    meters: BTreeMap<(ActorId, ActorId), Scalar>,
    peaks: Vec<(Tick, (ActorId, ActorId), Scalar)>,
    grazes: Vec<(Tick, ActorId, ActorId)>,
}

impl Edges {
    pub(super) fn observe(&mut self, world: &World) {
        for verdict in world.verdicts() {
            match verdict {
                Verdict::Hearing(verdict) => self.listen(world, verdict),
                Verdict::Sight(verdict) => self.look(world.last_tick(), verdict),
                _ => {}
            }
        }
        for event in world.events() {
            if let Event::Attack { actor, .. } = event {
                self.strike(world, *actor);
            }
        }
    }

    /// Judges the noise again, from a little nearer and a little farther.
    fn listen(&mut self, world: &World, verdict: &HearingVerdict) {
        let HearingVerdict { listener, level, noise, result, miss, .. } = *verdict;
        let mind = world.mind(listener).expect("the verdict is of this world's last step");
        let hearing = mind.profile().hearing.as_ref().expect("only those with ears have one");
        let sound = world.rules().sound(noise.sound).expect("its noise has a known sound");
        let nudge = CLOSE * sound.range * hearing.attunement.range;
        let is_in_question = match miss {
            None | Some(Miss::Masked | Miss::BelowThreshold) => true,
            Some(Miss::OutOfReach) => {
                verdict.earshot.is_some_and(|earshot| result.distance - nudge <= earshot)
            }
            Some(_) => false,
        };
        let is_ignored = mind.state() == Some(State::Cleared)
            && mind.profile().hunter.is_some_and(|hunter| hunter.ignore_while_cleared);
        if !is_in_question || is_ignored {
            return;
        }
        let source = Source::new(noise.origin, sound.range, noise.loudness);
        let levels = [result.distance + nudge, (result.distance - nudge).max(Scalar::ZERO)]
            .map(|distance| hearing.judge(level, sound, &source, distance, result.masking).0.alert);
        let tick = world.last_tick();
        if levels[0] > Alert::Free {
            self.certain.entry(listener).or_default().push((tick, levels[0]));
        }
        if levels[0] != levels[1] {
            let margin = result.margin();
            self.noises.push(CloseNoise { tick, listener, sound: sound.id, margin, levels });
        }
    }

    fn look(&mut self, tick: Tick, verdict: &SightVerdict) {
        let pair = (verdict.watcher, verdict.target);
        if verdict.view.is_ok_and(|view| view.is_seen()) && !verdict.is_fooled() {
            self.meters.insert(pair, verdict.awareness.meter);
        } else if let Some(peak) = self.meters.remove(&pair) {
            let is_nearly_full = peak < Scalar::ONE && peak >= Scalar::ONE - CLOSE;
            if is_nearly_full || (peak - Scalar::HALF).abs() <= CLOSE {
                self.peaks.push((tick, pair, peak));
            }
        }
    }

    fn strike(&mut self, world: &World, hunter: ActorId) {
        let Some(faction) = world.actor(hunter).map(|hunter| hunter.faction()) else { return };
        let Some(mind) = world.mind(hunter) else { return };
        let grazed = world.actors().filter(|body| {
            let touches = |more| mind.would_hit(body.position(), body.radius() + more);
            let is_foe = world.relation(faction, body.faction()) == Relation::Hostile;
            is_foe && touches(GRAZE) != touches(-GRAZE)
        });
        self.grazes.extend(grazed.map(|body| (world.last_tick(), hunter, body.id())));
    }

    /// Of a walker's footsteps one is always close to a threshold. It turns nothing if another,
    /// within a second, reaches the higher level anyway.
    fn is_moot(&self, noise: &CloseNoise, second: Tick) -> bool {
        let all = self.certain.get(&noise.listener).map_or(&[][..], Vec::as_slice);
        let from = all.partition_point(|it| it.0 + second < noise.tick);
        let mut near = all[from..].iter().take_while(|it| it.0 <= noise.tick + second);
        near.any(|it| it.1 >= noise.levels[1])
    }

    pub(super) fn finish(self, log: &mut Log<'_>) {
        let second = log.scenario.rules().tick_rate.per_second();
        let mut told = BTreeSet::new();
        let mut found = Vec::new();
        for noise in self.noises.iter().filter(|noise| !self.is_moot(noise, second)) {
            let CloseNoise { tick, listener, sound, margin, levels: [lower, higher] } = *noise;
            if told.insert((listener, sound)) {
                let lower = if lower == Alert::Free { "unheard" } else { lower.name() };
                let name = log.name(listener);
                let sound = log.sound(sound);
                let call = format!("{sound} reaches {name} with a margin of {margin:.3}");
                found.push((tick, listener, format!("{call}, between {lower} and {higher}")));
            }
        }
        for (tick, (watcher, target), peak) in self.peaks {
            let tier = if peak > Scalar::HALF + CLOSE { "a sighting" } else { "a glimpse" };
            let call = format!("{}'s meter for {} peaks", log.name(watcher), log.name(target));
            found.push((tick, watcher, format!("{call} at {peak:.3}, on the brink of {tier}")));
        }
        for (tick, hunter, target) in self.grazes {
            let call = format!("{} is within {GRAZE} m of the rim", log.name(target));
            found.push((tick, hunter, format!("{call} of {}'s strike", log.name(hunter))));
        }
        for (tick, actor, call) in found {
            log.warn(Concern::KnifeEdge, tick, actor, &format!("a knife edge: {call}"));
        }
    }
}
