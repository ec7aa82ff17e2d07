//! Entries with no fixed time: steps, `when`, and what they wait for.

use earwitness::{ActorId, ObjectId};
use earwitness_scenario::Overrides;

use crate::{assert_passes, load, load_among};

const GUARD: &str = "
    profiles.ears = { hearing = { attunement = { range = 1, blur = 0 } }, hunter = { speed = 5, search = { duration = 2, radius = 0 } } }
    actors.g = { at = [0, 0], profile = 'ears' }
    actors.a = { at = [0, 20], charges = 9 }
";

#[test]
fn each_step_begins_when_the_last_ends() {
    assert_passes(&load(
        "actors.a.at = [0, 0]
        steps.a = [
          { do = 'move', to = [2, 0], speed = 1 },
          { do = 'emit', sound = 'voice' },
          { do = 'emit', sound = 'shout' },
          { wait = 1 },
          { do = 'walk', to = [2, 1.4] },
          { at = 6, wait = 0.5, do = 'teleport', to = [9, 9] },
          { at = 1, do = 'remove' },
        ]
        expect = [
          { at = 2, event = 'noise', sound = 'voice', owner = 'a', origin = [2, 0] },
          { at = 2.1, event = 'noise', sound = 'shout' },
          { from = 2, to = 3.1, actor = 'a', position = [2, 0] },
          { from = 4.1, to = 6.4, actor = 'a', position = [2, 1.4] },
          { at = 6.5, actor = 'a', position = [9, 9] },
          { at = 6.6, event = 'removed' },
        ]",
    ));
}

#[test]
fn a_step_waits_for_a_state_or_for_events_since_the_step_before() {
    // The guard hears at 0 s, notices for 0.5 s, and covers 5 m in a second.
    assert_passes(&load(&format!(
        "{GUARD}steps.a = [
          {{ do = 'throw', sound = 'collision', to = [6, 0] }},
          {{ when = {{ event = 'heard' }}, do = 'stance', stance = 'prone' }},
          {{ when = {{ actor = 'g', state = 'searching' }}, wait = 0.3, do = 'teleport', to = [50, 50] }},
          {{ when = {{ event = 'state', count = 2 }}, do = 'remove' }},
        ]
        expect = [
          {{ before = {{ event = 'state', state = 'searching' }}, actor = 'a', position = [0, 20] }},
          {{ at = 1.5, event = 'state', state = 'searching' }},
          {{ at = 1.7, actor = 'a', position = [0, 20] }},
          {{ at = 1.8, actor = 'a', position = [50, 50] }},
          {{ after = {{ actor = 'a', position = [50, 50] }}, before = {{ event = 'removed' }}, event = 'state', count = 2 }},
        ]"
    )));
}

#[test]
fn an_entry_happens_when_its_condition_is_met_and_repeats_as_told() {
    let times = |entry: &str| {
        let scenario = load(&format!(
            "actors.a.at = [0, 0]
            timeline = [
              {{ at = 1, every = 2, do = 'teleport', actor = 'a', to = [5, 0] }},
              {{ at = 2, every = 2, do = 'teleport', actor = 'a', to = [0, 0] }},
              {{ when = {{ actor = 'a', position = [5, 0] }}, do = 'emit', sound = 'voice', actor = 'a', {entry} }},
            ]"
        ));
        let mut run = scenario.start();
        let mut ticks = Vec::new();
        while run.step() {
            let noises = run.world().events().iter().filter(|event| event.name() == "noise");
            ticks.extend(noises.map(|_| run.world().last_tick()));
        }
        ticks
    };
    assert_eq!(times("scale = 1"), [11]);
    assert_eq!(times("wait = 0.5"), [15]);
    assert_eq!(times("at = 2"), [31]);
    assert_eq!(times("times = 3"), [11, 31, 51]);
    assert_eq!(times("every = 0.25, times = 3"), [11, 14, 16]);
    assert_eq!(times("every = 3, last = 7.1"), [11, 41, 71]);
}

#[test]
fn halt_gives_up_the_plan() {
    assert_passes(&load(
        "actors.a.at = [0, 0]
        steps.a = [{ do = 'move', to = [9, 0], speed = 1 }, { do = 'remove' }]
        timeline = [{ when = { actor = 'a', position = [2, 0] }, do = 'halt', actor = 'a' }]
        expect = [{ from = 2.1, actor = 'a', position = [2.1, 0] }]",
    ));
}

#[test]
fn what_never_comes_is_warned_of_on_its_line() {
    let scenario = load(&format!(
        "{GUARD}timeline = [{{ when = {{ event = 'hit' }}, do = 'remove', actor = 'a' }}]
        steps.a = [{{ when = {{ actor = 'g', state = 'searching' }}, do = 'remove' }}]
        steps.g = [{{ wait = 11, do = 'remove' }}]"
    ));
    let warnings: Vec<_> =
        scenario.check().warnings.into_iter().map(|it| (it.place.line, it.message)).collect();
    let expected = [
        (7, "this never happens: from 0 s on, the run never has the event `hit`"),
        (8, "when the run ends, `a` is still waiting for g with state = searching"),
        (9, "when the run ends, `g` has yet to take this step"),
    ];
    assert_eq!(warnings, expected.map(|(line, message)| (line, message.to_owned())));
}

#[test]
fn a_clone_of_a_run_goes_on_as_the_run_does() {
    let scenario = load(&format!(
        "{GUARD}steps.a = [{{ do = 'throw', sound = 'collision', to = [6, 0] }}, {{ when = {{ event = 'heard' }}, do = 'walk', to = 'g' }}]"
    ));
    let mut run = scenario.start();
    while run.step() {
        run = run.clone();
    }
    assert_eq!(run.world().checksum(), scenario.check().checksum);
    assert_ne!(run.world().actor(ActorId::named("a")).unwrap().position().z, 20.into());
}

