//! Writes the parts of the web page that are not served as they are kept: its HTML, its words, and
//! the two engines with their JavaScript. Its arguments are the site's folder and the built engines.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use askama::Template;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use wasm_bindgen_cli_support::Bindgen;

type Outcome<T> = Result<T, Box<dyn Error>>;
/// Each message by its id without `page-`, with `{name}` for each of its values.
type Words = BTreeMap<String, String>;

const LANGUAGES: [(&str, &str); 2] =
    [("en", include_str!("../../messages/en/page.ftl")), ("ms", include_str!("../../messages/ms/page.ftl"))];

#[derive(Template)]
#[template(path = "index.html")]
struct Page<'a> {
    words: &'a Words,
}

impl Page<'_> {
    fn say(&self, id: &str) -> askama::Result<&str> {
        self.words
            .get(id)
            .map(String::as_str)
            .ok_or_else(|| askama::Error::custom(format!("no message page-{id}")))
    }
}

fn main() -> Outcome<()> {
    let mut paths = std::env::args_os().skip(1).map(PathBuf::from);
    let site = paths.next().ok_or("name the site's folder, and then the engines")?;
    let languages: BTreeMap<_, _> =
        LANGUAGES.into_iter().map(|(tag, source)| Ok((tag, words(source)?))).collect::<Outcome<_>>()?;
    fs::write(site.join("index.html"), Page { words: &languages["en"] }.render()?)?;
    fs::write(site.join("messages.js"), format!("export default {};\n", serde_json::to_string(&languages)?))?;
    paths.try_for_each(|engine| bind(&engine, &site))
}

/// Makes `name.wasm` and `name.bindings.js` from the compiler's `name.wasm`.
fn bind(engine: &Path, site: &Path) -> Outcome<()> {
    let name = engine.file_stem().and_then(|name| name.to_str()).ok_or("an engine needs a name")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(engine).web(true)?.omit_default_module_path(true).remove_name_section(true);
    let mut output = bindgen.generate_output()?;
    fs::write(site.join(format!("{name}.bindings.js")), output.js())?;
    Ok(fs::write(site.join(format!("{name}.wasm")), output.wasm_mut().emit_wasm())?)
}

fn words(source: &str) -> Outcome<Words> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, faults)| format!("{faults:?}"))?;
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name.strip_prefix("page-")?, message.value?)),
        _ => None,
    });
    messages
        .map(|(id, pattern)| {
            Ok((id.into(), plain(&pattern).ok_or(format!("page-{id} has more than text and values"))?))
        })
        .collect()
}

/// The page fills in values and nothing more, so that it needs no Fluent of its own.
fn plain(pattern: &Pattern<&str>) -> Option<String> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(value.replace('\n', " ")),
        PatternElement::Placeable {
            expression: Expression::Inline(InlineExpression::VariableReference { id }),
        } => Some(format!("{{{}}}", id.name)),
        PatternElement::Placeable { .. } => None,
    };
    pattern.elements.iter().map(part).collect()
}
