//! Adds words and figures to a part, each figure at the size that its use calls for.

use super::{Block, Item, Part, Plate};
use crate::messages::Message;
use crate::present::{Figure, Picture, Subject};

impl Part {
    fn said(&self, text: &Message) -> String {
        text.in_language(self.language)
    }

    pub fn plates(&self, figures: &[Figure]) -> Vec<Plate> {
        figures.iter().filter_map(|figure| Plate::of(figure, self.language)).collect()
    }

    pub fn heading(&mut self, text: &Message) {
        self.blocks.push(Block::Heading(self.said(text)));
    }

    pub fn paragraph(&mut self, text: &Message) {
        self.blocks
            .extend(Some(self.said(text)).filter(|text| !text.trim().is_empty()).map(Block::Paragraph));
    }

    pub fn instruction(&mut self, tool: Picture, text: &Message) {
        self.blocks.push(Block::Instruction { tool: tool.into(), text: self.said(text) });
    }

    /// Each label with its words.
    pub fn list(&mut self, entries: &[[Message; 2]]) {
        let item = |[label, words]: &[Message; 2]| Item {
            label: self.said(label),
            words: self.said(words),
            ..Item::default()
        };
        self.blocks.extend(entries.first().map(|_| Block::List(entries.iter().map(item).collect())));
    }

    /// In as many columns as its entries leave room for.
    pub fn table(&mut self, entries: &[[Message; 2]]) {
        let entries: Vec<_> =
            entries.iter().map(|entry| entry.each_ref().map(|one| self.said(one))).collect();
        let longest = entries.iter().map(|[_, entry]| entry.chars().count()).max().unwrap_or(0);
        self.blocks.push(Block::Table { entries, columns: (100 / (longest + 6)).clamp(2, 5) });
    }

    /// One figure, large, with room to write an answer of this many sentences.
    pub fn featured(&mut self, figure: &Figure, sentences: usize) {
        let Some(plate) = Plate::of(figure, self.language) else {
            match (&figure.label, &figure.words) {
                (Some(label), Some(words)) => self.list(&[[label.clone(), words.clone()]]),
                (_, words) => words.iter().for_each(|words| self.paragraph(words)),
            }
            return self.blocks.extend((sentences > 0).then_some(Block::Lines(sentences)));
        };
        // The column beside a step is narrow, and needs more lines.
        let lines = sentences + if sentences > 0 && plate.picture.step().is_some() { 2 } else { 0 };
        self.blocks.push(Block::Beside { lines, per_page: plate.per_page(), plate: plate.into() });
    }

    /// Figures that show what the words around them mean.
    pub fn examples(&mut self, figures: &[Figure]) {
        if let [only] = figures {
            return self.featured(only, 0);
        }
        self.rows(figures, |plate| match plate.picture.subject {
            Subject::Pair { .. } => (figures.len().clamp(3, 4), 56.0),
            Subject::Cells(_) => (figures.len().min(4), 56.0),
            Subject::Block { diagram: true, .. } => (figures.len().min(3), 110.0),
            Subject::Block { .. } => (figures.len().min(4), 72.0),
            _ => (figures.len(), 104.0),
        });
    }

    /// Figures that are large enough to write in.
    pub fn practice(&mut self, figures: &[Figure]) {
        if self.plates(&figures[..figures.len().min(1)]).iter().any(Plate::is_dense) {
            return figures.iter().for_each(|figure| self.featured(figure, 0));
        }
        self.rows(figures, |plate| match plate.picture.subject {
            Subject::Pair { .. } => (4, 56.0),
            Subject::Cells(_) => (2, 60.0),
            Subject::Block { .. } => (2, 150.0),
            Subject::Step { style, .. } if plate.rows() <= 6 && style.pencil_marks != Some(true) => {
                (2, 180.0)
            }
            _ => (2, 240.0),
        });
    }

    /// Whole puzzles, with room to work in.
    pub fn puzzles(&mut self, figures: &[Figure]) {
        let plates = self.plates(figures);
        let most = if plates.iter().any(Plate::is_dense) { 1 } else { 6 };
        self.sheets(plates, most);
    }

    /// Answers, as small as can still be read.
    pub fn answers(&mut self, figures: &[Figure]) {
        let Some(first) = figures.first().and_then(|figure| Plate::of(figure, self.language)) else {
            return figures.iter().for_each(|figure| self.featured(figure, 0));
        };
        let count = figures.len();
        let shape = match &first.picture.subject {
            Subject::Step { .. } => {
                let beside = |plate: Plate| {
                    let per_page = plate.per_page() + if plate.rows() <= 4 { 3 } else { 1 };
                    Block::Beside { lines: 0, per_page, plate: plate.into() }
                };
                return self.blocks.extend(self.plates(figures).into_iter().map(beside));
            }
            _ if count == 1 && !first.words.is_empty() => return self.featured(&figures[0], 0),
            Subject::Pair { .. } => (4, 56.0),
            Subject::Cells(cells) if cells.rows == 1 => (4, 34.0),
            Subject::Block { diagram: true, .. } => (2, 140.0),
            Subject::Block { .. } => (3, 120.0),
            _ if first.rows() <= 4 => (count.clamp(3, 4), 100.0),
            _ if first.is_dense() || !count.is_multiple_of(3) => (2, 190.0),
            _ => (3, 140.0),
        };
        self.rows(figures, |_| shape);
    }

    /// Plates on as few pages as `most` to a page allows, shared evenly among them.
    pub fn sheets(&mut self, plates: Vec<Plate>, most: usize) {
        let per_page = plates.len().div_ceil(plates.len().div_ceil(most).max(1));
        // An odd number would leave a gap on every page.
        let per_page =
            if per_page > 2 && per_page < plates.len() { per_page.next_multiple_of(2) } else { per_page };
        self.sheet(plates, per_page.min(most));
    }

    /// Plates as large as the page allows.
    pub fn sheet(&mut self, plates: Vec<Plate>, per_page: usize) {
        if !plates.is_empty() {
            self.blocks.push(Block::Sheet { plates, per_page: per_page.max(1) });
        }
    }

    /// `shape` gives the columns and the height, by the first plate.
    pub fn rows(&mut self, figures: &[Figure], shape: impl Fn(&Plate) -> (usize, f32)) {
        let plates = self.plates(figures);
        // Rows are as even as they can be: four plates are two and two, not three and one.
        let even = |(most, height)| (plates.len().div_ceil(plates.len().div_ceil(most)), height);
        let shape = plates.first().map(shape).map(even);
        self.blocks.extend(shape.map(|(columns, height)| Block::Rows { plates, columns, height }));
    }
}
