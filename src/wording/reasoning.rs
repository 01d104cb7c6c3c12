//! The inner reasoning of a forcing chain or a trial, in words.

use itertools::{Either, Itertools};

use super::Voice;
use super::slots::Teller;
use crate::proof::{Because, Branch, Inference, Phrase, Reasoning, Slot, Split};
use crate::puzzle::digits::Digits;

impl Teller<'_> {
    fn cell_of(&self, inference: &Inference) -> usize {
        self.position.index(inference.candidate.cell)
    }

    fn statement(&self, key: &'static str, inference: &Inference) -> Phrase {
        let clause = Slot::Clauses(vec![self.node(&[inference.candidate], inference.holds)]);
        Phrase::new(key)
            .cell("cell", self.cell_of(inference))
            .digit("digit", inference.candidate.digit)
            .with("statement", clause)
    }

    /// The sentence that opens a proof: what is supposed, or which cases there are.
    pub fn opening(&self, proof: &Reasoning) -> String {
        let suppositions = proof.branches.iter().filter_map(|branch| branch.first()).collect_vec();
        let Some(first) = suppositions.first() else { return String::new() };
        self.tell(&match proof.split {
            Split::Contradiction => self.statement("split-contradiction", first),
            Split::Candidate => self.statement("split-candidate", first),
            Split::Cell => self
                .statement("split-cell", first)
                .choice("digits", suppositions.iter().map(|case| case.candidate.digit).collect()),
            Split::House { house } => {
                let phrase = self
                    .statement("split-house", first)
                    .houses("house", self.speaker.layout.house_index(house));
                phrase.cells("cells", suppositions.iter().map(|case| self.cell_of(case)))
            }
        })
    }

    /// What follows in each case.
    pub fn reasoning(&self, proof: &Reasoning) -> String {
        let is_expert = self.speaker.voice == Voice::Expert;
        let joined = |lines: Vec<String>| if is_expert { lines.concat() } else { self.lines(lines) };
        if let (Split::Contradiction, [branch]) = (proof.split, &proof.branches[..]) {
            return joined([self.consequences(branch, false), vec![self.contradiction(branch)]].concat());
        }
        let case = |branch: &Branch| {
            let opening = branch.first().map(|first| self.tell(&self.statement("case", first)));
            opening.map(|opening| format!(" {opening}")).into_iter().chain(self.consequences(branch, true))
        };
        let last = proof.branches.first().and_then(|branch| branch.last());
        let end = last.map(|last| format!(" {}", self.tell(&self.statement("cases-agree", last))));
        joined(proof.branches.iter().flat_map(case).chain(end).collect())
    }

    /// An exclusion by a placed digit is told with the placement that it leads to, unless it is the end.
    fn consequences(&self, branch: &Branch, with_end: bool) -> Vec<String> {
        let is_told = |&index: &usize| {
            branch[index].because != Because::Taken || (with_end && index + 1 == branch.len())
        };
        // Candidates that one cell loses for one reason share a sentence, and so do all that one rule takes.
        let runs = (1..branch.len()).filter(is_told).chunk_by(|&index| {
            let Inference { candidate, holds, because, .. } = &branch[index];
            ((!matches!(because, Because::Rule(_))).then_some(candidate.cell), holds, because)
        });
        let mut previous = vec![0];
        let mut told = |run: Vec<usize>| {
            let text = self.consequence(branch, &run.iter().map(|&index| &branch[index]).collect_vec());
            let premises = self.premises(branch, &run, &std::mem::replace(&mut previous, run.clone()));
            format!("{premises} {text}")
        };
        runs.into_iter().map(|(_, run)| told(run.collect())).collect()
    }

    /// An expert's arrow means "so" and nothing else. So unless a statement follows from just the one
    /// before it, its premises are named again.
    fn premises(&self, branch: &Branch, run: &[usize], previous: &[usize]) -> String {
        let parents = run.iter().flat_map(|&index| &branch[index].from);
        let sources =
            parents.map(|&parent| branch[parent].taken_by().unwrap_or(parent)).sorted().dedup().collect_vec();
        if self.speaker.voice != Voice::Expert || sources.iter().all(|source| previous.contains(source)) {
            return String::new();
        }
        let said = sources
            .iter()
            .map(|&source| &branch[source])
            .chunk_by(|source| (source.candidate.cell, source.holds));
        let premise = |((_, holds), own): ((_, bool), itertools::Group<_, _, _>)| {
            self.tell(&self.node(&own.map(|source: &Inference| source.candidate).collect_vec(), holds))
        };
        format!("; {}", said.into_iter().map(premise).join(" & "))
    }

    fn consequence(&self, branch: &Branch, run: &[&Inference]) -> String {
        let (layout, inference) = (self.speaker.layout, run[0]);
        let parents = inference.from.iter().map(|&parent| &branch[parent]).collect_vec();
        let about = |key| {
            self.statement(key, inference)
                .choice("digits", run.iter().map(|own| own.candidate.digit).collect())
        };
        let marked = |key, other| {
            let other = self.position.index(other);
            about(key).cell("other", other).with("tie", Slot::Tie(other, self.cell_of(inference)))
        };
        let phrase = match &inference.because {
            Because::Supposed | Because::Taken => {
                about("then-taken").with("reasons", self.rivals(inference, &parents, Digits::NONE))
            }
            Because::LastDigit => {
                let (taken, lost) = taken_and_lost(branch, &parents);
                let rivals = taken.into_iter().map(|(rival, _)| rival).collect_vec();
                let lost = lost.iter().map(|gone| gone.candidate.digit).collect();
                about("then-last-digit").with("reasons", self.rivals(inference, &rivals, lost))
            }
            Because::LastPlace { house } => about("then-last-place")
                .houses("house", layout.house_index(*house))
                .with("reasons", self.closed_places(branch, inference, &parents)),
            Because::Mark { other } => marked("then-mark", *other),
            Because::NoPartner { other } => marked("then-no-partner", *other),
            Because::Pattern { technique, uses } => {
                let houses = uses.places.iter().filter_map(|place| layout.house_index(place.house)).dedup();
                let phrase = about("then-pattern").key("technique", technique).houses("houses", houses);
                let phrase =
                    phrase.digits("pattern-digits", uses.places.iter().map(|place| place.digit).collect());
                phrase.cells("cells", uses.cells.iter().map(|&cell| self.position.index(cell)))
            }
            Because::Rule(cited) => {
                let lost = |cell: usize| {
                    run.iter()
                        .filter(|own| self.cell_of(own) == cell)
                        .map(|own| own.candidate.digit)
                        .collect()
                };
                let cells = run.iter().map(|own| self.cell_of(own)).sorted().dedup();
                let denial = |digits: Digits| {
                    let cells = cells.clone().filter(|&cell| lost(cell) == digits);
                    Phrase::new("rule-denial").cells("cells", cells).choice("digits", digits)
                };
                let denials = Slot::Clauses(cells.clone().map(lost).unique().map(denial).collect());
                about("then-rule")
                    .with("rule", Slot::Clauses(vec![cited.phrase.clone()]))
                    .with("denials", denials)
            }
            Because::Nested { reasoning } => {
                let mut args = self.args(&about("then-nested"));
                args.set(
                    "inner",
                    format!("{}{}", self.opening(reasoning), self.reasoning(reasoning).trim_end()),
                );
                return self.speaker.format("then-nested", &args);
            }
        };
        self.tell(&phrase)
    }

    /// What narrows a cell: its own digit, the placed digits that it sees, and those that it has `lost`.
    fn rivals(&self, subject: &Inference, placed: &[&Inference], lost: Digits) -> Slot {
        let (own, seen): (Vec<&Inference>, Vec<_>) =
            placed.iter().partition(|rival| rival.candidate.cell == subject.candidate.cell);
        let seen = seen.iter().sorted_by_key(|rival| rival.candidate.digit);
        let seen = seen.map(|rival| self.statement("placed-digit", rival)).collect_vec();
        let reasons = [
            own.first().map(|own| self.statement("since-own", own)),
            (!seen.is_empty()).then(|| Phrase::new("since-seen").with("seen", Slot::List(seen))),
            lost.any().then(|| Phrase::new("since-lost-digits").digits("digits", lost)),
        ];
        Slot::Statements(reasons.into_iter().flatten().collect())
    }

    /// What closes a digit's other places in a house.
    fn closed_places(&self, branch: &Branch, subject: &Inference, places: &[&Inference]) -> Slot {
        let (taken, lost) = taken_and_lost(branch, places);
        let (filled, seen): (Vec<_>, Vec<_>) =
            taken.into_iter().partition(|(rival, place)| rival.candidate.cell == place.candidate.cell);
        let cells = |inferences: Vec<&Inference>| {
            inferences.into_iter().map(|inference| self.cell_of(inference)).sorted().dedup().collect_vec()
        };
        let (by, seen) = seen.into_iter().unzip();
        let filled = filled.into_iter().map(|(_, place)| place).collect();
        let reasons = [
            (Phrase::new("since-filled"), filled),
            (Phrase::new("since-blocked").cells("by", cells(by)), seen),
            (Phrase::new("since-lost-places"), lost),
        ];
        let told = reasons.into_iter().filter(|(_, places)| !places.is_empty());
        let digit = subject.candidate.digit;
        Slot::Statements(
            told.map(|(phrase, places)| phrase.cells("cells", cells(places)).digit("digit", digit)).collect(),
        )
    }

    /// A clause that says what a trial ends in, without naming a cell.
    pub fn ending(&self, proof: &Reasoning) -> String {
        let Some((branch, denial)) =
            proof.branches.first().and_then(|branch| Some((branch, denial(branch)?)))
        else {
            return String::new();
        };
        let cell = self.cell_of(denial);
        let phrase = self.statement("clash-ending", denial);
        self.tell(&match denial.taken_by().map(|rival| self.cell_of(&branch[rival])) {
            Some(rival) if rival == cell => phrase.key("clash", "cell"),
            Some(rival) => match self.speaker.layout.shared_house(cell, rival) {
                Some(house) => phrase.key("clash", "house").house("house", house),
                None => phrase.key("clash", "other"),
            },
            None => phrase.key("clash", "other"),
        })
    }

    fn contradiction(&self, branch: &Branch) -> String {
        let Some(denial) = denial(branch) else { return String::new() };
        let phrase = match denial.taken_by() {
            Some(parent) => {
                let placed = Slot::Clauses(vec![self.node(&[branch[parent].candidate], true)]);
                self.statement("but-taken", denial).with("placed", placed)
            }
            None => self.statement("but-both", denial),
        };
        self.tell(&phrase)
    }
}

/// Of the two statements that contradict each other, the one that says "not".
fn denial(branch: &Branch) -> Option<&Inference> {
    let end = branch.last()?.candidate;
    branch.iter().find(|inference| inference.candidate == end && !inference.holds)
}

/// Parts struck candidates into those that a placed digit struck, each after that digit, and those
/// whose loss had a sentence of its own.
fn taken_and_lost<'b>(
    branch: &'b Branch,
    struck: &[&'b Inference],
) -> (Vec<(&'b Inference, &'b Inference)>, Vec<&'b Inference>) {
    struck.iter().partition_map(|&gone| match gone.taken_by() {
        Some(rival) => Either::Left((&branch[rival], gone)),
        None => Either::Right(gone),
    })
}
