//! `earwitness level`. Only the rows are results, so that they can be piped or pasted.

use earwitness_scenario::internal::Drawing;
use earwitness_text::printable;

use crate::console::{Console, Done, Status};
use crate::settings::LevelFile;

pub(crate) fn run(file: &LevelFile, console: &mut Console) -> Done {
    let tuning = file.load(console)?;
    let drawing = Drawing::of(&tuning);
    let plan = tuning.level.plan();
    if drawing.floors.is_empty() {
        console.note("there is no map: the world is an open plain");
        return Ok(Status::Fine);
    }
    for (number, (rows, floor)) in drawing.floors.iter().zip(&plan.floors).enumerate() {
        if number > 0 {
            console.print("");
        }
        if plan.floors.len() > 1 {
            console.note(format_args!("floor {number}, at {} m", floor.elevation));
        }
        rows.iter().for_each(|row| console.print(row));
    }
    let key: Vec<_> =
        drawing.key.iter().map(|(mark, name)| format!("{mark} {}", printable(name))).collect();
    console.note(format_args!(
        "{} by {} cells of {} m: {}",
        plan.columns,
        plan.rows,
        plan.cell,
        key.join(", ")
    ));
    tuning.notes.iter().for_each(|note| console.note(printable(note)));
    Ok(Status::Fine)
}
