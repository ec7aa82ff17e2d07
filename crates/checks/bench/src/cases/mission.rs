//! Quiet routes through whole missions, against the time that it takes to play them.

use earwitness::{Scalar, Vec3};
use earwitness_fairness::route::{Quiet, Report, Request, find};
use earwitness_scenario::{Overrides, Scenario};

use super::Bench;
use crate::meter::Times;
use crate::report::{Goal, Table, duration, times};

/// For how long each mission runs. A route may arrive some three minutes later still.
const DURATION: &str = "duration=240";
const EMBASSY: &str = "missions/embassy/embassy.toml";
const MINT: &str = "../../../scenarios/mint/mint.toml";
const SAFE: [f64; 3] = [40.5, 3.5, 6.5];
const STRONGROOM: [f64; 3] = [36.5, 3.0, 6.5];
/// The mint in the first edition, which has no dog and no camera.
const FIRST_EDITION: &[&str] =
    &["edition=1", "actors.dog.profile='guard'", "actors.camera.profile='civilian'"];

type Change = fn(&mut Request);

struct Question {
    what: &'static str,
    file: &'static str,
    settings: &'static [&'static str],
    to: [f64; 3],
    /// What differs from the default options, in words and in the request.
    options: Option<(&'static str, Change)>,
}

const fn embassy(what: &'static str, to: [f64; 3]) -> Question {
    Question { what, file: EMBASSY, settings: &[], to, options: None }
}

const fn mint(what: &'static str, to: [f64; 3], settings: &'static [&'static str]) -> Question {
    Question { what, file: MINT, settings, to, options: None }
}

impl Question {
    const fn with(self, words: &'static str, change: Change) -> Self {
        Self { options: Some((words, change)), ..self }
    }

    fn put(&self) -> (Scenario, Request) {
        let path = format!("{}/{}", env!("CARGO_MANIFEST_DIR"), self.file);
        let settings = self.settings.iter().chain(&[DURATION]);
        let overrides = settings.fold(Overrides::default(), |all, setting| all.set(setting));
        let scenario = Scenario::load(path, &overrides).expect("the mission is valid");
        let actor = if self.file == EMBASSY { "spy" } else { "thief" };
        let mut request = Request::new(actor, Vec3::from_f64(self.to).expect("it is a point"));
        self.options.into_iter().for_each(|(_, change)| change(&mut request));
        (scenario, request)
    }
}

const QUESTIONS: [Question; 13] = [
    embassy("embassy: the safe", SAFE),
    embassy("embassy: the library", [36.5, 3.5, 20.5]),
    embassy("embassy: the plant room", [38.5, 0.0, 7.5]),
    embassy("embassy: the guest room", [12.5, 3.5, 20.5]),
    mint("mint: the strongroom", STRONGROOM, &[]),
    mint("mint: the strongroom, with its key", STRONGROOM, &["actors.thief.keys=['dies']"]),
    mint("mint: the store", [38.5, 0.0, 6.5], &[]),
    mint(
        "mint: the archive, over loud carpet",
        [23.5, 3.0, 9.5],
        &["materials.carpet.loudness=30"],
    ),
    mint("mint, edition 1: the store", [38.5, 0.0, 6.5], FIRST_EDITION),
    mint("mint, edition 1: the store", [38.5, 0.0, 6.5], FIRST_EDITION)
        .with("--allow doors", |it| it.doors = Some(true)),
    embassy("embassy: the safe", SAFE)
        .with("--spacing 0.25", |it| it.spacing_metres = Scalar::ratio(1, 4)),
    embassy("embassy: the safe", SAFE)
        .with("--awareness 0.4", |it| it.awareness = Scalar::ratio(4, 10)),
    embassy("embassy: the safe", SAFE).with("--allow lures", |it| it.lures = true),
];

impl Bench {
    pub(super) fn mission(&mut self) {
        let headings = ["way to", "options", "result", "time", "playing it", "ratio"];
        let mut table = Table::new("Quiet routes through a mission", &headings);
        let mut by_default = Vec::new();
        for question in &QUESTIONS[..self.some(QUESTIONS.len())] {
            let (scenario, request) = question.put();
            let [mut search, mut play] = [Times::default(), Times::default()];
            let mut result = String::new();
            for _ in 0..self.repeats.min(3) {
                let report = search.time(0, || find(&scenario, &request));
                result = summary(&report.expect("the request is valid"), &scenario);
                play.time(0, || scenario.check());
            }
            let [search, play] = [search.total(), play.total()];
            let options = question.options.map_or("", |options| options.0);
            let figures = [duration(search), duration(play), times(search / play)];
            table.add([question.what.into(), options.into(), result].into_iter().chain(figures));
            by_default.extend(question.options.is_none().then_some([search, play]));
        }
        table.print();
        let worst = by_default.iter().max_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
        for (work, [search, play]) in [
            ("the way to the embassy's safe, against playing it", by_default[0]),
            ("… the worst way through a mission", *worst.expect("there is a question")),
        ] {
            let goal = Goal::AtMost(50.0, 25.0);
            self.targets.ratio(work, [search, play].map(duration), Some(search / play), goal);
        }
    }
}

fn summary(report: &Report, scenario: &Scenario) -> String {
    match &report.quiet {
        Quiet::Found(route) => format!("arrives at {:.2} s", route.arrival_seconds()),
        Quiet::Shut(shut) => {
            let watcher = shut.notices.first().map(|notice| scenario.names().of(notice.by));
            let door = shut.doors.first().map(|door| format!("the door `{}`", door.name));
            format!("shut by {}", watcher.or(door).unwrap_or_else(|| "walls".into()))
        }
        _ => "**out of budget**".to_owned(),
    }
}