#[test]
fn a_takedown_leaves_a_body_to_be_found_in_either_edition() {
    for (edition, sense, is_marked) in [(1, "out_of_place", true), (2, "body", false)] {
        let scenario = load(&format!(
            "edition = {edition}
            actors.victim = {{ at = [5, 0], profile = 'guard', facing = [1, 0] }}
            actors.mate = {{ at = [0, 0], profile = 'guard', facing = [-1, 0] }}
            actors.a.at = [4, 0]
            steps.a = [{{ at = 1, do = 'takedown', target = 'victim', sound = 'footstep' }}, {{ do = 'remove' }}]
            steps.mate = [{{ at = 3, do = 'face', facing = [1, 0] }}]
            expect = [
              {{ at = 1, event = 'damaged', actor = 'a', target = 'victim' }},
              {{ at = 1, event = 'noise', owner = 'a' }},
              {{ event = 'registered', actor = 'mate', sense = '{sense}' }},
              {{ actor = 'victim', state = 'idle' }},
            ]"
        ));
        assert_passes(&scenario);
        let mut run = scenario.start();
        while run.step() {}
        assert_eq!(run.world().objects().any(|it| it.0 == ObjectId::named("victim")), is_marked);
    }
}

#[test]
fn a_file_adds_to_the_lists_that_it_includes() {
    let base = "duration = 5
        actors.a.at = [0, 0]
        timeline = [{ at = 1, do = 'emit', sound = 'voice', actor = 'a' }]
        steps.a = [{ do = 'walk', to = [1.4, 0] }]
        expect = [{ event = 'noise', count = 3 }]";
    let more = "include = 'base.toml'
        add.timeline = [{ at = 2, do = 'emit', sound = 'shout', actor = 'a' }]
        add.steps.a = [{ do = 'teleport', to = [7, 7] }]
        add.expect = [{ at = 2, event = 'noise', origin = [7, 7] }]";
    let overrides = Overrides::default()
        .set("add.timeline=[{ at = 3, do = 'emit', sound = 'voice', actor = 'a' }]");
    let scenario = load_among(&[("more.toml", more), ("base.toml", base)], &overrides).unwrap();
    assert_passes(&scenario);
    assert_eq!(scenario.check().expectations, 2);
}

#[test]
fn poses_are_given_one_a_tick_and_the_last_is_held() {
    let scenario = load(
        "actors.a = { id = -1, at = [0, 0] }
        steps.a = [{ at = 1, do = 'pose', to = [[1, 0], [2, 0]], light = [0.1, 0.2], hold = 0.3 }, { do = 'remove' }]
        expect = [{ at = 1, actor = 'a', position = [1, 0] }, { at = 1.5, event = 'removed', actor = 'a' }]",
    );
    assert_passes(&scenario);
    let mut run = scenario.start();
    let mut lights = Vec::new();
    while run.step() {
        let actor =
            run.world().actor(ActorId::new(u64::MAX)).filter(|_| !run.commands().is_empty());
        lights.extend(actor.map(|actor| actor.light().to_string()));
    }
    assert_eq!(lights, ["1", "0.1", "0.2", "0.2", "0.2", "0.2"]);
}

#[test]
fn the_timeline_and_a_takedown_win_over_a_step_of_the_same_tick() {
    for (entry, end) in [
        ("timeline = [{ at = 1, do = 'halt', actor = 'b' }]", "[0, 0]"),
        ("timeline = [{ at = 1, do = 'walk', actor = 'b', to = [0, 3] }]", "[0, 3]"),
        ("steps.a = [{ at = 1, do = 'takedown', target = 'b' }]", "[0, 0]"),
        ("steps.c = [{ at = 1, do = 'takedown', target = 'b' }]", "[0, 0]"),
    ] {
        assert_passes(&load(&format!(
            "actors = {{ a.at = [0, 0], b.at = [0, 0], c.at = [0, 0] }}
            steps.b = [{{ at = 1, do = 'walk', to = [5, 0] }}]
            {entry}
            expect = [{{ at = 10, actor = 'b', position = {end} }}]"
        )));
    }
}

#[test]
fn the_steps_of_one_who_comes_later_wait_for_it() {
    assert_passes(&load(
        "actors.a = { at = [0, 0], spawn = false }
        timeline = [{ at = 2, do = 'spawn', actor = 'a' }]
        steps.a = [{ do = 'walk', to = [1.4, 0] }]
        expect = [{ event = 'rejected', count = 0 }, { from = 3.1, actor = 'a', position = [1.4, 0] }]",
    ));
}

#[test]
fn events_of_one_tick_all_count_and_a_wait_past_the_end_is_warned_of() {
    let scenario = load(
        "actors.a.at = [0, 0]
        timeline = [
          { at = 1, every = 1, times = 2, do = 'damage', target = 'a' },
          { at = 1, do = 'damage', target = 'a' },
          { at = 1, do = 'damage', target = 'a' },
          { when = { event = 'damaged', count = 2 }, times = 5, do = 'emit', sound = 'voice', actor = 'a' },
          { when = { event = 'damaged' }, wait = 20, do = 'remove', actor = 'a' },
        ]
        expect = [{ event = 'noise', count = 2 }]",
    );
    assert_passes(&scenario);
    assert!(scenario.check().warnings[0].message.ends_with("is met too late"));
}
