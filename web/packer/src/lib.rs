//! Unpacks the game in the page. It is run once, and then dropped with all its memory. The other
//! half is `web/download.js`.

use std::io::Read;

use lzma_rust2::LzmaReader;

const MOST_MEMORY_KB: u32 = 64 << 10;

/// Makes room for the packed bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    vec![0; length].leak().as_mut_ptr()
}

/// Gives the address of two numbers: where the unpacked bytes are, and how many. If the packed
/// ones are damaged, it gives 0.
///
/// # Safety
///
/// `packed` must be what `reserve` gave for this `length`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack(packed: *const u8, length: usize) -> Option<&'static [usize; 2]> {
    // SAFETY: the caller's promise.
    let packed = unsafe { std::slice::from_raw_parts(packed, length) };
    let mut bytes = Vec::new();
    LzmaReader::new_mem_limit(packed, MOST_MEMORY_KB, None).ok()?.read_to_end(&mut bytes).ok()?;
    let bytes = bytes.leak();
    Some(Box::leak(Box::new([bytes.as_ptr().addr(), bytes.len()])))
}
