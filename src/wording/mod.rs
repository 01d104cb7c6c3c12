//! Puts steps into words. Every sentence is in `messages/`; this module only fills in the slots.
//!
//! A step's message has the attributes `look` and `why` for a beginner, `child-look` and
//! `child-why` for a child, and `expert`. The result is worded the same way for every technique.

mod chain;
mod reasoning;
mod result;
pub(crate) mod rules;
mod slots;
mod speaker;
mod sums;

use fluent_bundle::FluentArgs;
use itertools::Itertools;

pub(crate) use slots::Teller;
pub use speaker::Voice;
pub(crate) use speaker::{Speaker, capitalised};

use crate::messages::{self, Language};
use crate::proof::{Part, Pattern, Slot, Step};
use crate::puzzle::digits::Digits;
use crate::puzzle::symbols::Symbols;
use crate::puzzle::{Position, Puzzle};

/// One attribute of a technique's entry: its `idea`, how its definition `differs`, or
/// with the empty attribute its name.
pub(crate) fn about_technique(language: Language, id: &str, attribute: &str) -> Option<String> {
    about_technique_in(language, Symbols::Digits, id, attribute)
}

/// The same, for a reader whose puzzles have these symbols.
pub(crate) fn about_technique_in(
    language: Language,
    symbols: Symbols,
    id: &str,
    attribute: &str,
) -> Option<String> {
    let args = FluentArgs::from_iter([("symbols", symbols.id())]);
    messages::format(language, &format!("technique-{id}"), attribute, &args)
}

/// A step's words, in the order that they are said.
pub(crate) struct Words {
    /// What to look at. It gives nothing of the result away.
    pub look: String,
    pub why: String,
    pub result: String,
}

/// Words the steps of one explanation, and remembers which ideas it has introduced.
pub(crate) struct Narrator<'a> {
    pub speaker: Speaker<'a>,
    puzzle: &'a Puzzle,
    introduced: Vec<&'static str>,
}

impl<'a> Narrator<'a> {
    pub fn new(puzzle: &'a Puzzle, speaker: Speaker<'a>) -> Self {
        Self { speaker, puzzle, introduced: vec![] }
    }

    /// For a reader who has been told this technique's idea already.
    pub fn knowing(mut self, technique: &'static str) -> Self {
        self.introduced.push(technique);
        self
    }

    /// Sets the name and text of a step that is taken at `position`.
    pub fn narrate(&mut self, position: &Position, step: &mut Step) {
        step.name = self.about(step, "name").unwrap_or_else(|| self.speaker.technique(step.technique));
        let Words { look, why, result } = self.words(position, step);
        step.text = if self.speaker.voice == Voice::Expert {
            let basis = if step.assumes_unique {
                "unique"
            } else if result.is_empty() {
                "contradiction"
            } else {
                "logic"
            };
            let values = [
                ("name", step.name.as_str().into()),
                ("pattern", why.into()),
                ("result", result.into()),
                ("basis", basis.into()),
            ];
            self.speaker.say("expert-step", &values)
        } else {
            let (introductions, text) = (self.introductions(step).join(" "), [look, why, result].join(" "));
            capitalised(&format!("{introductions}\n{text}"))
        };
    }

    /// An attribute of the step's message that says something about the message itself.
    fn about(&self, step: &Step, attribute: &str) -> Option<String> {
        let (phrase, mut args) = (&step.pattern.phrase, FluentArgs::new());
        for (name, slot) in &phrase.slots {
            match *slot {
                Slot::Key(key) => args.set(*name, key),
                Slot::Number(number) => args.set(*name, number),
                _ => {}
            }
        }
        messages::format(self.speaker.language, phrase.key, attribute, &args).filter(|text| !text.is_empty())
    }

    /// Whether the step's words speak of cells that see each other. A message lists its terms in `.terms`.
    pub fn speaks_of_seeing(&self, step: &Step) -> bool {
        self.about(step, "terms").is_some_and(|terms| terms.split(' ').any(|term| term == "sees"))
    }

    /// What a beginner is told the first time that a term or a technique comes up.
    fn introductions(&mut self, step: &Step) -> Vec<String> {
        let mut sentences = vec![];
        let (has_seeing, has_own_name) = (self.speaks_of_seeing(step), self.about(step, "name").is_some());
        let mut is_new = |topic| {
            self.speaker.voice == Voice::Beginner && !self.introduced.contains(&topic) && {
                self.introduced.push(topic);
                true
            }
        };
        if !step.eliminations.is_empty() && is_new("candidate") {
            sentences.push(self.speaker.say("term-candidate", &[]));
        }
        if has_seeing && is_new("sees") {
            let layout = self.puzzle.layout();
            let beyond = (0..layout.cell_count()).flat_map(|cell| layout.peers_beyond_houses(cell));
            let ways = beyond.map(|(_, sight)| sight.key()).sorted().dedup();
            let ways =
                ways.map(|piece| self.speaker.say("seen-by", &[("piece", piece.into())])).collect_vec();
            sentences.push(match ways.is_empty() {
                true => self.speaker.say("term-sees", &[]),
                false => {
                    self.speaker.say("term-sees-also", &[("ways", self.speaker.list("list-or", ways).into())])
                }
            });
        }
        // The words of a single, or of a form with its own name, already are its definition.
        if !has_own_name && !step.eliminations.is_empty() && is_new(step.technique) {
            let idea = about_technique(self.speaker.language, step.technique, "idea");
            sentences.extend(idea.map(|idea| self.speaker.say("term-technique", &[("idea", idea.into())])));
        }
        sentences
    }

