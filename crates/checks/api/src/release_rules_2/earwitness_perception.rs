// Written by `just freeze-api`. Never edit it, and never write it again.

fn _1(it: &earwitness_perception::AlertFloor) { if let earwitness_perception::AlertFloor { after: f0, alert: f1, duration_seconds: f2, .. } = it { let _: *const earwitness_core::Alert = f0; let _: *const earwitness_core::Alert = f1; let _: *const earwitness_core::Scalar = f2; } }
fn _2(it: &earwitness_perception::Appearance) { if let earwitness_perception::Appearance { position: f0, speed: f1, light: f2, stance: f3, exposure: f4, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; } }
fn _3(it: &earwitness_perception::Attunement) { if let earwitness_perception::Attunement { range: f0, blur: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; } }
fn _4(it: &earwitness_perception::Awareness) { if let earwitness_perception::Awareness { meter: f0, tier: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_perception::Tier = f1; } }
const _: () = assert!(earwitness_perception::Contact::None as i64 == 0);
const _: () = assert!(earwitness_perception::Contact::Partial as i64 == 1);
const _: () = assert!(earwitness_perception::Contact::Full as i64 == 2);
fn _8(it: &earwitness_perception::Cues) { if let earwitness_perception::Cues { damage: f0, out_of_place: f1, ally: f2, alarmed_from: f3, cry: f4, cry_points: f5, cry_gap_seconds: f6, takedown: f7, body: f8, empty_post: f9, lamp_out: f10, beam: f11, empty_post_seconds: f12, keeps_post: f13, is_machine: f14, disguises: f15, .. } = it { let _: *const Option<earwitness_core::Alert> = f0; let _: *const Option<earwitness_core::Alert> = f1; let _: *const Option<earwitness_core::Alert> = f2; let _: *const earwitness_core::Alert = f3; let _: *const Option<earwitness_core::SoundId> = f4; let _: *const bool = f5; let _: *const earwitness_core::Scalar = f6; let _: *const Option<earwitness_core::Alert> = f7; let _: *const Option<earwitness_core::Alert> = f8; let _: *const Option<earwitness_core::Alert> = f9; let _: *const Option<earwitness_core::Alert> = f10; let _: *const Option<earwitness_core::Alert> = f11; let _: *const earwitness_core::Scalar = f12; let _: *const bool = f13; let _: *const bool = f14; let _: *const Option<earwitness_perception::Disguises> = f15; } }
fn _9(it: &earwitness_perception::Disguises) { if let earwitness_perception::Disguises { close_range: f0, run_speed: f1, suspicious_from: f2, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Alert = f2; } }
fn _10(it: &earwitness_perception::Evidence) { if let earwitness_perception::Evidence { point: f0, uncertainty: f1, confidence: f2, tick: f3, expires: f4, sense: f5, alert: f6, second_hand: f7, label: f8, contact: f9, heading: f10, sound: f11, category: f12, hearing: f13, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Tick = f3; let _: *const earwitness_core::Tick = f4; let _: *const earwitness_perception::Sense = f5; let _: *const earwitness_core::Alert = f6; let _: *const bool = f7; let _: *const Option<earwitness_core::ActorId> = f8; let _: *const earwitness_perception::Contact = f9; let _: *const earwitness_core::Vec3 = f10; let _: *const Option<earwitness_core::SoundId> = f11; let _: *const Option<earwitness_core::Category> = f12; let _: *const Option<earwitness_perception::HearingResult> = f13; } }
fn _11(it: &earwitness_perception::Eye) { if let earwitness_perception::Eye { .. } = it { } }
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
const _: () = assert!(earwitness_perception::Forgetting::Friendly as i64 == 4);
const _: () = assert!(earwitness_perception::Gate::Range as i64 == 0);
const _: () = assert!(earwitness_perception::Gate::Cone as i64 == 1);
const _: () = assert!(earwitness_perception::Gate::Line as i64 == 2);
const _: () = assert!(earwitness_perception::Gate::Pitch as i64 == 3);
const _: () = assert!(earwitness_perception::Giveaway::Close as i64 == 0);
const _: () = assert!(earwitness_perception::Giveaway::Running as i64 == 1);
const _: () = assert!(earwitness_perception::Giveaway::Sneaking as i64 == 2);
const _: () = assert!(earwitness_perception::Giveaway::Carrying as i64 == 3);
const _: () = assert!(earwitness_perception::Giveaway::Violence as i64 == 4);
const _: () = assert!(earwitness_perception::Giveaway::Noise as i64 == 5);
const _: () = assert!(earwitness_perception::Giveaway::PutOn as i64 == 6);
const _: () = assert!(earwitness_perception::Giveaway::Known as i64 == 7);
const _: () = assert!(earwitness_perception::Giveaway::NeverFooled as i64 == 8);
const _: () = assert!(earwitness_perception::Giveaway::WrongSide as i64 == 9);
fn _37(it: &earwitness_perception::Habituation) { if let earwitness_perception::Habituation { factor: f0, shrug_after: f1, recovery_seconds: f2, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const u32 = f1; let _: *const earwitness_core::Scalar = f2; } }
fn _38(it: &earwitness_perception::Hearing) { if let earwitness_perception::Hearing { attunement: f0, occlusion: f1, reaction_seconds: f2, thresholds: f3, thresholds_when: f4, keeps_listening: f5, .. } = it { let _: *const earwitness_perception::Attunement = f0; let _: *const earwitness_perception::Occlusion = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_perception::Thresholds = f3; let _: *const Vec<earwitness_perception::ThresholdsWhen> = f4; let _: *const bool = f5; } }
fn _39(it: &earwitness_perception::HearingResult) { if let earwitness_perception::HearingResult { distance: f0, power: f1, masking: f2, threshold: f3, alert: f4, point: f5, uncertainty: f6, direction: f7, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Alert = f4; let _: *const earwitness_core::Vec3 = f5; let _: *const earwitness_core::Scalar = f6; let _: *const earwitness_core::Vec3 = f7; } }
const _: *const usize = &earwitness_perception::MAX_EVIDENCE;
fn _41(it: &earwitness_perception::Memory) { if let earwitness_perception::Memory { expiry_seconds: f0, calm_down_seconds: f1, replace: f2, commit_seconds: f3, combine_within: f4, habituation: f5, repetition: f6, floor: f7, forgets_friends: f8, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_perception::Replace = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; let _: *const Option<earwitness_perception::Habituation> = f5; let _: *const Option<earwitness_perception::Repetition> = f6; let _: *const Option<earwitness_perception::AlertFloor> = f7; let _: *const bool = f8; } }
const _: () = assert!(earwitness_perception::Miss::OutOfReach as i64 == 0);
const _: () = assert!(earwitness_perception::Miss::Own as i64 == 1);
const _: () = assert!(earwitness_perception::Miss::Ally as i64 == 2);
const _: () = assert!(earwitness_perception::Miss::Neutral as i64 == 3);
const _: () = assert!(earwitness_perception::Miss::Blocked as i64 == 4);
const _: () = assert!(earwitness_perception::Miss::Masked as i64 == 5);
const _: () = assert!(earwitness_perception::Miss::BelowThreshold as i64 == 6);
const _: () = assert!(earwitness_perception::Miss::Background as i64 == 7);
const _: () = assert!(earwitness_perception::Miss::SensesOff as i64 == 8);
const _: () = assert!(earwitness_perception::Miss::Disguised as i64 == 9);
const _: () = assert!(earwitness_perception::Occlusion::Path as i64 == 0);
const _: () = assert!(earwitness_perception::Occlusion::Blocked as i64 == 1);
const _: () = assert!(earwitness_perception::Occlusion::Through as i64 == 2);
fn _55(it: &earwitness_perception::Pan) { if let earwitness_perception::Pan { arc_degrees: f0, speed: f1, wait_seconds: f2, follow_speed: f3, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; } }
const _: () = assert!(earwitness_perception::PanMotion::Resting as i64 == 0);
const _: () = assert!(earwitness_perception::PanMotion::Sweeping as i64 == 1);
const _: () = assert!(earwitness_perception::PanMotion::Holding as i64 == 2);
const _: () = assert!(earwitness_perception::PanMotion::Following as i64 == 3);
fn _60(it: &earwitness_perception::Proximity) { if let earwitness_perception::Proximity { radius: f0, alert: f1, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Alert = f1; } }
fn _61(it: &earwitness_perception::Repetition) { if let earwitness_perception::Repetition { count: f0, within_seconds: f1, alert: f2, .. } = it { let _: *const u32 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Alert = f2; } }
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
const _: () = assert!(earwitness_perception::Sense::Takedown as i64 == 7);
const _: () = assert!(earwitness_perception::Sense::Body as i64 == 8);
const _: () = assert!(earwitness_perception::Sense::EmptyPost as i64 == 9);
const _: () = assert!(earwitness_perception::Sense::LampOut as i64 == 10);
const _: () = assert!(earwitness_perception::Sense::Beam as i64 == 11);
fn _77(it: &earwitness_perception::Sight) { if let earwitness_perception::Sight { range: f0, fov_degrees: f1, instant_range: f2, every_seconds: f3, eye_height: f4, height_limit: f5, fill_seconds: f6, drain_seconds: f7, far: f8, edge: f9, still: f10, glimpsed: f11, spotted: f12, instant: f13, body_width: f14, eyes_follow_stance: f15, pitch_degrees: f16, vertical_fov_degrees: f17, pan: f18, .. } = it { let _: *const Option<earwitness_core::Scalar> = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; let _: *const Option<earwitness_core::Scalar> = f5; let _: *const earwitness_core::Scalar = f6; let _: *const earwitness_core::Scalar = f7; let _: *const earwitness_core::Scalar = f8; let _: *const earwitness_core::Scalar = f9; let _: *const earwitness_core::Scalar = f10; let _: *const earwitness_core::Alert = f11; let _: *const earwitness_core::Alert = f12; let _: *const earwitness_core::Alert = f13; let _: *const earwitness_core::Scalar = f14; let _: *const bool = f15; let _: *const earwitness_core::Scalar = f16; let _: *const Option<earwitness_core::Scalar> = f17; let _: *const Option<earwitness_perception::Pan> = f18; } }
fn _78(it: &earwitness_perception::Source) { if let earwitness_perception::Source { position: f0, range: f1, loudness: f2, .. } = it { let _: *const earwitness_core::Vec3 = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; } }
fn _79(it: &earwitness_perception::Squad) { if let earwitness_perception::Squad { delay_seconds: f0, range: f1, hops: f2, report_from: f3, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const u32 = f2; let _: *const earwitness_core::Alert = f3; } }
fn _80(it: &earwitness_perception::Thresholds) { if let earwitness_perception::Thresholds { disturbed: f0, light_alert: f1, alert: f2, danger: f3, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; } }
fn _81(it: &earwitness_perception::ThresholdsWhen) { if let earwitness_perception::ThresholdsWhen { level: f0, thresholds: f1, .. } = it { let _: *const earwitness_core::Alert = f0; let _: *const earwitness_perception::Thresholds = f1; } }
const _: () = assert!(earwitness_perception::Tier::Unseen as i64 == 0);
const _: () = assert!(earwitness_perception::Tier::Glimpsed as i64 == 1);
const _: () = assert!(earwitness_perception::Tier::Spotted as i64 == 2);
const _: () = assert!(earwitness_perception::Tier::Instant as i64 == 3);
fn _86(it: &earwitness_perception::Visibility) { if let earwitness_perception::Visibility { nearness: f0, centrality: f1, light: f2, movement: f3, stance: f4, exposure: f5, is_instant: f6, .. } = it { let _: *const earwitness_core::Scalar = f0; let _: *const earwitness_core::Scalar = f1; let _: *const earwitness_core::Scalar = f2; let _: *const earwitness_core::Scalar = f3; let _: *const earwitness_core::Scalar = f4; let _: *const earwitness_core::Scalar = f5; let _: *const bool = f6; } }
fn _87<Impl4>() -> fn(earwitness_core::Vec3, earwitness_perception::Attunement, earwitness_perception::Source, Option<earwitness_core::Scalar>, Impl4) -> Option<earwitness_core::Vec3> where Impl4: std::ops::FnMut() -> u32 { earwitness_perception::hear }
const fn _88(a0: earwitness_core::Vec3) -> earwitness_perception::Appearance { let _: fn(earwitness_core::Vec3) -> earwitness_perception::Appearance = <earwitness_perception::Appearance>::new; <earwitness_perception::Appearance>::new(a0) }
const _: *const earwitness_perception::Attunement = &<earwitness_perception::Attunement>::AVERAGE;
const _: *const earwitness_perception::Attunement = &<earwitness_perception::Attunement>::DULL;
const _: *const earwitness_perception::Attunement = &<earwitness_perception::Attunement>::KEEN;
const _: *const &'static [(&'static str, earwitness_perception::Attunement)] = &<earwitness_perception::Attunement>::NAMED;
const _: *const earwitness_perception::Attunement = &<earwitness_perception::Attunement>::OBLIVIOUS;
const _: *const earwitness_perception::Attunement = &<earwitness_perception::Attunement>::SHARP;
fn _95() -> fn(&str) -> Option<earwitness_perception::Attunement> { <earwitness_perception::Attunement>::from_name }
const fn _96(a0: earwitness_core::Scalar, a1: earwitness_core::Scalar) -> earwitness_perception::Attunement { let _: fn(earwitness_core::Scalar, earwitness_core::Scalar) -> earwitness_perception::Attunement = <earwitness_perception::Attunement>::new; <earwitness_perception::Attunement>::new(a0, a1) }
fn _97() -> fn(earwitness_perception::Attunement, &earwitness_perception::Source, earwitness_core::Scalar) -> Option<earwitness_core::Scalar> { <earwitness_perception::Attunement>::power }
fn _98() -> fn(earwitness_perception::Attunement, &earwitness_perception::Source) -> earwitness_core::Scalar { <earwitness_perception::Attunement>::reach }
fn _99() -> fn(earwitness_perception::Attunement, &earwitness_perception::Source, earwitness_core::Scalar) -> earwitness_core::Scalar { <earwitness_perception::Attunement>::uncertainty }
const _: *const &'static [earwitness_perception::Contact] = &<earwitness_perception::Contact>::ALL;
fn _101() -> fn(&str) -> Option<earwitness_perception::Contact> { <earwitness_perception::Contact>::from_name }
const fn _102(a0: earwitness_perception::Contact) -> &'static str { let _: fn(earwitness_perception::Contact) -> &'static str = <earwitness_perception::Contact>::name; <earwitness_perception::Contact>::name(a0) }
fn _103<'this>() -> fn(&'this earwitness_perception::Eye, earwitness_core::Vec3) -> bool { <earwitness_perception::Eye>::in_cone }
fn _104() -> fn(earwitness_core::Vec3, earwitness_core::Vec3, earwitness_core::Scalar) -> earwitness_perception::Eye { <earwitness_perception::Eye>::new }
fn _105<'this>() -> fn(&'this earwitness_perception::Eye) -> earwitness_core::Vec3 { <earwitness_perception::Eye>::position }
fn _106<'this, Impl2>() -> fn(&'this earwitness_perception::Eye, earwitness_core::Vec3, Impl2) -> Result<(), earwitness_perception::Gate> where Impl2: std::ops::FnOnce(earwitness_core::Vec3, earwitness_core::Vec3) -> bool { <earwitness_perception::Eye>::sees }
fn _107() -> fn(earwitness_perception::Eye, earwitness_core::Scalar) -> earwitness_perception::Eye { <earwitness_perception::Eye>::with_height_limit }
fn _108() -> fn(earwitness_perception::Eye, earwitness_core::Scalar) -> earwitness_perception::Eye { <earwitness_perception::Eye>::with_range }
const _: *const &'static [earwitness_perception::Filing] = &<earwitness_perception::Filing>::ALL;
fn _110() -> fn(&str) -> Option<earwitness_perception::Filing> { <earwitness_perception::Filing>::from_name }
const fn _111(a0: earwitness_perception::Filing) -> &'static str { let _: fn(earwitness_perception::Filing) -> &'static str = <earwitness_perception::Filing>::name; <earwitness_perception::Filing>::name(a0) }
const _: *const &'static [earwitness_perception::Forgetting] = &<earwitness_perception::Forgetting>::ALL;
fn _113() -> fn(&str) -> Option<earwitness_perception::Forgetting> { <earwitness_perception::Forgetting>::from_name }
const fn _114(a0: earwitness_perception::Forgetting) -> &'static str { let _: fn(earwitness_perception::Forgetting) -> &'static str = <earwitness_perception::Forgetting>::name; <earwitness_perception::Forgetting>::name(a0) }
const _: *const &'static [earwitness_perception::Gate] = &<earwitness_perception::Gate>::ALL;
fn _116() -> fn(&str) -> Option<earwitness_perception::Gate> { <earwitness_perception::Gate>::from_name }
const fn _117(a0: earwitness_perception::Gate) -> &'static str { let _: fn(earwitness_perception::Gate) -> &'static str = <earwitness_perception::Gate>::name; <earwitness_perception::Gate>::name(a0) }
const _: *const &'static [earwitness_perception::Giveaway] = &<earwitness_perception::Giveaway>::ALL;
fn _119() -> fn(&str) -> Option<earwitness_perception::Giveaway> { <earwitness_perception::Giveaway>::from_name }
const fn _120(a0: earwitness_perception::Giveaway) -> &'static str { let _: fn(earwitness_perception::Giveaway) -> &'static str = <earwitness_perception::Giveaway>::name; <earwitness_perception::Giveaway>::name(a0) }
fn _121<'this>() -> fn(&'this earwitness_perception::Hearing, earwitness_core::Alert, &earwitness_core::Sound, earwitness_core::Scalar, earwitness_core::Scalar) -> Option<earwitness_core::Scalar> { <earwitness_perception::Hearing>::earshot }
fn _122<'this>() -> fn(&'this earwitness_perception::Hearing, earwitness_core::Alert, &earwitness_core::Sound, &earwitness_perception::Source, earwitness_core::Scalar, earwitness_core::Scalar) -> (earwitness_perception::HearingResult, Option<earwitness_perception::Miss>) { <earwitness_perception::Hearing>::judge }
fn _123<'this>() -> fn(&'this earwitness_perception::Hearing, earwitness_core::Alert) -> &'this earwitness_perception::Thresholds { <earwitness_perception::Hearing>::thresholds_at }
fn _124<'this>() -> fn(&'this earwitness_perception::HearingResult) -> earwitness_core::Scalar { <earwitness_perception::HearingResult>::margin }
const _: *const &'static [earwitness_perception::Miss] = &<earwitness_perception::Miss>::ALL;
fn _126() -> fn(&str) -> Option<earwitness_perception::Miss> { <earwitness_perception::Miss>::from_name }
const fn _127(a0: earwitness_perception::Miss) -> &'static str { let _: fn(earwitness_perception::Miss) -> &'static str = <earwitness_perception::Miss>::name; <earwitness_perception::Miss>::name(a0) }
const _: *const &'static [earwitness_perception::Occlusion] = &<earwitness_perception::Occlusion>::ALL;
fn _129() -> fn(&str) -> Option<earwitness_perception::Occlusion> { <earwitness_perception::Occlusion>::from_name }
const fn _130(a0: earwitness_perception::Occlusion) -> &'static str { let _: fn(earwitness_perception::Occlusion) -> &'static str = <earwitness_perception::Occlusion>::name; <earwitness_perception::Occlusion>::name(a0) }
const _: *const &'static [earwitness_perception::PanMotion] = &<earwitness_perception::PanMotion>::ALL;
fn _132() -> fn(&str) -> Option<earwitness_perception::PanMotion> { <earwitness_perception::PanMotion>::from_name }
const fn _133(a0: earwitness_perception::PanMotion) -> &'static str { let _: fn(earwitness_perception::PanMotion) -> &'static str = <earwitness_perception::PanMotion>::name; <earwitness_perception::PanMotion>::name(a0) }
const _: *const &'static [earwitness_perception::Replace] = &<earwitness_perception::Replace>::ALL;
fn _135() -> fn(&str) -> Option<earwitness_perception::Replace> { <earwitness_perception::Replace>::from_name }
const fn _136(a0: earwitness_perception::Replace) -> &'static str { let _: fn(earwitness_perception::Replace) -> &'static str = <earwitness_perception::Replace>::name; <earwitness_perception::Replace>::name(a0) }
const _: *const &'static [earwitness_perception::Sense] = &<earwitness_perception::Sense>::ALL;
fn _138() -> fn(&str) -> Option<earwitness_perception::Sense> { <earwitness_perception::Sense>::from_name }
const fn _139(a0: earwitness_perception::Sense) -> &'static str { let _: fn(earwitness_perception::Sense) -> &'static str = <earwitness_perception::Sense>::name; <earwitness_perception::Sense>::name(a0) }
fn _140<'this>() -> fn(&'this earwitness_perception::Sight, earwitness_core::Vec3, earwitness_core::Vec3) -> earwitness_perception::Eye { <earwitness_perception::Sight>::eye }
fn _141<'this>() -> fn(&'this earwitness_perception::Sight, earwitness_core::Scalar, earwitness_core::Scalar) -> earwitness_core::Scalar { <earwitness_perception::Sight>::eye_height_in }
fn _142<'this>() -> fn(&'this earwitness_perception::Sight, earwitness_perception::Tier) -> earwitness_core::Alert { <earwitness_perception::Sight>::level }
fn _143<'this, Impl3>() -> fn(&'this earwitness_perception::Sight, &earwitness_perception::Eye, earwitness_core::Vec3, Impl3) -> Result<earwitness_perception::Visibility, earwitness_perception::Gate> where Impl3: std::ops::FnOnce(earwitness_core::Vec3, earwitness_core::Vec3) -> Option<earwitness_perception::Appearance> { <earwitness_perception::Sight>::look }
fn _144<'this>() -> fn(&'this earwitness_perception::Sight, &earwitness_perception::Eye, &earwitness_perception::Appearance) -> earwitness_perception::Visibility { <earwitness_perception::Sight>::visibility }
const fn _145(a0: earwitness_core::Vec3, a1: earwitness_core::Scalar, a2: earwitness_core::Scalar) -> earwitness_perception::Source { let _: fn(earwitness_core::Vec3, earwitness_core::Scalar, earwitness_core::Scalar) -> earwitness_perception::Source = <earwitness_perception::Source>::new; <earwitness_perception::Source>::new(a0, a1, a2) }
fn _146<'this>() -> fn(&'this earwitness_perception::Thresholds, earwitness_core::Scalar, earwitness_core::Alert) -> Option<earwitness_core::Alert> { <earwitness_perception::Thresholds>::level }
fn _147<'this>() -> fn(&'this earwitness_perception::Thresholds, earwitness_core::Alert) -> earwitness_core::Scalar { <earwitness_perception::Thresholds>::lowest }
const fn _148(a0: earwitness_core::Alert, a1: earwitness_perception::Thresholds) -> earwitness_perception::ThresholdsWhen { let _: fn(earwitness_core::Alert, earwitness_perception::Thresholds) -> earwitness_perception::ThresholdsWhen = <earwitness_perception::ThresholdsWhen>::new; <earwitness_perception::ThresholdsWhen>::new(a0, a1) }
const _: *const &'static [earwitness_perception::Tier] = &<earwitness_perception::Tier>::ALL;
fn _150() -> fn(&str) -> Option<earwitness_perception::Tier> { <earwitness_perception::Tier>::from_name }
const fn _151(a0: earwitness_perception::Tier) -> &'static str { let _: fn(earwitness_perception::Tier) -> &'static str = <earwitness_perception::Tier>::name; <earwitness_perception::Tier>::name(a0) }
fn _152<'this>() -> fn(&'this earwitness_perception::Visibility) -> bool { <earwitness_perception::Visibility>::is_seen }
fn _153<'this>() -> fn(&'this earwitness_perception::Visibility) -> earwitness_core::Scalar { <earwitness_perception::Visibility>::product }
fn _154(it: earwitness_perception::AlertFloor) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _155(it: earwitness_perception::Appearance) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _156(it: earwitness_perception::Attunement) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _157(it: earwitness_perception::Awareness) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _158(it: earwitness_perception::Contact) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _159(it: earwitness_perception::Cues) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _160(it: earwitness_perception::Disguises) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _161(it: earwitness_perception::Evidence) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _162(it: earwitness_perception::Eye) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _163(it: earwitness_perception::Filing) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _164(it: earwitness_perception::Forgetting) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _165(it: earwitness_perception::Gate) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _166(it: earwitness_perception::Giveaway) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _167(it: earwitness_perception::Habituation) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _168(it: earwitness_perception::Hearing) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _169(it: earwitness_perception::HearingResult) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _170(it: earwitness_perception::Memory) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _171(it: earwitness_perception::Miss) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _172(it: earwitness_perception::Occlusion) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _173(it: earwitness_perception::Pan) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _174(it: earwitness_perception::PanMotion) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _175(it: earwitness_perception::Proximity) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _176(it: earwitness_perception::Repetition) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _177(it: earwitness_perception::Replace) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _178(it: earwitness_perception::Sense) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _179(it: earwitness_perception::Sight) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _180(it: earwitness_perception::Source) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _181(it: earwitness_perception::Squad) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _182(it: earwitness_perception::Thresholds) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _183(it: earwitness_perception::ThresholdsWhen) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _184(it: earwitness_perception::Tier) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
fn _185(it: earwitness_perception::Visibility) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { it }
