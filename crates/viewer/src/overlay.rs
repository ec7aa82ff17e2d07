use std::ops::RangeInclusive;

use earwitness::{Tick, Vec3};
use serde_json::{Value, json};

use crate::pack::{decimal_point, pack};

/// A named layer over the map, which the reader can switch on and off: classes of cell that change
/// with time, and labelled lines that are walked in time.
///
/// ```
/// use earwitness::Vec3;
/// use earwitness_viewer::Overlay;
///
/// let mut overlay = Overlay::new("Where a step is heard", &["Heard", "Seen", "Both"]);
/// overlay.add_cells(0..=59, 0, &[0, 1, 1, 3]); // on a map of four cells
/// overlay.add_line("Quiet route", &[(0, Vec3::ground(0, 0)), (120, Vec3::ground(3, 0))]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    name: String,
    classes: Vec<String>,
    cells: Vec<Value>,
    lines: Vec<Value>,
    marks: Vec<Value>,
}

impl Overlay {
    /// An empty layer, with the legend's words for cell values 1, 2 and so on. The first six classes
    /// each have their own pattern and colour; later ones repeat them.
    pub fn new(name: &str, classes: &[&str]) -> Self {
        let classes = classes.iter().map(|&class| class.into()).collect();
        Self { name: name.into(), classes, cells: Vec::new(), lines: Vec::new(), marks: Vec::new() }
    }

    /// Gives each cell of a floor a class for a span of ticks: one value a cell, row by row, with 0
    /// for none. Cells past the end of `values` have none. Where spans overlap, the later one shows.
    ///
    /// On a mesh a floor is a storey, and its cells are the samples of a route's heat map.
    pub fn add_cells(&mut self, ticks: RangeInclusive<Tick>, floor: u32, values: &[u8]) {
        let values = pack(values.iter().map(|&value| value.into()));
        let ticks = [ticks.start(), ticks.end()];
        self.cells.push(json!({ "ticks": ticks, "floor": floor, "values": values }));
    }

    /// Adds a line through points, each with the tick on which it is reached, in order. A marker
    /// moves along it with the time, and a wait is two points in one place. A leg between floors is
    /// drawn as a hop, with the name of the link that it takes.
    pub fn add_line(&mut self, label: &str, points: &[(Tick, Vec3)]) {
        self.push_line(label, points, false);
    }

    /// Adds a line in the colour of failure, for a way that will not do.
    pub fn add_failed_line(&mut self, label: &str, points: &[(Tick, Vec3)]) {
        self.push_line(label, points, true);
    }

    /// Marks a place where somebody is noticed. Earlier marks have first claim on room for a label.
    pub fn add_notice(&mut self, label: &str, point: Vec3) {
        self.marks.push(json!({ "label": label, "at": decimal_point(point), "isBarrier": false }));
    }

    /// Marks a place that cannot be passed. Its label always shows.
    pub fn add_barrier(&mut self, label: &str, point: Vec3) {
        self.marks.push(json!({ "label": label, "at": decimal_point(point), "isBarrier": true }));
    }

    fn push_line(&mut self, label: &str, points: &[(Tick, Vec3)], has_failed: bool) {
        let (ticks, points): (Vec<_>, Vec<_>) =
            points.iter().map(|&(tick, point)| (tick, decimal_point(point))).unzip();
        self.lines.push(
            json!({ "label": label, "ticks": ticks, "points": points, "hasFailed": has_failed }),
        );
    }

    pub(crate) fn to_json(&self) -> Value {
        let Self { name, classes, cells, lines, marks } = self;
        json!({ "name": name, "classes": classes, "cells": cells, "lines": lines, "marks": marks })
    }
}
