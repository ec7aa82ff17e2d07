// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_scenario::Actor) { if let earwitness_scenario::Actor { name: f0, spawn: f1, is_present: f2, .. } = it { let _: *const String = f0; let _: *const earwitness::Spawn = f1; let _: *const bool = f2; } }
fn _2(it: &earwitness_scenario::AlertChange) { if let earwitness_scenario::AlertChange { actor: f0, recorded: f1, now: f2, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Alert = f1; let _: *const earwitness_core::Alert = f2; } }
fn _3(it: &earwitness_scenario::Cause) { if let earwitness_scenario::Cause { tick: f0, actor: f1, recorded: f2, now: f3, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const Option<earwitness_core::ActorId> = f1; let _: *const Option<String> = f2; let _: *const Option<String> = f3; } }
fn _4(it: &earwitness_scenario::Comparison) { if let earwitness_scenario::Comparison { ticks: f0, first_difference: f1, first_state_difference: f2, cause: f3, notices: f4, first_notice: f5, alerts: f6, newly_refused: f7, unanswered: f8, divergence: f9, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const Option<earwitness_core::Tick> = f1; let _: *const Option<earwitness::Difference> = f2; let _: *const Option<earwitness_scenario::Cause> = f3; let _: *const Vec<earwitness_scenario::NoticeChange> = f4; let _: *const Option<earwitness_scenario::Cause> = f5; let _: *const Vec<earwitness_scenario::AlertChange> = f6; let _: *const u32 = f7; let _: *const Option<earwitness_scenario::Unanswered> = f8; let _: *const Option<earwitness::Divergence> = f9; } }
fn _5(it: &earwitness_scenario::EventLine) { if let earwitness_scenario::EventLine { tick: f0, time: f1, event: f2, fields: f3, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const earwitness_core::Scalar = f1; let _: *const &'static str = f2; let _: *const Vec<(&'static str, earwitness_scenario::Value)> = f3; } }
fn _6(it: &earwitness_scenario::Failure) { if let earwitness_scenario::Failure { index: f0, place: f1, tick: f2, actor: f3, expected: f4, found: f5, .. } = it { let _: *const usize = f0; let _: *const earwitness_scenario::Place = f1; let _: *const earwitness_core::Tick = f2; let _: *const Option<earwitness_core::ActorId> = f3; let _: *const String = f4; let _: *const Vec<String> = f5; } }
fn _7(it: &earwitness_scenario::Fairness) { if let earwitness_scenario::Fairness::QuietRoute { actor: f0, to: f1, exists: f2, by_seconds: f3, stances: f4, speeds: f5, awareness: f6, doors: f7, lamps: f8, lure: f9, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const bool = f2; let _: *const Option<earwitness_core::Scalar> = f3; let _: *const Vec<String> = f4; let _: *const Vec<earwitness_core::Scalar> = f5; let _: *const earwitness_core::Scalar = f6; let _: *const Option<bool> = f7; let _: *const bool = f8; let _: *const Option<String> = f9; } }
fn _8(it: &earwitness_scenario::Fairness) { if let earwitness_scenario::Fairness::Unnoticed { actor: f0, awareness: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Scalar = f1; } }
fn _9(it: &earwitness_scenario::Fairness) { if let earwitness_scenario::Fairness::CounterWindow { actor: f0, at_least_seconds: f1, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const earwitness_core::Scalar = f1; } }
fn _10(it: &earwitness_scenario::Fairness) { if let earwitness_scenario::Fairness::Audit { intruders: f0, sound: f1, depth_metres: f2, accept: f3, skip: f4, .. } = it { let _: *const Option<u32> = f0; let _: *const Option<String> = f1; let _: *const Option<earwitness_core::Scalar> = f2; let _: *const Vec<earwitness_core::Vec3> = f3; let _: *const Vec<&'static str> = f4; } }
fn _11(it: &earwitness_scenario::Fairness) { if let earwitness_scenario::Fairness::NoWarnings { stances: f0, speeds: f1, .. } = it { let _: *const Vec<String> = f0; let _: *const Vec<earwitness_core::Scalar> = f1; } }
fn _12(it: &earwitness_scenario::Glossary) { if let earwitness_scenario::Glossary { .. } = it { } }
fn _13(it: *mut earwitness_scenario::Judge) -> *mut fn(&earwitness_scenario::Scenario, &earwitness_scenario::Fairness) -> Result<(), Vec<String>> { it }
fn _14(it: &earwitness_scenario::NoticeChange) { if let earwitness_scenario::NoticeChange { actor: f0, event: f1, of: f2, recorded: f3, now: f4, .. } = it { let _: *const earwitness_core::ActorId = f0; let _: *const &'static str = f1; let _: *const earwitness_scenario::Value = f2; let _: *const Option<earwitness_scenario::Occurred> = f3; let _: *const Option<earwitness_scenario::Occurred> = f4; } }
fn _15(it: &earwitness_scenario::Occurred) { if let earwitness_scenario::Occurred { tick: f0, count: f1, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const u32 = f1; } }
fn _16(it: &earwitness_scenario::Outcome) { if let earwitness_scenario::Outcome { expectations: f0, failures: f1, warnings: f2, end: f3, checksum: f4, .. } = it { let _: *const usize = f0; let _: *const Vec<earwitness_scenario::Failure> = f1; let _: *const Vec<earwitness_scenario::Problem> = f2; let _: *const earwitness_scenario::EventLine = f3; let _: *const u64 = f4; } }
fn _17(it: &earwitness_scenario::Overrides) { if let earwitness_scenario::Overrides { .. } = it { } }
fn _18(it: &earwitness_scenario::Place) { if let earwitness_scenario::Place { file: f0, line: f1, column: f2, .. } = it { let _: *const std::path::PathBuf = f0; let _: *const u32 = f1; let _: *const u32 = f2; } }
fn _19(it: &earwitness_scenario::Problem) { if let earwitness_scenario::Problem { place: f0, message: f1, .. } = it { let _: *const earwitness_scenario::Place = f0; let _: *const String = f1; } }
fn _20<'a>(it: &earwitness_scenario::Retuned<'a>) { if let earwitness_scenario::Retuned { replay: f0, world: f1, warnings: f2, files: f3, .. } = it { let _: *const &'a earwitness::Replay = f0; let _: *const earwitness::World = f1; let _: *const Vec<earwitness_scenario::Problem> = f2; let _: *const Vec<std::path::PathBuf> = f3; } }
fn _21(it: &earwitness_scenario::Retuning) { if let earwitness_scenario::Retuning { .. } = it { } }
fn _22<'a>(it: &earwitness_scenario::Run<'a>) { if let earwitness_scenario::Run { .. } = it { } }
fn _23(it: &earwitness_scenario::Scenario) { if let earwitness_scenario::Scenario { .. } = it { } }
fn _24(it: &earwitness_scenario::Transcript) { if let earwitness_scenario::Transcript { text: f0, entries: f1, expectations: f2, listed_poses: f3, stored_commands: f4, failures: f5, divergence: f6, .. } = it { let _: *const String = f0; let _: *const usize = f1; let _: *const usize = f2; let _: *const usize = f3; let _: *const usize = f4; let _: *const Vec<earwitness_scenario::Failure> = f5; let _: *const Option<earwitness::Divergence> = f6; } }
fn _25(it: &earwitness_scenario::TranscriptError) { if let earwitness_scenario::TranscriptError::Empty {  } = it { matches!(it, earwitness_scenario::TranscriptError::Empty); } }
fn _26(it: &earwitness_scenario::TranscriptError) { if let earwitness_scenario::TranscriptError::HostGeometry { 0: f0 } = it { let _: *const earwitness_core::Scalar = f0; matches!(it, earwitness_scenario::TranscriptError::HostGeometry(..)); } }
fn _27(it: &earwitness_scenario::TranscriptError) { if let earwitness_scenario::TranscriptError::Unreadable { 0: f0 } = it { let _: *const earwitness::Divergence = f0; matches!(it, earwitness_scenario::TranscriptError::Unreadable(..)); } }
fn _28(it: &earwitness_scenario::TranscriptError) { if let earwitness_scenario::TranscriptError::TooLong {  } = it { matches!(it, earwitness_scenario::TranscriptError::TooLong); } }
fn _29(it: &earwitness_scenario::TranscriptError) { if let earwitness_scenario::TranscriptError::TooLarge {  } = it { matches!(it, earwitness_scenario::TranscriptError::TooLarge); } }
fn _30(it: &earwitness_scenario::TranscriptError) { if let earwitness_scenario::TranscriptError::Invalid { 0: f0 } = it { let _: *const earwitness_scenario::Problem = f0; matches!(it, earwitness_scenario::TranscriptError::Invalid(..)); } }
fn _31(it: &earwitness_scenario::TranscriptError) { if let earwitness_scenario::TranscriptError::Unfaithful { 0: f0 } = it { let _: *const earwitness_core::Scalar = f0; matches!(it, earwitness_scenario::TranscriptError::Unfaithful(..)); } }
fn _32(it: &earwitness_scenario::TranscriptOptions) { if let earwitness_scenario::TranscriptOptions { window: f0, smoothing: f1, .. } = it { let _: *const Option<std::ops::RangeInclusive<earwitness_core::Tick>> = f0; let _: *const Option<earwitness_core::Scalar> = f1; } }
fn _33(it: &earwitness_scenario::Tuning) { if let earwitness_scenario::Tuning { name: f0, seed: f1, rules: f2, level: f3, actors: f4, places: f5, game: f6, warnings: f7, notes: f8, files: f9, .. } = it { let _: *const String = f0; let _: *const u64 = f1; let _: *const earwitness::Rules = f2; let _: *const earwitness_level::Level = f3; let _: *const Vec<earwitness_scenario::Actor> = f4; let _: *const std::collections::BTreeMap<String, earwitness_core::Vec3> = f5; let _: *const String = f6; let _: *const Vec<earwitness_scenario::Problem> = f7; let _: *const Vec<String> = f8; let _: *const Vec<std::path::PathBuf> = f9; } }
fn _34(it: &earwitness_scenario::Unanswered) { if let earwitness_scenario::Unanswered { tick: f0, ends: f1, .. } = it { let _: *const earwitness_core::Tick = f0; let _: *const [earwitness_core::Vec3; 2] = f1; } }
fn _35(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::None {  } = it { matches!(it, earwitness_scenario::Value::None); } }
fn _36(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Number { 0: f0 } = it { let _: *const earwitness_core::Scalar = f0; matches!(it, earwitness_scenario::Value::Number(..)); } }
fn _37(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Whole { 0: f0 } = it { let _: *const u64 = f0; matches!(it, earwitness_scenario::Value::Whole(..)); } }
fn _38(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Flag { 0: f0 } = it { let _: *const bool = f0; matches!(it, earwitness_scenario::Value::Flag(..)); } }
fn _39(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Point { 0: f0 } = it { let _: *const earwitness_core::Vec3 = f0; matches!(it, earwitness_scenario::Value::Point(..)); } }
fn _40(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Cell { 0: f0 } = it { let _: *const earwitness_level::Cell = f0; matches!(it, earwitness_scenario::Value::Cell(..)); } }
fn _41(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Word { 0: f0 } = it { let _: *const &'static str = f0; matches!(it, earwitness_scenario::Value::Word(..)); } }
fn _42(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Checksum { 0: f0 } = it { let _: *const u64 = f0; matches!(it, earwitness_scenario::Value::Checksum(..)); } }
fn _43(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Actor { 0: f0 } = it { let _: *const earwitness_core::ActorId = f0; matches!(it, earwitness_scenario::Value::Actor(..)); } }
fn _44(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Sound { 0: f0 } = it { let _: *const earwitness_core::SoundId = f0; matches!(it, earwitness_scenario::Value::Sound(..)); } }
fn _45(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Material { 0: f0 } = it { let _: *const earwitness_core::MaterialId = f0; matches!(it, earwitness_scenario::Value::Material(..)); } }
fn _46(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Profile { 0: f0 } = it { let _: *const earwitness_core::ProfileId = f0; matches!(it, earwitness_scenario::Value::Profile(..)); } }
fn _47(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Door { 0: f0 } = it { let _: *const earwitness_core::DoorId = f0; matches!(it, earwitness_scenario::Value::Door(..)); } }
fn _48(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Lamp { 0: f0 } = it { let _: *const earwitness_core::LampId = f0; matches!(it, earwitness_scenario::Value::Lamp(..)); } }
fn _49(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::HidingPlace { 0: f0 } = it { let _: *const earwitness_core::HidingPlaceId = f0; matches!(it, earwitness_scenario::Value::HidingPlace(..)); } }
fn _50(it: &earwitness_scenario::Value) { if let earwitness_scenario::Value::Piece { 0: f0 } = it { let _: *const earwitness_core::PieceId = f0; matches!(it, earwitness_scenario::Value::Piece(..)); } }
fn _51<Impl0>() -> fn(Impl0) -> Result<Vec<std::path::PathBuf>, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { earwitness_scenario::find_scenarios }
use earwitness_scenario::limits as _;
const _: *const usize = &earwitness_scenario::limits::MAX_BAKE_BYTES;
const _: *const usize = &earwitness_scenario::limits::MAX_CONDITIONAL_ENTRIES;
const _: *const usize = &earwitness_scenario::limits::MAX_ENTRIES;
const _: *const usize = &earwitness_scenario::limits::MAX_EXPECTATIONS;
const _: *const usize = &earwitness_scenario::limits::MAX_FAIRNESS;
const _: *const usize = &earwitness_scenario::limits::MAX_FILE_BYTES;
const _: *const usize = &earwitness_scenario::limits::MAX_INCLUDES;
const _: *const usize = &earwitness_scenario::limits::MAX_INCLUDE_DEPTH;
const _: *const usize = &earwitness_scenario::limits::MAX_NESTING;
const _: *const earwitness_core::Tick = &earwitness_scenario::limits::MAX_RUN_TICKS;
const _: *const usize = &earwitness_scenario::limits::MAX_TRANSCRIBED_COMMANDS;
use earwitness_scenario::scenario_tests as _;
fn _65() -> fn() -> String { earwitness_scenario::schema }
use earwitness_scenario::testing as _;
fn _67() -> fn(&earwitness_scenario::Scenario) -> String { earwitness_scenario::testing::snapshot }
fn _68<'this>(a0: &'this earwitness::World) -> impl std::iter::Iterator<Item = earwitness_scenario::EventLine> { let _: fn(&'this earwitness::World) -> _ = <earwitness_scenario::EventLine>::all; <earwitness_scenario::EventLine>::all(a0) }
fn _69() -> fn(&earwitness::World) -> earwitness_scenario::EventLine { <earwitness_scenario::EventLine>::end }
fn _70<'this>() -> fn(&'this earwitness_scenario::EventLine, &str) -> Option<earwitness_scenario::Value> { <earwitness_scenario::EventLine>::get }
fn _71() -> fn(&earwitness::World, &earwitness::Event) -> earwitness_scenario::EventLine { <earwitness_scenario::EventLine>::new }
fn _72() -> fn(earwitness_core::Tick, earwitness_core::TickRate, &earwitness::Event) -> earwitness_scenario::EventLine { <earwitness_scenario::EventLine>::on_tick }
fn _73<'this>() -> fn(&'this earwitness_scenario::Glossary, &earwitness_scenario::EventLine) -> String { <earwitness_scenario::Glossary>::json }
fn _74() -> fn(&earwitness::World, &earwitness::Names) -> earwitness_scenario::Glossary { <earwitness_scenario::Glossary>::new }
fn _75<'this, Impl1>() -> fn(&'this earwitness_scenario::Glossary, Impl1) -> String where Impl1: std::convert::Into<earwitness_scenario::Value> { <earwitness_scenario::Glossary>::raw }
fn _76<'this, Impl1>() -> fn(&'this earwitness_scenario::Glossary, Impl1) -> String where Impl1: std::convert::Into<earwitness_scenario::Value> { <earwitness_scenario::Glossary>::text }
fn _77() -> fn(earwitness_scenario::Outcome, &earwitness_scenario::Scenario, earwitness_scenario::Judge) -> earwitness_scenario::Outcome { <earwitness_scenario::Outcome>::judged }
fn _78<'this>() -> fn(&'this earwitness_scenario::Outcome) -> bool { <earwitness_scenario::Outcome>::passed }
fn _79() -> fn(earwitness_scenario::Overrides, f64) -> earwitness_scenario::Overrides { <earwitness_scenario::Overrides>::scale }
fn _80() -> fn(earwitness_scenario::Overrides, u64) -> earwitness_scenario::Overrides { <earwitness_scenario::Overrides>::seed }
fn _81() -> fn(earwitness_scenario::Overrides, &str) -> earwitness_scenario::Overrides { <earwitness_scenario::Overrides>::select }
fn _82() -> fn(earwitness_scenario::Overrides, &str) -> earwitness_scenario::Overrides { <earwitness_scenario::Overrides>::set }
fn _83<'a, Impl1>() -> fn(earwitness_scenario::Overrides, Impl1) -> earwitness_scenario::Overrides where Impl1: std::iter::IntoIterator<Item = &'a str> { <earwitness_scenario::Overrides>::walls }
fn _84() -> fn(earwitness_scenario::Overrides) -> earwitness_scenario::Overrides { <earwitness_scenario::Overrides>::z_up }
fn _85<'this>() -> fn(&'this earwitness_scenario::Place) -> &'this str { <earwitness_scenario::Place>::excerpt }
fn _86<'a, 'this, Impl2>() -> fn(&'this earwitness_scenario::Retuned<'a>, earwitness::Tracing, Impl2) -> earwitness_scenario::Comparison where Impl2: std::ops::FnMut(&earwitness::Playback<'_>) { <earwitness_scenario::Retuned<'a>>::compare }
fn _87<'a, 'this>() -> fn(&'this earwitness_scenario::Retuning, &'a earwitness::Replay) -> Result<earwitness_scenario::Retuned<'a>, earwitness_scenario::Problem> { <earwitness_scenario::Retuning>::apply }
fn _88() -> fn(earwitness_scenario::Overrides) -> earwitness_scenario::Retuning { <earwitness_scenario::Retuning>::new }
fn _89<Impl1>() -> fn(earwitness_scenario::Retuning, Impl1) -> earwitness_scenario::Retuning where Impl1: std::convert::Into<std::path::PathBuf> { <earwitness_scenario::Retuning>::with_file }
fn _90<'a, 'this>() -> fn(&'this earwitness_scenario::Run<'a>) -> &'this [earwitness::Command] { <earwitness_scenario::Run<'a>>::commands }
fn _91<'a, 'this>() -> fn(&'this earwitness_scenario::Run<'a>) -> bool { <earwitness_scenario::Run<'a>>::is_over }
fn _92<'a, 'this>() -> fn(&'this earwitness_scenario::Run<'a>) -> &'a earwitness_scenario::Scenario { <earwitness_scenario::Run<'a>>::scenario }
fn _93<'a, 'this>() -> fn(&'this mut earwitness_scenario::Run<'a>, earwitness::Tracing) { <earwitness_scenario::Run<'a>>::set_tracing }
fn _94<'a, 'this>() -> fn(&'this mut earwitness_scenario::Run<'a>) -> bool { <earwitness_scenario::Run<'a>>::step }
fn _95<'a, 'this>() -> fn(&'this mut earwitness_scenario::Run<'a>, &[earwitness::Command]) -> bool { <earwitness_scenario::Run<'a>>::step_adding }
fn _96<'a, 'this>() -> fn(&'this earwitness_scenario::Run<'a>) -> Vec<earwitness_scenario::Problem> { <earwitness_scenario::Run<'a>>::warnings }
fn _97<'a, 'this>() -> fn(&'this earwitness_scenario::Run<'a>) -> &'this earwitness::World { <earwitness_scenario::Run<'a>>::world }
fn _98<'this>() -> fn(&'this earwitness_scenario::Scenario, &str) -> Option<&'this earwitness_scenario::Actor> { <earwitness_scenario::Scenario>::actor }
fn _99<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this [earwitness_scenario::Actor] { <earwitness_scenario::Scenario>::actors }
fn _100<'this>() -> fn(&'this earwitness_scenario::Scenario) -> earwitness_scenario::Outcome { <earwitness_scenario::Scenario>::check }
fn _101<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this [std::path::PathBuf] { <earwitness_scenario::Scenario>::files }
fn _102<'this>() -> fn(&'this earwitness_scenario::Scenario) -> earwitness_core::Tick { <earwitness_scenario::Scenario>::first_tick }
fn _103<Impl0>() -> fn(Impl0, &str, &earwitness_scenario::Overrides) -> Result<earwitness_scenario::Scenario, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Scenario>::from_source }
fn _104<'this>() -> fn(&'this earwitness_scenario::Scenario) -> earwitness_core::Tick { <earwitness_scenario::Scenario>::last_tick }
fn _105<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this earwitness_level::Level { <earwitness_scenario::Scenario>::level }
fn _106<Impl0>() -> fn(Impl0, &earwitness_scenario::Overrides) -> Result<earwitness_scenario::Scenario, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Scenario>::load }
fn _107<Impl0>() -> fn(Impl0, &earwitness_scenario::Overrides, u32) -> Result<earwitness_scenario::Scenario, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Scenario>::load_or_run_for }
fn _108<Impl0>() -> fn(Impl0, &earwitness_scenario::Overrides, &mut (dyn std::ops::FnMut(&std::path::Path) -> std::io::Result<Vec<u8>>)) -> Result<earwitness_scenario::Scenario, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Scenario>::load_with }
fn _109<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this str { <earwitness_scenario::Scenario>::name }
fn _110<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this earwitness::Names { <earwitness_scenario::Scenario>::names }
fn _111<'this, Impl2>() -> fn(&'this earwitness_scenario::Scenario, earwitness::Tracing, Impl2) -> earwitness_scenario::Outcome where Impl2: std::ops::FnMut(&earwitness_scenario::Run<'_>) { <earwitness_scenario::Scenario>::play }
fn _112<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this earwitness::Rules { <earwitness_scenario::Scenario>::rules }
fn _113<'this>() -> fn(&'this earwitness_scenario::Scenario) -> u64 { <earwitness_scenario::Scenario>::seed }
fn _114<'this>() -> fn(&'this mut earwitness_scenario::Scenario, Option<std::sync::Arc<(dyn earwitness::Workers)>>) { <earwitness_scenario::Scenario>::set_workers }
fn _115<'this>() -> fn(&'this earwitness_scenario::Scenario) -> earwitness_scenario::Run<'this> { <earwitness_scenario::Scenario>::start }
fn _116<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this earwitness_scenario::Tuning { <earwitness_scenario::Scenario>::tuning }
fn _117<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this [earwitness_scenario::Problem] { <earwitness_scenario::Scenario>::warnings }
fn _118<'this>() -> fn(&'this earwitness_scenario::Scenario) -> &'this earwitness::World { <earwitness_scenario::Scenario>::world }
fn _119() -> fn(&earwitness::Replay, &earwitness_scenario::TranscriptOptions) -> Result<earwitness_scenario::Transcript, earwitness_scenario::TranscriptError> { <earwitness_scenario::Transcript>::of }
fn _120<'this>() -> fn(&'this earwitness_scenario::Tuning, &str) -> Option<&'this earwitness_scenario::Actor> { <earwitness_scenario::Tuning>::actor }
fn _121<Impl0>() -> fn(Impl0, &str, &earwitness_scenario::Overrides) -> Result<earwitness_scenario::Tuning, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Tuning>::from_source }
fn _122<Impl0>() -> fn(Impl0, &earwitness_scenario::Overrides) -> Result<earwitness_scenario::Tuning, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Tuning>::load }
fn _123<Impl0>() -> fn(Impl0, &earwitness_scenario::Overrides, &mut (dyn std::ops::FnMut(&std::path::Path) -> std::io::Result<Vec<u8>>)) -> Result<earwitness_scenario::Tuning, earwitness_scenario::Problem> where Impl0: std::convert::AsRef<std::path::Path> { <earwitness_scenario::Tuning>::load_with }
fn _124<'this>() -> fn(&'this earwitness_scenario::Tuning) -> earwitness::Names { <earwitness_scenario::Tuning>::names }
fn _125<'this>() -> fn(&'this earwitness_scenario::Tuning) -> Vec<earwitness::Command> { <earwitness_scenario::Tuning>::spawns }
fn _126<'this>() -> fn(&'this earwitness_scenario::Tuning) -> Result<earwitness::World, earwitness_core::InvalidSetting> { <earwitness_scenario::Tuning>::world }
fn _127(it: earwitness_scenario::Actor) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _128(it: earwitness_scenario::AlertChange) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _129(it: earwitness_scenario::Cause) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _130(it: earwitness_scenario::Comparison) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _131(it: earwitness_scenario::EventLine) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _132(it: earwitness_scenario::Failure) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _133(it: earwitness_scenario::Fairness) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _134(it: earwitness_scenario::Glossary) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _135(it: earwitness_scenario::NoticeChange) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _136(it: earwitness_scenario::Occurred) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _137(it: earwitness_scenario::Outcome) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _138(it: earwitness_scenario::Overrides) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _139(it: earwitness_scenario::Place) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _140(it: earwitness_scenario::Problem) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _141<'a>(it: earwitness_scenario::Retuned<'a>) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _142(it: earwitness_scenario::Retuning) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _143<'a>(it: earwitness_scenario::Run<'a>) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _144(it: earwitness_scenario::Scenario) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _145(it: earwitness_scenario::Transcript) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _146(it: earwitness_scenario::TranscriptError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<earwitness_scenario::Problem> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _147(it: earwitness_scenario::TranscriptOptions) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _148(it: earwitness_scenario::Tuning) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _149(it: earwitness_scenario::Unanswered) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _150(it: earwitness_scenario::Value) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<bool> + std::convert::From<earwitness::CommandKind> + std::convert::From<earwitness::Rejection> + std::convert::From<earwitness_behaviour::Decision> + std::convert::From<earwitness_behaviour::State> + std::convert::From<earwitness_core::ActorId> + std::convert::From<earwitness_core::Alert> + std::convert::From<earwitness_core::Category> + std::convert::From<earwitness_core::DoorId> + std::convert::From<earwitness_core::HidingPlaceId> + std::convert::From<earwitness_core::LampId> + std::convert::From<earwitness_core::MaterialId> + std::convert::From<earwitness_core::PieceId> + std::convert::From<earwitness_core::ProfileId> + std::convert::From<earwitness_core::Scalar> + std::convert::From<earwitness_core::SoundId> + std::convert::From<earwitness_core::Vec3> + std::convert::From<earwitness_level::Cell> + std::convert::From<earwitness_perception::Filing> + std::convert::From<earwitness_perception::Forgetting> + std::convert::From<earwitness_perception::Giveaway> + std::convert::From<earwitness_perception::PanMotion> + std::convert::From<earwitness_perception::Sense> + std::convert::From<u32> + std::convert::From<u64> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _151<T>(it: earwitness_scenario::Value) -> impl std::convert::From<Option<T>> where T: std::convert::Into<earwitness_scenario::Value> { it }
