//! Hunters and doors: opening, locks and keys, and the way round.

use earwitness::{ActorId, Command, DoorId, Scalar};

use crate::{actor, check, load};

/// Two rooms, with a `near` door between them and a gap 6 m to the south.
const ROOMS: &str = "level.map = '''
    #############
    #.....#.....#
    #...........#
    #.....#.....#
    #.....#.....#
    #.....#.....#
    #.....#.....#
    #.....#.....#
    #...........#
    #############'''
    level.doors.near.cells = [[6, 2]]
    actors.g.at_cell = [2, 2]
    actors.g.facing = [1, 0]";
const NO_GAP: &str = "level.doors.gap = { cells = [[6, 8]], locked = true }";
const GUARD: &str = "actors.g.profile = 'guard'";
const CALL: &str = "{ at = 0, do = 'trigger', actor = 'g', point = [10.5, 2.5] }";
const OPENED: &str = "event = 'door', door = 'near', actor = 'g', open = true";

/// The guard is called into the east room.
fn call(settings: &str, expect: &str) {
    check(12, &format!("{ROOMS}\n{settings}\ntimeline = [{CALL}]\nexpect = [{expect}]"));
}

/// The seconds from a guard's taking the handle to the door's opening.
fn time_at_door(settings: &str) -> Scalar {
    let scenario = load(12, &format!("{ROOMS}\n{NO_GAP}\n{settings}\ntimeline = [{CALL}]"));
    let mut run = scenario.start();
    let mut ticks = 0;
    while run.world().level().is_open(DoorId::named("near")) == Some(false) {
        assert!(run.step(), "the door stays shut: {settings}");
        ticks += i32::from(actor(run.world(), "g").mind().unwrap().intent().door.is_some());
    }
    Scalar::ratio(ticks - 1, 20)
}

#[test]
fn a_door_takes_its_time_and_a_lock_takes_more() {
    let slow = "actors.g.profile = 'slow'
        profiles.slow = { base = 'guard', hunter.doors = { open = 2, unlock = 3 } }";
    assert_eq!(time_at_door(slow), 2.into());
    let locked = "level.doors.near.locked = true\nactors.g.keys = ['near']";
    assert_eq!(time_at_door(&format!("{slow}\n{locked}")), 5.into());
}

#[test]
fn a_door_makes_its_noise_and_is_left_open_in_a_hurry() {
    let expect = format!(
        "{{ {OPENED}, count = 1 }}, {{ event = 'door', open = false, count = 0 }},
        {{ event = 'noise', sound = 'door', owner = 'g', count = 1 }},
        {{ event = 'decided', decision = 'open_door', door = 'near', count = 1 }}"
    );
    call(&format!("{GUARD}\n{NO_GAP}"), &expect);
}

#[test]
fn it_goes_round_a_door_that_costs_more_than_the_detour() {
    for (cost, count) in [(3, 1), (20, 0)] {
        let settings = format!(
            "actors.g.profile = 'own'
            profiles.own = {{ base = 'guard', hunter.doors.cost = {cost}, hunter.search.radius = 0 }}"
        );
        let there = "{ actor = 'g', at = 11, position = [10.5, 2.5], within = 1.6 }";
        call(&settings, &format!("{{ {OPENED}, count = {count} }}, {there}"));
    }
}

#[test]
fn a_lock_stops_whoever_lacks_its_key() {
    let locked = format!(
        "{GUARD}\n{NO_GAP}\nlevel.doors.near.locked = true\nlevel.doors.near.key = 'brass'"
    );
    call(&format!("{locked}\nactors.g.keys = ['brass']"), &format!("{{ {OPENED} }}"));
    for keys in ["[]", "['iron']"] {
        call(
            &format!(
                "{locked}\nlevel.doors.cellar = {{ cells = [[1, 8]], key = 'iron' }}\nactors.g.keys = {keys}"
            ),
            "{ event = 'door', count = 0 }, { event = 'decided', decision = 'locked_out', count = 1 }",
        );
    }
}

#[test]
fn a_dog_and_a_guard_of_no_hands_open_nothing() {
    let handless =
        "actors.g.profile = 'own'\nprofiles.own = { base = 'guard', hunter.doors = false }";
    for profile in ["actors.g.profile = 'dog'", handless] {
        let expect = "{ event = 'door', count = 0 }, { event = 'state', state = 'searching' }";
        call(&format!("{profile}\n{NO_GAP}"), expect);
    }
}

