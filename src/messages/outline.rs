//! What a message consists of, and which values it uses.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

use super::catalogue::ENGLISH_FILES;

/// These attributes are read by the program, always from English.
const NOT_TRANSLATED: [&str; 2] = ["terms", "settles"];

#[derive(Default)]
pub(super) struct Outline<'a> {
    /// The attributes that a reader sees. The empty one is the message's value.
    pub parts: BTreeSet<&'a str>,
    pub variables: BTreeSet<&'a str>,
    /// The messages that it refers to.
    pub references: BTreeSet<&'a str>,
}

/// By id.
pub(super) static ENGLISH: LazyLock<BTreeMap<&str, Outline>> = LazyLock::new(|| {
    let outline = |entry: &'static Entry<&str>| match entry {
        Entry::Message(message) => Some((message.id.name, Outline::of(message))),
        _ => None,
    };
    ENGLISH_FILES.iter().flat_map(|file| file.entries()).filter_map(outline).collect()
});

/// Whether the English message shows that the program gives it this value. With a list comes its length.
pub(super) fn is_supplied(id: &str, variable: &str) -> bool {
    let (mut seen, mut open) = (BTreeSet::from([id]), vec![id]);
    while let Some(outline) = open.pop().and_then(|id| ENGLISH.get(id)) {
        if [variable, variable.trim_end_matches("-count")].iter().any(|name| outline.variables.contains(name))
        {
            return true;
        }
        open.extend(outline.references.iter().filter(|&&id| seen.insert(id)));
    }
    false
}

impl<'a> Outline<'a> {
    pub fn of(message: &Message<&'a str>) -> Self {
        let mut outline = Self::default();
        let attributes = message.attributes.iter().map(|attribute| (attribute.id.name, &attribute.value));
        for (name, pattern) in message.value.iter().map(|value| ("", value)).chain(attributes) {
            if !NOT_TRANSLATED.contains(&name) {
                outline.parts.insert(name);
                outline.add_pattern(pattern);
            }
        }
        outline
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name]),
            InlineExpression::MessageReference { id, .. } => self.references.extend([id.name]),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}
