//! Where results go: standard output, or a file that is written whole or not at all.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use itertools::Itertools;
use mime_guess::mime::{APPLICATION_OCTET_STREAM, Mime, TEXT_HTML, TEXT_PLAIN};
use tempfile::{SpooledTempFile, TempPath};

use super::Said;
use super::{Failure, exit, progress};
use crate::{TableWriter, message};

/// Extensions that name a format, and are not in the list of media types.
const OWN_EXTENSIONS: [&str; 8] = ["jsonl", "ndjson", "opensudoku", "sdk", "sdm", "sdx", "ss", "typ"];
/// A draft up to this size stays in memory, so that a thousand pictures need no thousand open files.
const HELD_BYTES: usize = 1 << 20;

#[derive(clap::Args, Clone, Debug, Default)]
pub(super) struct OutputArgs {
    /// Write to this file; its extension chooses the format
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl OutputArgs {
    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Whether another path leads to the same file, by whatever way.
    pub fn is(&self, other: Option<&Path>) -> bool {
        self.path()
            .zip(other)
            .is_some_and(|(own, other)| is_same_file(own, other) || resolved(own) == resolved(other))
    }

    /// The format that was asked for, else the one that the extension of `-o` names, else the default.
    pub fn format<F: ValueEnum>(&self, asked: Option<F>, default: F) -> Result<F, Failure> {
        let chosen = asked.or_else(|| self.format_by_extension());
        if let Some(extension) = self.extension().filter(|own| chosen.is_none() && promises_a_format(own)) {
            let formats = F::value_variants().iter().filter_map(F::to_possible_value);
            let formats = formats.map(|format| format.get_name().to_owned()).join(", ");
            return Err(message!("extension-not-written", extension, formats).into());
        }
        Ok(chosen.unwrap_or(default))
    }

    /// For a script or a manual page, whose extensions are many: refuses those of documents and pictures.
    pub fn check_plain(&self) -> Result<(), Failure> {
        let is_document = |extension: &String| {
            let is_source = |one: Mime| {
                one != TEXT_HTML && (one.type_() == "text" || one.subtype().as_str().starts_with("x-"))
            };
            promises_a_format(extension) && !mime_guess::from_ext(extension).first().is_some_and(is_source)
        };
        self.extension()
            .filter(is_document)
            .map_or(Ok(()), |extension| Err(message!("extension-not-plain", extension).into()))
    }

    fn extension(&self) -> Option<String> {
        Some(self.path()?.extension()?.to_str()?.to_ascii_lowercase())
    }

    pub fn format_by_extension<F: ValueEnum>(&self) -> Option<F> {
        let extension = self.extension()?;
        let name = match extension.as_str() {
            "jsonl" | "ndjson" => "json",
            "md" => "markdown",
            "htm" => "html",
            "txt" => "text",
            "xml" => "opensudoku",
            other => other,
        };
        F::from_str(name, true).ok()
    }

    /// Opens the output, which must be none of `inputs`. Nothing is kept until [`Output::finish`].
    pub fn open(&self, inputs: &[PathBuf]) -> Result<Output, Failure> {
        let Some(path) = self.path() else {
            return Ok(Output {
                name: message!("standard-output").said(),
                sink: Sink::Standard(io::stdout()),
                is_abandoned: false,
                rows: None,
            });
        };
        let name = path.display().to_string();
        if path.is_file() && inputs.iter().any(|input| is_same_file(input, path)) {
            return Err(message!("output-is-input", name).into());
        }
        let sink = Sink::open(path).map_err(|cause| cannot_write(&name, cause))?;
        Ok(Output { name, sink, is_abandoned: false, rows: None })
    }
}

/// Whether other programs would expect more of such a file than plain text.
fn promises_a_format(extension: &str) -> bool {
    let media_type = mime_guess::from_ext(extension).first();
    OWN_EXTENSIONS.contains(&extension)
        || media_type.is_some_and(|one| one != TEXT_PLAIN && one != APPLICATION_OCTET_STREAM)
}

/// An open output. It is not buffered, so write in large pieces.
pub(super) struct Output {
    name: String,
    sink: Sink,
    is_abandoned: bool,
    /// What has been written for a workbook, which can only be made whole.
    rows: Option<Vec<u8>>,
}

enum Sink {
    Standard(io::Stdout),
    /// A device or a pipe, which cannot be replaced.
    Direct(File),
    /// The draft has no name, so that an interrupted run leaves nothing behind.
    Whole {
        draft: SpooledTempFile,
        path: PathBuf,
    },
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return File::options().write(true).open(path).map(Self::Direct);
        }
        if fs::metadata(path).is_ok_and(|found| found.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, message!("read-only").said()));
        }
        let path = resolved(path);
        // A folder that takes no file shows now, and not after the work.
        tempfile::tempfile_in(folder(&path))?;
        Ok(Self::Whole { draft: tempfile::spooled_tempfile_in(HELD_BYTES, folder(&path)), path })
    }
}

impl Output {
    pub fn is_terminal(&self) -> bool {
        matches!(&self.sink, Sink::Standard(stdout) if stdout.is_terminal())
    }

    /// Says whether what is written is [rows for a workbook](TableWriter::for_workbook).
    pub fn set_workbook(&mut self, is_workbook: bool) -> Result<(), Failure> {
        if is_workbook && self.is_terminal() {
            return Err(message!("workbook-to-terminal").into());
        }
        self.rows = is_workbook.then(Vec::new);
        Ok(())
    }

