//! The commands that have optional parts. Each becomes a [`Command`](crate::Command) with `into`.

use alloc::vec::Vec;

use earwitness_core::{
    ActorId, Alert, EquipmentId, FactionId, KeyId, LampId, MaterialId, PatrolId, ProfileId, Scalar,
    SoundId, SquadId, StanceId, Vec3, sections,
};

/// The sound that an actor makes each time it has walked another stride.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Footsteps {
    /// Default `footstep`.
    pub sound: SoundId,
    /// In metres: above 0, default 0.75.
    pub stride: Scalar,
}

sections!(Footsteps { 1 sound, 2 stride });

impl Footsteps {
    /// `sound` at every `stride` metres.
    pub const fn new(sound: SoundId, stride: Scalar) -> Self {
        Self { sound, stride }
    }
}

impl Default for Footsteps {
    fn default() -> Self {
        Self::new(SoundId::named("footstep"), Scalar::ratio(3, 4))
    }
}

/// Adds an actor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spawn {
    /// An id that no other actor has.
    pub actor: ActorId,
    /// Where its feet are.
    pub at: Vec3,
    /// The way it faces, of any length. With zero, the default, it sees all round.
    pub facing: Vec3,
    /// Its senses and behaviour. Without one it perceives nothing.
    pub profile: Option<ProfileId>,
    /// Its side. By default `npc` if it has a profile, and `player` if not.
    pub faction: Option<FactionId>,
    /// Whom it shares evidence with. By default, all its allies who are in no other squad.
    pub squad: SquadId,
    /// The radius of its body, for attacks, in metres. Default 0.3.
    pub radius: Scalar,
    /// Default `standing`.
    pub stance: StanceId,
    /// What it wears.
    pub equipment: Vec<EquipmentId>,
    /// None by default.
    pub footsteps: Option<Footsteps>,
    /// How many distractions it can throw. Default 0.
    pub charges: u32,
    /// The route that it walks while idle, if it is a hunter.
    pub patrol: Option<PatrolId>,
    /// The keys that it carries.
    pub keys: Vec<KeyId>,
    /// The side that it passes for.
    pub disguise: Option<FactionId>,
    /// A lamp of the level that it carries, such as a torch.
    pub lamp: Option<LampId>,
}

sections!(Spawn {
    1 actor, 2 at, 3 facing, 4 profile, 5 faction, 6 squad, 7 radius, 8 stance, 9 equipment,
    10 footsteps, 11 charges, 12 patrol, 13 keys, 14 disguise, 15 lamp,
});

impl Default for Spawn {
    fn default() -> Self {
        Self::new(ActorId::default(), Vec3::ZERO)
    }
}

impl Spawn {
    /// An actor with no profile.
    pub fn new(actor: ActorId, at: Vec3) -> Self {
        Self {
            actor,
            at,
            facing: Vec3::ZERO,
            profile: None,
            faction: None,
            squad: SquadId::default(),
            radius: Scalar::ratio(3, 10),
            stance: StanceId::STANDING,
            equipment: Vec::new(),
            footsteps: None,
            charges: 0,
            patrol: None,
            keys: Vec::new(),
            disguise: None,
            lamp: None,
        }
    }

    /// The faction that it will be in: its own, or else the usual one.
    pub fn side(&self) -> FactionId {
        let usual = if self.profile.is_some() { FactionId::NPC } else { FactionId::PLAYER };
        self.faction.unwrap_or(usual)
    }

    /// The actor, as an NPC.
    pub fn with_profile(self, profile: ProfileId) -> Self {
        Self { profile: Some(profile), ..self }
    }

    /// The actor, facing a direction.
    pub fn facing(self, facing: Vec3) -> Self {
        Self { facing, ..self }
    }

    /// The actor, on a side.
    pub fn in_faction(self, faction: FactionId) -> Self {
        Self { faction: Some(faction), ..self }
    }

    /// The actor, dressed as one of another side.
    pub fn disguised_as(self, faction: FactionId) -> Self {
        Self { disguise: Some(faction), ..self }
    }

    /// The actor, carrying a lamp.
    pub fn with_lamp(self, lamp: LampId) -> Self {
        Self { lamp: Some(lamp), ..self }
    }

    /// The actor, making footsteps.
    pub fn with_footsteps(self, footsteps: Footsteps) -> Self {
        Self { footsteps: Some(footsteps), ..self }
    }

    /// The actor, with distractions to throw.
    pub fn with_charges(self, charges: u32) -> Self {
        Self { charges, ..self }
    }

