//! The lz-string packing of links. We unpack it ourselves because the `lz-str` crate cannot be
//! stopped at a limit, and a few kilobytes can unpack to gigabytes.

use std::ops::Range;

use super::ReadError;
use super::error::refuse;
use super::limits::{MAX_PACKED_BYTES, MAX_UNPACKED};

const BASE64: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub(super) fn damaged() -> ReadError {
    ReadError::new("this link is damaged or cut short; copy the whole of it again")
}

pub(super) fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

/// Unpacks base 64 in which a space stands for `+`. Whatever follows its end is left alone.
pub(super) fn unpack(payload: &str) -> Result<String, ReadError> {
    if payload.len() > MAX_PACKED_BYTES {
        refuse!("this link is longer than the limit of {} KB", MAX_PACKED_BYTES >> 10);
    }
    let value = |byte| BASE64.iter().position(|&known| known == if byte == b' ' { b'+' } else { byte });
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
            refuse!("this link unpacks to more than the limit of {} MB", MAX_UNPACKED >> 20);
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
        assert!(error.message().contains("more than the limit"));
    }
}
