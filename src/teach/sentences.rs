//! Cuts the words of a step into sentences.

/// A remark in brackets stays with the sentence before it, and no step has a full stop inside a word.
pub(super) fn sentences(words: &str) -> impl Iterator<Item = &str> {
    let mut rest = words.trim();
    std::iter::from_fn(move || {
        let mut depth = 0_usize;
        let end = rest.char_indices().find_map(|(at, mark)| {
            depth = (depth + usize::from(mark == '[')).saturating_sub(usize::from(mark == ']'));
            let end = at + mark.len_utf8();
            let next = rest[end..].trim_start();
            let has_remark =
                next.starts_with('[') || mark != '\n' && next.starts_with([')', '(', '）', '（']);
            (depth == 0 && ".?!。？！\n]".contains(mark) && !has_remark).then_some(end)
        });
        let (sentence, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after.trim_start();
        Some(sentence.trim_end()).filter(|sentence| !sentence.is_empty())
    })
}
