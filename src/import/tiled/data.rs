//! A layer's tile numbers, in any of the ways that Tiled packs them.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::element::{Element, whole_number};

/// The top four bits say how a tile is flipped and turned.
pub const NUMBER_BITS: u32 = 0x0fff_ffff;

/// Exactly `count` numbers from `holder`, which is `data` itself or one of its chunks.
pub fn numbers(data: &Element, holder: &Element, count: usize) -> Result<Vec<u32>, String> {
    let parse = |word: &str| {
        whole_number(word).ok_or_else(|| "a tile's number is not a whole number".to_owned())
    };
    let numbers: Vec<u32> = match data.get("encoding") {
        None => holder
            .all("tile")
            .map(|tile| parse(tile.get("gid").unwrap_or("0")))
            .collect::<Result<_, _>>()?,
        Some("csv") => holder
            .text
            .trim()
            .trim_end_matches(',')
            .split(',')
            .map(parse)
            .collect::<Result<_, _>>()?,
        Some("base64") => {
            let bytes = unpacked(&holder.text, data.get("compression"), 4 * count as u64 + 4)?;
            bytes.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()
        }
        Some(_) => return Err("its encoding is neither csv nor base64".to_owned()),
    };
    match numbers.len() {
        found if found < count => {
            Err(format!("it has {found} tiles, where its size needs {count}"))
        }
        found if found > count => {
            Err(format!("it has more than the {count} tiles that its size needs"))
        }
        _ => Ok(numbers.into_iter().map(|number| number & NUMBER_BITS).collect()),
    }
}

fn unpacked(text: &str, compression: Option<&str>, limit: u64) -> Result<Vec<u8>, String> {
    let damaged = |error: &dyn std::error::Error| format!("its data is damaged: {error}");
    let packed =
        STANDARD.decode(text.split_whitespace().collect::<String>()).map_err(|it| damaged(&it))?;
    let reader: Box<dyn Read> = match compression {
        None => Box::new(&packed[..]),
        Some("zlib") => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        Some("zstd") => Box::new(
            ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|it| damaged(&it))?,
        ),
        Some(_) => return Err("its compression is not gzip, zlib or zstd".to_owned()),
    };
    let mut bytes = Vec::new();
    reader.take(limit).read_to_end(&mut bytes).map_err(|it| damaged(&it))?;
    Ok(bytes)
}
