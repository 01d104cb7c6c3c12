//! `completions` and `man`: help for the shell, made from the same definitions as `--help`.

use std::io::Write;

use clap_complete::Shell;
use clap_mangen::Man;

use super::output::OutputArgs;
use super::{Failure, Outcome, definition};

#[derive(clap::Args)]
pub(super) struct CompletionsArgs {
    /// The shell to complete for
    shell: Shell,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn completions(args: CompletionsArgs) -> Result<Outcome, Failure> {
    let mut script = vec![];
    clap_complete::generate(args.shell, &mut definition(), "whydoku", &mut script);
    write(&args.output, &script)
}

/// One page, with a section for each command.
pub(super) fn man(output: OutputArgs) -> Result<Outcome, Failure> {
    let mut command = definition().disable_help_subcommand(true);
    command.build();
    let (whole, mut page) = (Man::new(command.clone()), vec![]);
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_description_section(&mut page)?;
    whole.render_extra_section(&mut page)?;
    for one in command.get_subcommands().filter(|one| !one.is_hide_set()) {
        let (man, mut part) = (Man::new(one.clone()), vec![]);
        man.render_synopsis_section(&mut part)?;
        man.render_description_section(&mut part)?;
        man.render_options_section(&mut part)?;
        man.render_extra_section(&mut part)?;
        writeln!(page, ".SH \"WHYDOKU {}\"", one.get_name().to_uppercase())?;
        page.extend(String::from_utf8_lossy(&part).replace(".SH ", ".SS ").bytes());
    }
    // The examples are the only extra text, and their lines must stay apart.
    let page = String::from_utf8_lossy(&page)
        .replace(" EXTRA\n", " NOTES\n")
        .replace("\n  whydoku ", "\n.br\n  whydoku ");
    write(&output, page.as_bytes())
}

fn write(args: &OutputArgs, bytes: &[u8]) -> Result<Outcome, Failure> {
    args.check_plain()?;
    let mut output = args.open(&[])?;
    output.write_all(bytes)?;
    output.finish().map(|()| Outcome::Done)
}
