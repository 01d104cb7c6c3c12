//! File names made from puzzles' ids, which are safe on any system and all differ.

use std::collections::HashSet;

use itertools::Itertools;

/// What follows a puzzle's name in that of its answer.
pub(super) const ANSWER: &str = "-answer";
/// Of up to four bytes each, which leaves room for an ending within 255.
const MOST_CHARACTERS: usize = 55;

#[derive(Default)]
pub(super) struct FileNames {
    /// In lower case, since many systems do not tell the cases apart.
    taken: HashSet<String>,
}

impl FileNames {
    /// A name that is free both alone and with [`ANSWER`].
    pub fn take(&mut self, id: &str) -> String {
        let stem = safe(id);
        let both = |name: &str| [name.to_lowercase(), name.to_lowercase() + ANSWER];
        let mut name = stem.clone();
        for number in 2.. {
            if !both(&name).iter().any(|one| self.taken.contains(one)) {
                break;
            }
            name = format!("{stem}-{number}");
        }
        self.taken.extend(both(&name));
        name
    }
}

fn safe(id: &str) -> String {
    // Marks of direction and the like are invisible; the vowel signs of many scripts are no letters.
    let is_kept = |character: char| match character {
        ..='\u{bf}' => character.is_ascii_alphanumeric() || character == '_',
        '\u{61c}' | '\u{2000}'..='\u{206f}' | '\u{feff}' | '\u{fff0}'..='\u{ffff}' => false,
        _ => !character.is_whitespace(),
    };
    let words = id.split(|character| !is_kept(character)).filter(|word| !word.is_empty()).join("-");
    let name: String = words.chars().take(MOST_CHARACTERS).collect();
    let lower = name.to_lowercase();
    let is_port =
        lower.len() == 4 && ["com", "lpt"].contains(&lower.trim_end_matches(|c: char| c.is_ascii_digit()));
    match lower.as_str() {
        "" => "puzzle".into(),
        // Windows keeps these for devices.
        "con" | "prn" | "aux" | "nul" => name + "_",
        _ if is_port => name + "_",
        _ => name,
    }
}

#[test]
fn names_are_safe_and_all_differ() {
    let mut names = FileNames::default();
    let ids = ["../../etc/passwd", "Mon 4/1", "mon-4-1", "a-answer", "a", "", "CON", "com1", "星期一", "-rf"];
    let expected = "etc-passwd Mon-4-1 mon-4-1-2 a-answer a-2 puzzle CON_ com1_ 星期一 rf";
    assert_eq!(ids.map(|id| names.take(id)).join(" "), expected);
    assert!(names.take(&"𠀀".repeat(300)).len() <= 220);
}
