// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_scenario::Actor) { if let earwitness_scenario::Actor { name: f0, spawn: f1, is_present: f2, .. } = it { let _: *const String = f0; let _: *const earwitness::Spawn = f1; let _: *const bool = f2; } }
fn _2(it: &earwitness_scenario::EventLine) { if let earwitness_scenario::EventLine { tick: f0, time: f1, event: f2, fields: f3, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const earwitness_core::Scalar = f1; let _: *const &'static str = f2; let _: *const Vec<(&'static str, earwitness_scenario::Value)> = f3; } }
fn _3(it: &earwitness_scenario::Failure) { if let earwitness_scenario::Failure { index: f0, place: f1, tick: f2, expected: f3, found: f4, .. } = it { let _: *const usize = f0; let _: *const earwitness_scenario::Place = f1; let _: *const earwitness_core::Tick = f2; let _: *const String = f3; let _: *const Vec<String> = f4; } }
fn _4(it: &earwitness_scenario::Fairness) { if let earwitness_scenario::Fairness::QuietRoute { actor: f0, to: f1, exists: f2, by_seconds: f3, stances: f4, speeds: f5, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const bool = f2; let _: *const Option<earwitness_core::Scalar> = f3; let _: *const Vec<String> = f4; let _: *const Vec<earwitness_core::Scalar> = f5; } }
fn _5(it: &earwitness_scenario::Fairness) { if let earwitness_scenario::Fairness::Unnoticed { actor: f0, .. } = it { let _: *const earwitness_core::ActorId = f0; } }
fn _6(it: &earwitness_scenario::Fairness) { if let earwitness_scenario::Fairness::CounterWindow { actor: f0, at_least_seconds: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Scalar = f1; } }
fn _7(it: &earwitness_scenario::Fairness) { if let earwitness_scenario::Fairness::NoWarnings { stances: f0, speeds: f1, .. } = it { let _: *const Vec<String> = f0; let _: *const Vec<earwitness_core::Scalar> = f1; } }
fn _8(it: &earwitness_scenario::Glossary) { if let earwitness_scenario::Glossary { .. } = it { } }
fn _9(it: *mut earwitness_scenario::Judge) -> *mut fn(&earwitness_scenario::Scenario, &earwitness_scenario::Fairness) -> Result<(), Vec<String>> { it }
fn _10(it: &earwitness_scenario::Outcome) { if let earwitness_scenario::Outcome { expectations: f0, failures: f1, warnings: f2, end: f3, checksum: f4, .. } = it { let _: *const usize = f0; let _: *const Vec<earwitness_scenario::Failure> = f1; let _: *const Vec<earwitness_scenario::Problem> = f2; let _: *const earwitness_scenario::EventLine = f3; let _: *const u64 = f4; } }
fn _11(it: &earwitness_scenario::Overrides) { if let earwitness_scenario::Overrides { .. } = it { } }
fn _12(it: &earwitness_scenario::Place) { if let earwitness_scenario::Place { file: f0, line: f1, column: f2, .. } = it { let _: *const std::path::PathBuf = f0; let _: *const u32 = f1; let _: *const u32 = f2; } }
fn _13(it: &earwitness_scenario::Problem) { if let earwitness_scenario::Problem { place: f0, message: f1, .. } = it { let _: *const earwitness_scenario::Place = f0; let _: *const String = f1; } }
fn _14<'a>(it: &earwitness_scenario::Run<'a>) { if let earwitness_scenario::Run { .. } = it { } }
fn _15(it: &earwitness_scenario::Scenario) { if let earwitness_scenario::Scenario { .. } = it { } }
fn _16(it: &earwitness_scenario::Tuning) { if let earwitness_scenario::Tuning { name: f0, seed: f1, rules: f2, level: f3, actors: f4, places: f5, game: f6, warnings: f7, notes: f8, files: f9, .. } = it { let _: *const String = f0; let _: *const u64 = f1; let _: *const earwitness::Rules = f2; let _: *const earwitness_level::Level = f3; let _: *const Vec<earwitness_scenario::Actor> = f4; let _: *const std::collections::BTreeMap<String, earwitness_core::Vec3> = f5; let _: *const String = f6; let _: *const Vec<earwitness_scenario::Problem> = f7; let _: *const Vec<String> = f8; let _: *const Vec<std::path::PathBuf> = f9; } }
fn _17(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::None {  } = it { matches!(it, earwitness_scenario::Value::None); } }
fn _18(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Number { 0: f0 } = it { let _: *const earwitness_core::Scalar = f0; matches!(it, earwitness_scenario::Value::Number(..)); } }
fn _19(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Whole { 0: f0 } = it { let _: *const u64 = f0; matches!(it, earwitness_scenario::Value::Whole(..)); } }
fn _20(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Flag { 0: f0 } = it { let _: *const bool = f0; matches!(it, earwitness_scenario::Value::Flag(..)); } }
fn _21(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Point { 0: f0 } = it { let _: *const earwitness_core::Vec3 = f0; matches!(it, earwitness_scenario::Value::Point(..)); } }
fn _22(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Cell { 0: f0 } = it { let _: *const earwitness_level::Cell = f0; matches!(it, earwitness_scenario::Value::Cell(..)); } }
fn _23(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Word { 0: f0 } = it { let _: *const &'static str = f0; matches!(it, earwitness_scenario::Value::Word(..)); } }
fn _24(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Checksum { 0: f0 } = it { let _: *const u64 = f0; matches!(it, earwitness_scenario::Value::Checksum(..)); } }
fn _25(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Actor { 0: f0 } = it { let _: *const earwitness_core::ActorId = f0; matches!(it, earwitness_scenario::Value::Actor(..)); } }
fn _26(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Sound { 0: f0 } = it { let _: *const earwitness_core::SoundId = f0; matches!(it, earwitness_scenario::Value::Sound(..)); } }
fn _27(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Material { 0: f0 } = it { let _: *const earwitness_core::MaterialId = f0; matches!(it, earwitness_scenario::Value::Material(..)); } }
fn _28(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Profile { 0: f0 } = it { let _: *const earwitness_core::ProfileId = f0; matches!(it, earwitness_scenario::Value::Profile(..)); } }
fn _29(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Door { 0: f0 } = it { let _: *const earwitness_core::DoorId = f0; matches!(it, earwitness_scenario::Value::Door(..)); } }
fn _30(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Lamp { 0: f0 } = it { let _: *const earwitness_core::LampId = f0; matches!(it, earwitness_scenario::Value::Lamp(..)); } }
fn _31<Impl0>() -> fn(Impl0) -> Result<Vec<std::path::PathBuf>, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { earwitness_scenario::find_scenarios }
use earwitness_scenario::limits as _;
const _: *const usize = &earwitness_scenario::limits::MAX_ENTRIES;
const _: *const usize = &earwitness_scenario::limits::MAX_EXPECTATIONS;
const _: *const usize = &earwitness_scenario::limits::MAX_FAIRNESS;
const _: *const usize = &earwitness_scenario::limits::MAX_FILE_BYTES;
const _: *const usize = &earwitness_scenario::limits::MAX_INCLUDES;
const _: *const usize = &earwitness_scenario::limits::MAX_INCLUDE_DEPTH;
const _: *const usize = &earwitness_scenario::limits::MAX_NESTING;
const _: *const earwitness_core::Tick = &earwitness_scenario::limits::MAX_RUN_TICKS;
use earwitness_scenario::scenario_tests as _;
fn _42() -> fn() -> String { earwitness_scenario::schema }
use earwitness_scenario::testing as _;
fn _44() -> fn(&earwitness_scenario::Scenario) -> String { earwitness_scenario::testing::snapshot }
fn _45<'this>(a0: &'this earwitness::World) -> impl std::iter::Iterator<Item = earwitness_scenario::EventLine> { let _: fn(&'this earwitness::World) -> _ = <earwitness_scenario::EventLine>::all; <earwitness_scenario::EventLine>::all(a0) }
fn _46() -> fn(&earwitness::World) -> earwitness_scenario::EventLine { <earwitness_scenario::EventLine>::end }
fn _47<'this>() -> fn(&'this earwitness_scenario::EventLine, &str) -> Option<earwitness_scenario::Value> { <earwitness_scenario::EventLine>::get }
fn _48() -> fn(&earwitness::World, &earwitness::Event) -> earwitness_scenario::EventLine { <earwitness_scenario::EventLine>::new }
fn _49<'this>() -> fn(&'this earwitness_scenario::Glossary, &earwitness_scenario::EventLine) -> String { <earwitness_scenario::Glossary>::json }
fn _50() -> fn(&earwitness::World, &earwitness::Names) -> earwitness_scenario::Glossary { <earwitness_scenario::Glossary>::new }
fn _51<'this, Impl1>() -> fn(&'this earwitness_scenario::Glossary, Impl1) -> String where Impl1: std::convert::Into<earwitness_scenario::Value> { <earwitness_scenario::Glossary>::raw }
fn _52<'this, Impl1>() -> fn(&'this earwitness_scenario::Glossary, Impl1) -> String where Impl1: std::convert::Into<earwitness_scenario::Value> { <earwitness_scenario::Glossary>::text }
fn _53() -> fn(earwitness_scenario::Outcome, &earwitness_scenario::Scenario, earwitness_scenario::Judge) -> earwitness_scenario::Outcome { <earwitness_scenario::Outcome>::judged }
fn _54<'this>() -> fn(&'this earwitness_scenario::Outcome) -> bool { <earwitness_scenario::Outcome>::passed }
fn _55() -> fn(earwitness_scenario::Overrides, u64) -> earwitness_scenario::Overrides { <earwitness_scenario::Overrides>::seed }
fn _56() -> fn(earwitness_scenario::Overrides, &str) -> earwitness_scenario::Overrides { <earwitness_scenario::Overrides>::select }
fn _57() -> fn(earwitness_scenario::Overrides, &str) -> earwitness_scenario::Overrides { <earwitness_scenario::Overrides>::set }
fn _58<'a, Impl1>() -> fn(earwitness_scenario::Overrides, Impl1) -> earwitness_scenario::Overrides where Impl1: std::iter::IntoIterator<Item = &'a str> { <earwitness_scenario::Overrides>::walls }
fn _59<'this>() -> fn(&'this earwitness_scenario::Place) -> &'this str { <earwitness_scenario::Place>::excerpt }
fn _60<'a, 'this>() -> fn(&'this earwitness_scenario::Run<'a>) -> &'this [earwitness::Command] { <earwitness_scenario::Run<'a>>::commands }
fn _61<'a, 'this>() -> fn(&'this earwitness_scenario::Run<'a>) -> bool { <earwitness_scenario::Run<'a>>::is_over }
fn _62<'a, 'this>() -> fn(&'this earwitness_scenario::Run<'a>) -> &'a earwitness_scenario::Scenario { <earwitness_scenario::Run<'a>>::scenario }
fn _63<'a, 'this>() -> fn(&'this mut earwitness_scenario::Run<'a>, earwitness::Tracing) { <earwitness_scenario::Run<'a>>::set_tracing }
fn _64<'a, 'this>() -> fn(&'this mut earwitness_scenario::Run<'a>) -> bool { <earwitness_scenario::Run<'a>>::step }
fn _65<'a, 'this>() -> fn(&'this mut earwitness_scenario::Run<'a>, &[earwitness::Command]) -> bool { <earwitness_scenario::Run<'a>>::step_adding }
fn _66<'a, 'this>() -> fn(&'this earwitness_scenario::Run<'a>) -> Vec<earwitness_scenario::Problem> { <earwitness_scenario::Run<'a>>::warnings }
fn _67<'a, 'this>() -> fn(&'this earwitness_scenario::Run<'a>) -> &'this earwitness::World { <earwitness_scenario::Run<'a>>::world }
fn _68<'this>() -> fn(&'this earwitness_scenario::Scenario, &str) -> Option<&'this earwitness_scenario::Actor> { <earwitness_scenario::Scenario>::actor }
fn _69<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this [earwitness_scenario::Actor] { <earwitness_scenario::Scenario>::actors }
fn _70<'this>() -> fn(&'this earwitness_scenario::Scenario) -> earwitness_scenario::Outcome { <earwitness_scenario::Scenario>::check }
fn _71<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this [std::path::PathBuf] { <earwitness_scenario::Scenario>::files }
fn _72<Impl0>() -> fn(Impl0, &str, &earwitness_scenario::Overrides) -> Result<earwitness_scenario::Scenario, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Scenario>::from_source }
fn _73<'this>() -> fn(&'this earwitness_scenario::Scenario) -> earwitness_core::Tick { <earwitness_scenario::Scenario>::last_tick }
fn _74<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this earwitness_level::Level { <earwitness_scenario::Scenario>::level }
fn _75<Impl0>() -> fn(Impl0, &earwitness_scenario::Overrides) -> Result<earwitness_scenario::Scenario, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Scenario>::load }
fn _76<Impl0>() -> fn(Impl0, &earwitness_scenario::Overrides, &mut (dyn std::ops::FnMut(&std::path::Path) -> std::io::Result<Vec<u8>>)) -> Result<earwitness_scenario::Scenario, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Scenario>::load_with }
fn _77<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this str { <earwitness_scenario::Scenario>::name }
fn _78<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this earwitness::Names { <earwitness_scenario::Scenario>::names }
fn _79<'this, Impl2>() -> fn(&'this earwitness_scenario::Scenario, earwitness::Tracing, Impl2) -> earwitness_scenario::Outcome where Impl2: std::ops::FnMut(&earwitness_scenario::Run<'_>) { <earwitness_scenario::Scenario>::play }
fn _80<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this earwitness::Rules { <earwitness_scenario::Scenario>::rules }
fn _81<'this>() -> fn(&'this earwitness_scenario::Scenario) -> u64 { <earwitness_scenario::Scenario>::seed }
fn _82<'this>() -> fn(&'this earwitness_scenario::Scenario) -> earwitness_scenario::Run<'this> { <earwitness_scenario::Scenario>::start }
fn _83<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this earwitness_scenario::Tuning { <earwitness_scenario::Scenario>::tuning }
fn _84<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this [earwitness_scenario::Problem] { <earwitness_scenario::Scenario>::warnings }
fn _85<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this earwitness::World { <earwitness_scenario::Scenario>::world }
fn _86<'this>() -> fn(&'this earwitness_scenario::Tuning, &str) -> Option<&'this earwitness_scenario::Actor> { <earwitness_scenario::Tuning>::actor }
fn _87<Impl0>() -> fn(Impl0, &str, &earwitness_scenario::Overrides) -> Result<earwitness_scenario::Tuning, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Tuning>::from_source }
fn _88<Impl0>() -> fn(Impl0, &earwitness_scenario::Overrides) -> Result<earwitness_scenario::Tuning, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Tuning>::load }
fn _89<Impl0>() -> fn(Impl0, &earwitness_scenario::Overrides, &mut (dyn std::ops::FnMut(&std::path::Path) -> std::io::Result<Vec<u8>>)) -> Result<earwitness_scenario::Tuning, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Tuning>::load_with }
fn _90<'this>() -> fn(&'this earwitness_scenario::Tuning) -> earwitness::Names { <earwitness_scenario::Tuning>::names }
fn _91<'this>() -> fn(&'this earwitness_scenario::Tuning) -> Vec<earwitness::Command> { <earwitness_scenario::Tuning>::spawns }
fn _92<'this>() -> fn(&'this earwitness_scenario::Tuning) -> Result<earwitness::World, earwitness_core::InvalidSetting> { <earwitness_scenario::Tuning>::world }
fn _93(it: earwitness_scenario::Actor) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _94(it: earwitness_scenario::EventLine) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _95(it: earwitness_scenario::Failure) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _96(it: earwitness_scenario::Fairness) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _97(it: earwitness_scenario::Glossary) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _98(it: earwitness_scenario::Outcome) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _99(it: earwitness_scenario::Overrides) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _100(it: earwitness_scenario::Place) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _101(it: earwitness_scenario::Problem) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _102<'a>(it: earwitness_scenario::Run<'a>) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _103(it: earwitness_scenario::Scenario) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _104(it: earwitness_scenario::Tuning) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _105(it: earwitness_scenario::Value) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<bool> + std::convert::From<earwitness::CommandKind> + std::convert::From<earwitness::Rejection> + std::convert::From<earwitness_behaviour::State> + std::convert::From<earwitness_core::ActorId> + std::convert::From<earwitness_core::Alert> + std::convert::From<earwitness_core::Category> + std::convert::From<earwitness_core::DoorId> + std::convert::From<earwitness_core::LampId> + std::convert::From<earwitness_core::MaterialId> + std::convert::From<earwitness_core::ProfileId> + std::convert::From<earwitness_core::Scalar> + std::convert::From<earwitness_core::SoundId> + std::convert::From<earwitness_core::Vec3> + std::convert::From<earwitness_level::Cell> + std::convert::From<earwitness_perception::Filing> + std::convert::From<earwitness_perception::Forgetting> + std::convert::From<earwitness_perception::Sense> + std::convert::From<u32> + std::convert::From<u64> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _106<T>(it: earwitness_scenario::Value) -> impl std::convert::From<Option<T>> where T: std::convert::Into<earwitness_scenario::Value> { it }
