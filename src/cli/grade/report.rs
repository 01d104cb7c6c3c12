//! One puzzle's grade and its reasons, in words.

use std::io::{self, Write};

use itertools::Itertools;

use super::rows::trouble;
use super::{Verdict, chart};
use crate::Record;
use crate::jobs::grade::report::{Moment, Report};
use crate::jobs::options::Options;
use crate::wording::capitalised;

pub(super) fn write(
    record: &Record,
    verdict: &Verdict,
    report: Option<&Report>,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let (id, status) = (record.id().escape_debug(), verdict.graded.status);
    if record.number > 1 {
        writeln!(out)?;
    }
    let Some((grade, report)) = verdict.graded.grade.as_ref().zip(report) else {
        return writeln!(
            out,
            "Puzzle {id}: no grade, since {}; `whydoku explain` shows why.",
            trouble(status)
        );
    };
    let speaker = Options::default().speaker(record.puzzle.layout());
    let bound = if grade.lower_bound { "at least " } else { "" };
    let level = verdict.level.map_or("none of these levels".into(), |level| format!("{bound}{level}"));
    writeln!(out, "Puzzle {id}: {level}")?;
    if grade.lower_bound {
        writeln!(out, "{}.", capitalised(trouble(status)))?;
    }
    writeln!(out, "\nRating   {bound}{} (pearl {}, diamond {})", grade.rating, grade.pearl, grade.diamond)?;
    if let Some(effort) = grade.effort {
        writeln!(out, "Effort   {bound}{effort:.0}, or {} for a regular player", duration(effort))?;
    }
    let Some(hardest) = grade.hardest else { return Ok(()) };
    let at = report.course.get(report.hardest_after).filter(|moment| moment.technique == hardest);
    let cell = at.map(|moment| format!(" at {}", moment.cell)).unwrap_or_default();
    let (name, digit) = (speaker.technique(hardest), report.hardest_after + 1);
    writeln!(out, "Hardest  {name}{cell}, on the way to digit {digit} of {}", report.blanks)?;

    if !report.course.is_empty() {
        writeln!(out, "\n{}", chart::text(report))?;
    }
    if report.course.len() < report.blanks {
        let more = if grade.lower_bound { "" } else { "; `whydoku explain --pipeline se` shows them" };
        writeln!(out, "\nThe steps from digit {} on are too hard to chart{more}.", report.course.len() + 1)?;
    } else if report.bottlenecks.is_empty() {
        writeln!(out, "\nNo bottleneck: there are always several ways forward.")?;
    }
    if !report.bottlenecks.is_empty() {
        writeln!(out, "\nBottlenecks")?;
    }
    for &Moment { placed, technique, rating, cell, open, dry } in &report.bottlenecks {
        let ways = if open == 1 { "one way forward".into() } else { format!("{open} ways forward") };
        let (name, singles) = (speaker.technique(technique), if dry { "no single, " } else { "" });
        writeln!(out, "  digit {:<3} {singles}{ways}: {name} ({rating}) at {cell}", placed + 1)?;
    }

    writeln!(out, "\nTechniques, with the digits that each placed or the times that it was needed")?;
    let names = grade.techniques.iter().map(|&(id, _)| speaker.technique(id)).collect_vec();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    for (&(id, count), name) in grade.techniques.iter().zip(names) {
        let is_unavoidable = report.unavoidable.as_ref().is_some_and(|all| all.contains(&id));
        let note = if is_unavoidable { "  cannot be avoided without a harder step" } else { "" };
        writeln!(out, "  {name:<width$} {count:>4}{note}")?;
    }
    match &report.unavoidable {
        None if !grade.lower_bound => writeln!(out, "A step of {} cannot be avoided.", grade.rating),
        Some(all) if all.is_empty() => {
            writeln!(out, "Each can be avoided, by another that is rated {} or less.", grade.rating)
        }
        _ => Ok(()),
    }
}

fn duration(seconds: f64) -> String {
    match seconds {
        ..90.0 => "a minute or less".into(),
        ..5_400.0 => format!("about {:.0} minutes", seconds / 60.0),
        _ => format!("about {:.0} hours", seconds / 3_600.0),
    }
}
