//! Read-only windows on a world, as it stands after the last step.

use earwitness_behaviour::internal::Hunt;
use earwitness_behaviour::{Intent, State, Strike};
use earwitness_core::{
    ActorId, Alert, EquipmentId, FactionId, HidingPlaceId, KeyId, MaterialId, PatrolId, ProfileId,
    Scalar, SquadId, StanceId, Tick, Vec3,
};
use earwitness_perception::{Awareness, Contact, Evidence, PanMotion};

use crate::state::{Body, Npc};
use crate::{Footsteps, Load, Profile, World};

/// The truth about an actor.
#[derive(Clone, Copy)]
pub struct ActorView<'a> {
    pub(crate) world: &'a World,
    pub(crate) index: usize,
    pub(crate) body: &'a Body,
}

impl<'a> ActorView<'a> {
    /// Its id.
    pub fn id(&self) -> ActorId {
        self.body.id()
    }

    /// Where its feet are.
    pub fn position(&self) -> Vec3 {
        self.body.position
    }

    /// The way it faces: level, and 1 long or zero.
    pub fn facing(&self) -> Vec3 {
        self.body.facing
    }

    /// Its ground speed on the last tick, in metres a second.
    pub fn speed(&self) -> Scalar {
        // A hunter's step counts for the tick after it is taken.
        self.body.speed(self.world.last_tick()).max(self.body.speed(self.world.tick()))
    }

    /// The radius of its body, in metres.
    pub fn radius(&self) -> Scalar {
        self.body.radius
    }

    /// Its side.
    pub fn faction(&self) -> FactionId {
        self.body.faction
    }

    /// Its squad.
    pub fn squad(&self) -> SquadId {
        self.body.squad
    }

    /// Its stance.
    pub fn stance(&self) -> StanceId {
        self.body.stance
    }

    /// What it wears.
    pub fn equipment(&self) -> &'a [EquipmentId] {
        &self.body.equipment
    }

    /// The keys that it carries.
    pub fn keys(&self) -> &'a [KeyId] {
        &self.body.keys
    }

    /// The hiding place that it is in.
    pub fn hiding_in(&self) -> Option<HidingPlaceId> {
        self.body.hiding_in
    }

    /// The side that it is dressed as.
    pub fn disguise(&self) -> Option<FactionId> {
        self.body.disguise
    }

    /// All that it is carrying.
    pub fn loads(&self) -> impl Iterator<Item = Load> + use<'a> {
        let id = self.id();
        self.world.state.loads.iter().filter(move |row| row.carrier == id).map(|row| row.load)
    }

    /// Metres from its feet to its eyes in its present stance, if it has eyes.
    pub fn eye_height(&self) -> Option<Scalar> {
        let Self { world, body, .. } = *self;
        Some(body.watcher_at(body.position, body.facing, &world.rules)?.eye_height())
    }

    /// Its footsteps.
    pub fn footsteps(&self) -> Option<Footsteps> {
        self.body.footsteps
    }

    /// The distractions that it has left.
    pub fn charges(&self) -> u32 {
        self.body.charges
    }

    /// The material under it: its last pose's, or else the level's.
    pub fn surface(&self) -> MaterialId {
        self.body.surface.unwrap_or_else(|| self.world.level().surface_at(self.body.position).id())
    }

    /// The light on it from 0 to 1: its last pose's, or else the level's.
    pub fn light(&self) -> Scalar {
        self.body.light.unwrap_or_else(|| self.world.level().light_at(self.body.position))
    }

    /// The share of it that its last pose said was hidden, from 0 to 1.
    pub fn concealment(&self) -> Scalar {
        self.body.concealment
    }

    /// Whether its senses are on.
    pub fn has_senses(&self) -> bool {
        !self.body.is_senseless
    }

    /// Its profile.
    pub fn profile(&self) -> Option<ProfileId> {
        self.body.profile_id()
    }

    /// What it knows, if it has a profile.
    pub fn mind(&self) -> Option<MindView<'a>> {
        let world = self.world;
        let profile = &self.body.profile(&world.rules)?.settings;
        Some(MindView { world, npc: world.state.actors.npc(self.index)?, profile })
    }
}

/// What an NPC knows, and what it is doing about it.
#[derive(Clone, Copy)]
pub struct MindView<'a> {
    pub(crate) world: &'a World,
    pub(crate) npc: &'a Npc,
    profile: &'a Profile,
}

