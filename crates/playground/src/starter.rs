//! A scenario for a level file that came with none.

use earwitness::internal::Storeys;
use earwitness::{Level, Scalar, Vec3};
use earwitness_scenario::{Overrides, Tuning};
use toml::Value;
use wasm_bindgen::prelude::*;

use crate::{Files, Refusal};

/// The guard stands about this many metres from the thief.
const APART: i32 = 12;
/// The most places that are tried for the guard, since each takes a search.
const TRIES: usize = 40;

/// The text of a scenario with a thief and a guard in the level at `path`, or nothing if that is no
/// level file by its name.
#[wasm_bindgen(js_name = scenarioFor)]
pub fn scenario_for(files: &Files, path: &str) -> Result<Option<String>, Refusal> {
    let file = path.as_ref();
    if !earwitness_import::is_level_file(file) && !earwitness_import::is_mesh_file(file) {
        return Ok(None);
    }
    let level = Tuning::load_with(path, &Overrides::default(), &mut |it| files.read(it))?.level;
    let mut ground = standing_places(&level);
    let [low, high] = level.bounds().unwrap_or_default();
    let middle = (low + high) * Scalar::HALF;
    ground.sort_by_key(|at| at.flat().distance(middle.flat()));
    let &thief = ground.first().ok_or_else(|| Refusal::of("the level has nowhere to stand"))?;
    ground.sort_by_key(|at| (at.distance(thief) - APART.into()).abs());
    let is_reached = |at: &&Vec3| level.route(thief, **at).reaches_goal;
    let guard = *ground.iter().take(TRIES).find(is_reached).unwrap_or(&ground[0]);
    let written =
        |at: Vec3| Value::from(at.to_f64().map(|part| (part * 100.0).round() / 100.0).to_vec());
    let away = if guard.x < thief.x { -1 } else { 1 };
    Ok(Some(format!(
        "# Made for the level file. Move the actors, and add more.\nedition = 2\n\n[level]\nfile = {}\n\n\
         [actors]\nthief = {{ at = {}, footsteps = {{}} }}\n\
         guard = {{ profile = \"guard\", at = {}, facing = [{away}, 0] }}\n",
        Value::from(path),
        written(thief),
        written(guard),
    )))
}

/// On the lowest storey that has any.
fn standing_places(level: &Level) -> Vec<Vec3> {
    let storeys = Storeys::of(level);
    let on = |floor| -> Vec<_> {
        let places = storeys.cells(floor).filter_map(|cell| storeys.ground(cell));
        places.filter(|&at| is_walkable(level, at)).collect()
    };
    (0..storeys.count()).map(on).find(|places| !places.is_empty()).unwrap_or_default()
}

fn is_walkable(level: &Level, at: Vec3) -> bool {
    match level.cell_at(at) {
        Some(cell) if !level.is_mesh() => level.is_walkable(cell),
        _ => level.can_walk_straight(at, at),
    }
}
