//! What `replay --set` says has changed.

use earwitness::{Replay, Tick, TickRate};
use earwitness_scenario::{
    Cause, Comparison, Glossary, NoticeChange, Occurred, Retuned, Unanswered,
};
use earwitness_text::{brief, brief_point, counted, printable};

use crate::columns::in_columns;
use crate::console::Console;

pub(super) const NO_REACTION: &str = "the recorded commands do not react: the player does what they did then, whatever the NPCs do now";

/// A field whose value takes more characters than this is a whole record, of no use to a reader.
const LONGEST_VALUE: usize = 40;

/// How something that an NPC notices has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shift {
    New,
    Gone,
    Sooner,
    Later,
}

impl Shift {
    pub(super) const ALL: [Self; 4] = [Self::New, Self::Gone, Self::Sooner, Self::Later];

    pub(super) fn of(change: &NoticeChange) -> Self {
        match (change.recorded, change.now) {
            (None, _) => Self::New,
            (_, None) => Self::Gone,
            (Some(was), Some(is)) if is.tick < was.tick => Self::Sooner,
            _ => Self::Later,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Gone => "gone",
            Self::Sooner => "sooner",
            Self::Later => "later",
        }
    }
}

/// The words for one replay's changes.
pub(super) struct Changes<'a> {
    comparison: &'a Comparison,
    glossary: Glossary,
    rate: TickRate,
}

impl<'a> Changes<'a> {
    pub(super) fn new(replay: &Replay, comparison: &'a Comparison) -> Self {
        let glossary = Glossary::new(replay.start(), replay.names());
        Self { comparison, glossary, rate: replay.start().tick_rate() }
    }

    pub(super) fn time(&self, tick: Tick) -> String {
        format!("{} s", brief(self.rate.seconds(tick)))
    }

    pub(super) fn print(&self, console: &mut Console) {
        let Comparison { notices, alerts, newly_refused, cause, first_notice, .. } =
            self.comparison;
        let Some(cause) = cause else { return };
        if *newly_refused > 0 {
            let commands = counted(*newly_refused as usize, "recorded command");
            console.print(format_args!("the world now refuses {commands}; `--why` shows them\n"));
        }
        if notices.is_empty() {
            console.print("everybody first notices the same things at the same times");
        } else {
            let heading = ["who first notices what", "recorded", "now", "change"].map(String::from);
            let rows: Vec<_> =
                [heading].into_iter().chain(notices.iter().map(|it| self.row(it))).collect();
            in_columns(rows.iter()).for_each(|line| console.print(line));
        }
        if !alerts.is_empty() {
            let heading = ["highest alert", "recorded", "now"].map(String::from);
            let rows = alerts.iter().map(|it| {
                [self.glossary.text(it.actor), it.recorded.to_string(), it.now.to_string()]
            });
            let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
            console.print("");
            in_columns(rows.iter()).for_each(|line| console.print(line));
        }
        self.print_cause("first cause", cause, console);
        self.earlier_difference(cause).into_iter().for_each(|line| console.print(line));
        if let Some(notice) = first_notice.as_ref().filter(|notice| *notice != cause) {
            self.print_cause("first change in who notices what", notice, console);
        }
        console.print("");
    }

    fn print_cause(&self, heading: &str, cause: &Cause, console: &mut Console) {
        console.print(format_args!(
            "\n{heading}, at {} (tick {})",
            self.time(cause.tick),
            cause.tick
        ));
        console.print(format_args!("  recorded  {}", self.side(cause, cause.recorded.as_ref())));
        console.print(format_args!("  now       {}", self.side(cause, cause.now.as_ref())));
    }

    /// A cause in one line: what happens now, or else what no longer does.
    pub(super) fn summary(&self, cause: &Cause) -> String {
        match &cause.now {
            Some(now) => self.side(cause, Some(now)),
            None => format!("no longer: {}", self.side(cause, cause.recorded.as_ref())),
        }
    }

    fn side(&self, cause: &Cause, words: Option<&String>) -> String {
        let Some(words) = words else { return "nothing of the kind".to_owned() };
        cause
            .actor
            .map_or_else(|| words.clone(), |actor| format!("{} {words}", self.glossary.text(actor)))
    }

    fn earlier_difference(&self, cause: &Cause) -> Option<String> {
        let state =
            self.comparison.first_state_difference.as_ref().filter(|it| it.tick < cause.tick)?;
        let whose = state
            .actor
            .map(|actor| format!("{}'s ", self.glossary.text(actor)))
            .unwrap_or_default();
        let [field, was, is] =
            [&state.field, &state.left, &state.right].map(|text| printable(text));
        let is_brief = was.len().max(is.len()) <= LONGEST_VALUE;
        let change = if is_brief { format!("was {was} and is {is}") } else { "differs".to_owned() };
        let time = self.time(state.tick);
        Some(format!("  the runs first part at {time}, where {whose}`{field}` {change}"))
    }

    fn row(&self, change: &NoticeChange) -> [String; 4] {
        let verb = match change.event {
            "heard" => "hears",
            "glimpsed" => "glimpses",
            "spotted" => "spots",
            "unmasked" => "sees through",
            "found" => "finds",
            "hit" => "hits",
            _ => "notices by",
        };
        let when = |it: Option<Occurred>| match it {
            None => "never".to_owned(),
            Some(Occurred { tick, count: 1, .. }) => self.time(tick),
            Some(Occurred { tick, count, .. }) => format!("{} (x {count})", self.time(tick)),
        };
        let gap = change
            .recorded
            .zip(change.now)
            .map(|(was, is)| self.time(was.tick.abs_diff(is.tick)) + " ");
        [
            format!(
                "{} {verb} {}",
                self.glossary.text(change.actor),
                self.glossary.text(change.of)
            ),
            when(change.recorded),
            when(change.now),
            gap.unwrap_or_default() + Shift::of(change).name(),
        ]
    }

    /// Why the comparison had to stop, if it did.
    pub(super) fn refusal(&self) -> Option<String> {
        let Unanswered { tick, ends, .. } = self.comparison.unanswered?;
        let [from, to] = ends.map(brief_point);
        Some(format!(
            "the game's recorded answers run out at {} (tick {tick}): the new run asks about the line from {from} to {to}, which only the game's own geometry can answer; play it in the game",
            self.time(tick)
        ))
    }
}

/// What else than the player does not react, if anything.
pub(super) fn host_moved_note(retuned: &Retuned<'_>) -> Option<&'static str> {
    let mut hunters = retuned.world.rules().profiles.iter().filter_map(|profile| profile.hunter);
    let note = "nor do the hunters that the game moved: they keep to their recorded paths";
    hunters.any(|hunter| hunter.moved_by_host).then_some(note)
}
