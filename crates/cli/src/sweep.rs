//! `earwitness sweep`.

use std::path::PathBuf;

use clap::Args;
use earwitness_fairness::sweep::{Axis, Flip, Ran, Row, Seeds, Shard, Sweep, Unmet};
use earwitness_text::printable;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, Value, json};

use crate::columns::in_columns;
use crate::console::{Console, Done, Status};
use crate::settings::Settings;

#[derive(Args)]
pub(crate) struct Arguments {
    /// A scenario
    file: PathBuf,
    /// A setting and its values: `KEY=FROM..TO:STEP` or `KEY=A,B,C`. May be repeated
    #[arg(long, value_name = "KEY=VALUES")]
    vary: Vec<Axis>,
    /// A count of seeds from 0, a range `FROM..TO` or a list `A,B`
    #[arg(long)]
    seeds: Option<Seeds>,
    /// Make only every Nth run, from the Kth
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print one JSON object a run
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: Settings,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Done {
    let Arguments { file, vary, seeds, shard, csv, json, settings } = arguments;
    let sweep = Sweep::new(file, settings.overrides(), vary.clone(), seeds.clone())?;
    let shard = shard.unwrap_or_default();
    // The bar goes to standard error, and hides itself unless that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left")?;
    let bar = ProgressBar::new(sweep.runs(shard) as u64).with_style(style);
    let rows = sweep.run(shard, || bar.inc(1));
    bar.finish_and_clear();
    console.warn(&sweep.warnings(&rows));
    let is_whole = shard == Shard::default();
    if let Some(Row { result: Err(problem), .. }) = rows.first()
        && is_whole
        && rows.iter().all(|row| row.result.is_err())
    {
        return Err(problem.clone());
    }
    if *json {
        rows.iter().for_each(|row| console.print_json(&to_json(&sweep, row)));
    } else if *csv {
        let line = |cells: Vec<String>| cells.iter().map(|it| csv_field(it)).collect::<Vec<_>>();
        cells(&sweep, &rows).for_each(|cells| console.print(line(cells).join(",")));
    } else {
        in_columns(cells(&sweep, &rows)).for_each(|line| console.print(line));
        console.print("");
    }
    for line in summary(&sweep, &rows, is_whole) {
        if *json || *csv { console.note(line) } else { console.print(line) }
    }
    Ok(rows.iter().map(|row| verdict(row).1).max().unwrap_or(Status::Fine))
}

fn verdict(row: &Row) -> (&'static str, Status) {
    match &row.result {
        Ok(ran) if ran.failed.is_empty() => ("pass", Status::Fine),
        Ok(_) => ("fail", Status::Failed),
        Err(_) => ("invalid", Status::BadInput),
    }
}

/// The file's name and the line, without the folders, which differ between machines.
fn place(unmet: &Unmet) -> String {
    let file = unmet.place.file.file_name().unwrap_or_default().to_string_lossy();
    format!("{}:{}", printable(&file), unmet.place.line)
}

fn detail(ran: &Ran) -> String {
    let Some(first) = ran.failed.first() else { return String::new() };
    let more = Some(ran.failed.len() - 1).filter(|&more| more > 0);
    format!("{}{}", place(first), more.map(|more| format!(" and {more} more")).unwrap_or_default())
}

/// The headings, and then each row.
fn cells<'a>(sweep: &'a Sweep, rows: &'a [Row]) -> impl Iterator<Item = Vec<String>> + Clone + 'a {
    let keys = sweep.axes().iter().map(|axis| axis.key.as_str());
    let headings = ["run"].into_iter().chain(keys).chain(["result", "checksum", "detail"]);
    let rows = rows.iter().map(|row| {
        let (checksum, detail) = match &row.result {
            Ok(ran) => (format!("{:016x}", ran.checksum), detail(ran)),
            Err(problem) => (String::new(), problem.message.clone()),
        };
        let values = sweep.values(row.run).map(printable);
        let outcome = [verdict(row).0.to_owned(), checksum, detail];
        [row.run.to_string()].into_iter().chain(values).chain(outcome).collect()
    });
    [headings.map(printable).collect()].into_iter().chain(rows)
}

/// A spreadsheet would run a field that starts like a formula, so it gets a leading apostrophe.
fn csv_field(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err();
    let text = if is_formula { format!("'{text}") } else { text.to_owned() };
    if text.contains([',', '"', ';']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

fn to_json(sweep: &Sweep, row: &Row) -> Value {
    let value = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| text.into());
    let keys = sweep.axes().iter().map(|axis| axis.key.clone());
    let values: Map<_, _> = keys.zip(sweep.values(row.run).map(value)).collect();
    let mut object = json!({ "run": row.run, "values": values, "result": verdict(row).0 });
    match &row.result {
        Ok(ran) => {
            let unmet = |it: &Unmet| json!({ "place": place(it), "expected": it.expected });
            object["failed"] = ran.failed.iter().map(unmet).collect();
            object["checksum"] = format!("{:016x}", ran.checksum).into();
        }
        Err(problem) => object["error"] = problem.message.as_str().into(),
    }
    object
}

fn summary(sweep: &Sweep, rows: &[Row], is_whole: bool) -> Vec<String> {
    let count = |word| rows.iter().filter(|row| verdict(row).0 == word).count();
    let invalid = Some(count("invalid")).filter(|&count| count > 0);
    let invalid = invalid.map(|count| format!("; {count} invalid")).unwrap_or_default();
    let mut lines = vec![format!("{} of {} runs pass{invalid}", count("pass"), rows.len())];
    // A shard has too few neighbouring runs to say where anything flips.
    let flips = if is_whole { sweep.flips(rows) } else { Vec::new() };
    let is_same_step = |a: &Flip<'_>, b: &Flip<'_>| {
        (a.key, a.holds_at, a.fails_at) == (b.key, b.holds_at, b.fails_at)
    };
    for step in flips.chunk_by(is_same_step) {
        let [key, holds, fails] = [step[0].key, step[0].holds_at, step[0].fails_at].map(printable);
        lines.push(format!("{key}: what holds at {holds} and fails at {fails}"));
        lines.extend(step.iter().map(|Flip { expectation, count, out_of, .. }| {
            let share =
                if *out_of > 1 { format!(" (in {count} of {out_of})") } else { String::new() };
            format!("  {}: {}{share}", place(expectation), expectation.expected)
        }));
    }
    lines
}
