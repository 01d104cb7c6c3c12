//! Names for digits, cells and houses, and lists of them, in one voice and language.

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use crate::messages::{self, Language, Message};
use crate::puzzle::digits::{self, Digits};
use crate::puzzle::symbols::{COLOURS, SHAPES, Symbols};
use crate::puzzle::{Boxes, House, Layout};

/// Who an explanation is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Voice {
    /// Short words and no coordinates; the picture points.
    Child,
    /// Every reason spelled out.
    #[default]
    Beginner,
    /// Standard names and notation.
    Expert,
}

/// Says things about one grid.
#[derive(Clone, Copy)]
pub(crate) struct Speaker<'a> {
    pub layout: &'a Layout,
    pub voice: Voice,
    pub language: Language,
    pub symbols: Symbols,
}

/// Named values for a message.
pub(crate) type Values<'v> = &'v [(&'static str, FluentValue<'v>)];

impl<'a> Speaker<'a> {
    pub fn new(layout: &'a Layout, voice: Voice, language: Language, symbols: Symbols) -> Self {
        Self { layout, voice, language, symbols: symbols.for_size(layout.size) }
    }

    /// A message in this voice if it has a form for it, else its plain form.
    pub fn format(&self, key: &str, args: &FluentArgs) -> String {
        let voiced = match self.voice {
            Voice::Child => "child",
            Voice::Beginner => "",
            Voice::Expert => "expert",
        };
        let text =
            [voiced, ""].iter().find_map(|attribute| messages::format(self.language, key, attribute, args));
        debug_assert!(text.is_some(), "no message {key}");
        text.unwrap_or_else(|| key.to_owned())
    }

