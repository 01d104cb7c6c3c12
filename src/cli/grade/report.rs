//! One puzzle's grade and its reasons, in words.

use std::io::{self, Write};

use itertools::Itertools;
use textwrap::core::display_width;

use super::rows::trouble;
use crate::cli::Said;
use crate::collection::Entry;
use crate::{Grade, Message, Moment, Record, Report, message};

const LINE: usize = 88;

/// Breaks at spaces only, so that a technique's name stays whole and no Chinese comma starts a line.
pub(super) fn wrapped(text: &str, indent: &str) -> String {
    let line = textwrap::Options::new(LINE).initial_indent(indent).subsequent_indent(indent);
    textwrap::fill(text, line.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// `is_late` says that the time ran out while the report was made.
pub(super) fn write(
    record: &Record,
    entry: &Entry,
    report: Option<&Report>,
    is_late: bool,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let id = record.id().escape_debug().to_string();
    let mut paragraphs = vec![];
    match (entry.graded.grade.as_ref().zip(report), trouble(entry)) {
        (Some((grade, report)), trouble) => {
            let level = entry.level.map_or(message!("report-no-level"), |level| {
                bounded(grade, message!("level-name", level).said())
            });
            let heading = match grade.stars.zip(grade.headline()) {
                Some((stars, headline)) => message!("report-starred", id, stars = stars.symbols(), headline),
                None => message!("report-heading", id, level = level.clone()),
            };
            let bound = trouble.map(|trouble| message!("report-bound", trouble));
            paragraphs.push([heading].into_iter().chain(bound).map(|line| line.said()).join("\n"));
            paragraphs.push(wrapped(&report.reason.said(), ""));
            let level = grade.stars.map(|_| message!("report-level", level));
            paragraphs
                .push(level.into_iter().chain(figures(grade, report)).map(|line| line.said()).join("\n"));
            if grade.hardest.is_some() {
                paragraphs.extend(
                    [report.course.first().map(|_| report.chart_text()), gaps(grade, report, is_late)]
                        .into_iter()
                        .flatten(),
                );
                paragraphs.extend([bottlenecks(report), techniques(grade, report)]);
            }
        }
        (None, trouble) => {
            let is_faulty = usize::from(entry.graded.status.is_fault());
            paragraphs
                .extend(trouble.map(|trouble| message!("report-no-grade", id, trouble, is_faulty).said()));
        }
    }
    let gap = if record.number > 1 { "\n" } else { "" };
    writeln!(out, "{gap}{}", paragraphs.iter().filter(|text| !text.is_empty()).join("\n\n"))
}

fn bounded(grade: &Grade, value: impl ToString) -> Message {
    message!("report-figure", value = value.to_string(), is_bound = usize::from(grade.lower_bound))
}

fn figures(grade: &Grade, report: &Report) -> Vec<Message> {
    let [pearl, diamond] = [grade.pearl, grade.diamond].map(|rating| rating.to_string());
    let rating = message!("report-rating", rating = bounded(grade, grade.rating), pearl, diamond);
    let effort = grade.effort.map(|seconds| message!("report-effort", effort = format!("{seconds:.0}")));
    let hardest = grade.hardest.map(|id| {
        let at = report.course.get(report.hardest_after).filter(|moment| moment.technique == id);
        let step = at.map_or_else(
            || Message::technique(id),
            |moment| message!("report-at-cell", name = Message::technique(id), cell = moment.cell),
        );
        message!("report-hardest", step, digit = report.hardest_after + 1, blanks = report.blanks)
    });
    [Some(rating), effort, hardest].into_iter().flatten().collect()
}

/// What the chart and the list of bottlenecks leave out.
fn gaps(grade: &Grade, report: &Report, is_late: bool) -> Option<String> {
    if report.course.len() < report.blanks {
        let (digit, is_bound) = (report.course.len() + 1, usize::from(grade.lower_bound));
        return Some(
            message!(if is_late { "report-out-of-time" } else { "report-uncharted" }, digit, is_bound).said(),
        );
    }
    report.bottlenecks.is_empty().then(|| message!("report-no-bottleneck").said())
}

fn bottlenecks(report: &Report) -> String {
    let line = |&Moment { placed, technique, rating, cell, open, dry, .. }: &Moment| {
        let (digit, name, rating) =
            (format!("{:<3}", placed + 1), Message::technique(technique), rating.to_string());
        message!("report-bottleneck", digit, is_dry = usize::from(dry), open, name, rating, cell)
    };
    let heading = report.bottlenecks.first().map(|_| message!("report-bottlenecks"));
    heading.into_iter().chain(report.bottlenecks.iter().map(line)).map(|line| line.said()).join("\n  ")
}

fn techniques(grade: &Grade, report: &Report) -> String {
    let names = grade.techniques.iter().map(|&(id, _)| Message::technique(id).said()).collect_vec();
    let width = names.iter().map(|name| display_width(name)).max().unwrap_or(0);
    let line = |(&(id, count), name): (&(&str, usize), String)| {
        let is_unavoidable = report.unavoidable.as_ref().is_some_and(|all| all.contains(&id));
        let note = if is_unavoidable {
            format!("  {}", message!("report-unavoidable").said())
        } else {
            String::new()
        };
        format!("  {name}{} {count:>4}{note}", " ".repeat(width - display_width(&name)))
    };
    let rating = grade.rating.to_string();
    let verdict = match &report.unavoidable {
        None if !grade.lower_bound => Some(message!("report-rating-needed", rating)),
        Some(all) if all.is_empty() => Some(message!("report-all-avoidable")),
        _ => None,
    };
    let lines = grade.techniques.iter().zip(names).map(line).chain(verdict.map(|verdict| verdict.said()));
    [message!("report-techniques").said()].into_iter().chain(lines).join("\n")
}
