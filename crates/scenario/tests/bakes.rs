//! How often a mesh is baked. The count is the whole process's, so this has one to itself.

use std::sync::atomic::{AtomicUsize, Ordering};

use earwitness::{Recorder, Replay};
use earwitness_scenario::internal::{run_keys, watch_bakes, with_run_keys};
use earwitness_scenario::{Overrides, Retuning, Scenario, Transcript};

static BAKES: AtomicUsize = AtomicUsize::new(0);

const YARD: &str = "
duration = 1
level.shapes.ground = { shape = 'floor', points = [[0, 0], [8, 8]] }
level.shapes.fence = { shape = 'wall', points = [[4, 0], [4, 6]] }
actors.guard = { profile = 'guard', patrol = [[1, 1], [1, 7]] }
";

fn load(setting: &str) -> Scenario {
    Scenario::from_source("yard", YARD, &Overrides::default().set(setting)).unwrap()
}

#[test]
fn a_process_bakes_a_mesh_once_however_it_is_loaded() {
    watch_bakes(|| {
        BAKES.fetch_add(1, Ordering::Relaxed);
        Box::new(|_| {})
    });
    std::thread::scope(|scope| {
        for setting in ["seed=1", "level.lamps.a.at=[1, 2, 1]", "materials.floor.loudness=2"] {
            scope.spawn(move || load(setting));
        }
    });
    let scenario = load("actors.guard.patrol=[[2, 2], [6, 7]]");
    with_run_keys(&scenario, "again", &run_keys(&scenario)).unwrap();
    let (mut recorder, mut bytes) = Recorder::start(scenario.world(), scenario.names(), "Yard");
    scenario.play(Default::default(), |run| {
        bytes.extend(recorder.record(run.world(), run.commands()).unwrap());
    });
    let replay = Replay::open(bytes).unwrap();
    Retuning::new(Overrides::default().set("level.light=0.5")).apply(&replay).unwrap();
    Transcript::of(&replay, &Default::default()).unwrap();
    assert_eq!(BAKES.load(Ordering::Relaxed), 1);

    load("level.shapes.fence.height=2");
    assert_eq!(BAKES.load(Ordering::Relaxed), 2);
}
