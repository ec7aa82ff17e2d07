//! Pursuit, wide searches, shots, and choosing among threats.

use crate::{actor, check, play};

const GUARD: &str = "actors.g = { profile = 'guard', at = [0, 0], facing = [1, 0] }";

/// The thief runs from a guard to a junction, turns one way, and stops 10 m along.
fn junction(turn: i32) -> String {
    let wall = format!("'{}.',", "#".repeat(12)).repeat(14);
    format!(
        "level.map = [{wall} '.............', {wall}]
        actors.g = {{ profile = 'guard', at_cell = [0, 14], facing = [1, 0] }}
        actors.p.at_cell = [8, 14]
        timeline = [
            {{ at = 1, do = 'move', actor = 'p', to_cell = [12, 14], until = 2 }},
            {{ at = 2, do = 'move', actor = 'p', to_cell = [12, {}], until = 4 }},
        ]",
        14 + 10 * turn
    )
}

#[test]
fn pursuit_takes_the_way_that_the_target_was_heading() {
    for turn in [-1, 1] {
        let expect = "expect = [
            { event = 'state', state = 'pursuing', to = 4 },
            { event = 'state', state = 'searching', count = 0 },
            { event = 'hit', to = 12 },
        ]";
        check(12, &format!("{}\n{expect}", junction(turn)));
    }
}

#[test]
fn pursuit_does_not_know_where_the_target_really_is() {
    let [stays, doubles_back] =
        ["", "{ at = 3, do = 'teleport', actor = 'p', to_cell = [12, 0] },"].map(|twist| {
            play(4, &junction(1).replace("timeline = [", &format!("timeline = [{twist}")))
        });
    let [a, b] = [&stays, &doubles_back].map(|world| actor(world, "g"));
    assert!(a.position().x > 8.into());
    assert_eq!(a.position(), b.position());
    assert_eq!(a.mind().unwrap().search_target(), b.mind().unwrap().search_target());
}

#[test]
fn a_search_spreads_through_a_door_and_up_the_stairs() {
    for (spreads, found) in [(true, "{ min = 1 }"), (false, "0")] {
        check(
            40,
            &format!(
                "profiles.own = {{ base = 'guard', hunter.search.spreads = {spreads} }}
                level.floors = [{{ map = ['....#...', '........', '....#...'] }}, {{ map = ['........', '######.#', '........'] }}]
                level.doors.door.cells = [[4, 1]]
                level.links.stairs = {{ from = [6, 2, 0], to = [4, 2, 1] }}
                actors.g = {{ profile = 'own', at_cell = [0, 1], facing = [1, 0] }}
                actors.p.at_cell = [3, 0, 1]
                timeline = [{{ at = 0, do = 'trigger', actor = 'g', point = [2.5, 1.5] }}]
                expect = [{{ event = 'state', state = 'searching' }}, {{ event = 'spotted', count = {found} }}]"
            ),
        );
    }
}

#[test]
fn a_locker_hides_until_a_searcher_is_alert_enough_to_open_it() {
    for (alert, found) in [("alert", 1), ("light_alert", 0)] {
        check(
            40,
            &format!(
                "level.map = ['........', '........', '........']
                level.hiding_places.locker.at_cell = [6, 0]
                actors.g = {{ profile = 'guard', at_cell = [0, 1], facing = [1, 0] }}
                actors.p.at_cell = [6, 0]
                timeline = [
                    {{ at = 0, do = 'hide', actor = 'p', place = 'locker' }},
                    {{ at = 2, do = 'trigger', actor = 'g', point = [4.5, 1.5], alert = '{alert}' }},
                ]
                expect = [
                    {{ event = 'glimpsed', to = 4, count = 0 }},
                    {{ event = 'state', state = 'searching' }},
                    {{ event = 'decided', decision = 'check_hiding_place', count = {found} }},
                    {{ event = 'found', actor = 'g', target = 'p', place = 'locker', count = {found} }},
                    {{ event = 'hiding', inside = false, count = {found} }},
                ]"
            ),
        );
    }
}

#[test]
fn squad_mates_open_a_locker_once_between_them() {
    for (squad, opened) in [("", 1), ("profiles.guard = { base = 'guard', squad = false }", 2)] {
        check(
            40,
            &format!(
                "{squad}
                level.map = ['....................', '....................', '....................']
                level.hiding_places.locker.at_cell = [18, 0]
                actors.near = {{ profile = 'guard', at_cell = [12, 1], facing = [1, 0] }}
                actors.far = {{ profile = 'guard', at_cell = [0, 1], facing = [1, 0] }}
                timeline = [
                    {{ at = 1, do = 'trigger', actor = 'near', point = [17.5, 1.5], alert = 'alert' }},
                    {{ at = 1, do = 'trigger', actor = 'far', point = [17.5, 1.5], alert = 'alert' }},
                ]
                expect = [
                    {{ event = 'state', state = 'searching', count = 2 }},
                    {{ event = 'decided', decision = 'check_hiding_place', count = {opened} }},
                ]"
            ),
        );
    }
}

#[test]
fn a_shot_needs_a_line_of_fire_and_no_route() {
    for (barrier, hits) in [
        ("walkable = false", "{ min = 2 }"),
        ("solid = true, height = 0.9", "{ min = 2 }"),
        ("solid = true, height = 1.2", "{ min = 2 }"),
        ("solid = true, sight = 'clear'", "0"),
    ] {
        check(
            12,
            &format!(
                "materials.barrier = {{ {barrier} }}
                level.legend.b = 'barrier'
                level.map = ['.....b......', '.....b......', '.....b......']
                actors.g = {{ profile = 'soldier', at_cell = [1, 1], facing = [1, 0] }}
                actors.p.at_cell = [10, 1]
                expect = [
                    {{ event = 'spotted' }},
                    {{ event = 'hit', count = {hits} }},
                    {{ event = 'state', state = 'searching', count = 0 }},
                ]"
            ),
        );
    }
}

