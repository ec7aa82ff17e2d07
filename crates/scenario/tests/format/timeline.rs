//! What each kind of entry does.

use earwitness::{ActorId, FactionId, SquadId, Vec3};
use earwitness_scenario::internal::timeline;

use crate::{assert_passes, load};

#[test]
fn a_move_starts_where_the_actor_is_and_yields_to_a_later_one() {
    assert_passes(&load(
        "actors.a.at = [0, 0]
        timeline = [
          { at = 1, do = 'move', actor = 'a', to = [10, 0], until = 3 },
          { at = 2, do = 'move', actor = 'a', to = [5, 1], speed = 3 },
          { at = 4, do = 'move', actor = 'a', to = [20, 10], speed = 1 },
          { at = 4, do = 'teleport', actor = 'a', to = [20, 0] },
          { at = 6, do = 'teleport', actor = 'a', to = [7, 7] },
        ]
        expect = [
          { to = 1, actor = 'a', position = [0, 0] },
          { at = 1.1, actor = 'a', position = [0.5, 0] },
          { at = 2.3, actor = 'a', position = [5, 0.9] },
          { from = 2.4, to = 3.9, actor = 'a', position = [5, 1], within = 0 },
          { at = 5, actor = 'a', position = [20, 1] },
          { from = 6, actor = 'a', position = [7, 7] },
        ]",
    ));
}

#[test]
fn a_move_across_the_whole_world_has_a_facing() {
    assert_passes(&load(
        "actors.a.at = [-1000000, 0]
        timeline = [{ at = 0, do = 'move', actor = 'a', to = [1000000, 0], until = 1 }]
        expect = [{ event = 'rejected', count = 0 }, { at = 1, actor = 'a', position = [1000000, 0] }]",
    ));
}

#[test]
fn a_gait_changes_the_sound_and_the_stride_of_footsteps() {
    assert_passes(&load(
        "actors.a.at = [0, 0]
        timeline = [
          { at = 0, do = 'move', actor = 'a', to = [8, 0], until = 8 },
          { at = 1.5, do = 'gait', actor = 'a', footsteps = { sound = 'landing', stride = 2 } },
          { at = 6, do = 'gait', actor = 'a', footsteps = false },
        ]
        expect = [{ event = 'noise', count = 2 }, { event = 'noise', sound = 'landing', count = 2 }]",
    ));
}

#[test]
fn only_walking_makes_footsteps() {
    assert_passes(&load(
        "actors.a = { at = [0, 0], footsteps.stride = 1 }
        materials.grate.loudness = 2
        timeline = [
          { at = 0, do = 'move', actor = 'a', to = [4, 0], until = 1, on_ground = false },
          { at = 1, do = 'move', actor = 'a', to = [8, 0], until = 2, carried = true },
          { at = 2, do = 'appearance', actor = 'a', surface = 'grate' },
          { at = 3, do = 'stance', actor = 'a', stance = 'Prone' },
          { at = 3, do = 'equip', actor = 'a', equipment = ['armour'] },
          { at = 3, do = 'move', actor = 'a', to = [12, 0], until = 4 },
          { at = 4, do = 'teleport', actor = 'a', to = [0, 0] },
        ]
        expect = [
          { event = 'noise', count = 4 },
          { from = 3, to = 3.9, event = 'noise', material = 'grate', loudness = 0.9, count = 3 },
        ]",
    ));
}

#[test]
fn entries_repeat() {
    let scenario = load(
        "timeline = [
          { at = 0, every = 0.25, times = 4, do = 'stop', sound = 'voice' },
          { at = 2, every = 1, last = 4, do = 'stop', sound = 'voice' },
          { at = 6, every = 2, do = 'stop', sound = 'voice' },
        ]",
    );
    let ticks: Vec<_> = timeline(&scenario).map(|moment| moment.0).collect();
    assert_eq!(ticks, [0, 3, 5, 8, 20, 30, 40, 60, 80, 100]);
}

