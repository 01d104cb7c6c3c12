//! The census as text and JSON, and pictures of a Greater Than block.

use std::fmt;

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::render::{self, HasseNode, Scene};
use super::table::{headings, table, titled};
use crate::jobs::census::{Block, BlockCensus, ShidokuCensus};
use crate::message;
use crate::messages::{Language, Message};

/// A number with commas between its thousands.
fn grouped(number: impl ToString) -> String {
    number.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

fn counted((name, count): (&'static str, impl ToString), language: Language) -> [String; 2] {
    [Message::new(name).in_language(language), grouped(count)]
}

impl fmt::Display for BlockCensus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl BlockCensus {
    /// The counts as tables, in this language.
    pub fn text(&self, language: Language) -> String {
        let counts = [
            ("census-patterns", self.orientations),
            ("census-acyclic", self.acyclic),
            ("census-one-filling", self.one_filling),
            ("census-most-fillings", self.most_fillings),
            ("census-with-most", self.with_most_fillings),
            ("census-cycles", self.cycles),
            ("census-classes", self.classes as u64),
        ];
        let sizes = self.classes_by_size.iter().map(|(&size, count)| {
            [format!("  {}", message!("census-of-size", size).in_language(language)), grouped(count)]
        });
        let title = message!("census-blocks", shape = self.shape.iter().join("x")).in_language(language);
        let counts = titled(&title, counts.map(|count| counted(count, language)).into_iter().chain(sizes));
        if self.class_list.is_empty() {
            return counts;
        }
        let head =
            headings(&["census-class", "census-class-size", "census-fillings", "census-example"], language);
        let rows = (1..).zip(&self.class_list).map(|(number, class)| {
            vec![
                format!("{number}"),
                class.size.to_string(),
                grouped(class.fillings),
                class.example.to_string(),
            ]
        });
        format!("{counts}\n\n{}", table([head].into_iter().chain(rows), |column| column < 3))
    }
}

impl fmt::Display for ShidokuCensus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl ShidokuCensus {
    /// The counts as tables, in this language.
    pub fn text(&self, language: Language) -> String {
        let counts = [
            ("census-latin-squares", self.latin_squares),
            ("census-grids", self.grids),
            ("census-first-box-fixed", self.grids_with_first_box_fixed),
            ("census-fewest-clues", self.fewest_clues),
            ("census-fewest-clue-puzzles", self.fewest_clue_puzzles),
            ("census-greater-than", self.greater_than_puzzles),
        ];
        let head =
            headings(&["census-board-classes", "census-board-grids", "census-board-solutions"], language);
        let types = self
            .board_types
            .iter()
            .map(|kind| vec![kind.classes.join(", "), kind.grids.to_string(), kind.solutions.to_string()]);
        format!(
            "{}\n{}",
            titled(
                &message!("census-shidoku").in_language(language),
                counts.map(|count| counted(count, language))
            ),
            titled("", [head].into_iter().chain(types))
        )
    }
}

impl Serialize for Block {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let order = render::hasse_levels(self.cell_count(), &self.signs().collect_vec());
        let fillings = self.fillings();
        let fields = json!({
            "box": [self.rows, self.columns],
            "cycle": self.cycle().map(|cycle| self.names(cycle)),
            "minimal": self.names(self.minimal_cells()),
            "maximal": self.names(self.maximal_cells()),
            "fillings": u64::try_from(fillings).map_or_else(|_| json!(fillings.to_string()), Value::from),
            "hasse": order.map(|(_, lines)| lines.into_iter().map(|(a, b)| self.names(vec![a, b])).collect_vec()),
        });
        fields.serialize(serializer)
    }
}

impl Block {
    fn names(self, cells: Vec<usize>) -> Vec<String> {
        cells.into_iter().map(|cell| self.cell(cell).to_string()).collect()
    }

    /// Its drawing, its least and greatest cells, its fillings, and its cycle or its Hasse diagram.
    pub fn analysis(self) -> String {
        self.analysis_in(Language::English)
    }

    /// The same, in this language.
    pub fn analysis_in(self, language: Language) -> String {
        let list =
            |id, cells: Vec<usize>| message!(id, count = cells.len(), cells = self.names(cells).join(", "));
        let order = match self.cycle().map(|cycle| self.names(cycle)) {
            Some(cycle) => message!("census-cycle", cells = cycle.iter().chain(cycle.first()).join(" > "))
                .in_language(language),
            None => format!(
                "{}\n  {}",
                message!("census-hasse").in_language(language),
                self.hasse_lines().unwrap_or_default().join("\n  ")
            ),
        };
        let facts = [
            list("census-minimal", self.minimal_cells()),
            list("census-maximal", self.maximal_cells()),
            message!("census-fillings-of-block", count = grouped(self.fillings())),
        ];
        format!("{}\n\n{}\n{order}", self.drawing(), facts.map(|fact| fact.in_language(language)).join("\n"))
    }

    /// The Hasse diagram as an `<svg>` element, unless there is a cycle.
    pub fn hasse_svg(self) -> Option<String> {
        self.hasse_svg_in(Language::English)
    }

    /// The same, with its title in this language.
    pub fn hasse_svg_in(self, language: Language) -> Option<String> {
        let title = message!("census-hasse-title", signs = self.to_string());
        Some(self.hasse_diagram()?.svg(&title.in_language(language), &self.hasse_lines()?.join(". ")))
    }

    /// The Hasse diagram, unless there is a cycle.
    pub(crate) fn hasse_diagram(self) -> Option<Scene> {
        let nodes = (0..self.cell_count()).map(|cell| HasseNode::plain(self.cell(cell).to_string()));
        render::hasse_diagram(&nodes.collect_vec(), &self.signs().collect_vec())
    }

    /// The Hasse diagram as a line for each level, greatest first, each cell with those just below it.
    pub(crate) fn hasse_lines(self) -> Option<Vec<String>> {
        let (levels, lines) = render::hasse_levels(self.cell_count(), &self.signs().collect_vec())?;
        let entry = |cell: usize| {
            let below =
                lines.iter().filter(|line| line.0 == cell).map(|line| self.cell(line.1)).sorted().join(", ");
            if below.is_empty() {
                self.cell(cell).to_string()
            } else {
                format!("{} > {below}", self.cell(cell))
            }
        };
        let level = |level| levels.iter().positions(|&other| other == level).map(entry).join(";  ");
        Some((0..=*levels.iter().max()?).rev().map(level).collect())
    }
}
