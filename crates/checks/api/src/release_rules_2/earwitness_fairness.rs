// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_fairness::Error) { if let earwitness_fairness::Error::Request { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness_fairness::Error::Request(..)); } }
fn _2(it: &earwitness_fairness::Error) { if let earwitness_fairness::Error::Scenario { 0: f0 } = it { let _: *const earwitness_scenario::Problem = f0; matches!(it, earwitness_fairness::Error::Scenario(..)); } }
fn _3(it: &earwitness_fairness::Gaits) { if let earwitness_fairness::Gaits { stances: f0, speeds: f1, .. } = it { let _: *const Vec<String> = f0; let _: *const Vec<earwitness_core::Scalar> = f1; } }
fn _4(it: &earwitness_fairness::Notice) { if let earwitness_fairness::Notice { by: f0, sense: f1, tick: f2, at: f3, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_perception::Sense = f1; let _: *const earwitness_core::Tick = f2; let _: *const earwitness_core::Vec3 = f3; } }
use earwitness_fairness::audit as _;
const _: () = assert!(earwitness_fairness::audit::Fault::UnreachableStop as i64 == 0);
const _: () = assert!(earwitness_fairness::audit::Fault::Stuck as i64 == 1);
const _: () = assert!(earwitness_fairness::audit::Fault::Dithering as i64 == 2);
const _: () = assert!(earwitness_fairness::audit::Fault::Perch as i64 == 3);
const _: () = assert!(earwitness_fairness::audit::Fault::Unwatched as i64 == 4);
fn _11(it: &earwitness_fairness::audit::Finding) { if let earwitness_fairness::audit::Finding { fault: f0, actor: f1, at: f2, message: f3, accepted: f4, scenario: f5, .. } = it { let _: *const earwitness_fairness::audit::Fault = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const String = f3; let _: *const Option<earwitness_core::Vec3> = f4; let _: *const earwitness_scenario::Scenario = f5; } }
const _: *const usize = &earwitness_fairness::audit::MAX_FINDINGS;
const _: *const u32 = &earwitness_fairness::audit::MAX_INTRUDERS;
fn _14(it: &earwitness_fairness::audit::Report) { if let earwitness_fairness::audit::Report { findings: f0, accepted: f1, npcs: f2, intruders: f3, calm_seconds: f4, .. } = it { let _: *const Vec<earwitness_fairness::audit::Finding> = f0; let _: *const Vec<earwitness_fairness::audit::Finding> = f1; let _: *const usize = f2; let _: *const u32 = f3; let _: *const earwitness_core::Scalar = f4; } }
fn _15(it: &earwitness_fairness::audit::Request) { if let earwitness_fairness::audit::Request { intruders: f0, sound: f1, depth_metres: f2, accept: f3, skip: f4, .. } = it { let _: *const u32 = f0; let _: *const String = f1; let _: *const earwitness_core::Scalar = f2; let _: *const Vec<earwitness_core::Vec3> = f3; let _: *const Vec<earwitness_fairness::audit::Fault> = f4; } }
fn _16() -> fn(&earwitness_scenario::Scenario, &earwitness_fairness::audit::Request) -> Result<earwitness_fairness::audit::Report, earwitness_fairness::Error> { earwitness_fairness::audit::inspect }
fn _17() -> fn(&earwitness_scenario::Scenario, &earwitness_fairness::audit::Request) -> Result<(), Vec<String>> { earwitness_fairness::audit::judge }
fn _18<Impl0>() -> fn(Impl0, &earwitness_scenario::Overrides) -> Result<earwitness_scenario::Scenario, earwitness_fairness::Error> where Impl0: std::convert::AsRef<std::path::Path> { earwitness_fairness::audit::load }
fn _19() -> fn(&earwitness_scenario::Scenario) -> earwitness_scenario::Outcome { earwitness_fairness::check }
fn _20() -> fn(&earwitness_scenario::Scenario, &earwitness_scenario::Fairness) -> Result<(), Vec<String>> { earwitness_fairness::judge }
use earwitness_fairness::limits as _;
const _: *const u32 = &earwitness_fairness::limits::MAX_DIVERSIONS;
const _: *const usize = &earwitness_fairness::limits::MAX_ESCAPES;
const _: *const usize = &earwitness_fairness::limits::MAX_HEAT_SAMPLES;
const _: *const i32 = &earwitness_fairness::limits::MAX_HORIZON_SECONDS;
const _: *const usize = &earwitness_fairness::limits::MAX_POSES;
const _: *const u32 = &earwitness_fairness::limits::MAX_PROOFS;
const _: *const usize = &earwitness_fairness::limits::MAX_RUNS;
const _: *const usize = &earwitness_fairness::limits::MAX_SPEEDS;
use earwitness_fairness::route as _;
fn _31(it: &earwitness_fairness::route::Deed) { if let earwitness_fairness::route::Deed::Open { door: f0, .. } = it { let _: *const String = f0; } }
fn _32(it: &earwitness_fairness::route::Deed) { if let earwitness_fairness::route::Deed::Close { door: f0, .. } = it { let _: *const String = f0; } }
fn _33(it: &earwitness_fairness::route::Deed) { if let earwitness_fairness::route::Deed::SwitchOff { lamp: f0, .. } = it { let _: *const String = f0; } }
fn _34(it: &earwitness_fairness::route::Deed) { if let earwitness_fairness::route::Deed::Throw { sound: f0, to: f1, .. } = it { let _: *const String = f0; let _: *const earwitness_core::Vec3 = f1; } }
fn _35(it: &earwitness_fairness::route::Exposure) { if let earwitness_fairness::route::Exposure { is_heard: f0, is_seen: f1, .. } = it { let _: *const bool = f0; let _: *const bool = f1; } }
fn _36(it: &earwitness_fairness::route::Frame) { if let earwitness_fairness::route::Frame { ticks: f0, floors: f1, .. } = it { let _: *const std::ops::RangeInclusive<earwitness_core::Tick> = f0; let _: *const Vec<Vec<earwitness_fairness::route::Exposure>> = f1; } }
fn _37(it: &earwitness_fairness::route::Heat) { if let earwitness_fairness::route::Heat { action: f0, frames: f1, .. } = it { let _: *const String = f0; let _: *const Vec<earwitness_fairness::route::Frame> = f1; } }
const _: () = assert!(earwitness_fairness::route::Limit::Budget as i64 == 0);
const _: () = assert!(earwitness_fairness::route::Limit::Proofs as i64 == 1);
const _: () = assert!(earwitness_fairness::route::Limit::Poses as i64 == 2);
fn _41(it: &earwitness_fairness::route::Quiet) { if let earwitness_fairness::route::Quiet::Found { 0: f0 } = it { let _: *const std::boxed::Box<earwitness_fairness::route::Route> = f0; matches!(it, earwitness_fairness::route::Quiet::Found(..)); } }
fn _42(it: &earwitness_fairness::route::Quiet) { if let earwitness_fairness::route::Quiet::Shut { 0: f0 } = it { let _: *const earwitness_fairness::route::Shut = f0; matches!(it, earwitness_fairness::route::Quiet::Shut(..)); } }
fn _43(it: &earwitness_fairness::route::Quiet) { if let earwitness_fairness::route::Quiet::OutOfBudget {  } = it { matches!(it, earwitness_fairness::route::Quiet::OutOfBudget); } }
fn _44(it: &earwitness_fairness::route::Quiet) { if let earwitness_fairness::route::Quiet::Unproven { 0: f0 } = it { let _: *const earwitness_fairness::route::Shut = f0; matches!(it, earwitness_fairness::route::Quiet::Unproven(..)); } }
const _: () = assert!(earwitness_fairness::route::Remedy::Doors as i64 == 0);
const _: () = assert!(earwitness_fairness::route::Remedy::Keys as i64 == 1);
const _: () = assert!(earwitness_fairness::route::Remedy::Awareness as i64 == 2);
const _: () = assert!(earwitness_fairness::route::Remedy::Lamps as i64 == 3);
const _: () = assert!(earwitness_fairness::route::Remedy::Lures as i64 == 4);
const _: () = assert!(earwitness_fairness::route::Remedy::Charges as i64 == 5);
const _: () = assert!(earwitness_fairness::route::Remedy::Gaits as i64 == 6);
const _: () = assert!(earwitness_fairness::route::Remedy::Spacing as i64 == 7);
const _: () = assert!(earwitness_fairness::route::Remedy::Horizon as i64 == 8);
fn _54(it: &earwitness_fairness::route::Report) { if let earwitness_fairness::route::Report { actor: f0, to: f1, quiet: f2, fastest: f3, spacing_metres: f4, horizon_seconds: f5, unforeseen: f6, limit: f7, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_fairness::route::Quiet = f2; let _: *const Option<earwitness_fairness::route::Route> = f3; let _: *const earwitness_core::Scalar = f4; let _: *const earwitness_core::Scalar = f5; let _: *const Vec<earwitness_scenario::Place> = f6; let _: *const Option<earwitness_fairness::route::Limit> = f7; } }
fn _55(it: &earwitness_fairness::route::Request) { if let earwitness_fairness::route::Request { actor: f0, to: f1, gaits: f2, awareness: f3, doors: f4, lamps: f5, reach_metres: f6, lures: f7, lure_sound: f8, throw_metres: f9, spacing_metres: f10, retry_seconds: f11, horizon_seconds: f12, budget: f13, folder: f14, .. } = it { let _: *const String = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_fairness::Gaits = f2; let _: *const earwitness_core::Scalar = f3; let _: *const Option<bool> = f4; let _: *const bool = f5; let _: *const earwitness_core::Scalar = f6; let _: *const bool = f7; let _: *const Option<String> = f8; let _: *const earwitness_core::Scalar = f9; let _: *const earwitness_core::Scalar = f10; let _: *const earwitness_core::Scalar = f11; let _: *const Option<earwitness_core::Scalar> = f12; let _: *const u64 = f13; let _: *const std::path::PathBuf = f14; } }
fn _56(it: &earwitness_fairness::route::Route) { if let earwitness_fairness::route::Route { waypoints: f0, stances: f1, deeds: f2, awareness: f3, notices: f4, stopped: f5, scenario: f6, text: f7, needs_level_files: f8, .. } = it { let _: *const Vec<(earwitness_core::Tick, earwitness_core::Vec3)> = f0; let _: *const Vec<(earwitness_core::Tick, String)> = f1; let _: *const Vec<(earwitness_core::Tick, earwitness_fairness::route::Deed)> = f2; let _: *const earwitness_core::Scalar = f3; let _: *const Vec<earwitness_fairness::Notice> = f4; let _: *const Option<(earwitness_core::Tick, earwitness_core::Vec3)> = f5; let _: *const earwitness_scenario::Scenario = f6; let _: *const String = f7; let _: *const bool = f8; } }
fn _57(it: &earwitness_fairness::route::Shut) { if let earwitness_fairness::route::Shut { after: f0, notices: f1, sentries: f2, doors: f3, diversions: f4, remedies: f5, .. } = it { let _: *const Option<earwitness_core::Vec3> = f0; let _: *const Vec<earwitness_fairness::Notice> = f1; let _: *const Vec<earwitness_fairness::Notice> = f2; let _: *const Vec<earwitness_fairness::route::ShutDoor> = f3; let _: *const u32 = f4; let _: *const Vec<earwitness_fairness::route::Remedy> = f5; } }
fn _58(it: &earwitness_fairness::route::ShutDoor) { if let earwitness_fairness::route::ShutDoor { name: f0, at: f1, is_locked: f2, .. } = it { let _: *const String = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const bool = f2; } }
fn _59() -> fn(&earwitness_scenario::Scenario, &earwitness_fairness::route::Request) -> Result<earwitness_fairness::route::Report, earwitness_fairness::Error> { earwitness_fairness::route::find }
use earwitness_fairness::sweep as _;
fn _61(it: &earwitness_fairness::sweep::Axis) { if let earwitness_fairness::sweep::Axis { key: f0, values: f1, .. } = it { let _: *const String = f0; let _: *const Vec<String> = f1; } }
fn _62<'a>(it: &earwitness_fairness::sweep::Flip<'a>) { if let earwitness_fairness::sweep::Flip { expectation: f0, key: f1, holds_at: f2, fails_at: f3, count: f4, out_of: f5, .. } = it { let _: *const &'a earwitness_fairness::sweep::Unmet = f0; let _: *const &'a str = f1; let _: *const &'a str = f2; let _: *const &'a str = f3; let _: *const usize = f4; let _: *const usize = f5; } }
fn _63(it: &earwitness_fairness::sweep::Ran) { if let earwitness_fairness::sweep::Ran { failed: f0, checksum: f1, .. } = it { let _: *const Vec<earwitness_fairness::sweep::Unmet> = f0; let _: *const u64 = f1; } }
fn _64(it: &earwitness_fairness::sweep::Row) { if let earwitness_fairness::sweep::Row { run: f0, result: f1, .. } = it { let _: *const usize = f0; let _: *const Result<earwitness_fairness::sweep::Ran, std::boxed::Box<earwitness_scenario::Problem>> = f1; } }
fn _65(it: &earwitness_fairness::sweep::Seeds) { if let earwitness_fairness::sweep::Seeds { .. } = it { } }
fn _66(it: &earwitness_fairness::sweep::Shard) { if let earwitness_fairness::sweep::Shard { .. } = it { } }
fn _67(it: &earwitness_fairness::sweep::Sweep) { if let earwitness_fairness::sweep::Sweep { .. } = it { } }
fn _68(it: &earwitness_fairness::sweep::Unmet) { if let earwitness_fairness::sweep::Unmet { index: f0, place: f1, expected: f2, .. } = it { let _: *const usize = f0; let _: *const earwitness_scenario::Place = f1; let _: *const String = f2; } }
use earwitness_fairness::timing as _;
const _: () = assert!(earwitness_fairness::timing::Concern::NoEscape as i64 == 0);
const _: () = assert!(earwitness_fairness::timing::Concern::ShortWindow as i64 == 1);
const _: () = assert!(earwitness_fairness::timing::Concern::IdleLure as i64 == 2);
const _: () = assert!(earwitness_fairness::timing::Concern::StuckBelief as i64 == 3);
const _: () = assert!(earwitness_fairness::timing::Concern::KnifeEdge as i64 == 4);
fn _75(it: &earwitness_fairness::timing::Counter) { if let earwitness_fairness::timing::Counter { actor: f0, metres: f1, seconds: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Scalar = f1; let _: *const Option<earwitness_core::Scalar> = f2; } }
fn _76(it: &earwitness_fairness::timing::Escape) { if let earwitness_fairness::timing::Escape { actor: f0, must_be_quiet: f1, seconds: f2, can_metres: f3, must_metres: f4, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const bool = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; } }
fn _77(it: &earwitness_fairness::timing::Hunt) { if let earwitness_fairness::timing::Hunt { hunter: f0, quarry: f1, sense: f2, sound: f3, start: f4, latency: f5, notice: f6, travel: f7, lock: f8, attack: f9, search: f10, counter_window: f11, escape: f12, counter: f13, response: f14, follows_blow: f15, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const Option<earwitness_perception::Sense> = f2; let _: *const Option<earwitness_core::SoundId> = f3; let _: *const earwitness_core::Scalar = f4; let _: *const Option<earwitness_core::Scalar> = f5; let _: *const Option<earwitness_core::Scalar> = f6; let _: *const Option<earwitness_core::Scalar> = f7; let _: *const Option<earwitness_core::Scalar> = f8; let _: *const Option<earwitness_core::Scalar> = f9; let _: *const Option<earwitness_core::Scalar> = f10; let _: *const Option<earwitness_core::Scalar> = f11; let _: *const Option<earwitness_fairness::timing::Escape> = f12; let _: *const Option<earwitness_fairness::timing::Counter> = f13; let _: *const earwitness_fairness::timing::Response = f14; let _: *const bool = f15; } }
fn _78(it: &earwitness_fairness::timing::Lure) { if let earwitness_fairness::timing::Lure { thrower: f0, sound: f1, time: f2, bought_seconds: f3, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::SoundId = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; } }
const _: () = assert!(earwitness_fairness::timing::Response::Glance as i64 == 0);
const _: () = assert!(earwitness_fairness::timing::Response::Cover as i64 == 1);
const _: () = assert!(earwitness_fairness::timing::Response::Flight as i64 == 2);
const _: () = assert!(earwitness_fairness::timing::Response::Hunt as i64 == 3);
fn _83(it: &earwitness_fairness::timing::Summary) { if let earwitness_fairness::timing::Summary { actor: f0, first: f1, response: f2, hunts: f3, blows: f4, latency: f5, lock: f6, spare_metres: f7, counter_window: f8, warnings: f9, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_fairness::timing::Response = f2; let _: *const usize = f3; let _: *const usize = f4; let _: *const Option<earwitness_core::Scalar> = f5; let _: *const Option<earwitness_core::Scalar> = f6; let _: *const Option<earwitness_core::Scalar> = f7; let _: *const Option<earwitness_core::Scalar> = f8; let _: *const usize = f9; } }
fn _84(it: &earwitness_fairness::timing::Timing) { if let earwitness_fairness::timing::Timing { hunts: f0, lures: f1, warnings: f2, .. } = it { let _: *const Vec<earwitness_fairness::timing::Hunt> = f0; let _: *const Vec<earwitness_fairness::timing::Lure> = f1; let _: *const Vec<earwitness_fairness::timing::Warning> = f2; } }
fn _85(it: &earwitness_fairness::timing::Warning) { if let earwitness_fairness::timing::Warning { concern: f0, time: f1, actor: f2, message: f3, .. } = it { let _: *const earwitness_fairness::timing::Concern = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::ActorId = f2; let _: *const String = f3; } }
fn _86() -> fn(&earwitness_scenario::Scenario, &earwitness_fairness::Gaits) -> Result<earwitness_fairness::timing::Timing, earwitness_fairness::Error> { earwitness_fairness::timing::measure }
fn _87<'this>() -> fn(&'this earwitness_fairness::Notice, &earwitness_scenario::Scenario) -> String { <earwitness_fairness::Notice>::describe }
const _: *const &'static [earwitness_fairness::audit::Fault] = &<earwitness_fairness::audit::Fault>::ALL;
const fn _89(a0: earwitness_fairness::audit::Fault) -> &'static str { let _: fn(earwitness_fairness::audit::Fault) -> &'static str = <earwitness_fairness::audit::Fault>::name; <earwitness_fairness::audit::Fault>::name(a0) }
fn _90<'this>() -> fn(&'this earwitness_fairness::audit::Finding, &std::path::Path) -> String { <earwitness_fairness::audit::Finding>::text }
fn _91() -> fn(&earwitness_scenario::Scenario) -> earwitness_fairness::audit::Request { <earwitness_fairness::audit::Request>::of }
fn _92<'this>() -> fn(&'this earwitness_fairness::route::Deed) -> String { <earwitness_fairness::route::Deed>::describe }
fn _93() -> fn(&earwitness_fairness::route::Route, &earwitness_fairness::route::Request, Option<&str>) -> Result<earwitness_fairness::route::Heat, earwitness_fairness::Error> { <earwitness_fairness::route::Heat>::along }
fn _94() -> fn(&earwitness_scenario::Scenario, &earwitness_fairness::route::Request, Option<&str>, earwitness_core::Tick) -> Result<earwitness_fairness::route::Heat, earwitness_fairness::Error> { <earwitness_fairness::route::Heat>::of }
fn _95() -> fn(earwitness_fairness::route::Limit) -> String { <earwitness_fairness::route::Limit>::describe }
const fn _96(a0: earwitness_fairness::route::Limit) -> &'static str { let _: fn(earwitness_fairness::route::Limit) -> &'static str = <earwitness_fairness::route::Limit>::name; <earwitness_fairness::route::Limit>::name(a0) }
const fn _97(a0: earwitness_fairness::route::Remedy) -> &'static str { let _: fn(earwitness_fairness::route::Remedy) -> &'static str = <earwitness_fairness::route::Remedy>::name; <earwitness_fairness::route::Remedy>::name(a0) }
fn _98<'this>() -> fn(&'this earwitness_fairness::route::Report, &earwitness_scenario::Scenario) -> Vec<String> { <earwitness_fairness::route::Report>::verdict }
fn _99<'this>() -> fn(&'this earwitness_fairness::route::Report, &earwitness_scenario::Scenario) -> Vec<(String, Option<earwitness_core::ActorId>)> { <earwitness_fairness::route::Report>::verdict_by_npc }
fn _100() -> fn(&str, earwitness_core::Vec3) -> earwitness_fairness::route::Request { <earwitness_fairness::route::Request>::new }
fn _101<'this>() -> fn(&'this earwitness_fairness::route::Route) -> earwitness_core::Scalar { <earwitness_fairness::route::Route>::arrival_seconds }
fn _102<'this>() -> fn(&'this earwitness_fairness::route::Route) -> earwitness_core::Scalar { <earwitness_fairness::route::Route>::metres }
fn _103<'this>() -> fn(&'this earwitness_fairness::route::Route) -> String { <earwitness_fairness::route::Route>::outcome }
fn _104<'this>() -> fn(&'this earwitness_fairness::route::Route) -> String { <earwitness_fairness::route::Route>::summary }
fn _105<'this>() -> fn(&'this earwitness_fairness::route::Route) -> earwitness_core::Scalar { <earwitness_fairness::route::Route>::waiting_seconds }
fn _106<'this>() -> fn(&'this earwitness_fairness::sweep::Sweep) -> &'this [earwitness_fairness::sweep::Axis] { <earwitness_fairness::sweep::Sweep>::axes }
fn _107<'a>() -> fn(&'a earwitness_fairness::sweep::Sweep, &'a [earwitness_fairness::sweep::Row]) -> Vec<earwitness_fairness::sweep::Flip<'a>> { <earwitness_fairness::sweep::Sweep>::flips }
fn _108() -> fn(&std::path::Path, earwitness_scenario::Overrides, Vec<earwitness_fairness::sweep::Axis>, Option<earwitness_fairness::sweep::Seeds>) -> Result<earwitness_fairness::sweep::Sweep, earwitness_fairness::Error> { <earwitness_fairness::sweep::Sweep>::new }
fn _109<'this, Impl2>() -> fn(&'this earwitness_fairness::sweep::Sweep, earwitness_fairness::sweep::Shard, Impl2) -> Vec<earwitness_fairness::sweep::Row> where Impl2: std::ops::Fn() + Sync { <earwitness_fairness::sweep::Sweep>::run }
fn _110<'this>() -> fn(&'this earwitness_fairness::sweep::Sweep, earwitness_fairness::sweep::Shard) -> usize { <earwitness_fairness::sweep::Sweep>::runs }
fn _111<'this>(a0: &'this earwitness_fairness::sweep::Sweep, a1: usize) -> impl std::iter::Iterator<Item = &'this str> { let _: fn(&'this earwitness_fairness::sweep::Sweep, usize) -> _ = <earwitness_fairness::sweep::Sweep>::values; <earwitness_fairness::sweep::Sweep>::values(a0, a1) }
fn _112<'this>() -> fn(&'this earwitness_fairness::sweep::Sweep, &[earwitness_fairness::sweep::Row]) -> Vec<earwitness_scenario::Problem> { <earwitness_fairness::sweep::Sweep>::warnings }
const fn _113(a0: earwitness_fairness::timing::Concern) -> &'static str { let _: fn(earwitness_fairness::timing::Concern) -> &'static str = <earwitness_fairness::timing::Concern>::name; <earwitness_fairness::timing::Concern>::name(a0) }
fn _114<'this>() -> fn(&'this earwitness_fairness::timing::Escape) -> earwitness_core::Scalar { <earwitness_fairness::timing::Escape>::spare_metres }
fn _115<'this>() -> fn(&'this earwitness_fairness::timing::Hunt) -> [(&'static str, Option<earwitness_core::Scalar>); 7] { <earwitness_fairness::timing::Hunt>::intervals }
fn _116<'this>() -> fn(&'this earwitness_fairness::timing::Hunt) -> bool { <earwitness_fairness::timing::Hunt>::is_further_blow }
const fn _117(a0: earwitness_fairness::timing::Response) -> &'static str { let _: fn(earwitness_fairness::timing::Response) -> &'static str = <earwitness_fairness::timing::Response>::name; <earwitness_fairness::timing::Response>::name(a0) }
fn _118<'this>() -> fn(&'this earwitness_fairness::timing::Timing) -> Vec<earwitness_fairness::timing::Summary> { <earwitness_fairness::timing::Timing>::summaries }
fn _119(it: earwitness_fairness::Error) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness_scenario::Problem> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _120(it: earwitness_fairness::Gaits) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _121(it: earwitness_fairness::Notice) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _122(it: earwitness_fairness::audit::Fault) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = earwitness_fairness::Error> { it }
fn _123(it: earwitness_fairness::audit::Finding) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _124(it: earwitness_fairness::audit::Report) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _125(it: earwitness_fairness::audit::Request) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _126(it: earwitness_fairness::route::Deed) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _127(it: earwitness_fairness::route::Exposure) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _128(it: earwitness_fairness::route::Frame) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _129(it: earwitness_fairness::route::Heat) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _130(it: earwitness_fairness::route::Limit) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _131(it: earwitness_fairness::route::Quiet) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _132(it: earwitness_fairness::route::Remedy) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _133(it: earwitness_fairness::route::Report) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _134(it: earwitness_fairness::route::Request) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _135(it: earwitness_fairness::route::Route) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _136(it: earwitness_fairness::route::Shut) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _137(it: earwitness_fairness::route::ShutDoor) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _138(it: earwitness_fairness::sweep::Axis) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = earwitness_fairness::Error> { it }
fn _139<'a>(it: earwitness_fairness::sweep::Flip<'a>) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _140(it: earwitness_fairness::sweep::Ran) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _141(it: earwitness_fairness::sweep::Row) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _142(it: earwitness_fairness::sweep::Seeds) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = earwitness_fairness::Error> { it }
fn _143(it: earwitness_fairness::sweep::Shard) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = earwitness_fairness::Error> { it }
fn _144(it: earwitness_fairness::sweep::Sweep) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _145(it: earwitness_fairness::sweep::Unmet) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _146(it: earwitness_fairness::timing::Concern) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _147(it: earwitness_fairness::timing::Counter) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _148(it: earwitness_fairness::timing::Escape) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _149(it: earwitness_fairness::timing::Hunt) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _150(it: earwitness_fairness::timing::Lure) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _151(it: earwitness_fairness::timing::Response) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _152(it: earwitness_fairness::timing::Summary) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _153(it: earwitness_fairness::timing::Timing) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _154(it: earwitness_fairness::timing::Warning) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
