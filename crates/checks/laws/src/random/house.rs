//! A calm episode in a building, in which hunters have the time and the rooms for all that they can do.

use earwitness::{
    ActorId, Alarm, Alert, Command, HidingPlace, Level, LevelPlan, Patrol, ProfileId, Spawn, Stop,
    Vec3, World,
};

use super::CAST;
use super::level::add_lamps;
use super::places::{direction, open_point};
use crate::buildings::Building;
use crate::dice::Dice;

/// Those who live there. The rest of the cast are intruders.
const HOUSEHOLD: [&str; 8] =
    ["guard", "guard", "guard", "guard", "soldier", "civilian", "dog", "camera"];

pub(crate) fn house(dice: &mut Dice) -> Level {
    let building = Building::new(dice);
    let mut plan = building.level.plan().clone();
    let place = |dice: &mut Dice| building.level.centre(building.any_cell(dice));
    add_haunts(dice, &mut plan, place);
    plan.doors.iter_mut().for_each(|door| door.locked = dice.one_in(6));
    add_lamps(dice, &building.level, &mut plan);
    Level::new(plan).expect("the fixtures are valid")
}

/// Three patrols and three hiding places.
pub(super) fn add_haunts(dice: &mut Dice, plan: &mut LevelPlan, place: impl Fn(&mut Dice) -> Vec3) {
    for index in 0..3 {
        let stops = vec![Stop::new(place(dice)), Stop::new(place(dice))];
        plan.patrols.push(Patrol::new(format!("patrol {index}"), stops));
        plan.hiding_places.push(HidingPlace::new(format!("locker {index}"), place(dice)));
    }
}

/// The commands of the first tick. Each intruder begins in a hiding place.
pub(crate) fn move_in(dice: &mut Dice, world: &World) -> Vec<Command> {
    let plan = world.level().plan();
    let (household, intruders) = CAST.split_at(HOUSEHOLD.len());
    let mut commands = Vec::new();
    for (&id, profile) in household.iter().zip(HOUSEHOLD) {
        let Some(at) = open_point(dice, world.level()) else { continue };
        let mut spawn = Spawn::new(ActorId::new(id), at).facing(direction(dice));
        spawn.profile = Some(ProfileId::named(profile));
        spawn.patrol = dice.any(&plan.patrols).map(Patrol::id).filter(|_| !dice.one_in(4));
        commands.push(spawn.into());
    }
    for (&id, place) in intruders.iter().zip(&plan.hiding_places) {
        commands.push(Spawn::new(ActorId::new(id), place.at).into());
        commands.push(Command::hide(ActorId::new(id), Some(place.id())));
    }
    commands
}

/// Sends everybody to a hiding place.
pub(crate) fn raise_alarm(dice: &mut Dice, world: &World) -> Option<Command> {
    let place = dice.any(&world.level().plan().hiding_places)?;
    Some(Alarm::new(Alert::Alert, 10.into()).pointing_at(place.at).into())
}
