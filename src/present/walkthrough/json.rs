//! A solve as JSON.

use serde::{Serialize, Serializer};

use super::{Passage, Shown, Walkthrough};
use crate::jobs::explain::Explanation;
use crate::present::picture::as_digits;
use crate::puzzle::Position;

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    explanation: &'a Explanation,
    #[serde(skip_serializing_if = "Option::is_none")]
    shown: Option<Vec<Part>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Part {
    Step {
        step: usize,
        #[serde(serialize_with = "as_digits")]
        position: Position,
    },
    Run {
        first: usize,
        last: usize,
        text: String,
    },
}

/// The explanation keeps all its steps, so that it still verifies. Where only some are to be shown,
/// `shown` lists those with their positions, and the runs between them.
impl Serialize for Walkthrough {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let part = |passage| match passage {
            Passage::Step { number, before, .. } => Some(Part::Step { step: number, position: before }),
            Passage::Run(run) => {
                Some(Part::Run { first: *run.start(), last: *run.end(), text: self.in_brief(&run) })
            }
            Passage::Opening | Passage::Ending => None,
        };
        let shown =
            (self.shown != Shown::Everything).then(|| self.passages().into_iter().filter_map(part).collect());
        Json { explanation: &self.explanation, shown }.serialize(serializer)
    }
}
