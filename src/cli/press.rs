//! `press`: each puzzle and its answer as pictures for a printer. `schedule` writes them too.

use std::io::Write;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use rayon::prelude::*;

use super::batch::ThreadArgs;
use super::file_names::{ANSWER, FileNames};
use super::flags::language;
use super::input::{self, InputArgs};
use super::output::{self, Output, OutputArgs};
use super::{Failure, Outcome, Said, exit};
use crate::{DocumentError, Options, PressPicture, Record, message};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The folder for the pictures, which are named by id
    #[arg(short, long = "output", value_name = "FOLDER", alias = "pictures")]
    output: PathBuf,
    #[command(flatten)]
    threads: ThreadArgs,
    #[command(flatten)]
    pictures: PressArgs,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(clap::Args)]
pub(super) struct PressArgs {
    /// The kinds of file to write for each picture
    #[arg(long = "picture-format", value_name = "FORMAT,…", value_delimiter = ',', ignore_case = true)]
    #[arg(default_value = "svg,png,pdf", help_heading = "Pictures")]
    formats: Vec<Format>,
    /// The width of a picture, in millimetres
    #[arg(long, value_name = "MM", default_value = "80", value_parser = millimetres, help_heading = "Pictures")]
    width: f32,
    /// The dots to the inch of a PNG
    #[arg(long, value_name = "N", default_value = "600", help_heading = "Pictures")]
    #[arg(value_parser = clap::value_parser!(u32).range(36..=4800))]
    dpi: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, clap::ValueEnum)]
enum Format {
    Svg,
    Png,
    Pdf,
}

fn millimetres(text: &str) -> Result<f32, String> {
    let width =
        text.trim_end_matches("mm").trim().parse().ok().filter(|width| (10.0..=1000.0).contains(width));
    width.ok_or_else(|| message!("press-width-expected").said())
}

/// The pictures of some puzzles, to be finished together with what goes with them.
#[derive(Default)]
pub(super) struct Drafts {
    pub files: Vec<Output>,
    /// What the files of each puzzle are called, without their endings; empty for a faulty puzzle.
    pub names: Vec<String>,
    pub outcome: Outcome,
}

impl PressArgs {
    pub fn draft(
        &self,
        records: &[&Record],
        folder: &Path,
        inputs: &[PathBuf],
        threads: ThreadArgs,
    ) -> Result<Drafts, Failure> {
        let drawn: Vec<_> =
            threads.pool()?.install(|| records.par_iter().map(|one| self.draw(one)).collect());
        let drawn: Vec<_> = drawn.into_iter().try_collect().map_err(Failure::new)?;
        if drawn.iter().any(Result::is_ok) {
            std::fs::create_dir_all(folder).map_err(|cause| {
                message!("press-no-folder", name = folder.display().to_string(), cause = cause.to_string())
            })?;
        }
        let (mut drafts, mut names) = (Drafts::default(), FileNames::default());
        for (record, files) in records.iter().zip(drawn) {
            let Ok(files) = files.inspect_err(|fault| exit::error(input::about(record, fault.said()))) else {
                drafts.names.push(String::new());
                drafts.outcome = Outcome::Faulty;
                continue;
            };
            let name = names.take(record.id());
            if name != record.id() {
                exit::note(input::about(record, message!("press-renamed", name = &name).said()));
            }
            for (ending, bytes) in files {
                let mut file =
                    OutputArgs { output: Some(folder.join(format!("{name}{ending}"))) }.open(inputs)?;
                file.write_all(&bytes)?;
                drafts.files.push(file);
            }
            drafts.names.push(name);
        }
        let cautions = records.iter().filter_map(|record| PressPicture::caution(&record.puzzle));
        cautions.map(|caution| caution.said()).unique().for_each(exit::note);
        Ok(drafts)
    }

    /// The ending and the bytes of each file, or else what is wrong with the puzzle.
    fn draw(&self, record: &Record) -> Result<Result<Vec<File>, crate::Message>, DocumentError> {
        let mut options = Options::default();
        (options.symbols, options.language) = (record.symbols, language());
        let pair = match PressPicture::pair(&record.puzzle, self.width, &options) {
            Ok(pair) => pair,
            Err(status) => return Ok(Err(message!("editor-faulty", status = status.id()))),
        };
        let file = |((picture, side), format): ((&PressPicture, &str), &Format)| {
            Ok(match format {
                Format::Svg => (format!("{side}.svg"), picture.svg().into_bytes()),
                Format::Png => (format!("{side}.png"), picture.png(self.dpi)?),
                Format::Pdf => (format!("{side}.pdf"), picture.pdf()?),
            })
        };
        pair.iter()
            .zip(["", ANSWER])
            .cartesian_product(self.formats.iter().unique())
            .map(file)
            .try_collect()
            .map(Ok)
    }
}

type File = (String, Vec<u8>);

pub(super) fn run(args: Args) -> Result<Outcome, Failure> {
    let mut input = args.input.open(None)?;
    let (records, read) = input.all()?;
    let drafts =
        args.pictures.draft(&records.iter().collect_vec(), &args.output, input.paths(), args.threads)?;
    let count = drafts.files.len();
    output::finish_all(drafts.files)?;
    exit::tell(message!("press-written", count, folder = args.output.display().to_string()));
    Ok(drafts.outcome.max(read))
}
