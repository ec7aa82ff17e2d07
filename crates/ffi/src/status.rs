//! Failures: a code for the program, and a message for its programmer.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// How a call went. Later releases may add failures, so compare with `EW_OK`.
pub type EwStatus = u32;
/// It worked.
pub const EW_OK: EwStatus = 0;
/// A handle is null, destroyed or of another kind.
pub const EW_BAD_HANDLE: EwStatus = 1;
/// A pointer is null, a size is wrong, a number is not finite, or the like.
pub const EW_BAD_ARGUMENT: EwStatus = 2;
/// A tuning file or a level cannot be read, or has a mistake.
pub const EW_BAD_TUNING: EwStatus = 3;
/// The bytes are not a whole saved game, replay, bake or broadcast, or the replay does not verify.
pub const EW_BAD_FILE: EwStatus = 4;
/// The saved game or bake is whole, but is for other rules or another level.
pub const EW_OTHER_SETUP: EwStatus = 5;
/// There is no such actor, mind, sound, place, door or lamp.
pub const EW_NOT_FOUND: EwStatus = 6;
/// A recorder was called out of turn, or a world was copied or saved with commands waiting.
pub const EW_OUT_OF_ORDER: EwStatus = 7;
/// Another call is using the handle: on another thread, or further up this one.
pub const EW_BUSY: EwStatus = 8;
/// A fault in Earwitness. The handle that it was changing can only be destroyed.
pub const EW_INTERNAL_ERROR: EwStatus = 9;
/// The game stopped a bake.
pub const EW_CANCELLED: EwStatus = 10;
/// A replica lacks the ticks before this message. Apply those first, or a briefing.
pub const EW_GAP: EwStatus = 11;
/// A replica has this message's tick already, so drop it.
pub const EW_STALE: EwStatus = 12;

#[derive(Debug)]
pub(crate) struct CallError {
    status: EwStatus,
    message: String,
}

pub(crate) type CallResult<T = ()> = Result<T, CallError>;

impl CallError {
    pub(crate) fn new(status: EwStatus, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    pub(crate) fn argument(name: &str, problem: impl Display) -> Self {
        Self::new(EW_BAD_ARGUMENT, format_args!("`{name}` {problem}"))
    }

    pub(crate) fn not_found(message: impl Display) -> Self {
        Self::new(EW_NOT_FOUND, message)
    }

    fn panic(payload: &(dyn Any + Send)) -> Self {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let text = text.or(payload.downcast_ref().copied()).unwrap_or("no message");
        Self::new(EW_INTERNAL_ERROR, format_args!("a fault in Earwitness: {text}"))
    }
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Runs the body of an exported function. No panic gets past it.
pub(crate) fn call(body: impl FnOnce() -> CallResult) -> EwStatus {
    // Whatever a panic leaves half changed is behind a lock, which it poisons.
    let result = catch_unwind(AssertUnwindSafe(body));
    let Err(CallError { status, message }) =
        result.unwrap_or_else(|it| Err(CallError::panic(&*it)))
    else {
        return EW_OK;
    };
    let message = CString::new(message.replace('\0', " ")).unwrap_or_default();
    // A thread that is ending may have dropped its message already.
    _ = LAST_ERROR.try_with(|last| last.replace(message));
    status
}

/// Why the last call that failed on this thread did so. The text lasts until another fails.
#[unsafe(no_mangle)]
pub extern "C" fn ew_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
