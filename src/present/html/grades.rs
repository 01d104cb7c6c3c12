//! Grades as a page of HTML: for each puzzle its stars, the reason, and its solve in charts.

use askama::Template;

use crate::jobs::collection::Entry;
use crate::jobs::explain::explain;
use crate::jobs::grade::Grade;
use crate::jobs::grade::report::Report;
use crate::jobs::options::{Options, Pipeline};
use crate::message;
use crate::messages::{Language, Message};
use crate::present::render::star_row;
use crate::present::{Picture, difficulty};

/// One HTML file that needs no network and no script. It is written in pieces, so that a batch can be
/// streamed: the opening, a section for each puzzle, and the closing.
///
/// ```
/// use whydoku::collection::Levels;
/// use whydoku::{GradePage, Options};
///
/// let (puzzle, options, levels) = ("1.....2..3.....4".parse()?, Options::default(), Levels::default());
/// let entry = levels.entry(&puzzle, whydoku::grade(&puzzle, &options));
/// let page = GradePage::new(options.language);
/// let html = page.opening() + &page.section(&entry, &[], &options) + page.closing();
/// assert!(html.contains("1 star out of 5") && html.contains("Difficulty of each step"));
/// # Ok::<(), whydoku::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct GradePage {
    language: Language,
}

#[derive(Template)]
#[template(path = "grades.html", whitespace = "suppress")]
struct Opening {
    title: String,
    language: Language,
}

#[derive(Default, Template)]
#[template(path = "grade.html", whitespace = "suppress")]
struct Section {
    title: String,
    /// These three are SVG.
    grid: String,
    stars: String,
    charts: Vec<String>,
    headline: String,
    paragraphs: Vec<String>,
    /// Names with their values.
    figures: Vec<[String; 2]>,
}

impl GradePage {
    /// A page in this language.
    pub fn new(language: Language) -> Self {
        Self { language }
    }

    /// What comes before the first section.
    pub fn opening(&self) -> String {
        Opening { title: self.said(message!("grades-title")), language: self.language }.to_string()
    }

    /// What comes after the last.
    pub fn closing(&self) -> &'static str {
        "</main>\n</body>\n</html>\n"
    }

    /// A puzzle's grade, with any notes on it. The options must be those that it was graded under; it is
    /// solved again for the charts.
    pub fn section(&self, entry: &Entry, notes: &[Message], options: &Options) -> String {
        let options = Options { language: self.language, pipeline: Pipeline::Se, ..options.clone() };
        let mut section = self.titled(entry.puzzle.id().unwrap_or_default(), notes);
        section.grid = Picture::of(entry.puzzle, &options).svg();
        if let Some(grade) = &entry.graded.grade {
            let report = Report::new(entry.puzzle, grade, &options);
            section.stars = grade.stars.map(|stars| star_row(stars, 26.0).svg("", "")).unwrap_or_default();
            section.headline = grade.headline().map(|words| self.said(words)).unwrap_or_default();
            section.paragraphs.insert(0, self.said(report.reason.clone()));
            section.figures = self.figures(entry, grade);
            // The steps behind the rating, so that the highest bar is the rating.
            section.charts.extend(difficulty::svg(&explain(entry.puzzle, &options).steps, self.language));
            section.charts.extend(
                report.course.first().map(|_| report.chart_svg(entry.puzzle.id().unwrap_or_default())),
            );
        }
        section.to_string()
    }

    /// A section for a row that could not be read.
    pub fn notice(&self, id: &str, text: &Message) -> String {
        self.titled(id, std::slice::from_ref(text)).to_string()
    }

    fn titled(&self, id: &str, notes: &[Message]) -> Section {
        let title = self.said(message!("grades-puzzle", id = id.replace(char::is_control, " ")));
        let paragraphs = notes.iter().map(|note| note.in_language(self.language)).collect();
        Section { title, paragraphs, ..Section::default() }
    }

    fn figures(&self, entry: &Entry, grade: &Grade) -> Vec<[String; 2]> {
        let bounded =
            |value: Message| message!("report-figure", value, is_bound = usize::from(grade.lower_bound));
        let level =
            entry.level.map_or(message!("report-no-level"), |level| bounded(message!("level-name", level)));
        let figures = [
            ("level", Some(level)),
            ("rating", Some(bounded(Message::verbatim(grade.rating)))),
            ("hardest", grade.hardest.map(Message::technique)),
            ("effort", grade.effort.map(|effort| Message::verbatim(effort.round()))),
        ];
        let row = |(column, value): (&str, Option<Message>)| {
            Some([message!("grade-column", column), value?].map(|words| self.said(words)))
        };
        figures.into_iter().filter_map(row).collect()
    }

    fn said(&self, message: Message) -> String {
        message.in_language(self.language)
    }
}
