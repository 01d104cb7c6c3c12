//! A handout as Markdown.

use itertools::Itertools;

use super::{Block, Handout};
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
    let blank = |length: usize| "\\_".repeat(length);
    let paragraphs = |text: &str| text.lines().map(escape).collect_vec();
    let mut parts = vec![];
    for (index, block) in handout.blocks.iter().enumerate() {
        for plate in block.plates() {
            let label = escape(&plate.label);
            if !label.is_empty() {
                let level = plate.level.map(|level| format!("({level})")).unwrap_or_default();
                let caption = [format!("**{label}**"), escape(&plate.id), level];
                parts.push(caption.iter().filter(|part| !part.is_empty()).join(" "));
            }
            parts.push(match address(&plate.picture) {
                Some(address) => format!("![{}]({address})", escape(plate.picture.title())),
                None => format!("```text\n{}\n```", plate.picture.text(Terminal::default()).trim_end()),
            });
            parts.extend(paragraphs(&plate.words));
        }
        match block {
            Block::Title { text, name_line } => {
                parts.push(format!("# {}", escape(text)));
                parts.extend(name_line.iter().map(|name| {
                    let name = if name.is_empty() { blank(30) } else { escape(name) };
                    format!("{}: {name} {}: {}", message!("sheet-name"), message!("sheet-date"), blank(12))
                }));
            }
            Block::Contents => {
                parts.push(
                    handout.titles_from(index).map(|(_, text)| format!("- {}", escape(text))).join("\n"),
                );
            }
            Block::Heading(text) => parts.push(format!("## {}", escape(text))),
            Block::Paragraph(text) => parts.extend(paragraphs(text)),
            Block::Lines(lines) | Block::Beside { lines, .. } => parts.extend(vec![blank(50); *lines]),
            Block::Table { entries, .. } => {
                let item =
                    |[heading, entry]: &[String; 2]| format!("- **{}** {}", escape(heading), escape(entry));
                parts.push(entries.iter().map(item).join("\n"));
            }
            Block::Rows { .. } | Block::Sheet { .. } => {}
        }
    }
    parts.join("\n\n") + "\n"
}
