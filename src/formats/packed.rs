//! How links pack their puzzles. We unpack lz-string ourselves because the `lz-str` crate cannot be
//! stopped at a limit, and a few kilobytes can unpack to gigabytes.

use std::ops::Range;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::limits::MAX_UNPACKED;
use super::{ReadError, ReadErrorKind};
use crate::message;

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub(super) fn damaged() -> ReadError {
    ReadError::new(message!("link-damaged"))
}

fn too_large() -> ReadError {
    ReadErrorKind::TooLarge.saying(message!("link-unpacks-too-far", limit = MAX_UNPACKED >> 20))
}

/// Unpacks what the web page puts after `#packed=`: zlib, in the base 64 for addresses.
pub(super) fn inflate(payload: &str) -> Result<String, ReadError> {
    let payload =
        payload.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next().unwrap_or_default();
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(payload).map_err(|_| damaged())?;
    let bytes = decompress_to_vec_zlib_with_limit(&bytes, MAX_UNPACKED)
        .map_err(|fault| if fault.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() })?;
    String::from_utf8(bytes).map_err(|_| damaged())
}

pub(super) fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

/// Unpacks base 64 in which a space stands for `+`. Whatever follows its end is left alone.
pub(super) fn unpack(payload: &str) -> Result<String, ReadError> {
    // The alphabet that lz-string has for addresses differs only in `-` for `/`.
    let value = |byte| match byte {
        b' ' => Some(62),
        b'-' => Some(63),
        _ => BASE64.iter().position(|&known| known == byte),
    };
    let mut bits =
        payload.bytes().map_while(value).flat_map(|six| (0..6).rev().map(move |bit| six >> bit & 1));
    let mut take = |count: u32| {
        (0..count).map(|place| Some(bits.next()? << place)).sum::<Option<usize>>().ok_or_else(damaged)
    };

    // Codes 0 and 1 bring a new unit of 8 or 16 bits, 2 ends the text, and the rest name earlier runs.
    let mut text: Vec<u16> = vec![];
    let mut runs: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous: Option<usize> = None;
    loop {
        let start = text.len();
        let width = if previous.is_some() { runs.len().ilog2() + 1 } else { 2 };
        match (take(width)?, previous) {
            (2, _) => return Ok(String::from_utf16_lossy(&text)),
            (code @ (0 | 1), _) => {
                text.push(take(8 << code)? as u16);
                runs.push(start..start + 1);
            }
            (code, _) if code < runs.len() => text.extend_from_within(runs[code].clone()),
            (code, Some(previous)) if code == runs.len() => {
                text.extend_from_within(previous..start);
                text.push(text[previous]);
            }
            _ => return Err(damaged()),
        }
        runs.extend(previous.replace(start).map(|previous| previous..start + 1));
        if text.len() > MAX_UNPACKED {
            return Err(too_large());
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::formats::tests::seeded(200))]
        #[test]
        fn what_the_crate_packs_unpacks(text in "[ab{}é→😀]{1,300}") {
            prop_assert_eq!(unpack(&pack(&text)).unwrap(), text);
        }
    }

    #[test]
    fn a_small_link_cannot_unpack_to_a_huge_text() {
        let error = unpack(&pack(&"a".repeat(MAX_UNPACKED + 5000))).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::TooLarge);
    }
}
