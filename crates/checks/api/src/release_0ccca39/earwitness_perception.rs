// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_perception::Appearance) { if let earwitness_perception::Appearance { position: f0, speed: f1, light: f2, stance: f3, exposure: f4, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; } }
fn _2(it: &earwitness_perception::Attunement) { if let earwitness_perception::Attunement { range: f0, blur: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; } }
fn _3(it: &earwitness_perception::Awareness) { if let earwitness_perception::Awareness { meter: f0, tier: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_perception::Tier = f1; } }
const _: () = assert!(earwitness_perception::Contact::None as i64 == 0);
const _: () = assert!(earwitness_perception::Contact::Partial as i64 == 1);
const _: () = assert!(earwitness_perception::Contact::Full as i64 == 2);
fn _7(it: &earwitness_perception::Cues) { if let earwitness_perception::Cues { damage: f0, out_of_place: f1, ally: f2, alarmed_from: f3, cry: f4, .. } = it { let _: *const Option<earwitness_core::Alert> = f0; let _: *const Option<earwitness_core::Alert> = f1; let _: *const Option<earwitness_core::Alert> = f2; let _: *const earwitness_core::Alert = f3; let _: *const Option<earwitness_core::SoundId> = f4; } }
fn _8(it: &earwitness_perception::Evidence) { if let earwitness_perception::Evidence { point: f0, uncertainty: f1, confidence: f2, tick: f3, expires: f4, sense: f5, alert: f6, second_hand: f7, label: f8, contact: f9, heading: f10, sound: f11, category: f12, hearing: f13, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Tick = f3; let _: *const earwitness_core::Tick = f4; let _: *const earwitness_perception::Sense = f5; let _: *const earwitness_core::Alert = f6; let _: *const bool = f7; let _: *const Option<earwitness_core::ActorId> = f8; let _: *const earwitness_perception::Contact = f9; let _: *const earwitness_core::Vec3 = f10; let _: *const Option<earwitness_core::SoundId> = f11; let _: *const Option<earwitness_core::Category> = f12; let _: *const Option<earwitness_perception::HearingResult> = f13; } }
fn _9(it: &earwitness_perception::Eye) { if let earwitness_perception::Eye { .. } = it { } }
const _: () = assert!(earwitness_perception::Filing::Believed as i64 == 0);
const _: () = assert!(earwitness_perception::Filing::Combined as i64 == 1);
const _: () = assert!(earwitness_perception::Filing::Replaced as i64 == 2);
const _: () = assert!(earwitness_perception::Filing::KeptBehind as i64 == 3);
const _: () = assert!(earwitness_perception::Filing::Dropped as i64 == 4);
const _: () = assert!(earwitness_perception::Filing::Known as i64 == 5);
const _: () = assert!(earwitness_perception::Forgetting::Expired as i64 == 0);
const _: () = assert!(earwitness_perception::Forgetting::Searched as i64 == 1);
const _: () = assert!(earwitness_perception::Forgetting::Displaced as i64 == 2);
const _: () = assert!(earwitness_perception::Forgetting::Commanded as i64 == 3);
const _: () = assert!(earwitness_perception::Gate::Range as i64 == 0);
const _: () = assert!(earwitness_perception::Gate::Cone as i64 == 1);
const _: () = assert!(earwitness_perception::Gate::Line as i64 == 2);
fn _23(it: &earwitness_perception::Habituation) { if let earwitness_perception::Habituation { factor: f0, shrug_after: f1, recovery_seconds: f2, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const u32 = f1; let _: *const earwitness_core::Scalar = f2; } }
fn _24(it: &earwitness_perception::Hearing) { if let earwitness_perception::Hearing { attunement: f0, occlusion: f1, reaction_seconds: f2, thresholds: f3, thresholds_when: f4, .. } = it { let _: *const earwitness_perception::Attunement = f0; let _: *const earwitness_perception::Occlusion = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_perception::Thresholds = f3; let _: *const Vec<earwitness_perception::ThresholdsWhen> = f4; } }
fn _25(it: &earwitness_perception::HearingResult) { if let earwitness_perception::HearingResult { distance: f0, power: f1, masking: f2, threshold: f3, alert: f4, point: f5, uncertainty: f6, direction: f7, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Alert = f4; let _: *const earwitness_core::Vec3 = f5; let _: *const earwitness_core::Scalar = f6; let _: *const earwitness_core::Vec3 = f7; } }
const _: *const usize = &earwitness_perception::MAX_EVIDENCE;
fn _27(it: &earwitness_perception::Memory) { if let earwitness_perception::Memory { expiry_seconds: f0, calm_down_seconds: f1, replace: f2, commit_seconds: f3, combine_within: f4, habituation: f5, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_perception::Replace = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; let _: *const Option<earwitness_perception::Habituation> = f5; } }
const _: () = assert!(earwitness_perception::Miss::OutOfReach as i64 == 0);
const _: () = assert!(earwitness_perception::Miss::Own as i64 == 1);
const _: () = assert!(earwitness_perception::Miss::Ally as i64 == 2);
const _: () = assert!(earwitness_perception::Miss::Neutral as i64 == 3);
const _: () = assert!(earwitness_perception::Miss::Blocked as i64 == 4);
const _: () = assert!(earwitness_perception::Miss::Masked as i64 == 5);
const _: () = assert!(earwitness_perception::Miss::BelowThreshold as i64 == 6);
const _: () = assert!(earwitness_perception::Miss::Background as i64 == 7);
const _: () = assert!(earwitness_perception::Miss::SensesOff as i64 == 8);
const _: () = assert!(earwitness_perception::Occlusion::Path as i64 == 0);
const _: () = assert!(earwitness_perception::Occlusion::Blocked as i64 == 1);
const _: () = assert!(earwitness_perception::Occlusion::Through as i64 == 2);
fn _40(it: &earwitness_perception::Proximity) { if let earwitness_perception::Proximity { radius: f0, alert: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Alert = f1; } }
const _: () = assert!(earwitness_perception::Replace::Stronger as i64 == 0);
const _: () = assert!(earwitness_perception::Replace::Newest as i64 == 1);
const _: () = assert!(earwitness_perception::Replace::Never as i64 == 2);
const _: () = assert!(earwitness_perception::Sense::Hearing as i64 == 0);
const _: () = assert!(earwitness_perception::Sense::Sight as i64 == 1);
const _: () = assert!(earwitness_perception::Sense::Proximity as i64 == 2);
const _: () = assert!(earwitness_perception::Sense::Damage as i64 == 3);
const _: () = assert!(earwitness_perception::Sense::OutOfPlace as i64 == 4);
const _: () = assert!(earwitness_perception::Sense::Alarm as i64 == 5);
const _: () = assert!(earwitness_perception::Sense::Trigger as i64 == 6);
fn _51(it: &earwitness_perception::Sight) { if let earwitness_perception::Sight { range: f0, fov_degrees: f1, instant_range: f2, every_seconds: f3, eye_height: f4, height_limit: f5, fill_seconds: f6, drain_seconds: f7, far: f8, edge: f9, still: f10, glimpsed: f11, spotted: f12, instant: f13, .. } = it { let _: *const Option<earwitness_core::Scalar> = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; let _: *const Option<earwitness_core::Scalar> = f5; let _: *const earwitness_core::Scalar = f6; let _: *const earwitness_core::Scalar = f7; let _: *const earwitness_core::Scalar = f8; let _: *const earwitness_core::Scalar = f9; let _: *const earwitness_core::Scalar = f10; let _: *const earwitness_core::Alert = f11; let _: *const earwitness_core::Alert = f12; let _: *const earwitness_core::Alert = f13; } }
fn _52(it: &earwitness_perception::Source) { if let earwitness_perception::Source { position: f0, range: f1, loudness: f2, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; } }
fn _53(it: &earwitness_perception::Squad) { if let earwitness_perception::Squad { delay_seconds: f0, range: f1, hops: f2, report_from: f3, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const u32 = f2; let _: *const earwitness_core::Alert = f3; } }
fn _54(it: &earwitness_perception::Thresholds) { if let earwitness_perception::Thresholds { disturbed: f0, light_alert: f1, alert: f2, danger: f3, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; } }
fn _55(it: &earwitness_perception::ThresholdsWhen) { if let earwitness_perception::ThresholdsWhen { level: f0, thresholds: f1, .. } = it { let _: *const earwitness_core::Alert = f0; let _: *const earwitness_perception::Thresholds = f1; } }
const _: () = assert!(earwitness_perception::Tier::Unseen as i64 == 0);
const _: () = assert!(earwitness_perception::Tier::Glimpsed as i64 == 1);
const _: () = assert!(earwitness_perception::Tier::Spotted as i64 == 2);
const _: () = assert!(earwitness_perception::Tier::Instant as i64 == 3);
fn _60(it: &earwitness_perception::Visibility) { if let earwitness_perception::Visibility { nearness: f0, centrality: f1, light: f2, movement: f3, stance: f4, exposure: f5, is_instant: f6, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; let _: *const earwitness_core::Scalar = f5; let _: *const bool = f6; } }
fn _61<Impl4>() -> fn(earwitness_core::Vec3, earwitness_perception::Attunement, earwitness_perception::Source, Option<earwitness_core::Scalar>, Impl4) -> Option<earwitness_core::Vec3> where Impl4: std::ops::FnMut() -> u32 { earwitness_perception::hear }
const fn _62(a0: earwitness_core::Vec3) -> earwitness_perception::Appearance { let _: fn(earwitness_core::Vec3) -> earwitness_perception::Appearance = <earwitness_perception::Appearance>::new; <earwitness_perception::Appearance>::new(a0) }
const _: *const earwitness_perception::Attunement = &<earwitness_perception::Attunement>::AVERAGE;
const _: *const earwitness_perception::Attunement = &<earwitness_perception::Attunement>::DULL;
const _: *const earwitness_perception::Attunement = &<earwitness_perception::Attunement>::KEEN;
const _: *const &'static [(&'static str, earwitness_perception::Attunement)] = &<earwitness_perception::Attunement>::NAMED;
const _: *const earwitness_perception::Attunement = &<earwitness_perception::Attunement>::OBLIVIOUS;
const _: *const earwitness_perception::Attunement = &<earwitness_perception::Attunement>::SHARP;
fn _69() -> fn(&str) -> Option<earwitness_perception::Attunement> { <earwitness_perception::Attunement>::from_name }
const fn _70(a0: earwitness_core::Scalar, a1: earwitness_core::Scalar) -> earwitness_perception::Attunement { let _: fn(earwitness_core::Scalar, earwitness_core::Scalar) -> earwitness_perception::Attunement = <earwitness_perception::Attunement>::new; <earwitness_perception::Attunement>::new(a0, a1) }
fn _71() -> fn(earwitness_perception::Attunement, &earwitness_perception::Source, earwitness_core::Scalar) -> Option<earwitness_core::Scalar> { <earwitness_perception::Attunement>::power }
fn _72() -> fn(earwitness_perception::Attunement, &earwitness_perception::Source) -> earwitness_core::Scalar { <earwitness_perception::Attunement>::reach }
fn _73() -> fn(earwitness_perception::Attunement, &earwitness_perception::Source, earwitness_core::Scalar) -> earwitness_core::Scalar { <earwitness_perception::Attunement>::uncertainty }
const _: *const &'static [earwitness_perception::Contact] = &<earwitness_perception::Contact>::ALL;
fn _75() -> fn(&str) -> Option<earwitness_perception::Contact> { <earwitness_perception::Contact>::from_name }
const fn _76(a0: earwitness_perception::Contact) -> &'static str { let _: fn(earwitness_perception::Contact) -> &'static str = <earwitness_perception::Contact>::name; <earwitness_perception::Contact>::name(a0) }
fn _77<'this>() -> fn(&'this earwitness_perception::Eye, earwitness_core::Vec3) -> bool { <earwitness_perception::Eye>::in_cone }
fn _78() -> fn(earwitness_core::Vec3, earwitness_core::Vec3, earwitness_core::Scalar) -> earwitness_perception::Eye { <earwitness_perception::Eye>::new }
fn _79<'this>() -> fn(&'this earwitness_perception::Eye) -> earwitness_core::Vec3 { <earwitness_perception::Eye>::position }
fn _80<'this, Impl2>() -> fn(&'this earwitness_perception::Eye, earwitness_core::Vec3, Impl2) -> Result<(), earwitness_perception::Gate> where Impl2: std::ops::FnOnce(earwitness_core::Vec3, earwitness_core::Vec3) -> bool { <earwitness_perception::Eye>::sees }
fn _81() -> fn(earwitness_perception::Eye, earwitness_core::Scalar) -> earwitness_perception::Eye { <earwitness_perception::Eye>::with_height_limit }
fn _82() -> fn(earwitness_perception::Eye, earwitness_core::Scalar) -> earwitness_perception::Eye { <earwitness_perception::Eye>::with_range }
const _: *const &'static [earwitness_perception::Filing] = &<earwitness_perception::Filing>::ALL;
fn _84() -> fn(&str) -> Option<earwitness_perception::Filing> { <earwitness_perception::Filing>::from_name }
const fn _85(a0: earwitness_perception::Filing) -> &'static str { let _: fn(earwitness_perception::Filing) -> &'static str = <earwitness_perception::Filing>::name; <earwitness_perception::Filing>::name(a0) }
const _: *const &'static [earwitness_perception::Forgetting] = &<earwitness_perception::Forgetting>::ALL;
fn _87() -> fn(&str) -> Option<earwitness_perception::Forgetting> { <earwitness_perception::Forgetting>::from_name }
const fn _88(a0: earwitness_perception::Forgetting) -> &'static str { let _: fn(earwitness_perception::Forgetting) -> &'static str = <earwitness_perception::Forgetting>::name; <earwitness_perception::Forgetting>::name(a0) }
const _: *const &'static [earwitness_perception::Gate] = &<earwitness_perception::Gate>::ALL;
fn _90() -> fn(&str) -> Option<earwitness_perception::Gate> { <earwitness_perception::Gate>::from_name }
const fn _91(a0: earwitness_perception::Gate) -> &'static str { let _: fn(earwitness_perception::Gate) -> &'static str = <earwitness_perception::Gate>::name; <earwitness_perception::Gate>::name(a0) }
fn _92<'this>() -> fn(&'this earwitness_perception::Hearing, earwitness_core::Alert, &earwitness_core::Sound, earwitness_core::Scalar, earwitness_core::Scalar) -> Option<earwitness_core::Scalar> { <earwitness_perception::Hearing>::earshot }
fn _93<'this>() -> fn(&'this earwitness_perception::Hearing, earwitness_core::Alert, &earwitness_core::Sound, &earwitness_perception::Source, earwitness_core::Scalar, earwitness_core::Scalar) -> (earwitness_perception::HearingResult, Option<earwitness_perception::Miss>) { <earwitness_perception::Hearing>::judge }
fn _94<'this>() -> fn(&'this earwitness_perception::Hearing, earwitness_core::Alert) -> &'this earwitness_perception::Thresholds { <earwitness_perception::Hearing>::thresholds_at }
fn _95<'this>() -> fn(&'this earwitness_perception::HearingResult) -> earwitness_core::Scalar { <earwitness_perception::HearingResult>::margin }
const _: *const &'static [earwitness_perception::Miss] = &<earwitness_perception::Miss>::ALL;
fn _97() -> fn(&str) -> Option<earwitness_perception::Miss> { <earwitness_perception::Miss>::from_name }
const fn _98(a0: earwitness_perception::Miss) -> &'static str { let _: fn(earwitness_perception::Miss) -> &'static str = <earwitness_perception::Miss>::name; <earwitness_perception::Miss>::name(a0) }
const _: *const &'static [earwitness_perception::Occlusion] = &<earwitness_perception::Occlusion>::ALL;
fn _100() -> fn(&str) -> Option<earwitness_perception::Occlusion> { <earwitness_perception::Occlusion>::from_name }
const fn _101(a0: earwitness_perception::Occlusion) -> &'static str { let _: fn(earwitness_perception::Occlusion) -> &'static str = <earwitness_perception::Occlusion>::name; <earwitness_perception::Occlusion>::name(a0) }
const _: *const &'static [earwitness_perception::Replace] = &<earwitness_perception::Replace>::ALL;
fn _103() -> fn(&str) -> Option<earwitness_perception::Replace> { <earwitness_perception::Replace>::from_name }
const fn _104(a0: earwitness_perception::Replace) -> &'static str { let _: fn(earwitness_perception::Replace) -> &'static str = <earwitness_perception::Replace>::name; <earwitness_perception::Replace>::name(a0) }
const _: *const &'static [earwitness_perception::Sense] = &<earwitness_perception::Sense>::ALL;
fn _106() -> fn(&str) -> Option<earwitness_perception::Sense> { <earwitness_perception::Sense>::from_name }
const fn _107(a0: earwitness_perception::Sense) -> &'static str { let _: fn(earwitness_perception::Sense) -> &'static str = <earwitness_perception::Sense>::name; <earwitness_perception::Sense>::name(a0) }
fn _108<'this>() -> fn(&'this earwitness_perception::Sight, earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_perception::Eye { <earwitness_perception::Sight>::eye }
fn _109<'this>() -> fn(&'this earwitness_perception::Sight, earwitness_perception::Tier) -> earwitness_core::Alert { <earwitness_perception::Sight>::level }
fn _110<'this, Impl3>() -> fn(&'this earwitness_perception::Sight, &earwitness_perception::Eye, earwitness_core::Vec3, Impl3) -> Result<earwitness_perception::Visibility, earwitness_perception::Gate> where Impl3: std::ops::FnOnce(earwitness_core::Vec3, earwitness_core::Vec3) -> Option<earwitness_perception::Appearance> { <earwitness_perception::Sight>::look }
fn _111<'this>() -> fn(&'this earwitness_perception::Sight, &earwitness_perception::Eye, &earwitness_perception::Appearance) -> earwitness_perception::Visibility { <earwitness_perception::Sight>::visibility }
const fn _112(a0: earwitness_core::Vec3, a1: earwitness_core::Scalar, a2: earwitness_core::Scalar) -> earwitness_perception::Source { let _: fn(earwitness_core::Vec3, earwitness_core::Scalar, earwitness_core::Scalar) -> earwitness_perception::Source = <earwitness_perception::Source>::new; <earwitness_perception::Source>::new(a0, a1, a2) }
fn _113<'this>() -> fn(&'this earwitness_perception::Thresholds, earwitness_core::Scalar, earwitness_core::Alert) -> Option<earwitness_core::Alert> { <earwitness_perception::Thresholds>::level }
fn _114<'this>() -> fn(&'this earwitness_perception::Thresholds, earwitness_core::Alert) -> earwitness_core::Scalar { <earwitness_perception::Thresholds>::lowest }
const fn _115(a0: earwitness_core::Alert, a1: earwitness_perception::Thresholds) -> earwitness_perception::ThresholdsWhen { let _: fn(earwitness_core::Alert, earwitness_perception::Thresholds) -> earwitness_perception::ThresholdsWhen = <earwitness_perception::ThresholdsWhen>::new; <earwitness_perception::ThresholdsWhen>::new(a0, a1) }
const _: *const &'static [earwitness_perception::Tier] = &<earwitness_perception::Tier>::ALL;
fn _117() -> fn(&str) -> Option<earwitness_perception::Tier> { <earwitness_perception::Tier>::from_name }
const fn _118(a0: earwitness_perception::Tier) -> &'static str { let _: fn(earwitness_perception::Tier) -> &'static str = <earwitness_perception::Tier>::name; <earwitness_perception::Tier>::name(a0) }
fn _119<'this>() -> fn(&'this earwitness_perception::Visibility) -> earwitness_core::Scalar { <earwitness_perception::Visibility>::product }
fn _120(it: earwitness_perception::Appearance) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _121(it: earwitness_perception::Attunement) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _122(it: earwitness_perception::Awareness) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _123(it: earwitness_perception::Contact) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _124(it: earwitness_perception::Cues) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _125(it: earwitness_perception::Evidence) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _126(it: earwitness_perception::Eye) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _127(it: earwitness_perception::Filing) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _128(it: earwitness_perception::Forgetting) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _129(it: earwitness_perception::Gate) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _130(it: earwitness_perception::Habituation) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _131(it: earwitness_perception::Hearing) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _132(it: earwitness_perception::HearingResult) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _133(it: earwitness_perception::Memory) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _134(it: earwitness_perception::Miss) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _135(it: earwitness_perception::Occlusion) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _136(it: earwitness_perception::Proximity) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _137(it: earwitness_perception::Replace) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _138(it: earwitness_perception::Sense) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _139(it: earwitness_perception::Sight) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _140(it: earwitness_perception::Source) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _141(it: earwitness_perception::Squad) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _142(it: earwitness_perception::Thresholds) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _143(it: earwitness_perception::ThresholdsWhen) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _144(it: earwitness_perception::Tier) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _145(it: earwitness_perception::Visibility) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
