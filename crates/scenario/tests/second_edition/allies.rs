//! Takedowns, bodies, objects and empty posts.

use crate::{PEOPLE, check, explanations};

const WATCHER: &str = "actors.w = { profile = 'eyes', at = [0, 0], facing = [1, 0] }";
const SENTRY: &str = "actors.v = { profile = 'guard', at = [6, 0], facing = [1, 0] }";
const STUN: &str = "{ at = 2, do = 'senses', actor = 'v', on = false }";
const TURN_AWAY: &str = "{ at = 1, do = 'face', actor = 'w', facing = [-1, 0] }";

#[test]
fn every_way_of_falling_is_seen_by_everybody() {
    let blow = |at| format!("{{ at = {at}, do = 'damage', target = 'v', from = [40, 9] }}");
    let remove = "{ at = 2, do = 'remove', actor = 'v' }";
    let falls = [
        STUN.to_owned(),
        format!("{}, {STUN}", blow(2.0)),
        format!("{}, {remove}", blow(2.0)),
        format!("{}, {remove}", blow(1.5)),
    ];
    for profile in PEOPLE.into_iter().chain(["dog", "camera"]) {
        for fall in &falls {
            check(
                3,
                &format!(
                    "{SENTRY}
                    actors.w = {{ profile = '{profile}', at = [0, -1], facing = [1, 0] }}
                    timeline = [{fall}]
                    expect = [
                        {{ event = 'discovered', count = 1 }},
                        {{ event = 'discovered', actor = 'w', sense = 'takedown', target = 'v', at = 2 }},
                        {{ event = 'alert', actor = 'w', alert = 'uber_alert', at = 2 }},
                    ]"
                ),
            );
        }
    }
}

#[test]
fn what_is_not_an_allys_fall_is_no_takedown() {
    for (victim, fall) in [
        ("profile = 'guard'", "{ at = 2, do = 'remove', actor = 'v' }"),
        ("profile = 'camera'", STUN),
        ("profile = 'eyes', faction = 'rival'", STUN),
    ] {
        check(
            5,
            &format!(
                "{WATCHER}
                actors.v = {{ {victim}, at = [6, 0], facing = [1, 0] }}
                timeline = [{fall}]
                expect = [{{ event = 'discovered', count = 0 }}]"
            ),
        );
    }
}

#[test]
fn an_ally_who_fell_unseen_is_found_once_and_its_post_is_no_more_news() {
    let text = format!(
        "{WATCHER}\n{SENTRY}
        timeline = [{TURN_AWAY}, {STUN}, {{ at = 5, do = 'face', actor = 'w', facing = [1, 0] }}]
        expect = [
            {{ event = 'discovered', count = 1 }},
            {{ event = 'registered', sense = 'body', alert = 'uber_alert', point = [6, 0], from = 5, to = 5.1 }},
        ]"
    );
    check(30, &text);
    let words = explanations(6, &text);
    assert!(words.contains("Did not notice v being struck down: outside the cone"), "{words}");
    assert!(words.contains("Noticed the body of v"), "{words}");
}

#[test]
fn a_body_in_the_dark_is_not_found() {
    let text = format!(
        "level.light = 0.05\n{WATCHER}\n{SENTRY}
        timeline = [{STUN}]
        expect = [{{ event = 'discovered', count = 0 }}]"
    );
    check(30, &text);
    assert!(explanations(3, &text).contains("the body of v: too dark"));
}

