// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_viewer::Overlay) { if let earwitness_viewer::Overlay { .. } = it { } }
fn _2<'a>(it: &earwitness_viewer::Page<'a>) { if let earwitness_viewer::Page { .. } = it { } }
fn _3(it: &earwitness_viewer::Remark) { if let earwitness_viewer::Remark { .. } = it { } }
fn _4(it: &earwitness_viewer::Rendered) { if let earwitness_viewer::Rendered { html: f0, detailed: f1, .. } = it { let _: *const String = f0; let _: *const Option<std::ops::RangeInclusive<earwitness_core::Tick>> = f1; } }
fn _5<'this>() -> fn(&'this mut earwitness_viewer::Overlay, &str, earwitness_core::Vec3) { <earwitness_viewer::Overlay>::add_barrier }
fn _6<'this>() -> fn(&'this mut earwitness_viewer::Overlay, std::ops::RangeInclusive<earwitness_core::Tick>, u32, &[u8]) { <earwitness_viewer::Overlay>::add_cells }
fn _7<'this>() -> fn(&'this mut earwitness_viewer::Overlay, &str, &[(earwitness_core::Tick, earwitness_core::Vec3)]) { <earwitness_viewer::Overlay>::add_failed_line }
fn _8<'this>() -> fn(&'this mut earwitness_viewer::Overlay, &str, &[(earwitness_core::Tick, earwitness_core::Vec3)]) { <earwitness_viewer::Overlay>::add_line }
fn _9<'this>() -> fn(&'this mut earwitness_viewer::Overlay, &str, earwitness_core::Vec3) { <earwitness_viewer::Overlay>::add_notice }
fn _10() -> fn(&str, &[&str]) -> earwitness_viewer::Overlay { <earwitness_viewer::Overlay>::new }
fn _11<'a, 'this>() -> fn(&'this mut earwitness_viewer::Page<'a>, earwitness_viewer::Remark) { <earwitness_viewer::Page<'a>>::add_failed_expectation }
fn _12<'a, 'this>() -> fn(&'this mut earwitness_viewer::Page<'a>, earwitness_core::Tick, &str, &str) { <earwitness_viewer::Page<'a>>::add_failure }
fn _13<'a, 'this>() -> fn(&'this mut earwitness_viewer::Page<'a>, &earwitness_viewer::Overlay) { <earwitness_viewer::Page<'a>>::add_overlay }
fn _14<'a, 'this>() -> fn(&'this mut earwitness_viewer::Page<'a>, &str, &[earwitness_viewer::Remark]) { <earwitness_viewer::Page<'a>>::add_remarks }
fn _15<'a>() -> fn(&'a earwitness::Replay) -> earwitness_viewer::Page<'a> { <earwitness_viewer::Page<'a>>::of }
fn _16<'a, 'this>() -> fn(&'this earwitness_viewer::Page<'a>) -> earwitness_viewer::Rendered { <earwitness_viewer::Page<'a>>::render }
fn _17<'a, 'this>() -> fn(&'this mut earwitness_viewer::Page<'a>, usize) { <earwitness_viewer::Page<'a>>::set_expectations }
fn _18<'a, 'this>() -> fn(&'this mut earwitness_viewer::Page<'a>, bool, &str, &str) { <earwitness_viewer::Page<'a>>::set_verdict }
fn _19<'a, 'this>() -> fn(&'this mut earwitness_viewer::Page<'a>, std::ops::RangeInclusive<earwitness_core::Tick>) { <earwitness_viewer::Page<'a>>::set_window }
fn _20<Impl1>() -> fn(earwitness_viewer::Remark, Impl1) -> earwitness_viewer::Remark where Impl1: std::convert::Into<Option<earwitness_core::ActorId>> { <earwitness_viewer::Remark>::about }
fn _21() -> fn(earwitness_viewer::Remark, earwitness_core::Tick) -> earwitness_viewer::Remark { <earwitness_viewer::Remark>::at }
fn _22() -> fn(&str) -> earwitness_viewer::Remark { <earwitness_viewer::Remark>::new }
fn _23() -> fn(earwitness_viewer::Remark, &str) -> earwitness_viewer::Remark { <earwitness_viewer::Remark>::with_detail }
fn _24() -> fn(earwitness_viewer::Remark, &str, &str) -> earwitness_viewer::Remark { <earwitness_viewer::Remark>::written_in }
fn _25(it: earwitness_viewer::Overlay) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _26<'a>(it: earwitness_viewer::Page<'a>) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _27(it: earwitness_viewer::Remark) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _28(it: earwitness_viewer::Rendered) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
