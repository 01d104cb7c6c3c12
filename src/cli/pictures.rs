//! Saves the pictures of a document as SVG files, and finds their addresses.

use std::io::Write;
use std::path::Path;

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use super::Failure;
use super::output::{Output, OutputArgs};
use crate::{Document, message};

const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// Each picture's file, to be finished together with the document, and its address as seen from `reader`.
pub(super) fn draft(
    document: &Document,
    folder: &Path,
    stem: &str,
    reader: Option<&Path>,
) -> Result<(Vec<Output>, Vec<String>), Failure> {
    std::fs::create_dir_all(folder).map_err(|cause| {
        message!("print-no-folder", name = folder.display().to_string(), cause = cause.to_string())
    })?;
    let (mut files, mut addresses) = (vec![], vec![]);
    for (picture, number) in document.pictures().iter().zip(1..) {
        let path = folder.join(format!("{stem}-{number:03}.svg"));
        addresses.push(address(&path, reader)?);
        let mut file = OutputArgs { output: Some(path) }.open(&[])?;
        file.write_all(picture.svg().as_bytes())?;
        files.push(file);
    }
    Ok((files, addresses))
}

/// The same in a folder named after the reader's file. A stream has no such place, and gets no files.
pub(super) fn draft_beside(
    document: &Document,
    reader: Option<&Path>,
) -> Result<(Vec<Output>, Vec<String>), Failure> {
    let is_file = |path: &&Path| *path != Path::new("-") && (path.is_file() || !path.exists());
    let Some(reader) = reader.filter(is_file) else { return Ok(Default::default()) };
    let mut folder = reader.with_extension("").into_os_string();
    folder.push("-pictures");
    draft(document, Path::new(&folder), "picture", Some(reader))
}

fn address(picture: &Path, reader: Option<&Path>) -> Result<String, Failure> {
    let picture = std::path::absolute(picture)?;
    let reader = std::path::absolute(reader.unwrap_or(Path::new("-")))?;
    let shared = picture.iter().zip(&reader).take_while(|(a, b)| a == b).count();
    let up = reader.iter().skip(shared + 1).map(|_| "..".to_owned());
    let down =
        picture.iter().skip(shared).map(|part| percent_encode(part.as_encoded_bytes(), UNSAFE).to_string());
    Ok(up.chain(down).join("/"))
}
