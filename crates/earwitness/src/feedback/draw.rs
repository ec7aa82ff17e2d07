//! A world as a list of plain shapes, for any renderer.

use alloc::vec::Vec;

use earwitness_behaviour::State;
use earwitness_core::{ActorId, Scalar, StanceId, Vec3, keywords};
use earwitness_level::internal::lamp_source;
use earwitness_level::{Lamp, LampPose};

use super::cone;
use crate::limits::MAX_LENGTH;
use crate::{ActorView, Load, MindView, World};

keywords! {
    /// What a shape stands for, and so how to style it.
    pub enum Role {
        /// An actor's body, where it truly is.
        #[default]
        Body = "body",
        /// The way an actor faces: a line 1 metre long.
        Facing = "facing",
        /// What an NPC can see at eye height, cut by walls. Strength is its fullest meter.
        Cone = "cone",
        /// Where an NPC notices anybody, whatever its facing.
        Proximity = "proximity",
        /// The point that an NPC acts on, and its uncertainty. Strength is its confidence.
        Belief = "belief",
        /// Evidence kept behind the belief, drawn in the same way.
        Evidence = "evidence",
        /// The ground that a locked attack will cover, in pieces if walls cut it. Strength
        /// is how far the wind-up has got.
        WindUp = "wind_up",
        /// The ground that an attack covers, likewise. Strength is how far the attack has got.
        Strike = "strike",
        /// The places that a search has ruled out.
        Searched = "searched",
        /// The place that a searcher is making for.
        SearchTarget = "search_target",
        /// How far a lasting noise carries in the open. Strength is the share of its life left.
        Noise = "noise",
        /// The same, for a noise that masks.
        Masking = "masking",
        /// An object out of place.
        Object = "object",
        /// The part of a pitched cone in which somebody standing is beneath its view.
        BlindSpot = "blind_spot",
        /// The light of a lit lamp that points, or has moved, cut by walls. The actor is its carrier.
        Beam = "beam",
        /// The post of a sentry who has been struck down or removed.
        EmptyPost = "empty_post",
        /// The ground that a hunter with a leash keeps to.
        Leash = "leash",
    }
}

/// Geometry, in world metres. Circles lie in the x-z plane.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// A disc, or a point if its radius is 0.
    #[non_exhaustive]
    Circle {
        /// Its middle.
        centre: Vec3,
        /// Its radius.
        radius: Scalar,
    },
    /// A disc swept along a segment, or a line if its radius is 0.
    #[non_exhaustive]
    Capsule {
        /// One end.
        from: Vec3,
        /// The other.
        to: Vec3,
        /// Its radius.
        radius: Scalar,
    },
    /// A closed outline, which is also a fan of triangles about its first point.
    #[non_exhaustive]
    Fan {
        /// The hub, and then the rim in order.
        points: Vec<Vec3>,
    },
    /// Separate marks.
    #[non_exhaustive]
    Points {
        /// Where they are.
        points: Vec<Vec3>,
    },
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// What it stands for.
    pub role: Role,
    /// Whose it is.
    pub actor: Option<ActorId>,
    /// Its geometry.
    pub form: Form,
    /// From 0 to 1, as its role says, and otherwise 1.
    pub strength: Scalar,
}

/// Chooses the costlier shapes. All are on by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DebugDraw {
    /// Whether to cast cones, at some tens of sight lines each. Only the level cuts them: a game's
    /// own [`Geometry`](crate::Geometry) is not asked.
    pub cones: bool,
    /// Whether to draw the evidence behind each belief.
    pub evidence: bool,
    /// Whether to draw the places that each search has ruled out.
    pub searched: bool,
}

impl Default for DebugDraw {
    fn default() -> Self {
        Self { cones: true, evidence: true, searched: true }
    }
}

impl DebugDraw {
    /// Adds the shapes of a whole world to a list.
    pub fn world(&self, world: &World, shapes: &mut Vec<Shape>) {
        for noise in world.noises() {
            let masks = world.rules.sound(noise.sound).is_some_and(|sound| sound.masks);
            let age = world.last_tick().saturating_sub(noise.tick);
            shapes.push(Shape {
                role: if masks { Role::Masking } else { Role::Noise },
                actor: noise.owner,
                form: swept(noise.end, noise.origin, noise.radius),
                strength: Scalar::ONE - share(age, noise.lifetime_ticks),
            });
        }
        shapes.extend(world.objects().map(|(_, at)| Shape {
            role: Role::Object,
            actor: None,
            form: swept(None, at, Scalar::ZERO),
            strength: Scalar::ONE,
        }));
        shapes.extend(world.empty_posts().map(|(sentry, at)| Shape {
            role: Role::EmptyPost,
            actor: Some(sentry),
            form: swept(None, at, Scalar::ZERO),
            strength: Scalar::ONE,
        }));
        let lamps = world.level().plan().lamps.iter().filter(|_| self.cones);
        shapes.extend(lamps.filter_map(|lamp| Self::beam(world, lamp)));
        world.actors().for_each(|actor| self.actor(actor, shapes));
    }

