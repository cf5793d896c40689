//! Reads xz, which no browser can, for the offline site's `unpack.js`. It saves each phone a quarter of the download.

#![expect(unsafe_code, reason = "to export a function by name")]

use lzma_rust2::XzReader;
use std::cell::RefCell;
use std::io::Read;

thread_local! {
    static BYTES: RefCell<Vec<u8>> = RefCell::default();
}

/// Says where the bytes are, having cut them or made room for them to be so long.
#[unsafe(no_mangle)]
extern "C" fn bytes(length: usize) -> *mut u8 {
    BYTES.with_borrow_mut(|it| {
        it.resize(length, 0);
        it.as_mut_ptr()
    })
}

/// Unpacks them, and gives their new length. That is 0 if they are damaged or cut short.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let packed = BYTES.take();
    BYTES.with_borrow_mut(|it| XzReader::new(&packed[..], false).read_to_end(it).unwrap_or(0))
}
