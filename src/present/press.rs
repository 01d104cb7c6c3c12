//! Pictures to be placed on a page by someone else: a grid alone, in black, at a stated size.

#[cfg(feature = "pdf")]
use super::DocumentError;
use super::render::{self, Scene, Style};
use crate::jobs::options::Options;
use crate::jobs::solve::solve_in_time;
use crate::jobs::status::Status;
use crate::message;
use crate::messages::Message;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Constraint, Position, Puzzle};
use crate::solver::exact::Solutions;
use crate::wording::rules::type_of;

const POINTS_PER_MILLIMETRE: f32 = 72.0 / 25.4;

/// A puzzle or its answer for a printer: in black and its tints, with nothing around the grid.
///
/// ```
/// let puzzle = "12.43.1221.34321".parse()?;
/// let [puzzle, answer] = whydoku::PressPicture::pair(&puzzle, 80.0, &Default::default()).unwrap();
/// assert!(puzzle.svg().contains("width=\"80mm\"") && answer.svg() != puzzle.svg());
/// # Ok::<(), whydoku::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PressPicture {
    scene: Scene,
    millimetres: f32,
    title: String,
}

impl PressPicture {
    /// The puzzle and its answer, each so many millimetres wide, unless the puzzle has no one solution.
    /// Of the options it heeds `symbols`, `language` and `time_limit`.
    pub fn pair(puzzle: &Puzzle, millimetres: f32, options: &Options) -> Result<[Self; 2], Status> {
        let solutions = solve_in_time(puzzle, options).ok_or(Status::TimedOut)?;
        let fault = if solutions == Solutions::None { Status::NoSolution } else { Status::MultipleSolutions };
        let solved = Position::start(&puzzle.with_givens(solutions.unique().ok_or(fault)?.to_vec()));
        // Colours keep their shapes, which tell them apart without them.
        let symbols = if options.symbols == Symbols::Colours { Symbols::Shapes } else { options.symbols };
        let style = Style { pencil_marks: Some(!puzzle.candidates().is_empty()), ..Style::plain(symbols) };
        let id = puzzle.id().unwrap_or_default();
        let pictures = [
            (render::puzzle(puzzle, style), message!("press-puzzle", id)),
            (render::position(puzzle, &solved, Style::plain(symbols)), message!("press-answer", id)),
        ];
        Ok(pictures.map(|(scene, title)| Self {
            scene: scene.in_black(),
            millimetres,
            title: title.in_language(options.language),
        }))
    }

    /// A warning, if the puzzle has rules that no picture shows, and that must be printed in words.
    pub fn caution(puzzle: &Puzzle) -> Option<Message> {
        let is_unseen = |one: &&Constraint| {
            matches!(one, Constraint::AntiKnight | Constraint::AntiKing | Constraint::AllMarked { .. })
        };
        let unseen: Vec<String> = puzzle.constraints().iter().filter(is_unseen).map(type_of).collect();
        (!unseen.is_empty()).then(|| message!("press-unseen-rules", rules = unseen.join(", ")))
    }

    /// An SVG file. Its digits are text.
    pub fn svg(&self) -> String {
        let height = self.millimetres * self.scene.height / self.scene.width;
        self.scene.svg_sized(&self.title, "", (self.millimetres, height), "mm")
    }

    /// A PDF of one page, the size of the picture, with its font embedded.
    #[cfg(feature = "pdf")]
    pub fn pdf(&self) -> Result<Vec<u8>, DocumentError> {
        render::pdf::document(&self.title, &[self.page()], &[])
    }

    /// A grey PNG file, at so many dots to the inch.
    #[cfg(feature = "png")]
    pub fn png(&self, dots_per_inch: u32) -> Result<Vec<u8>, DocumentError> {
        render::png::grey(&self.page(), dots_per_inch)
    }

    /// In points.
    fn page(&self) -> Scene {
        let scale = self.millimetres * POINTS_PER_MILLIMETRE / self.scene.width;
        let mut page = Scene::new(self.scene.width * scale, self.scene.height * scale);
        page.place(self.scene.clone(), (0.0, 0.0), scale);
        page
    }
}
