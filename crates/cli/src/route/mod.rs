//! `earwitness route`.

mod json;
mod page;
mod terms;

use std::path::{Path, PathBuf};

use clap::Args;
use earwitness::{Scalar, Vec3};
use earwitness_fairness::route::{self, Limit, Quiet, Report, Request, Route};
use earwitness_scenario::Scenario;
use earwitness_scenario::limits::MAX_FILE_BYTES;
use earwitness_text::{brief, brief_point, printable};

use self::terms::Terms;
use crate::console::{Console, Done, Status, shown};
use crate::gaits::{GaitOptions, number};
use crate::output::{Kind, OutputFile, Replacing, refuse_one_file};
use crate::place;
use crate::settings::Settings;

#[derive(Args)]
pub(crate) struct Arguments {
    /// A scenario or a tuning file
    file: PathBuf,
    /// Who is to go. Its own timeline entries are dropped
    #[arg(long, value_name = "NAME")]
    actor: String,
    /// Where: X,Z or X,Y,Z, or the name of a place or a hiding place
    #[arg(long, value_name = "POINT", allow_hyphen_values = true)]
    to: String,
    /// Write a scenario in which the actor takes the quiet route
    #[arg(long, value_name = "OUT")]
    out: Option<PathBuf>,
    /// Write a page with the routes over a map of where an action would be noticed
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// The page's action: a stance to move in, or a sound to make. May be repeated
    #[arg(long, value_name = "ACTION", requires = "html")]
    heat: Vec<String>,
    #[command(flatten)]
    replacing: Replacing,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    gaits: GaitOptions,
    #[command(flatten)]
    terms: Box<Terms>,
    /// The widest gap between the places that are tried [default: 1]
    #[arg(long, value_name = "METRES", value_parser = number)]
    spacing: Option<Scalar>,
    /// The time between tries at a step [default: 0.1]
    #[arg(long, value_name = "SECONDS", value_parser = number)]
    retry: Option<Scalar>,
    /// The latest time of arrival [default: the duration, plus the walk, plus 120]
    #[arg(long, value_name = "SECONDS", value_parser = number)]
    horizon: Option<Scalar>,
    /// The most checks of a place against an NPC [default: 200000000]
    #[arg(long, value_name = "CHECKS")]
    budget: Option<u64>,
    /// Use this seed in place of the file's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    settings: Settings,
}

impl Arguments {
    fn request(&self, to: Vec3) -> Request {
        let mut request = Request::new(&self.actor, to);
        request.gaits = self.gaits.gaits();
        self.terms.apply(&mut request);
        request.horizon_seconds = self.horizon;
        request.spacing_metres = self.spacing.unwrap_or(request.spacing_metres);
        request.retry_seconds = self.retry.unwrap_or(request.retry_seconds);
        request.budget = self.budget.unwrap_or(request.budget);
        request.folder = self.out.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).into();
        request
    }
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Done {
    arguments.terms.check()?;
    let scenario =
        Scenario::load_or_run_for(&arguments.file, &arguments.settings.seeded(arguments.seed), 0)?;
    console.warn(scenario.warnings());
    let request = arguments.request(place::read("--to", &arguments.to, &scenario)?);
    let out = arguments.replacing.destination(&arguments.out, Kind::Route, scenario.files())?;
    let html = arguments.replacing.destination(&arguments.html, Kind::Page, scenario.files())?;
    refuse_one_file("--out and --html", [&out, &html])?;
    let out = out.map(|out| OutputFile::open(out, console)).transpose()?;
    let html = html.map(|out| OutputFile::open(out, console)).transpose()?;
    let report = route::find(&scenario, &request)?;
    if quiet_route(&report).is_some() {
        note_doubts(&report, &request, console);
    }
    if scenario.actor(&arguments.actor).is_some_and(|actor| actor.spawn.footsteps.is_none()) {
        console.note(format_args!(
            "{} has no `footsteps`, so it is never heard",
            printable(&arguments.actor)
        ));
    }
    if let Some(file) = html {
        page::write(file, arguments, &scenario, &report, console)?;
    }
    let quiet = quiet_route(&report);
    if let Some((file, route)) = out.zip(quiet) {
        write_scenario(file, route, console)?;
    }
    if arguments.json {
        console.print_json(&json::report(&report, &scenario));
    } else {
        print(&report, &scenario, console);
    }
    let Some(route) = quiet else {
        let advice = match (&report.quiet, report.limit) {
            (Quiet::Shut(_), _) => "",
            (_, Some(Limit::Budget)) => " was found; try a larger --budget",
            (_, Some(Limit::Poses)) => " was found; try an earlier --horizon",
            _ => " was found",
        };
        return Ok(console.fail(format_args!("no quiet route{advice}")));
    };
    if route.scenario.last_tick() < scenario.last_tick() {
        console.note("the route's scenario ends on arrival, because the goal does not stay safe");
    }
    if let Some(out) = arguments.out.as_ref().filter(|_| !arguments.json) {
        console.print(format_args!("\nwrote {}", shown(out)));
    }
    Ok(Status::Fine)
}

