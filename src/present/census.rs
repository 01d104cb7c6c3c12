//! Pictures of a Greater Than block.

use itertools::Itertools;

use super::render::{self, HasseNode, Scene};
use crate::jobs::census::Block;

impl Block {
    /// The Hasse diagram, unless there is a cycle.
    pub fn hasse_diagram(self) -> Option<Scene> {
        let nodes = (0..self.cell_count()).map(|cell| HasseNode::plain(self.cell(cell).to_string()));
        render::hasse_diagram(&nodes.collect_vec(), &self.signs().collect_vec())
    }

    /// The Hasse diagram as a line for each level, greatest first, each cell with those just below it.
    pub fn hasse_lines(self) -> Option<Vec<String>> {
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
