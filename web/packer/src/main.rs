//! Packs its input with LZMA. Static hosts offer only gzip, which leaves wasm a quarter larger.

use std::io::{self, Read, Write};

use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> io::Result<()> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    // Wasm has no alignment to make use of.
    let options = LzmaOptions { pb: 0, ..LzmaOptions::with_preset(6) };
    let mut packed = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    packed.write_all(&bytes)?;
    io::stdout().write_all(&packed.finish()?)
}