    /// The shape of a lamp's light, if it is lit, and points or has moved.
    pub fn beam(world: &World, lamp: &Lamp) -> Option<Shape> {
        let level = world.level();
        let LampPose { at, facing, .. } = level.lamp_pose(lamp.id())?;
        if !level.is_lit(lamp.id())? || (at == lamp.at && facing == Vec3::ZERO) {
            return None;
        }
        let points =
            cone::fan(level, lamp_source(level, at), facing, lamp.cone_degrees, lamp.radius);
        let actor = world.carrier_of(Load::Lamp(lamp.id()));
        Some(Shape { role: Role::Beam, actor, form: Form::Fan { points }, strength: Scalar::ONE })
    }

    /// Adds one actor's shapes to a list.
    pub fn actor(&self, actor: ActorView<'_>, shapes: &mut Vec<Shape>) {
        let mut add = |role, form, strength| {
            shapes.push(Shape { role, actor: Some(actor.id()), form, strength });
        };
        let at = actor.position();
        if let Some(mind) = actor.mind() {
            self.senses(actor, mind, &mut add);
            self.thoughts(actor.world, mind, &mut add);
        }
        add(Role::Body, swept(None, at, actor.radius()), Scalar::ONE);
        if actor.facing() != Vec3::ZERO {
            add(Role::Facing, swept(Some(at), at + actor.facing(), Scalar::ZERO), Scalar::ONE);
        }
    }

    fn senses(&self, actor: ActorView<'_>, mind: MindView<'_>, add: &mut impl Add) {
        if !actor.has_senses() {
            return;
        }
        if let Some((sight, eye_height)) = mind.profile().sight.as_ref().zip(actor.eye_height()) {
            let level = actor.world.level();
            if self.cones {
                let points =
                    cone::outline(level, sight, actor.position(), actor.facing(), eye_height);
                let fullest = mind.awareness().map(|(_, seen)| seen.meter).max();
                add(Role::Cone, Form::Fan { points }, fullest.unwrap_or_default());
            }
            let standing = actor.world.rules.height_of(StanceId::STANDING);
            let blind = cone::ground_span(level, sight, eye_height, standing).0;
            let blind = blind.min(sight.range.unwrap_or(MAX_LENGTH));
            if blind > Scalar::ZERO {
                add(Role::BlindSpot, swept(None, actor.position(), blind), Scalar::ONE);
            }
        }
        if let Some(near) = mind.profile().proximity {
            add(Role::Proximity, swept(None, actor.position(), near.radius), Scalar::ONE);
        }
    }

    fn thoughts(&self, world: &World, mind: MindView<'_>, add: &mut impl Add) {
        let pieces = if self.evidence { usize::MAX } else { 1 };
        for (index, piece) in mind.evidence().take(pieces).enumerate() {
            let role = if index == 0 { Role::Belief } else { Role::Evidence };
            add(role, swept(None, piece.point, piece.uncertainty), piece.confidence);
        }
        let points: Vec<_> = if self.searched { mind.searched().collect() } else { Vec::new() };
        if !points.is_empty() {
            add(Role::Searched, Form::Points { points }, Scalar::ONE);
        }
        if let Some((centre, radius)) = mind.leash() {
            add(Role::Leash, swept(None, centre, radius), Scalar::ONE);
        }
        if let Some(place) = mind.search_target() {
            add(Role::SearchTarget, swept(None, place, Scalar::ZERO), Scalar::ONE);
        }
        if mind.strike().is_some() {
            let is_live = mind.state() == Some(State::Attacking);
            let since = |tick: u32| tick.saturating_sub(mind.state_since());
            let done = share(since(world.last_tick()), mind.state_until().map_or(0, since));
            for form in mind.strike_ground() {
                add(if is_live { Role::Strike } else { Role::WindUp }, form, done);
            }
        }
    }
}

trait Add: FnMut(Role, Form, Scalar) {}

impl<F: FnMut(Role, Form, Scalar)> Add for F {}

pub(super) fn swept(from: Option<Vec3>, to: Vec3, radius: Scalar) -> Form {
    from.map_or(Form::Circle { centre: to, radius }, |from| Form::Capsule { from, to, radius })
}

fn share(part: u32, whole: u32) -> Scalar {
    (Scalar::from_bits(part.into()) / Scalar::from_bits(whole.max(1).into())).clamp_unit()
}
