//! A solve as slides, with a plan for the time.

use itertools::Itertools;

use super::{Passage, Screen, Shown, Walkthrough};
use crate::message;
use crate::messages::Message;
use crate::present::Picture;
use crate::present::handout::Plate;
use crate::present::slides::{Slide, Slides, Timetable};

/// More lines than this would not fit on the plan's slide.
const MOST_STAGES: usize = 6;

impl Walkthrough {
    /// What is shown, as slides: each step is first asked and then answered. The plan is for this many
    /// minutes; by default 90, or less for a few steps.
    pub fn slides(&self, minutes: Option<u32>) -> Slides {
        let passages = self.passages();
        let stages = stages(&passages);
        let weights = stages.iter().map(|stage| stage.iter().map(weight).sum()).collect_vec();
        let steps =
            if let Shown::Chosen(steps) = &self.shown { steps.len() } else { self.explanation.steps.len() };
        let usual = (10 + 2 * steps as u32).next_multiple_of(5).min(90);
        let timetable = Timetable::new(minutes.unwrap_or(usual), &weights);
        let mut deck = Slides::new(&Message::verbatim(self.title()), String::new(), self.language());
        deck.add_table(&timetable.heading(), &timetable.rows(stages.iter().map(|stage| activity(stage))));
        let times =
            stages.iter().enumerate().flat_map(|(index, stage)| vec![timetable.time(index); stage.len()]);
        for (Screen { heading, pictures, paragraphs, question }, time) in
            self.screens().into_iter().zip(times)
        {
            let slide = |pictures: Vec<Picture>, words| Slide {
                heading: heading.clone(),
                time: time.in_language(self.language()),
                plates: pictures.into_iter().map(Plate::bare).collect(),
                words,
                ..Slide::default()
            };
            let told = slide(pictures, paragraphs.join("\n"));
            let Some(question) = question else {
                deck.slides.push(told);
                continue;
            };
            let asked = Message::verbatim(question.words).above(message!("slide-what-follows"));
            let heading = self.said(message!("slide-named", heading = &heading, name = question.answer));
            deck.add_question(slide(vec![question.picture], self.said(asked)), Slide { heading, ..told });
        }
        deck
    }
}

fn weight(passage: &Passage) -> u32 {
    match passage {
        Passage::Opening => 6,
        Passage::Step { step, .. } if step.key => 8,
        Passage::Step { step, .. } if step.placements.is_empty() => 3,
        Passage::Step { .. } => 1,
        Passage::Run(_) | Passage::Ending => 2,
    }
}

/// The opening and the ending stand alone, and the steps between them are cut into runs of like weight.
fn stages<'a>(passages: &'a [Passage<'a>]) -> Vec<&'a [Passage<'a>]> {
    let is_step = |passage: &Passage| matches!(passage, Passage::Step { .. } | Passage::Run(_));
    let share =
        passages.iter().filter(|one| is_step(one)).map(weight).sum::<u32>().div_ceil(MOST_STAGES as u32);
    let mut taken = 0;
    let are_together = |before: &Passage, after: &Passage| {
        taken += weight(before);
        let goes_on = is_step(before) && is_step(after) && taken < share.max(4);
        taken *= u32::from(goes_on);
        goes_on
    };
    passages.chunk_by(are_together).collect()
}

fn activity(stage: &[Passage]) -> Message {
    let numbers = stage.iter().flat_map(|passage| match passage {
        Passage::Step { number, .. } => vec![*number],
        Passage::Run(run) => vec![*run.start(), *run.end()],
        Passage::Opening | Passage::Ending => vec![],
    });
    let Some((first, last)) = numbers.minmax().into_option() else {
        return message!(if matches!(stage, [Passage::Opening]) { "plan-try" } else { "plan-look-back" });
    };
    let steps =
        stage.iter().filter_map(|one| if let Passage::Step { step, .. } = one { Some(*step) } else { None });
    match steps.max_by_key(|step| (step.key, step.rating)) {
        Some(hardest) => message!("plan-steps", first, last, more = last - first, name = &hardest.name),
        None => message!("plan-routine", first, last),
    }
}
