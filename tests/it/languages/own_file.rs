//! A user's own messages add a language without a rebuild.

use std::fs;
use std::path::Path;

use whydoku::Language;

use super::{SHIDOKU, run};

const HINT: [&str; 2] = ["hint", SHIDOKU];

fn written(folder: &Path, name: &str, text: impl AsRef<[u8]>) -> String {
    fs::write(folder.join(name), text).unwrap();
    folder.join(name).display().to_string()
}

#[test]
fn a_whole_file_speaks_as_a_built_in_language_does() {
    let folder = tempfile::tempdir().unwrap();
    let file = written(folder.path(), "en-GB.ftl", run(&["messages"], "en").1.replace("Look at", "Peer at"));
    let (status, text, notes) = run(&HINT, &file);
    assert_eq!((status, text, notes), (0, run(&HINT, "en").1.replace("Look at", "Peer at"), String::new()));
    assert!(run(&["explain", SHIDOKU, "--format", "html"], &file).1.contains(r#"<html lang="en-GB""#));
    assert_eq!(run(&["explain", SHIDOKU], "messages/zh").1, run(&["explain", SHIDOKU], "zh").1);
}

#[test]
fn what_is_missing_is_counted_listed_and_said_in_english() {
    let folder = tempfile::tempdir().unwrap();
    let file = written(folder.path(), "cy.ftl", "\u{feff}hint-look = Edrychwch ar { $house }.\r\n");
    let (status, text, notes) = run(&HINT, &file);
    assert!(status == 0 && text.starts_with("Edrychwch ar row 1."), "{text}");
    let missing = run(&["messages", "--missing"], &file).1;
    assert!(missing.lines().any(|id| id == "hidden-single.look") && !missing.contains("hint-look\n"));
    assert!(notes.contains(&format!("cy.ftl lacks {} of the texts", missing.lines().count())), "{notes}");
}

#[test]
fn a_message_that_cannot_be_used_is_named_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let text = "# Welsh\npicture = Llun\nhint-lok = x\nhint-look = Gweler { $place }\n\npicture = Darlun\n";
    let (status, text, notes) = run(&HINT, &written(folder.path(), "cy.ftl", text));
    assert!(status == 0 && text.starts_with("Look at"), "{text}");
    for note in [
        "cy.ftl, line 3: there is no message hint-lok",
        "cy.ftl, line 4: hint-look is given no $place",
        "cy.ftl, line 6: picture is here a second time",
    ] {
        assert!(notes.contains(note), "{notes}");
    }
}

#[test]
fn a_file_that_cannot_be_read_stops_the_command() {
    let folder = tempfile::tempdir().unwrap();
    let nested = format!("picture = {}", "{".repeat(5000));
    for (text, fault) in [
        (
            &b"picture = Llun\n\nhint-look = Gweler { $house\n"[..],
            "cy.ftl, line 3: this is not a Fluent message",
        ),
        ("picture = { \"\\u00é9\" }".as_bytes(), "cy.ftl, line 1: this escape"),
        (nested.as_bytes(), "cy.ftl, line 1: a message may have 200 brackets"),
        (b"picture = Caf\xe9", "cy.ftl: it is not UTF-8"),
        (b"# Nothing yet", "cy.ftl: it holds no message"),
    ] {
        let (status, out, errors) = run(&HINT, &written(folder.path(), "cy.ftl", text));
        assert!(status == 2 && out.is_empty() && errors.contains(fault), "{errors}");
    }
    let (status, _, errors) = run(&HINT, "fr");
    assert!(status == 2 && errors.contains(r#""fr" is not en, ms or zh"#), "{errors}");
}

#[test]
fn a_message_that_refers_to_itself_gives_way_to_english() {
    let folder = tempfile::tempdir().unwrap();
    let file = written(folder.path(), "cy.ftl", "hint-look = { hint-look }");
    assert_eq!(run(&HINT, &file).1, run(&HINT, Language::English.tag()).1);
}

#[test]
fn a_translator_s_text_stays_text_in_html() {
    let folder = tempfile::tempdir().unwrap();
    let hostile = Language::English.messages().replace(" = ", " = </script><i>");
    let file = written(folder.path(), "cy.ftl", hostile);
    for command in [&["explain", SHIDOKU][..], &["worksheet", SHIDOKU]] {
        let (status, page, _) = run(&[command, &["--format", "html"]].concat(), &file);
        assert!(status == 0 && !page.contains("<i>"), "{command:?}");
    }
}
