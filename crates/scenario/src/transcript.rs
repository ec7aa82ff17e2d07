//! A replay turned into a scenario.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;

use earwitness::internal::{is_hosted, load_rearranged};
use earwitness::{Divergence, DivergenceKind, Playback, Replay, Scalar, Tick, Tracing, World};
use earwitness_core::internal::store::hash_bytes;
use earwitness_text::brief;

use crate::limits::{MAX_FILE_BYTES, MAX_TRANSCRIBED_COMMANDS};
use crate::literal::{self, Keys, text};
use crate::noticing::Noticings;
use crate::write::cast::Cast;
use crate::write::recorded::RecordedTick;
use crate::write::rules::Rows;
use crate::write::timeline::Writer;
use crate::write::{self, Vocabulary};
use crate::{Failure, Overrides, Problem, Scenario, Tuning, bakes};

/// How every transcript begins. A hash of the lines after it follows.
const HEADING: &str =
    "# Written by `earwitness replay --scenario`, which replaces it only until you edit it:";
/// What messages call a transcript that has yet to be saved.
const NAME: &str = "the scenario";

/// Which part of a replay to turn into a scenario, and how exactly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TranscriptOptions {
    /// The ticks to keep. By default, all.
    pub window: Option<RangeInclusive<Tick>>,
    /// Metres by which an actor with no profile and no lamp may stray from its recorded path, to make its poses
    /// a few straight moves. The events then differ a little. By default it does not stray.
    pub smoothing: Option<Scalar>,
}

/// A scenario that needs no other file, does what a replay did, and expects what came of it.
///
/// ```
/// # use earwitness::{Recorder, Replay};
/// use earwitness_scenario::{Overrides, Scenario, Transcript, TranscriptOptions};
///
/// # let played = "duration = 1\nactors.guard = { profile = 'guard', at = [0, 0], facing = [1, 0] }\nactors.thief.at = [3, 0]";
/// # let played = Scenario::from_source("yard.toml", played, &Overrides::default())?;
/// # let (mut recorder, mut bytes) = Recorder::start(played.world(), played.names(), "Yard");
/// # played.play(Default::default(), |run| bytes.extend(recorder.record(run.world(), run.commands()).unwrap()));
/// let replay = Replay::open(bytes)?;
/// let transcript = Transcript::of(&replay, &TranscriptOptions::default())?;
/// assert!(transcript.text.contains(r#"event = "spotted", actor = "guard", target = "thief""#));
/// assert!(Scenario::from_source("yard.toml", &transcript.text, &Overrides::default())?.check().passed());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Transcript {
    /// The scenario.
    pub text: String,
    /// How many entries its timeline has.
    pub entries: usize,
    /// How many expectations it has.
    pub expectations: usize,
    /// How many poses fit no straight move, and are listed tick by tick.
    pub listed_poses: usize,
    /// How many commands no verb can give, and are kept as bytes.
    pub stored_commands: usize,
    /// The expectations that smoothing has made false.
    pub failures: Vec<Failure>,
    /// Where the replay first differs from its own recording. The scenario has what it does now.
    pub divergence: Option<Divergence>,
}

/// Why a replay cannot be turned into a scenario.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TranscriptError {
    /// The window holds none of its ticks.
    Empty,
    /// At this many seconds, the game answered for distances and sight lines.
    HostGeometry(Scalar),
    /// A tick cannot be read.
    Unreadable(Divergence),
    /// The window has more than [`MAX_TRANSCRIBED_COMMANDS`].
    TooLong,
    /// The scenario would be past [`MAX_FILE_BYTES`].
    TooLarge,
    /// The scenario would not load.
    Invalid(Problem),
    /// At this many seconds, the scenario would give other events.
    Unfaithful(Scalar),
}

impl fmt::Display for TranscriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("it has no whole tick to make a scenario of"),
            Self::HostGeometry(seconds) => write!(
                f,
                "at {} s the game answers for distances and sight lines itself, and a scenario cannot hold the game's geometry; keep the replay as the test",
                brief(*seconds)
            ),
            Self::Unreadable(divergence) => divergence.fmt(f),
            Self::TooLong => write!(
                f,
                "it is past the limit of {MAX_TRANSCRIBED_COMMANDS} ticks and commands for one scenario; choose a window"
            ),
            Self::TooLarge => write!(
                f,
                "its scenario would be past the size limit of {} MiB; choose a shorter window, or smooth the moves",
                MAX_FILE_BYTES >> 20
            ),
            Self::Invalid(problem) => {
                write!(f, "a scenario cannot say all that it holds: {}", problem.message)
            }
            Self::Unfaithful(seconds) => {
                write!(
                    f,
                    "a scenario cannot say all that it holds: the events would differ at {} s",
                    brief(*seconds)
                )
            }
        }
    }
}

impl std::error::Error for TranscriptError {}

impl From<Problem> for TranscriptError {
    fn from(problem: Problem) -> Self {
        Self::Invalid(problem)
    }
}

/// All that is kept from playing the window.
struct Recording {
    ticks: Vec<RecordedTick>,
    noticings: Noticings,
    event_kinds: BTreeSet<&'static str>,
    end: World,
    divergence: Option<Divergence>,
}

fn headed(body: &str) -> String {
    format!("{HEADING} {:08x}\n{body}", hash_bytes(0, body.as_bytes()) as u32)
}

/// Whether a text is a [`Transcript`]'s that nobody has edited.
pub fn is_transcript(text: &str) -> bool {
    text.starts_with(HEADING) && text.split_once('\n').is_some_and(|(_, body)| headed(body) == text)
}