    /// The actor, walking a patrol.
    pub fn on_patrol(self, patrol: PatrolId) -> Self {
        Self { patrol: Some(patrol), ..self }
    }
}

/// Says where an actor has moved to. An actor with no pose on a tick stands still.
///
/// Walls do not stop it: collisions are the game's. A game that has none of its own can ask
/// [`Level::can_walk_straight`](crate::Level::can_walk_straight).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pose {
    /// Who.
    pub actor: ActorId,
    /// Where its feet are.
    pub at: Vec3,
    /// The way it faces, of any length. Unchanged by default.
    pub facing: Option<Vec3>,
    /// Its own ground speed in metres a second, if that is not how far it moved: 0 on a platform, or
    /// its gait's in a game that moves from cell to cell.
    pub speed: Option<Scalar>,
    /// Whether it is on the ground, as by default. In the air it makes no footsteps.
    pub on_ground: bool,
    /// The surface under it, in place of the level's, until its next pose.
    pub surface: Option<MaterialId>,
    /// The light on it from 0 to 1, in place of the level's, until its next pose.
    pub light: Option<Scalar>,
    /// The share of it that is hidden, from 0 (the default) to 1, until its next pose.
    pub concealment: Scalar,
}

sections!(Pose {
    1 actor, 2 at, 3 facing, 4 speed, 5 on_ground, 6 surface, 7 light, 8 concealment,
});

impl Default for Pose {
    fn default() -> Self {
        Self::new(ActorId::default(), Vec3::ZERO)
    }
}

impl Pose {
    /// A walk to `at`.
    pub const fn new(actor: ActorId, at: Vec3) -> Self {
        let facing = None;
        let speed = None;
        let surface = None;
        let light = None;
        Self {
            actor,
            at,
            facing,
            speed,
            on_ground: true,
            surface,
            light,
            concealment: Scalar::ZERO,
        }
    }

    /// The pose, facing a direction.
    pub const fn facing(self, facing: Vec3) -> Self {
        Self { facing: Some(facing), ..self }
    }

    /// The pose, with the actor's own ground speed.
    pub const fn with_speed(self, speed: Scalar) -> Self {
        Self { speed: Some(speed), ..self }
    }

    /// The pose, off the ground.
    pub const fn in_the_air(self) -> Self {
        Self { on_ground: false, ..self }
    }

    /// The pose, on a surface.
    pub const fn on_surface(self, surface: MaterialId) -> Self {
        Self { surface: Some(surface), ..self }
    }

    /// The pose, in so much light.
    pub const fn with_light(self, light: Scalar) -> Self {
        Self { light: Some(light), ..self }
    }

    /// The pose, partly hidden.
    pub const fn with_concealment(self, concealment: Scalar) -> Self {
        Self { concealment, ..self }
    }
}

/// Makes a noise. It needs an owner, an origin or both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Emit {
    /// Its row of the catalogue.
    pub sound: SoundId,
    /// Who makes it. A noise with no owner concerns everyone.
    pub owner: Option<ActorId>,
    /// Where it sounds. The owner's position by default.
    pub origin: Option<Vec3>,
    /// The far end, if it runs along a segment like a bullet's whine.
    pub end: Option<Vec3>,
    /// Where the threat is, if not at the origin.
    pub real: Option<Vec3>,
    /// One more multiplier, so that a long fall lands louder: 0 to 100, default 1.
    pub scale: Scalar,
    /// The surface, in place of the one under the origin.
    pub surface: Option<MaterialId>,
    /// The charges that it spends. Above 0 it is a distraction: it needs an owner who has them,
    /// and the owner's speed, stance and equipment do not scale it.
    pub cost: u32,
}

sections!(Emit { 1 sound, 2 owner, 3 origin, 4 end, 5 real, 6 scale, 7 surface, 8 cost });

impl Default for Emit {
    fn default() -> Self {
        Self::new(SoundId::default())
    }
}

impl Emit {
    /// A noise that has yet to be given an owner or an origin.
    pub const fn new(sound: SoundId) -> Self {
        let owner = None;
        let origin = None;
        let end = None;
        let real = None;
        let surface = None;
        Self { sound, owner, origin, end, real, scale: Scalar::ONE, surface, cost: 0 }
    }

    /// A distraction that lands `at` a point and costs its thrower one charge.
    pub const fn distraction(sound: SoundId, thrower: ActorId, at: Vec3) -> Self {
        Self { cost: 1, ..Self::new(sound).by(thrower).at(at) }
    }

