//! Holding Ctrl+C and its like back while a hidden file exists.

use std::sync::{Mutex, PoisonError};

static UNINTERRUPTED: Mutex<()> = Mutex::new(());

/// Does brief work. A signal that comes meanwhile ends the program afterwards.
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _guard = UNINTERRUPTED.lock().unwrap_or_else(PoisonError::into_inner);
    work()
}

/// Call this before any other thread starts, so that all of them leave the signals to this one.
///
/// No handler is set. The program therefore still dies of the signal, as a shell needs it to, and
/// still ignores what `nohup` had it ignore.
#[cfg(unix)]
pub(crate) fn listen() -> std::io::Result<()> {
    use nix::sys::signal::Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use nix::sys::signal::{SigSet, raise};

    let signals = SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM]);
    signals.thread_block()?;
    let pass_on = move || -> nix::Result<()> {
        loop {
            let signal = signals.wait()?;
            uninterrupted(|| {
                signals.thread_unblock()?;
                raise(signal)?;
                signals.thread_block()
            })?;
        }
    };
    std::thread::Builder::new().spawn(pass_on).map(drop)
}

#[cfg(windows)]
pub(crate) fn listen() -> std::io::Result<()> {
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
    let exit = || uninterrupted(|| std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed()));
    ctrlc::set_handler(exit).map_err(std::io::Error::other)
}

#[cfg(not(any(unix, windows)))]
pub(crate) fn listen() -> std::io::Result<()> {
    Ok(())
}
