//! `earwitness replay` on many replays: one row for each.

use std::path::{Path, PathBuf};

use earwitness::{Replay, Scalar, Tracing};
use earwitness_scenario::{Problem, Retuning};
use earwitness_text::{counted, printable};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;

use super::changes::{Changes, NO_REACTION, Shift};
use super::file::{CUT_AT_ONCE, ending_fault, in_words, read};
use crate::columns::in_columns;
use crate::console::{Console, Done, Status, shown};
use crate::gaits::decimal;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Verdict {
    #[default]
    Same,
    Differs,
    /// It is not whole, or does not match its own recording.
    Faulty,
    Refused,
}

impl Verdict {
    fn name(self) -> &'static str {
        match self {
            Self::Same => "same",
            Self::Differs => "differs",
            Self::Faulty => "faulty",
            Self::Refused => "refused",
        }
    }

    fn status(self) -> Status {
        match self {
            Self::Same => Status::Fine,
            Self::Differs | Self::Faulty => Status::Failed,
            Self::Refused => Status::BadInput,
        }
    }
}

#[derive(Default)]
struct Row {
    /// Whether the file could be opened as a replay.
    is_open: bool,
    verdict: Verdict,
    /// The time of the first change.
    seconds: Option<Scalar>,
    /// How many there are of each [`Shift`].
    shifts: Option<[usize; 4]>,
    detail: String,
    warnings: Vec<Problem>,
    /// What is wrong with the changes, for this replay.
    problem: Option<Problem>,
}

pub(super) fn run(
    paths: &[PathBuf],
    retuning: Option<&Retuning>,
    is_json: bool,
    console: &mut Console,
) -> Done {
    // The bar goes to standard error, and hides itself unless that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} replays, {eta} left")?;
    let bar = ProgressBar::new(paths.len() as u64).with_style(style);
    let rows: Vec<_> =
        paths.par_iter().map(|path| row(path, retuning)).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();
    // Changes that fit none of the replays, all for one reason, are the fault of the changes.
    let mut problems = rows.iter().filter(|row| row.is_open).map(|row| row.problem.as_ref());
    if let Some(Some(first)) = problems.next()
        && problems.all(|problem| problem == Some(first))
    {
        return Err(first.clone().into());
    }
    let mut warnings = Vec::new();
    for warning in rows.iter().flat_map(|row| &row.warnings) {
        if !warnings.contains(warning) {
            warnings.push(warning.clone());
        }
    }
    console.warn(&warnings);
    if is_json {
        paths.iter().zip(&rows).for_each(|(path, row)| console.print_json(&to_json(path, row)));
    } else {
        print_table(paths, &rows, retuning.is_some(), console);
    }
    if retuning.is_some() && rows.iter().any(|row| row.verdict == Verdict::Differs) {
        console.note(NO_REACTION);
    }
    Ok(rows.iter().map(|row| row.verdict.status()).max().unwrap_or(Status::Fine))
}

fn row(path: &Path, retuning: Option<&Retuning>) -> Row {
    let replay = match read(path) {
        Ok(Some(replay)) => replay,
        Ok(None) => {
            return Row {
                verdict: Verdict::Faulty,
                detail: CUT_AT_ONCE.to_owned(),
                ..Row::default()
            };
        }
        Err(detail) => return Row { verdict: Verdict::Refused, detail, ..Row::default() },
    };
    let mut row = retuning.map_or_else(|| verified(&replay), |retuning| retuned(&replay, retuning));
    if let Some(fault) = ending_fault(&replay).filter(|_| row.verdict == Verdict::Same) {
        row.verdict = Verdict::Faulty;
        row.detail = fault;
    }
    Row { is_open: true, ..row }
}

fn verified(replay: &Replay) -> Row {
    let mut playback = replay.play();
    let Some(divergence) = std::iter::from_fn(|| playback.step()).find_map(Result::err) else {
        return Row::default();
    };
    let seconds = Some(replay.start().tick_rate().seconds(divergence.tick));
    let detail = printable(&divergence.kind.to_string());
    Row { verdict: Verdict::Differs, seconds, detail, ..Row::default() }
}

fn retuned(replay: &Replay, retuning: &Retuning) -> Row {
    let retuned = match retuning.apply(replay) {
        Ok(retuned) => retuned,
        Err(problem) => {
            let detail = problem.message.clone();
            return Row {
                verdict: Verdict::Refused,
                detail,
                problem: Some(problem),
                ..Row::default()
            };
        }
    };
    let comparison = retuned.compare(Tracing::Off, |_| {});
    let changes = Changes::new(replay, &comparison);
    let cause = comparison.first_notice.as_ref().or(comparison.cause.as_ref());
    let (verdict, detail) = match (changes.refusal(), cause, &comparison.divergence) {
        (Some(refusal), ..) => (Verdict::Refused, refusal),
        (None, Some(cause), _) => (Verdict::Differs, changes.summary(cause)),
        (None, None, Some(divergence)) => (Verdict::Faulty, in_words(replay, divergence)),
        (None, None, None) => (Verdict::Same, String::new()),
    };
    let count = |shift| comparison.notices.iter().filter(|it| Shift::of(it) == shift).count();
    Row {
        verdict,
        seconds: cause.map(|cause| replay.start().tick_rate().seconds(cause.tick)),
        shifts: cause.map(|_| Shift::ALL.map(count)),
        detail,
        warnings: retuned.warnings,
        ..Row::default()
    }
}

fn print_table(paths: &[PathBuf], rows: &[Row], has_shifts: bool, console: &mut Console) {
    let line = |name: String, result: &str, shifts: [String; 4], time: String, detail: &str| {
        let shifts = shifts.into_iter().filter(|_| has_shifts);
        [name, result.to_owned()]
            .into_iter()
            .chain(shifts)
            .chain([time, detail.to_owned()])
            .collect::<Vec<_>>()
    };
    let heading = line(
        "replay".into(),
        "result",
        Shift::ALL.map(|it| it.name().into()),
        "at".into(),
        "first change",
    );
    let lines = paths.iter().zip(rows).map(|(path, row)| {
        let shifts = row.shifts.map(|counts| counts.map(|it| it.to_string())).unwrap_or_default();
        let time = row.seconds.map(|seconds| format!("{seconds:.2} s")).unwrap_or_default();
        line(shown(path), row.verdict.name(), shifts, time, &row.detail)
    });
    let lines: Vec<_> = [heading].into_iter().chain(lines).collect();
    in_columns(lines.iter()).for_each(|line| console.print(line));
    let same = rows.iter().filter(|row| row.verdict == Verdict::Same).count();
    console.print(format_args!("\nthe same: {same} of {}", counted(rows.len(), "replay")));
}

fn to_json(path: &Path, row: &Row) -> serde_json::Value {
    let mut object = json!({
        "replay": path.to_string_lossy(),
        "result": row.verdict.name(),
        "time": row.seconds.map(decimal),
        "detail": row.detail,
    });
    for (shift, count) in Shift::ALL.into_iter().zip(row.shifts.into_iter().flatten()) {
        object[shift.name()] = count.into();
    }
    object
}
