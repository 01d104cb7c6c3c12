//! Why a call has no result, kept as a message until its language is known.

use whydoku::{GenerateError, Message, PuzzleError, ReadError, TeachError, message};

pub struct Refusal(pub Message);

macro_rules! refusals {
    ($($source:ty: $reason:expr),* $(,)?) => {$(
        impl From<$source> for Refusal {
            fn from(error: $source) -> Self {
                let reason: fn($source) -> Message = $reason;
                Self(reason(error))
            }
        }
    )*};
}

refusals! {
    Message: |reason| reason,
    GenerateError: |error| error.reason().clone(),
    PuzzleError: |error| error.message().clone(),
    ReadError: |error| error.to_message(),
    TeachError: |error| error.reason().clone(),
    serde_json::Error: |error| message!("verbatim", text = error.to_string()),
}
