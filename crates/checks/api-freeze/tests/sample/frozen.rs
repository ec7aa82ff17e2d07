fn _1(it: &sample::Event) { if let sample::Event::Moved { to: f0 } = it { let _: *const sample::again::Point = f0; } }
fn _2(it: &sample::Event) { if let sample::Event::Said { 0: f0 } = it { let _: *const u8 = f0; matches!(it, sample::Event::Said(..)); } }
fn _3(it: &sample::Event) { if let sample::Event::Ended {  } = it { matches!(it, sample::Event::Ended); } }
struct _4(*const ()); impl sample::Geometry for _4 { fn distance(self: &Self) -> u8 { loop {} } fn is_flat(self: &Self) -> bool { loop {} } }
struct _5(*const ()); impl sample::Geometry for _5 { fn distance(self: &Self) -> u8 { loop {} } }
fn _6(_: &dyn sample::Geometry) {}
fn _7(it: *mut sample::Point) -> *mut sample::again::Point { it }
fn _8(it: &sample::Settings) { if let sample::Settings { name: f0, .. } = it { let _: *const String = f0; } }
const _: () = assert!(sample::Side::Left as i64 == 0);
const _: () = assert!(sample::Side::Right as i64 == 1);
fn _11(it: &sample::Side) { match it { sample::Side::Left { .. } | sample::Side::Right { .. } => {} } }
fn _12(it: *mut sample::Tick) -> *mut u32 { it }
struct _13(*const ()); unsafe impl Send for _13 {} impl sample::Workers for _13 { }
fn _14(_: &dyn sample::Workers) {}
fn _15(it: &sample::World) { if let sample::World { .. } = it { } }
use sample::again as _;
fn _17(it: &sample::again::Point) { if let sample::again::Point { x: f0 } = it { let _: *const i32 = f0; } }
use sample::tests as _;
fn _19() -> fn() { sample::version }
const _: *const u32 = &<sample::World>::LIMIT;
fn _21<'this, Impl1>() -> fn(&'this sample::World, Impl1) where Impl1: std::convert::Into<String> { <sample::World>::name }
const fn _22() -> sample::World { let _: fn() -> sample::World = <sample::World>::new; <sample::World>::new() }
fn _23<'this>(a0: &'this sample::World) -> impl std::iter::ExactSizeIterator<Item = &'this sample::again::Point> { let _: fn(&'this sample::World) -> _ = <sample::World>::points; <sample::World>::points(a0) }
fn _24<'this>() -> fn(&'this mut sample::World, &[sample::again::Point]) -> &'this Vec<u8> { <sample::World>::step }
fn _25(it: sample::Event) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _26(it: sample::Settings) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _27(it: sample::Side) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _28(it: sample::World) -> impl Send + Sync + Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _29(it: sample::again::Point) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
