//! A finished document, in the form that its reader wants.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::handout::{Handout, Part, markdown};
#[cfg(feature = "pdf")]
use super::{DocumentError, Paper, handout::pages};
use super::{Picture, Walkthrough, html, walkthrough};
use crate::messages::{Language, Message};

/// What an address in Markdown cannot hold as it is.
const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'/').remove(b'=').remove(b':');

/// Something to read or print: solves, a worksheet, a lesson, a course or a book.
///
/// ```
/// use whydoku::{Document, Options, Walkthrough};
///
/// let (puzzle, options) = ("12.43.1221.34321".parse()?, Options::default());
/// let document = Document::from(Walkthrough::new(whydoku::explain(&puzzle, &options), &options));
/// assert!(document.markdown().starts_with("# "));
/// assert!(document.html().contains("<svg"));
/// # Ok::<(), whydoku::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Document(Content);

#[derive(Clone, Debug)]
enum Content {
    Handout(Handout),
    /// A solve is laid out differently in each form.
    Solves(Vec<Walkthrough>),
}

impl From<Handout> for Document {
    fn from(handout: Handout) -> Self {
        Self(Content::Handout(handout))
    }
}

impl From<Walkthrough> for Document {
    fn from(solve: Walkthrough) -> Self {
        Self::from_iter([solve])
    }
}

impl FromIterator<Walkthrough> for Document {
    fn from_iter<I: IntoIterator<Item = Walkthrough>>(solves: I) -> Self {
        Self(Content::Solves(solves.into_iter().collect()))
    }
}

impl Document {
    /// A heading and a paragraph, to stand in a batch for a puzzle that could not be read.
    pub fn notice(heading: &str, text: &str) -> Self {
        let heading = Message::verbatim(heading);
        let mut part = Part::new(&heading, Language::English);
        part.paragraph(&Message::verbatim(text));
        Handout::new(&heading, Language::English, vec![part]).into()
    }

    /// One HTML file that needs no network. A solve is shown one step at a time.
    pub fn html(&self) -> String {
        match &self.0 {
            Content::Handout(handout) => html::handout(handout),
            Content::Solves(solves) => html::solves(solves),
        }
    }

    /// Markdown whose pictures are text, so that it shows everywhere.
    pub fn markdown(&self) -> String {
        self.in_flow(true, |handout| markdown::write(handout, |_| None))
    }

    /// Markdown with real pictures. `addresses` says where each of [`pictures`](Self::pictures) is
    /// kept; one that has no address is embedded.
    pub fn markdown_with_pictures(&self, addresses: &[String]) -> String {
        let mut addresses = addresses.iter().cloned();
        let embedded =
            |picture: &Picture| format!("data:image/svg+xml,{}", utf8_percent_encode(&picture.svg(), UNSAFE));
        self.in_flow(false, |handout| {
            markdown::write(handout, |picture| Some(addresses.next().unwrap_or_else(|| embedded(picture))))
        })
    }

    /// Every picture, in order.
    pub fn pictures(&self) -> Vec<Picture> {
        self.in_flow(false, |handout| handout.plates().map(|plate| plate.picture.clone()).collect())
    }

    /// A PDF with its fonts embedded. The same document always gives the same bytes.
    ///
    /// # Errors
    /// If it has characters that no font on the system has.
    #[cfg(feature = "pdf")]
    pub fn pdf(&self, paper: Paper) -> Result<Vec<u8>, DocumentError> {
        self.on_paper(|handout| pages::pdf(handout, paper))
    }

    #[cfg(feature = "pdf")]
    pub(crate) fn on_paper<T>(&self, read: impl FnOnce(&Handout) -> T) -> T {
        match &self.0 {
            Content::Handout(handout) => read(handout),
            Content::Solves(solves) => read(&walkthrough::on_paper(solves)),
        }
    }

    fn in_flow<T>(&self, is_text: bool, read: impl FnOnce(&Handout) -> T) -> T {
        match &self.0 {
            Content::Handout(handout) => read(handout),
            Content::Solves(solves) => read(&walkthrough::in_flow(solves, is_text)),
        }
    }
}