    /// The noise, made by an actor.
    pub const fn by(self, owner: ActorId) -> Self {
        Self { owner: Some(owner), ..self }
    }

    /// The noise, sounding at a point.
    pub const fn at(self, origin: Vec3) -> Self {
        Self { origin: Some(origin), ..self }
    }

    /// The noise, running along a segment from its origin.
    pub const fn along_to(self, end: Vec3) -> Self {
        Self { end: Some(end), ..self }
    }

    /// The noise, with the threat somewhere else.
    pub const fn really_from(self, real: Vec3) -> Self {
        Self { real: Some(real), ..self }
    }

    /// The noise, louder or quieter.
    pub const fn scaled(self, scale: Scalar) -> Self {
        Self { scale, ..self }
    }
}

/// Hurts an actor. Health is the game's business: to the world, damage is evidence and a counter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// Who is hurt.
    pub target: ActorId,
    /// Who struck. The target never learns this.
    pub attacker: Option<ActorId>,
    /// Where it seems to come from: by default the attacker's position, or else the target's own.
    pub from: Option<Vec3>,
}

sections!(Damage { 1 target, 2 attacker, 3 from });

impl Damage {
    /// Damage from nowhere.
    pub const fn new(target: ActorId) -> Self {
        Self { target, attacker: None, from: None }
    }

    /// The damage, dealt by an actor.
    pub const fn by(self, attacker: ActorId) -> Self {
        Self { attacker: Some(attacker), ..self }
    }

    /// The damage, coming from a point.
    pub const fn coming_from(self, from: Vec3) -> Self {
        Self { from: Some(from), ..self }
    }
}

/// Gives an NPC evidence outright, as a script or a tripwire does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trigger {
    /// Who.
    pub actor: ActorId,
    /// What it is to believe.
    pub point: Vec3,
    /// The level that it causes. Default `alert`.
    pub alert: Alert,
    /// From 0 to 1, the default.
    pub confidence: Scalar,
    /// In metres. Default 0.
    pub uncertainty: Scalar,
}

sections!(Trigger { 1 actor, 2 point, 3 alert, 4 confidence, 5 uncertainty });

impl Default for Trigger {
    fn default() -> Self {
        Self::new(ActorId::default(), Vec3::ZERO)
    }
}

impl Trigger {
    /// Certain evidence at a point.
    pub const fn new(actor: ActorId, point: Vec3) -> Self {
        Self {
            actor,
            point,
            alert: Alert::Alert,
            confidence: Scalar::ONE,
            uncertainty: Scalar::ZERO,
        }
    }

    /// The trigger, causing another level.
    pub const fn with_alert(self, alert: Alert) -> Self {
        Self { alert, ..self }
    }
}

/// Holds every NPC of a side, in an area, at or above an alert level for a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alarm {
    /// The level. Default `alert`; `free` calls off any alarm that those NPCs are under.
    pub alert: Alert,
    /// How long it lasts, up to a day. Default 60.
    pub seconds: Scalar,
    /// It reaches this faction and its allies. Default `npc`.
    pub faction: FactionId,
    /// The one squad that it reaches. All, by default.
    pub squad: Option<SquadId>,
    /// The middle of the area.
    pub origin: Vec3,
    /// Metres from `origin`, walls or no walls. By default it reaches the whole level.
    pub radius: Option<Scalar>,
    /// Where it says that the intruder is, which they take as a trigger. Nowhere, by default.
    pub point: Option<Vec3>,
}

sections!(Alarm { 1 alert, 2 seconds, 3 faction, 4 squad, 5 origin, 6 radius, 7 point });

impl Default for Alarm {
    fn default() -> Self {
        Self::new(Alert::Alert, Scalar::from_int(60))
    }
}

impl Alarm {
    /// An alarm for the whole level.
    pub const fn new(alert: Alert, seconds: Scalar) -> Self {
        let faction = FactionId::NPC;
        Self { alert, seconds, faction, squad: None, origin: Vec3::ZERO, radius: None, point: None }
    }

    /// The alarm, for those within `radius` metres of `origin`.
    pub const fn within(self, radius: Scalar, origin: Vec3) -> Self {
        Self { origin, radius: Some(radius), ..self }
    }

    /// The alarm, saying where the intruder is.
    pub const fn pointing_at(self, point: Vec3) -> Self {
        Self { point: Some(point), ..self }
    }
}
