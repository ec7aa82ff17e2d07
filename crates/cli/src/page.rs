//! `--html`, which `run` and `replay` share.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{ArgGroup, Args};
use earwitness::{Replay, Tick, TickRate};
use earwitness_scenario::{Failure, Outcome};
use earwitness_viewer::{Overlay, Page, Remark};

use crate::console::Console;
use crate::output::{Destination, OutputFile};
use crate::seconds::Seconds;

/// The group of the outputs that `--from` and `--to` apply to.
pub(crate) const WINDOWED: &str = "windowed";

#[derive(Args)]
#[command(group = ArgGroup::new(WINDOWED).multiple(true))]
pub(crate) struct Html {
    /// Write a page that shows the run: a map, a timeline and each NPC's reasons
    #[arg(long = "html", value_name = "OUT", group = WINDOWED)]
    pub(crate) out: Option<PathBuf>,
    /// Keep a page's explanations, cones and sound fields, or a written scenario, from this time only
    #[arg(long, value_name = "SECONDS", requires = WINDOWED, allow_negative_numbers = true)]
    from: Option<Seconds>,
    /// Keep them up to this time only
    #[arg(long, value_name = "SECONDS", requires = WINDOWED, allow_negative_numbers = true)]
    to: Option<Seconds>,
}

/// A page that is known to be writable, before the run that it will show.
pub(crate) struct PageFile {
    file: OutputFile,
    window: RangeInclusive<Tick>,
    overlays: Vec<Overlay>,
}

impl Html {
    /// `None` if no page was asked for.
    pub(crate) fn open(
        &self,
        out: Option<Destination>,
        rate: TickRate,
        ticks: RangeInclusive<Tick>,
        console: &mut Console,
    ) -> Result<Option<PageFile>, String> {
        let Some(out) = out else { return Ok(None) };
        let window = self.window(rate, ticks)?;
        Ok(Some(PageFile::new(OutputFile::open(out, console)?, window)))
    }

    /// The part of a run's ticks that `--from` and `--to` choose.
    pub(crate) fn window(
        &self,
        rate: TickRate,
        ticks: RangeInclusive<Tick>,
    ) -> Result<RangeInclusive<Tick>, String> {
        let from = self.from.map(|from| from.tick_in("--from", rate, &ticks)).transpose()?;
        let from = from.unwrap_or(*ticks.start());
        let to = self.to.map_or(*ticks.end(), |to| to.tick(rate).min(*ticks.end()));
        if let Some(asked) = self.to.filter(|_| to < from) {
            let start = rate.seconds(from);
            return Err(format!("--to {asked} is before the window starts, at {start} s"));
        }
        Ok(from..=to)
    }
}

impl PageFile {
    pub(crate) fn new(file: OutputFile, window: RangeInclusive<Tick>) -> Self {
        Self { file, window, overlays: Vec::new() }
    }

    pub(crate) fn add_overlay(&mut self, overlay: Overlay) {
        self.overlays.push(overlay);
    }

    pub(crate) fn write(
        self,
        replay: &Replay,
        outcome: Option<&Outcome>,
        console: &mut Console,
    ) -> Result<(), String> {
        let mut page = Page::of(replay);
        if let Some(outcome) = outcome {
            page.set_expectations(outcome.expectations);
            for failure in &outcome.failures {
                page.add_failed_expectation(remark_on(failure));
            }
        }
        self.write_page(page, replay.start().tick_rate(), console)
    }

    pub(crate) fn write_page(
        mut self,
        mut page: Page<'_>,
        rate: TickRate,
        console: &mut Console,
    ) -> Result<(), String> {
        page.set_window(self.window.clone());
        self.overlays.iter().for_each(|overlay| page.add_overlay(overlay));
        let page = page.render();
        if let Some(kept) = page.detailed.filter(|kept| *kept != self.window) {
            let [from, to] = [kept.start(), kept.end()].map(|&at| rate.seconds(at));
            console.note(format_args!(
                "the page has room to explain only {from:.2} s to {to:.2} s; choose another window \
                 with --from and --to"
            ));
        }
        self.file.write(page.html.as_bytes());
        self.file.commit()
    }
}

fn remark_on(failure: &Failure) -> Remark {
    let found = failure.found.join("\n");
    Remark::new(&format!("Expected {}", failure.expected))
        .with_detail(&found)
        .written_in(&failure.place.to_string(), failure.place.excerpt())
        .at(failure.tick)
        .about(failure.actor)
}
