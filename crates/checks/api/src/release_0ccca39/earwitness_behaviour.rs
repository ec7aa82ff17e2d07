// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_behaviour::Attack) { if let earwitness_behaviour::Attack { kind: f0, duration_seconds: f1, radius: f2, turn_rate: f3, sound: f4, from: f5, only_in_view: f6, .. } = it { let _: *const earwitness_behaviour::AttackKind = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const Option<earwitness_core::SoundId> = f4; let _: *const earwitness_core::Alert = f5; let _: *const bool = f6; } }
const _: () = assert!(earwitness_behaviour::AttackKind::Strike as i64 == 0);
const _: () = assert!(earwitness_behaviour::AttackKind::Charge as i64 == 1);
const _: () = assert!(earwitness_behaviour::AttackKind::Tracking as i64 == 2);
fn _5(it: &earwitness_behaviour::Hunter) { if let earwitness_behaviour::Hunter { speed: f0, walk_speed: f1, turn_rate: f2, investigate_from: f3, notice_seconds: f4, stop_short: f5, lock_seconds: f6, attack: f7, search: f8, cleared_seconds: f9, ignore_while_cleared: f10, moved_by_host: f11, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const Option<earwitness_core::Scalar> = f1; let _: *const Option<earwitness_core::Scalar> = f2; let _: *const Option<earwitness_core::Alert> = f3; let _: *const earwitness_core::Scalar = f4; let _: *const earwitness_core::Scalar = f5; let _: *const earwitness_core::Scalar = f6; let _: *const Option<earwitness_behaviour::Attack> = f7; let _: *const earwitness_behaviour::Search = f8; let _: *const earwitness_core::Scalar = f9; let _: *const bool = f10; let _: *const bool = f11; } }
fn _6(it: &earwitness_behaviour::Intent) { if let earwitness_behaviour::Intent { destination: f0, speed: f1, facing: f2, .. } = it { let _: *const Option<earwitness_core::Vec3> = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Vec3 = f2; } }
fn _7(it: &earwitness_behaviour::Search) { if let earwitness_behaviour::Search { duration_seconds: f0, radius: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; } }
const _: () = assert!(earwitness_behaviour::State::Idle as i64 == 0);
const _: () = assert!(earwitness_behaviour::State::Noticed as i64 == 1);
const _: () = assert!(earwitness_behaviour::State::Investigating as i64 == 2);
const _: () = assert!(earwitness_behaviour::State::Locked as i64 == 3);
const _: () = assert!(earwitness_behaviour::State::Attacking as i64 == 4);
const _: () = assert!(earwitness_behaviour::State::Searching as i64 == 5);
const _: () = assert!(earwitness_behaviour::State::Cleared as i64 == 6);
const _: () = assert!(earwitness_behaviour::State::Returning as i64 == 7);
fn _16(it: &earwitness_behaviour::Strike) { if let earwitness_behaviour::Strike { point: f0, radius: f1, from: f2, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const Option<earwitness_core::Vec3> = f2; } }
const _: *const &'static [earwitness_behaviour::AttackKind] = &<earwitness_behaviour::AttackKind>::ALL;
fn _18() -> fn(&str) -> Option<earwitness_behaviour::AttackKind> { <earwitness_behaviour::AttackKind>::from_name }
const fn _19(a0: earwitness_behaviour::AttackKind) -> &'static str { let _: fn(earwitness_behaviour::AttackKind) -> &'static str = <earwitness_behaviour::AttackKind>::name; <earwitness_behaviour::AttackKind>::name(a0) }
const _: *const &'static [earwitness_behaviour::State] = &<earwitness_behaviour::State>::ALL;
fn _21() -> fn(&str) -> Option<earwitness_behaviour::State> { <earwitness_behaviour::State>::from_name }
const fn _22(a0: earwitness_behaviour::State) -> &'static str { let _: fn(earwitness_behaviour::State) -> &'static str = <earwitness_behaviour::State>::name; <earwitness_behaviour::State>::name(a0) }
fn _23<'this>() -> fn(&'this earwitness_behaviour::Strike, earwitness_core::Vec3, earwitness_core::Scalar) -> bool { <earwitness_behaviour::Strike>::overlaps }
fn _24(it: earwitness_behaviour::Attack) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _25(it: earwitness_behaviour::AttackKind) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _26(it: earwitness_behaviour::Hunter) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _27(it: earwitness_behaviour::Intent) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _28(it: earwitness_behaviour::Search) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _29(it: earwitness_behaviour::State) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _30(it: earwitness_behaviour::Strike) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
