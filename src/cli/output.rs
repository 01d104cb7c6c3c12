//! Where results go: standard output, or a file that is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Seek, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use itertools::Itertools;

use super::Failure;

/// A file with one of these extensions must be in the format that it names.
const FORMAT_EXTENSIONS: [&str; 18] = [
    "csv", "docx", "htm", "html", "jpg", "json", "jsonl", "md", "pdf", "png", "sdk", "sdm", "sdx", "ss",
    "svg", "tsv", "xlsx", "xml",
];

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

    /// Whether this is the same path as another output's.
    pub fn is(&self, other: Option<&Path>) -> bool {
        let whole = |path: Option<&Path>| std::path::absolute(path?).ok();
        other.is_some() && whole(other) == whole(self.path())
    }

    /// The format that was asked for, else the one that the extension of `-o` names, else the default.
    pub fn format<F: ValueEnum>(&self, asked: Option<F>, default: F) -> Result<F, Failure> {
        let chosen = asked.or_else(|| self.format_by_extension());
        if let Some(extension) =
            self.extension().filter(|own| chosen.is_none() && FORMAT_EXTENSIONS.contains(&own.as_str()))
        {
            let formats = F::value_variants().iter().filter_map(F::to_possible_value);
            let formats = formats.map(|format| format.get_name().to_owned()).join(", ");
            return Err(Failure::new(format!(
                "this command cannot write a .{extension} file; its formats are {formats}"
            )));
        }
        Ok(chosen.unwrap_or(default))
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
            return Ok(Output { name: "the output".into(), sink: Sink::Standard(io::stdout()) });
        };
        let name = path.display().to_string();
        if path.is_file() && inputs.iter().any(|input| is_same_file(input, path)) {
            return Err(Failure::new(format!("{name} is also the input; write to another name")));
        }
        let sink = Sink::open(path).map_err(|cause| cannot_write(&name, cause))?;
        Ok(Output { name, sink })
    }
}

/// An open output. It is not buffered, so write in large pieces.
pub(super) struct Output {
    name: String,
    sink: Sink,
}

enum Sink {
    Standard(io::Stdout),
    /// A device or a pipe, which cannot be replaced.
    Direct(File),
    /// The draft has no name, so that an interrupted run leaves nothing behind.
    Whole {
        draft: File,
        path: PathBuf,
    },
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return File::options().write(true).open(path).map(Self::Direct);
        }
        if fs::metadata(path).is_ok_and(|found| found.permissions().readonly()) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        Ok(Self::Whole { draft: tempfile::tempfile_in(folder(&path))?, path })
    }
}

impl Output {
    pub fn is_terminal(&self) -> bool {
        matches!(&self.sink, Sink::Standard(stdout) if stdout.is_terminal())
    }

    /// Completes the output. A file gets its name only now.
    pub fn finish(mut self) -> Result<(), Failure> {
        self.flush()?;
        if let Sink::Whole { draft, path } = self.sink {
            publish(draft, &path).map_err(|cause| cannot_write(&self.name, cause))?;
        }
        Ok(())
    }

    fn stream(&mut self) -> &mut dyn Write {
        match &mut self.sink {
            Sink::Standard(stdout) => stdout,
            Sink::Direct(file) | Sink::Whole { draft: file, .. } => file,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream().write(bytes).map_err(|cause| cannot_write(&self.name, cause))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream().flush().map_err(|cause| cannot_write(&self.name, cause))
    }
}

fn cannot_write(name: &str, cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("cannot write {name}: {cause}"))
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

fn publish(mut draft: File, path: &Path) -> io::Result<()> {
    // `File::create_new` gives the permissions of an ordinary new file.
    let mut named = tempfile::Builder::new().make_in(folder(path), |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        named.as_file().set_permissions(old.permissions())?;
    }
    draft.rewind()?;
    io::copy(&mut draft, named.as_file_mut())?;
    named.persist(path).map(drop).map_err(|fault| fault.error)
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
