//! Chooses the size of a cell, since each layer of a level may have a grid of its own.

use std::collections::BTreeSet;

use earwitness_text::quote;

use super::layer::Reader;
use super::model::{self, Definitions, Level};
use crate::drawing::{Drawing, Layer, LayerKind};
use crate::limits::Budget;
use crate::matching::{Matches, Matching};
use crate::recognise::is_wall_name;
use crate::{Cause, Options};

/// Draws a level on the grid of its walls.
pub(super) fn draw(
    definitions: &Definitions,
    level: &Level,
    saved: &[model::Layer],
    options: &Options,
    budget: &mut Budget,
) -> Result<Drawing, Cause> {
    budget.layers.spend(saved.len())?;
    let draw_on = |grid: &model::Layer| {
        let mut spent = budget.clone();
        let drawing = Reader::draw(definitions, level, saved, grid.grid_size.get(), &mut spent)?;
        Ok::<_, Cause>((drawing, spent))
    };
    let mut grid = likeliest(definitions, saved)?;
    let (mut drawing, mut spent) = draw_on(grid)?;
    if saved.iter().any(|layer| layer.grid_size != grid.grid_size) {
        // Which layers hold walls is known only once they are drawn.
        let matching = Matching::of(&drawing.layers, options, &mut spent.clone())?;
        let walls = holding_walls(saved, &drawing.layers, &matching.matches, options);
        // A grid so fine that it passes a limit is no use.
        if let Some(walls) = walls.filter(|walls| walls.grid_size != grid.grid_size)
            && let Ok(redrawn) = draw_on(walls)
        {
            grid = walls;
            (drawing, spent) = redrawn;
        }
        let name = quote(&grid.identifier);
        drawing.notes.push(format!("a cell is {} pixels, as in layer {name}", grid.grid_size));
    }
    *budget = spent;
    Ok(drawing)
}

/// The best layer to go by when none is known to hold walls: the finest whose names suggest some.
fn likeliest<'a>(
    definitions: &Definitions,
    layers: &'a [model::Layer],
) -> Result<&'a model::Layer, Cause> {
    let with_wall_values = definitions.layers.iter().filter(|layer| {
        let values = layer.int_grid_values.iter().map(|value| &value.identifier);
        let groups = layer.int_grid_values_groups.iter().map(|group| &group.identifier);
        values.chain(groups).flatten().any(|name| is_wall_name(name))
    });
    let with_wall_values: BTreeSet<_> = with_wall_values.map(|layer| Some(layer.uid)).collect();
    let best = layers.iter().min_by_key(|layer| {
        let has_walls =
            is_wall_name(&layer.identifier) || with_wall_values.contains(&layer.layer_def_uid);
        (layer.layer_kind(), !has_walls, layer.grid_size)
    });
    best.ok_or_else(|| Cause::Malformed("it has no layers".to_owned()))
}

/// What a layer has to do with the walls. The first of these sets the grid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    WallValues,
    WallTiles,
    /// An IntGrid that could hold walls, in a level where no IntGrid does.
    UnusedWallValues,
    GivenMaterials,
    WallEntities,
}

/// The finest of the layers with the first role, if any has one.
fn holding_walls<'a>(
    saved: &'a [model::Layer],
    layers: &[Layer],
    matches: &[Vec<Matches>],
    options: &Options,
) -> Option<&'a model::Layer> {
    let is_wall = |matches: &Matches| matches.wall.is_some();
    let may_block = |it: &Matches| it.given.is_some_and(|it| !options.is_surface(it.material));
    // An empty IntGrid counts beside one in use, so that a project's levels have one scale.
    let has_wall_values = layers.iter().zip(matches).any(|(layer, matches)| {
        layer.kind == LayerKind::IntGrid && layer.only_present(matches).any(is_wall)
    });
    let roles =
        saved.iter().rev().zip(layers).zip(matches).filter_map(|((saved, layer), matches)| {
            let role = match (layer.kind, matches.iter().any(is_wall)) {
                (LayerKind::IntGrid, true) if has_wall_values => Role::WallValues,
                (LayerKind::IntGrid, true) => Role::UnusedWallValues,
                (LayerKind::Tiles, true) => Role::WallTiles,
                (LayerKind::Objects, true) => Role::WallEntities,
                (LayerKind::Objects, false) => return None,
                (_, false) => matches.iter().any(may_block).then_some(Role::GivenMaterials)?,
            };
            Some((role, saved))
        });
    roles.min_by_key(|(role, saved)| (*role, saved.grid_size)).map(|(_, saved)| saved)
}
