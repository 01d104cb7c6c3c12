//! The message files, and looking a message up in them.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use include_dir::{Dir, include_dir};
use rustc_hash::FxHashSet;

use super::{Language, spacing};

/// A sentence may be this much longer than its values. One that repeats them could otherwise double
/// in length with each sentence that it is put into.
const MOST_BYTES_ADDED: usize = 16 << 10;

/// The messages of one language.
pub(super) struct Catalogue {
    pub tag: String,
    /// It has the English messages too, since its own may refer to one that it lacks.
    bundle: FluentBundle<Arc<FluentResource>>,
    own: FxHashSet<String>,
}

/// The files of a language that are part of the library.
pub(super) fn embedded(language: Language) -> impl Iterator<Item = &'static str> {
    static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/messages/en");
    let folder = match language {
        Language::English => Some(&ENGLISH),
        #[cfg(not(all(feature = "fetched-languages", target_family = "wasm")))]
        Language::Malay | Language::Chinese => {
            static MALAY: Dir = include_dir!("$CARGO_MANIFEST_DIR/messages/ms");
            static CHINESE: Dir = include_dir!("$CARGO_MANIFEST_DIR/messages/zh");
            Some(if language == Language::Malay { &MALAY } else { &CHINESE })
        }
        _ => None,
    };
    folder.into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
}

fn parsed(language: Language) -> Vec<Arc<FluentResource>> {
    let parse = |source: &str| {
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, faults)| {
            let line = faults.first().and_then(|fault| source.get(fault.pos.start..)?.lines().next());
            debug_assert!(false, "{faults:?} in {line:?}");
            readable
        })
    };
    embedded(language).map(parse).map(Arc::new).collect()
}

pub(super) static ENGLISH_FILES: LazyLock<Vec<Arc<FluentResource>>> =
    LazyLock::new(|| parsed(Language::English));

impl Catalogue {
    pub fn new(tag: &str, files: &[Arc<FluentResource>]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(tag.parse().ok()));
        bundle.set_use_isolating(false);
        // A line break in a message file only keeps its lines short. One in a value stays.
        bundle.set_transform(Some(|text| {
            if text.contains('\n') { text.replace('\n', " ").into() } else { Cow::from(text) }
        }));
        ENGLISH_FILES.iter().chain(files).for_each(|file| bundle.add_resource_overriding(file.clone()));
        let own = files.iter().flat_map(|file| file.entries()).filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        });
        Self { tag: tag.to_owned(), bundle, own: own.collect() }
    }

    /// The text, and whether all that it refers to was found.
    fn fill(&self, key: &str, attribute: &str, args: &FluentArgs) -> Option<(String, bool)> {
        let message = self.bundle.get_message(key)?;
        let pattern =
            if attribute.is_empty() { message.value()? } else { message.get_attribute(attribute)?.value() };
        let mut faults = vec![];
        let text = self.bundle.format_pattern(pattern, Some(args), &mut faults);
        Some((text.into_owned(), faults.is_empty()))
    }
}

fn english() -> &'static Catalogue {
    static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("en", &[]));
    &ENGLISH
}

/// Where the messages of a language other than English are kept. Once there, they never change.
pub(super) fn place_of(language: Language) -> Option<&'static OnceLock<Catalogue>> {
    static PLACES: [OnceLock<Catalogue>; 3] = [const { OnceLock::new() }; 3];
    PLACES.get((language as usize).checked_sub(1)?)
}

pub(super) fn translated(language: Language) -> Option<&'static Catalogue> {
    let place = place_of(language)?;
    place.get().or_else(|| {
        let read = |_| place.get_or_init(|| Catalogue::new(language.tag(), &parsed(language)));
        embedded(language).next().map(read)
    })
}

/// Whether a message has this attribute. English says which there are.
pub(crate) fn has(key: &str, attribute: &str) -> bool {
    english().bundle.get_message(key).is_some_and(|message| message.get_attribute(attribute).is_some())
}

/// One message with its values filled in just as they are; in English, if the language lacks it. The
/// empty attribute is the message's value.
pub(super) fn fill(language: Language, key: &str, attribute: &str, args: &FluentArgs) -> Option<String> {
    let own = translated(language).filter(|catalogue| catalogue.own.contains(key));
    if let Some((text, is_whole)) = own.and_then(|catalogue| catalogue.fill(key, attribute, args)) {
        debug_assert!(is_whole || language == Language::Custom, "{key}.{attribute}: {text}");
        let length = |(_, value): (&str, &FluentValue)| match value {
            FluentValue::String(text) => text.len(),
            _ => 0,
        };
        if is_whole && text.len() <= MOST_BYTES_ADDED + args.iter().map(length).sum::<usize>() {
            return Some(text);
        }
    }
    let (text, is_whole) = english().fill(key, attribute, args)?;
    debug_assert!(is_whole, "{key}.{attribute}: {text}");
    Some(text)
}

/// One message with its slots filled, and no gap where a slot was empty.
pub(crate) fn format(language: Language, key: &str, attribute: &str, args: &FluentArgs) -> Option<String> {
    let text = fill(language, key, attribute, args)?;
    Some(spacing::closed_up(text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")))
}
