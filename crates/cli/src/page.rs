//! `--html`, which `run` and `replay` share.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use earwitness::{ActorId, Names, Replay, Tick, TickRate};
use earwitness_scenario::{Failure, Outcome};
use earwitness_text::printable;
use earwitness_viewer::{Overlay, Page, Remark};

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
        self,
        replay: &Replay,
        outcome: Option<&Outcome>,
        console: &mut Console,
    ) -> Result<(), String> {
        let mut page = Page::of(replay);
        if let Some(outcome) = outcome {
            page.set_expectations(outcome.expectations);
            for failure in &outcome.failures {
                page.add_failed_expectation(remark_on(failure, replay.names()));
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

fn remark_on(failure: &Failure, names: &Names) -> Remark {
    let found = failure.found.join("\n");
    let actor = actor_named_in(&failure.expected, names).or_else(|| actor_named_in(&found, names));
    Remark::new(&format!("Expected {}", failure.expected))
        .with_detail(&found)
        .written_in(&failure.place.to_string(), failure.place.excerpt())
        .at(failure.tick)
        .about(actor)
}

/// Whom a message is about: the value of its `actor` or `owner`, or else the first that it names.
/// The value of a key that takes no actor, such as `sound = dog`, names nobody.
pub(crate) fn actor_named_in(text: &str, names: &Names) -> Option<ActorId> {
    let is_in_a_word = |it: char| it.is_alphanumeric() || "_`".contains(it);
    let mut mentions = Vec::new();
    for (actor, name) in names.iter() {
        let name = printable(name);
        for (start, _) in text.match_indices(&name) {
            let before = &text[..start];
            let after = &text[start + name.len()..];
            let rank = match before.strip_suffix(" = ").and_then(|it| it.rsplit(' ').next()) {
                _ if before.ends_with(is_in_a_word) || after.starts_with(is_in_a_word) => continue,
                Some("actor" | "owner") => 0,
                Some("target") | None => 1,
                Some(_) => continue,
            };
            mentions.push(((rank, start, after.len()), actor));
        }
    }
    mentions.into_iter().min().map(|mention| mention.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_about_its_actor_or_else_the_first_that_it_names() {
        let mut names = Names::default();
        for (number, name) in (0..).zip(["dog", "guard", "guard 2", "spy", "heard"]) {
            names.insert(ActorId::new(number), name);
        }
        let about = |text| actor_named_in(text, &names).map(|actor| names.of(actor));
        for (text, name) in [
            ("guard 2 to have target = spy at 3 s", Some("guard 2")),
            ("the event `spotted` with target = spy, actor = guard", Some("guard")),
            ("no `heard` event with sound = dog, target = spy", Some("spy")),
            ("spy's counter window", Some("spy")),
            ("no `heard` event from the guardhouse", None),
        ] {
            assert_eq!(about(text).as_deref(), name, "{text}");
        }
    }
}
