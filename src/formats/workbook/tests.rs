use std::io::{Cursor, Write};

use calamine::{Data, Reader as _, Xlsx};
use itertools::Itertools;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};
use zip::write::SimpleFileOptions;

use crate::formats::{ClassList, Item, ReadErrorKind, ReadOptions, Reader, TableWriter, Writer, columns};
use crate::puzzle::digits::grid_string;

const FIRST: &str = "...2...6827.8...19..4.......4.53.....9.....8.....68.7.......3..32...7.4648...6...";
const SECOND: &str = "..21.8.6.......9.3.6.23..14..4..35..685..24.17........8..3.6.......5...2.3..296.8";

/// A sheet of text, with `|` between cells, that starts at B2.
fn sheet(name: &str, rows: &[&str]) -> Worksheet {
    let mut sheet = Worksheet::new();
    sheet.set_name(name).unwrap();
    for (cells, row) in rows.iter().zip(1..) {
        sheet.write_row(row, 1, cells.split('|')).unwrap();
    }
    sheet
}

fn type_grid(sheet: &mut Worksheet, grid: &str, (top, left): (u32, u16)) {
    let size = grid.len().isqrt();
    for (cell, digit) in grid.chars().enumerate().filter_map(|(cell, one)| Some((cell, one.to_digit(10)?))) {
        sheet.write(top + (cell / size) as u32, left + (cell % size) as u16, digit).unwrap();
    }
}

