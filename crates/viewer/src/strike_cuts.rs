//! What walls leave of an attack's shape. The page draws the whole shape, clipped to this.

use earwitness::Tick;
use earwitness::feedback::{Form, Shape};
use serde_json::Value;

use crate::pack::{Table, milli};

/// One hunter's, kept when it changes.
#[derive(Default)]
pub(crate) struct StrikeCuts {
    /// Each corner's piece, x and z, in centimetres. Empty if nothing is cut.
    latest: Vec<[i64; 3]>,
    cuts: Table<2>,
    corners: Table<3>,
}

impl StrikeCuts {
    pub(crate) fn record<'a>(&mut self, now: Tick, pieces: impl Iterator<Item = &'a Shape>) {
        let mut corners = Vec::new();
        for (piece, shape) in (0..).zip(pieces) {
            if let Form::Fan { points, .. } = &shape.form {
                corners.extend(points.iter().map(|it| [piece, milli(it.x) / 10, milli(it.z) / 10]));
            }
        }
        if corners != self.latest {
            self.cuts.push([now.into(), corners.len() as i64]);
            corners.iter().for_each(|&corner| self.corners.push(corner));
            self.latest = corners;
        }
    }

    /// The tables of cuts, and of their corners.
    pub(crate) fn take(&mut self) -> [Value; 2] {
        [self.cuts.take(["tick", "points"]), self.corners.take(["piece", "x", "z"])]
    }
}
