use itertools::Itertools;

use crate::formats::{ReadOptions, Reader};
use crate::puzzle::digits::grid_string;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Boxes, Puzzle};

/// The puzzle of the `classic` fixtures.
const GRID: &str = ".....97..8....7.415..28.......73...8.2...5.14.....1.7.7.29.....1...4......3......";

/// Each record as its grid string, or as its error.
fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    let records = Reader::new(text.as_ref(), ReadOptions::default());
    records
        .map(|item| item.map_or_else(|error| error.to_string(), |found| grid_string(found.puzzle.givens())))
        .collect()
}

fn rows(blank: &str, between: &str) -> Vec<String> {
    let cells =
        GRID.chars().map(|cell| if cell == '.' { blank.into() } else { cell.to_string() }).collect_vec();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let error = text.parse::<Puzzle>().unwrap_err().to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn every_classic_fixture_holds_the_same_grid() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/formats")).unwrap();
    let files =
        folder.map(Result::unwrap).filter(|file| file.file_name().to_string_lossy().starts_with("classic"));
    let files = files.collect_vec();
    assert!(files.len() > 10);
    for file in files {
        assert_eq!(read(std::fs::read(file.path()).unwrap()), [GRID], "{file:?}");
    }
}

#[test]
fn a_note_of_several_lines_stays_in_its_row() {
    let solution = grid_string(crate::solve(&GRID.parse().unwrap()).unique().unwrap());
    for note in ["\"a\nb\"", "\"a\n\nsay \"\"b\"\", c\"", "\"a\n\""] {
        let row = format!("{GRID},{note},{solution}");
        assert_eq!(read(format!("puzzle,note,solution\n{row}\n{row}")), [GRID; 2], "{note}");
    }
}

#[test]
fn a_stray_quote_does_not_swallow_the_next_row() {
    for next in [format!("2,{GRID},b\""), format!("\"2\",\"{GRID}\",b"), format!("\"\",{GRID},\"b\"")] {
        assert_eq!(read(format!("id,puzzle,note\n1,{GRID},\"a\n{next}")), [GRID; 2], "{next}");
    }
}