    /// The values that every message may use.
    pub fn args(&self) -> FluentArgs<'static> {
        let mut args = FluentArgs::new();
        args.set("symbols", self.symbols.id());
        args
    }

    pub fn say(&self, key: &str, values: Values) -> String {
        let mut args: FluentArgs = self.args().into_iter().collect();
        values.iter().for_each(|(name, value)| args.set(*name, value.clone()));
        self.format(key, &args)
    }

    /// What stands between two texts: the message `between-items`, `between-clauses` or the like.
    pub fn joint(&self, id: &'static str) -> String {
        Message::new(id).in_language(self.language)
    }

    /// The same, but an expert's notation has one punctuation in every language.
    pub fn notation_joint(&self, id: &'static str) -> String {
        Message::new(id).in_language(if self.voice == Voice::Expert {
            Language::English
        } else {
            self.language
        })
    }

    /// Joins items with commas, and the last two by the message `list-and` or `list-or`.
    pub fn list(&self, conjunction: &str, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        match items.pop() {
            Some(last) if items.is_empty() => last,
            Some(last) => {
                let join = |key: &str, rest: String, last: String| {
                    self.say(key, &[("rest", rest.into()), ("last", last.into())])
                };
                // In notation every item is joined alike.
                let is_notation = self.voice == Voice::Expert && messages::has(conjunction, "expert");
                let rest = match is_notation {
                    true => items
                        .into_iter()
                        .reduce(|rest, next| join(conjunction, rest, next))
                        .unwrap_or_default(),
                    false if conjunction == "list-of-clauses" => items.join(&self.joint("between-phrases")),
                    false => items.join(&self.joint("between-items")),
                };
                join(conjunction, rest, last)
            }
            None => String::new(),
        }
    }

    pub fn digit(&self, digit: u8) -> String {
        let index = usize::from(digit).saturating_sub(1);
        match self.symbols {
            Symbols::Digits => digits::character(digit).into(),
            Symbols::Letters => char::from(b'A' + index as u8).into(),
            Symbols::Colours => self.say(&format!("colour-{}", COLOURS[index % COLOURS.len()]), &[]),
            Symbols::Shapes => self.say(&format!("shape-{}", SHAPES[index % SHAPES.len()]), &[]),
            // The page shows only the shape until the child has coloured it.
            Symbols::Outlines => {
                let name = |symbols| Self { symbols, ..*self }.digit(digit).into();
                self.say(
                    "colour-and-shape",
                    &[("colour", name(Symbols::Colours)), ("shape", name(Symbols::Shapes))],
                )
            }
        }
    }

    pub fn digits(&self, conjunction: &str, digits: Digits) -> String {
        let names = digits.iter().map(|digit| self.digit(digit));
        if self.voice == Voice::Expert && matches!(self.symbols, Symbols::Digits | Symbols::Letters) {
            return names.collect();
        }
        self.list(conjunction, names)
    }

    pub fn cell(&self, cell: usize) -> String {
        self.cells(&[cell])
    }

    pub fn cells(&self, cells: &[usize]) -> String {
        match self.voice {
            Voice::Child => self.say("marked-cells", &[("count", cells.len().into())]),
            _ => self.list("list-and", cells.iter().map(|&cell| self.layout.cell(cell).to_string())),
        }
    }

    /// The key by which a message tells rows, columns, boxes, regions and diagonals apart.
    pub fn house_kind(&self, house: usize) -> &'static str {
        match self.layout.house(house) {
            House::Row(_) => "row",
            House::Column(_) => "column",
            House::Box(_) if matches!(self.layout.boxes, Boxes::Jigsaw(_)) => "region",
            House::Box(_) => "box",
            House::Diagonal(_) => "diagonal",
            House::Extra(_) => "region",
        }
    }

    pub fn house(&self, house: usize) -> String {
        if self.voice == Voice::Expert {
            return self.layout.house(house).to_string();
        }
        if let House::Extra(number) = self.layout.house(house) {
            return self.say("house-extra", &[("number", number.into())]);
        }
        let (size, index) = (self.layout.size, house % self.layout.size);
        let mut place = match index {
            0 => "first".to_owned(),
            _ if index + 1 == size => "last".to_owned(),
            _ => "other".to_owned(),
        };
        if let (House::Box(_), &Boxes::Rectangles { rows, columns }) =
            (self.layout.house(house), &self.layout.boxes)
        {
            // There are `columns` boxes down and `rows` across.
            let name = |names: [&'static str; 3], at: usize, count: usize| {
                (count <= 3).then(|| names[at * 2 / (count - 1)])
            };
            let names = name(["top", "middle", "bottom"], index / rows, columns).zip(name(
                ["left", "middle", "right"],
                index % rows,
                rows,
            ));
            place = names.map_or("other".to_owned(), |(down, across)| format!("{down}-{across}"));
        }
        self.say(
            &format!("house-{}", self.house_kind(house)),
            &[("number", (index + 1).into()), ("place", place.into())],
        )
    }

    pub fn houses(&self, houses: &[usize]) -> String {
        let kinds: Vec<&str> = houses.iter().map(|&house| self.house_kind(house)).collect();
        if self.voice != Voice::Expert
            && houses.len() > 1
            && ["row", "column"].iter().any(|kind| kinds.iter().all(|own| own == kind))
        {
            let numbers =
                self.list("list-and", houses.iter().map(|house| (house % self.layout.size + 1).to_string()));
            return self.say(&format!("house-{}s", kinds[0]), &[("numbers", numbers.into())]);
        }
        self.list("list-and", houses.iter().map(|&house| self.house(house)))
    }

    /// The name of a step, and then some text about it.
    pub fn named(&self, name: &str, text: &str) -> String {
        self.say("name-then-text", &[("name", name.into()), ("text", text.into())])
    }

    /// A technique's name.
    pub fn technique(&self, id: &str) -> String {
        self.say(&format!("technique-{id}"), &[])
    }
}

/// Gives each sentence a capital, unless it starts with a name such as `r5c3`, and drops empty lines
/// and the spaces that the script does not want.
pub(crate) fn capitalised(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(capitalised_line).filter(|line| !line.is_empty()).collect();
    messages::closed_up(lines.join("\n"))
}

fn capitalised_line(text: &str) -> String {
    let mut result = String::with_capacity(text.len());
    let mut starts_sentence = true;
    for word in text.split_whitespace() {
        let mut characters = word.chars();
        match characters.next() {
            Some(first)
                if starts_sentence && !word.contains(|character: char| character.is_ascii_digit()) =>
            {
                result.extend(first.to_uppercase().chain(characters));
            }
            _ => result.push_str(word),
        }
        result.push(' ');
        starts_sentence = word.ends_with(['.', '?', '!']);
    }
    result.pop();
    result
}
