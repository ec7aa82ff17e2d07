//! `earwitness diff`.

use std::path::PathBuf;

use clap::Args;
use earwitness::Difference;
use earwitness_text::printable;

use crate::console::{Console, Done, Status, shown};
use crate::replay::{check_ending, open};

#[derive(Args)]
pub(crate) struct Arguments {
    /// A replay
    a: PathBuf,
    /// Another
    b: PathBuf,
}

pub(crate) fn run(Arguments { a, b }: &Arguments, console: &mut Console) -> Done {
    let (Some(left), Some(right)) = (open(a, console)?, open(b, console)?) else {
        return Ok(Status::Failed);
    };
    let status = check_ending(a, &left, console).max(check_ending(b, &right, console));
    let Some(difference) = Difference::between_replays(&left, &right) else {
        console.print(format_args!("no difference in {} ticks", left.ticks().len()));
        return Ok(status);
    };
    let time = left.start().tick_rate().seconds(difference.tick);
    let actor = difference.actor.map(|actor| {
        let is_left_named = left.names().iter().any(|row| row.0 == actor);
        format!(", actor {}", if is_left_named { &left } else { &right }.names().of(actor))
    });
    let tick = difference.tick;
    let actor = actor.unwrap_or_default();
    let field = &difference.field;
    console.print(printable(&format!(
        "first difference at tick {tick} ({time} s){actor}, field {field}"
    )));
    console.print(format_args!("  {}: {}", shown(a), printable(&difference.left)));
    console.print(format_args!("  {}: {}", shown(b), printable(&difference.right)));
    Ok(Status::Failed)
}