#[test]
fn a_grid_is_read_however_it_is_laid_out() {
    let labelled = rows(".", " ")
        .iter()
        .zip("ABCDEFGHJ".chars())
        .map(|(row, name)| format!("{name} | {row}"))
        .join("\n");
    let layouts = [
        format!("Can anyone help?\n\n{GRID}\n\nThanks"),
        format!("{} ED=2.3/1.2/1.2", GRID.replace('.', "_")),
        format!("Grid 01\r{}", rows("0", "").join("\r")),
        format!("    1 2 3 4 5 6 7 8 9\n{labelled}"),
        format!("[[{}]]", rows("0", ", ").join("], [")),
        format!("title;;\n\nname;puzzle;note\n;;\nx;'{};\"a\nb\"", GRID.replace('.', "0")),
        format!("Sunday,,,,,,,,\n,,,,,,,,\n{}", rows("", ",").join("\n")),
        format!("Sunday\n\n{}\n\n", rows("", "\t").join("\n")),
        rows("-", " ").chunks(3).map(|band| band.join("\n")).join("\n\n"),
        format!("2024-05-03,,,,,,,,\n{}", rows("", ",").join("\n")),
        format!(
            ",1,2,3,4,5,6,7,8,9\n{}",
            rows("", ",").iter().zip('A'..).map(|(row, name)| format!("{name},{row}")).join("\n")
        ),
        rows("", ",").join("\n").replace('8', "8E+00"),
        rows("x", "").join(" "),
        rows("", ";").join("\n  \n"),
    ];
    for text in layouts {
        assert_eq!(read(&text), [GRID], "{text}");
    }
    let utf16: Vec<u8> =
        format!("\u{feff}puzzle\r\n{GRID}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16), [GRID]);
}

#[test]
fn large_grids_come_in_three_alphabets() {
    let cells = |symbols: [&'static str; 3]| [&symbols[..], &["."; 13]].concat();
    let lines = |symbols, between| {
        (0..16).map(|row| cells(symbols).iter().cycle().skip(row).take(16).join(between)).join("\n")
    };
    let expected = read(lines(["1", "A", "G"], " "));
    assert!(expected[0].starts_with("1AG.") && expected[0].len() == 256);
    for symbols in [["0", "9", "F"], ["A", "J", "P"], ["1", "10", "16"]] {
        assert_eq!(read(lines(symbols, " ")), expected, "{symbols:?}");
    }
}

#[test]
fn colours_are_remembered() {
    let record = Reader::new(&b"R..G\n.B..\n..Y.\nG..."[..], ReadOptions::default()).only().unwrap();
    assert_eq!(
        (grid_string(record.puzzle.givens()).as_str(), record.symbols),
        ("1..2.3....4.2...", Symbols::Colours)
    );
}

#[test]
fn typed_marks_mean_what_they_show() {
    let puzzle: Puzzle = include_str!("../../../fixtures/formats/typed-differences.txt").parse().unwrap();
    let marks = puzzle.constraints().iter().flat_map(|rule| rule.marks());
    let found = marks.map(|(mark, [a, b])| format!("{mark} {a} {b}")).join(", ");
    assert_eq!(
        found,
        "difference:3 r1c1 r1c2, difference:1 r1c3 r1c4, greater r1c3 r1c4, difference:1 r1c3 r2c3, \
         greater r1c3 r2c3, difference:1 r3c1 r3c2, greater r3c2 r3c1, difference:2 r3c1 r4c1"
    );
}

#[test]
fn signs_alone_are_a_greater_than_puzzle() {
    let puzzle: Puzzle = "><v^^v<>\n".repeat(2).replace('\n', "").parse().unwrap();
    let pairs = puzzle.constraints().iter().take(3).map(|rule| rule.cells().iter().join(">")).join(" ");
    assert_eq!(pairs, "r1c1>r1c2 r1c1>r2c1 r2c2>r1c2");
    assert_refused("<>v^<>v^", "here are 8 signs");
}

#[test]
fn walls_alone_make_a_jigsaw() {
    let text =
        "+-+-----+\n|.|. . 4|\n| +-+ +-+\n|. 2|.|3|\n| +-+-+ |\n|.|1|. .|\n+-+ +-+ |\n|. . .|.|\n+-----+-+";
    let regions = Boxes::jigsaw(&"1222112314334443".chars().collect_vec());
    assert_eq!(text.parse::<Puzzle>().unwrap().layout().boxes, regions);
}

#[test]
fn an_error_names_the_place_and_what_was_expected() {
    let mut short = rows(".", "");
    short[3].pop();
    let error = short.join("\n").parse::<Puzzle>().unwrap_err();
    assert_eq!(
        error.report(),
        "line 4, column 9: row 4 has 8 cells; expected 9\n  4 | ...73...\n    |         ^"
    );
    assert_refused(&GRID[1..], "80 cells");
    assert_refused(&rows("", ",").join("\n").replacen('4', "#N/A", 1), "found \"#N/A\"");
    assert_refused("id,puzzle\na,5.3E+80", "spreadsheet");
    assert_refused(GRID.replace('.', "0").trim_start_matches('0'), "leading zeros");
    assert_refused("https://sudokupad.app/abc123", "on a server");
    assert_refused(&format!("{{\"size\":{}", "[".repeat(100)), "nested deeper");
    assert_refused(&"1".repeat(65 << 20), "longer than the limit");
}

#[test]
fn an_unknown_rule_is_refused_by_name() {
    let fpuzzles = |more: &str| format!(r#"{{"size":4,"grid":[{}],{more}}}"#, ["[{},{},{},{}]"; 4].join(","));
    assert_refused(&fpuzzles(r#""quadruple":[{"cells":["R1C1"]}]"#), "quadruple");
    assert_refused(&fpuzzles(r#""line":[{"lines":[["R1C1","R2C2"]]}]"#), "the drawing under");
    assert_refused(&fpuzzles(r#""ruleset":"Corners are even.""#), "Corners are even.");
    assert!(fpuzzles(r#""ruleset":"Normal sudoku rules apply.""#).parse::<Puzzle>().is_ok());
}

#[test]
fn a_bad_row_keeps_its_place_and_spoils_no_other() {
    let json = format!("{{\"givens\":\"{GRID}\"}}");
    let drawn = rows(".", " ");
    let batches = [
        format!("{GRID}\nnonsense\n{GRID}"),
        format!("id,puzzle\na,{GRID}\nb,\"{}\nc,{GRID}", &GRID[2..]),
        format!("{json}\n{}\n{json}", &json[..30]),
        [drawn.join("\n"), drawn[1..].join("\n"), drawn.join("\n")].join("\n\n"),
    ];
    for text in batches {
        assert_eq!(
            read(&text).iter().map(|found| found == GRID).collect_vec(),
            [true, false, true],
            "{text}"
        );
    }
}

const SMALL: &str = "1 . . .\n. . . .\n. . . .\n. . . 2\n";

#[test]
fn a_rule_with_a_slip_in_it_is_still_read() {
    let json =
        |rule: &str| serde_json::to_string(&format!("{SMALL}{rule}").parse::<Puzzle>().unwrap()).unwrap();
    let slips = [
        ("diagonal", "diagonals"),
        ("Anti Knight", "anti-knight"),
        ("antiking", "anti-king"),
        ("Even r1c2, r1c3", "even: r1c2\neven: r1c3"),
        ("# one more\ndiagonals", "diagonals"),
        ("thermo r1c2 r2c2", "thermo: r1c2 r2c2"),
        ("Thermos: r1c2 r2c2", "thermo: r1c2 r2c2"),
        ("boxes none", "boxes: none"),
        ("diference 2: r1c2 r3c1", "difference 2: r1c2 r3c1"),
        ("sum 5 r1c2 r3c1", "sum 5: r1c2 r3c1"),
        ("region: 1222 1123 1433 4443", "regions: 1222 1123 1433 4443"),
        ("all maked: sum 5", "all marked: sum 5"),
        ("r1c2 > r4c3", "greater: r1c2 r4c3"),
        ("r4c3 < r1c2", "greater: r1c2 r4c3"),
        ("less: r4c3 r1c2", "greater: r1c2 r4c3"),
    ];
    for (slip, right) in slips {
        assert_eq!(json(slip), json(right), "{slip}");
        assert_ne!(json(right), json(""), "{right}");
    }
    for remark in ["I am stuck at r3c4", "Rating: 2.3", "# even: r1c2", "XY-Wing: r1c2 r2c2 r3c3"] {
        assert_eq!(json(remark), json(""), "{remark}");
    }
}

#[test]
fn a_rule_that_we_lack_is_refused_under_a_drawing() {
    for (rule, name) in [("clone 7: r1c2 r1c3", "clone"), ("entropic r1c2 r1c3", "entropic")] {
        assert_refused(&format!("{SMALL}{rule}"), &format!("does not know: {name}"));
    }
    assert_refused(&format!("{SMALL}all marked"), "say which marks");
    assert_refused(&format!("{SMALL}Thanks\ndiagonals"), "belongs to no puzzle");
}

#[test]
fn signs_may_be_drawn_with_slashes() {
    let typed =
        ". > . | . < .\nv       ^\n. < . | . > 1\n------+------\n. < . | .   .\n    v       ^\n.   . > .   .";
    let slashes = typed.replace("v ", "\\/").replace('^', "/\\");
    let constraints = |text: &str| text.parse::<Puzzle>().unwrap().constraints().to_vec();
    assert_eq!(constraints(&slashes), constraints(typed));
    assert_eq!(constraints(typed).len(), 10);
}

#[test]
fn only_a_true_solution_is_taken_as_part_of_its_puzzle() {
    assert_eq!(read("1...3...2...4...\n1234341221434321").len(), 1);
    assert_eq!(read("1...3...2...4...\n1243341221434321").len(), 2);
}
