//! The summary table, and each hunt in full.

use std::collections::BTreeMap;

use earwitness::Scalar;
use earwitness_fairness::timing::{Hunt, Response, Summary};
use earwitness_scenario::Scenario;
use earwitness_text::{counted, printable};

use super::sound_name;
use crate::columns::in_columns;
use crate::console::Console;

pub(super) fn print_table(summaries: &[Summary], scenario: &Scenario, console: &mut Console) {
    let headings = [
        "npc", "response", "from", "hunts", "blows", "latency", "lock", "to spare", "counter",
        "warnings",
    ];
    let figure =
        |it: Option<Scalar>, unit| it.map_or("-".to_owned(), |it| format!("{it:.2} {unit}"));
    let count = |count: usize| if count == 0 { "-".to_owned() } else { count.to_string() };
    let rows = summaries.iter().map(|it| {
        [
            printable(&scenario.names().of(it.actor)),
            it.response.name().to_owned(),
            figure(Some(it.first), "s"),
            count(it.hunts),
            count(it.blows),
            figure(it.latency, "s"),
            figure(it.lock, "s"),
            figure(it.spare_metres, "m"),
            figure(it.counter_window, "s"),
            count(it.warnings),
        ]
    });
    console.print("");
    in_columns([headings.map(str::to_owned)].into_iter().chain(rows))
        .for_each(|it| console.print(it));
}

/// A block for each hunt, with its further blows folded in, and then a line for each lesser response.
pub(super) fn print_hunts(hunts: &[Hunt], scenario: &Scenario, console: &mut Console) {
    let mut blocks: Vec<(&Hunt, Vec<&Hunt>)> = Vec::new();
    let mut latest = BTreeMap::<_, usize>::new();
    for hunt in hunts.iter().filter(|hunt| hunt.response == Response::Hunt) {
        match latest.get(&hunt.hunter).filter(|_| hunt.is_further_blow()) {
            Some(&block) => blocks[block].1.push(hunt),
            None => {
                latest.insert(hunt.hunter, blocks.len());
                blocks.push((hunt, Vec::new()));
            }
        }
    }
    for (hunt, blows) in blocks {
        console.print(format_args!("\n{}", heading(hunt, scenario)));
        for (label, seconds) in hunt.intervals() {
            if let Some(seconds) = seconds {
                console.print(format_args!("  {:15}{seconds:>6.2} s", label.replace('_', " ")));
            }
        }
        print_escape(hunt, scenario, console);
        print_counter(hunt, scenario, console);
        print_further_blows(&blows, scenario, console);
    }
    let others = hunts.iter().filter(|hunt| hunt.response != Response::Hunt);
    for (index, other) in others.enumerate() {
        let gap = if index == 0 { "\n" } else { "" };
        let latency = other.latency.unwrap_or_default();
        console.print(format_args!(
            "{gap}{}, with a latency of {latency:.2} s",
            heading(other, scenario)
        ));
    }
}

fn heading(hunt: &Hunt, scenario: &Scenario) -> String {
    let name = |actor| scenario.names().of(actor);
    let cause = hunt.sound.map(|sound| sound_name(scenario, sound));
    let cause = cause.or(hunt.sense.map(|sense| sense.name())).unwrap_or("no evidence");
    let (verb, link, when) = match hunt.response {
        Response::Hunt => ("hunts", "", "from"),
        Response::Flight => ("runs", " from", "at"),
        Response::Cover => ("covers the way", " against", "from"),
        _ => ("turns to look", " for", "at"),
    };
    let quarry = hunt.quarry.map(|it| format!("{link} {}", name(it))).unwrap_or_default();
    printable(&format!("{} {verb}{quarry} {when} {:.2} s ({cause})", name(hunt.hunter), hunt.start))
}

/// How many there were, how tight the tightest was, and the counter window after the last.
fn print_further_blows(hunts: &[&Hunt], scenario: &Scenario, console: &mut Console) {
    let blows = hunts.iter().filter(|hunt| hunt.attack.is_some()).count();
    if blows > 0 {
        let escapes = hunts.iter().filter_map(|hunt| hunt.escape);
        let least = escapes.map(|escape| escape.spare_metres()).min();
        let spare =
            least.map(|it| format!(", with {it:.2} m to spare at the least")).unwrap_or_default();
        console.print(format_args!("  then {}{spare}", counted(blows, "more blow")));
    }
    let Some(last) = hunts.last() else { return };
    if let Some(seconds) = last.counter_window {
        console.print(format_args!("  {:15}{seconds:>6.2} s", "counter window"));
    }
    print_counter(last, scenario, console);
}

fn print_escape(hunt: &Hunt, scenario: &Scenario, console: &mut Console) {
    let name = |actor| printable(&scenario.names().of(actor));
    if let Some(escape) = hunt.escape {
        console.print(format_args!(
            "  {} can move {:.2} m{} in the {:.2} s before the strike, and must move {:.2} m",
            name(escape.actor),
            escape.can_metres,
            if escape.must_be_quiet { " unheard" } else { "" },
            escape.seconds,
            escape.must_metres,
        ));
    }
}

fn print_counter(hunt: &Hunt, scenario: &Scenario, console: &mut Console) {
    let name = |actor| printable(&scenario.names().of(actor));
    if let Some(counter) = hunt.counter {
        let way = counter.seconds.map_or("has no way".to_owned(), |seconds| {
            format!("needs {seconds:.2} s to cover the {:.2} m", counter.metres)
        });
        console.print(format_args!("  {} {way} to a counter", name(counter.actor)));
    }
}
