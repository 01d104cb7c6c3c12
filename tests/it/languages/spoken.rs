//! What the commands print in Malay and Chinese.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use serde_json::Value;
use whydoku::{Language, Options, Voice};

use super::outline::outlines;
use super::{SHIDOKU, run, translated};
use crate::common::{MISPRINT, THESIS, of_every_kind, verified, whydoku};

const VOICES: [&str; 3] = ["child", "beginner", "expert"];

static CATALOGUE: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let lines = whydoku(&["techniques", "--format", "json"]).1;
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
});

/// Words that stand alone: not part of an id, a flag, a file's name or markup.
fn words(text: &str) -> BTreeSet<String> {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?s)<(style|script).*?</(style|script)>|</?[a-zA-Z!][^<>]*>|&#?\w+;|```\w*").unwrap()
    });
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[a-z0-9_/-]+(\.[a-z]+)?").unwrap());
    // Under a grid, a line such as `arrow: r1c1 r1c2` is part of the puzzle's text, which can be read back.
    static RULE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^[a-z]+( \d+)?:( [rc][\drc]+)+$").unwrap());
    let text = RULE.replace_all(&MARKUP.replace_all(text, " "), "").to_lowercase();
    let tokens = TOKEN.find_iter(&text).map(|token| token.as_str());
    tokens
        .filter(|word| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase()))
        .map(String::from)
        .collect()
}

/// Finds the words of the English messages that a language's own do not use.
struct Reader {
    language: Language,
    foreign: BTreeSet<String>,
    faults: Vec<String>,
}

impl Reader {
    fn new(language: Language) -> Self {
        let vocabulary = |language| words(&outlines(language).values().map(|one| &one.text).join(" "));
        Self { language, foreign: &vocabulary(Language::English) - &vocabulary(language), faults: vec![] }
    }

    fn read(&mut self, source: &str, text: &str) {
        let english = &words(text) & &self.foreign;
        self.faults.extend((!english.is_empty()).then(|| format!("{source}: {english:?}")));
        // An English stop or a stray space shows a join that was made in code.
        static BAD_JOIN: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"\p{Han}[.?!] |[，。；：？！、][，。；、.,]| [，。；：？！、]").unwrap()
        });
        self.faults.extend(BAD_JOIN.find(text).map(|join| format!("{source}: {:?}", join.as_str())));
    }

    fn run(&mut self, arguments: &[&str], status: i32) {
        let (own, out, errors) = run(arguments, self.language.tag());
        assert_eq!(own, status, "{arguments:?}: {errors}");
        assert!(!out.is_empty() || !errors.is_empty(), "{arguments:?}");
        self.read(&arguments.join(" "), &(out + &errors));
    }

    /// Ids are the same in every language.
    fn knowing_ids(mut self) -> Self {
        let ids = CATALOGUE.iter().map(|one| format!("{} {} {}", one["id"], one["family"], one["pipelines"]));
        self.foreign = &self.foreign - &words(&ids.format(" ").to_string());
        self
    }

    fn finish(self) {
        assert!(self.faults.is_empty(), "{:?}: {:#?}", self.language, self.faults);
    }
}

#[test]
fn english_is_found_where_it_is() {
    for language in translated() {
        let mut reader = Reader::new(language);
        reader.read("hint", &run(&["hint", SHIDOKU], "en").1);
        assert_eq!(reader.faults.len(), 1);
    }
}

#[test]
fn every_kind_is_explained_in_every_voice_and_still_verifies() {
    let puzzles = of_every_kind();
    for language in translated() {
        let mut reader = Reader::new(language);
        for (puzzle, voice) in
            puzzles.iter().cartesian_product([Voice::Child, Voice::Beginner, Voice::Expert])
        {
            let mut options = Options::default();
            (options.language, options.voice) = (language, voice);
            let explanation = whydoku::explain(puzzle, &options);
            assert_eq!(verified(&explanation), explanation.steps.len());
            for step in &explanation.steps {
                reader.read(step.technique, &format!("{}\n{}", step.name, step.text));
            }
        }
        reader.finish();
    }
}

