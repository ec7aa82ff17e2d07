//! Plays a replay, and gathers what the page shows of it.

use std::ops::RangeInclusive;

use earwitness::explain::{Cause, Explainer, Wording};
use earwitness::{Alert, Divergence, Ending, Profile, Replay, Sense, State, Tick, Tracing, World};
use serde_json::{Value, json};

use crate::actors::Actors;
use crate::detail::Detail;
use crate::events::Events;
use crate::pack::decimal;
use crate::props::Props;
use crate::reasons::Cards;
use crate::scenery::Scenery;

/// Detail stops once it takes about this many bytes.
const DETAIL_BYTES: usize = 7_000_000;
/// With more NPCs than this, reasons leave out the obvious.
const CROWD: usize = 24;

pub(crate) struct Recording {
    pub(crate) actors: Actors,
    events: Events,
    scenery: Scenery,
    props: Props,
    detail: Detail,
    explainer: Explainer,
    cards: Cards,
    is_crowd: bool,
    pub(crate) detailed: Option<RangeInclusive<Tick>>,
    last_tick: Tick,
    divergence: Option<Divergence>,
}

impl Recording {
    pub(crate) fn of(replay: &Replay, window: &RangeInclusive<Tick>) -> Self {
        let ticks = replay.ticks();
        let start = replay.start();
        let window_end = ticks.end.min(window.end().saturating_add(1));
        let window_ticks = window_end.saturating_sub(ticks.start.max(*window.start()));
        let scenery = Scenery::new(start);
        let mut recording = Self {
            actors: Actors::new(start),
            events: Events::default(),
            props: Props::default(),
            detail: Detail::new(window_ticks, scenery.storeys.count()),
            scenery,
            explainer: Explainer::up_to_date(),
            cards: Cards::default(),
            is_crowd: false,
            detailed: None,
            last_tick: ticks.start,
            divergence: None,
        };
        recording.events.begin(start, &recording.actors.numbers);
        recording.explainer.pass_over(start);
        let wording = Wording::new(start, replay.names());
        let mut playback = replay.play();
        for tick in ticks {
            let bytes = recording.detail.bytes + recording.props.bytes + recording.cards.bytes;
            let is_detailed = window.contains(&tick) && bytes < DETAIL_BYTES;
            let is_traced = is_detailed || recording.explainer.is_waiting();
            playback.set_tracing(if is_traced { Tracing::All } else { Tracing::Off });
            if let Some(Err(divergence)) = playback.step() {
                recording.divergence.get_or_insert(divergence);
            }
            if playback.world().tick() == tick {
                break;
            }
            recording.record(playback.world(), is_detailed);
            recording.explain(playback.world(), wording, is_detailed);
        }
        recording
    }

    fn record(&mut self, world: &World, is_detailed: bool) {
        self.last_tick = world.last_tick();
        self.actors.record(world, is_detailed);
        let changes = self.events.record(world, &self.actors.numbers, is_detailed);
        self.scenery.record(world, &changes);
        self.props.record(world, !changes.is_empty(), is_detailed);
        if !is_detailed {
            return;
        }
        let first = self.detailed.as_ref().map_or(self.last_tick, |ticks| *ticks.start());
        self.detailed = Some(first..=self.last_tick);
        self.detail.record(world, &self.actors.numbers, &self.events);
    }

    fn explain(&mut self, world: &World, wording: Wording<'_>, is_detailed: bool) {
        if is_detailed {
            if world.actors().filter_map(|actor| actor.profile()).count() > CROWD {
                self.explainer.skip_the_obvious();
                self.is_crowd = true;
            }
            self.explainer.observe(world);
        } else {
            self.explainer.pass_over(world);
        }
        let numbers = (&self.actors.numbers, &self.events.noise_numbers);
        for &index in self.explainer.changed() {
            self.cards.record(index, &self.explainer.reasons()[index], wording, numbers);
        }
        self.cards.close(self.last_tick);
    }

    pub(crate) fn finish(self, replay: &Replay) -> Value {
        let start = replay.start();
        let rules = replay.start().rules();
        let mut data = json!({
            "title": replay.title(),
            "seed": start.seed().to_string(),
            "rate": start.tick_rate().per_second(),
            "ticks": [replay.ticks().start, self.last_tick],
            "detailed": self.detailed.as_ref().map(|ticks| [ticks.start(), ticks.end()]),
            "notes": self.notes(replay),
            "states": State::ALL.iter().map(|state| state.name()).collect::<Value>(),
            "alerts": Alert::ALL.iter().map(|alert| alert.name()).collect::<Value>(),
            "senses": Sense::ALL.iter().map(|sense| sense.name()).collect::<Value>(),
            "stances": rules.stances.iter().map(|stance| &*stance.name).collect::<Value>(),
            "stanceHeights": rules.stances.iter().map(|it| decimal(it.height)).collect::<Value>(),
            "profiles": rules.profiles.iter().map(profile).collect::<Value>(),
        });
        let Self { mut actors, events, scenery, props, detail, cards, detailed, .. } = self;
        data["level"] = scenery.finish();
        data["actors"] = actors.finish(replay.names()).into();
        detail.finish(detailed.map_or(0, |ticks| ticks.end() + 1), &mut data);
        props.finish(&actors.numbers, &mut data);
        cards.finish(actors.numbers.items.len(), &mut data);
        events.finish(&mut data);
        data
    }

    /// What the reader should know before trusting the page, each with the tick that it concerns.
    fn notes(&self, replay: &Replay) -> Vec<Value> {
        let mut notes = Vec::new();
        let mut note = |tick: Option<Tick>, is_fault: bool, text: &str| {
            notes.push(json!({ "tick": tick, "isFault": is_fault, "text": text }));
        };
        if let Some(Divergence { tick, kind, .. }) = &self.divergence {
            note(
                Some(*tick),
                true,
                &format!("From here the page is not the recorded run: {kind}."),
            );
        }
        if replay.ending() != Ending::Whole {
            note(Some(self.last_tick), true, "The recording is cut short here.");
        }
        if let [(tick, command, reason), others @ ..] = &self.events.rejections[..] {
            let more = if others.is_empty() {
                String::new()
            } else {
                format!(", and {} more later", others.len())
            };
            let what = command.map_or("A limit was met".to_owned(), |command| {
                format!("The command {command} was rejected")
            });
            note(Some(*tick), false, &format!("{what} ({reason}){more}."));
        }
        if let Some(tick) = self.scenery.light_frozen_from {
            note(
                Some(tick),
                false,
                "The light changes too often to keep, and is not redrawn from here.",
            );
        }
        let mut causes = self.explainer.reasons().iter().map(|reason| &reason.cause);
        if causes.any(|cause| matches!(cause, Cause::Hearing(heard) if heard.is_hosted)) {
            note(
                None,
                false,
                "The game's own geometry decided this run. Rings and cones are not cut by it.",
            );
        }
        if self.is_crowd {
            note(None, false, "Allies' noises and distant misses are not explained in a crowd.");
        }
        notes
    }
}

fn profile(profile: &Profile) -> Value {
    json!({
        "name": profile.name,
        "hears": profile.hearing.is_some(),
        "fov": profile.sight.map(|sight| decimal(sight.fov_degrees)),
        "pitch": profile.sight.and_then(|sight| {
            Some([sight.pitch_degrees, sight.vertical_fov_degrees?].map(decimal))
        }),
        "proximity": profile.proximity.map(|near| decimal(near.radius)),
    })
}
