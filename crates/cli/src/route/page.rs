//! `earwitness route --html`.

use std::error::Error;

use earwitness_fairness::route::{Exposure, Heat, Report};
use earwitness_scenario::Scenario;
use earwitness_viewer::Overlay;

use super::{Arguments, quiet_route};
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
    let routes = [("Quiet route", quiet_route(report)), ("Fastest route", report.fastest.as_ref())];
    let played = routes[0].1.or(routes[1].1).map_or(scenario, |route| &route.scenario);
    let mut actions: Vec<_> = arguments.heat.iter().map(String::as_str).map(Some).collect();
    if actions.is_empty() {
        let first = routes[0].1.and_then(|route| route.stances.first());
        actions.push(first.map(|stance| stance.1.as_str()));
    }
    let mut page = PageFile::new(file, 0..=played.last_tick());
    for action in actions {
        let heat = Heat::of(scenario, &arguments.request(scenario), action, played.last_tick())?;
        let name = format!("Where {} is noticed {}", arguments.actor, heat.action);
        let mut overlay = Overlay::new(&name, &["Heard", "Seen", "Heard and seen"]);
        let class = |cell: &Exposure| u8::from(cell.is_heard) + 2 * u8::from(cell.is_seen);
        for frame in &heat.frames {
            for (floor, cells) in (0..).zip(&frame.floors) {
                let classes: Vec<_> = cells.iter().map(class).collect();
                overlay.add_cells(frame.ticks.clone(), floor, &classes);
            }
        }
        for (label, route) in routes {
            route.into_iter().for_each(|route| overlay.add_line(label, &route.waypoints));
        }
        page.add_overlay(overlay);
    }
    if !scenario.level().has_map() {
        console.note("the level has no map, so the page has the routes but no heat map");
    }
    Ok(page.write(&record(played)?, None, console)?)
}