impl Transcript {
    /// Writes the scenario, and proves it by playing it.
    ///
    /// # Errors
    ///
    /// If no scenario could play to the same events.
    pub fn of(replay: &Replay, options: &TranscriptOptions) -> Result<Self, TranscriptError> {
        let window = options.window.clone().unwrap_or(0..=Tick::MAX);
        let mut playback = replay.play();
        let divergence = playback.seek(*window.start()).err();
        let start = playback.world().clone();
        start.level().bake().into_iter().for_each(bakes::keep);
        let recording = record(replay, playback.clone(), *window.end())?;
        let cast = Cast::of(&start, &recording.ticks);
        let words = Vocabulary::new(&start, replay.names(), &cast.ids());
        let (rules, tables) = write::rules::write(start.rules(), Rows::Fewest);
        let tables = cast.write(&words) + &tables + &write::level::write(&words);
        let setup = rules.section("") + &tables;
        let writer =
            Writer { words: &words, cast: &cast, setup: &setup, tolerance: options.smoothing };
        let too_large = |size: usize| {
            if size > MAX_FILE_BYTES { Err(TranscriptError::TooLarge) } else { Ok(()) }
        };
        too_large(tables.len())?;
        let entries = writer.write(&recording.ticks)?;
        let has_event = |kind: &str| recording.event_kinds.contains(kind);
        let is_smoothed = options.smoothing.is_some();
        let expectations = write::expect::write(
            &recording.noticings,
            has_event,
            &recording.end,
            is_smoothed,
            &words,
        );
        let top = Keys::default().with("name", text(replay.title())).then(rules);
        let top = top
            .with("seed", start.seed())
            .with("duration", literal::time(recording.end.last_tick(), start.tick_rate()));
        let text = [
            top.section(""),
            long_list("timeline", &entries.lines),
            long_list("expect", &expectations),
            saved_game(&start, &setup)?,
            tables,
        ];
        let text = headed(&text.concat());
        too_large(text.len())?;
        let scenario = Scenario::from_source(NAME, &text, &Overrides::default())?;
        Ok(Self {
            failures: prove(&scenario, (!is_smoothed).then_some(playback))?,
            text,
            entries: entries.lines.len(),
            expectations: expectations.len(),
            listed_poses: entries.listed_poses,
            stored_commands: entries.stored_commands,
            divergence: divergence.or(recording.divergence),
        })
    }
}

fn record(
    replay: &Replay,
    mut playback: Playback<'_>,
    last: Tick,
) -> Result<Recording, TranscriptError> {
    let mut ticks = Vec::new();
    let mut noticings = Noticings::starting_from(playback.world());
    let mut event_kinds = BTreeSet::new();
    let mut divergence = None;
    let mut room = MAX_TRANSCRIBED_COMMANDS;
    for tick in (playback.world().tick()..replay.ticks().end).take_while(|&tick| tick <= last) {
        let frame = replay.stored_frame(tick).unwrap_or_default();
        if is_hosted(&frame) {
            return Err(TranscriptError::HostGeometry(playback.world().tick_rate().seconds(tick)));
        }
        room = room.checked_sub(frame.commands.len() + 1).ok_or(TranscriptError::TooLong)?;
        let mut recorded = RecordedTick::before(playback.world(), frame.commands);
        match playback.step().and_then(Result::err) {
            Some(fault) if matches!(fault.kind, DivergenceKind::Unreadable(_)) => {
                return Err(TranscriptError::Unreadable(fault));
            }
            fault => divergence = divergence.or(fault),
        }
        let world = playback.world();
        recorded.note_events(world.events());
        noticings.observe(world);
        event_kinds.extend(world.events().iter().map(|event| event.name()));
        ticks.push(recorded);
    }
    let end = playback.world().clone();
    (!ticks.is_empty())
        .then_some(Recording { ticks, noticings, event_kinds, end, divergence })
        .ok_or(TranscriptError::Empty)
}

fn long_list(key: &str, items: &[String]) -> String {
    let lines: String = items.iter().map(|item| format!("  {item},\n")).collect();
    if items.is_empty() { String::new() } else { format!("\n{key} = [\n{lines}]\n") }
}

/// The world that the run starts from, unless `setup` gives that as it is.
fn saved_game(start: &World, setup: &str) -> Result<String, TranscriptError> {
    let overrides = Overrides::default().seed(start.seed());
    let mut world =
        Tuning::from_source(NAME, setup, &overrides)?.world().expect("its rules have been checked");
    if world.checksum() == start.checksum() {
        return Ok(String::new());
    }
    let seconds = start.tick_rate().seconds(start.tick());
    load_rearranged(&mut world, &start.save()).map_err(|_| TranscriptError::Unfaithful(seconds))?;
    let lines = literal::base64_lines(&world.save());
    let comment = format!(
        "# The world at {} s. It has the actors with `spawn = false` that were there by then.",
        brief(seconds)
    );
    Ok(format!("\n{comment}\nsaved_game = '''\n{lines}'''\n"))
}

/// Plays the scenario, beside the recording if it must match that, and gives its failures.
fn prove(
    scenario: &Scenario,
    mut recorded: Option<Playback<'_>>,
) -> Result<Vec<Failure>, TranscriptError> {
    let mut first_difference = None;
    let outcome = scenario.play(Tracing::Off, |run| {
        if let Some(playback) = &mut recorded {
            playback.step();
            let differs = playback.world().events() != run.world().events();
            first_difference = first_difference.or(differs.then(|| run.world().last_tick()));
        }
    });
    let rate = scenario.rules().tick_rate;
    first_difference
        .map_or(Ok(outcome.failures), |tick| Err(TranscriptError::Unfaithful(rate.seconds(tick))))
}
