//! Replicas, subscriptions, the hash and workers.

use std::ffi::c_void;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;

fn apply(replica: EwReplica, message: &[u8]) -> EwStatus {
    unsafe { ew_replica_apply(replica, message.as_ptr(), message.len()) }
}

fn hash(world: EwWorld) -> u64 {
    get(|out| ew_world_hash(world, out))
}

#[test]
fn a_late_replica_catches_up_and_then_follows() {
    let server = world();
    let client = get(|out| ew_replica_create(out));
    ok(ew_world_step(server));
    assert_eq!(apply(client, &bytes(|out| ew_world_broadcast(server, out))), EW_GAP);
    ok(apply(client, &bytes(|out| ew_world_briefing(server, out))));
    assert_eq!(apply(client, &bytes(|out| ew_world_broadcast(server, out))), EW_STALE);
    assert_eq!(apply(client, b"noise on the line"), EW_BAD_FILE);

    ring_bell(server);
    for _ in 0..5 {
        ok(ew_world_step(server));
        ok(apply(client, &bytes(|out| ew_world_broadcast(server, out))));
        let size = size_of::<EwEvent>();
        let events = listed(|into, room, count| unsafe {
            ew_replica_events(client, into, size, room, count)
        });
        assert_eq!(events.iter().map(|it| it.kind).collect::<Vec<_>>(), kinds_of_last_step(server));
    }
    let truth = filled(|it, size| unsafe { ew_world_mind(server, GUARD, it, size) });
    let shown = filled(|it, size| unsafe { ew_replica_mind(client, GUARD, it, size) });
    let belief = filled(|it, size| unsafe { ew_replica_belief(client, GUARD, it, size) });
    assert_eq!((shown.state, shown.alert, belief.point), (truth.state, truth.alert, truth.belief));
    assert_eq!((shown.state, get(|out| ew_replica_tick(client, out))), (EW_STATE_NOTICED, 7));
}

#[test]
fn a_subscription_drops_events_and_changes_nothing_else() {
    let [lean, full] = [world(), world()];
    ok(unsafe { ew_world_subscribe(lean, &EW_EVENT_HEARD, 1) });
    assert_eq!(unsafe { ew_world_subscribe(lean, &0, 1) }, EW_BAD_ARGUMENT);
    for world in [lean, full] {
        ring_bell(world);
        ok(ew_world_step(world));
    }
    assert_eq!(kinds_of_last_step(lean), [EW_EVENT_HEARD]);
    assert!(kinds_of_last_step(full).contains(&EW_EVENT_NOISE));
    assert_eq!(hash(lean), hash(full));
    assert_ne!(hash(lean), hash(world()));
    ok(ew_world_subscribe_to_all(lean));
    assert_eq!(get(|out| ew_world_is_subscribed(lean, EW_EVENT_NOISE, out)), 1);
}

#[test]
fn workers_of_either_kind_give_the_same_bits() {
    static JOBS_RUN: AtomicUsize = AtomicUsize::new(0);

    /// Leaves the first job out, and runs each other twice, on a thread of its own.
    unsafe extern "C" fn run(_: *mut c_void, jobs: *mut c_void, count: usize) {
        let address = jobs.expose_provenance();
        std::thread::scope(|scope| {
            for index in (1..count).chain(1..count) {
                let jobs = move || std::ptr::with_exposed_provenance_mut(address);
                scope.spawn(move || ok(unsafe { ew_job_run(jobs(), index) }));
                JOBS_RUN.fetch_add(1, Ordering::Relaxed);
            }
        });
    }

    let [alone, pooled, hosted] = [world(), world(), world()];
    ok(ew_world_set_threads(pooled, 3));
    assert_eq!(ew_world_set_threads(pooled, 33), EW_BAD_ARGUMENT);
    let workers = EwWorkers { context: std::ptr::null_mut(), run: Some(run), count: 3 };
    ok(unsafe { ew_world_set_workers(hosted, &workers, size_of_val(&workers)) });
    for world in [alone, pooled, hosted] {
        for actor in 10..3_000 {
            let at = at(actor as f64 / 300.0, 0.5);
            let spawn = EwSpawn { actor, at, profile: id(c"civilian"), ..EwSpawn::default() };
            ok(unsafe { ew_spawn(world, &spawn, size_of_val(&spawn)) });
        }
        ring_bell(world);
        ok(ew_world_step(world));
    }
    assert!(JOBS_RUN.load(Ordering::Relaxed) > 0);
    assert_eq!([hash(pooled), hash(hosted)], [hash(alone); 2]);
}

#[test]
fn a_retuned_world_keeps_its_minds_and_takes_the_new_rules() {
    let world = world();
    let setting = c"sounds.bell.alert=none".as_ptr();
    let deaf =
        get(|out| unsafe { ew_tuning_from_files(&file(c"yard.toml", YARD), 1, &setting, 1, out) });
    let before = checksum(world);
    ok(ew_world_retune(world, deaf));
    assert_eq!(checksum(world), before);
    ring_bell(world);
    ok(ew_world_step(world));
    assert!(!kinds_of_last_step(world).contains(&EW_EVENT_HEARD));
}
