//! A program that uses the whole public API of release 0.1. It must go on compiling as it is.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use whydoku::{
    Attempt, Candidate, Cell, Constraint, Depth, Explanation, GenerateError, Generator, Grade, Graded, Hint,
    HintKind, House, Kind, Language, Level, Options, Pipeline, Place, Puzzle, PuzzleError, Question, Rating,
    ReadError, Request, Solutions, Status, Step, Symbols, Symmetry, Techniques, UnknownTechnique, Uses,
    Verified, VerifyError, Voice,
};

use crate::common::THESIS;

macro_rules! implement {
    ([$($bounds:tt)*]: $($type:ty),*) => {
        const _: () = {
            const fn check<T: Clone + Debug + Send + Sync + Unpin + $($bounds)*>() {}
            $(check::<$type>();)*
        };
    };
}

implement!([Default]: Options, Techniques, Request, Attempt, Uses, Rating, Symbols, Pipeline, Voice, Language, Kind, Symmetry);
implement!([Copy + Eq]: Symbols, Pipeline, Voice, Language, Status, Kind, Symmetry, Question, Depth, HintKind, Verified);
implement!([Copy + Ord + Hash]: Cell, House, Candidate, Rating, Place, Level);
implement!([Ord]: Depth, Constraint);
implement!([Hash]: Kind, Constraint);
implement!([Eq]: Techniques, Request, Attempt, Uses, Solutions);
implement!([PartialEq + Serialize]: Grade, Graded, Status, HintKind, Rating);
implement!([Serialize + UnwindSafe + RefUnwindSafe]: Explanation, Hint, Step, Puzzle);
implement!([Serialize + DeserializeOwned]: Symbols, Pipeline, Voice, Language, Constraint, Puzzle, Cell, House, Candidate, Kind, Request, Symmetry, Depth, Uses, Place, Level);
implement!([DeserializeOwned]: Attempt);
implement!([Display]: Cell, House, Rating, Level);
implement!([Error + Eq]: UnknownTechnique, ReadError, PuzzleError, GenerateError, VerifyError);
implement!([FromStr<Err = PuzzleError>]: Cell, House, Question);
implement!([FromStr<Err = ReadError>]: Puzzle);
implement!([FromStr<Err = UnknownTechnique>]: Techniques);
implement!([TryFrom<u8, Error = &'static str> + Into<u8>]: Depth);
implement!([UnwindSafe]: Generator);

fn thesis() -> Puzzle {
    THESIS.parse().unwrap()
}

#[test]
fn variants_keep_their_names_and_their_order() {
    macro_rules! in_order {
        ($type:ident: $($variant:ident),*) => {
            assert!([$($type::$variant as usize),*].into_iter().zip(0..).all(|(a, b)| a == b), stringify!($type));
        };
    }
    in_order!(Symbols: Digits, Letters, Colours, Shapes);
    in_order!(Pipeline: Teach, Se);
    in_order!(Voice: Child, Beginner, Expert);
    in_order!(Language: English, Malay);
    in_order!(Status: Solved, Answered, Stuck, TimedOut, NoSolution, MultipleSolutions);
    in_order!(Kind: Classic, GreaterThan, Difference, Duplex, Futoshiki, Consecutive, Kropki, Xv, Thermo, Diagonal, Jigsaw);
    in_order!(Symmetry: None, HalfTurn, QuarterTurn, Mirror, Flip, Diagonal);
    in_order!(HintKind: Mistake, Step, Solved);
    // These two can be matched in full, so they may not grow.
    let (Level::Starter | Level::Easy | Level::Mild | Level::Difficult | Level::Fiendish | Level::Extreme) =
        Level::Easy;
    let (Depth::Where | Depth::Technique | Depth::Pattern | Depth::Reason) = Depth::Where;
}

#[test]
fn puzzles_are_read_and_solved() {
    let puzzle: Puzzle = whydoku::read_puzzles(THESIS).next().unwrap().unwrap();
    let parts: (Option<&str>, usize, &[u8], &[Constraint]) =
        (puzzle.id(), puzzle.size(), puzzle.givens(), puzzle.constraints());
    assert_eq!((parts.1, parts.2[3], parts.3), (9, 2, &[][..]));
    let solutions: Solutions = whydoku::solve(&puzzle);
    match &solutions {
        Solutions::One(grid) => assert_eq!(solutions.unique(), Some(&grid[..])),
        Solutions::None | Solutions::Several([_, _]) => panic!("{solutions:?}"),
    }
    let fault: ReadError = whydoku::read_puzzles(b"12..").next().unwrap().unwrap_err();
    let (message, report, _): (&str, String, Option<usize>) =
        (fault.message(), fault.report(), fault.column());
    assert!(report.contains(message) && fault.line() == Some(1));

    let cells: [Cell; 2] = ["r1c2", "E3"].map(|name| name.parse().unwrap());
    assert_eq!((cells[1].row(), cells[1].column()), (5_usize, 3_usize));
    let constraints = [
        Constraint::Greater { cells },
        Constraint::Difference { cells, value: 1_u8 },
        Constraint::Ratio { cells, value: 2_u8 },
        Constraint::Sum { cells, value: 5_u8 },
        Constraint::Thermo { cells: cells.to_vec() },
        Constraint::Diagonals,
        Constraint::AllMarked { marks: vec![String::from("sum:5")] },
    ];
    assert_eq!(constraints.map(|one| one.cells().len()), [2, 2, 2, 2, 2, 0, 0]);
    let houses = [House::Row(1_u8), House::Column(2), House::Box(3), House::Diagonal(1)];
    assert_eq!(houses.map(|house| house.to_string()), ["r1", "c2", "b3", "d1"]);
}

#[test]
fn a_solve_is_explained_graded_and_verified() {
    let mut options = Options::default();
    (options.pipeline, options.allow) =
        (Pipeline::Teach, "singles,locked-candidates,subsets".parse().unwrap());
    (options.voice, options.symbols, options.language) = (Voice::Expert, Symbols::Digits, Language::English);
    (options.no_uniqueness, options.time_limit) = (true, Some(Duration::MAX));
    let explanation = whydoku::explain(&thesis(), &options);
    let verified: Result<Verified, VerifyError> =
        whydoku::verify(&serde_json::to_string(&explanation).unwrap());
    let Explanation { status, puzzle, solutions, steps, grade, answer, .. } = explanation;
    assert_eq!((status.is_fault(), solutions, answer), (false, whydoku::solve(&puzzle), None::<String>));
    assert_eq!(
        verified.map(|Verified { steps, assuming_unique, .. }| (steps, assuming_unique)),
        Ok((steps.len(), 0_usize))
    );

    let Step { technique, name, rating, placements, eliminations, uses, assumes_unique, text, .. } =
        steps[0].clone();
    let (technique, name, text): (&'static str, String, String) = (technique, name, text);
    assert_eq!((technique, rating.value(), assumes_unique), ("hidden-single", 1.2_f64, false));
    assert!(text.starts_with(&name));
    assert_eq!(
        (placements, eliminations),
        (vec![Candidate { cell: "r9c4".parse().unwrap(), digit: 3_u8 }], Vec::<Candidate>::new())
    );
    let Uses { cells, places, constraints, unmarked, .. } = uses;
    assert_eq!(places, vec![Place { house: House::Box(8), digit: 3_u8 }]);
    assert_eq!(
        (cells, constraints, unmarked),
        (Vec::<Cell>::new(), Vec::<usize>::new(), Vec::<[Cell; 2]>::new())
    );

    let Graded { status, grade: alone, .. } = whydoku::grade(&puzzle, &Options::default());
    let Grade { rating, pearl, diamond, hardest, effort, level, techniques, lower_bound, .. } =
        alone.unwrap();
    let (techniques, hardest, effort): (Vec<(&'static str, usize)>, Option<&'static str>, Option<f64>) =
        (techniques, hardest, effort);
    assert_eq!(
        (status, level, lower_bound, grade.map(|grade| grade.rating)),
        (Status::Solved, Level::Mild, false, Some(rating))
    );
    assert!(
        diamond <= pearl
            && pearl <= rating
            && effort > Some(0.0)
            && hardest.is_some()
            && !techniques.is_empty()
    );

    assert!(matches!(whydoku::verify("{"), Err(VerifyError::Unreadable(_))));
    let step = VerifyError::Step { number: 7_usize, technique: String::new(), reason: String::from("why") };
    for fault in [step, VerifyError::Claim(String::from("why")), VerifyError::Unreadable(String::from("why"))]
    {
        assert!(fault.to_string().contains("why"));
    }
}

#[test]
fn a_player_gets_help() {
    let mut attempt = Attempt::default();
    (attempt.entries, attempt.marks, attempt.partial_marks) = (vec![0_u8], vec![vec![1_u8]], true);
    let hint = whydoku::hint(&thesis(), &attempt, Depth::Reason, &Options::default());
    let steps: &[Step] = hint.steps();
    let Hint { status, kind, depth, text, mistakes, house, technique, .. } = hint.clone();
    assert_eq!(
        (status, kind, depth, mistakes),
        (Status::Answered, Some(HintKind::Step), Depth::Reason, Vec::<Candidate>::new())
    );
    assert_eq!((house, technique, &text), (Some(House::Box(8)), Some(steps[0].technique), &steps[0].text));
    let why: Result<Explanation, PuzzleError> =
        whydoku::why(&thesis(), "r9c4=3".parse().unwrap(), &Options::default());
    assert_eq!(why.unwrap().steps.len(), 1);
}

#[test]
fn puzzles_are_made_to_order() {
    let mut request = Request::default();
    (request.kind, request.size, request.box_shape) =
        (Some(Kind::Classic), Some(6_usize), Some([3_usize, 2]));
    (request.level, request.needs, request.symmetry) = (Some(Level::Easy), None::<String>, Symmetry::None);
    (request.givens, request.marks, request.seed) = (None::<usize>, None::<usize>, 1_u64);
    let generator: Result<Generator, GenerateError> = Generator::new(&request);
    let attempted: Option<Puzzle> = (0_u64..).find_map(|index| generator.as_ref().unwrap().attempt(index));
    let mut puzzles: Box<dyn Iterator<Item = Puzzle> + Send> = Box::new(generator.unwrap().puzzles());
    assert_eq!(puzzles.next().unwrap().givens(), attempted.unwrap().givens());
}
