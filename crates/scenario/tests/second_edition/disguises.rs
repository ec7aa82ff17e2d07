//! Whom a disguise fools, and what gives it away.

use earwitness::{Giveaway, Vec3};

use crate::{PEOPLE, actor, check, explanations, play};

const WATCHER: &str = "actors.w = { profile = 'eyes', at = [0, 0], facing = [1, 0] }";
const SPY: &str = "actors.spy = { at = [5, -3], disguise = 'npc', footsteps = {}, charges = 1 }";
const STROLL: &str = "{ at = 1, do = 'move', actor = 'spy', to = [5, 3], speed = 1.5 }";

#[test]
fn a_stroll_past_is_neither_seen_nor_heard_except_by_a_dog() {
    let text = |profile| {
        format!(
            "{SPY}
            actors.w = {{ profile = '{profile}', at = [0, 0], facing = [1, 0] }}
            timeline = [{STROLL}, {{ at = 2, do = 'emit', actor = 'spy', sound = 'voice' }}]
            "
        )
    };
    for profile in PEOPLE.into_iter().chain(["camera"]) {
        check(8, &(text(profile) + "expect = [{ event = 'registered', count = 0 }]"));
    }
    check(8, &(text("dog") + "expect = [{ event = 'spotted' }, { event = 'heard' }]"));
    let words = explanations(3, &text("eyes"));
    assert!(
        words.contains("Took spy for a friend") && words.contains("an everyday noise"),
        "{words}"
    );
}

#[test]
fn each_giveaway_unmasks_for_good() {
    let leave = "{ at = 7, do = 'stance', actor = 'spy', stance = 'standing' },
        { at = 7, do = 'teleport', actor = 'spy', to = [-40, 0] },
        { at = 7, do = 'disguise', actor = 'spy', faction = 'none' },
        { at = 8, do = 'disguise', actor = 'spy', faction = 'npc' },
        { at = 13, do = 'teleport', actor = 'spy', to = [6, 0] }";
    for (giveaway, deed) in [
        ("close", "do = 'teleport', actor = 'spy', to = [1.9, 0]"),
        ("running", "do = 'move', actor = 'spy', to = [5, 4], speed = 4"),
        ("sneaking", "do = 'stance', actor = 'spy', stance = 'crouching'"),
        ("carrying", "do = 'carry', actor = 'spy', object = 'sack'"),
        ("violence", "do = 'damage', actor = 'spy', target = 'other'"),
        ("noise", "do = 'emit', actor = 'spy', sound = 'weapon'"),
        ("noise", "do = 'throw', actor = 'spy', sound = 'voice', to = [90, 0]"),
    ] {
        check(
            16,
            &format!(
                "{WATCHER}\n{SPY}
                actors.other = {{ faction = 'npc', at = [90, 90] }}
                timeline = [
                    {{ at = 0, do = 'out_of_place', object = 'sack', point = [-9, 0] }},
                    {{ at = 1, {deed} }}, {{ at = 7, do = 'in_place', object = 'sack' }}, {leave},
                ]
                expect = [
                    {{ event = 'unmasked', count = 1 }},
                    {{ event = 'unmasked', actor = 'w', target = 'spy', giveaway = '{giveaway}', from = 1, to = 7 }},
                    {{ event = 'spotted', from = 13 }},
                ]"
            ),
        );
    }
}

#[test]
fn what_is_done_out_of_sight_gives_nothing_away() {
    check(
        8,
        &format!(
            "{WATCHER}
            actors.spy = {{ at = [-5, 0], disguise = 'npc' }}
            actors.other = {{ faction = 'npc', at = [90, 90] }}
            timeline = [
                {{ at = 1, do = 'damage', actor = 'spy', target = 'other' }},
                {{ at = 1, do = 'emit', actor = 'spy', sound = 'weapon' }},
                {{ at = 3, do = 'teleport', actor = 'spy', to = [5, 0] }},
            ]
            expect = [{{ event = 'heard' }}, {{ event = 'glimpsed', count = 0 }}]"
        ),
    );
}

#[test]
fn it_fools_only_those_who_did_not_see_it_put_on() {
    check(
        8,
        &format!(
            "{WATCHER}
            actors.away = {{ profile = 'deaf', at = [0, 1], facing = [-1, 0] }}
            profiles.deaf = {{ base = 'eyes', hearing = false, cues.ally = 'none' }}
            actors.spy.at = [6, 0]
            timeline = [
                {{ at = 3, do = 'disguise', actor = 'spy', faction = 'npc' }},
                {{ at = 4, do = 'face', actor = 'away', facing = [1, 0] }},
            ]
            expect = [
                {{ event = 'unmasked', actor = 'w', giveaway = 'put_on', at = 3 }},
                {{ event = 'lost_sight', count = 0 }},
                {{ event = 'glimpsed', actor = 'away', count = 0 }},
            ]"
        ),
    );
}

#[test]
fn running_steps_are_heard() {
    for (speed, expect) in [(1.5, ", count = 0"), (4.0, "")] {
        check(
            4,
            &format!(
                "actors.w = {{ profile = 'eyes', at = [0, 0], facing = [-1, 0] }}\n{SPY}
                timeline = [{{ at = 1, do = 'move', actor = 'spy', to = [5, 3], speed = {speed} }}]
                expect = [{{ event = 'heard' {expect} }}]"
            ),
        );
    }
}

#[test]
fn feedback_agrees() {
    let world = play(
        1,
        &format!("{WATCHER}\n{SPY}\nactors.rival = {{ at = [-9, 0], disguise = 'pirates' }}"),
    );
    let [watcher, spy, rival] = ["w", "spy", "rival"].map(|name| actor(&world, name));
    let [near, far] = [1, 3].map(|x| Vec3::ground(x, 0));
    assert_eq!(watcher.judge_disguise(spy, far), Some(Ok(())));
    assert_eq!(watcher.judge_disguise(spy, near), Some(Err(Giveaway::Close)));
    assert_eq!(watcher.judge_disguise(rival, far), Some(Err(Giveaway::WrongSide)));
    assert_eq!([near, far].map(|at| watcher.would_see(spy, at).is_some()), [true, false]);
}
