//! A tuning and its level, from a world node's options, its members and its scene.

mod cells;
mod entries;
mod fixtures;
mod polygons;
mod problems;
mod rules;
mod triangles;
mod walk;

use std::ops::ControlFlow;

use earwitness::{Bake, BakeError};
use earwitness_adapter::LevelBuilder;
use earwitness_scenario::Tuning;
use godot::classes::Engine;
use godot::prelude::*;

use self::cells::Raster;
pub(crate) use self::entries::Addition;
use self::entries::Entries;
use self::polygons::Outline;
pub(crate) use self::problems::{Problem, check, own_problems};
pub(crate) use self::rules::{files_read, game_moved, without_game_moved};
use self::walk::Walk;
use crate::description::{LevelOptions, WorldOptions};
use crate::session::Roster;

/// The level's fixed shapes, as they stood when they were gathered.
enum Shapes {
    Flat { outlines: Vec<Outline>, tiling: Option<(Vector2, f32)> },
    Solid(Vec<triangles::Part>),
}

/// All that a world is made from.
#[derive(Default)]
pub(crate) struct Setup {
    pub(crate) entries: Entries,
    shapes: Option<Shapes>,
    /// A 2D level keeps its cells while they hold it, since a game cannot be carried over to others.
    raster: Option<Raster>,
    /// The last that was made, since a new lamp or profile needs no new one.
    bake: Option<Bake>,
}

impl Setup {
    pub(crate) fn of(world: &Gd<Node>, options: &WorldOptions, roster: &Roster) -> Self {
        let mut setup = Self::default();
        let additions = setup.entries.additions(world, options, roster);
        setup.entries.add(&additions, roster);
        setup
    }

    /// Has the next build read the scene again.
    pub(crate) fn forget_scene(&mut self, roster: &Roster) {
        self.shapes = None;
        self.entries.forget_scene(roster);
    }

    /// The level, not yet checked or baked.
    fn draft(
        &mut self,
        world: &Gd<Node>,
        options: &WorldOptions,
    ) -> Result<(Tuning, LevelBuilder), String> {
        self.entries.fault().cloned().map_or(Ok(()), Err)?;
        let tuning = rules::load(options, self.entries.rows())?;
        let mut builder = match tuning.level.has_map() {
            true => LevelBuilder::new(&tuning),
            false => self.level_of_scene(&tuning, world, options)?,
        };
        self.entries.fixtures().for_each(|fixture| fixture.add_to(&mut builder));
        Ok((tuning, builder))
    }

    fn level_of_scene(
        &mut self,
        tuning: &Tuning,
        world: &Gd<Node>,
        options: &WorldOptions,
    ) -> Result<LevelBuilder, String> {
        let shapes = match &mut self.shapes {
            Some(shapes) => shapes,
            none => none.insert(gather(world, options)?),
        };
        match shapes {
            Shapes::Flat { outlines, tiling } => cells::grid(
                tuning,
                options,
                outlines,
                *tiling,
                &mut self.raster,
                self.entries.fixtures(),
            ),
            Shapes::Solid(parts) => triangles::mesh(tuning, parts, self.entries.fixtures()),
        }
    }

    pub(crate) fn build(
        &mut self,
        world: &Gd<Node>,
        options: &WorldOptions,
    ) -> Result<Tuning, String> {
        let (tuning, builder) = self.draft(world, options)?;
        if builder.plan() == tuning.level.plan() {
            return Ok(tuning);
        }
        let fits = |bake: &&Bake| bake.fits(builder.plan());
        let at_hand = tuning.level.bake().into_iter().chain(&self.bake).find(fits);
        // Decoding it is slow, and a game builds again for each new lamp.
        let stored = if at_hand.is_none() { stored_bake(options) } else { None };
        let built = match at_hand.or_else(|| stored.iter().flatten().find(fits)) {
            Some(bake) => builder.with_bake(bake),
            None => {
                if stored.is_some()
                    && builder.plan().mesh.is_some()
                    && !Engine::singleton().is_editor_hint()
                {
                    godot_warn!(
                        "Earwitness: the stored bake does not fit the level, which is baked afresh"
                    );
                }
                builder.build(&mut |_| ControlFlow::Continue(()))
            }
        };
        let built = built.map_err(|why| format!("the level cannot be built: {why}"))?;
        self.bake = built.level.bake().cloned();
        Ok(built)
    }
}

fn stored_bake(options: &WorldOptions) -> Option<Result<Bake, BakeError>> {
    let LevelOptions::Mesh { bake: Some(stored), .. } = &options.level else { return None };
    Some(Bake::from_bytes(stored.bind().data.as_slice()))
}

fn gather(world: &Gd<Node>, options: &WorldOptions) -> Result<Shapes, String> {
    let root = match world.get_node_or_null(&options.level_root) {
        None if !options.level_root.is_empty() => {
            return Err(format!("`level_root` is {}, where there is no node", options.level_root));
        }
        root => root,
    };
    let nodes = root.map(Walk::level).unwrap_or_default();
    Ok(match options.level {
        LevelOptions::Grid { .. } => Shapes::Flat {
            outlines: polygons::gather(&nodes, options.collision_mask),
            tiling: polygons::tiling(&nodes),
        },
        LevelOptions::Mesh { geometry, .. } => {
            Shapes::Solid(triangles::gather(&nodes, geometry, options.collision_mask)?)
        }
    })
}
