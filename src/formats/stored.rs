//! How a spreadsheet holds a cell, beyond the text that stands for it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The type of a cell. The others than text may have a format, such as `0.00` or `dd/mm/yyyy`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Stored {
    #[default]
    Text,
    Number(Option<Arc<str>>),
    /// Its text is a date, a time or both, as in `2027-01-04 18:30:00`.
    Date(Option<Arc<str>>),
    Truth,
}

impl Stored {
    /// For a cell that came as text alone: a number or a date only if it would be shown just as it is.
    pub fn guess(text: &str) -> Self {
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        let (whole, fraction) = unsigned.split_once('.').map_or((unsigned, None), |(a, b)| (a, Some(b)));
        let parts = || text.split('-');
        if parts().map(str::len).eq([4, 2, 2]) && parts().all(is_digits) {
            return Self::Date(None);
        }
        // Beyond eleven digits a spreadsheet shows a power of ten.
        let is_number = is_digits(whole)
            && fraction.is_none_or(is_digits)
            && (whole.len() == 1 || !whole.starts_with('0'))
            && unsigned.len() <= 11
            && text != "-0";
        let format = fraction.map(|digits| format!("0.{}", "0".repeat(digits.len())).into());
        if is_number { Self::Number(format) } else { Self::Text }
    }
}

#[test]
fn only_what_would_look_the_same_is_taken_for_a_number() {
    assert_eq!(Stored::guess("-12"), Stored::Number(None));
    assert_eq!(Stored::guess("0.50"), Stored::Number(Some("0.00".into())));
    assert_eq!(Stored::guess("2027-01-04"), Stored::Date(None));
    for text in ["007", "1e5", "+1", "1.", ".5", "7-1", "=1", "1234341221434321", "01/02/2027", ""] {
        assert_eq!(Stored::guess(text), Stored::Text, "{text}");
    }
}
