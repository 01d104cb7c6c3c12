//! A solve as one picture.

use super::{Passage, Shown, Walkthrough, heading};
use crate::present::Picture;
use crate::present::render::{Font, Reveal, Scene};

const HEADING: Font = Font::new(18.0).bold();
const BODY: Font = Font::new(15.0);
const GAP: f32 = 12.0;
const TEXT_WIDTH: f32 = 574.0;

impl Walkthrough {
    /// What is shown, as SVG. One chosen step is its picture alone; more stand in a column, with their words.
    pub fn svg(&self) -> String {
        if let (Shown::Chosen(_), [only]) = (&self.shown, &self.pictures()[..]) {
            return only.svg();
        }
        let mut sheet = Scene::new(TEXT_WIDTH, 0.0);
        for passage in self.passages() {
            match passage {
                Passage::Opening => {
                    write(&mut sheet, &self.headline().join("\n"), BODY);
                    draw(&mut sheet, &Picture::of(&self.explanation.puzzle, &self.options));
                }
                Passage::Step { number, step, before } => {
                    write(&mut sheet, &heading(number, step), HEADING);
                    write(&mut sheet, &step.text, BODY);
                    draw(&mut sheet, &self.picture(&before, step, Reveal::Everything));
                }
                Passage::Run(run) => write(&mut sheet, &self.in_brief(&run), BODY),
                Passage::Ending => write(&mut sheet, &self.conclusion(), BODY),
            }
        }
        sheet.svg(&self.title(), &self.headline().join(" "))
    }
}

fn write(sheet: &mut Scene, text: &str, font: Font) {
    let height = sheet.paragraph((GAP, sheet.height + GAP / 2.0), TEXT_WIDTH - 2.0 * GAP, text, font);
    sheet.height += height + GAP;
}

fn draw(sheet: &mut Scene, picture: &Picture) {
    let (scene, top) = (picture.scene(), sheet.height);
    (sheet.width, sheet.height) = (sheet.width.max(scene.width), top + scene.height + GAP);
    sheet.place(scene, (0.0, top), 1.0);
}
