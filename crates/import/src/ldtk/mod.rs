//! Projects from LDtk.

mod grid;
mod layer;
mod model;
mod path;

use self::model::{Level, Project};
use crate::drawing::{Drawing, choose_level};
use crate::error::list;
use crate::files::{Files, Text, beside};
use crate::limits::{Budget, LDTK_ELEMENTS};
use crate::{Cause, ImportError, Options};
use earwitness_text::quote;

pub(crate) fn level_names(text: &Text) -> Result<Vec<String>, ImportError> {
    let project: Project = text.whole_json(b"{", LDTK_ELEMENTS)?;
    let (names, _) = levels(&project, &mut Budget::new()).map_err(|cause| text.error(cause))?;
    Ok(names)
}

pub(crate) fn draw(
    text: &Text,
    options: &Options,
    files: &mut Files,
    budget: &mut Budget,
) -> Result<Drawing, ImportError> {
    let error = |cause| text.error(cause);
    let wanted = options.level.as_deref();
    let project: Project = text.whole_json(b"{", LDTK_ELEMENTS)?;
    let (mut names, levels) = levels(&project, budget).map_err(error)?;
    let index = choose_level(&names, wanted).map_err(error)?;
    let level = levels[index];
    let mut drawing = match (&level.layer_instances, &level.external_rel_path) {
        (None, Some(path)) => {
            let external = files.open(&beside(&text.path, path))?;
            let level = external.whole_json(b"{", LDTK_ELEMENTS)?;
            draw_level(&external, &project, &level, options, budget)?
        }
        _ => draw_level(text, &project, level, options, budget)?,
    };
    if wanted.is_none() && names.len() > 1 {
        let first = quote(&names.remove(0));
        drawing
            .notes
            .insert(0, format!("this is level {first}; the file also has {}", list(&names)));
    }
    Ok(drawing)
}

/// Every level and its name, which is `World/Level` in a project of several worlds.
fn levels<'a>(
    project: &'a Project,
    budget: &mut Budget,
) -> Result<(Vec<String>, Vec<&'a Level<'a>>), Cause> {
    let mut levels: Vec<_> = project.levels.iter().collect();
    let mut names: Vec<_> = levels.iter().map(|level| level.identifier.clone()).collect();
    for world in &project.worlds {
        for level in &world.levels {
            budget.labels.spend(world.identifier.len())?;
            levels.push(level);
            names.push(match project.worlds.len() {
                1 => level.identifier.clone(),
                _ => format!("{}/{}", world.identifier, level.identifier),
            });
        }
    }
    Ok((names, levels))
}

fn draw_level(
    text: &Text,
    project: &Project,
    level: &Level,
    options: &Options,
    budget: &mut Budget,
) -> Result<Drawing, ImportError> {
    let error = |cause: Cause| text.error(cause.within("level", &level.identifier));
    let layers = match level.layer_instances {
        Some(layers) => text.json_part(layers.get())?,
        None => Vec::new(),
    };
    grid::draw(&project.defs, level, &layers, options, budget).map_err(error)
}
