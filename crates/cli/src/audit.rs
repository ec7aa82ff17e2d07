//! `earwitness audit`.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use earwitness::Scalar;
use earwitness_fairness::audit::{self, Fault, Finding, Report, Request};
use earwitness_scenario::Scenario;
use earwitness_text::{brief, counted, printable};
use serde_json::{Value, json};

use crate::console::{BAD, Console, Done, GOOD, Status, shown};
use crate::gaits::{decimal, decimals, number};
use crate::output::{Destination, Kind, OutputFile, Replacing};
use crate::place;
use crate::settings::Settings;

#[derive(Args)]
pub(crate) struct Arguments {
    /// A scenario or a tuning file
    file: PathBuf,
    /// Write each fault's scenario in this folder, as fault-1.toml and so on
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    #[command(flatten)]
    replacing: Replacing,
    /// Print one JSON object, with each fault's scenario in it
    #[arg(long)]
    json: bool,
    /// A place that is meant to be as it is: X,Z or X,Y,Z or the name of a place. May be repeated
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    accept: Vec<String>,
    /// Do not look for these: unreachable_stop, stuck, dithering, perch, unwatched
    #[arg(long, value_name = "FAULTS", value_delimiter = ',')]
    skip: Vec<Fault>,
    /// How many intruders to send [default: 24]
    #[arg(long, value_name = "N")]
    intruders: Option<u32>,
    /// Ground counts as watched if this sound would be heard from it [default: weapon]
    #[arg(long, value_name = "NAME")]
    sound: Option<String>,
    /// How far from watched ground an unwatched area may reach [default: 7]
    #[arg(long, value_name = "METRES", value_parser = number)]
    depth: Option<Scalar>,
    /// Use this seed in place of the file's
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    settings: Settings,
}

impl Arguments {
    fn request(&self, scenario: &Scenario) -> Result<Request, String> {
        let mut request = Request::of(scenario);
        request.intruders = self.intruders.unwrap_or(request.intruders);
        request.depth_metres = self.depth.unwrap_or(request.depth_metres);
        request.sound = self.sound.clone().unwrap_or(request.sound);
        request.skip.extend(&self.skip);
        for typed in &self.accept {
            request.accept.push(place::read("--accept", typed, scenario)?);
        }
        Ok(request)
    }
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Done {
    let scenario = audit::load(&arguments.file, &arguments.settings.seeded(arguments.seed))?;
    console.warn(scenario.warnings());
    let request = arguments.request(&scenario)?;
    let out = arguments.out.as_deref();
    let folder =
        out.map(|path| Folder { path, replacing: arguments.replacing, inputs: scenario.files() });
    folder.as_ref().map(|folder| folder.check(console)).transpose()?;
    let report = audit::inspect(&scenario, &request)?;
    folder.as_ref().map(|folder| folder.write(&report.findings, console)).transpose()?;
    if arguments.json {
        console.print_json(&to_json(&report, &scenario, out));
    } else {
        print(&report, &scenario, out, console);
    }
    Ok(if report.findings.is_empty() { Status::Fine } else { Status::Failed })
}

/// Where the findings' scenarios go.
struct Folder<'a> {
    path: &'a Path,
    replacing: Replacing,
    inputs: &'a [PathBuf],
}

/// The file of a finding, by its place in the report.
fn file_in(folder: &Path, index: usize) -> PathBuf {
    folder.join(format!("fault-{}.toml", index + 1))
}

impl Folder<'_> {
    /// The files that are there already, of those that an audit might write.
    fn earlier(&self) -> impl Iterator<Item = usize> {
        let most = Fault::ALL.len() * audit::MAX_FINDINGS;
        (0..most).filter(|&index| file_in(self.path, index).symlink_metadata().is_ok())
    }

    fn open(&self, index: usize, console: &mut Console) -> Result<OutputFile, String> {
        OutputFile::open(self.destination(index)?, console)
    }

    fn destination(&self, index: usize) -> Result<Destination, String> {
        Destination::new(&file_in(self.path, index), Kind::Finding, self.replacing, self.inputs)
    }

    /// Refuses before the audit what could not be written after it.
    fn check(&self, console: &mut Console) -> Result<(), String> {
        if self.path.exists() && !self.path.is_dir() {
            return Err(format!("{}: this is not a folder, even with --force", shown(self.path)));
        }
        self.earlier().try_for_each(|index| self.destination(index).map(drop))?;
        fs::create_dir_all(self.path)
            .map_err(|cause| format!("{}: cannot be made: {cause}", shown(self.path)))?;
        // Opening a pipe only to close it would end its reader.
        let is_stream = fs::metadata(file_in(self.path, 0)).is_ok_and(|it| !it.is_file());
        if is_stream { Ok(()) } else { self.open(0, console).map(drop) }
    }

    fn write(&self, findings: &[Finding], console: &mut Console) -> Result<(), String> {
        for (index, finding) in findings.iter().enumerate() {
            let mut file = self.open(index, console)?;
            file.write(finding.text(self.path).as_bytes());
            file.commit()?;
        }
        for index in self.earlier().filter(|&index| index >= findings.len()) {
            console
                .note(format_args!("{} is not from this audit", shown(&file_in(self.path, index))));
        }
        Ok(())
    }
}

fn print(report: &Report, scenario: &Scenario, out: Option<&Path>, console: &mut Console) {
    console.print(format_args!(
        "{}: {} watched for {} s, and {} sent",
        printable(scenario.name()),
        counted(report.npcs, "NPC"),
        brief(report.calm_seconds),
        counted(report.intruders as usize, "intruder"),
    ));
    for (index, finding) in report.findings.iter().enumerate() {
        console.print(format_args!("\n{}. {finding}", index + 1));
        if let Some(folder) = out {
            console.print(format_args!("   wrote {}", shown(&file_in(folder, index))));
        }
    }
    for finding in &report.accepted {
        console.print(format_args!("\naccepted {finding}"));
    }
    let count = report.findings.len();
    let style = console.style(if count == 0 { GOOD } else { BAD });
    let total = if count == 0 { "no faults".to_owned() } else { counted(count, "fault") };
    let advice = if count > 0 && out.is_none() {
        "; --out FOLDER writes a scenario that shows each"
    } else {
        ""
    };
    console.print(format_args!("\n{style}{total}{style:#}{advice}"));
}

fn to_json(report: &Report, scenario: &Scenario, out: Option<&Path>) -> Value {
    let object = |finding: &Finding| {
        json!({
            "kind": finding.fault.name(),
            "actor": finding.actor.map(|actor| scenario.names().of(actor)),
            "point": decimals(finding.at),
            "message": finding.message,
        })
    };
    let findings = report.findings.iter().enumerate().map(|(index, finding)| {
        let mut object = object(finding);
        object["scenario"] = finding.text(out.unwrap_or(Path::new(""))).into();
        object["file"] =
            json!(out.map(|folder| file_in(folder, index).to_string_lossy().into_owned()));
        object
    });
    json!({
        "npcs": report.npcs,
        "intruders": report.intruders,
        "calm": decimal(report.calm_seconds),
        "findings": findings.collect::<Value>(),
        "accepted": report.accepted.iter().map(object).collect::<Value>(),
    })
}
