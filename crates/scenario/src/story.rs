//! The timeline that a designer reads: time, who, what, and the numbers that decided it.

use std::collections::{HashMap, HashSet};

use earwitness::{
    ActorId, ActorView, Category, Command, Event, Gate, Miss, Names, Noise, NoiseId, Scalar, Tick,
    Tracing, Vec3, Verdict, World,
};
use earwitness_text::{brief, brief_point, metres, printable};

use crate::Glossary;
use crate::telling::tell;
use crate::wording::{self, Tone};

/// Unheard footsteps farther apart than this, in seconds, are not one run.
const STEP_GAP_SECONDS: Tick = 3;
/// The cosine of the turn that begins a new leg of a walk: about 11 degrees.
const SAME_HEADING: Scalar = Scalar::ratio(98, 100);
/// The widest that a name pushes the column of names.
const NAME_COLUMN: usize = 20;

/// How much a [`Story`] tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// Commands and events.
    #[default]
    Plain,
    /// Also each miss, with its reason. The world must be tracing; see [`Detail::tracing`].
    Why,
    /// Also every move of a hunter and of a belief, as a snapshot needs.
    Tracks,
}

impl Detail {
    /// The tracing that the world needs for this.
    pub fn tracing(self) -> Tracing {
        if self == Self::Why { Tracing::All } else { Tracing::Off }
    }
}

/// One line of a [`Story`]. Its text is fit for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoryLine {
    /// When it happened, or began.
    pub tick: Tick,
    /// When it ended, if it stands for several ticks. Otherwise the same.
    pub last_tick: Tick,
    /// Whom it is about. Empty for the level, and for a noise with no owner.
    pub who: String,
    /// What happened.
    pub text: String,
    /// Its kind.
    pub tone: Tone,
}

/// A line that later ticks can add to.
#[derive(Clone, Copy)]
struct OpenLine<T> {
    line: usize,
    detail: T,
}

/// What an actor was like after the last tick.
#[derive(Clone, Copy, Default)]
struct Track {
    position: Vec3,
    belief: Option<Vec3>,
    /// The walk under way, with its heading and its length so far.
    leg: Option<OpenLine<(Vec3, Scalar)>>,
    /// The drift of the belief that is under way, with where it began.
    drift: Option<OpenLine<Vec3>>,
}

/// The readable timeline of a run or a replay. Steady movement and unheard footsteps are folded.
pub struct Story {
    glossary: Glossary,
    detail: Detail,
    lines: Vec<StoryLine>,
    tracks: HashMap<ActorId, Track>,
    /// Each actor's run of unheard footsteps: the first, and how many.
    steps: HashMap<Option<ActorId>, OpenLine<(Noise, u32)>>,
    misses: HashSet<(ActorId, NoiseId, Miss)>,
    gates: HashMap<(ActorId, ActorId), Option<Gate>>,
}

impl Story {
    /// A story that has yet to begin.
    pub fn new(world: &World, names: &Names, detail: Detail) -> Self {
        Self {
            glossary: Glossary::new(world, names),
            detail,
            lines: Vec::new(),
            tracks: HashMap::new(),
            steps: HashMap::new(),
            misses: HashSet::new(),
            gates: HashMap::new(),
        }
    }

    /// Adds the tick that `world` has just run with `commands`.
    pub fn tell(&mut self, world: &World, commands: &[Command]) {
        let is_entry = |event: &&Event| matches!(event, Event::Spawned { .. });
        let mut entries: Vec<_> = world.events().iter().filter(is_entry).collect();
        entries.sort_by_cached_key(|event| self.glossary.raw(event.actor()));
        entries.into_iter().for_each(|event| self.event(world, event));
        commands.iter().for_each(|command| self.command(world, command));
        let heard = world.events().iter().filter_map(|event| match event {
            Event::Heard { noise, .. } => Some(*noise),
            _ => None,
        });
        let heard: HashSet<_> = heard.collect();
        for event in world.events().iter().filter(|event| !is_entry(event)) {
            match event {
                Event::Noise { noise, .. } => {
                    self.noise(world, event, noise, heard.contains(&noise.id))
                }
                _ => self.event(world, event),
            }
        }
        if self.detail == Detail::Why {
            world.verdicts().iter().for_each(|verdict| self.verdict(world, verdict));
        }
        for actor in
            world.actors().take_while(|_| self.detail == Detail::Tracks).collect::<Vec<_>>()
        {
            self.follow(world, actor);
            self.follow_belief(world, actor);
        }
    }

