//! A choice among the techniques.

use std::str::FromStr;

use itertools::Itertools;

use super::{Technique, catalogue};
use crate::{Message, message};

/// A set of techniques; by default all of them. Parse one from ids and families:
/// `"singles,x-wing".parse()`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Techniques(Option<Vec<&'static Technique>>);

impl Techniques {
    pub(crate) const ALL: Self = Self(None);

    pub(crate) fn only(techniques: impl IntoIterator<Item = &'static Technique>) -> Self {
        Self(Some(techniques.into_iter().collect()))
    }

    pub(crate) fn is_all(&self) -> bool {
        self.0.is_none()
    }

    #[inline]
    pub(crate) fn has(&self, technique: &Technique) -> bool {
        self.0.as_ref().is_none_or(|list| list.iter().any(|&listed| std::ptr::eq(listed, technique)))
    }
}

/// A name that is neither a technique's id nor a family.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct UnknownTechnique(pub(crate) String);

impl UnknownTechnique {
    /// The cause, to be put into any language.
    pub fn message(&self) -> Message {
        message!("unknown-technique", name = &self.0)
    }
}

impl FromStr for Techniques {
    type Err = UnknownTechnique;

    fn from_str(names: &str) -> Result<Self, UnknownTechnique> {
        let known = catalogue::entries().iter().map(|entry| entry.technique).collect_vec();
        let names = names.split(',').map(str::trim).filter(|name| !name.is_empty()).collect_vec();
        match names.iter().find(|name| !known.iter().any(|technique| technique.is_named(name))) {
            Some(&name) => Err(UnknownTechnique(name.to_owned())),
            None => Ok(Self::only(
                known.into_iter().filter(|technique| names.iter().any(|name| technique.is_named(name))),
            )),
        }
    }
}
