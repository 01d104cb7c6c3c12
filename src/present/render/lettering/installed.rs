//! The fonts of the system. They are not looked at until some character needs one.

use std::sync::{LazyLock, Mutex, OnceLock, PoisonError};

use fontdb::{Database, FaceInfo, Stretch, Style};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use rustybuzz::ttf_parser::Face;
use unicode_script::Script;

use super::advice::noto_family;
use super::typeface::{self, Typeface};

/// Sans faces with the Simplified forms of Chinese characters, on Linux, macOS and Windows.
const SIMPLIFIED: [&str; 7] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans GB",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
];

static DATABASE: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

static FONTS: LazyLock<Vec<Installed>> = LazyLock::new(|| {
    // The last resort of macOS has a box for every character.
    let real = DATABASE.faces().filter(|info| !info.post_script_name.contains("LastResort"));
    real.map(|info| Installed { info, characters: OnceLock::new(), weights: Default::default() }).collect()
});

struct Installed {
    info: &'static FaceInfo,
    /// In order.
    characters: OnceLock<Vec<u32>>,
    /// For regular and for bold text.
    weights: [OnceLock<Option<Typeface>>; 2],
}

impl Installed {
    fn covers(&self, text: &str) -> bool {
        let read = || DATABASE.with_face_data(self.info.id, characters_of).flatten().unwrap_or_default();
        let characters = self.characters.get_or_init(read);
        typeface::visible(text).all(|character| characters.binary_search(&character.into()).is_ok())
    }

    fn typeface(&self, bold: bool) -> Option<&Typeface> {
        let load = |file: &[u8], index| Typeface::new(file.to_vec().leak(), index, bold);
        self.weights[usize::from(bold)].get_or_init(|| DATABASE.with_face_data(self.info.id, load)?).as_ref()
    }
}

fn characters_of(file: &[u8], index: u32) -> Option<Vec<u32>> {
    let face = Face::parse(file, index).ok().filter(typeface::has_outlines)?;
    let mut characters = vec![];
    for table in face.tables().cmap?.subtables.into_iter().filter(|table| table.is_unicode()) {
        table.codepoints(|code| {
            characters.extend(table.glyph_index(code).filter(|glyph| glyph.0 != 0).map(|_| code));
        });
    }
    characters.sort_unstable();
    characters.dedup();
    Some(characters)
}

/// Less is better. The name comes last, so that the order of the files does not matter.
pub(super) fn rank(info: &FaceInfo, script: Script, bold: bool) -> impl Ord {
    let family = info.families.first().map_or("", |(name, _)| name);
    let noto = noto_family(script);
    let wished = noto.as_deref().into_iter().chain(SIMPLIFIED).position(|name| name == family);
    let is_odd = info.style != Style::Normal || info.stretch != Stretch::Normal || info.monospaced;
    let weight = info.weight.0.abs_diff(if bold { 700 } else { 400 });
    (wished.unwrap_or(usize::MAX), is_odd, !family.contains("Sans"), family, weight, &info.post_script_name)
}

/// The best typeface for a script that has all of a text.
pub(super) fn covering(text: &str, script: Script, bold: bool) -> Option<&'static Typeface> {
    type Rankings = FxHashMap<(Script, bool), Vec<&'static Installed>>;
    static RANKINGS: LazyLock<Mutex<Rankings>> = LazyLock::new(Mutex::default);
    let mut rankings = RANKINGS.lock().unwrap_or_else(PoisonError::into_inner);
    let ranked = || FONTS.iter().sorted_by_cached_key(|font| rank(font.info, script, bold)).collect();
    let fonts = rankings.entry((script, bold)).or_insert_with(ranked);
    fonts.iter().filter(|font| font.covers(text)).find_map(|font| font.typeface(bold))
}