    /// The lines so far, in the order that they began.
    pub fn lines(&self) -> &[StoryLine] {
        &self.lines
    }

    /// The width of a column that holds the names, in characters.
    pub fn name_width(&self) -> usize {
        self.lines.iter().map(|line| line.who.chars().count()).max().unwrap_or(0).min(NAME_COLUMN)
    }

    fn add(&mut self, world: &World, who: Option<ActorId>, tone: Tone, text: String) -> usize {
        let tick = world.last_tick();
        let who = who.map(|who| self.glossary.text(who));
        self.lines.push(StoryLine {
            tick,
            last_tick: tick,
            who: who.unwrap_or_default(),
            text,
            tone,
        });
        self.lines.len() - 1
    }

    fn extend(&mut self, world: &World, line: usize, text: String) {
        self.lines[line].last_tick = world.last_tick();
        self.lines[line].text = text;
    }

    /// Whether a line was added to within the last `ticks`.
    fn is_fresh(&self, world: &World, line: usize, ticks: Tick) -> bool {
        world.last_tick() - self.lines[line].last_tick <= ticks
    }

    fn event(&mut self, world: &World, event: &Event) {
        if let Event::Spawned { actor, point, .. } = *event {
            self.tracks.insert(actor, Track { position: point, ..Track::default() });
        }
        let (tone, text) = wording::event(&self.glossary, world, event);
        self.add(world, event.actor(), tone, text);
    }

    fn noise(&mut self, world: &World, event: &Event, noise: &Noise, is_heard: bool) {
        let is_step = noise.category == Category::Footstep;
        let run = is_step.then(|| self.steps.remove(&noise.owner)).flatten();
        if is_heard || noise.lifetime_ticks > 1 {
            return self.event(world, event);
        }
        let gap = STEP_GAP_SECONDS * world.tick_rate().per_second();
        let kind = |noise: &Noise| (noise.sound, noise.material, noise.loudness);
        let run = run.filter(|run| {
            kind(&run.detail.0) == kind(noise) && self.is_fresh(world, run.line, gap)
        });
        let run = if let Some(OpenLine { line, detail: (first, count) }) = run {
            let sound = self.glossary.text(noise.sound);
            let strength = wording::strength(&self.glossary, noise);
            self.extend(world, line, format!("{sound} x {}: {strength}, unheard", count + 1));
            OpenLine { line, detail: (first, count + 1) }
        } else {
            let text = wording::event(&self.glossary, world, event).1 + ", unheard";
            let tone = if is_step { Tone::Quiet } else { Tone::Noise };
            OpenLine { line: self.add(world, noise.owner, tone, text), detail: (*noise, 1) }
        };
        if is_step && self.detail != Detail::Why {
            self.steps.insert(noise.owner, run);
        }
    }

    /// Tells of the commands that have no event of their own.
    fn command(&mut self, world: &World, command: &Command) {
        if let Some(id) = command.actor() {
            let Some(actor) = world.actor(id) else { return };
            if let Command::Pose(_) = command {
                self.follow(world, actor);
            } else if let Command::Teleport { to, .. } = *command {
                let track = self.tracks.entry(id).or_default();
                track.position = to;
                track.leg = None;
            }
        }
        if let Some(text) = tell(world, command) {
            self.add(world, command.actor(), Tone::Plain, printable(&text));
        }
    }

