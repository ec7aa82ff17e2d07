//! An actor's properties as the world's settings, and back.

use earwitness::{
    ActorId, ActorView, EquipmentId, FactionId, Footsteps, KeyId, MaterialId, PatrolId, ProfileId,
    Rules, Scalar, SquadId, StanceId,
};
use earwitness_adapter::dynamic::Vocabulary;
use earwitness_adapter::{ActorSettings, sound_id};
use godot::prelude::*;

use crate::description::{Actor, Movement, Npc};
use crate::setup::{game_moved, without_game_moved};
use crate::space::number;

/// Each patrol's node and name.
pub(super) type Patrols = [(InstanceId, String)];

/// What turns names into ids.
pub(super) struct Names<'a> {
    pub(super) rules: &'a Rules,
    pub(super) vocabulary: &'a mut Vocabulary,
    pub(super) patrols: &'a Patrols,
}

impl Names<'_> {
    /// What the node has no property for stays as the `body` has it.
    pub(super) fn settings(
        &mut self,
        id: ActorId,
        described: &Actor,
        body: Option<ActorView<'_>>,
    ) -> Result<ActorSettings, String> {
        let mut settings = body.map_or_else(|| ActorSettings::new(id), ActorSettings::of);
        let ActorSettings { spawn, pose, has_senses, .. } = &mut settings;
        if let Some(npc) = &described.npc {
            spawn.profile = self.profile(npc);
            spawn.squad = self.id(&npc.squad, SquadId::new).unwrap_or_default();
            spawn.patrol = self.id(&chosen_patrol(npc, self.patrols), PatrolId::new);
        }
        spawn.faction = self.id(&described.faction, FactionId::new);
        spawn.faction = Some(spawn.side());
        spawn.stance = self.id(&described.stance, StanceId::new).unwrap_or(StanceId::STANDING);
        spawn.equipment = described
            .equipment
            .as_slice()
            .iter()
            .filter_map(|it| self.id(it, EquipmentId::new))
            .collect();
        spawn.keys =
            described.keys.as_slice().iter().filter_map(|it| self.id(it, KeyId::new)).collect();
        spawn.disguise = self.id(&described.disguise, FactionId::new);
        spawn.radius = number(described.radius, "radius")?;
        spawn.charges = described.charges;
        let sound = (!described.footstep.is_empty())
            .then(|| sound_id(self.rules, &described.footstep.to_string()));
        let stride = number(described.stride, "stride")?;
        spawn.footsteps = sound.map(|sound| Footsteps::new(sound, stride));
        *has_senses = described.has_senses;

        let details = &described.pose;
        let unless_negative =
            |given: f64, name| (given >= 0.0).then(|| number(given, name)).transpose();
        pose.on_ground = details.on_ground;
        pose.surface = self.id(&details.surface, MaterialId::new);
        pose.speed = unless_negative(details.speed, "speed_override")?;
        pose.light = unless_negative(details.light, "light_override")?.map(Scalar::clamp_unit);
        pose.concealment = number(details.concealment, "concealment")?.clamp_unit();
        Ok(settings)
    }

    fn id<Id>(&mut self, name: &impl ToString, new: fn(u32) -> Id) -> Option<Id> {
        let name = name.to_string();
        (!name.is_empty()).then(|| new(self.vocabulary.id(&name)))
    }

    fn profile(&mut self, npc: &Npc) -> Option<ProfileId> {
        let name = npc.chosen_profile();
        let twin = ProfileId::named(&game_moved(&name));
        let wants_twin =
            npc.movement == Movement::MovedByGame && self.rules.profile(twin).is_some();
        if wants_twin { Some(twin) } else { self.id(&name, ProfileId::new) }
    }
}

/// A node wins over a name.
fn chosen_patrol(npc: &Npc, patrols: &Patrols) -> String {
    let of_node = patrols.iter().find(|patrol| Some(patrol.0) == npc.patrol);
    of_node.map_or_else(|| npc.patrol_name.to_string(), |patrol| patrol.1.clone())
}

/// The properties that would have a node say what the world does.
pub(super) fn properties_of(
    body: ActorView<'_>,
    described: &Actor,
    vocabulary: &Vocabulary,
    patrols: &Patrols,
) -> Vec<(&'static str, Variant)> {
    let name = |id: Option<u32>| id.map(|id| vocabulary.name(id)).unwrap_or_default();
    let word = |id: Option<u32>| StringName::from(&name(id)).to_variant();
    let names = |ids: &mut dyn Iterator<Item = u32>| {
        ids.map(|id| GString::from(&vocabulary.name(id))).collect::<PackedStringArray>()
    };
    let mut properties = vec![
        ("stance", word(Some(body.stance().number()))),
        ("equipment", names(&mut body.equipment().iter().map(|it| it.number())).to_variant()),
        ("keys", names(&mut body.keys().iter().map(|it| it.number())).to_variant()),
        ("disguise", word(body.disguise().map(FactionId::number))),
        ("charges", body.charges().to_variant()),
        ("has_senses", body.has_senses().to_variant()),
    ];
    let own_side = if body.profile().is_some() { FactionId::NPC } else { FactionId::PLAYER };
    if !described.faction.is_empty() || body.faction() != own_side {
        properties.push(("faction", word(Some(body.faction().number()))));
    }
    let steps = body.footsteps();
    let sound = steps.map(|steps| vocabulary.sound(steps.sound.number())).unwrap_or_default();
    properties.push(("footstep", StringName::from(&sound).to_variant()));
    let measures = [
        ("radius", Some(body.radius()), described.radius),
        ("stride", steps.map(|it| it.stride), described.stride),
    ];
    for (property, actual, own) in measures {
        properties.extend(
            actual
                .filter(|&it| Scalar::from_f64(own) != Ok(it))
                .map(|it| (property, it.to_f64().to_variant())),
        );
    }

    let Some(npc) = &described.npc else { return properties };
    properties.push((
        "squad",
        word(Some(body.squad()).filter(|&it| it != SquadId::default()).map(SquadId::number)),
    ));
    let profile = name(body.profile().map(ProfileId::number));
    if without_game_moved(&profile) != npc.chosen_profile() {
        properties.push(("profile", Variant::nil()));
        properties
            .push(("profile_name", StringName::from(without_game_moved(&profile)).to_variant()));
    }
    // Only a hunter has a patrol in the world.
    let patrol = name(body.mind().and_then(|mind| mind.patrol()).map(PatrolId::number));
    if patrol != chosen_patrol(npc, patrols)
        && body.mind().is_some_and(|mind| mind.state().is_some())
    {
        properties.push(("patrol", Variant::nil()));
        properties.push(("patrol_name", StringName::from(&patrol).to_variant()));
    }
    properties
}
