// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_adapter::ActorSettings) { if let earwitness_adapter::ActorSettings { spawn: f0, pose: f1, has_senses: f2, .. } = it { let _: *const earwitness::Spawn = f0; let _: *const earwitness::Pose = f1; let _: *const bool = f2; } }
fn _2(it: &earwitness_adapter::CommandsWaiting) { if let earwitness_adapter::CommandsWaiting { .. } = it { } }
const _: () = assert!(earwitness_adapter::FormKind::Circle as i64 == 0);
const _: () = assert!(earwitness_adapter::FormKind::Capsule as i64 == 1);
const _: () = assert!(earwitness_adapter::FormKind::Fan as i64 == 2);
const _: () = assert!(earwitness_adapter::FormKind::Points as i64 == 3);
fn _7(it: &earwitness_adapter::FormKind) { match it { earwitness_adapter::FormKind::Circle { .. } | earwitness_adapter::FormKind::Capsule { .. } | earwitness_adapter::FormKind::Fan { .. } | earwitness_adapter::FormKind::Points { .. } => {} } }
fn _8(it: &earwitness_adapter::Game) { if let earwitness_adapter::Game { .. } = it { } }
fn _9(it: &earwitness_adapter::GridLayout) { if let earwitness_adapter::GridLayout { view: f0, origin: f1, cell: f2, columns: f3, rows: f4 } = it { let _: *const earwitness_level::View = f0; let _: *const earwitness_core::Vec3 = f1; let _: *const earwitness_core::Scalar = f2; let _: *const u32 = f3; let _: *const u32 = f4; } }
fn _10(it: &earwitness_adapter::LevelBuilder) { if let earwitness_adapter::LevelBuilder { .. } = it { } }
fn _11(it: &earwitness_adapter::LevelError) { if let earwitness_adapter::LevelError::HasMap {  } = it { matches!(it, earwitness_adapter::LevelError::HasMap); } }
fn _12(it: &earwitness_adapter::LevelError) { if let earwitness_adapter::LevelError::UnknownMaterial { cell: f0 } = it { let _: *const usize = f0; } }
fn _13(it: &earwitness_adapter::Recording) { if let earwitness_adapter::Recording { .. } = it { } }
fn _14(it: &earwitness_adapter::RecordingError) { if let earwitness_adapter::RecordingError::NotStepped {  } = it { matches!(it, earwitness_adapter::RecordingError::NotStepped); } }
fn _15(it: &earwitness_adapter::RecordingError) { if let earwitness_adapter::RecordingError::AlreadyRecorded { 0: f0 } = it { let _: *const earwitness_core::Tick = f0; matches!(it, earwitness_adapter::RecordingError::AlreadyRecorded(..)); } }
fn _16(it: &earwitness_adapter::RecordingError) { if let earwitness_adapter::RecordingError::Skipped { skipped: f0, ran: f1 } = it { let _: *const earwitness_core::Tick = f0; let _: *const earwitness_core::Tick = f1; } }
fn _17(it: &earwitness_adapter::RecordingError) { if let earwitness_adapter::RecordingError::DoesNotFollow { 0: f0 } = it { let _: *const earwitness_core::Tick = f0; matches!(it, earwitness_adapter::RecordingError::DoesNotFollow(..)); } }
fn _18(it: &earwitness_adapter::RecordingError) { if let earwitness_adapter::RecordingError::NotCaptured { 0: f0 } = it { let _: *const earwitness_core::Tick = f0; matches!(it, earwitness_adapter::RecordingError::NotCaptured(..)); } }
fn _19<File>(it: &earwitness_adapter::ReplayWriter<File>) where File:  { if let earwitness_adapter::ReplayWriter { .. } = it { } }
fn _20(it: &earwitness_adapter::SoundRoute) { if let earwitness_adapter::SoundRoute { arrival: f0, points: f1, .. } = it { let _: *const earwitness_level::Arrival = f0; let _: *const Vec<earwitness_core::Vec3> = f1; } }
use earwitness_adapter::dynamic as _;
fn _22(it: &earwitness_adapter::dynamic::Argument) { if let earwitness_adapter::dynamic::Argument::None {  } = it { matches!(it, earwitness_adapter::dynamic::Argument::None); } }
fn _23(it: &earwitness_adapter::dynamic::Argument) { if let earwitness_adapter::dynamic::Argument::Flag { 0: f0 } = it { let _: *const bool = f0; matches!(it, earwitness_adapter::dynamic::Argument::Flag(..)); } }
fn _24(it: &earwitness_adapter::dynamic::Argument) { if let earwitness_adapter::dynamic::Argument::Whole { 0: f0 } = it { let _: *const i64 = f0; matches!(it, earwitness_adapter::dynamic::Argument::Whole(..)); } }
fn _25(it: &earwitness_adapter::dynamic::Argument) { if let earwitness_adapter::dynamic::Argument::Number { 0: f0 } = it { let _: *const f64 = f0; matches!(it, earwitness_adapter::dynamic::Argument::Number(..)); } }
fn _26(it: &earwitness_adapter::dynamic::Argument) { if let earwitness_adapter::dynamic::Argument::Text { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness_adapter::dynamic::Argument::Text(..)); } }
fn _27(it: &earwitness_adapter::dynamic::Argument) { if let earwitness_adapter::dynamic::Argument::Point { 0: f0 } = it { let _: *const [f64; 3] = f0; matches!(it, earwitness_adapter::dynamic::Argument::Point(..)); } }
fn _28(it: &earwitness_adapter::dynamic::Argument) { if let earwitness_adapter::dynamic::Argument::Actor { 0: f0 } = it { let _: *const earwitness_core::ActorId = f0; matches!(it, earwitness_adapter::dynamic::Argument::Actor(..)); } }
fn _29(it: &earwitness_adapter::dynamic::Argument) { if let earwitness_adapter::dynamic::Argument::List { 0: f0 } = it { let _: *const Vec<earwitness_adapter::dynamic::Argument> = f0; matches!(it, earwitness_adapter::dynamic::Argument::List(..)); } }
fn _30(it: &earwitness_adapter::dynamic::ArgumentError) { if let earwitness_adapter::dynamic::ArgumentError { .. } = it { } }
fn _31(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::None {  } = it { matches!(it, earwitness_adapter::dynamic::Field::None); } }
fn _32(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Flag { 0: f0 } = it { let _: *const bool = f0; matches!(it, earwitness_adapter::dynamic::Field::Flag(..)); } }
fn _33(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Whole { 0: f0 } = it { let _: *const u64 = f0; matches!(it, earwitness_adapter::dynamic::Field::Whole(..)); } }
fn _34(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Number { 0: f0 } = it { let _: *const earwitness_core::Scalar = f0; matches!(it, earwitness_adapter::dynamic::Field::Number(..)); } }
fn _35(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Word { 0: f0 } = it { let _: *const &'static str = f0; matches!(it, earwitness_adapter::dynamic::Field::Word(..)); } }
fn _36(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Text { 0: f0 } = it { let _: *const String = f0; matches!(it, earwitness_adapter::dynamic::Field::Text(..)); } }
fn _37(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Point { 0: f0 } = it { let _: *const earwitness_core::Vec3 = f0; matches!(it, earwitness_adapter::dynamic::Field::Point(..)); } }
fn _38(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Direction { 0: f0 } = it { let _: *const earwitness_core::Vec3 = f0; matches!(it, earwitness_adapter::dynamic::Field::Direction(..)); } }
fn _39(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Cell { 0: f0 } = it { let _: *const earwitness_level::Cell = f0; matches!(it, earwitness_adapter::dynamic::Field::Cell(..)); } }
fn _40(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Actor { 0: f0 } = it { let _: *const earwitness_core::ActorId = f0; matches!(it, earwitness_adapter::dynamic::Field::Actor(..)); } }
fn _41(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Object { 0: f0 } = it { let _: *const earwitness_core::ObjectId = f0; matches!(it, earwitness_adapter::dynamic::Field::Object(..)); } }
fn _42(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Name { 0: f0 } = it { let _: *const u32 = f0; matches!(it, earwitness_adapter::dynamic::Field::Name(..)); } }
fn _43(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Sound { 0: f0 } = it { let _: *const u32 = f0; matches!(it, earwitness_adapter::dynamic::Field::Sound(..)); } }
fn _44(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::List { 0: f0 } = it { let _: *const Vec<earwitness_adapter::dynamic::Field> = f0; matches!(it, earwitness_adapter::dynamic::Field::List(..)); } }
fn _45(it: &earwitness_adapter::dynamic::Field) { if let earwitness_adapter::dynamic::Field::Record { 0: f0 } = it { let _: *const Vec<(&'static str, earwitness_adapter::dynamic::Field)> = f0; matches!(it, earwitness_adapter::dynamic::Field::Record(..)); } }
fn _46(it: &earwitness_adapter::dynamic::Field) { match it { earwitness_adapter::dynamic::Field::None { .. } | earwitness_adapter::dynamic::Field::Flag { .. } | earwitness_adapter::dynamic::Field::Whole { .. } | earwitness_adapter::dynamic::Field::Number { .. } | earwitness_adapter::dynamic::Field::Word { .. } | earwitness_adapter::dynamic::Field::Text { .. } | earwitness_adapter::dynamic::Field::Point { .. } | earwitness_adapter::dynamic::Field::Direction { .. } | earwitness_adapter::dynamic::Field::Cell { .. } | earwitness_adapter::dynamic::Field::Actor { .. } | earwitness_adapter::dynamic::Field::Object { .. } | earwitness_adapter::dynamic::Field::Name { .. } | earwitness_adapter::dynamic::Field::Sound { .. } | earwitness_adapter::dynamic::Field::List { .. } | earwitness_adapter::dynamic::Field::Record { .. } => {} } }
fn _47(it: &earwitness_adapter::dynamic::Parameter) { if let earwitness_adapter::dynamic::Parameter { name: f0, type_name: f1, is_list: f2, is_needed: f3, .. } = it { let _: *const &'static str = f0; let _: *const &'static str = f1; let _: *const bool = f2; let _: *const bool = f3; } }
fn _48(it: &earwitness_adapter::dynamic::Vocabulary) { if let earwitness_adapter::dynamic::Vocabulary { .. } = it { } }
fn _49() -> fn(&str, &[(String, earwitness_adapter::dynamic::Argument)], &earwitness_adapter::Game, &mut earwitness_adapter::dynamic::Vocabulary) -> Result<earwitness::Command, earwitness_adapter::dynamic::ArgumentError> { earwitness_adapter::dynamic::command }
fn _50() -> fn(earwitness::CommandKind, &earwitness_adapter::Game) -> Vec<earwitness_adapter::dynamic::Parameter> { earwitness_adapter::dynamic::parameters }
use earwitness_adapter::dynamic::views as _;
fn _52() -> fn(earwitness::ActorView<'_>) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::actor }
fn _53() -> fn(earwitness::feedback::Cue) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::cue }
fn _54() -> fn(&earwitness::World, &earwitness::Event) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::event }
fn _55() -> fn(&earwitness_scenario::EventLine) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::event_line }
fn _56() -> fn(&earwitness_level::Level) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::level }
fn _57() -> fn(&earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::line }
fn _58() -> fn(earwitness::MindView<'_>) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::mind }
fn _59() -> fn(earwitness::feedback::NoiseMeter) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::noise_meter }
fn _60() -> fn(earwitness::feedback::Preview<'_>, earwitness_core::ActorId) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::preview }
fn _61() -> fn(earwitness::ReplicaMind) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::replica_mind }
fn _62() -> fn(&earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::route }
fn _63() -> fn(&earwitness::feedback::Shape) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::shape }
fn _64() -> fn(earwitness::feedback::SoundField) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::sound_field }
fn _65() -> fn(earwitness_adapter::SoundRoute) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::sound_route }
fn _66() -> fn(&earwitness_level::Level, earwitness_core::Vec3) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::spot }
fn _67() -> fn(earwitness::feedback::SurfaceWarning) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::surface_warning }
fn _68() -> fn(&earwitness::World) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::surroundings }
fn _69() -> fn(earwitness_perception::Visibility) -> earwitness_adapter::dynamic::Field { earwitness_adapter::dynamic::views::visibility }
fn _70() -> fn(&earwitness::feedback::Form) -> (earwitness_adapter::FormKind, std::borrow::Cow<'_, [earwitness_core::Vec3]>, earwitness_core::Scalar) { earwitness_adapter::form_parts }
fn _71() -> fn(&earwitness::World, earwitness_core::NoiseId) -> Option<&earwitness_core::Noise> { earwitness_adapter::noise_with_id }
fn _72() -> fn(&earwitness::Rules, &str) -> earwitness_core::SoundId { earwitness_adapter::sound_id }
fn _73() -> fn(&str, &[(&str, &[u8])], &earwitness_scenario::Overrides) -> Result<earwitness_scenario::Tuning, earwitness_scenario::Problem> { earwitness_adapter::tuning_from_files }
fn _74() -> fn(&str, &earwitness_scenario::Overrides, &mut (dyn std::ops::FnMut(&str) -> std::io::Result<Vec<u8>>)) -> Result<earwitness_scenario::Tuning, earwitness_scenario::Problem> { earwitness_adapter::tuning_from_reader }
fn _75<'this>() -> fn(&'this earwitness_adapter::ActorSettings, &earwitness_adapter::ActorSettings, &mut Vec<earwitness::Command>) { <earwitness_adapter::ActorSettings>::changes_from }
fn _76<'this>() -> fn(&'this earwitness_adapter::ActorSettings) -> bool { <earwitness_adapter::ActorSettings>::has_own_speed }
fn _77() -> fn(earwitness_core::ActorId) -> earwitness_adapter::ActorSettings { <earwitness_adapter::ActorSettings>::new }
fn _78() -> fn(earwitness::ActorView<'_>) -> earwitness_adapter::ActorSettings { <earwitness_adapter::ActorSettings>::of }
fn _79<'this>() -> fn(&'this earwitness_adapter::ActorSettings) -> earwitness_adapter::ActorSettings { <earwitness_adapter::ActorSettings>::spawned }
fn _80() -> fn(earwitness_adapter::FormKind) -> &'static str { <earwitness_adapter::FormKind>::name }
fn _81<'this>() -> fn(&'this earwitness_adapter::Game) -> String { <earwitness_adapter::Game>::event_lines }
fn _82<'this>() -> fn(&'this mut earwitness_adapter::Game, earwitness::Tracing) { <earwitness_adapter::Game>::explain }
fn _83<'this>() -> fn(&'this earwitness_adapter::Game, earwitness_core::ActorId, earwitness_core::Scalar) -> Option<String> { <earwitness_adapter::Game>::explanation }
fn _84<'this>() -> fn(&'this mut earwitness_adapter::Game, earwitness_core::ActorId) { <earwitness_adapter::Game>::forget_name }
fn _85() -> fn(&earwitness_scenario::Tuning, u64) -> Result<earwitness_adapter::Game, earwitness_core::InvalidSetting> { <earwitness_adapter::Game>::from_tuning }
fn _86<'this>() -> fn(&'this mut earwitness_adapter::Game, &[u8]) -> Result<(), earwitness::LoadError> { <earwitness_adapter::Game>::load }
fn _87<'this>() -> fn(&'this mut earwitness_adapter::Game, &[u8]) -> Result<(), earwitness::LoadError> { <earwitness_adapter::Game>::load_retuned }
fn _88<'this>() -> fn(&'this mut earwitness_adapter::Game, earwitness_core::ActorId, &str) { <earwitness_adapter::Game>::name_actor }
fn _89<'this>() -> fn(&'this earwitness_adapter::Game) -> &'this earwitness::Names { <earwitness_adapter::Game>::names }
fn _90() -> fn(earwitness::World, earwitness::Names) -> earwitness_adapter::Game { <earwitness_adapter::Game>::new }
fn _91<'this>() -> fn(&'this mut earwitness_adapter::Game, &earwitness_adapter::Game, Option<&mut (dyn earwitness::Geometry)>) { <earwitness_adapter::Game>::preview }
fn _92<'this, Impl1>() -> fn(&'this mut earwitness_adapter::Game, Impl1) where Impl1: std::convert::Into<earwitness::Command> { <earwitness_adapter::Game>::queue }
fn _93<'this>() -> fn(&'this mut earwitness_adapter::Game, &earwitness_adapter::Game) -> Result<(), earwitness_adapter::CommandsWaiting> { <earwitness_adapter::Game>::restore }
fn _94<'this>() -> fn(&'this mut earwitness_adapter::Game, earwitness::World) -> Result<(), earwitness::LoadError> { <earwitness_adapter::Game>::retune }
fn _95<'this>() -> fn(&'this earwitness_adapter::Game) -> Result<Vec<u8>, earwitness_adapter::CommandsWaiting> { <earwitness_adapter::Game>::save }
fn _96<'this>() -> fn(&'this earwitness_adapter::Game, earwitness::World) -> earwitness::World { <earwitness_adapter::Game>::set_up_alike }
fn _97<'this>() -> fn(&'this mut earwitness_adapter::Game, Option<std::sync::Arc<(dyn earwitness::Workers)>>) { <earwitness_adapter::Game>::set_workers }
fn _98<'this>() -> fn(&'this earwitness_adapter::Game) -> Result<earwitness_adapter::Game, earwitness_adapter::CommandsWaiting> { <earwitness_adapter::Game>::snapshot }
fn _99<'this>() -> fn(&'this mut earwitness_adapter::Game, Option<&mut (dyn earwitness::Geometry)>) { <earwitness_adapter::Game>::step }
fn _100<'this>() -> fn(&'this mut earwitness_adapter::Game, earwitness::Subscription) { <earwitness_adapter::Game>::subscribe }
fn _101<'this>() -> fn(&'this earwitness_adapter::Game) -> &'this earwitness::World { <earwitness_adapter::Game>::world }
fn _102<'this>() -> fn(&'this mut earwitness_adapter::Game) -> (&'this earwitness::World, &'this mut Vec<earwitness::Command>) { <earwitness_adapter::Game>::world_and_queue }
fn _103<'this>() -> fn(&'this mut earwitness_adapter::LevelBuilder, earwitness_level::Link) { <earwitness_adapter::LevelBuilder>::add_cell_link }
fn _104<'this>() -> fn(&'this mut earwitness_adapter::LevelBuilder, earwitness_level::Door) { <earwitness_adapter::LevelBuilder>::add_door }
fn _105<'this, Impl1>() -> fn(&'this mut earwitness_adapter::LevelBuilder, Impl1, earwitness_core::Scalar, Option<earwitness_core::Scalar>) -> Result<(), earwitness_adapter::LevelError> where Impl1: std::iter::IntoIterator<Item = earwitness_core::MaterialId> { <earwitness_adapter::LevelBuilder>::add_floor }
fn _106<'this>() -> fn(&'this mut earwitness_adapter::LevelBuilder, earwitness_level::HidingPlace) { <earwitness_adapter::LevelBuilder>::add_hiding_place }
fn _107<'this>() -> fn(&'this mut earwitness_adapter::LevelBuilder, earwitness_level::Lamp) { <earwitness_adapter::LevelBuilder>::add_lamp }
fn _108<'this>() -> fn(&'this mut earwitness_adapter::LevelBuilder, earwitness_level::MeshLink) { <earwitness_adapter::LevelBuilder>::add_link }
fn _109<'this>() -> fn(&'this mut earwitness_adapter::LevelBuilder, earwitness_level::MeshPart) { <earwitness_adapter::LevelBuilder>::add_part }
fn _110<'this>() -> fn(&'this mut earwitness_adapter::LevelBuilder, earwitness_level::Patrol) { <earwitness_adapter::LevelBuilder>::add_patrol }
fn _111<'this>() -> fn(&'this mut earwitness_adapter::LevelBuilder, earwitness_level::Piece) { <earwitness_adapter::LevelBuilder>::add_piece }
fn _112<'this>() -> fn(&'this earwitness_adapter::LevelBuilder, &mut (dyn std::ops::FnMut(earwitness_level::BakeProgress) -> std::ops::ControlFlow<()>)) -> Result<earwitness_scenario::Tuning, earwitness_level::BakeError> { <earwitness_adapter::LevelBuilder>::build }
fn _113() -> fn(&earwitness_scenario::Tuning, earwitness_adapter::GridLayout) -> Result<earwitness_adapter::LevelBuilder, earwitness_adapter::LevelError> { <earwitness_adapter::LevelBuilder>::grid }
fn _114() -> fn(&earwitness_scenario::Tuning) -> earwitness_adapter::LevelBuilder { <earwitness_adapter::LevelBuilder>::mesh }
fn _115() -> fn(&earwitness_scenario::Tuning) -> earwitness_adapter::LevelBuilder { <earwitness_adapter::LevelBuilder>::new }
fn _116<'this>() -> fn(&'this earwitness_adapter::LevelBuilder) -> &'this earwitness_level::LevelPlan { <earwitness_adapter::LevelBuilder>::plan }
fn _117<'this>() -> fn(&'this earwitness_adapter::LevelBuilder, &earwitness_level::Bake) -> Result<earwitness_scenario::Tuning, earwitness_level::BakeError> { <earwitness_adapter::LevelBuilder>::with_bake }
fn _118<'this>() -> fn(&'this mut earwitness_adapter::Recording, &mut earwitness_adapter::Game) -> Result<earwitness_core::Tick, earwitness_adapter::RecordingError> { <earwitness_adapter::Recording>::capture }
fn _119<'this>() -> fn(&'this mut earwitness_adapter::Recording, earwitness_core::Tick) -> Result<Vec<u8>, earwitness_adapter::RecordingError> { <earwitness_adapter::Recording>::confirm }
fn _120() -> fn(earwitness_adapter::Recording) -> Vec<u8> { <earwitness_adapter::Recording>::finish }
fn _121<'this>() -> fn(&'this mut earwitness_adapter::Recording, &mut earwitness_adapter::Game) -> Result<Vec<u8>, earwitness_adapter::RecordingError> { <earwitness_adapter::Recording>::record }
fn _122() -> fn(&mut earwitness_adapter::Game, &str) -> (earwitness_adapter::Recording, Vec<u8>) { <earwitness_adapter::Recording>::start }
fn _123<File>() -> fn(earwitness_adapter::ReplayWriter<File>) -> std::io::Result<()> where File: std::io::Write { <earwitness_adapter::ReplayWriter<File>>::finish }
fn _124<'this, File>() -> fn(&'this mut earwitness_adapter::ReplayWriter<File>, earwitness_core::ActorId, &str) -> Result<(), &'this std::io::Error> where File: std::io::Write { <earwitness_adapter::ReplayWriter<File>>::name_actor }
fn _125<'this, File>() -> fn(&'this mut earwitness_adapter::ReplayWriter<File>, &earwitness_adapter::Game) -> Result<(), &'this std::io::Error> where File: std::io::Write { <earwitness_adapter::ReplayWriter<File>>::record }
fn _126<File>() -> fn(&earwitness_adapter::Game, &str, File) -> std::io::Result<earwitness_adapter::ReplayWriter<File>> where File: std::io::Write { <earwitness_adapter::ReplayWriter<File>>::start }
fn _127() -> fn(&earwitness_level::Level, earwitness_core::Vec3, earwitness_core::Vec3) -> Option<earwitness_adapter::SoundRoute> { <earwitness_adapter::SoundRoute>::between }
fn _128<'this>() -> fn(&'this earwitness_adapter::dynamic::Argument, &earwitness::Names) -> Option<earwitness_core::ActorId> { <earwitness_adapter::dynamic::Argument>::to_actor }
fn _129<'this>() -> fn(&'this earwitness_adapter::dynamic::Argument) -> Option<earwitness_core::Vec3> { <earwitness_adapter::dynamic::Argument>::to_point }
fn _130<'this>() -> fn(&'this earwitness_adapter::dynamic::Argument) -> Option<earwitness_core::Scalar> { <earwitness_adapter::dynamic::Argument>::to_scalar }
fn _131<'this>() -> fn(&'this earwitness_adapter::dynamic::Field, &str) -> Option<&'this earwitness_adapter::dynamic::Field> { <earwitness_adapter::dynamic::Field>::get }
fn _132<T, Impl0>() -> fn(Impl0) -> earwitness_adapter::dynamic::Field where T: std::convert::Into<earwitness_adapter::dynamic::Field>, Impl0: std::iter::IntoIterator<Item = T> { <earwitness_adapter::dynamic::Field>::list::<T> }
fn _133<'this>() -> fn(&'this mut earwitness_adapter::dynamic::Vocabulary, &str) -> u32 { <earwitness_adapter::dynamic::Vocabulary>::id }
fn _134<'this>() -> fn(&'this mut earwitness_adapter::dynamic::Vocabulary, &earwitness::World) { <earwitness_adapter::dynamic::Vocabulary>::learn }
fn _135<'this>() -> fn(&'this mut earwitness_adapter::dynamic::Vocabulary, &earwitness_scenario::Tuning) { <earwitness_adapter::dynamic::Vocabulary>::learn_tuning }
fn _136<'this>() -> fn(&'this earwitness_adapter::dynamic::Vocabulary, u32) -> String { <earwitness_adapter::dynamic::Vocabulary>::name }
fn _137<'this>(a0: &'this earwitness_adapter::dynamic::Vocabulary) -> impl std::iter::Iterator<Item = &'this str> { let _: fn(&'this earwitness_adapter::dynamic::Vocabulary) -> _ = <earwitness_adapter::dynamic::Vocabulary>::names; <earwitness_adapter::dynamic::Vocabulary>::names(a0) }
fn _138<'this>() -> fn(&'this mut earwitness_adapter::dynamic::Vocabulary, &str) -> earwitness_core::ObjectId { <earwitness_adapter::dynamic::Vocabulary>::object }
fn _139<'this>() -> fn(&'this earwitness_adapter::dynamic::Vocabulary, earwitness_core::ObjectId) -> Option<&'this str> { <earwitness_adapter::dynamic::Vocabulary>::object_name }
fn _140<'this>(a0: &'this earwitness_adapter::dynamic::Vocabulary) -> impl std::iter::Iterator<Item = &'this str> { let _: fn(&'this earwitness_adapter::dynamic::Vocabulary) -> _ = <earwitness_adapter::dynamic::Vocabulary>::object_names; <earwitness_adapter::dynamic::Vocabulary>::object_names(a0) }
fn _141() -> fn(&earwitness::World) -> earwitness_adapter::dynamic::Vocabulary { <earwitness_adapter::dynamic::Vocabulary>::of }
fn _142<'this>() -> fn(&'this earwitness_adapter::dynamic::Vocabulary, u32) -> String { <earwitness_adapter::dynamic::Vocabulary>::sound }
fn _143(it: earwitness_adapter::ActorSettings) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _144(it: earwitness_adapter::CommandsWaiting) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _145(it: earwitness_adapter::FormKind) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _146(it: earwitness_adapter::Game) -> impl Send + Sync + Unpin + std::fmt::Debug + std::iter::Extend<earwitness::Command> + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _147(it: earwitness_adapter::GridLayout) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _148(it: earwitness_adapter::LevelBuilder) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _149(it: earwitness_adapter::LevelError) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _150(it: earwitness_adapter::Recording) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _151(it: earwitness_adapter::RecordingError) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _152<File>(it: earwitness_adapter::ReplayWriter<File>) -> impl Send where File: , File: Send { it }
fn _153<File>(it: earwitness_adapter::ReplayWriter<File>) -> impl Sync where File: , File: Sync { it }
fn _154<File>(it: earwitness_adapter::ReplayWriter<File>) -> impl Unpin where File: , File: Unpin { it }
fn _155<File>(it: earwitness_adapter::ReplayWriter<File>) -> impl std::fmt::Debug where File: std::fmt::Debug { it }
fn _156(it: earwitness_adapter::SoundRoute) -> impl Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _157(it: earwitness_adapter::dynamic::Argument) -> impl Clone + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _158(it: earwitness_adapter::dynamic::ArgumentError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _159(it: earwitness_adapter::dynamic::Field) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::convert::From<String> + std::convert::From<bool> + std::convert::From<earwitness::feedback::Icon> + std::convert::From<earwitness::feedback::Role> + std::convert::From<earwitness_behaviour::State> + std::convert::From<earwitness_core::ActorId> + std::convert::From<earwitness_core::Alert> + std::convert::From<earwitness_core::Category> + std::convert::From<earwitness_core::DoorId> + std::convert::From<earwitness_core::EquipmentId> + std::convert::From<earwitness_core::FactionId> + std::convert::From<earwitness_core::HidingPlaceId> + std::convert::From<earwitness_core::KeyId> + std::convert::From<earwitness_core::LampId> + std::convert::From<earwitness_core::MaterialId> + std::convert::From<earwitness_core::NoiseId> + std::convert::From<earwitness_core::ObjectId> + std::convert::From<earwitness_core::PatrolId> + std::convert::From<earwitness_core::PieceId> + std::convert::From<earwitness_core::ProfileId> + std::convert::From<earwitness_core::Scalar> + std::convert::From<earwitness_core::SoundId> + std::convert::From<earwitness_core::StanceId> + std::convert::From<earwitness_core::Vec3> + std::convert::From<earwitness_level::Cell> + std::convert::From<earwitness_perception::Contact> + std::convert::From<earwitness_perception::Giveaway> + std::convert::From<earwitness_perception::PanMotion> + std::convert::From<earwitness_perception::Sense> + std::convert::From<earwitness_perception::Tier> + std::convert::From<earwitness_scenario::Value> + std::convert::From<u32> + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _160<T>(it: earwitness_adapter::dynamic::Field) -> impl std::convert::From<Option<T>> where T: std::convert::Into<earwitness_adapter::dynamic::Field> { it }
fn _161(it: earwitness_adapter::dynamic::Parameter) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _162(it: earwitness_adapter::dynamic::Vocabulary) -> impl Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