#[test]
fn every_technique_has_its_example_in_every_voice() {
    let families = CATALOGUE.iter().map(|one| one["family"].as_str().unwrap()).unique().collect_vec();
    for language in translated() {
        let mut reader = Reader::new(language).knowing_ids();
        for (family, voice) in families.iter().cartesian_product(VOICES) {
            reader.run(&["techniques", family, "--voice", voice], 0);
        }
        for format in ["text", "markdown"] {
            reader.run(&["techniques", "--format", format], 0);
        }
        reader.run(&["techniques", "x-wing", "--format", "html"], 0);
        reader.finish();
    }
}

#[test]
fn no_command_leaves_english() {
    let folder = tempfile::tempdir().unwrap();
    let [proof, pictures] =
        ["proof.json", "press"].map(|name| folder.path().join(name).display().to_string());
    let wrong = format!("1{}", &THESIS[1..]).replacen('.', "1", 1);
    for language in translated() {
        let mut reader = Reader::new(language);
        for (format, voice) in ["text", "markdown", "html", "svg"].iter().cartesian_product(VOICES) {
            reader.run(&["explain", THESIS, "--format", format, "--voice", voice], 0);
        }
        for (depth, voice) in ["1", "2", "3", "4"].iter().cartesian_product(VOICES) {
            reader.run(&["hint", THESIS, "--depth", depth, "--voice", voice], 0);
        }
        assert_eq!(run(&["explain", THESIS, "-o", &proof], language.tag()).0, 0);
        for (status, arguments) in [
            (0, &["explain", THESIS, "--key-steps"][..]),
            (0, &["explain", SHIDOKU, "--symbols", "colours", "--pictures"]),
            (1, &["explain", MISPRINT]),
            (1, &["explain", "11.............."]),
            (0, &["hint", THESIS, "--all"]),
            (0, &["hint", THESIS, "--position", &wrong, "--depth", "4"]),
            (0, &["why", THESIS, "r5c5=1"]),
            (2, &["why", THESIS, "r10c1"]),
            (0, &["grade", THESIS]),
            (0, &["grade", THESIS, SHIDOKU, "--reason"]),
            (1, &["grade", THESIS, MISPRINT, "--format", "html"]),
            (0, &["grade", THESIS, SHIDOKU, "--summary"]),
            (1, &["grade", THESIS, THESIS, MISPRINT, "--duplicates"]),
            (0, &["solve", THESIS]),
            (1, &["solve", MISPRINT]),
            (1, &["solve", THESIS, MISPRINT, "12.."]),
            (2, &["solve", "12.."]),
            (0, &["verify", &proof]),
            (0, &["generate", "--size", "4"]),
            (2, &["generate", "--size", "7"]),
            (2, &["convert", r#"{"size": 4, "constraints": [{"type": "diagonals"}]}"#, "--to", "sdm"]),
            (0, &["schedule", "--start", "2027-01-04", "--weeks", "1", "--seed", "1"]),
            (1, &["press", MISPRINT, "-o", &pictures]),
            (0, &["census", "shidoku"]),
            (0, &["census", "blocks", "--box", "2x2"]),
            (0, &["census", "block", "></v^v/<>"]),
        ] {
            reader.run(arguments, status);
        }
        reader.finish();
    }
}

#[test]
fn no_handout_leaves_english() {
    for language in translated() {
        let mut reader = Reader::new(language);
        for command in [
            &["worksheet", SHIDOKU, "--hints"][..],
            &["lesson", "hidden-single"],
            &["lesson", "partial-orders", "--slides"],
            &["explain", THESIS, "--key-steps", "--slides"],
            &["book", "--count", "4", "--level", "easy,mild"],
        ] {
            reader.run(&[command, &["--format", "html"]].concat(), 0);
        }
        for course in ["colours", "classic", "greater-than", "difference", "subtraction"] {
            reader.run(&["course", course, "--count", "1", "--format", "markdown"], 0);
        }
        reader.finish();
    }
}

#[test]
fn malay_is_for_a_child_unless_a_voice_is_given() {
    let told = |voice: &[&str], language| run(&[&["explain", SHIDOKU], voice].concat(), language).1;
    assert_eq!(told(&[], "ms"), told(&["--voice", "child"], "ms"));
    assert_ne!(told(&[], "ms"), told(&["--voice", "beginner"], "ms"));
    assert_eq!(told(&[], "zh"), told(&["--voice", "beginner"], "zh"));
}
