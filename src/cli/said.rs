//! Putting what the command says into the language of the run.

use super::language::language;
use crate::census::CensusError;
use crate::{
    DocumentError, GenerateError, Message, PuzzleError, ReadError, TeachError, TranslationError,
    UnknownTechnique, VerifyError, WriteError,
};

/// What can be said in the chosen language. `to_string` would give English.
pub(super) trait Said {
    fn said(&self) -> String;
}

impl Said for Message {
    fn said(&self) -> String {
        self.in_language(language())
    }
}

/// Text that has been put into words already.
impl Said for String {
    fn said(&self) -> String {
        self.clone()
    }
}

impl<T: Said> Said for &T {
    fn said(&self) -> String {
        T::said(self)
    }
}

macro_rules! said_by {
    ($method:ident: $($error:ty),*) => {$(
        impl Said for $error {
            fn said(&self) -> String {
                self.$method().said()
            }
        }
    )*};
}
said_by!(reason: CensusError, DocumentError, GenerateError, TeachError, TranslationError);
said_by!(message: PuzzleError, UnknownTechnique, WriteError);
said_by!(to_message: ReadError, VerifyError);
