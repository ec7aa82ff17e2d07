//! Storeys that are found once for each plan.

use alloc::sync::Arc;

use super::Storeys;
use crate::internal::Versioned;
use crate::{Acoustics, Level};

/// The last storeys that were asked for, with their plan's checksum. Nothing else affects them.
#[derive(Clone, Default)]
pub(crate) struct Kept(Option<(u64, Arc<Storeys>)>);

/// [`Storeys::of`], kept in the scratch space that sound fields and explanations already have.
pub fn kept_storeys(level: &Level, acoustics: &mut Acoustics) -> Arc<Storeys> {
    let key = level.plan_checksum();
    let kept = &mut acoustics.storeys.0;
    kept.take_if(|kept| kept.0 != key);
    kept.get_or_insert_with(|| (key, Arc::new(Storeys::of(level)))).1.clone()
}