fn xlsx<const N: usize>(sheets: [Worksheet; N]) -> Vec<u8> {
    let mut book = Workbook::new();
    sheets.into_iter().for_each(|sheet| book.push_worksheet(sheet));
    book.save_to_buffer().unwrap()
}

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(vec![]));
    for (name, text) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="S">{rows}</table:table></office:document-content>"#
    );
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    archive(&[
        ("mimetype", kind),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

fn ods_text(text: &str) -> String {
    format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
}

fn read(bytes: &[u8]) -> Vec<Item> {
    Reader::new(bytes, ReadOptions::default()).numbered_from(1).collect()
}

/// Each record's id and grid, or its error.
fn outline(items: &[Item]) -> Vec<String> {
    let one = |item: &Item| match item {
        Ok(record) => format!("{} {}", record.id(), grid_string(record.puzzle.givens())),
        Err(error) => error.to_string(),
    };
    items.iter().map(one).collect()
}

/// The cells of the workbook that is written from this input.
fn rewritten(bytes: &[u8]) -> Vec<Vec<Data>> {
    let (items, mut rows) = (read(bytes), vec![]);
    let writer = Writer::for_workbook(columns(&items));
    writer.header(&mut rows);
    items.iter().for_each(|item| writer.write(item.as_ref().unwrap(), &mut rows).unwrap());
    let mut book = Xlsx::new(Cursor::new(TableWriter::workbook(&rows).unwrap())).unwrap();
    assert!(book.worksheet_formula("Puzzles").unwrap().is_empty());
    book.worksheet_range("Puzzles").unwrap().rows().map(<[Data]>::to_vec).collect()
}

fn is_new_year(cell: &Data) -> bool {
    matches!(cell, Data::DateTime(date) if date.to_ymd_hms_milli() == (2027, 1, 1, 0, 0, 0, 0))
}

#[test]
fn sheets_with_titles_gaps_and_other_headings_are_one_collection() {
    let march =
        sheet("March", &["For March", "", "ID|PUZZLE|Setter", "", &format!("#1|{FIRST}|Ann, \"A\"\nLee")]);
    let april = sheet("April", &["setter|Grid|id", &format!("Bo|{SECOND}|b")]);
    let (mut hidden, mut cells) = (sheet("Old", &[FIRST]), sheet("Cells", &[]));
    hidden.set_hidden(true);
    type_grid(&mut cells, FIRST, (0, 0));
    let bytes = xlsx([march, sheet("Notes", &["Due|Friday"]), april, hidden, cells]);
    let mut reader = Reader::new(&bytes[..], ReadOptions::default());
    let items = reader.by_ref().collect_vec();
    assert_eq!(outline(&items), [format!("#1 {FIRST}"), format!("b {SECOND}"), format!("Cells {FIRST}")]);
    assert_eq!(columns(&items), ["ID", "PUZZLE", "Setter", "sheet"]);
    let setters = items.iter().flatten().map(|record| record.field("setter")).collect_vec();
    assert_eq!(setters, [Some("Ann, \"A\"\nLee"), Some("Bo"), None]);
    let notes = reader.take_notes().iter().join("; ");
    assert!(notes.contains("\"Old\" is hidden") && notes.contains("\"Notes\" has no puzzle"), "{notes}");

    let only = |name: &str| {
        Reader::new(&bytes[..], ReadOptions { sheet: Some(name.into()), ..Default::default() }).only()
    };
    assert_eq!(grid_string(only("OLD").unwrap().puzzle.givens()), FIRST);
    assert_eq!(only("3").unwrap().id(), "b");
    assert!(only("May").unwrap_err().message().contains("\"March\", \"Notes\""));
}

#[test]
fn a_grid_that_became_a_number_is_named_with_its_cell() {
    let mut numbers = sheet("S", &["id|puzzle", "a", "b", &format!("c|{FIRST}")]);
    numbers.write(2, 2, SECOND.replace('.', "0").parse::<f64>().unwrap()).unwrap();
    // The last cell of a 4x4 is lost too, and would pass for a blank.
    numbers.write(3, 2, 1_000_002_003_000_000.0).unwrap();
    let found = outline(&read(&xlsx([numbers])));
    for (error, cell) in found.iter().zip(["C3", "C4"]) {
        assert!(error.starts_with(&format!("sheet \"S\", cell {cell}: a spreadsheet has turned")), "{error}");
    }
    assert_eq!(found[2], format!("c {FIRST}"));
}

#[test]
fn grids_of_cells_are_found_anywhere_and_named_by_their_titles() {
    let mut page = sheet("S", &["Monday||||||||||Tuesday"]);
    type_grid(&mut page, FIRST, (2, 1));
    type_grid(&mut page, SECOND, (2, 11));
    page.write_row(20, 3, 1..=4).unwrap().write_column(21, 2, ["A", "B", "C", "D"]).unwrap();
    type_grid(&mut page, "1.....2..3.....4", (21, 3));
    let expected = [format!("Monday {FIRST}"), format!("Tuesday {SECOND}"), "3 1.....2..3.....4".into()];
    assert_eq!(outline(&read(&xlsx([page]))), expected);
}

#[test]
fn a_grid_of_cells_above_a_table_is_no_title() {
    let mut page = sheet("S", &["Sample"]);
    type_grid(&mut page, FIRST, (2, 1));
    page.write_row(13, 1, ["id", "puzzle"]).unwrap().write_row(14, 1, ["b", SECOND]).unwrap();
    assert_eq!(outline(&read(&xlsx([page]))), [format!("Sample {FIRST}"), format!("b {SECOND}")]);
}

#[test]
fn a_grid_with_an_empty_edge_is_read_only_where_it_has_one_place() {
    let short = format!("{}.........", &FIRST[..72]);
    let at = |corner| {
        let mut page = sheet("S", &[]);
        type_grid(&mut page, &short, corner);
        outline(&read(&xlsx([page]))).join("\n")
    };
    assert_eq!(at((0, 0)), format!("1 {short}"));
    assert!(at((4, 4)).starts_with("sheet \"S\", cell H5: It is not clear"), "{}", at((4, 4)));
}

#[test]
fn a_slip_in_a_grid_and_a_rule_below_one_are_not_lost() {
    let (mut slip, mut rule) = (sheet("Slip", &[]), sheet("Rule", &[]));
    type_grid(&mut slip, FIRST, (2, 25));
    slip.write(3, 27, "#N/A").unwrap();
    type_grid(&mut rule, FIRST, (0, 0));
    rule.write(10, 0, "diagonals").unwrap();
    let items = read(&xlsx([slip, rule]));
    assert!(outline(&items)[0].starts_with("sheet \"Slip\", cell AB4:"), "{:?}", outline(&items));
    assert_eq!(items[1].as_ref().unwrap().puzzle.constraints(), [crate::Constraint::Diagonals]);
}

#[test]
fn cells_keep_their_types_from_workbook_to_workbook() {
    let zeros = FIRST.replace('.', "0");
    let mut table = sheet("S", &["id|puzzle|text|note|fee|date|paid", &format!("|{zeros}|123|=1+1")]);
    table.write_with_format(2, 1, 7, &Format::new().set_num_format("000")).unwrap();
    table.write(2, 5, 2.5).unwrap().write(2, 7, true).unwrap();
    let date = ExcelDateTime::from_ymd(2027, 1, 1).unwrap();
    table.write_with_format(2, 6, &date, &Format::new().set_num_format("dd/mm/yyyy")).unwrap();
    let bytes = xlsx([table]);
    let record = read(&bytes).remove(0).unwrap();
    assert_eq!((record.id(), record.field("date")), ("007", Some("2027-01-01")));
    let row = rewritten(&bytes).remove(1);
    assert_eq!(row[..5], [Data::Float(7.0), zeros.into(), "123".into(), "=1+1".into(), 2.5.into()]);
    assert!(is_new_year(&row[5]) && row[6] == Data::Bool(true), "{row:?}");
}

#[test]
fn cells_of_a_csv_become_numbers_only_if_they_would_look_the_same() {
    let row = rewritten(b"id,puzzle,note,guarded,fee,date\n007,1.34341221434321,=1+1,'=2,2.50,2027-01-01\n")
        .remove(1);
    assert_eq!(
        row[..5],
        [Data::from("007"), "1.34341221434321".into(), "=1+1".into(), "=2".into(), 2.5.into()]
    );
    assert!(is_new_year(&row[5]), "{row:?}");
}

#[test]
fn a_cell_too_long_for_a_workbook_is_refused_by_its_place() {
    let (table, mut rows) = (TableWriter::new(vec![], &["a"], false).for_workbook(), vec![]);
    table.header(&mut rows);
    table.empty_row(&[&"x".repeat(40_000)], &mut rows);
    assert!(TableWriter::workbook(&rows).unwrap_err().to_string().contains("cell A2"));
}

#[test]
fn an_ods_file_is_read_whatever_empty_cells_end_it() {
    let date = r#"<table:table-cell office:value-type="date" office:date-value="2027-01-01"/>"#;
    let rest = r#"<table:table-cell table:number-columns-repeated="16000"/>"#;
    let row = |cells: String| format!("<table:table-row>{cells}{rest}</table:table-row>");
    let end = format!(r#"<table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row>"#);
    let bytes =
        ods(&[row(ods_text("Puzzle") + &ods_text("Date")), row(ods_text(FIRST) + date), end].concat());
    let rows = rewritten(&bytes);
    assert!(rows.len() == 2 && rows[1][0] == FIRST && is_new_year(&rows[1][1]), "{rows:?}");
}

#[test]
fn small_files_that_stand_for_huge_sheets_are_refused() {
    let gap = r#"<table:table-row table:number-rows-repeated="90000"><table:table-cell/></table:table-row>"#;
    let far = format!(
        r#"{gap}<table:table-row><table:table-cell table:number-columns-repeated="999"/>{}</table:table-row>"#,
        ods_text("x")
    );
    let copied = format!(
        r#"<table:table-row table:number-rows-repeated="900000">{}</table:table-row>"#,
        ods_text(&"x".repeat(9000))
    );
    let mut diagonal = sheet("S", &[]);
    (0..3000).for_each(|at| _ = diagonal.write(at.into(), at, "x").unwrap());
    for bytes in [ods(&far), ods(&copied), xlsx([diagonal])] {
        let error = read(&bytes).remove(0).unwrap_err();
        assert!(error.kind() == ReadErrorKind::TooLarge && error.is_fatal(), "{error}");
    }
    let mut stray = sheet("S", &["id|puzzle", &format!("a|{FIRST}")]);
    stray.write(1_048_575, 16_383, "x").unwrap();
    assert!(outline(&read(&xlsx([stray])))[1].contains("cell C1048576"));
}

#[test]
fn what_is_no_sound_workbook_says_what_it_is() {
    let whole = xlsx([sheet("S", &["words"])]);
    let cases = [
        (&whole[..whole.len() / 2], "damaged"),
        (&whole, "\"S\" has no puzzle"),
        (&archive(&[("word/document.xml", "")]), "archive or a document"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old .xls"),
    ];
    for (bytes, cause) in cases {
        let found = outline(&read(bytes));
        assert!(found.len() == 1 && found[0].contains(cause), "{found:?}");
    }
}

#[test]
fn a_class_list_is_the_sheet_with_a_heading_over_names() {
    let class = sheet("1A", &["Kelas 1A", "", "Bil|NAMA MURID", "1|Lee, Bob", "", "2|陈小明", "|Jumlah 2"]);
    let bytes = xlsx([sheet("Read me", &["Printed in January"]), class]);
    let list = ClassList::read(&bytes[..], None).unwrap();
    assert_eq!(list.names, ["Lee, Bob", "陈小明"]);
    let notes = list.notes.iter().join("; ");
    assert!(notes.contains("\"Read me\" was not used") && notes.contains("row 8"), "{notes}");
}
