//! Messages that are read while the program runs.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;
use unic_langid::LanguageIdentifier;

use super::catalogue::{self, Catalogue};
use super::outline::{self, Outline};
use super::{Language, Message};
use crate::message;

/// The parser goes one call deeper for each bracket, so a message may have only so many.
const MOST_BRACKETS: usize = 200;

/// A language from [Fluent](https://projectfluent.org) files. [`Language::messages`] gives one to start
/// from. Whatever it lacks is said in English.
///
/// ```
/// use whydoku::{Language, Message, Translation};
///
/// let mut welsh = Translation::new("cy");
/// welsh.add("cy.ftl", "the-puzzle = Y pos")?;
/// assert!(welsh.missing().contains(&"hint-title".to_owned()));
/// welsh.install(Language::Custom)?;
/// assert_eq!(Message::new("the-puzzle").in_language(Language::Custom), "Y pos");
/// # Ok::<(), whydoku::TranslationError>(())
/// ```
#[derive(Clone)]
pub struct Translation {
    tag: String,
    entries: Vec<Arc<FluentResource>>,
    /// For each message, the attributes that it has.
    parts: BTreeMap<String, BTreeSet<String>>,
    notes: Vec<Message>,
    bytes: usize,
}

/// Why a [`Translation`] cannot be read or installed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct TranslationError(Message);

impl TranslationError {
    /// The cause, with its file and line, to be put into any language.
    pub fn reason(&self) -> &Message {
        &self.0
    }
}

impl Translation {
    /// The most text that all its files may hold together.
    pub const MOST_BYTES: usize = 2 << 20;

    /// One with no message yet. A tag such as `ta` or `pt-BR` chooses the plural forms; any other text
    /// gives those of English.
    pub fn new(tag: &str) -> Self {
        let known = tag.parse().ok().filter(|tag: &LanguageIdentifier| tag.language.as_str().len() <= 3);
        let tag = known.unwrap_or_default().to_string();
        Self { tag, entries: vec![], parts: BTreeMap::new(), notes: vec![], bytes: 0 }
    }

    /// Adds the messages of a file. One that cannot be used is left out, with a [note](Self::notes).
    ///
    /// # Errors
    /// If the text is not Fluent, or is too long.
    pub fn add(&mut self, file: &str, text: &str) -> Result<(), TranslationError> {
        self.bytes = self.bytes.saturating_add(text.len());
        if self.bytes > Self::MOST_BYTES {
            return Err(TranslationError(message!(
                "language-too-large",
                file,
                most = Self::MOST_BYTES >> 20
            )));
        }
        for (line, source) in entries(text.trim_start_matches('\u{feff}')) {
            let at = |line: usize, reason: Message| message!("language-at-line", file, line, reason);
            let entry = parse(source).map_err(|(down, reason)| TranslationError(at(line + down, reason)))?;
            match self.accept(&entry) {
                Ok(()) => self.entries.push(Arc::new(entry)),
                Err(reason) => self.notes.push(at(line, reason)),
            }
        }
        Ok(())
    }

    fn accept(&mut self, entry: &FluentResource) -> Result<(), Message> {
        let Some(Entry::Message(message)) = entry.entries().next() else { return Ok(()) };
        let (id, own) = (message.id.name, Outline::of(message));
        let known = |id: &str| outline::ENGLISH.get(id).ok_or_else(|| message!("language-unknown-id", id));
        if let Some(part) = own.parts.difference(&known(id)?.parts).next() {
            return Err(message!("language-unknown-id", id = format!("{id}.{part}")));
        }
        own.references.iter().try_for_each(|id| known(id).map(drop))?;
        if let Some(&variable) = own.variables.iter().find(|variable| !outline::is_supplied(id, variable)) {
            return Err(message!("language-unknown-variable", id, variable));
        }
        if self.parts.contains_key(id) {
            return Err(message!("language-repeated-id", id));
        }
        self.parts.insert(id.to_owned(), own.parts.into_iter().map(String::from).collect());
        Ok(())
    }

    /// Why messages were left out, each with its file and line.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// What English has and this lacks, as `id` or `id.attribute`.
    pub fn missing(&self) -> Vec<String> {
        let all =
            outline::ENGLISH.iter().flat_map(|(&id, own)| own.parts.iter().map(move |&part| (id, part)));
        all.filter(|&(id, part)| !self.parts.get(id).is_some_and(|parts| parts.contains(part)))
            .map(|(id, part)| if part.is_empty() { id.to_owned() } else { format!("{id}.{part}") })
            .collect()
    }

    /// Makes these the messages of a language, as a rule [`Language::Custom`], for the rest of the
    /// process. Words come in that language only where it is asked for.
    ///
    /// # Errors
    /// If there is no message, or the language is English, or it has been installed or used before.
    pub fn install(self, language: Language) -> Result<(), TranslationError> {
        if self.parts.is_empty() {
            return Err(TranslationError(message!("language-empty")));
        }
        let place = catalogue::place_of(language);
        let installed = place.and_then(|place| place.set(Catalogue::new(&self.tag, &self.entries)).ok());
        installed.ok_or_else(|| TranslationError(message!("language-taken")))
    }
}

impl fmt::Debug for Translation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Translation").field("tag", &self.tag).finish_non_exhaustive()
    }
}

/// The text cut before each `id =`, with the number of each piece's first line.
fn entries(text: &str) -> Vec<(usize, String)> {
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|one| one.is_ascii_alphanumeric() || matches!(one, '-' | '_'))
    };
    let mut entries: Vec<(usize, String)> = vec![];
    for (number, line) in (1..).zip(text.lines()) {
        // Comments speak of braces and escapes too.
        let line = if line.starts_with('#') { "" } else { line };
        match entries.last_mut() {
            Some((_, entry)) if !line.split_once('=').is_some_and(|(name, _)| is_name(name.trim_end())) => {
                entry.extend(["\n", line]);
            }
            _ => entries.push((number, line.to_owned())),
        }
    }
    entries
}

/// A fault comes with the number of lines before it.
fn parse(source: String) -> Result<FluentResource, (usize, Message)> {
    let lines_before =
        |source: &str, at: usize| source.bytes().take(at).filter(|&byte| byte == b'\n').count();
    if source.matches(['{', '(']).count() > MOST_BRACKETS {
        return Err((0, message!("language-too-intricate", most = MOST_BRACKETS)));
    }
    // The parser panics when it quotes a bad escape that runs into a character of several bytes.
    let is_cut_short = |&(at, _): &(usize, &str)| {
        let digits = match source.as_bytes().get(at + 1) {
            Some(b'u') => 4,
            Some(b'U') => 6,
            _ => return false,
        };
        !source.bytes().skip(at + 2).take(digits).all(|byte| byte.is_ascii())
    };
    if let Some((at, _)) = source.match_indices('\\').find(is_cut_short) {
        return Err((lines_before(&source, at), message!("language-bad-escape")));
    }
    FluentResource::try_new(source).map_err(|(entry, faults)| {
        let (at, cause) = faults.first().map(|one| (one.pos.start, one.to_string())).unwrap_or_default();
        let cause = cause.replace(char::is_control, " ");
        (lines_before(entry.source().trim_end(), at), message!("language-not-fluent", cause))
    })
}
