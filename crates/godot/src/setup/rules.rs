//! The rules: a tuning file, with resources on top. Each resource is read as a TOML file of its own, so
//! it has the same keys, checks and messages.

use std::io;
use std::path::Path;

use earwitness_adapter::tuning_from_reader;
use earwitness_scenario::{Overrides, Tuning};
use godot::classes::{Engine, FileAccess, ProjectSettings, ResourceUid};
use godot::prelude::*;

use crate::description::WorldOptions;
use crate::resources::{Row, quoted};

/// What messages call the file that the world node stands for.
const ROOT: &str = "the world node";
const GAME_MOVED: &str = " (moved by the game)";

/// Who moves a hunter is a setting of its profile, but in Godot it belongs to the node. So each
/// hunter's profile has a twin of this name.
pub(crate) fn game_moved(profile: &str) -> String {
    format!("{profile}{GAME_MOVED}")
}

pub(crate) fn without_game_moved(name: &str) -> &str {
    name.strip_suffix(GAME_MOVED).unwrap_or(name)
}

pub(super) fn load<'a>(
    options: &WorldOptions,
    rows: impl Iterator<Item = &'a Row>,
) -> Result<Tuning, String> {
    let mut files: Vec<_> = rows.map(|row| (row.file_name(), row.toml())).collect();
    let own_file = (!options.tuning_file.is_empty()).then(|| as_included(&options.tuning_file));
    let includes: Vec<_> =
        own_file.iter().chain(files.iter().map(|file| &file.0)).map(|it| quoted(it)).collect();
    let mut root = format!("include = [{}]\n", includes.join(", "));
    if own_file.is_none() {
        root += &format!("edition = 2\ntick_rate = {}\n", physics_rate());
    }
    if options.ambient_light != 1.0 {
        root += &format!("level.light = {:?}\n", options.ambient_light);
    }
    files.push((ROOT.to_owned(), root));

    let mut read = |path: &str| match files.iter().find(|file| file.0 == path) {
        Some(file) => Ok(file.1.clone().into_bytes()),
        None => read_file(path),
    };
    let mut tuning = tuning_from_reader(ROOT, &Overrides::default(), &mut read)
        .map_err(|why| why.to_string())?;
    if options.seed != 0 {
        tuning.seed = options.seed.cast_unsigned();
    }
    add_game_moved_twins(&mut tuning);
    Ok(tuning)
}

/// In the editor, the engine's own rate is not the project's.
pub(super) fn physics_rate() -> i32 {
    let engine = Engine::singleton();
    if !engine.is_editor_hint() {
        return engine.get_physics_ticks_per_second();
    }
    ProjectSettings::singleton().get_setting("physics/common/physics_ticks_per_second").to()
}

fn add_game_moved_twins(tuning: &mut Tuning) {
    for mut twin in tuning.rules.profiles.clone() {
        if let Some(hunter) = twin.hunter.as_mut().filter(|hunter| !hunter.moved_by_host) {
            hunter.moved_by_host = true;
            let name = game_moved(&twin.name);
            tuning.rules.add_profile(twin.renamed(&name));
        }
    }
}

/// A tuning file and all that it names, each with its path in the project.
pub(crate) fn files_read(tuning_file: &str) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    // It may only be whole with the world's resources, and what was read up to a fault still counts.
    _ = tuning_from_reader(&as_included(tuning_file), &Overrides::default(), &mut |path| {
        let content = read_file(path)?;
        files.push((in_godot(path), content.clone()));
        Ok(content)
    });
    files
}

/// A path from the project's folder, or else a whole one.
fn as_included(path: &str) -> String {
    let uids = ResourceUid::singleton();
    let uid = uids.text_to_id(path);
    let path = if uids.has_id(uid) { uids.get_id_path(uid).to_string() } else { path.to_owned() };
    match path.strip_prefix("res://") {
        Some(within) => within.to_owned(),
        None => ProjectSettings::singleton().globalize_path(&path).to_string(),
    }
}

fn in_godot(path: &str) -> String {
    if Path::new(path).is_absolute() { path.to_owned() } else { format!("res://{path}") }
}

fn read_file(path: &str) -> io::Result<Vec<u8>> {
    let path = in_godot(path);
    if !FileAccess::file_exists(&path) {
        return Err(io::Error::new(io::ErrorKind::NotFound, format!("there is no file {path}")));
    }
    Ok(FileAccess::get_file_as_bytes(&path).to_vec())
}
