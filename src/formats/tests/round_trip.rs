use proptest::prelude::*;
use proptest::sample::Index;

use super::seeded;
use crate::formats::write::rule_set;
use crate::formats::{Format, ReadOptions, Reader, Record, hodoku, regions};
use crate::puzzle::digits::Digits;
use crate::puzzle::{Boxes, Cell, Constraint, House, Mark, Position, Puzzle};

/// Givens that do not clash under these boxes, or under any if there are none.
fn givens(size: usize, boxes: &Boxes, shift: usize, kept: &[bool]) -> Vec<u8> {
    let (rows, columns) =
        if let Boxes::Rectangles { rows, columns } = *boxes { (rows, columns) } else { (size, 1) };
    let digit = |row: usize, column: usize| (row % rows * columns + row / rows + column + shift) % size + 1;
    (0..size * size).map(|cell| if kept[cell] { digit(cell / size, cell % size) as u8 } else { 0 }).collect()
}

fn boxes(size: usize) -> impl Strategy<Value = Boxes> {
    let tiled = (2..size).filter(|&rows| size.is_multiple_of(rows));
    let mut shapes: Vec<Boxes> = tiled.map(|rows| Boxes::Rectangles { rows, columns: size / rows }).collect();
    let stairs: Vec<usize> = (0..size * size).map(|cell| (cell + 1) / size % size).collect();
    shapes.extend([Boxes::None, Boxes::usual(size), regions(&stairs, size)]);
    prop::sample::select(shapes)
}

fn constraint(size: usize) -> impl Strategy<Value = Constraint> {
    (0..27, any::<Index>(), 0..8usize, any::<bool>(), 1..13u8).prop_map(
        move |(kind, place, step, flip, value)| {
            let first = place.index(size * size - size - 2);
            let at = |offset| Cell::at(first + offset, size);
            let other = at([1, size, 1, size, 1, size, 1, 2][step]);
            let cells = if flip { [other, at(0)] } else { [at(0), other] };
            let (line, sum) = (vec![at(0), at(1), at(size + 1)], u16::from(value));
            match kind {
                20 => Constraint::Cage { cells: line, sum: flip.then_some(sum) },
                21 => Constraint::Total { cells: line, sum },
                22 => Constraint::Arrow {
                    circle: line[..1 + usize::from(flip)].into(),
                    cells: line[2..].into(),
                },
                23 => Constraint::Whisper { cells: line, min: value },
                24 => Constraint::Renban { cells: line },
                25 => Constraint::Palindrome { cells: line },
                26 => Constraint::Sandwich { house: [House::Row, House::Column][usize::from(flip)](2), sum },
                0..6 => Mark::Greater.between(cells),
                6..10 => Mark::Difference(value).between(cells),
                10 => Mark::Ratio(value).between(cells),
                11 | 12 => Mark::Sum(value).between(cells),
                13 => Constraint::Thermo { cells: vec![at(0), at(1), at(size + 1)] },
                14 => Constraint::Diagonals,
                15 => Constraint::AntiKnight,
                16 => Constraint::AntiKing,
                17 => {
                    if flip {
                        Constraint::Even { cell: at(0) }
                    } else {
                        Constraint::Odd { cell: at(0) }
                    }
                }
                18 if step == 0 => Constraint::House { cells: (0..size).map(at).collect() },
                _ => Constraint::AllMarked { marks: vec!["difference:1".into(), "ratio:2".into()] },
            }
        },
    )
}

fn puzzle() -> impl Strategy<Value = Puzzle> {
    let shape = (
        prop_oneof![5 => 3..=9usize, 1 => 10..=25usize],
        prop::sample::select(vec![0.0, 0.1, 0.4, 1.0]),
        0..3usize,
    );
    shape.prop_flat_map(|(size, filled, marked)| {
        let constraints = prop::collection::vec(constraint(size), 0..=[0, 3, 2 * size * size][marked]);
        let kept = prop::collection::vec(prop::bool::weighted(filled), size * size);
        (boxes(size), 0..size, kept, constraints).prop_map(move |(boxes, shift, kept, constraints)| {
            Puzzle::new(size, boxes.clone(), givens(size, &boxes, shift, &kept), constraints).unwrap()
        })
    })
}