    /// There was no result at all, so no file is to be replaced.
    pub fn abandon(&mut self) {
        self.is_abandoned = true;
    }

    /// Completes the output. A file gets its name only now.
    pub fn finish(self) -> Result<(), Failure> {
        finish_all([self])
    }

    /// Puts a file's draft beside the place where it is to go.
    fn stage(mut self) -> io::Result<Option<Staged>> {
        if let Some(rows) = self.rows.take().filter(|_| !self.is_abandoned) {
            let refusal = |fault: crate::WriteError| cannot_write(&self.name, io::Error::other(fault.said()));
            let workbook = TableWriter::workbook(&rows).map_err(refusal)?;
            self.write_all(&workbook)?;
        }
        self.flush()?;
        let Sink::Whole { draft, path } = self.sink else { return Ok(None) };
        if self.is_abandoned {
            exit::note(message!("output-not-written", name = self.name));
            return Ok(None);
        }
        let new = named_copy(draft, &path).map_err(|cause| cannot_write(&self.name, cause))?;
        Ok(Some(Staged { name: self.name, new, path }))
    }

    fn stream(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Standard(stdout) => stdout,
            Sink::Direct(file) => file,
            Sink::Whole { draft, .. } => draft,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(rows) = &mut self.rows {
            return rows.write(bytes);
        }
        let written = if progress::is_watched() && self.is_terminal() {
            progress::suspend(|| self.stream().write_all(bytes).map(|()| bytes.len()))
        } else {
            self.stream().write(bytes)
        };
        written.map_err(|cause| cannot_write(&self.name, cause))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream().flush().map_err(|cause| cannot_write(&self.name, cause))
    }
}

struct Staged {
    name: String,
    new: TempPath,
    path: PathBuf,
}

/// Completes outputs that belong together, such as a sheet and its key: all of them, or none.
pub(super) fn finish_all(outputs: impl IntoIterator<Item = Output>) -> Result<(), Failure> {
    let staged: Vec<Staged> = outputs.into_iter().map(Output::stage).flatten_ok().try_collect()?;
    let mut paths = HashSet::new();
    if let Some(again) = staged.iter().find(|one| !paths.insert(&one.path)) {
        return Err(message!("two-outputs-one-file", name = &again.name).into());
    }
    let (mut replaced, count) = (vec![], staged.len());
    for Staged { name, new, path } in staged {
        // The last has nothing after it that could fail.
        let old = (replaced.len() + 1 < count && path.exists()).then(|| backup(&path)).transpose();
        match old.and_then(|old| Ok(new.persist(&path).map(|()| old)?)) {
            Ok(old) => replaced.push((path, old)),
            Err(cause) => {
                for (path, old) in replaced {
                    let _best_effort =
                        old.map_or_else(|| fs::remove_file(&path), |old| Ok(old.persist(&path)?));
                }
                return Err(cannot_write(&name, cause).into());
            }
        }
    }
    Ok(())
}

fn cannot_write(name: &str, cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), message!("cannot-write", name, cause = cause.to_string()).said())
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

/// Where a path leads through links and `..`, even if no file is there yet.
fn resolved(path: &Path) -> PathBuf {
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    // The system gives up on a loop of links at about this depth too.
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder(&path).join(target);
    }
    let in_real_folder = || Some(fs::canonicalize(folder(&path)).ok()?.join(path.file_name()?));
    fs::canonicalize(&path).ok().or_else(in_real_folder).unwrap_or_else(|| path.clone())
}

fn named_copy(mut draft: SpooledTempFile, path: &Path) -> io::Result<TempPath> {
    // `File::create_new` gives the permissions of an ordinary new file.
    let mut named = tempfile::Builder::new().make_in(folder(path), |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        named.as_file().set_permissions(old.permissions())?;
    }
    draft.rewind()?;
    io::copy(&mut io::BufReader::with_capacity(HELD_BYTES, draft), named.as_file_mut())?;
    Ok(named.into_temp_path())
}

fn backup(path: &Path) -> io::Result<TempPath> {
    let copy = tempfile::NamedTempFile::new_in(folder(path))?.into_temp_path();
    fs::copy(path, &copy).map(|_| copy)
}

#[cfg(unix)]
fn is_same_file(a: &Path, b: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path| fs::metadata(path).ok().map(|found| (found.dev(), found.ino()));
    identity(a).is_some_and(|first| Some(first) == identity(b))
}

#[cfg(not(unix))]
fn is_same_file(a: &Path, b: &Path) -> bool {
    fs::canonicalize(a).is_ok_and(|first| fs::canonicalize(b).is_ok_and(|second| first == second))
}

#[test]
fn when_the_second_file_cannot_be_put_in_place_the_first_is_put_back() {
    let folder = tempfile::tempdir().unwrap();
    let [sheet, new, key] = ["sheet", "new", "key"].map(|name| folder.path().join(name));
    fs::write(&sheet, "old").unwrap();
    let outputs =
        [&sheet, &new, &key].map(|path| OutputArgs { output: Some(path.clone()) }.open(&[]).unwrap());
    fs::create_dir(&key).unwrap();
    assert!(finish_all(outputs).is_err());
    assert_eq!(fs::read_to_string(&sheet).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}
