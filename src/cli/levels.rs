//! `--level`, which names one level, or for some commands several.

use clap::ValueEnum;
use clap::builder::{PossibleValue, TypedValueParser, ValueParser};
use itertools::Itertools;

use crate::Level;

/// What `--level` is read as.
pub(super) trait LevelFlag: Clone + Send + Sync + 'static {
    fn parser() -> ValueParser;
}

impl LevelFlag for Level {
    fn parser() -> ValueParser {
        clap::value_parser!(Level).into()
    }
}

/// As in `easy,mild`: each once, in the order given.
#[derive(Clone, Debug)]
pub(super) struct Several(pub Vec<Level>);

impl LevelFlag for Several {
    fn parser() -> ValueParser {
        ListParser.into()
    }
}

#[derive(Clone)]
struct ListParser;

impl TypedValueParser for ListParser {
    type Value = Several;

    fn parse_ref(
        &self,
        command: &clap::Command,
        flag: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<Several, clap::Error> {
        let level = |name: &str| clap::value_parser!(Level).parse_ref(command, flag, name.trim().as_ref());
        let levels: Vec<Level> = value.to_string_lossy().split(',').map(level).try_collect()?;
        Ok(Several(levels.into_iter().unique().collect()))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Level::value_variants().iter().filter_map(Level::to_possible_value)))
    }
}