#[test]
fn every_other_action_reaches_the_world() {
    let scenario = load(
        "level = { map = '.........', doors.d.cells = [[4, 0]], lamps.l.at_cell = [0, 0] }
        sounds.hum = { lifetime = 9, alert = 'none' }
        profiles = { eyes.sight.fov = 90, ears.hearing = {} }
        patrols.round.stops = [[1, 0.5]]
        actors.g = { at_cell = [0, 0], profile = 'eyes', facing = [-1, 0] }
        actors.t = { at_cell = [8, 0], spawn = false }
        timeline = [
          { at = 0, do = 'emit', sound = 'hum', origin_cell = [1, 0], end = [2, 0.5], scale = 2 },
          { at = 1, do = 'stop', sound = 'hum' },
          { at = 1, do = 'open', door = 'd', out_of_place = true },
          { at = 2, do = 'face', actor = 'g', to = [5, 0.5] },
          { at = 3, do = 'close', door = 'd' },
          { at = 3, do = 'searched', actor = 'g' },
          { at = 3, do = 'lamp', lamp = 'l', on = false },
          { at = 4, do = 'spawn', actor = 't', to_cell = [7, 0] },
          { at = 4, do = 'charges', actor = 't', charges = 1 },
          { at = 4, every = 1, times = 2, do = 'throw', actor = 't', sound = 'voice', to = [6, 0.5] },
          { at = 5, do = 'trigger', actor = 'g', point = [3, 0.5], confidence = 0.5 },
          { at = 6, do = 'forget', actor = 'g' },
          { at = 6, do = 'alert', actor = 'g', alert = 'free' },
          { at = 6.5, do = 'out_of_place', object = 'body', point = [2, 0.5] },
          { at = 6.8, do = 'in_place', object = 'body' },
          { at = 7, do = 'damage', target = 'g', from = [1, 0.5] },
          { at = 7, do = 'break', cell = [2, 0] },
          { at = 7, do = 'set_cell', cells = [[3, 0], [5, 0]], material = 'wall' },
          { at = 8, do = 'profile', actor = 'g', profile = 'ears' },
          { at = 8, do = 'senses', actor = 'g', on = false },
          { at = 8, do = 'faction', actor = 'g', faction = 'Player' },
          { at = 8, do = 'squad', actor = 'g', squad = 'red' },
          { at = 8, do = 'patrol', actor = 'g', patrol = 'round' },
          { at = 9, do = 'remove', actor = 't' },
        ]
        expect = [
          { at = 0, event = 'noise', loudness = 2, end = [2, 0.5], lifetime = 9, owner = 'none' },
          { at = 1, event = 'stopped', sound = 'hum' },
          { to = 1.9, actor = 'g', belief = 'none' },
          { at = 2, event = 'registered', sense = 'out_of_place', point = [4.5, 0.5] },
          { at = 3, event = 'forgot', reason = 'searched' },
          { at = 3, event = 'lamp', on = false },
          { at = 4, event = 'spawned', actor = 't', point = [7.5, 0.5] },
          { at = 4, event = 'noise', owner = 't', cost = 1 },
          { at = 5, event = 'rejected', reason = 'no_charges' },
          { event = 'rejected', count = 1 },
          { at = 5, actor = 'g', belief = [3, 0.5], confidence = 0.5, uncertainty = 0 },
          { at = 6, actor = 'g', belief = 'none', alert = 'free' },
          { at = 6.5, event = 'registered', point = [2, 0.5] },
          { at = 7, event = 'registered', sense = 'damage', point = [1, 0.5] },
          { at = 7, event = 'cell', count = 3 },
          { at = 8, event = 'profile', profile = 'ears' },
          { at = 9, event = 'removed', actor = 't' },
        ]",
    );
    assert_passes(&scenario);
    let mut run = scenario.start();
    while run.step() {}
    let guard = run.world().actor(ActorId::named("g")).unwrap();
    assert_eq!((guard.facing(), guard.faction()), (Vec3::ground(1, 0), FactionId::PLAYER));
    assert_eq!((guard.squad(), guard.has_senses()), (SquadId::named("red"), false));
    assert!(guard.mind().unwrap().patrol().is_some());
    assert_eq!(run.world().objects().len(), 0);
}

#[test]
fn a_clone_of_a_run_ends_the_same() {
    let scenario = load(
        "actors.a = { at = [0, 0], footsteps = true }
        actors.g = { at = [9, 3], profile = 'blind_hunter' }
        timeline = [{ at = 1, do = 'move', actor = 'a', to = [9, 0], speed = 2 }]",
    );
    let mut run = scenario.start();
    let checksum = scenario.check().checksum;
    while run.world().tick() < 15 {
        let mut copy = run.clone();
        while copy.step() {}
        assert_eq!(copy.world().checksum(), checksum);
        run.step();
    }
}
