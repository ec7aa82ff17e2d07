//! The time that each thrown distraction buys.

use earwitness::{ActorId, Event, HearingResult, MindView, Noise, Scalar, State, Tick, World};
use earwitness_text::brief;

use super::hunts::comes_from;
use super::{Concern, Log, Lure};

/// Less than this many seconds is of no use to a player.
const WORTHWHILE: Scalar = Scalar::HALF;

struct Listener {
    actor: ActorId,
    result: HearingResult,
    /// The ticks for which it has acted on the lure.
    held: Tick,
    /// When it will have had the time to react, and to be held for long enough.
    settled: Tick,
}

#[derive(Default)]
pub(super) struct Lures(Vec<(Noise, Vec<Listener>)>);

impl Lures {
    pub(super) fn observe(&mut self, world: &World) {
        for event in world.events() {
            match *event {
                Event::Noise { noise, .. } if noise.cost > 0 => self.0.push((noise, Vec::new())),
                Event::Heard { actor, noise, result, .. } => {
                    let Some(lure) = self.0.iter_mut().rfind(|it| it.0.id == noise) else {
                        continue;
                    };
                    let hearing = world.mind(actor).and_then(|it| it.profile().hearing.as_ref());
                    let reaction = hearing.map_or(Scalar::ZERO, |it| it.reaction_seconds);
                    let settled = world.tick() + world.tick_rate().ticks(reaction + WORTHWHILE);
                    lure.1.push(Listener { actor, result, held: 0, settled });
                }
                _ => {}
            }
        }
        for listener in self.0.iter_mut().flat_map(|lure| &mut lure.1) {
            let is_held = world.mind(listener.actor).is_some_and(|it| acts_on(it, listener.result));
            listener.held += Tick::from(is_held);
        }
    }

    pub(super) fn finish(self, log: &mut Log<'_>) -> Vec<Lure> {
        self.0.iter().map(|(noise, listeners)| weigh(noise, listeners, log)).collect()
    }
}

fn acts_on(mind: MindView<'_>, heard: HearingResult) -> bool {
    mind.belief().is_some_and(|belief| comes_from(&belief, &heard))
        && !matches!(mind.state(), Some(State::Idle | State::Returning))
}

fn weigh(noise: &Noise, listeners: &[Listener], log: &mut Log<'_>) -> Lure {
    let bought_seconds = log.seconds(listeners.iter().map(|it| it.held).max().unwrap_or(0));
    let thrower = noise.owner.unwrap_or_default();
    let is_settled = listeners.iter().all(|it| it.settled <= log.scenario.last_tick());
    if bought_seconds < WORTHWHILE && is_settled {
        let cause = match listeners.iter().max_by_key(|it| it.held) {
            None => "nobody hears it".to_owned(),
            Some(it) if it.held == 0 => format!("{} hears it, and ignores it", log.name(it.actor)),
            Some(it) => format!("it holds {} for {} s", log.name(it.actor), brief(bought_seconds)),
        };
        let message =
            format!("{}'s {} buys no time: {cause}", log.name(thrower), log.sound(noise.sound));
        log.warn(Concern::IdleLure, noise.tick, thrower, &message);
    }
    Lure { thrower, sound: noise.sound, time: log.seconds(noise.tick), bought_seconds }
}
