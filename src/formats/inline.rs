use super::{Options, ReadError, Record, hodoku, json, line};

pub(super) fn read(text: &str, options: &Options) -> Result<Record, ReadError> {
    if text.starts_with('{') {
        json::read(text, options)
    } else if hodoku::is_library_line(text) {
        hodoku::read(text)
    } else {
        line::read(text, options)
    }
}