#[test]
fn a_patrol_shuts_a_door_behind_it_unless_told_not_to() {
    for (shuts_behind, shut) in [(true, "{ min = 2 }"), (false, "0")] {
        check(
            25,
            &format!(
                "{ROOMS}\n{NO_GAP}
                profiles.own = {{ base = 'guard', hunter.doors.shuts_behind = {shuts_behind} }}
                actors.g.profile = 'own'
                actors.g.patrol = [[2.5, 2.5], [10.5, 2.5]]
                expect = [
                    {{ {OPENED} }},
                    {{ event = 'door', actor = 'g', open = false, count = {shut} }},
                    {{ event = 'decided', decision = 'shut_door', count = {shut} }},
                ]"
            ),
        );
    }
}

#[test]
fn a_guard_waits_at_a_locked_glass_door_and_comes_on_however_it_gives() {
    for change in
        ["'open', door = 'near'", "'unlock', door = 'near'", "'keys', actor = 'g', keys = ['near']"]
    {
        check(
            22,
            &format!(
                "{ROOMS}\n{NO_GAP}\n{GUARD}
                materials.glass = {{ solid = true, sight = 'clear' }}
                level.doors.near.material = 'glass'
                level.doors.near.locked = true
                actors.thief.at_cell = [10, 2]
                timeline = [{{ at = 12, do = {change} }}]
                expect = [
                    {{ actor = 'g', from = 9, to = 11.9, state = 'watching' }},
                    {{ event = 'hit', to = 12, count = 0 }},
                    {{ event = 'hit', from = 12 }},
                ]"
            ),
        );
    }
}

#[test]
fn a_player_needs_the_key_too() {
    check(
        3,
        &format!(
            "{ROOMS}
            level.doors.near.locked = true
            timeline = [
                {{ at = 0, do = 'open', actor = 'g', door = 'near' }},
                {{ at = 1, do = 'keys', actor = 'g', keys = ['near'] }},
                {{ at = 2, do = 'open', actor = 'g', door = 'near' }},
            ]
            expect = [{{ event = 'rejected', at = 0 }}, {{ event = 'door', count = 1 }}, {{ {OPENED}, at = 2 }}]"
        ),
    );
}

#[test]
fn a_hunter_that_the_game_moves_asks_for_the_door() {
    let scenario = load(
        12,
        &format!(
            "{ROOMS}\n{NO_GAP}
            profiles.own = {{ base = 'guard', hunter.moved_by_host = true }}
            actors.g.profile = 'own'
            timeline = [{CALL}]"
        ),
    );
    let (guard, door) = (ActorId::named("g"), DoorId::named("near"));
    let mut run = scenario.start();
    let mut commands = Vec::new();
    let mut asked = 0;
    while run.step_adding(&commands) {
        let body = actor(run.world(), "g");
        let intent = body.mind().unwrap().intent();
        commands.clear();
        if let Some(to) = intent.destination {
            let to = body.position().towards(to, intent.speed / 20.into());
            assert!(run.world().level().can_walk_straight(body.position(), to));
            commands.push(earwitness::Pose::new(guard, to).into());
        }
        // The game's animation is slower than the hunter's own hand.
        asked += u32::from(intent.door == Some(door));
        assert_eq!(run.world().level().is_open(door), Some(asked >= 40 && intent.door.is_none()));
        if asked == 40 && intent.door.is_some() {
            commands.push(Command::use_door(guard, door, true));
        }
        if body.position().x > 9.into() {
            return;
        }
    }
    panic!("it never came through");
}

#[test]
fn one_who_was_locked_out_goes_on_when_the_lock_gives() {
    check(
        12,
        &format!(
            "{ROOMS}\n{NO_GAP}\n{GUARD}
            level.doors.near.locked = true
            timeline = [{CALL}, {{ at = 4, do = 'unlock', door = 'near' }}]
            expect = [
                {{ actor = 'g', at = 3.9, state = 'searching' }},
                {{ event = 'state', state = 'investigating', from = 4, to = 4.5 }},
                {{ {OPENED} }},
            ]"
        ),
    );
}

#[test]
fn an_ally_on_a_doorstep_does_not_stop_one_who_is_held_up_beyond_a_wall() {
    check(
        30,
        "level.map = ['#.#######', '#.#######', '#.......#', '#######.#', '#.......#', '#########']
        level.doors.d.cells = [[1, 1]]
        actors.doorman = { profile = 'eyes', at_cell = [1, 2] }
        actors.porter = { profile = 'eyes', at_cell = [2, 4], radius = 0.5 }
        actors.g = { profile = 'guard', at_cell = [1, 4], facing = [1, 0] }
        timeline = [{ at = 0, do = 'trigger', actor = 'g', point = [1.5, 0.5] }]
        expect = [{ event = 'door', door = 'd', open = true }]",
    );
}