    /// A step's words. An expert's are the pattern, as `why`, and the result.
    pub fn words(&self, position: &Position, step: &Step) -> Words {
        let phrase = &step.pattern.phrase;
        let mut speaker = self.speaker;
        // Past the techniques that children meet, the words are a beginner's.
        if speaker.voice == Voice::Child && !messages::has(phrase.key, "child-look") {
            speaker.voice = Voice::Beginner;
        }
        let teller = Teller { removed: &step.eliminations, ..Teller::new(speaker, self.puzzle, position) };
        let args = step_args(&teller, step);
        let part = |attribute| {
            let text = messages::format(speaker.language, phrase.key, attribute, &args);
            debug_assert!(text.is_some(), "no message {}.{attribute}", phrase.key);
            text.unwrap_or_default()
        };
        let (look, why) = match speaker.voice {
            Voice::Child => (part("child-look"), part("child-why")),
            Voice::Beginner => (part("look"), part("why")),
            Voice::Expert => (String::new(), part("expert")),
        };
        // A message's own `.result` replaces the list of what goes.
        let own = (speaker.voice == Voice::Beginner && step.placements.is_empty())
            .then(|| messages::format(speaker.language, phrase.key, "result", &args));
        let result =
            own.flatten().unwrap_or_else(|| teller.result(step, self.about(step, "settles").is_some()));
        Words {
            look,
            why,
            result: messages::closed_up(format!("{result} {}", teller.reminder(step)).trim_end().to_owned()),
        }
    }
}

/// The phrase's slots, and those that come from the step: `cell` and `digit` for a placement,
/// `chain`, `first` and `last` for links, `opening`, `reasoning` and `ending` for an inner proof.
fn step_args(teller: &Teller, step: &Step) -> FluentArgs<'static> {
    let pattern = &step.pattern;
    let mut args = teller.speaker.args();
    if let Some(placed) = step.placements.first() {
        teller.fill("cell", &Slot::Cells(vec![teller.position.index(placed.cell)]), &mut args);
        teller.fill("digit", &Slot::Digits(Digits::only(placed.digit)), &mut args);
    }
    let mut strong = pattern.links.iter().filter(|link| link.strong);
    if let Some(proof) = &pattern.reasoning {
        args.set("opening", teller.opening(proof));
        args.set("ending", teller.ending(proof));
        args.set("reasoning", teller.reasoning(proof));
    } else if let Some((first, last)) = strong.clone().next().zip(strong.next_back()) {
        args.set("chain", teller.chain(&pattern.links));
        args.set("first", teller.tell(&teller.node(&first.from, true)));
        args.set("last", teller.tell(&teller.node(&last.to, true)));
    }
    pattern.phrase.slots.iter().for_each(|(name, slot)| teller.fill(name, slot, &mut args));
    if !pattern.parts.is_empty() {
        args.set("parts", teller.gathered(&pattern.parts));
    }
    args
}

impl Teller<'_> {
    /// A line for each find that a step gathers, told in the position that those before it leave.
    fn gathered(&self, parts: &[Part]) -> String {
        let mut position = self.position.clone();
        let attribute = if self.speaker.voice == Voice::Expert { "expert" } else { "part" };
        let line = |part: &Part| {
            let teller = Teller { position: &position, removed: &part.eliminations, ..*self };
            let line = messages::format(
                self.speaker.language,
                part.phrase.key,
                attribute,
                &teller.args(&part.phrase),
            );
            position.apply(&[], &part.eliminations);
            line.unwrap_or_default()
        };
        let mut lines = parts.iter().map(line);
        if self.speaker.voice == Voice::Expert { lines.join("; ") } else { self.lines(lines) }
    }

    /// Names the steps whose removals this one stands on, unless its own words do.
    fn reminder(&self, step: &Step) -> String {
        let Pattern { phrase, leans_on, .. } = &step.pattern;
        let recalls = |(_, slot): &(_, Slot)| matches!(slot, Slot::Blocked(..) | Slot::Excluded(..));
        if self.speaker.voice != Voice::Beginner || leans_on.is_empty() || phrase.slots.iter().any(recalls) {
            return String::new();
        }
        let mut args = self.speaker.args();
        self.number_steps(leans_on, &mut args);
        self.speaker.format("leans-on", &args)
    }
}