#[test]
fn one_blow_follows_another_with_no_state_between() {
    let expect = "expect = [
        { event = 'hit', count = { min = 5 } },
        { event = 'state', state = 'investigating', count = 1 },
        { event = 'state', state = 'searching', count = 0 },
    ]";
    check(15, &format!("{GUARD}\nactors.p.at = [3, 0]\n{expect}"));
}

#[test]
fn a_guard_walks_up_to_somebody_who_stands_and_runs_after_somebody_who_runs() {
    let standing = format!("{GUARD}\nactors.p.at = [10, 0]");
    let expect = "expect = [{ event = 'decided', decision = 'challenge', count = 1 }]";
    check(6, &format!("{standing}\n{expect}"));
    let runs = "timeline = [{ at = 4, do = 'move', actor = 'p', to = [40, 0], speed = 3 }]";
    let speed = |text: &str| actor(&play(6, text), "g").mind().unwrap().intent().speed;
    assert!(speed(&standing) < 2.into());
    assert!(speed(&format!("{standing}\n{runs}")) > 3.into());
}

#[test]
fn two_intruders_in_view_cause_no_dithering() {
    let expect = "expect = [
        { event = 'decided', decision = 'switch_target', count = 0 },
        { event = 'hit', count = { min = 3 } },
    ]";
    check(15, &format!("{GUARD}\nactors.a.at = [7, 3]\nactors.b.at = [7, -3]\n{expect}"));
}

#[test]
fn two_noises_that_take_turns_do_not_keep_a_guard_between_them() {
    for gap in [1, 2, 5] {
        let knock = |at, x| {
            format!(
                "{{ at = {at}, every = {}, do = 'emit', sound = 'gunshot', origin = [{x}, 0] }}",
                2 * gap
            )
        };
        check(
            45,
            &format!(
                "{GUARD}
                timeline = [{}, {}]
                expect = [
                    {{ event = 'state', state = 'searching', count = {{ min = 2, max = 3 }} }},
                    {{ event = 'decided', decision = 'divert', count = {{ max = 4 }} }},
                ]",
                knock(0, 30),
                knock(gap, -30)
            ),
        );
    }
}

#[test]
fn a_fresh_noise_close_by_interrupts_a_long_run_and_a_far_one_does_not() {
    for (z, diverted) in [(3, 1), (12, 0)] {
        check(
            8,
            &format!(
                "{GUARD}
                timeline = [
                    {{ at = 0, do = 'trigger', actor = 'g', point = [80, 0], alert = 'uber_alert' }},
                    {{ at = 6, do = 'emit', sound = 'collision', scale = 2, origin = [22, {z}] }},
                ]
                expect = [
                    {{ event = 'heard', at = 6 }},
                    {{ event = 'decided', decision = 'divert', count = {diverted} }},
                ]"
            ),
        );
    }
}

#[test]
fn a_target_that_turns_friendly_out_of_sight_is_hunted_until_it_is_seen() {
    let text = junction(1).replace(
        "timeline = [",
        "timeline = [{ at = 3, do = 'faction', actor = 'p', faction = 'npc' },",
    );
    let expect = "expect = [
        { actor = 'g', at = 3.5, state = 'pursuing' },
        { event = 'forgot', reason = 'friendly', from = 3.5 },
        { event = 'attack', count = 0 },
        { actor = 'g', at = 25, state = 'idle' },
    ]";
    check(25, &format!("{text}\n{expect}"));
}

#[test]
fn neither_an_old_shot_nor_a_body_takes_a_guard_off_a_fresh_trail() {
    check(
        12,
        &format!(
            "{GUARD}
            actors.mate = {{ profile = 'own', at = [0, 30], facing = [0, 1] }}
            profiles.own = {{ base = 'guard', hunter = false, hearing = false, squad.range = 100 }}
            actors.body = {{ profile = 'eyes', at = [14, 20], spawn = false }}
            actors.p = {{ at = [0, 38], spawn = false }}
            timeline = [
                {{ at = 0, do = 'trigger', actor = 'g', point = [60, 0], alert = 'danger' }},
                {{ at = 3, do = 'spawn', actor = 'p' }},
                {{ at = 7, do = 'remove', actor = 'p' }},
                {{ at = 8, do = 'spawn', actor = 'body' }},
                {{ at = 8, do = 'senses', actor = 'body', on = false }},
            ]
            expect = [
                {{ event = 'discovered', actor = 'g' }},
                {{ event = 'decided', decision = 'divert', count = 1 }},
                {{ actor = 'g', from = 7.5, belief = [0, 38] }},
            ]"
        ),
    );
}

#[test]
fn a_soldier_who_is_stabbed_while_shooting_turns_once() {
    check(
        10,
        "actors.s = { profile = 'soldier', at = [0, 0], facing = [1, 0] }
        actors.p.at = [5, 0]
        actors.k.at = [-3.5, 0]
        timeline = [{ at = 4, every = 1, do = 'damage', actor = 'k', target = 's' }]
        expect = [
            { event = 'decided', from = 4, count = 1 },
            { event = 'state', state = 'searching', count = 0 },
            { event = 'hit', target = 'k' },
        ]",
    );
}
