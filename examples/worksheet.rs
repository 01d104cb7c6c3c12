//! Writes six easy puzzles to sheet.pdf, and their answers to key.pdf.

use whydoku::{Generator, Level, Paper, Request, Worksheet};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut request = Request::default();
    request.level = Some(Level::Easy);
    let puzzles: Vec<_> = Generator::new(&request)?.puzzles().take(6).collect();

    let mut worksheet = Worksheet::default();
    worksheet.title = Some("Friday".into());
    worksheet.hints = true;
    let [sheet, key] = worksheet.of(&puzzles)?.apart();
    std::fs::write("sheet.pdf", sheet.pdf(Paper::A4)?)?;
    std::fs::write("key.pdf", key.pdf(Paper::A4)?)?;
    Ok(())
}
