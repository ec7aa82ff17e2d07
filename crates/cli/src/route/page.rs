//! `earwitness route --html`.

use std::error::Error;

use earwitness::Sense;
use earwitness_fairness::route::{Exposure, Heat, Quiet, Report, Route};
use earwitness_scenario::Scenario;
use earwitness_viewer::{Overlay, Page, Remark};

use super::{Arguments, ending, quiet_route};
use crate::console::Console;
use crate::explain::record;
use crate::output::OutputFile;
use crate::page::PageFile;

/// The page plays the quiet route, or else the fastest.
pub(super) fn write(
    file: OutputFile,
    arguments: &Arguments,
    scenario: &Scenario,
    report: &Report,
    console: &mut Console,
) -> Result<(), Box<dyn Error>> {
    let route = quiet_route(report).or(report.fastest.as_ref());
    let played = route.map_or(scenario, |route| &route.scenario);
    let replay = record(played)?;
    let mut page = Page::of(&replay);
    give_verdict(&mut page, scenario, report);
    if let Some(quiet) = quiet_route(report).filter(|route| !route.deeds.is_empty()) {
        let deeds = quiet.deeds.iter().map(|(tick, deed)| Remark::new(&deed.describe()).at(*tick));
        page.add_remarks("On the quiet route it", &deeds.collect::<Vec<_>>());
    }
    if let Some(fastest) = &report.fastest {
        explain_fastest(&mut page, scenario, fastest);
    }
    let mut file = PageFile::new(file, 0..=played.last_tick());
    for action in heat_actions(arguments, route) {
        let request = arguments.request(report.to);
        let heat = match quiet_route(report) {
            Some(quiet) => Heat::along(quiet, &request, action)?,
            None => Heat::of(scenario, &request, action, played.last_tick())?,
        };
        let mut overlay = heat_overlay(&arguments.actor, &heat);
        draw_routes(&mut overlay, scenario, report);
        file.add_overlay(overlay);
    }
    if !scenario.level().has_map() {
        console.note("the level has no map, so the page has the routes but no heat map");
    }
    Ok(file.write_page(page, scenario.rules().tick_rate, console)?)
}

fn give_verdict(page: &mut Page<'_>, scenario: &Scenario, report: &Report) {
    let lines = report.verdict_by_npc(scenario);
    let Some(((answer, _), reasons)) = lines.split_first() else { return };
    let playing = match &report.fastest {
        Some(fastest) if fastest.notices.is_empty() => "This page plays the fastest route.",
        Some(_) => "This page plays the fastest route, which is noticed.",
        None => "This page plays the scenario as it is written.",
    };
    let (headline, playing, heading) = match report.quiet {
        Quiet::Found(_) => ("Quiet route found", "This page plays it.", "The quiet route"),
        Quiet::Shut(_) => ("No quiet route", playing, "Where the way is shut"),
        Quiet::Unproven(_) => ("No quiet route was found", playing, "Why there may be one"),
        _ => ("No quiet route was found", playing, "Where the search stopped"),
    };
    page.set_verdict(quiet_route(report).is_some(), headline, &format!("{answer}. {playing}"));
    let remark = |(line, npc): &(String, _)| Remark::new(line.trim()).about(*npc);
    if !reasons.is_empty() {
        page.add_remarks(heading, &reasons.iter().map(remark).collect::<Vec<_>>());
    }
}

fn explain_fastest(page: &mut Page<'_>, scenario: &Scenario, fastest: &Route) {
    let heading = match fastest.notices.is_empty() && fastest.stopped.is_none() {
        true => "The fastest route",
        false => "Why the fastest route fails",
    };
    let stance = fastest.stances.first().map(|(_, stance)| format!(", {stance}"));
    let summary =
        format!("It {}{}{}", fastest.outcome(), stance.unwrap_or_default(), ending(fastest));
    let notices = fastest.notices.iter();
    let notices = notices.map(|it| Remark::new(&it.describe(scenario)).at(it.tick).about(it.by));
    let remarks: Vec<_> = [Remark::new(&summary)].into_iter().chain(notices).collect();
    page.add_remarks(heading, &remarks);
}

/// Those that were asked for, or else each stance that the route takes. `None` is the actor's own.
fn heat_actions<'a>(arguments: &'a Arguments, route: Option<&'a Route>) -> Vec<Option<&'a str>> {
    if !arguments.heat.is_empty() {
        return arguments.heat.iter().map(|action| Some(action.as_str())).collect();
    }
    let Some(route) = route else { return vec![None] };
    let mut stances = Vec::new();
    for (_, stance) in &route.stances {
        if !stances.contains(&Some(stance.as_str())) {
            stances.push(Some(stance.as_str()));
        }
    }
    stances
}

fn heat_overlay(actor: &str, heat: &Heat) -> Overlay {
    if heat.frames.is_empty() {
        return Overlay::new("Routes", &[]);
    }
    let name = format!("Heat: where {actor} is noticed {}", heat.action);
    let mut overlay = Overlay::new(&name, &["Heard", "Seen", "Heard and seen"]);
    let class = |cell: &Exposure| u8::from(cell.is_heard) + 2 * u8::from(cell.is_seen);
    for frame in &heat.frames {
        for (floor, cells) in (0..).zip(&frame.floors) {
            let classes: Vec<_> = cells.iter().map(class).collect();
            overlay.add_cells(frame.ticks.clone(), floor, &classes);
        }
    }
    overlay
}

fn draw_routes(overlay: &mut Overlay, scenario: &Scenario, report: &Report) {
    if let Some(quiet) = quiet_route(report) {
        overlay.add_line("Quiet route", &quiet.waypoints);
    }
    if let Quiet::Shut(shut) | Quiet::Unproven(shut) = &report.quiet {
        let start = report.fastest.as_ref().and_then(|route| route.waypoints.first());
        match (shut.after, start) {
            (Some(after), _) => overlay.add_barrier("The way is shut here", after),
            (None, Some(&(_, start))) => overlay.add_barrier("Noticed at the start", start),
            (None, None) if shut.doors.is_empty() => {
                overlay.add_barrier("No way to here", report.to)
            }
            (None, None) => {}
        }
        for door in &shut.doors {
            let state = if door.is_locked { "Locked" } else { "Shut" };
            overlay.add_barrier(&format!("{state}: {}", door.name), door.at);
        }
    }
    let Some(fastest) = &report.fastest else { return };
    match (fastest.notices.is_empty(), fastest.stopped) {
        (true, None) => overlay.add_line("Fastest route", &fastest.waypoints),
        (true, Some(_)) => overlay.add_failed_line("Fastest route, stopped", &fastest.waypoints),
        (false, _) => overlay.add_failed_line("Fastest route, noticed", &fastest.waypoints),
    }
    for notice in &fastest.notices {
        let verb = match notice.sense {
            Sense::Hearing => "heard",
            Sense::Sight => "seen",
            _ => "felt",
        };
        overlay.add_notice(&format!("{verb} by {}", scenario.names().of(notice.by)), notice.at);
    }
}
