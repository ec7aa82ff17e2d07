// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_fairness::Error) { if let earwitness_fairness::Error::Request { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness_fairness::Error::Request(..)); } }
fn _2(it: &earwitness_fairness::Error) { if let earwitness_fairness::Error::Scenario { 0: f0 } = it { let _: *const earwitness_scenario::Problem = f0; matches!(it, earwitness_fairness::Error::Scenario(..)); } }
fn _3(it: &earwitness_fairness::Gaits) { if let earwitness_fairness::Gaits { stances: f0, speeds: f1, .. } = it { let _: *const Vec<String> = f0; let _: *const Vec<earwitness_core::Scalar> = f1; } }
fn _4(it: &earwitness_fairness::Notice) { if let earwitness_fairness::Notice { by: f0, sense: f1, tick: f2, at: f3, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_perception::Sense = f1; let _: *const earwitness_core::Tick = f2; let _: *const earwitness_core::Vec3 = f3; } }
fn _5() -> fn(&earwitness_scenario::Scenario) -> earwitness_scenario::Outcome { earwitness_fairness::check }
fn _6() -> fn(&earwitness_scenario::Scenario, &earwitness_scenario::Fairness) -> Result<(), Vec<String>> { earwitness_fairness::judge }
use earwitness_fairness::limits as _;
const _: *const usize = &earwitness_fairness::limits::MAX_ESCAPES;
const _: *const usize = &earwitness_fairness::limits::MAX_HEAT_SAMPLES;
const _: *const i32 = &earwitness_fairness::limits::MAX_HORIZON_SECONDS;
const _: *const usize = &earwitness_fairness::limits::MAX_POSES;
const _: *const u32 = &earwitness_fairness::limits::MAX_PROOFS;
const _: *const usize = &earwitness_fairness::limits::MAX_RUNS;
const _: *const usize = &earwitness_fairness::limits::MAX_SPEEDS;
use earwitness_fairness::route as _;
fn _16(it: &earwitness_fairness::route::Exposure) { if let earwitness_fairness::route::Exposure { is_heard: f0, is_seen: f1, .. } = it { let _: *const bool = f0; let _: *const bool = f1; } }
fn _17(it: &earwitness_fairness::route::Frame) { if let earwitness_fairness::route::Frame { ticks: f0, floors: f1, .. } = it { let _: *const std::ops::RangeInclusive<earwitness_core::Tick> = f0; let _: *const Vec<Vec<earwitness_fairness::route::Exposure>> = f1; } }
fn _18(it: &earwitness_fairness::route::Heat) { if let earwitness_fairness::route::Heat { action: f0, frames: f1, .. } = it { let _: *const String = f0; let _: *const Vec<earwitness_fairness::route::Frame> = f1; } }
fn _19(it: &earwitness_fairness::route::Quiet) { if let earwitness_fairness::route::Quiet::Found { 0: f0 } = it { let _: *const std::boxed::Box<earwitness_fairness::route::Route> = f0; matches!(it, earwitness_fairness::route::Quiet::Found(..)); } }
fn _20(it: &earwitness_fairness::route::Quiet) { if let earwitness_fairness::route::Quiet::Shut { 0: f0 } = it { let _: *const earwitness_fairness::route::Shut = f0; matches!(it, earwitness_fairness::route::Quiet::Shut(..)); } }
fn _21(it: &earwitness_fairness::route::Quiet) { if let earwitness_fairness::route::Quiet::OutOfBudget {  } = it { matches!(it, earwitness_fairness::route::Quiet::OutOfBudget); } }
fn _22(it: &earwitness_fairness::route::Report) { if let earwitness_fairness::route::Report { actor: f0, to: f1, quiet: f2, fastest: f3, spacing_metres: f4, horizon_seconds: f5, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_fairness::route::Quiet = f2; let _: *const Option<earwitness_fairness::route::Route> = f3; let _: *const earwitness_core::Scalar = f4; let _: *const earwitness_core::Scalar = f5; } }
fn _23(it: &earwitness_fairness::route::Request) { if let earwitness_fairness::route::Request { actor: f0, to: f1, gaits: f2, spacing_metres: f3, retry_seconds: f4, horizon_seconds: f5, budget: f6, .. } = it { let _: *const String = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_fairness::Gaits = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; let _: *const Option<earwitness_core::Scalar> = f5; let _: *const u64 = f6; } }
fn _24(it: &earwitness_fairness::route::Route) { if let earwitness_fairness::route::Route { waypoints: f0, stances: f1, notices: f2, scenario: f3, text: f4, .. } = it { let _: *const Vec<(earwitness_core::Tick, earwitness_core::Vec3)> = f0; let _: *const Vec<(earwitness_core::Tick, String)> = f1; let _: *const Vec<earwitness_fairness::Notice> = f2; let _: *const earwitness_scenario::Scenario = f3; let _: *const String = f4; } }
fn _25(it: &earwitness_fairness::route::Shut) { if let earwitness_fairness::route::Shut { after: f0, notices: f1, .. } = it { let _: *const Option<earwitness_core::Vec3> = f0; let _: *const Vec<earwitness_fairness::Notice> = f1; } }
fn _26() -> fn(&earwitness_scenario::Scenario, &earwitness_fairness::route::Request) -> Result<earwitness_fairness::route::Report, earwitness_fairness::Error> { earwitness_fairness::route::find }
use earwitness_fairness::sweep as _;
fn _28(it: &earwitness_fairness::sweep::Axis) { if let earwitness_fairness::sweep::Axis { key: f0, values: f1, .. } = it { let _: *const String = f0; let _: *const Vec<String> = f1; } }
fn _29<'a>(it: &earwitness_fairness::sweep::Flip<'a>) { if let earwitness_fairness::sweep::Flip { expectation: f0, key: f1, holds_at: f2, fails_at: f3, count: f4, out_of: f5, .. } = it { let _: *const &'a earwitness_fairness::sweep::Unmet = f0; let _: *const &'a str = f1; let _: *const &'a str = f2; let _: *const &'a str = f3; let _: *const usize = f4; let _: *const usize = f5; } }
fn _30(it: &earwitness_fairness::sweep::Ran) { if let earwitness_fairness::sweep::Ran { failed: f0, checksum: f1, .. } = it { let _: *const Vec<earwitness_fairness::sweep::Unmet> = f0; let _: *const u64 = f1; } }
fn _31(it: &earwitness_fairness::sweep::Row) { if let earwitness_fairness::sweep::Row { run: f0, result: f1, .. } = it { let _: *const usize = f0; let _: *const Result<earwitness_fairness::sweep::Ran, std::boxed::Box<earwitness_scenario::Problem>> = f1; } }
fn _32(it: &earwitness_fairness::sweep::Seeds) { if let earwitness_fairness::sweep::Seeds { .. } = it { } }
fn _33(it: &earwitness_fairness::sweep::Shard) { if let earwitness_fairness::sweep::Shard { .. } = it { } }
fn _34(it: &earwitness_fairness::sweep::Sweep) { if let earwitness_fairness::sweep::Sweep { .. } = it { } }
fn _35(it: &earwitness_fairness::sweep::Unmet) { if let earwitness_fairness::sweep::Unmet { index: f0, place: f1, expected: f2, .. } = it { let _: *const usize = f0; let _: *const earwitness_scenario::Place = f1; let _: *const String = f2; } }
use earwitness_fairness::timing as _;
const _: () = assert!(earwitness_fairness::timing::Concern::NoEscape as i64 == 0);
const _: () = assert!(earwitness_fairness::timing::Concern::ShortWindow as i64 == 1);
const _: () = assert!(earwitness_fairness::timing::Concern::IdleLure as i64 == 2);
const _: () = assert!(earwitness_fairness::timing::Concern::StuckBelief as i64 == 3);
const _: () = assert!(earwitness_fairness::timing::Concern::KnifeEdge as i64 == 4);
fn _42(it: &earwitness_fairness::timing::Counter) { if let earwitness_fairness::timing::Counter { actor: f0, metres: f1, seconds: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Scalar = f1; let _: *const Option<earwitness_core::Scalar> = f2; } }
fn _43(it: &earwitness_fairness::timing::Escape) { if let earwitness_fairness::timing::Escape { actor: f0, must_be_quiet: f1, seconds: f2, can_metres: f3, must_metres: f4, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const bool = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; } }
fn _44(it: &earwitness_fairness::timing::Hunt) { if let earwitness_fairness::timing::Hunt { hunter: f0, quarry: f1, sense: f2, sound: f3, start: f4, latency: f5, notice: f6, travel: f7, lock: f8, attack: f9, search: f10, counter_window: f11, escape: f12, counter: f13, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const Option<earwitness_perception::Sense> = f2; let _: *const Option<earwitness_core::SoundId> = f3; let _: *const earwitness_core::Scalar = f4; let _: *const Option<earwitness_core::Scalar> = f5; let _: *const Option<earwitness_core::Scalar> = f6; let _: *const Option<earwitness_core::Scalar> = f7; let _: *const Option<earwitness_core::Scalar> = f8; let _: *const Option<earwitness_core::Scalar> = f9; let _: *const Option<earwitness_core::Scalar> = f10; let _: *const Option<earwitness_core::Scalar> = f11; let _: *const Option<earwitness_fairness::timing::Escape> = f12; let _: *const Option<earwitness_fairness::timing::Counter> = f13; } }
fn _45(it: &earwitness_fairness::timing::Lure) { if let earwitness_fairness::timing::Lure { thrower: f0, sound: f1, time: f2, bought_seconds: f3, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::SoundId = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; } }
fn _46(it: &earwitness_fairness::timing::Timing) { if let earwitness_fairness::timing::Timing { hunts: f0, lures: f1, warnings: f2, .. } = it { let _: *const Vec<earwitness_fairness::timing::Hunt> = f0; let _: *const Vec<earwitness_fairness::timing::Lure> = f1; let _: *const Vec<earwitness_fairness::timing::Warning> = f2; } }
fn _47(it: &earwitness_fairness::timing::Warning) { if let earwitness_fairness::timing::Warning { concern: f0, time: f1, actor: f2, message: f3, .. } = it { let _: *const earwitness_fairness::timing::Concern = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::ActorId = f2; let _: *const String = f3; } }
fn _48() -> fn(&earwitness_scenario::Scenario, &earwitness_fairness::Gaits) -> Result<earwitness_fairness::timing::Timing, earwitness_fairness::Error> { earwitness_fairness::timing::measure }
fn _49<'this>() -> fn(&'this earwitness_fairness::Notice, &earwitness_scenario::Scenario) -> String { <earwitness_fairness::Notice>::describe }
fn _50() -> fn(&earwitness_scenario::Scenario, &earwitness_fairness::route::Request, Option<&str>, earwitness_core::Tick) -> Result<earwitness_fairness::route::Heat, earwitness_fairness::Error> { <earwitness_fairness::route::Heat>::of }
fn _51<'this>() -> fn(&'this earwitness_fairness::route::Report, &earwitness_scenario::Scenario) -> Vec<String> { <earwitness_fairness::route::Report>::verdict }
fn _52() -> fn(&str, earwitness_core::Vec3) -> earwitness_fairness::route::Request { <earwitness_fairness::route::Request>::new }
fn _53<'this>() -> fn(&'this earwitness_fairness::route::Route) -> earwitness_core::Scalar { <earwitness_fairness::route::Route>::arrival_seconds }
fn _54<'this>() -> fn(&'this earwitness_fairness::route::Route) -> earwitness_core::Scalar { <earwitness_fairness::route::Route>::metres }
fn _55<'this>() -> fn(&'this earwitness_fairness::route::Route) -> String { <earwitness_fairness::route::Route>::summary }
fn _56<'this>() -> fn(&'this earwitness_fairness::route::Route) -> earwitness_core::Scalar { <earwitness_fairness::route::Route>::waiting_seconds }
fn _57<'this>() -> fn(&'this earwitness_fairness::sweep::Sweep) -> &'this [earwitness_fairness::sweep::Axis] { <earwitness_fairness::sweep::Sweep>::axes }
fn _58<'a>() -> fn(&'a earwitness_fairness::sweep::Sweep, &'a [earwitness_fairness::sweep::Row]) -> Vec<earwitness_fairness::sweep::Flip<'a>> { <earwitness_fairness::sweep::Sweep>::flips }
fn _59() -> fn(&std::path::Path, earwitness_scenario::Overrides, Vec<earwitness_fairness::sweep::Axis>, Option<earwitness_fairness::sweep::Seeds>) -> Result<earwitness_fairness::sweep::Sweep, earwitness_fairness::Error> { <earwitness_fairness::sweep::Sweep>::new }
fn _60<'this, Impl2>() -> fn(&'this earwitness_fairness::sweep::Sweep, earwitness_fairness::sweep::Shard, Impl2) -> Vec<earwitness_fairness::sweep::Row> where Impl2: std::ops::Fn() + Sync { <earwitness_fairness::sweep::Sweep>::run }
fn _61<'this>() -> fn(&'this earwitness_fairness::sweep::Sweep, earwitness_fairness::sweep::Shard) -> usize { <earwitness_fairness::sweep::Sweep>::runs }
fn _62<'this>(a0: &'this earwitness_fairness::sweep::Sweep, a1: usize) -> impl std::iter::Iterator<Item = &'this str> { let _: fn(&'this earwitness_fairness::sweep::Sweep, usize) -> _ = <earwitness_fairness::sweep::Sweep>::values; <earwitness_fairness::sweep::Sweep>::values(a0, a1) }
fn _63<'this>() -> fn(&'this earwitness_fairness::sweep::Sweep, &[earwitness_fairness::sweep::Row]) -> Vec<earwitness_scenario::Problem> { <earwitness_fairness::sweep::Sweep>::warnings }
const fn _64(a0: earwitness_fairness::timing::Concern) -> &'static str { let _: fn(earwitness_fairness::timing::Concern) -> &'static str = <earwitness_fairness::timing::Concern>::name; <earwitness_fairness::timing::Concern>::name(a0) }
fn _65<'this>() -> fn(&'this earwitness_fairness::timing::Hunt) -> [(&'static str, Option<earwitness_core::Scalar>); 7] { <earwitness_fairness::timing::Hunt>::intervals }
fn _66(it: earwitness_fairness::Error) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness_scenario::Problem> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _67(it: earwitness_fairness::Gaits) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _68(it: earwitness_fairness::Notice) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _69(it: earwitness_fairness::route::Exposure) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _70(it: earwitness_fairness::route::Frame) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _71(it: earwitness_fairness::route::Heat) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _72(it: earwitness_fairness::route::Quiet) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _73(it: earwitness_fairness::route::Report) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _74(it: earwitness_fairness::route::Request) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _75(it: earwitness_fairness::route::Route) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _76(it: earwitness_fairness::route::Shut) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _77(it: earwitness_fairness::sweep::Axis) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = earwitness_fairness::Error> { it }
fn _78<'a>(it: earwitness_fairness::sweep::Flip<'a>) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _79(it: earwitness_fairness::sweep::Ran) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _80(it: earwitness_fairness::sweep::Row) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _81(it: earwitness_fairness::sweep::Seeds) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = earwitness_fairness::Error> { it }
fn _82(it: earwitness_fairness::sweep::Shard) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = earwitness_fairness::Error> { it }
fn _83(it: earwitness_fairness::sweep::Sweep) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _84(it: earwitness_fairness::sweep::Unmet) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _85(it: earwitness_fairness::timing::Concern) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _86(it: earwitness_fairness::timing::Counter) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _87(it: earwitness_fairness::timing::Escape) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _88(it: earwitness_fairness::timing::Hunt) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _89(it: earwitness_fairness::timing::Lure) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _90(it: earwitness_fairness::timing::Timing) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _91(it: earwitness_fairness::timing::Warning) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