    fn verdict(&mut self, world: &World, verdict: &Verdict) {
        let text = match verdict {
            Verdict::Hearing(verdict) => verdict
                .miss
                .filter(|miss| !matches!(miss, Miss::Own | Miss::Background))
                .filter(|&miss| self.misses.insert((verdict.listener, verdict.noise.id, miss)))
                .and_then(|_| wording::hearing_miss(&self.glossary, verdict)),
            Verdict::Sight(verdict) => {
                let gate = verdict.view.err();
                let is_news =
                    self.gates.insert((verdict.watcher, verdict.target), gate) != Some(gate);
                is_news.then(|| wording::sight_miss(&self.glossary, verdict)).flatten()
            }
            Verdict::Memory(verdict) if verdict.filing.is_none() => Some(format!(
                "ignores evidence by {} at {}",
                verdict.evidence.sense,
                brief_point(verdict.evidence.point)
            )),
            _ => None,
        };
        if let Some(text) = text {
            self.add(world, Some(verdict.actor()), Tone::Quiet, text);
        }
    }

    /// Folds steps in one direction into one line.
    fn follow(&mut self, world: &World, actor: ActorView<'_>) {
        let position = actor.position();
        let mut track =
            *self.tracks.entry(actor.id()).or_insert(Track { position, ..Track::default() });
        if track.position == position {
            return;
        }
        let mut way = position - track.position;
        // Feet follow a mesh's every step and slope, which would break one walk into many.
        if world.level().is_mesh() && way.flat() != Vec3::ZERO {
            way = way.flat();
        }
        let heading = way.normalized();
        let step = way.length();
        if track.leg.is_none_or(|leg| !self.is_fresh(world, leg.line, 1)) {
            // It has been standing, so its next footsteps are a new run.
            self.steps.remove(&Some(actor.id()));
        }
        let goes_on = |leg: &OpenLine<(Vec3, Scalar)>| {
            self.is_fresh(world, leg.line, 1) && leg.detail.0.dot(heading) >= SAME_HEADING
        };
        let mut leg = track.leg.filter(goes_on).unwrap_or_else(|| OpenLine {
            line: self.add(world, Some(actor.id()), Tone::Quiet, String::new()),
            detail: (heading, Scalar::ZERO),
        });
        leg.detail.1 += step;
        let speed =
            leg.detail.1 / world.tick_rate().seconds(world.tick() - self.lines[leg.line].tick);
        self.extend(
            world,
            leg.line,
            format!("moves to {} at {} m/s", brief_point(position), metres(speed)),
        );
        track.position = position;
        track.leg = Some(leg);
        self.tracks.insert(actor.id(), track);
    }

    /// Folds a belief that slides, or follows a target, into one line.
    fn follow_belief(&mut self, world: &World, actor: ActorView<'_>) {
        let belief = actor.mind().and_then(|mind| mind.belief());
        let mut track = self.tracks.get(&actor.id()).copied().unwrap_or_default();
        if track.belief == belief.map(|belief| belief.point) {
            return;
        }
        let gap = world.tick_rate().per_second().div_ceil(4);
        let drift = track.drift.filter(|drift| self.is_fresh(world, drift.line, gap));
        track.drift = match (belief, drift) {
            (None, _) => {
                self.add(world, Some(actor.id()), Tone::Mind, "belief: none".to_owned());
                None
            }
            (Some(belief), Some(drift)) => {
                let [from, to] = [drift.detail, belief.point].map(brief_point);
                self.extend(world, drift.line, format!("belief: {from}, moving to {to}"));
                Some(drift)
            }
            (Some(belief), None) => {
                let text = format!(
                    "belief: {} to within {} m, confidence {}",
                    brief_point(belief.point),
                    metres(belief.uncertainty),
                    brief(belief.confidence)
                );
                Some(OpenLine {
                    line: self.add(world, Some(actor.id()), Tone::Mind, text),
                    detail: belief.point,
                })
            }
        };
        track.belief = belief.map(|belief| belief.point);
        self.tracks.insert(actor.id(), track);
    }
}