#[test]
fn a_body_goes_with_its_carrier_and_is_seen_where_it_is() {
    check(
        9,
        &format!(
            "{WATCHER}
            actors.v = {{ profile = 'guard', at = [-5, 5], facing = [0, 1] }}
            actors.thief.at = [-5, 4]
            timeline = [
                {STUN},
                {{ at = 1, do = 'carry', actor = 'thief', body = 'v' }},
                {{ at = 2, do = 'carry', actor = 'thief', body = 'v' }},
                {{ at = 3, do = 'teleport', actor = 'thief', to = [15, 0] }},
                {{ at = 4, do = 'senses', actor = 'thief', on = false }},
                {{ at = 5, do = 'teleport', actor = 'thief', to = [-9, 0] }},
            ]
            expect = [
                {{ event = 'rejected', reason = 'cannot_carry', at = 1 }},
                {{ event = 'carrying', body = 'v', held = true, at = 2 }},
                {{ event = 'discovered', sense = 'body', point = [15, 0], from = 3, to = 3.1 }},
                {{ event = 'carrying', body = 'v', held = false, at = 4 }},
                {{ actor = 'v', position = [15, 0], at = 8 }},
            ]"
        ),
    );
}

#[test]
fn a_body_in_a_locker_is_not_found_but_its_post_is_missed() {
    check(
        40,
        &format!(
            "level = {{ map = '..........', hiding_places.locker.at = [8.5, 0.5] }}
            actors.w = {{ profile = 'eyes', at = [0.5, 0.5], facing = [1, 0] }}
            actors.v = {{ profile = 'guard', at = [6.5, 0.5], facing = [1, 0] }}
            timeline = [
                {TURN_AWAY}, {STUN},
                {{ at = 3, do = 'hide', actor = 'v', place = 'locker' }},
                {{ at = 4, do = 'face', actor = 'w', facing = [1, 0] }},
            ]
            expect = [
                {{ event = 'discovered', count = 1 }},
                {{ event = 'discovered', sense = 'empty_post', target = 'v', point = [6.5, 0.5], from = 12, to = 12.1 }},
            ]"
        ),
    );
}

#[test]
fn a_post_is_missed_only_when_it_is_seen_empty() {
    let remove = "{ at = 2, do = 'remove', actor = 'v' }";
    let look_back = "{ at = 20, do = 'face', actor = 'w', facing = [1, 0] }";
    for (timeline, count) in [
        (format!("{TURN_AWAY}, {remove}"), 0),
        (format!("{TURN_AWAY}, {remove}, {look_back}"), 1),
        (format!("{remove}, {{ at = 8, do = 'spawn', actor = 'relief' }}"), 0),
        (format!("{remove}, {{ at = 8, do = 'spawn', actor = 'v' }}"), 0),
        ("{ at = 2, do = 'trigger', actor = 'v', point = [60, 0] }".to_owned(), 0),
    ] {
        check(
            40,
            &format!(
                "{WATCHER}\n{SENTRY}
                actors.relief = {{ profile = 'eyes', at = [6.5, 0], facing = [1, 0], spawn = false }}
                timeline = [{timeline}]
                expect = [{{ event = 'discovered', sense = 'empty_post', count = {count} }}]"
            ),
        );
    }
}

#[test]
fn each_object_has_its_own_level_and_can_be_carried_off() {
    check(
        6,
        &format!(
            "{WATCHER}
            actors.thief.at = [-5, 0]
            timeline = [
                {{ at = 1, do = 'out_of_place', object = 'door', point = [5, 5] }},
                {{ at = 2, do = 'out_of_place', object = 'door', point = [5, 5], alert = 'alert' }},
                {{ at = 3, do = 'out_of_place', object = 'corpse', point = [5, -5], alert = 'danger' }},
                {{ at = 3, do = 'carry', actor = 'thief', object = 'corpse' }},
                {{ at = 4, do = 'teleport', actor = 'thief', to = [16, 0] }},
            ]
            expect = [
                {{ event = 'registered', sense = 'out_of_place', count = 3 }},
                {{ event = 'registered', alert = 'light_alert', from = 1, to = 1.1 }},
                {{ event = 'registered', alert = 'alert', from = 2, to = 2.1 }},
                {{ event = 'registered', alert = 'danger', point = [16, 0], from = 4, to = 4.1 }},
            ]"
        ),
    );
}
