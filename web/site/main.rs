//! Writes the parts of the web page that are not served as they are kept: its HTML, its words, the
//! engine's messages in each language, the fonts, the engines with their JavaScript, and the service
//! worker's list of files. Its arguments are the site's folder and that of the built engines.

mod offline;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use askama::Template;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use wasm_bindgen_cli_support::Bindgen;

type Outcome<T> = Result<T, Box<dyn Error>>;
/// Each message by its id without `page-`, with `{name}` for each of its values.
type Words = BTreeMap<String, String>;

const MESSAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../messages");
/// Each engine's name in web/engine, and in the site.
const ENGINES: [(&str, &str); 4] =
    [("solver", "whydoku"), ("teacher", "lessons"), ("printer", "worksheet"), ("camera", "photo")];
const PAGE_FILE: &str = "page.ftl";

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
    let (site, built) =
        paths.next().zip(paths.next()).ok_or("name the site's folder, and then the engines'")?;
    let mut languages = BTreeMap::new();
    fs::create_dir_all(site.join("languages"))?;
    for folder in listed(Path::new(MESSAGES))? {
        let tag = folder.file_name().and_then(|name| name.to_str()).ok_or("a language needs a tag")?;
        languages.insert(tag.to_owned(), words(&fs::read_to_string(folder.join(PAGE_FILE))?)?);
        if tag != "en" {
            fs::write(site.join(format!("languages/{tag}.ftl")), for_engine(&folder)?)?;
        }
    }
    fs::write(site.join("index.html"), Page { words: &languages["en"] }.render()?)?;
    fs::write(site.join("manifest.json"), offline::manifest(&languages["en"]))?;
    fs::write(site.join("messages.js"), messages_module(&languages)?)?;
    fs::write(site.join("fonts/regular.ttf"), dejavu::sans::regular())?;
    fs::write(site.join("fonts/bold.ttf"), dejavu::sans::bold())?;
    ENGINES
        .iter()
        .try_for_each(|(engine, name)| bind(&built.join(engine).with_extension("wasm"), name, &site))?;
    offline::write_list(&site)
}

/// Each address is written out, since that is how a bundler finds the files that a module needs.
fn messages_module(languages: &BTreeMap<String, Words>) -> Outcome<String> {
    let address = |tag| format!("\"{tag}\": new URL(\"./languages/{tag}.ftl\", import.meta.url),");
    let addresses: String = languages.keys().filter(|&tag| tag != "en").map(address).collect();
    Ok(format!(
        "export default {};\nexport const translations = {{{addresses}}};\n",
        serde_json::to_string(languages)?
    ))
}

fn listed(folder: &Path) -> Outcome<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// A language's messages as one file, which the page fetches when that language is chosen.
fn for_engine(folder: &Path) -> Outcome<String> {
    let files = listed(folder)?.into_iter().filter(|file| !file.ends_with(PAGE_FILE));
    files.map(|file| Ok(fs::read_to_string(file)? + "\n")).collect()
}

/// Makes `name.wasm` and `name.bindings.js` from the compiler's file.
fn bind(engine: &Path, name: &str, site: &Path) -> Outcome<()> {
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
