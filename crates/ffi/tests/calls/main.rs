//! The interface, called as C would call it.

#![allow(unsafe_code)]

mod commands;
mod feedback;
mod grids;
mod meshes;
mod netcode;
mod questions;
mod refusals;

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ptr::null;

use earwitness_ffi::*;

const GUARD: EwActorId = 1;
const THIEF: EwActorId = 2;

const YARD: &str = "
    tick_rate = 10
    level.map = ['............', '............', '............']
    level.doors.gate.cells = [[11, 0]]
    level.lamps.torch.at = [1, 1]
    sounds.bell = { id = 7, lifetime = 3, category = 'interactable' }
    places.exit.at_cell = [3, 1]
    game.lives = 3
    [profiles.brute]
    base = 'guard'
    sight.instant_range = 0
    hunter = { stop_short = 3, cleared = 2, attack.kind = 'charge', search.duration = 0.5 }";

fn at(x: f64, z: f64) -> EwVec3 {
    EwVec3 { x, y: 0.0, z }
}

fn id(name: &CStr) -> EwId {
    unsafe { ew_id(name.as_ptr()) }
}

fn last_error() -> String {
    unsafe { CStr::from_ptr(ew_last_error()) }.to_str().unwrap().to_owned()
}

#[track_caller]
fn ok(status: EwStatus) {
    assert_eq!(status, EW_OK, "{}", last_error());
}

#[track_caller]
fn get<T>(call: impl FnOnce(Option<&mut MaybeUninit<T>>) -> EwStatus) -> T {
    let mut result = MaybeUninit::uninit();
    ok(call(Some(&mut result)));
    unsafe { result.assume_init() }
}

#[track_caller]
fn bytes(call: impl FnOnce(Option<&mut MaybeUninit<EwBytes>>) -> EwStatus) -> Vec<u8> {
    let EwBytes { data, length } = get(call);
    unsafe { std::slice::from_raw_parts(data, length) }.to_vec()
}

/// A struct that a function fills.
#[track_caller]
fn filled<T: Default>(call: impl FnOnce(*mut T, usize) -> EwStatus) -> T {
    let mut value = T::default();
    ok(call(&mut value, size_of::<T>()));
    value
}

/// A list that a function copies out, asked for first with no room.
#[track_caller]
fn listed<T: Default + Clone>(
    call: impl Fn(*mut T, usize, Option<&mut MaybeUninit<usize>>) -> EwStatus,
) -> Vec<T> {
    let mut items = vec![T::default(); get(|count| call(std::ptr::null_mut(), 0, count))];
    assert_eq!(get(|count| call(items.as_mut_ptr(), items.len(), count)), items.len());
    items
}

#[track_caller]
fn text(call: impl FnOnce(Option<&mut MaybeUninit<EwBytes>>) -> EwStatus) -> String {
    String::from_utf8(bytes(call)).unwrap()
}

fn ring_bell(world: EwWorld) {
    let bell = EwEmit { sound: 7, owner: THIEF, ..EwEmit::default() };
    ok(unsafe { ew_emit(world, &bell, size_of_val(&bell)) });
}

fn kinds_of_last_step(world: EwWorld) -> Vec<EwEventKind> {
    let size = size_of::<EwEvent>();
    let events =
        listed(|into, room, count| unsafe { ew_world_events(world, into, size, room, count) });
    events.iter().map(|event| event.kind).collect()
}

fn file(path: &'static CStr, text: &'static str) -> EwFile {
    EwFile { path: path.as_ptr(), data: text.as_ptr(), length: text.len() }
}

fn yard() -> EwTuning {
    get(|out| unsafe { ew_tuning_from_files(&file(c"yard.toml", YARD), 1, null(), 0, out) })
}

/// A brute faces a thief 6 m away, after tick 0.
fn world() -> EwWorld {
    let world = get(|out| ew_world_create(yard(), 0, out));
    let profile = id(c"brute");
    let facing = at(1.0, 0.0);
    let none = EwSpawn::default();
    let guard = EwSpawn { actor: GUARD, at: at(1.5, 1.5), facing, profile, ..none };
    let thief = EwSpawn { actor: THIEF, at: at(7.5, 1.5), charges: 2, ..none };
    for spawn in [guard, thief] {
        ok(unsafe { ew_spawn(world, &spawn, size_of_val(&spawn)) });
    }
    ok(ew_world_step(world));
    world
}

fn checksum(world: EwWorld) -> u64 {
    get(|out| ew_world_checksum(world, out))
}

fn record(world: EwWorld) -> (EwRecorder, Vec<u8>) {
    let mut recorder = MaybeUninit::uninit();
    let file =
        bytes(|out| unsafe { ew_recorder_start(world, c"".as_ptr(), Some(&mut recorder), out) });
    (unsafe { recorder.assume_init() }, file)
}
