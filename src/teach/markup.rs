//! A handout as HTML or as Markdown.

use itertools::Itertools;
use quick_xml::escape::escape;

use super::handout::{Block, Figure, Handout};
use crate::present::document::markdown;

const STYLE: &str = include_str!("handout.css");

/// One file that needs no network and prints on either paper.
pub(crate) fn html(handout: &Handout) -> String {
    let paragraphs = |text: &str| text.lines().map(|line| format!("<p>{}</p>", escape(line))).join("");
    let lines = |count: usize| "<div class=\"line\"></div>".repeat(count);
    let block = |(index, block): (usize, &Block)| match block {
        Block::Title { text, name_line } => {
            let name = |name| format!("<p class=\"name\">Name <b>{}</b> Date <b></b></p>", escape(name));
            let name_line = name_line.as_deref().map(name).unwrap_or_default();
            format!("<header id=\"part-{index}\">{name_line}<h1>{}</h1></header>", escape(text))
        }
        Block::Contents => {
            let entry = |(at, text)| format!("<li><a href=\"#part-{at}\">{}</a></li>", escape(text));
            format!("<ul>{}</ul>", handout.titles_from(index).map(entry).join(""))
        }
        Block::Heading(text) => format!("<h2>{}</h2>", escape(text)),
        Block::Paragraph(text) => paragraphs(text),
        Block::Lines(count) => lines(*count),
        Block::Rows { figures, columns, height } => html_rows("", figures, *columns, *height),
        Block::Sheet { figures, per_page } => {
            let columns = [1, 1, 2, 2, 2, 2].get(per_page - 1).copied().unwrap_or(3);
            let height = 540.0 / per_page.div_ceil(columns) as f32 - 36.0;
            figures
                .chunks(*per_page)
                .map(|page| html_rows(" sheet", page, columns, height.min(460.0)))
                .join("\n")
        }
        Block::Beside { figure, lines: count, per_page } => format!(
            "<div class=\"beside\"><figure style=\"--width:{:.0}pt\">{}</figure><div><b>{}</b>{}{}</div></div>",
            width_at(figure, 600.0 / *per_page as f32),
            figure.svg(),
            escape(&figure.label),
            paragraphs(&figure.words),
            lines(*count)
        ),
    };
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <link rel=\"icon\" href=\"data:,\">\n<title>{}</title>\n<style>{STYLE}</style>\n</head>\n\
         <body>\n<main>\n{}\n</main>\n</body>\n</html>\n",
        escape(&handout.title),
        handout.blocks.iter().enumerate().map(block).join("\n")
    )
}

fn width_at(figure: &Figure, height: f32) -> f32 {
    height * figure.scene.width / figure.scene.height
}

fn html_rows(class: &str, figures: &[Figure], columns: usize, height: f32) -> String {
    let one = |figure: &Figure| {
        let badge = figure.level.map(|level| format!("<span class=\"level\">{level}</span>"));
        format!(
            "<figure style=\"--width:{:.0}pt\"><figcaption><b>{}</b><small>{}</small>{}</figcaption>{}<p>{}</p></figure>",
            width_at(figure, height),
            escape(&figure.label),
            escape(&figure.id),
            badge.unwrap_or_default(),
            figure.svg(),
            escape(&figure.words)
        )
    };
    format!(
        "<div class=\"rows{class}\" style=\"--columns:{columns}\">{}</div>",
        figures.iter().map(one).join("")
    )
}

/// `links` has the address of each figure's SVG file, in order. Without them the pictures are text.
pub(crate) fn markdown(handout: &Handout, links: &[String]) -> String {
    let blank = |length: usize| "\\_".repeat(length);
    let paragraphs = |text: &str| text.lines().map(markdown::escape).collect_vec();
    let (mut parts, mut links) = (vec![], links.iter());
    for (index, block) in handout.blocks.iter().enumerate() {
        for figure in block.figures() {
            let label = markdown::escape(&figure.label);
            if !label.is_empty() {
                let level = figure.level.map(|level| format!("({level})")).unwrap_or_default();
                let caption = [format!("**{label}**"), markdown::escape(&figure.id), level];
                parts.push(caption.iter().filter(|part| !part.is_empty()).join(" "));
            }
            parts.push(match links.next() {
                Some(link) => format!("![{label}]({link})"),
                None => format!("```text\n{}\n```", figure.drawing.trim_end()),
            });
            parts.extend(paragraphs(&figure.words));
        }
        match block {
            Block::Title { text, name_line } => {
                parts.push(format!("# {}", markdown::escape(text)));
                parts.extend(name_line.iter().map(|name| {
                    let name = if name.is_empty() { blank(30) } else { markdown::escape(name) };
                    format!("Name: {name} Date: {}", blank(12))
                }));
            }
            Block::Contents => parts.push(
                handout
                    .titles_from(index)
                    .map(|(_, text)| format!("- {}", markdown::escape(text)))
                    .join("\n"),
            ),
            Block::Heading(text) => parts.push(format!("## {}", markdown::escape(text))),
            Block::Paragraph(text) => parts.extend(paragraphs(text)),
            Block::Lines(lines) | Block::Beside { lines, .. } => parts.extend(vec![blank(50); *lines]),
            Block::Rows { .. } | Block::Sheet { .. } => {}
        }
    }
    parts.join("\n\n") + "\n"
}
