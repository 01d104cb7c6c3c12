//! What the WebAssembly module exports. The caller sizes one buffer, writes a call into it, runs it,
//! and reads the result from the same buffer.

// The lint objects to `no_mangle`, which an export needs. There is no unsafe block.
#![allow(unsafe_code)]

use std::cell::RefCell;

// The module is built twice, so that the PDF writer and its fonts load only when they are wanted.
#[cfg(not(feature = "pdf"))]
use super::answer as respond;
#[cfg(feature = "pdf")]
use super::worksheet as respond;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(vec![]) };
}

#[unsafe(no_mangle)]
extern "C" fn buffer_resize(length: usize) {
    BUFFER.set(vec![0; length]);
}

#[unsafe(no_mangle)]
extern "C" fn buffer_start() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn buffer_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// True if the buffer now holds the result, false if it holds the reason that there is none.
#[unsafe(no_mangle)]
extern "C" fn run() -> bool {
    let outcome = respond(&BUFFER.take());
    let succeeded = outcome.is_ok();
    BUFFER.set(outcome.unwrap_or_else(|error| error.to_string().into_bytes()));
    succeeded
}
