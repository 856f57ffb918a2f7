//! A map packed into the end of a web address: a version, a dot, and its text deflated in base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::source::Source;

const VERSION: &str = "1";
/// Longer addresses get cut short by chat and mail programs.
const LONGEST_LINK: usize = 8000;
const LARGEST_TEXT: usize = 1 << 20;

pub fn map_to_link(text: &str) -> Result<String, &'static str> {
    let link =
        format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9)));
    let fits = link.len() <= LONGEST_LINK && text.len() <= LARGEST_TEXT;
    fits.then_some(link).ok_or("This map is too large for a link; download it instead")
}

pub fn map_from_link(link: &str) -> Result<Source, String> {
    const DAMAGED: &str = "it is damaged, or was cut short";
    let packed = match link.split_once('.') {
        _ if link.len() > LONGEST_LINK => return Err("it is longer than 8,000 characters".into()),
        Some((VERSION, packed)) => URL_SAFE_NO_PAD.decode(packed).map_err(|_| DAMAGED)?,
        Some((version, _)) if version.parse().is_ok_and(|it: u32| it > 1) => {
            return Err("it was made by a newer Ninefold".into());
        }
        _ => return Err(DAMAGED.into()),
    };
    let bytes = decompress_to_vec_zlib_with_limit(&packed, LARGEST_TEXT).map_err(|error| {
        let is_large = error.status == TINFLStatus::HasMoreOutput;
        if is_large { "its map is larger than the limit of 1 MiB" } else { DAMAGED }
    })?;
    Source::decode("the link", &bytes).map_err(|fault| fault.cause)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::stock;

    #[test]
    fn every_stock_map_fits_in_a_link_and_comes_back_whole() {
        for map in stock::map_names().filter_map(stock::map) {
            let link = map_to_link(&map.text).unwrap();
            assert_eq!(map_from_link(&link).unwrap().text, map.text);
            assert!(map_from_link(&link[..link.len() - 4]).unwrap_err().contains("cut short"));
            assert!(map_from_link(&format!("2{}", &link[1..])).unwrap_err().contains("newer"));
        }
    }

    #[test]
    fn a_link_cannot_unpack_without_bound() {
        let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&vec![b' '; 4 << 20], 9));
        assert!(map_from_link(&format!("1.{packed}")).unwrap_err().contains("1 MiB"));
        assert!(map_to_link(&" ".repeat(2 << 20)).is_err());
    }
}
