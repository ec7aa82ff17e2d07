//! An allocator that counts the bytes of each thread.

#![allow(unsafe_code, dead_code, reason = "it is an allocator, and each test uses a part")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell as Counter;

thread_local! {
    /// The bytes that this thread holds, and the most that it has held.
    static HELD: Counter<[isize; 2]> = const { Counter::new([0; 2]) };
}

struct Counting;

fn count(change: isize) {
    let [now, peak] = HELD.get();
    HELD.set([now + change, peak.max(now + change)]);
}

// SAFETY: it passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The most that some work holds, above what was held before it.
pub(crate) fn peak_of<T>(work: impl FnOnce() -> T) -> (isize, T) {
    HELD.set([0; 2]);
    let result = work();
    (HELD.get()[1], result)
}

/// What is still held of all that was taken since [`peak_of`] began.
pub(crate) fn held() -> isize {
    HELD.get()[0]
}
