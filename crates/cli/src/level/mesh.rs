//! `earwitness level` on a mesh: a plan of each storey, its key and a summary.

use std::collections::{BTreeMap, BTreeSet};

use earwitness::internal::Storeys;
use earwitness::{Level, MeshPlan, Scalar, Vec3};
use earwitness_text::{brief, brief_point, counted, full_point, metres, printable};
use earwitness_viewer::internal::{StoreyPlan, material_of};

use super::sketch::{Frame, Mark, Sketcher};
use crate::console::Console;

/// A list of names is cut short after this many, unless `--detail` is given.
const MAX_NAMES: usize = 12;

pub(super) fn print(level: &Level, width: u16, is_detailed: bool, console: &mut Console) {
    let Some((mesh, bounds)) = level.plan().mesh.as_ref().zip(level.bounds()) else { return };
    let storeys = Storeys::of(level);
    let frame = Frame::fitting(bounds, width);
    let sketcher = Sketcher { level, storeys: &storeys, frame: &frame };
    let plans = StoreyPlan::all_of(level, &storeys);
    let sketches: Vec<_> =
        (0..).zip(&plans).map(|(storey, it)| sketcher.rows(storey, it)).collect();
    let key = Key::of(sketches.iter().flatten().flatten().copied().collect());
    for (storey, (rows, &height)) in sketches.iter().zip(storeys.heights()).enumerate() {
        if storey > 0 {
            console.print("");
        }
        console.note(format_args!("storey {storey}, at {} m", metres(height)));
        for row in rows {
            console.print(row.iter().map(|mark| key.0[mark].0).collect::<String>().trim_end());
        }
    }
    let [across, down] = frame.size.map(brief);
    console.note(format_args!(
        "a character is {across} m along x and {down} m along z, and the first is at {}:{key}",
        brief_point(frame.first)
    ));
    let most = if is_detailed { usize::MAX } else { MAX_NAMES };
    summary(level, mesh, bounds, most).into_iter().for_each(|line| console.note(line));
}

/// Each mark that is used, with its character and its words.
struct Key<'a>(BTreeMap<Mark<'a>, (char, String)>);

impl<'a> Key<'a> {
    fn of(marks: BTreeSet<Mark<'a>>) -> Self {
        let mut letters = ('a'..='z').chain('A'..='Z').filter(|&letter| letter != 'v');
        let entry = |mark| {
            let (character, words) = match mark {
                Mark::Nothing => (' ', ""),
                Mark::Below => (':', "open to below"),
                Mark::Ground => ('.', "ground"),
                Mark::Higher => ('-', "higher ground, or low cover"),
                Mark::Lower => (',', "lower ground"),
                Mark::Slope(arrow) => (arrow, "a slope or stairs, pointing uphill"),
                Mark::Material(name) => (letters.next().unwrap_or('?'), name),
                Mark::Wall => ('#', "wall"),
                Mark::Glass => ('=', "glass"),
                Mark::Piece => ('%', "breakable piece"),
                Mark::BrokenPiece => ('~', "broken piece"),
                Mark::ShutDoor => ('+', "shut door"),
                Mark::LockedDoor => ('!', "locked door"),
                Mark::OpenDoor => ('/', "open door"),
            };
            (mark, (character, printable(words)))
        };
        Self(marks.into_iter().map(entry).collect())
    }
}

impl std::fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let entries: Vec<_> = self.0.values().filter(|entry| entry.0 != ' ').collect();
        entries.chunk_by(|a, b| a.1 == b.1).try_for_each(|alike| {
            let characters: String = alike.iter().map(|entry| entry.0).collect();
            write!(f, "\n  {characters} {}", alike[0].1)
        })
    }
}

fn summary(level: &Level, mesh: &MeshPlan, [low, high]: [Vec3; 2], most: usize) -> Vec<String> {
    let plan = level.plan();
    let mut triangles = BTreeMap::<_, usize>::new();
    for part in &mesh.parts {
        *triangles.entry(material_of(level, part)).or_default() += part.triangles.len();
    }
    let size = high - low;
    let [x, y, z] = [size.x, size.y, size.z].map(metres);
    let mut lines = vec![format!(
        "{} in {}: {x} by {z} m and {y} m high, from {} to {}",
        counted(triangles.values().sum(), "triangle"),
        counted(mesh.parts.len(), "part"),
        full_point(low),
        full_point(high),
    )];
    let materials = plan.materials.iter().filter_map(|material| {
        Some(format!(
            "{} ({})",
            material.name,
            counted(*triangles.get(&material.id())?, "triangle")
        ))
    });
    let doors = plan.doors.iter().map(|door| {
        let state = match (door.open, door.locked) {
            (true, _) => "open",
            (false, true) => "locked",
            (false, false) => "shut",
        };
        let parts = mesh.parts.iter().filter(|part| part.door == Some(door.id()));
        let points = parts.flat_map(|part| part.points.iter().copied());
        let sides = points.clone().min().zip(points.max());
        let place = sides.and_then(|(a, b)| level.door_place(door.id(), a.lerp(b, Scalar::HALF)));
        format!("{} ({state}, at {})", door.name, place.map(brief_point).unwrap_or_default())
    });
    let pieces = plan.pieces.iter();
    let pieces =
        pieces.map(|it| format!("{}{}", it.name, if it.broken { " (broken)" } else { "" }));
    let links = mesh.links.iter().map(|link| {
        format!("{} ({} to {})", link.name, brief_point(link.from), brief_point(link.to))
    });
    let lists: [(&str, Vec<String>); 5] = [
        ("material", materials.collect()),
        ("door", doors.collect()),
        ("piece", pieces.collect()),
        ("link", links.collect()),
        ("lamp", plan.lamps.iter().map(|lamp| lamp.name.clone()).collect()),
    ];
    for (noun, names) in lists.into_iter().filter(|list| !list.1.is_empty()) {
        let more = if names.len() > most { ", and more that --detail lists" } else { "" };
        let listed = printable(&names[..names.len().min(most)].join(", "));
        lines.push(format!("{}: {listed}{more}", counted(names.len(), noun)));
    }
    lines
}