impl<'a> MindView<'a> {
    /// Its settings.
    pub fn profile(&self) -> &'a Profile {
        self.profile
    }

    /// Its alert level.
    pub fn alert(&self) -> Alert {
        self.npc.mind.alert()
    }

    /// The level below which it does not calm down, and the tick on which that is lifted.
    pub fn alert_floor(&self) -> Option<(Alert, Tick)> {
        self.npc.mind.floor()
    }

    /// The piece of evidence that it acts on.
    pub fn belief(&self) -> Option<Evidence> {
        self.evidence().next()
    }

    /// Whom it has spotted and is still following, by sight or by proximity. With a target, a
    /// hunter that is investigating is giving chase.
    pub fn target(&self) -> Option<ActorId> {
        self.belief().filter(|belief| belief.contact == Contact::Full)?.label
    }

    /// All its evidence, the belief first.
    pub fn evidence(&self) -> impl Iterator<Item = Evidence> + use<'a> {
        let now = self.world.last_tick();
        self.npc.mind.pieces().iter().map(move |piece| piece.at(now))
    }

    /// Each target whose meter is above zero, in order of id.
    pub fn awareness(&self) -> impl Iterator<Item = (ActorId, Awareness)> + use<'a> {
        let own = self.world.state.watches.of(self.npc.id()).iter();
        own.map(|watch| (watch.target, watch.awareness))
            .filter(|(_, seen)| seen.meter > Scalar::ZERO)
    }

    /// Its awareness of one target.
    pub fn awareness_of(&self, target: ActorId) -> Awareness {
        self.awareness().find(|row| row.0 == target).map(|row| row.1).unwrap_or_default()
    }

    /// What its pan is doing, if it has one.
    pub fn pan(&self) -> Option<PanMotion> {
        Some(self.world.state.pans.find(self.npc.id())?.motion())
    }

    /// Its state, if it is a hunter.
    pub fn state(&self) -> Option<State> {
        self.profile.hunter.map(|_| self.hunt().map_or(State::Idle, Hunt::state))
    }

    /// The tick on which it entered its state.
    pub fn state_since(&self) -> Tick {
        self.hunt().map_or(0, Hunt::since)
    }

    /// The tick on which its state ends, if that is a timed one.
    pub fn state_until(&self) -> Option<Tick> {
        self.hunt()?.until()
    }

    /// Where it wants to go and to face.
    pub fn intent(&self) -> Intent {
        self.hunt().map(Hunt::intent).unwrap_or_default()
    }

    /// The shape of its attack, from lock until the attack ends.
    /// [`strike_ground`](Self::strike_ground) is what walls leave of it.
    pub fn strike(&self) -> Option<Strike> {
        self.hunt()?.strike()
    }

    /// Its patrol.
    pub fn patrol(&self) -> Option<PatrolId> {
        self.world.state.actors.patrol_of(self.npc)
    }

    /// The place that it is on its way to search.
    pub fn search_target(&self) -> Option<Vec3> {
        self.hunt()?.claim(self.world.level())
    }

    /// The places that its present search has ruled out.
    pub fn searched(&self) -> impl Iterator<Item = Vec3> + use<'a> {
        let level = self.world.level();
        let wide = self.world.state.searches.of(self.npc.id()).into_iter();
        let near = self.hunt().into_iter().flat_map(|hunt| hunt.searched(level));
        near.chain(wide.flat_map(|search| search.searched(level)))
    }

    /// The middle and the radius of the ground that it keeps to, if it has a leash.
    pub fn leash(&self) -> Option<(Vec3, Scalar)> {
        let radius = self.profile.hunter.as_ref()?.leash?;
        let position = self.world.actor(self.npc.id())?.position();
        Some((self.hunt().map_or(position, |hunt| hunt.tied_at(position)), radius))
    }

    fn hunt(&self) -> Option<&'a Hunt> {
        self.world.state.actors.hunt_of(self.npc)
    }
}

/// Whether a hunter is on a route that is planned a stretch at a time.
pub fn is_on_far_route(mind: MindView<'_>) -> bool {
    mind.hunt().is_some_and(Hunt::is_on_far_route)
}

impl core::fmt::Debug for ActorView<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.body.fmt(f)
    }
}

impl core::fmt::Debug for MindView<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.world.state.actors.record_of(self.npc).fmt(f)
    }
}
