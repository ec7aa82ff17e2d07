//! What steps and draws a world in each physics frame. It is an internal child of the world node, so a
//! script on that may have a `_physics_process` of its own.

use godot::classes::node::InternalMode;
use godot::prelude::*;

use crate::drawing::Drawing;
use crate::registry::WorldRef;
use crate::session::{self, Clock, Running};

/// After the bodies that a world watches have moved.
const PHYSICS_PRIORITY: i32 = 100;

#[derive(GodotClass)]
#[class(init, internal, base = Node)]
pub(super) struct EarwitnessTicker {
    /// `None` in one that came with a duplicate of a world node, which gets its own.
    world: Option<WorldRef>,
    clock: Clock,
    drawing: Option<Drawing>,
    base: Base<Node>,
}

impl EarwitnessTicker {
    pub(super) fn add_under(mut world: WorldRef) {
        let mut ticker = Self::new_alloc();
        ticker.bind_mut().world = Some(world.clone());
        ticker
            .set_physics_process_priority(PHYSICS_PRIORITY + world.get_physics_process_priority());
        world.add_child_ex(&ticker).internal(InternalMode::BACK).done();
    }

    fn redraw(&mut self, world: &WorldRef) {
        let is_wanted = world.dyn_bind().draws();
        match self.drawing.take() {
            Some(drawing) if !is_wanted => drawing.remove(),
            None if !is_wanted => {}
            drawing => {
                let drawing = self
                    .drawing
                    .insert(drawing.unwrap_or_else(|| Drawing::under(world.clone().into_gd())));
                world.dyn_bind().session().visit(|running| drawing.redraw(running));
            }
        }
    }
}

#[godot_api]
impl INode for EarwitnessTicker {
    #[func(gd_self)]
    fn physics_process(mut this: Gd<Self>, delta: f64) {
        let Some(world) = this.bind().world.clone() else { return };
        if world.dyn_bind().steps_itself() {
            let mut rate = 0;
            session::run(&world, |running| rate = running.game.world().tick_rate().per_second());
            if !this.is_instance_valid() {
                return;
            }
            let shares = this.bind_mut().clock.advance(delta * f64::from(rate));
            run_frame(&world, shares);
        }
        if this.is_instance_valid() {
            this.bind_mut().redraw(&world);
        }
    }
}

/// Runs a frame's ticks. A handler of one's signals may free the world, or take it out of the tree.
pub(super) fn run_frame(world: &WorldRef, shares: impl IntoIterator<Item = f32>) {
    let node = world.clone().into_gd();
    let is_there = || node.is_instance_valid() && node.is_inside_tree();
    for share in shares {
        session::run(world, |running| running.step(&node, share));
        if !is_there() {
            return;
        }
    }
    session::run(world, Running::end_frame);
}
