//! A handout as Markdown.

use itertools::Itertools;

use super::{Block, Handout, Plate, Role};
use crate::message;
use crate::present::{Picture, Terminal};

/// Text that stays text: on one line, with everything that Markdown or HTML would act on escaped.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' => escaped.extend(['\\', character]),
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// A picture that has no `address` is drawn in text.
pub(crate) fn write(handout: &Handout, mut address: impl FnMut(&Picture) -> Option<String>) -> String {
    let mut lines = vec![];
    for part in &handout.parts {
        let said = |id| message!(id).in_language(part.language);
        if !part.title.is_empty() && !matches!(part.role, Role::Sequel | Role::Imprint) {
            lines.push(format!("# {}", escape(&part.title)));
        }
        lines.extend(part.name_line.iter().map(|name| {
            let name = if name.is_empty() { blank(30) } else { escape(name) };
            format!("{}: {name} {}: {}", said("sheet-name"), said("sheet-date"), blank(12))
        }));
        for block in &part.blocks {
            lines.extend(block.plates().iter().flat_map(|plate| figure(plate, address(&plate.picture))));
            lines.extend(words(block));
        }
    }
    lines.join("\n\n") + "\n"
}

fn blank(length: usize) -> String {
    "\\_".repeat(length)
}

fn figure(plate: &Plate, address: Option<String>) -> Vec<String> {
    let badge =
        plate.badge.as_ref().map(|badge| format!("{} {}", badge.stars.symbols(), escape(&badge.words())));
    let caption = [format!("**{}**", escape(&plate.label)), escape(&plate.id), badge.unwrap_or_default()];
    let caption = (!plate.label.is_empty()).then(|| caption.iter().filter(|part| !part.is_empty()).join(" "));
    let picture = match address {
        Some(address) => format!("![{}]({address})", escape(plate.picture.title())),
        None => format!("```text\n{}\n```", plate.picture.text(Terminal::default()).trim_end()),
    };
    caption.into_iter().chain([picture]).chain(plate.words.lines().map(escape)).collect()
}

fn words(block: &Block) -> Vec<String> {
    let item =
        |label: &str, words: &str| format!("- **{}** {}", escape(label), escape(words)).trim_end().to_owned();
    match block {
        Block::Heading(text) => vec![format!("## {}", escape(text))],
        Block::Paragraph(text) | Block::Instruction { text, .. } => text.lines().map(escape).collect(),
        Block::Legend(entries) => {
            let entry =
                |(picture, name): &(Picture, String)| picture.text(Terminal::default()) + " " + &escape(name);
            vec![entries.iter().map(entry).join(" · ")]
        }
        Block::Lines(lines) | Block::Beside { lines, .. } => vec![blank(50); *lines],
        Block::List(items) => vec![items.iter().map(|one| item(&one.label, &one.words)).join("\n")],
        Block::Table { entries, .. } => {
            vec![entries.iter().map(|[label, words]| item(label, words)).join("\n")]
        }
        Block::Rows { .. } | Block::Sheet { .. } => vec![],
    }
}
