//! The world that a replay starts from, read again with changes.

use std::collections::BTreeSet;
use std::path::Path;

use earwitness::internal::{load_rearranged, reseed};
use earwitness::{LevelPlan, Replay, World};
use earwitness_text::quote;

use super::{Retuned, Retuning};
use crate::document::Document;
use crate::merge::merge;
use crate::read::{LevelSource, is_mesh, own_patrol};
use crate::source::{Fault, Files};
use crate::tree::Node;
use crate::write::rules::Rows;
use crate::write::{self, Vocabulary};
use crate::{Overrides, Place, Problem, Tuning, bakes};

/// What messages call the text that a replay's rules and level are written as.
const RECORDING: &str = "the recording";
/// The keys that say what happens in a run. The recorded commands take their place.
const OF_THE_COMMANDS: [&str; 8] =
    ["actors", "timeline", "steps", "expect", "fair", "add", "duration", "saved_game"];

pub(super) fn apply<'a>(retuning: &Retuning, replay: &'a Replay) -> Result<Retuned<'a>, Problem> {
    let start = replay.start();
    start.level().bake().into_iter().for_each(bakes::keep);
    let (top, rules) = write::rules::write(start.rules(), Rows::All);
    let level = write::level::write(&Vocabulary::new(start, replay.names(), &BTreeSet::new()));
    let text = top.with("seed", start.seed()).section("") + &rules + &level;
    let recorded = Document::of_own_text(RECORDING.as_ref(), &text)?;
    let mut document = match &retuning.file {
        Some(file) => over_recording(
            Document::load(file, &Overrides::default(), &mut Files::Disk)?,
            &recorded,
        )?,
        None => recorded.clone(),
    };
    let settings = document.parse_overrides(&retuning.overrides)?;
    if let Some(fault) = settings.iter().find_map(|(path, value)| fixed_key(&path[0], value)) {
        return Err(document.problem(fault));
    }
    document.apply(settings)?;
    let (mut tuning, _) = Tuning::new(&document, LevelSource::Written(&mut Files::Disk))?;
    check_fit(&tuning, start, &document)?;
    let world = first_world(&tuning, start, &recorded)?;
    tuning.warnings.retain(|warning| warning.place.file.as_os_str() != RECORDING);
    tuning
        .warnings
        .extend(retuning.file.as_deref().and_then(|it| other_edition(it, &document, &recorded)));
    tuning.files.retain(|file| file.as_os_str() != RECORDING);
    Ok(Retuned { replay, world, warnings: tuning.warnings, files: tuning.files })
}

fn fixed_key(key: &str, value: &Node) -> Option<Fault> {
    let remedy = match key {
        "include" => "give a tuning file instead",
        _ if OF_THE_COMMANDS.contains(&key) => {
            "the recorded commands say who is there and what they do. To edit those, turn the replay into a scenario"
        }
        _ => return None,
    };
    Some(Fault::new(value.span, format!("{} cannot be set for a replay: {remedy}", quote(key))))
}

/// A tuning file, with whatever it needs of the recording beneath it.
fn over_recording(mut file: Document, recorded: &Document) -> Result<Document, Problem> {
    file.sources.push(recorded.sources[0].clone());
    let mut beneath = file.parse(file.sources.len() - 1)?;
    let level = file.root.get("level");
    let has_map =
        ["map", "file", "floors"].iter().any(|key| level.and_then(|it| it.get(key)).is_some())
            || level.is_some_and(is_mesh);
    // A level has the patrols that its actors have of their own.
    let has_own_patrol = |row: &(&str, &Node)| row.1.get("patrol").is_some_and(|it| !it.is_text());
    let actors = file.root.get("actors");
    let keeps_actors =
        has_map || actors.into_iter().flat_map(Node::entries).any(|row| has_own_patrol(&row));
    for key in
        OF_THE_COMMANDS.into_iter().chain(["seed"]).filter(|&key| key != "actors" || !keeps_actors)
    {
        file.root.remove(key);
    }
    let mut kept = Node::empty(file.root.span);
    let of_map = ["level", "materials"].into_iter().filter(|_| !has_map);
    for key in of_map.chain(["patrols", "seed", "tick_rate"]) {
        beneath.remove(key).into_iter().for_each(|node| kept.insert(key, node));
    }
    // The file's rows replace the recorded ones whole. Recorded commands may name any of the others.
    let names = |key| file.root.get(key).into_iter().flat_map(Node::entries);
    let own_patrols =
        names("actors").filter(has_own_patrol).map(|row| ("patrols", own_patrol(row.0)));
    let rows = ["materials", "patrols"]
        .into_iter()
        .flat_map(|key| names(key).map(move |row| (key, row.0.to_owned())));
    for (key, name) in rows.chain(own_patrols) {
        if let Some(mut table) = kept.remove(key) {
            table.remove(&name);
            kept.insert(key, table);
        }
    }
    merge(&mut kept, file.root);
    file.root = kept;
    Ok(file)
}

/// A file with no `edition` has the first, which is probably a slip if the recording had another.
fn other_edition(file: &Path, document: &Document, recorded: &Document) -> Option<Problem> {
    let nearest = recorded.root.get("edition")?.description();
    let message = format!(
        "this has no `edition`, so its rules are edition 1's; the recorded ones are nearest to edition {nearest}'s"
    );
    (document.root.get("edition").is_none() && nearest != "1")
        .then(|| Problem::new(Place::whole(file), message))
}

fn check_fit(tuning: &Tuning, start: &World, document: &Document) -> Result<(), Problem> {
    let refuse = |key, problem: String| {
        Err(document.problem(Fault::new(document.root.nearest(&[key]), problem)))
    };
    let [now, recorded] = [tuning.rules.tick_rate, start.tick_rate()].map(|it| it.per_second());
    if now != recorded {
        return refuse(
            "tick_rate",
            format!("`tick_rate` is {now}, but the commands were recorded at {recorded}"),
        );
    }
    let [now, recorded] = [&tuning.level, start.level()].map(|level| size(level.plan()));
    if now != recorded {
        return refuse(
            "level",
            format!("`level` is {now}, but the commands were recorded on {recorded}"),
        );
    }
    Ok(())
}

fn size(plan: &LevelPlan) -> String {
    match plan.floors.len() {
        0 if plan.mesh.is_some() => "a mesh".to_owned(),
        0 => "an open plain".to_owned(),
        floors => format!("{} by {} by {floors} cells of {} m", plan.columns, plan.rows, plan.cell),
    }
}

fn first_world(tuning: &Tuning, start: &World, recorded: &Document) -> Result<World, Problem> {
    let refusal = |cause: &dyn std::fmt::Display| {
        Problem::new(
            Place::whole(RECORDING.as_ref()),
            format_args!("its first world does not fit the changes: {cause}"),
        )
    };
    let mut world = World::new(tuning.rules.clone(), tuning.level.clone(), start.seed())
        .map_err(|it| refusal(&it))?;
    if world.checksum() != start.checksum() {
        let mut saved = start.save();
        if tuning.level.plan() != start.level().plan() {
            // Only a real change to the level may make hunters plan again, and not the order of its tables.
            let (unchanged, _) = Tuning::new(recorded, LevelSource::Written(&mut Files::None))?;
            let mut same = unchanged.world().map_err(|it| refusal(&it))?;
            load_rearranged(&mut same, &saved).map_err(|it| refusal(&it))?;
            saved = same.save();
        }
        world.load_retuned(&saved).map_err(|it| refusal(&it))?;
    }
    reseed(&mut world, tuning.seed);
    Ok(world)
}
