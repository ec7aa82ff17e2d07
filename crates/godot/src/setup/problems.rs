//! What is wrong with a scene, for the editor's warnings.

use earwitness::{Level, LevelPlan, Material, ProfileId, Rules};
use earwitness_scenario::Tuning;
use earwitness_text::{hint, quote};
use godot::prelude::*;

use super::fixtures::stops;
use super::rules::physics_rate;
use super::triangles;
use super::walk::Walk;
use super::{Setup, stored_bake};
use crate::description::{Actor, Description, Geometry, Movement, WorldOptions};
use crate::registry;
use crate::session::{Link, Roster};
use crate::space::Units;

/// A node, and what is wrong with it.
pub(crate) type Problem = (InstanceId, String);

/// All that a world can tell without baking.
pub(crate) fn check(world: &Gd<Node>, options: &WorldOptions) -> Vec<Problem> {
    let mut roster = Roster::default();
    roster.refresh(world);
    let (tuning, builder) = match Setup::of(world, options, &roster).draft(world, options) {
        Ok(draft) => draft,
        Err(why) => return vec![(world.instance_id(), why)],
    };
    let mut own: Vec<_> = tuning.warnings.iter().map(ToString::to_string).collect();
    own.extend(level_problem(builder.plan(), &tuning, options));
    let rate = tuning.rules.tick_rate.per_second();
    if rate.cast_signed() != physics_rate() {
        own.push(format!(
            "The tuning has {rate} ticks a second, and the project {} physics ticks. NPCs move less smoothly unless the two match.",
            physics_rate()
        ));
    }
    let of_members = roster.links().flat_map(|link| {
        let problems = member_problems(link, &tuning.rules, builder.plan());
        problems.into_iter().map(|problem| (link.id, problem))
    });
    let makers =
        registry::noise_makers().into_iter().filter(|maker| registry::is_in_world(maker, world));
    let of_makers = makers.filter_map(|maker| {
        let Description::NoiseMaker { sound_name, sound: None } = maker.dyn_bind().describe()
        else {
            return None;
        };
        Some((
            maker.instance_id(),
            unknown("sound", &sound_name, tuning.rules.sounds.iter().map(|it| &*it.name))?,
        ))
    });
    own.into_iter()
        .map(|problem| (world.instance_id(), problem))
        .chain(of_members)
        .chain(of_makers)
        .collect()
}

fn level_problem(plan: &LevelPlan, tuning: &Tuning, options: &WorldOptions) -> Option<String> {
    if plan.mesh.is_none() {
        let is_empty = plan.floors.is_empty() && !options.level_root.is_empty();
        let empty =
            "Nothing under `level_root` blocks sight or sound, so the level is an open plain.";
        return Level::new(plan.clone())
            .err()
            .map(|why| why.to_string())
            .or(is_empty.then(|| empty.to_owned()));
    }
    match stored_bake(options)? {
        _ if tuning.level.has_map() => None,
        Ok(bake) if bake.fits(plan) => None,
        Ok(_) => Some("The level has changed since it was baked. Press Bake Level.".to_owned()),
        Err(why) => Some(format!("Press Bake Level, since {why}.")),
    }
}

fn member_problems(link: &Link, rules: &Rules, plan: &LevelPlan) -> Vec<String> {
    let mut problems = Vec::new();
    match &link.description {
        Description::Actor(actor) => problems = actor_problems(actor, rules, plan),
        Description::Door { material, .. } => {
            problems.extend(unknown(
                "material",
                material,
                plan.materials.iter().map(|it| &*it.name),
            ));
            if !plan.doors.iter().any(|door| door.name == link.name) {
                problems.push(format!("The level has no door {}.", quote(&link.name)));
            }
        }
        _ => {}
    }
    if link.is_renamed {
        problems.push(format!(
            "Another {} has its name, so it is called {}.",
            link.description.kind(),
            quote(&link.name)
        ));
    }
    problems
}

fn actor_problems(actor: &Actor, rules: &Rules, plan: &LevelPlan) -> Vec<String> {
    let mut problems = Vec::new();
    problems.extend(unknown("stance", &actor.stance, rules.stances.iter().map(|it| &*it.name)));
    problems.extend(unknown("sound", &actor.footstep, rules.sounds.iter().map(|it| &*it.name)));
    for worn in actor.equipment.as_slice() {
        problems.extend(unknown("equipment", worn, rules.equipment.iter().map(|it| &*it.name)));
    }
    let Some(npc) = &actor.npc else { return problems };
    problems.extend(unknown("patrol", &npc.patrol_name, plan.patrols.iter().map(|it| &*it.name)));
    if npc.profile.is_none() {
        problems.extend(unknown(
            "profile",
            &npc.profile_name,
            rules.profiles.iter().map(|it| super::without_game_moved(&it.name)),
        ));
    }
    let hunter = rules
        .profile(ProfileId::named(&npc.chosen_profile()))
        .and_then(|profile| profile.hunter.as_ref());
    if hunter.is_some_and(|hunter| hunter.moved_by_host) && npc.movement != Movement::MovedByGame {
        problems.push(
            "Its profile has `moved_by_host`, so it stands still unless the game moves it."
                .to_owned(),
        );
    }
    problems
}

/// An empty name is none, or the default.
fn unknown<'a>(
    kind: &str,
    name: &impl ToString,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Option<String> {
    let name = name.to_string();
    let is_known = name.is_empty() || known.clone().any(|it| it == name);
    (!is_known).then(|| format!("There is no {kind} {}{}", quote(&name), hint(&name, known)))
}

pub(super) fn known_material<'a>(
    plan: &'a LevelPlan,
    name: &str,
    node: InstanceId,
) -> Result<&'a Material, String> {
    plan.materials.iter().find(|material| material.name == name).ok_or_else(|| {
        let node = Gd::<Node>::try_from_instance_id(node)
            .map_or_else(|_| "a node".into(), |node| node.get_name());
        let hint = hint(name, plan.materials.iter().map(|it| &*it.name));
        format!("{node} is of the unknown material {}{hint}", quote(name))
    })
}

/// What is wrong with a member in any world.
pub(crate) fn own_problems(node: &Gd<Node>, description: &Description) -> Option<&'static str> {
    let is_3d = node.is_class("Node3D");
    let has_no_shape = || {
        triangles::gather(&Walk::fixture(node.clone()), Geometry::default(), u32::MAX)
            .is_ok_and(|it| it.is_empty())
    };
    let is_in_body = || {
        node.get_parent()
            .is_some_and(|it| it.is_class("CharacterBody2D") || it.is_class("CharacterBody3D"))
    };
    match description {
        Description::Door { .. } | Description::Piece { .. } if is_3d && has_no_shape() => {
            Some("It has no shape. Give it a mesh or a static body as a child.")
        }
        Description::Patrol { .. }
            if stops(node, 0.0, Units::Metres).is_ok_and(|it| it.is_empty()) =>
        {
            Some("It has no stops. Give it markers or a path as children.")
        }
        Description::NoiseMaker { sound_name, sound: None } if sound_name.is_empty() => {
            Some("It has no sound.")
        }
        _ if description.npc().is_some_and(|npc| npc.movement == Movement::MovesItself)
            && is_in_body() =>
        {
            Some(
                "It would walk away from its body. Set `movement` to Moves Parent or Moved By Game.",
            )
        }
        _ => None,
    }
}
