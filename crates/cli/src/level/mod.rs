//! `earwitness level`. Only the rows are results, so that they can be piped or pasted.

mod mesh;
mod sketch;

use clap::Args;
use earwitness_scenario::internal::Drawing;
use earwitness_text::printable;

use crate::console::{Console, Done, Status};
use crate::settings::LevelFile;

#[derive(Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    file: LevelFile,
    /// Tell doors, glass and low cover from walls. A mesh always does, and then lists every name
    #[arg(long)]
    detail: bool,
    /// The most characters in a row of a mesh's plan
    #[arg(long, value_name = "CHARACTERS", default_value_t = 80, value_parser = clap::value_parser!(u16).range(10..=1000))]
    width: u16,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Done {
    let tuning = arguments.file.load(console)?;
    if tuning.level.is_mesh() {
        mesh::print(&tuning.level, arguments.width, arguments.detail, console);
        tuning.notes.iter().for_each(|note| console.note(printable(note)));
        return Ok(Status::Fine);
    }
    let drawing = if arguments.detail { Drawing::in_detail(&tuning) } else { Drawing::of(&tuning) };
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
    let key = if arguments.detail {
        format!("\n  {}", key.join("\n  "))
    } else {
        format!(" {}", key.join(", "))
    };
    console.note(format_args!("{} by {} cells of {} m:{key}", plan.columns, plan.rows, plan.cell));
    tuning.notes.iter().for_each(|note| console.note(printable(note)));
    Ok(Status::Fine)
}
