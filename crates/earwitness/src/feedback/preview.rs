//! "If I did this here, who would notice?", answered by doing it in a copy of the world.

use earwitness_core::{ActorId, Noise, Scalar, Vec3};

use super::NoiseMeter;
use crate::{
    Command, Emit, Event, Geometry, HearingVerdict, Pose, SightVerdict, Tracing, Verdict, World,
};

/// Tries out the next tick on a copy of a world. Keep one, and it reuses its memory each frame.
///
/// A preview costs a rollback and a traced step.
#[derive(Debug, Default)]
pub struct Previewer {
    copy: Option<World>,
}

impl Previewer {
    /// What [`World::step`] would do with these commands.
    pub fn preview(&mut self, world: &World, commands: &[Command]) -> Preview<'_> {
        let copy = self.copy_of(world);
        copy.step(commands);
        Preview { world: copy }
    }

    /// What [`World::step_with`] would do with these commands.
    pub fn preview_with(
        &mut self,
        world: &World,
        commands: &[Command],
        geometry: &mut dyn Geometry,
    ) -> Preview<'_> {
        let copy = self.copy_of(world);
        copy.step_with(commands, geometry);
        Preview { world: copy }
    }

    /// The meter for one footstep of an actor's, taken `at` a point at `speed` metres a second, in
    /// its present stance and equipment. `None` if it has no footsteps, or the step is rejected.
    pub fn footstep(
        &mut self,
        world: &World,
        actor: ActorId,
        at: Vec3,
        speed: Scalar,
    ) -> Option<NoiseMeter> {
        let body = world.actor(actor)?.body;
        let sound = body.footsteps?.sound;
        let surface = body.surface.filter(|_| at == body.position);
        // Off the ground, so that the move adds no footstep of its own.
        let pose = Pose { speed: Some(speed), on_ground: false, surface, ..Pose::new(actor, at) };
        let preview = self.preview(world, &[pose.into(), Emit::new(sound).by(actor).into()]);
        let is_the_step =
            |noise: &&Noise| (noise.owner, noise.sound, noise.origin) == (Some(actor), sound, at);
        preview.noises().find(is_the_step).map(|noise| NoiseMeter::of(preview.world, noise))
    }

    fn copy_of(&mut self, world: &World) -> &mut World {
        if let Some(copy) = &mut self.copy {
            copy.clone_from(world);
        }
        let copy = self.copy.get_or_insert_with(|| world.clone());
        copy.set_tracing(Tracing::All);
        copy
    }
}

/// A tick that has not happened.
#[derive(Clone, Copy, Debug)]
pub struct Preview<'a> {
    world: &'a World,
}

impl<'a> Preview<'a> {
    /// The last step of a world that the game has copied, [traced](World::set_tracing) and stepped
    /// itself.
    pub fn of(world: &'a World) -> Self {
        Self { world }
    }

    /// The world as it would be, with its events and verdicts.
    pub fn world(&self) -> &'a World {
        self.world
    }

    /// The noises that would begin.
    pub fn noises(&self) -> impl Iterator<Item = &'a Noise> + use<'a> {
        self.world.events().iter().filter_map(|event| match event {
            Event::Noise { noise } => Some(noise),
            _ => None,
        })
    }

    /// Each listener that would hear a noise of an actor's.
    pub fn hearers_of(&self, actor: ActorId) -> impl Iterator<Item = &'a HearingVerdict> + use<'a> {
        self.world.verdicts().iter().filter_map(move |verdict| match verdict {
            Verdict::Hearing(heard) if heard.noise.owner == Some(actor) => {
                heard.miss.is_none().then_some(heard)
            }
            _ => None,
        })
    }

    /// Each watcher that would look on that tick, and whose meter for an actor would fill.
    pub fn watchers_of(&self, actor: ActorId) -> impl Iterator<Item = &'a SightVerdict> + use<'a> {
        self.world.verdicts().iter().filter_map(move |verdict| match verdict {
            Verdict::Sight(seen) if seen.target == actor => {
                seen.view.is_ok_and(|view| view.is_seen() && !seen.is_fooled()).then_some(seen)
            }
            _ => None,
        })
    }

    /// The meter for the riskiest noise that an actor would begin. `None` if it would make none.
    pub fn meter(&self, actor: ActorId) -> Option<NoiseMeter> {
        let own = self.noises().filter(|noise| noise.owner == Some(actor));
        own.map(|noise| NoiseMeter::of(self.world, noise))
            .max_by_key(|meter| (meter.is_heard, meter.fill(), meter.loudness))
    }
}
