// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_behaviour::Attack) { if let earwitness_behaviour::Attack { kind: f0, duration_seconds: f1, radius: f2, turn_rate: f3, sound: f4, from: f5, only_in_view: f6, range: f7, .. } = it { let _: *const earwitness_behaviour::AttackKind = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const Option<earwitness_core::SoundId> = f4; let _: *const earwitness_core::Alert = f5; let _: *const bool = f6; let _: *const Option<earwitness_core::Scalar> = f7; } }
const _: () = assert!(earwitness_behaviour::AttackKind::Strike as i64 == 0);
const _: () = assert!(earwitness_behaviour::AttackKind::Charge as i64 == 1);
const _: () = assert!(earwitness_behaviour::AttackKind::Tracking as i64 == 2);
fn _5(it: &earwitness_behaviour::Choosing) { if let earwitness_behaviour::Choosing { near: f0, stale_seconds: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; } }
const _: () = assert!(earwitness_behaviour::Decision::OpenDoor as i64 == 0);
const _: () = assert!(earwitness_behaviour::Decision::ShutDoor as i64 == 1);
const _: () = assert!(earwitness_behaviour::Decision::LockedOut as i64 == 2);
const _: () = assert!(earwitness_behaviour::Decision::GiveWay as i64 == 3);
const _: () = assert!(earwitness_behaviour::Decision::Challenge as i64 == 4);
const _: () = assert!(earwitness_behaviour::Decision::TurnOnAttacker as i64 == 5);
const _: () = assert!(earwitness_behaviour::Decision::SwitchTarget as i64 == 6);
const _: () = assert!(earwitness_behaviour::Decision::Divert as i64 == 7);
const _: () = assert!(earwitness_behaviour::Decision::Answer as i64 == 8);
const _: () = assert!(earwitness_behaviour::Decision::HoldBack as i64 == 9);
const _: () = assert!(earwitness_behaviour::Decision::KeepPost as i64 == 10);
const _: () = assert!(earwitness_behaviour::Decision::StandDown as i64 == 11);
const _: () = assert!(earwitness_behaviour::Decision::CheckHidingPlace as i64 == 12);
const _: () = assert!(earwitness_behaviour::Decision::TellGuard as i64 == 13);
const _: () = assert!(earwitness_behaviour::Decision::KeepQuiet as i64 == 14);
fn _21(it: &earwitness_behaviour::Doors) { if let earwitness_behaviour::Doors { open_seconds: f0, unlock_seconds: f1, cost: f2, sound: f3, shuts_behind: f4, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const Option<earwitness_core::SoundId> = f3; let _: *const bool = f4; } }
fn _22(it: &earwitness_behaviour::Flight) { if let earwitness_behaviour::Flight { from: f0, distance: f1, fetch: f2, .. } = it { let _: *const earwitness_core::Alert = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; } }
fn _23(it: &earwitness_behaviour::Hunter) { if let earwitness_behaviour::Hunter { speed: f0, walk_speed: f1, turn_rate: f2, investigate_from: f3, notice_seconds: f4, stop_short: f5, lock_seconds: f6, attack: f7, search: f8, cleared_seconds: f9, ignore_while_cleared: f10, moved_by_host: f11, doors: f12, spacing: f13, wary_speed: f14, watches: f15, persists: f16, pursuit_seconds: f17, choosing: f18, responders: f19, leash: f20, flight: f21, size: f22, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const Option<earwitness_core::Scalar> = f1; let _: *const Option<earwitness_core::Scalar> = f2; let _: *const Option<earwitness_core::Alert> = f3; let _: *const earwitness_core::Scalar = f4; let _: *const earwitness_core::Scalar = f5; let _: *const earwitness_core::Scalar = f6; let _: *const Option<earwitness_behaviour::Attack> = f7; let _: *const earwitness_behaviour::Search = f8; let _: *const earwitness_core::Scalar = f9; let _: *const bool = f10; let _: *const bool = f11; let _: *const Option<earwitness_behaviour::Doors> = f12; let _: *const earwitness_core::Scalar = f13; let _: *const Option<earwitness_core::Scalar> = f14; let _: *const bool = f15; let _: *const bool = f16; let _: *const earwitness_core::Scalar = f17; let _: *const Option<earwitness_behaviour::Choosing> = f18; let _: *const Option<u32> = f19; let _: *const Option<earwitness_core::Scalar> = f20; let _: *const Option<earwitness_behaviour::Flight> = f21; let _: *const earwitness_level::BodySize = f22; } }
fn _24(it: &earwitness_behaviour::Intent) { if let earwitness_behaviour::Intent { destination: f0, speed: f1, facing: f2, door: f3, .. } = it { let _: *const Option<earwitness_core::Vec3> = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Vec3 = f2; let _: *const Option<earwitness_core::DoorId> = f3; } }
fn _25(it: &earwitness_behaviour::Search) { if let earwitness_behaviour::Search { duration_seconds: f0, radius: f1, speed: f2, spreads: f3, hiding_places: f4, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const Option<earwitness_core::Scalar> = f2; let _: *const bool = f3; let _: *const Option<earwitness_core::Alert> = f4; } }
const _: () = assert!(earwitness_behaviour::State::Idle as i64 == 0);
const _: () = assert!(earwitness_behaviour::State::Noticed as i64 == 1);
const _: () = assert!(earwitness_behaviour::State::Investigating as i64 == 2);
const _: () = assert!(earwitness_behaviour::State::Locked as i64 == 3);
const _: () = assert!(earwitness_behaviour::State::Attacking as i64 == 4);
const _: () = assert!(earwitness_behaviour::State::Searching as i64 == 5);
const _: () = assert!(earwitness_behaviour::State::Cleared as i64 == 6);
const _: () = assert!(earwitness_behaviour::State::Returning as i64 == 7);
const _: () = assert!(earwitness_behaviour::State::Watching as i64 == 8);
const _: () = assert!(earwitness_behaviour::State::Pursuing as i64 == 9);
const _: () = assert!(earwitness_behaviour::State::Covering as i64 == 10);
const _: () = assert!(earwitness_behaviour::State::Fleeing as i64 == 11);
const _: () = assert!(earwitness_behaviour::State::Fetching as i64 == 12);
fn _39(it: &earwitness_behaviour::Strike) { if let earwitness_behaviour::Strike { point: f0, radius: f1, from: f2, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const Option<earwitness_core::Vec3> = f2; } }
const _: *const &'static [earwitness_behaviour::AttackKind] = &<earwitness_behaviour::AttackKind>::ALL;
fn _41() -> fn(&str) -> Option<earwitness_behaviour::AttackKind> { <earwitness_behaviour::AttackKind>::from_name }
const fn _42(a0: earwitness_behaviour::AttackKind) -> &'static str { let _: fn(earwitness_behaviour::AttackKind) -> &'static str = <earwitness_behaviour::AttackKind>::name; <earwitness_behaviour::AttackKind>::name(a0) }
const _: *const &'static [earwitness_behaviour::Decision] = &<earwitness_behaviour::Decision>::ALL;
fn _44() -> fn(&str) -> Option<earwitness_behaviour::Decision> { <earwitness_behaviour::Decision>::from_name }
const fn _45(a0: earwitness_behaviour::Decision) -> &'static str { let _: fn(earwitness_behaviour::Decision) -> &'static str = <earwitness_behaviour::Decision>::name; <earwitness_behaviour::Decision>::name(a0) }
const _: *const &'static [earwitness_behaviour::State] = &<earwitness_behaviour::State>::ALL;
fn _47() -> fn(&str) -> Option<earwitness_behaviour::State> { <earwitness_behaviour::State>::from_name }
const fn _48(a0: earwitness_behaviour::State) -> &'static str { let _: fn(earwitness_behaviour::State) -> &'static str = <earwitness_behaviour::State>::name; <earwitness_behaviour::State>::name(a0) }
fn _49<'this>() -> fn(&'this earwitness_behaviour::Strike, earwitness_core::Vec3, earwitness_core::Scalar) -> bool { <earwitness_behaviour::Strike>::overlaps }
fn _50(it: earwitness_behaviour::Attack) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _51(it: earwitness_behaviour::AttackKind) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _52(it: earwitness_behaviour::Choosing) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _53(it: earwitness_behaviour::Decision) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _54(it: earwitness_behaviour::Doors) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _55(it: earwitness_behaviour::Flight) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _56(it: earwitness_behaviour::Hunter) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _57(it: earwitness_behaviour::Intent) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _58(it: earwitness_behaviour::Search) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _59(it: earwitness_behaviour::State) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _60(it: earwitness_behaviour::Strike) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