/// Says why a route that was found may not be the earliest.
fn note_doubts(report: &Report, request: &Request, console: &mut Console) {
    if !report.spacing_metres.is_within(request.spacing_metres) {
        let cause = match report.limit.filter(|&limit| limit != Limit::Budget) {
            Some(limit) => format!("the search {}", limit.describe()),
            None => "a larger --budget may give an earlier route".to_owned(),
        };
        let spacing = brief(report.spacing_metres);
        console.note(format_args!("places under {spacing} m apart were not all tried; {cause}"));
    }
    if let Some(first) = report.unforeseen.first() {
        console.note(format_args!(
            "there may be an earlier route: the search cannot foresee entries that depend on what \
             {} does, such as {first}",
            printable(&request.actor)
        ));
    }
}

fn quiet_route(report: &Report) -> Option<&Route> {
    if let Quiet::Found(route) = &report.quiet { Some(route) } else { None }
}

fn print(report: &Report, scenario: &Scenario, console: &mut Console) {
    report.verdict(scenario).iter().for_each(|line| console.print(line));
    if let Some(route) = quiet_route(report) {
        let rate = scenario.rules().tick_rate;
        let stances = route.stances.iter().map(|(tick, stance)| (*tick, printable(stance)));
        let legs = route.waypoints.windows(2).map(|leg| {
            let seconds = rate.seconds(leg[1].0 - leg[0].0);
            let metres = leg[0].1.distance(leg[1].1);
            let words = match metres == Scalar::ZERO {
                true => format!("waits {seconds:.2} s"),
                false => {
                    format!("moves to {} at {:.1} m/s", brief_point(leg[1].1), metres / seconds)
                }
            };
            (leg[0].0, words)
        });
        let deeds = route.deeds.iter().map(|(tick, deed)| (*tick, deed.describe()));
        let mut lines: Vec<_> = stances.chain(deeds).chain(legs).collect();
        lines.sort_by_key(|line| line.0);
        for (tick, words) in lines {
            console.print(format_args!("{:>8.2}  {words}", rate.seconds(tick)));
        }
    }
    if let Some(fastest) = &report.fastest {
        let end = ending(fastest);
        console.print(format_args!("\nthe fastest route {}{end}", fastest.outcome()));
        for notice in &fastest.notices {
            console.print(format_args!("  {}", notice.describe(scenario)));
        }
    }
}

/// What follows a route's outcome, and leads in to those who notice it.
fn ending(route: &Route) -> &'static str {
    match (route.notices.is_empty(), route.stopped) {
        (true, None) => ", and nobody notices",
        (true, Some(_)) => "",
        (false, _) => ", and is",
    }
}

fn write_scenario(
    mut file: OutputFile,
    route: &Route,
    console: &mut Console,
) -> Result<(), String> {
    let limit = format!("the size limit of {} MiB", MAX_FILE_BYTES >> 20);
    if route.text.len() > MAX_FILE_BYTES {
        return Err(format!("--out: the scenario with its route would be past {limit}"));
    } else if route.needs_level_files && route.scenario.level().is_mesh() {
        console.note("the route's scenario needs the level's files, because its mesh is large");
    } else if route.needs_level_files {
        console.note(format_args!(
            "the route's scenario needs the level's files, because their maps would take it past \
             {limit}"
        ));
    }
    file.write(route.text.as_bytes());
    file.commit()
}
