//! Sight and sound in 3D levels, against pairs of points whose answers were found in floating point.

use std::fs;
use std::path::Path;

use earwitness_conformance::{MeshLevel, turned};
use earwitness_core::{Scalar, Vec3};
use earwitness_level::Level;

use crate::{Checked, Report};

/// Each level is checked as it is, and turned so that snapping opens other cracks.
const DEGREES: [i32; 3] = [0, 17, 131];
/// The distances of pairs that are farther apart than this by their route are not judged.
const MOST_METRES: f64 = 60.0;
const MOST_MEAN_PERCENT: f64 = 4.0;
/// For all but a twentieth of the pairs.
const MOST_USUAL_PERCENT: f64 = 10.0;
const MOST_LOST_SHARE: f64 = 0.01;
/// A route that is given is near the shortest, so a way that is this much shorter went through a wall.
const LEAST_PERCENT: f64 = -5.0;

struct Pair {
    line: usize,
    ends: [Vec3; 2],
    is_in_sight: bool,
    /// The length of a route through the air.
    path: Option<f64>,
}

fn parse(text: &str) -> Result<Vec<Pair>, String> {
    let pair = |line, row: &str| {
        let fields: Vec<_> = row.split_whitespace().collect();
        let [ends @ .., sight, _, path] = &fields[..] else { return None };
        let numbers: Vec<f64> = ends.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let (&[from, to], []) = numbers.as_chunks() else { return None };
        let ends = [Vec3::from_f64(from).ok()?, Vec3::from_f64(to).ok()?];
        let path = if *path == "none" { None } else { Some(path.parse().ok()?) };
        Some(Pair { line, ends, is_in_sight: *sight == "1", path })
    };
    let rows = text.lines().zip(1..).skip(1);
    rows.map(|(row, line)| pair(line, row).ok_or(format!("line {line} is not a pair"))).collect()
}

/// Checks a level against `NAME.pairs.tsv`, and with its doors shut against `NAME.shut.pairs.tsv`.
pub(crate) fn add(report: &mut Report, file: &Path) {
    let source = match MeshLevel::read(file) {
        Ok(source) => source,
        Err(error) => return report.add("mesh", file, &Err(error)),
    };
    for degrees in DEGREES {
        let kind = format!("mesh {degrees}°");
        let mut level = match Level::new(source.turned(degrees.into())) {
            Ok(level) => level,
            Err(error) => return report.add(&kind, file, &Err(error.to_string())),
        };
        let mut add = |level: &Level, extension| {
            let file = file.with_extension(extension);
            let text = fs::read_to_string(&file).map_err(|error| error.to_string());
            let pairs = text.and_then(|text| parse(&text));
            report.add(&kind, &file, &pairs.and_then(|pairs| check(level, &pairs, degrees.into())));
        };
        add(&level, "pairs.tsv");
        if !source.plan.doors.is_empty() {
            source.plan.doors.iter().for_each(|door| _ = level.set_door(door.id(), false));
            add(&level, "shut.pairs.tsv");
        }
    }
}

fn check(level: &Level, pairs: &[Pair], degrees: Scalar) -> Checked {
    let mut excesses = Vec::new();
    let mut lost = 0;
    for &Pair { line, ends, is_in_sight, path } in pairs {
        let [from, to] = ends.map(|end| turned(end, degrees));
        if [level.sight(from, to), level.sight(to, from)].map(|it| it.is_some()) != [is_in_sight; 2]
        {
            return Err(format!("line {line}: sight is wrong"));
        }
        let distance = level.sound_distance(from, to);
        if distance != level.sound_distance(to, from) {
            return Err(format!("line {line}: the distance differs the other way"));
        }
        match (distance.map(Scalar::to_f64), path) {
            (Some(distance), None) => return Err(format!("line {line}: {distance:.3}, for none")),
            _ if is_in_sight || path.is_none_or(|path| path > MOST_METRES) => {}
            (Some(distance), Some(path)) => excesses.push(100.0 * (distance / path - 1.0)),
            (None, _) => lost += 1,
        }
    }
    excesses.sort_by(f64::total_cmp);
    let (Some(&least), Some(&most)) = (excesses.first(), excesses.last()) else {
        return Err(format!("no hidden pair is heard, and {lost} are lost"));
    };
    let mean = excesses.iter().sum::<f64>() / excesses.len() as f64;
    let usual = excesses[(excesses.len() * 95).div_ceil(100) - 1];
    let hidden = excesses.len() + lost;
    let sealed = pairs.iter().filter(|pair| pair.path.is_none()).count();
    let summary = format!(
        "{} sights, {sealed} sealed, {hidden} hidden: over by {mean:.2}% on average, {usual:.1}% at \
         the 95th percentile, from {least:.1}% to {most:.1}%; {lost} lost",
        pairs.len()
    );
    let holds = mean <= MOST_MEAN_PERCENT
        && usual <= MOST_USUAL_PERCENT
        && least >= LEAST_PERCENT
        && (lost as f64) < MOST_LOST_SHARE * hidden as f64;
    if holds { Ok(summary) } else { Err(summary) }
}

#[cfg(test)]
mod tests {
    use earwitness_level::shapes::{Slab, Wall};
    use earwitness_level::{LevelPlan, MeshPlan};

    use super::*;

    #[test]
    fn a_wrong_sight_a_leak_and_a_long_way_each_fail() {
        let mut plan = LevelPlan::default();
        let floor = Slab::new(vec![Vec3::ground(0, 0), Vec3::ground(20, 20)]).part("floor");
        let mut wall = Wall::new(vec![Vec3::ground(10, 0), Vec3::ground(10, 20)]);
        wall.thickness = Scalar::ZERO;
        plan.mesh = Some(MeshPlan::new(vec![floor.unwrap(), wall.part("wall").unwrap()]));
        let level = Level::new(plan).unwrap();
        // Over the wall, which is 3 m high, it is 2 x root(8² + 2²).
        let checked = |answers: &str| {
            check(&level, &parse(&format!("\n2 1 10 18 1 10 {answers}")).unwrap(), Scalar::ZERO)
        };
        assert!(checked("0 16 16.492").is_ok());
        assert_eq!(checked("1 16 16"), Err("line 2: sight is wrong".into()));
        assert!(checked("0 16 none").unwrap_err().ends_with("for none"));
        assert!(checked("0 15 15.5").is_err());
        assert!(checked("0 16 19").is_err());
    }
}
