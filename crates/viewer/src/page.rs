//! A replay, and what the caller has to say about it.

use std::ops::RangeInclusive;

use earwitness::{Replay, Tick};
use serde_json::{Value, json};

use crate::document::document;
use crate::feed::{DetailLimit, Feed};
use crate::{Overlay, Remark};

/// Detail stops once it takes about this many bytes of the file.
const DETAIL_BYTES: usize = 7_000_000;

/// A page to be made of a replay.
#[derive(Clone, Debug)]
pub struct Page<'a> {
    replay: &'a Replay,
    window: RangeInclusive<Tick>,
    expectations: usize,
    failures: Vec<Remark>,
    verdict: Value,
    sections: Vec<(String, Vec<Remark>)>,
    overlays: Vec<Value>,
}

/// A finished page.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rendered {
    /// The whole file.
    pub html: String,
    /// The ticks that have explanations, cones and sound fields, if any do. It ends before the
    /// window does if they would pass about 7 MB.
    pub detailed: Option<RangeInclusive<Tick>>,
}

impl<'a> Page<'a> {
    /// A page for the whole of a replay.
    pub fn of(replay: &'a Replay) -> Self {
        let (expectations, failures, verdict, sections, overlays) = Default::default();
        Self { replay, window: 0..=Tick::MAX, expectations, failures, verdict, sections, overlays }
    }

    /// Keeps explanations, cones and sound fields for these ticks alone. Tracks and events always
    /// cover the whole run.
    pub fn set_window(&mut self, ticks: RangeInclusive<Tick>) {
        self.window = ticks;
    }

    /// Says how many expectations the run was checked against.
    pub fn set_expectations(&mut self, count: usize) {
        self.expectations = count;
    }

    /// Lists one of them as having failed on a tick, with what was found instead.
    pub fn add_failure(&mut self, tick: Tick, expected: &str, found: &str) {
        let remark = Remark::new(&format!("Expected {expected}"));
        self.add_failed_expectation(remark.at(tick).with_detail(found));
    }

    /// Lists one as having failed, in a remark that can name its actor, its file and its line.
    pub fn add_failed_expectation(&mut self, failure: Remark) {
        self.failures.push(failure);
    }

    /// Answers the question that the page was made for, in a banner over the map: in a few words,
    /// and then in a sentence or two.
    pub fn set_verdict(&mut self, is_success: bool, headline: &str, text: &str) {
        self.verdict = json!({ "isSuccess": is_success, "headline": headline, "text": text });
    }

    /// Adds a list of remarks to the side panel.
    pub fn add_remarks(&mut self, heading: &str, remarks: &[Remark]) {
        self.sections.push((heading.into(), remarks.into()));
    }

    /// Adds a layer over the map. The first is shown when the page opens.
    pub fn add_overlay(&mut self, overlay: &Overlay) {
        self.overlays.push(overlay.to_json());
    }

    /// Plays the replay and writes the page. If the replay is cut short, or does not do as it was
    /// recorded, the page shows what did happen and says so.
    pub fn render(&self) -> Rendered {
        let Self { replay, window, .. } = self;
        let ticks = replay.ticks();
        let end = ticks.end.min(window.end().saturating_add(1));
        let expected_ticks = end.saturating_sub(ticks.start.max(*window.start()));
        let limit = DetailLimit { window: window.clone(), expected_ticks, bytes: DETAIL_BYTES };
        let mut feed = Feed::new(replay.start(), replay.names(), limit);
        let mut playback = replay.play();
        while feed.play_tick(replay, &mut playback) {}

        let sections = self.sections.iter();
        let sections = sections.map(|it| json!({ "heading": it.0, "remarks": feed.listed(&it.1) }));
        let sections: Value = sections.collect();
        let mut data = feed.take_setup(replay.title());
        data["update"] = feed.take_update();
        data["expectations"] = self.expectations.max(self.failures.len()).into();
        data["failures"] = feed.listed(&self.failures);
        data["verdict"] = self.verdict.clone();
        data["sections"] = sections;
        data["overlays"] = self.overlays.clone().into();
        Rendered { html: document(replay.title(), &data), detailed: feed.detailed }
    }
}
