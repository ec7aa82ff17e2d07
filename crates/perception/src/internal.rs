//! What the world and the hunter need of the senses. It is not public API, and may change in any
//! release.

pub use crate::attunement::blur_offset;
pub use crate::awareness::{Glance, MeterSteps};
pub use crate::disguise::{Conduct, is_everyday_sound};
pub use crate::evidence::{HeardEvidence, StoredEvidence};
pub use crate::eye::{cone_edge, placed_eye};
pub use crate::memory::Filed;
pub use crate::mind::{Chooser, Mind};
pub use crate::pan::{Attention, Panning};
pub use crate::pitch::VerticalField;
pub use crate::sight::is_plain_view;
pub use crate::thresholds::thresholds_in_hundredths;
