//! Allies: keeping apart, who answers a call, flight and cries.

use earwitness::{Scalar, State, World};

use crate::{actor, check, load, play};

/// Six guards in a row, of whom `g0` is nearest to a noise that they are all told of.
fn six_guards(settings: &str) -> String {
    let guard =
        |n| format!("actors.g{n} = {{ profile = 'own', at = [{}, 0], facing = [0, 1] }}\n", -3 * n);
    let guards: String = (0..6).map(guard).collect();
    format!(
        "profiles.own = {{ base = 'guard', {settings} }}\n{guards}
        timeline = [{{ at = 0, do = 'alarm', point = [20, 0], duration = 1 }}]"
    )
}

fn states(world: &World) -> Vec<State> {
    (0..6).filter_map(|n| actor(world, &format!("g{n}")).mind()?.state()).collect()
}

#[test]
fn the_nearest_answer_up_to_the_cap_and_the_rest_watch_the_way() {
    for (responders, going) in [("1", 1), ("4", 4), ("'none'", 6)] {
        let world = play(4, &six_guards(&format!("hunter.responders = {responders}")));
        let mut expected = [State::Covering; 6];
        expected[..going].fill(State::Investigating);
        assert_eq!(states(&world), expected, "{responders}");
        assert!(actor(&world, "g5").facing().x > Scalar::ratio(9, 10));
    }
}

#[test]
fn those_who_stay_stand_down_when_the_search_is_over() {
    let expect = "expect = [
        { event = 'decided', decision = 'stand_down', count = 4 },
        { event = 'state', state = 'investigating', count = 2 },
        { actor = 'g5', position = [-15, 0] },
        { actor = 'g5', at = 90, state = 'idle' },
    ]";
    check(90, &format!("{}\n{expect}", six_guards("hunter.responders = 2")));
}

#[test]
fn the_next_nearest_takes_the_place_of_one_who_falls() {
    let text = six_guards("hunter.responders = 1")
        .replace("timeline = [", "timeline = [{ at = 3, do = 'remove', actor = 'g0' }, ");
    let expect = "expect = [
        { actor = 'g1', at = 2.9, state = 'covering' },
        { actor = 'g1', at = 5, state = 'investigating' },
        { actor = 'g2', at = 5, state = 'covering' },
    ]";
    check(5, &format!("{text}\n{expect}"));
}

#[test]
fn the_nearest_is_the_nearest_on_foot() {
    check(
        3,
        "profiles.own = { base = 'guard', hunter.responders = 1 }
        level.map = '''
            ...............
            ##############.
            ...............'''
        actors.behind = { profile = 'own', at_cell = [1, 2], facing = [0, 1] }
        actors.along = { profile = 'own', at_cell = [12, 0], facing = [0, -1] }
        timeline = [{ at = 0, do = 'alarm', point = [0.5, 0.5] }]
        expect = [
            { actor = 'behind', at = 3, state = 'covering' },
            { actor = 'along', at = 3, state = 'investigating' },
        ]",
    );
}

#[test]
fn a_sentry_keeps_within_its_leash() {
    let sentry = "profiles.own = { base = 'guard', hunter.leash = 5 }
        actors.g = { profile = 'own', at = [0, 0], facing = [1, 0] }";
    let call =
        |x| format!("timeline = [{{ at = 0, do = 'trigger', actor = 'g', point = [{x}, 0] }}]");
    let stays = "expect = [{ actor = 'g', position = [0, 0] }, { event = 'decided', decision = 'keep_post' }]";
    check(10, &format!("{sentry}\n{}\n{stays}", call(15)));
    let searches = "{ event = 'state', state = 'searching' }";
    let is_near = "{ actor = 'g', position = [0, 0], within = 5.3 }";
    check(30, &format!("{sentry}\n{}\nexpect = [{searches}, {is_near}]", call(4)));
    let watches = "{ actor = 'g', at = 15, state = 'watching' }, { event = 'hit', count = 0 }";
    check(15, &format!("{sentry}\nactors.p.at = [11, 0]\nexpect = [{watches}, {is_near}]"));
}

/// Guards cross from both sides of one doorway. Returns the most ticks for which two overlapped.
fn longest_overlap(settings: &str) -> u32 {
    let goal = |n: usize| if n < 4 { 13 } else { 1 };
    let guard = |n| {
        format!("actors.g{n} = {{ profile = 'own', at_cell = [{}, {}] }}\n", 14 - goal(n), n % 4)
    };
    let call =
        |n| format!("{{ at = 0, do = 'trigger', actor = 'g{n}', point = [{}.5, 2.5] }},", goal(n));
    let text = format!(
        "profiles.own = {{ base = 'guard', squad = false, hunter.search = {{ radius = 0, duration = 60 }}, {settings} }}
        level.map = ['.......#.......', '.......#.......', '...............', '.......#.......', '.......#.......']
        level.doors.door.cells = [[7, 2]]
        {}timeline = [{}]",
        (0..8).map(guard).collect::<String>(),
        (0..8).map(call).collect::<String>(),
    );
    let scenario = load(20, &text);
    let mut run = scenario.start();
    let mut spells = [[0; 8]; 8];
    let mut longest = 0;
    let at = |world: &World, n: usize| actor(world, &format!("g{n}")).position();
    while run.step() {
        for (a, b) in (0..8).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let overlaps = at(run.world(), a).distance(at(run.world(), b)) < Scalar::ratio(6, 10);
            spells[a][b] = if overlaps { spells[a][b] + 1 } else { 0 };
            longest = longest.max(spells[a][b]);
        }
    }
    for n in 0..8 {
        let off = (at(run.world(), n).x - Scalar::from_int(goal(n))).abs();
        assert!(off < 3.into(), "g{n} is {off} m from its goal");
    }
    longest
}

