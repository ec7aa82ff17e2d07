// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_viewer::Overlay) { if let earwitness_viewer::Overlay { .. } = it { } }
fn _2<'a>(it: &earwitness_viewer::Page<'a>) { if let earwitness_viewer::Page { .. } = it { } }
fn _3(it: &earwitness_viewer::Rendered) { if let earwitness_viewer::Rendered { html: f0, detailed: f1, .. } = it { let _: *const String = f0; let _: *const Option<std::ops::RangeInclusive<earwitness_core::Tick>> = f1; } }
fn _4<'this>() -> fn(&'this mut earwitness_viewer::Overlay, std::ops::RangeInclusive<earwitness_core::Tick>, u32, &[u8]) { <earwitness_viewer::Overlay>::add_cells }
fn _5<'this>() -> fn(&'this mut earwitness_viewer::Overlay, &str, &[(earwitness_core::Tick, earwitness_core::Vec3)]) { <earwitness_viewer::Overlay>::add_line }
fn _6() -> fn(&str, &[&str]) -> earwitness_viewer::Overlay { <earwitness_viewer::Overlay>::new }
fn _7<'a, 'this>() -> fn(&'this mut earwitness_viewer::Page<'a>, earwitness_core::Tick, &str, &str) { <earwitness_viewer::Page<'a>>::add_failure }
fn _8<'a, 'this>() -> fn(&'this mut earwitness_viewer::Page<'a>, &earwitness_viewer::Overlay) { <earwitness_viewer::Page<'a>>::add_overlay }
fn _9<'a>() -> fn(&'a earwitness::Replay) -> earwitness_viewer::Page<'a> { <earwitness_viewer::Page<'a>>::of }
fn _10<'a, 'this>() -> fn(&'this earwitness_viewer::Page<'a>) -> earwitness_viewer::Rendered { <earwitness_viewer::Page<'a>>::render }
fn _11<'a, 'this>() -> fn(&'this mut earwitness_viewer::Page<'a>, usize) { <earwitness_viewer::Page<'a>>::set_expectations }
fn _12<'a, 'this>() -> fn(&'this mut earwitness_viewer::Page<'a>, std::ops::RangeInclusive<earwitness_core::Tick>) { <earwitness_viewer::Page<'a>>::set_window }
fn _13(it: earwitness_viewer::Overlay) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _14<'a>(it: earwitness_viewer::Page<'a>) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _15(it: earwitness_viewer::Rendered) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