/// A classic 9x9 with some entries, and marks in every other cell that lack one candidate here and there.
fn game() -> impl Strategy<Value = Record> {
    (0..9usize, prop::collection::vec(0..10u8, 81)).prop_map(|(shift, roles)| {
        let boxes = Boxes::usual(9);
        let up_to =
            |most: u8| givens(9, &boxes, shift, &roles.iter().map(|&role| role <= most).collect::<Vec<_>>());
        let puzzle = Puzzle::new(9, boxes.clone(), up_to(3), vec![]).unwrap();
        let thinned = |(set, &role): (Digits, &u8)| {
            if role == 9 && set.size() > 2 { set.without(set.lowest()) } else { set }
        };
        let marks =
            hodoku::open_candidates(&puzzle, &up_to(4)).into_iter().zip(&roles).map(thinned).collect();
        Record::from(puzzle).with_position(up_to(4), marks).unwrap()
    })
}

fn assert_same(written: &Puzzle, read: &Puzzle, text: &str) {
    assert_eq!(written.givens(), read.givens(), "{text}");
    assert_eq!(written.layout().boxes, read.layout().boxes, "{text}");
    assert_eq!(rule_set(written), rule_set(read), "{text}");
}

fn read(text: &str) -> Record {
    Reader::new(text.as_bytes(), ReadOptions::default())
        .only()
        .unwrap_or_else(|error| panic!("{}\n{text}", error.report()))
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(48) })]

    #[test]
    fn json_drawings_and_tables_hold_every_puzzle(puzzle in puzzle()) {
        let record = Record::from(puzzle);
        for format in [Format::Json, Format::Grid, Format::Csv] {
            let drawing = || crate::formats::drawing::write(&record.puzzle, record.puzzle.givens(), crate::Symbols::Digits);
            let text = record.write(format).unwrap_or_else(|lost| panic!("{lost}\n{}", drawing()));
            assert_same(&record.puzzle, &read(&text).puzzle, &text);
        }
    }

    #[test]
    fn other_formats_read_back_or_refuse(puzzle in puzzle()) {
        use Format::*;
        let record = Record::from(puzzle);
        for format in [Line, Sdk, Sdm, Ss, Hodoku, Signs, Opensudoku, Sudokuwiki, Tatham, Fpuzzles, Sudokupad] {
            if let Ok(text) = record.write(format) {
                assert_same(&record.puzzle, &read(&text).puzzle, &text);
            }
        }
    }

    #[test]
    fn a_classic_game_fits_every_format_for_it(record in game()) {
        use Format::*;
        for format in [Line, Sdm, Ss, Tatham, Json, Sdk, Hodoku, Sudokuwiki, Fpuzzles, FpuzzlesLink, Sudokupad] {
            let text = record.write(format).unwrap();
            let copy = read(&text);
            assert_same(&record.puzzle, &copy.puzzle, &text);
            // A HoDoKu line that deletes no candidate has no marks.
            if format.holds_position() && (format != Hodoku || !text.ends_with(":::\n")) {
                assert_eq!(copy.position, record.position, "{text}");
            }
        }
        let candidates = |record: &Record| match &record.position {
            Some(position) => crate::formats::pencil::sets(&record.puzzle, position),
            None => Position::start(&record.puzzle).candidates,
        };
        for format in [Sdx, Pencilmarks] {
            let text = record.write(format).unwrap();
            assert_eq!(candidates(&read(&text)), candidates(&record), "{text}");
        }
        let text = record.write(Candidates).unwrap();
        assert_eq!(read(&text).puzzle.candidates(), Position::start(&record.puzzle).candidates);
    }

    #[test]
    fn drawings_in_one_file_stay_apart(first in puzzle(), second in puzzle()) {
        let named = |puzzle: &Puzzle| format!("A title\n{}", Record::from(puzzle.clone()).write(Format::Grid).unwrap());
        prop_assume!(second.givens().contains(&0));
        let text = [named(&first), named(&second)].join("\n");
        let records: Vec<_> = Reader::new(text.as_bytes(), ReadOptions::default()).collect();
        assert_eq!(records.len(), 2, "{text}");
        assert_same(&first, &records[0].as_ref().unwrap().puzzle, &text);
        assert_same(&second, &records[1].as_ref().unwrap().puzzle, &text);
    }
}

#[test]
fn a_long_name_under_a_drawing_is_no_grid() {
    for id in ["daily-challenge-of-the-day-2022-08-12", "550e8400-e29b-41d4-a716-446655440000"] {
        assert_eq!(read(&format!("12.4\n3.12\n21.3\n4321\nid: {id}\n")).puzzle.id(), Some(id));
    }
}
