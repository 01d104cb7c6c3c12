//! Questions that a tap answers. Each wrong choice knows why it is wrong.

use serde::Serialize;

use crate::messages::Message;
use crate::present::Picture;

/// A question with a few choices. It is answered when every right one has been chosen.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Quiz {
    /// Rows and columns, if the first choices are the cells of a grid. They then stand in place of a picture.
    pub cells: Option<[usize; 2]>,
    /// In reading order.
    pub choices: Vec<Choice>,
}

/// One choice of a [`Quiz`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// What it is called.
    pub name: Message,
    /// What is shown in place of its name.
    pub picture: Option<Picture>,
    /// Why it is wrong; none if it is right.
    pub objection: Option<Message>,
}

impl Quiz {
    pub(super) fn among(choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { cells: None, choices: choices.into_iter().collect() }
    }
}

impl Choice {
    pub(super) fn new(name: Message, is_right: bool, objection: Message) -> Self {
        Self { name, picture: None, objection: (!is_right).then_some(objection) }
    }
}
