//! `earwitness bake`, and the progress of any command's bake.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use earwitness::BakeProgress;
use earwitness_scenario::internal::{BakeWatcher, bake_file, is_about_stored_bake};
use earwitness_text::counted;
use indicatif::{HumanBytes, ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use crate::console::{Console, Done, Status, shown};
use crate::output::{Destination, Kind, OutputFile, Replacing};
use crate::settings::LevelFile;

/// A bake that is over sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(250);
const BAR_STEPS: u32 = 1_000;

#[derive(Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    file: LevelFile,
    /// The file to write. By default, the one that `level.bake` names, or FILE with `.bake` as its extension
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    replacing: Replacing,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Done {
    let Arguments { file, out, json, replacing } = arguments;
    let mut tuning = file.load_quietly()?;
    tuning.warnings.retain(|warning| !is_about_stored_bake(warning));
    console.warn(&tuning.warnings);
    let (Some(bake), Some(mesh)) = (tuning.level.bake(), &tuning.level.plan().mesh) else {
        let name = shown(&file.file);
        return Err(format!("{name}: its level is not a mesh, and needs no bake").into());
    };
    let named = bake_file(&tuning);
    let path = out.as_deref().or(named).map_or(file.file.with_extension("bake"), PathBuf::from);
    // The bake that is named was read too, but is there to be replaced.
    let inputs: Vec<_> =
        tuning.files.iter().filter(|file| Some(file.as_path()) != named).cloned().collect();
    let destination = Destination::new(&path, Kind::Bake, *replacing, &inputs)?;
    let mut output = OutputFile::open(destination, console)?;
    let bytes = bake.to_bytes();
    output.write(&bytes);
    output.commit()?;
    let triangles: usize = mesh.parts.iter().map(|part| part.triangles.len()).sum();
    let checksum = format!("{:016x}", bake.checksum());
    if *json {
        let file = path.to_string_lossy();
        console.print_json(
            &json!({ "file": file, "triangles": triangles, "bytes": bytes.len(), "checksum": checksum }),
        );
    } else {
        console.print(format_args!(
            "Wrote {}: {} for {}, checksum {checksum}",
            shown(&path),
            HumanBytes(bytes.len() as u64),
            counted(triangles, "triangle")
        ));
    }
    if named.is_none() {
        console.note("a scenario or tuning file uses it once `level.bake` names it");
    }
    Ok(Status::Fine)
}

/// A bar on standard error, which hides itself unless that is a terminal.
pub(crate) fn progress_bar() -> BakeWatcher {
    let start = Instant::now();
    let style = ProgressStyle::with_template("baking the level: {msg:19} {wide_bar} {percent:>3}%");
    let style = style.expect("the template is valid");
    let bar =
        ProgressBar::new(BAR_STEPS.into()).with_style(style).with_finish(ProgressFinish::AndClear);
    Box::new(move |BakeProgress { stage, share, .. }| {
        if start.elapsed() > PATIENCE {
            bar.set_message(stage.to_string());
            bar.set_position((share.to_f64() * f64::from(BAR_STEPS)) as u64);
        }
    })
}
