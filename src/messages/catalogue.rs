//! The message files, and looking a message up in them.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::Language;

/// A folder for each language.
static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/messages");

type Bundle = FluentBundle<FluentResource>;

fn bundle(tag: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(Vec::from_iter(tag.parse().ok()));
    bundle.set_use_isolating(false);
    // A line break in a message file only keeps its lines short. One in a value stays.
    bundle.set_transform(Some(|text| {
        if text.contains('\n') { text.replace('\n', " ").into() } else { Cow::from(text) }
    }));
    for source in FILES.get_dir(tag).into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
    {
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
    static IN_ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle("en"));
    static IN_MALAY: LazyLock<Bundle> = LazyLock::new(|| bundle("ms"));
    static IN_CHINESE: LazyLock<Bundle> = LazyLock::new(|| bundle("zh"));
    match language {
        Language::English | Language::Custom => &IN_ENGLISH,
        Language::Chinese => &IN_CHINESE,
        Language::Malay => &IN_MALAY,
    }
}

/// Whether a language has this attribute of a message. The empty attribute is its value.
pub(crate) fn has(language: Language, key: &str, attribute: &str) -> bool {
    let message = bundle_for(language).get_message(key);
    message.is_some_and(|message| {
        if attribute.is_empty() {
            message.value().is_some()
        } else {
            message.get_attribute(attribute).is_some()
        }
    })
}

/// One message with its values filled in just as they are.
pub(super) fn fill(language: Language, key: &str, attribute: &str, args: &FluentArgs) -> Option<String> {
    let bundle = bundle_for(language);
    let message = bundle.get_message(key)?;
    let pattern =
        if attribute.is_empty() { message.value()? } else { message.get_attribute(attribute)?.value() };
    let mut faults = vec![];
    let text = bundle.format_pattern(pattern, Some(args), &mut faults);
    debug_assert!(faults.is_empty(), "{key}.{attribute}: {faults:?}");
    Some(text.into_owned())
}

/// One message with its slots filled, and no gap where a slot was empty.
pub(crate) fn format(language: Language, key: &str, attribute: &str, args: &FluentArgs) -> Option<String> {
    let text = fill(language, key, attribute, args)?;
    Some(text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}
