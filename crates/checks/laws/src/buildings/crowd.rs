//! Six guards are called to one place, then to another where a thief stands, and then go home.

use std::collections::BTreeMap;

use earwitness::{ActorId, Alert, Command, Spawn, Trigger, Vec3};

use super::{TICK_RATE, Trial};

const GUARDS: u64 = 6;
const THIEF: ActorId = ActorId::new(99);
/// In seconds: the second call, when the thief goes, and the end.
const SECOND_CALL: u32 = 25;
const THIEF_GOES: u32 = 55;
const END: u32 = 130;

/// The most seconds on end for which the bodies of two guards overlapped.
pub(super) fn longest_overlap(trial: &mut Trial<'_>) -> f64 {
    let building = trial.building;
    let middle = building.any_cell(&mut trial.dice);
    let mut cells: Vec<_> =
        building.walks_from(middle).into_keys().filter(|&it| building.is_in_room(it)).collect();
    trial.dice.shuffle(&mut cells);
    let guards = (1..=GUARDS).zip(cells.iter().skip(2));
    let mut commands: Vec<_> =
        guards.map(|(id, &cell)| trial.guard(id, cell, Vec3::ground(1, 0))).collect();
    let ids: Vec<_> = commands.iter().filter_map(Command::actor).collect();
    // Half the time each is in a squad of its own, so that all of them come.
    if trial.dice.one_in(2) {
        let squad = |id: ActorId| earwitness::SquadId::new(id.number() as u32);
        commands.extend(ids.iter().map(|&id| Command::set_squad(id, squad(id))));
    }
    let [first, second] = [0, 1].map(|index| building.level.centre(cells[index]));
    let call =
        |point, alert| ids.iter().map(move |&id| Trigger::new(id, point).with_alert(alert).into());
    commands.extend(call(first, Alert::Alert));

    let mut world = trial.world();
    let mut overlaps = BTreeMap::new();
    let mut longest = 0;
    for tick in 0..END * TICK_RATE {
        if tick == SECOND_CALL * TICK_RATE {
            commands.extend(call(second, Alert::Danger));
            commands.push(Spawn::new(THIEF, second).into());
        } else if tick == THIEF_GOES * TICK_RATE {
            commands.push(Command::remove(THIEF));
        }
        world.step(&std::mem::take(&mut commands));
        let guards: Vec<_> = world.actors().filter(|actor| actor.id() != THIEF).collect();
        for (index, one) in guards.iter().enumerate() {
            for other in &guards[..index] {
                let is_overlapping =
                    one.position().distance(other.position()) < one.radius() + other.radius();
                let ticks = overlaps.entry((one.id(), other.id())).or_insert(0);
                *ticks = if is_overlapping { *ticks + 1 } else { 0 };
                longest = longest.max(*ticks);
            }
        }
    }
    f64::from(longest) / f64::from(TICK_RATE)
}
