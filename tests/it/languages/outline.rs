//! What each message of a language says and shows.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use whydoku::Language;

#[derive(Default)]
pub struct Outline {
    pub text: String,
    /// `$name` for each value that is printed, and `$name [key]` for each case that has its own words.
    pub shows: BTreeSet<String>,
    pub references: Vec<String>,
}

/// By `id` or `id.attribute`.
pub fn outlines(language: Language) -> BTreeMap<String, Outline> {
    let source = language.messages();
    let mut all = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let attributes = message.attributes.iter().map(|one| (format!("{id}.{}", one.id.name), &one.value));
        for (name, pattern) in message.value.iter().map(|value| (id.to_owned(), value)).chain(attributes) {
            all.entry(name).or_insert_with(Outline::default).add(pattern);
        }
    }
    all
}

impl Outline {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.extend([value, " "]),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.shows.insert(format!("${}", id.name));
            }
            Expression::Inline(InlineExpression::MessageReference { id, attribute }) => {
                let attribute = attribute.as_ref().map(|one| format!(".{}", one.name));
                self.references.push(id.name.to_owned() + &attribute.unwrap_or_default());
            }
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                for variant in variants {
                    self.add(&variant.value);
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                        variant.key;
                    // One, two and many are a matter of grammar.
                    if !variant.default && !["one", "1", "2"].contains(&key) {
                        self.shows.insert(format!("${} [{key}]", id.name));
                    }
                }
            }
            _ => {}
        }
    }
}
