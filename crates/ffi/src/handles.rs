//! Handles are numbers that are never used twice, so a stale one cannot reach a new object.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, TryLockError};

use crate::{CallError, CallResult, EW_BAD_HANDLE, EW_BUSY, EW_INTERNAL_ERROR};

struct Registry {
    last_id: u64,
    objects: BTreeMap<u64, Arc<dyn Any + Send + Sync>>,
}

static REGISTRY: Mutex<Registry> = Mutex::new(Registry { last_id: 0, objects: BTreeMap::new() });

/// Held only to find an object, so that worlds on different threads step at once.
fn registry() -> MutexGuard<'static, Registry> {
    REGISTRY.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) trait Handle: Copy {
    type Object: Send + Sync + 'static;
    const KIND: &'static str;

    fn from_id(id: u64) -> Self;
    fn id(self) -> u64;

    fn create(object: Self::Object) -> Self {
        let mut registry = registry();
        registry.last_id += 1;
        let id = registry.last_id;
        registry.objects.insert(id, Arc::new(RwLock::new(object)));
        Self::from_id(id)
    }

    /// A call that is still using the object keeps it until that call returns.
    fn destroy(self) -> CallResult {
        let _object = self.find()?;
        let mut registry = registry();
        registry.objects.remove(&self.id());
        if registry.objects.is_empty() {
            // An emptied map keeps a node, which a game's leak checker would report.
            registry.objects = BTreeMap::new();
        }
        Ok(())
    }

    fn read<T>(self, body: impl FnOnce(&Self::Object) -> CallResult<T>) -> CallResult<T> {
        body(&*self.find()?.try_read().map_err(Self::unavailable)?)
    }

    fn write<T>(self, body: impl FnOnce(&mut Self::Object) -> CallResult<T>) -> CallResult<T> {
        body(&mut *self.find()?.try_write().map_err(Self::unavailable)?)
    }

    fn find(self) -> CallResult<Arc<RwLock<Self::Object>>> {
        let registry = registry();
        let problem = match registry.objects.get(&self.id()).cloned().map(Arc::downcast) {
            Some(Ok(object)) => return Ok(object),
            Some(Err(_)) => "is a handle of another kind",
            None if self.id() == 0 => "is null",
            None if self.id() <= registry.last_id => "has been destroyed",
            None => "was never created",
        };
        Err(CallError::new(EW_BAD_HANDLE, format_args!("the {} {problem}", Self::KIND)))
    }

    /// Waiting for the lock would hang a callback that calls back in.
    fn unavailable<Guard>(error: TryLockError<Guard>) -> CallError {
        let (status, problem) = match error {
            TryLockError::WouldBlock => (EW_BUSY, "is in use by another call"),
            TryLockError::Poisoned(_) => (EW_INTERNAL_ERROR, "was broken by an earlier fault"),
        };
        CallError::new(status, format_args!("the {} {problem}", Self::KIND))
    }
}

macro_rules! handle {
    ($handle:ident, $kind:literal, $object:ty) => {
        impl $crate::handles::Handle for $handle {
            type Object = $object;
            const KIND: &'static str = $kind;

            fn from_id(id: u64) -> Self {
                Self { id }
            }

            fn id(self) -> u64 {
                self.id
            }
        }
    };
}
pub(crate) use handle;

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;
    use crate::{EW_OK, call, ew_last_error};

    #[derive(Clone, Copy)]
    struct Counter {
        id: u64,
    }

    handle!(Counter, "counter", u32);

    #[test]
    fn a_panic_becomes_a_status_and_breaks_only_what_it_was_changing() {
        let last_error = || unsafe { CStr::from_ptr(ew_last_error()) }.to_str().unwrap();
        let broken = Counter::create(0);
        let other = Counter::create(0);
        assert_eq!(call(|| broken.write(|count| panic!("at {count}"))), EW_INTERNAL_ERROR);
        assert_eq!(last_error(), "a fault in Earwitness: at 0");

        assert_eq!(call(|| broken.read(|_| Ok(()))), EW_INTERNAL_ERROR);
        assert_eq!(last_error(), "the counter was broken by an earlier fault");
        assert_eq!(call(|| other.write(|_| Ok(()))), EW_OK);
        assert_eq!(call(|| broken.destroy()), EW_OK);
    }
}
