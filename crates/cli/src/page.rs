//! `--html`, which `run` and `replay` share.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use earwitness::{Replay, Tick, TickRate};
use earwitness_scenario::Outcome;
use earwitness_viewer::{Overlay, Page};

use crate::console::Console;
use crate::output::{Destination, OutputFile};
use crate::seconds::Seconds;

#[derive(Args)]
pub(crate) struct Html {
    /// Write a page that shows the run: a map, a timeline and each NPC's reasons
    #[arg(long = "html", value_name = "OUT")]
    pub(crate) out: Option<PathBuf>,
    /// Keep the page's explanations, cones and sound fields from this time only
    #[arg(long, value_name = "SECONDS", requires = "out", allow_negative_numbers = true)]
    from: Option<Seconds>,
    /// Keep them up to this time only
    #[arg(long, value_name = "SECONDS", requires = "out", allow_negative_numbers = true)]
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
        let from = self.from.map(|from| from.tick_in("--from", rate, &ticks)).transpose()?;
        let from = from.unwrap_or(*ticks.start());
        let to = self.to.map_or(*ticks.end(), |to| to.tick(rate).min(*ticks.end()));
        if let Some(asked) = self.to.filter(|_| to < from) {
            let start = rate.seconds(from);
            return Err(format!("--to {asked} is before the window starts, at {start} s"));
        }
        Ok(Some(PageFile::new(OutputFile::open(out, console)?, from..=to)))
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
        mut self,
        replay: &Replay,
        outcome: Option<&Outcome>,
        console: &mut Console,
    ) -> Result<(), String> {
        let mut page = Page::of(replay);
        page.set_window(self.window.clone());
        self.overlays.iter().for_each(|overlay| page.add_overlay(overlay));
        if let Some(outcome) = outcome {
            page.set_expectations(outcome.expectations);
            for failure in &outcome.failures {
                page.add_failure(failure.tick, &failure.expected, &failure.found.join("\n"));
            }
        }
        let page = page.render();
        if let Some(kept) = page.detailed.filter(|kept| *kept != self.window) {
            let [from, to] =
                [kept.start(), kept.end()].map(|&at| replay.start().tick_rate().seconds(at));
            console.note(format_args!(
                "the page has room to explain only {from:.2} s to {to:.2} s; choose another window \
                 with --from and --to"
            ));
        }
        self.file.write(page.html.as_bytes());
        self.file.commit()
    }
}
