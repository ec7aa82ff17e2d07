//! Gathers what the page shows of a run, tick by tick.

use std::ops::RangeInclusive;

use earwitness::explain::{Cause, Explainer, Wording};
use earwitness::{
    Alert, Divergence, Ending, Names, Playback, Profile, Replay, Sense, State, Tick, Tracing, World,
};
use serde_json::{Value, json};

use crate::Remark;
use crate::actors::Actors;
use crate::detail::Detail;
use crate::events::Events;
use crate::pack::decimal;
use crate::props::Props;
use crate::reasons::{CARD_TICKS, Cards};
use crate::scenery::Scenery;

/// With more NPCs than this, reasons leave out the obvious.
const CROWD: usize = 24;

/// Which ticks get explanations, cones and sound fields.
#[derive(Clone, Debug)]
pub struct DetailLimit {
    /// No others do.
    pub window: RangeInclusive<Tick>,
    /// How many of those the run is expected to have. Over many, cones are cast less often.
    pub expected_ticks: Tick,
    /// Detail stops once it takes about this many bytes.
    pub bytes: usize,
}

/// A run's data for the page, in updates that each carry on from the last. A page that is a file
/// has one update, and one that is fed live has one for each few ticks. `web/data.js` has their shape.
pub struct Feed {
    start: World,
    names: Names,
    limit: DetailLimit,
    actors: Actors,
    events: Events,
    scenery: Scenery,
    props: Props,
    detail: Detail,
    explainer: Explainer,
    cards: Cards,
    is_crowd: bool,
    is_hosted: bool,
    pub(crate) detailed: Option<RangeInclusive<Tick>>,
    last_tick: Tick,
    divergence: Option<Divergence>,
    is_cut_short: bool,
}

impl Feed {
    /// A feed of the run that begins in this world.
    pub fn new(start: &World, names: &Names, limit: DetailLimit) -> Self {
        let scenery = Scenery::new(start);
        let mut feed = Self {
            start: start.clone(),
            names: names.clone(),
            actors: Actors::new(start),
            events: Events::default(),
            props: Props::default(),
            detail: Detail::new(limit.expected_ticks, scenery.storeys.count()),
            limit,
            scenery,
            explainer: Explainer::up_to_date(),
            cards: Cards::default(),
            is_crowd: false,
            is_hosted: false,
            detailed: None,
            last_tick: start.tick(),
            divergence: None,
            is_cut_short: false,
        };
        feed.events.begin(start, &feed.actors.numbers);
        feed.explainer.pass_over(start);
        feed
    }

    /// What the step that runs this tick must trace.
    pub fn tracing(&self, tick: Tick) -> Tracing {
        if self.is_detailed(tick) || self.explainer.is_waiting() {
            Tracing::All
        } else {
            Tracing::Off
        }
    }

    fn is_detailed(&self, tick: Tick) -> bool {
        let bytes = self.detail.bytes + self.props.bytes + self.cards.bytes;
        self.limit.window.contains(&tick) && bytes < self.limit.bytes
    }

    /// Plays a replay's next tick, and takes it in. False, with nothing played, at its end.
    pub fn play_tick(&mut self, replay: &Replay, playback: &mut Playback<'_>) -> bool {
        let tick = playback.world().tick();
        playback.set_tracing(self.tracing(tick));
        if let Some(Err(divergence)) = playback.step() {
            self.divergence.get_or_insert(divergence);
        }
        let has_stepped = playback.world().tick() != tick;
        if has_stepped {
            self.record(playback.world());
        } else {
            self.is_cut_short = replay.ending() != Ending::Whole;
        }
        has_stepped
    }

    /// Takes in the step that a world has just run.
    pub fn record(&mut self, world: &World) {
        self.last_tick = world.last_tick();
        let is_detailed = self.is_detailed(self.last_tick);
        self.actors.record(world, is_detailed);
        let changes = self.events.record(world, &self.actors.numbers, is_detailed);
        self.scenery.record(world, &changes);
        self.props.record(world, !changes.is_empty(), is_detailed);
        if is_detailed {
            let first = self.detailed.as_ref().map_or(self.last_tick, |ticks| *ticks.start());
            self.detailed = Some(first..=self.last_tick);
            self.detail.record(world, &self.actors.numbers, &self.events);
        } else {
            self.detail.pass_over(self.last_tick);
        }
        self.explain(world, is_detailed);
    }

    fn explain(&mut self, world: &World, is_detailed: bool) {
        if is_detailed {
            if world.actors().filter_map(|actor| actor.profile()).count() > CROWD {
                self.explainer.skip_the_obvious();
                self.is_crowd = true;
            }
            self.explainer.observe(world);
        } else {
            self.explainer.pass_over(world);
        }
        let wording = Wording::new(&self.start, &self.names);
        let numbers = (&self.actors.numbers, &self.events.noise_numbers);
        for &index in self.explainer.changed() {
            let reason = &self.explainer.reasons()[index];
            self.is_hosted |= matches!(&reason.cause, Cause::Hearing(heard) if heard.is_hosted);
            self.cards.record(index, reason, wording, numbers);
        }
        self.cards.close(self.last_tick);
    }

    /// What does not change in the run, with nothing yet said of it. It is asked for once.
    pub fn take_setup(&mut self, title: &str) -> Value {
        let rules = self.start.rules();
        let mut setup = json!({
            "title": title,
            "seed": self.start.seed().to_string(),
            "rate": self.start.tick_rate().per_second(),
            "first": self.start.tick(),
            "states": State::ALL.iter().map(|state| state.name()).collect::<Value>(),
            "alerts": Alert::ALL.iter().map(|alert| alert.name()).collect::<Value>(),
            "senses": Sense::ALL.iter().map(|sense| sense.name()).collect::<Value>(),
            "stances": rules.stances.iter().map(|stance| &*stance.name).collect::<Value>(),
            "stanceHeights": rules.stances.iter().map(|it| decimal(it.height)).collect::<Value>(),
            "profiles": rules.profiles.iter().map(profile).collect::<Value>(),
            "cardTicks": CARD_TICKS,
            "expectations": 0,
            "failures": [],
            "verdict": null,
            "sections": [],
            "overlays": [],
        });
        setup["level"] = self.scenery.description.take();
        setup
    }

    /// All that has happened since the last update.
    pub fn take_update(&mut self) -> Value {
        let mut update = json!({
            "last": self.last_tick,
            "detailed": self.detailed.as_ref().map(|ticks| [ticks.start(), ticks.end()]),
            "notes": self.notes(),
        });
        let actors = self.actors.numbers.items.len();
        update["actors"] = self.actors.take(&self.names).into();
        self.scenery.take(&mut update);
        self.detail.take(actors, &mut update);
        self.props.take(&self.actors.numbers, &mut update);
        self.cards.take(actors, &mut update);
        self.events.take(&mut update);
        update
    }

    /// Remarks as the page has them, with its numbers for their actors.
    pub fn listed(&self, remarks: &[Remark]) -> Value {
        remarks.iter().map(|remark| remark.to_json(&self.actors.numbers)).collect()
    }

    /// What the reader should know before trusting the page, each with the tick that it concerns.
    fn notes(&self) -> Vec<Value> {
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
        if self.is_cut_short {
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
        if self.is_hosted {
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