#[test]
fn allies_take_turns_at_a_door_and_arrive_at_different_spots() {
    assert!(longest_overlap("hunter.spacing = 0.9") <= 20);
    assert!(longest_overlap("hunter.spacing = 0") > 100);
}

const CLERK: &str = "actors.clerk = { profile = 'civilian', at = [0, 0], facing = [1, 0] }
    actors.thief.at = [3, 0]";

#[test]
fn a_civilian_runs_from_an_intruder() {
    let text = format!(
        "{CLERK}\nexpect = [{{ event = 'state', state = 'fleeing' }}, {{ event = 'attack', count = 0 }}]"
    );
    check(10, &text);
    assert!(actor(&play(10, &text), "clerk").position().x < Scalar::from_int(-12));
}

#[test]
fn a_civilian_fetches_a_guard_who_goes_where_it_saw_the_intruder() {
    check(
        25,
        &format!(
            "{CLERK}
            profiles.civilian = {{ base = 'civilian', cues.cry = 'none', squad = false }}
            actors.g = {{ profile = 'guard', at = [-20, 0], facing = [-1, 0] }}
            timeline = [{{ at = 4, do = 'remove', actor = 'thief' }}]
            expect = [
                {{ event = 'state', actor = 'clerk', state = 'fetching' }},
                {{ event = 'decided', actor = 'clerk', decision = 'tell_guard', count = 1 }},
                {{ actor = 'g', to = 5, belief = 'none' }},
                {{ actor = 'g', at = 12, belief = [3, 0] }},
                {{ event = 'state', actor = 'g', state = 'searching' }},
            ]"
        ),
    );
}

#[test]
fn one_of_a_crowd_cries_out_for_all() {
    let clerk =
        |n| format!("actors.c{n} = {{ profile = 'own', at = [0, {n}], facing = [1, 0] }}\n");
    let crowd: String = (0..5).map(clerk).collect();
    for (gap, cries) in [(8, 1), (0, 5)] {
        check(
            5,
            &format!(
                "profiles.own = {{ base = 'civilian', hunter = false, cues.cry_gap = {gap} }}\n{crowd}
                actors.thief.at = [4, 2]
                expect = [
                    {{ event = 'noise', count = {cries} }},
                    {{ event = 'decided', decision = 'keep_quiet', count = {} }},
                ]",
                5 - cries
            ),
        );
    }
}

#[test]
fn a_cry_can_point_at_the_intruder_or_at_the_crier() {
    for (points, belief) in [(true, "[6, 0]"), (false, "[0, 0]")] {
        check(
            4,
            &format!(
                "profiles.own = {{ base = 'civilian', hunter = false, squad = false, cues.cry_points = {points} }}
                actors.clerk = {{ profile = 'own', at = [0, 0], facing = [1, 0] }}
                actors.g = {{ profile = 'eyes', at = [-3, 0], facing = [-1, 0] }}
                actors.thief.at = [6, 0]
                expect = [{{ actor = 'g', at = 4, belief = {belief}, within = 1.5 }}]"
            ),
        );
    }
}

#[test]
fn mates_who_are_still_searching_are_no_news_to_one_who_has_finished() {
    check(
        60,
        "level.map = ['......#......', '.............', '......#......', '......#......']
        actors.a = { profile = 'guard', at_cell = [0, 0], facing = [1, 0] }
        actors.b = { profile = 'guard', at_cell = [0, 1], facing = [1, 0] }
        actors.c = { profile = 'guard', at_cell = [0, 3], facing = [1, 0] }
        timeline = [{ at = 0, do = 'alarm', point = [11, 2] }]
        expect = [{ event = 'state', state = 'noticed', count = 3 }, { event = 'state', state = 'idle', count = 3 }]",
    );
}

#[test]
fn a_body_that_the_squad_knows_of_starts_no_second_search() {
    check(
        100,
        "actors.a = { profile = 'guard', at = [0, 0], facing = [1, 0] }
        actors.v = { profile = 'eyes', at = [8, 0] }
        actors.b = { profile = 'guard', at = [8, 8], facing = [0, -1], spawn = false }
        timeline = [{ at = 0, do = 'senses', actor = 'v', on = false }, { at = 80, do = 'spawn', actor = 'b' }]
        expect = [
            { event = 'state', actor = 'a', state = 'searching' },
            { event = 'discovered', actor = 'b', sense = 'body' },
            { event = 'state', state = 'investigating', from = 80, count = 0 },
        ]",
    );
}

#[test]
fn a_watcher_with_no_hunter_forgets_a_friend_as_soon_as_it_sees_one() {
    check(
        8,
        "actors.g = { profile = 'eyes', at = [0, 0], facing = [1, 0] }
        actors.p.at = [5, 0]
        timeline = [
            { at = 2, do = 'teleport', actor = 'p', to = [-5, 0] },
            { at = 3, do = 'faction', actor = 'p', faction = 'npc' },
            { at = 7, do = 'teleport', actor = 'p', to = [5, 0] },
        ]
        expect = [{ event = 'forgot', reason = 'friendly', at = 7 }]",
    );
}

#[test]
fn wide_bodies_get_past_each_other_in_a_corridor() {
    check(
        20,
        "level.map = '............'
        actors.porter = { profile = 'eyes', at_cell = [5, 0], radius = 1 }
        actors.g = { profile = 'guard', at_cell = [0, 0], facing = [1, 0], radius = 1 }
        timeline = [{ at = 0, do = 'trigger', actor = 'g', point = [11.5, 0.5], alert = 'disturbed' }]
        profiles.guard = { base = 'guard', hunter = { speed = 2, investigate_from = 'disturbed' } }
        expect = [{ event = 'state', state = 'searching' }]",
    );
}
