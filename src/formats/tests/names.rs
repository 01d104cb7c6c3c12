use crate::formats::{ClassList, ReadErrorKind};

fn names(text: impl AsRef<[u8]>) -> Vec<String> {
    ClassList::read(text.as_ref(), None).unwrap().names
}

#[test]
fn only_the_pupils_are_read() {
    for text in [
        include_str!("../../../fixtures/faults/names-title.csv"),
        "Ann Lee\r\n\r\nBob Ray",
        "Class 4B,,\nAnn Lee,,\nBob Ray,,",
        "sep=;\nBil;Nama;Jantina\n1;Ann Lee;P\n2;Bob Ray;L",
        "SENARAI NAMA MURID\nBil,Nama Murid,Jantina\n1,Ann Lee,P\n2,Bob Ray,L\n,Jumlah: 2,",
        "First name\tSurname\tAge\nAnn\tLee\t9\nBob\tRay\t8",
        "Parent name,Name\nCy Lee,Ann Lee\nDi Ray,Bob Ray",
        "1,Ann Lee\n2,Bob Ray",
    ] {
        assert_eq!(names(text), ["Ann Lee", "Bob Ray"], "{text}");
    }
    assert_eq!(names("Lee, Ann\nRay, Bob"), ["Lee, Ann", "Ray, Bob"]);
}

#[test]
fn an_unclear_column_is_asked_for() {
    let table = "Nr,Wer,Ort\n1,Ann,Ulm\n2,Bob,Kiel".as_bytes();
    assert_eq!(ClassList::read(table, None).unwrap_err().kind(), ReadErrorKind::UnclearColumn);
    for column in ["wer", "2"] {
        assert_eq!(ClassList::read(table, Some(column)).unwrap().names, ["Ann", "Bob"]);
    }
}

#[test]
fn every_encoding_gives_the_same_names_and_a_stray_byte_spoils_none() {
    let text = "José Müller\nRenée";
    let files: [Vec<u8>; 5] = [
        format!("\u{feff}{text}").into(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        b"Jos\xe9 M\xfcller\nRen\xe9e".into(),
        b"Jos\xc3\xa9 M\xfcller\nRen\xc3\xa9e".into(),
    ];
    for bytes in files {
        assert_eq!(names(bytes), ["José Müller", "Renée"]);
    }
}
