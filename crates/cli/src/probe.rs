//! `earwitness probe`.

use std::io::{self, BufRead, BufReader, Read};

use earwitness::limits::MAX_COORDINATE;
use earwitness::{Level, Scalar, Sight, Vec3, View};
use earwitness_scenario::internal::Ground;
use earwitness_text::printable;

use crate::console::{Console, Done, Status};
use crate::settings::LevelFile;

/// The longest line of input.
const MAX_LINE_BYTES: u64 = 4_096;

pub(crate) fn run(file: &LevelFile, console: &mut Console) -> Done {
    let level = file.load(console)?.level;
    let ground = Ground::of(&level);
    let mut input = BufReader::new(io::stdin());
    let mut line = Vec::new();
    for number in 1u64.. {
        // A program that asks one question at a time must have its answer before the next.
        if !input.buffer().contains(&b'\n') {
            console.flush();
        }
        line.clear();
        let length = (&mut input).take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line);
        let refusal =
            |cause: String| format!("standard input, line {number}: {}", printable(&cause));
        match length.map_err(|cause| refusal(cause.to_string()))? as u64 {
            0 => break,
            _ if !console.is_open() => break,
            1..=MAX_LINE_BYTES => {}
            _ => {
                return Err(refusal(format!(
                    "this is longer than the limit of {MAX_LINE_BYTES} bytes"
                ))
                .into());
            }
        }
        let numbers = numbers(&String::from_utf8_lossy(&line)).map_err(refusal)?;
        if !numbers.is_empty() {
            console.print(answer(&level, &ground, &numbers).map_err(refusal)?);
        }
    }
    Ok(Status::Fine)
}

/// The numbers on a line, with spaces or commas between them. `#` starts a comment.
fn numbers(line: &str) -> Result<Vec<Scalar>, String> {
    let line = line.trim_start_matches('\u{feff}').split('#').next().unwrap_or_default();
    let words = line
        .split(|mark: char| mark.is_whitespace() || mark == ',')
        .filter(|word| !word.is_empty());
    let number = |word: &str| {
        let float = word.parse::<f64>().ok().filter(|float| float.is_finite());
        let float = float.ok_or_else(|| format!("`{word}` is not a finite number"))?;
        let scalar = Scalar::from_f64(float).ok().filter(|scalar| scalar.abs() <= MAX_COORDINATE);
        scalar.ok_or_else(|| format!("`{word}` is past the limit of {MAX_COORDINATE} either way"))
    };
    words.map(number).collect()
}

fn answer(level: &Level, ground: &Ground, numbers: &[Scalar]) -> Result<String, String> {
    let (ends, eye_height) = match *numbers {
        [x1, z1, x2, z2] => {
            // Points on the ground stand for people, who see over low cover.
            let is_top = level.plan().view == View::Top;
            ([ground.at(x1, z1), ground.at(x2, z2)], is_top.then(|| Sight::default().eye_height))
        }
        [x1, y1, z1, x2, y2, z2] => ([Vec3::new(x1, y1, z1), Vec3::new(x2, y2, z2)], None),
        _ => {
            return Err(format!(
                "expected `x1 z1 x2 z2` or `x1 y1 z1 x2 y2 z2`, but there are {} numbers",
                numbers.len()
            ));
        }
    };
    let [from, to] = ends.map(|end| eye_height.map_or(end, |height| level.raised(end, height)));
    let sight = level.sight(from, to).is_some_and(|exposure| exposure > Scalar::ZERO);
    let distance = level
        .sound_distance(ends[0], ends[1])
        .map_or("null".to_owned(), |distance| distance.to_string());
    Ok(format!(r#"{{"distance": {distance}, "sight": {sight}}}"#))
}
