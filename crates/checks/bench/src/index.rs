//! The spatial index that every contestant culls listeners with.

use crate::map::{Map, Point};

/// A bucket's side, in cells.
const SIDE: f32 = 8.0;

/// Points sorted by bucket, so that a row's span of buckets is one slice.
pub(crate) struct Index {
    entries: Vec<(Point, u32)>,
    starts: Vec<u32>,
    size: [usize; 2],
}

impl Index {
    pub(crate) fn new(map: &Map, points: impl Iterator<Item = Point>) -> Self {
        let size = [map.columns, map.rows].map(|cells| (cells as f32 / SIDE) as usize + 1);
        let bucket =
            |&([x, z], _): &(Point, u32)| (z / SIDE) as usize * size[0] + (x / SIDE) as usize;
        let mut entries: Vec<_> = points.zip(0..).collect();
        entries.sort_by_key(bucket);
        let start = |first| entries.partition_point(|entry| bucket(entry) < first) as u32;
        Self { starts: (0..=size[0] * size[1]).map(start).collect(), entries, size }
    }

    /// The points, with neighbours near each other.
    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        self.entries.iter().map(|entry| entry.0)
    }

    /// Replaces `found` with every point within `radius`, each with its number.
    #[inline]
    pub(crate) fn find(&self, [x, z]: Point, radius: f32, found: &mut Vec<(Point, u32)>) {
        let span = |middle: f32, buckets: usize| {
            [middle - radius, middle + radius].map(|at| ((at / SIDE) as usize).min(buckets - 1))
        };
        let [left, right] = span(x, self.size[0]);
        let [top, bottom] = span(z, self.size[1]);
        found.clear();
        for row in top..=bottom {
            let start = |column| self.starts[row * self.size[0] + column] as usize;
            let entries = &self.entries[start(left)..start(right + 1)];
            let mut kept = found.len();
            found.extend_from_slice(entries);
            // Every entry is written and only the near are counted, which takes no branch.
            for &entry @ (at, _) in entries {
                found[kept] = entry;
                kept += usize::from((at[0] - x).powi(2) + (at[1] - z).powi(2) <= radius * radius);
            }
            found.truncate(kept);
        }
    }
}
