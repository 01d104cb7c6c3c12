//! The message files, and looking a message up in them.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::options::Language;

const ENGLISH: &[&str] = &[
    include_str!("messages/en/words.ftl"),
    include_str!("messages/en/basics.ftl"),
    include_str!("messages/en/signs.ftl"),
    include_str!("messages/en/marks.ftl"),
    include_str!("messages/en/uniqueness.ftl"),
    include_str!("messages/en/patterns.ftl"),
    include_str!("messages/en/rectangles.ftl"),
    include_str!("messages/en/chains.ftl"),
    include_str!("messages/en/sets.ftl"),
    include_str!("messages/en/forcing.ftl"),
    include_str!("messages/en/solve.ftl"),
];
const MALAY: &[&str] = &[include_str!("messages/ms.ftl")];

type Bundle = FluentBundle<FluentResource>;

fn bundle(tag: &str, sources: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(Vec::from_iter(tag.parse().ok()));
    bundle.set_use_isolating(false);
    for &source in sources {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, faults)| {
            debug_assert!(
                false,
                "{faults:?} in {:?}",
                faults.first().and_then(|fault| source.get(fault.pos.start..)?.lines().next())
            );
            readable
        });
        let added = bundle.add_resource(resource);
        debug_assert!(added.is_ok(), "{added:?}");
    }
    bundle
}

fn bundle_for(language: Language) -> &'static Bundle {
    static IN_ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle("en", ENGLISH));
    static IN_MALAY: LazyLock<Bundle> = LazyLock::new(|| bundle("ms", MALAY));
    match language {
        Language::English => &IN_ENGLISH,
        Language::Malay => &IN_MALAY,
    }
}

/// Whether a language has this attribute of a message. The empty attribute is its value.
pub(super) fn has(language: Language, key: &str, attribute: &str) -> bool {
    let message = bundle_for(language).get_message(key);
    message.is_some_and(|message| {
        if attribute.is_empty() {
            message.value().is_some()
        } else {
            message.get_attribute(attribute).is_some()
        }
    })
}

/// One message with its slots filled, on one line.
pub(super) fn format(language: Language, key: &str, attribute: &str, args: &FluentArgs) -> Option<String> {
    let bundle = bundle_for(language);
    let message = bundle.get_message(key)?;
    let pattern =
        if attribute.is_empty() { message.value()? } else { message.get_attribute(attribute)?.value() };
    let mut faults = vec![];
    let text = bundle.format_pattern(pattern, Some(args), &mut faults);
    debug_assert!(faults.is_empty(), "{key}.{attribute}: {faults:?}");
    Some(text.split_whitespace().collect::<Vec<_>>().join(" "))
}
