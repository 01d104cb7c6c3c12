//! Bytes in any usual encoding, with any line ends, as numbered lines that can be looked ahead at.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;
use super::limits::MAX_LINE_BYTES;

const BLOCK: usize = 64 << 10;

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    /// Where `part`, a slice of this line, starts in it.
    pub fn offset_of(&self, part: &str) -> usize {
        offset_in(&self.text, part)
    }
}

/// Where `part`, a slice of `text`, starts in it.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(text.as_ptr().addr()).min(text.len())
}

pub(super) struct Lines<'a> {
    source: Box<dyn Read + Send + 'a>,
    block: Vec<u8>,
    utf16: Option<Decoder>,
    /// Bytes in an encoding that keeps ASCII as it is; those before `start` are used up.
    buffer: Vec<u8>,
    start: usize,
    after_return: bool,
    started: bool,
    ended: bool,
    count: usize,
    ahead: VecDeque<Line>,
    pub bytes_read: u64,
    /// Why the lines ended early.
    pub failure: Option<ReadError>,
}

impl<'a> Lines<'a> {
    pub fn new(source: Box<dyn Read + Send + 'a>) -> Self {
        Self {
            source,
            block: vec![0; BLOCK],
            utf16: None,
            buffer: vec![],
            start: 0,
            after_return: false,
            started: false,
            ended: false,
            count: 0,
            ahead: VecDeque::new(),
            bytes_read: 0,
            failure: None,
        }
    }

    /// The line that is `index` lines after the next one.
    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index {
            let line = self.read_line()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(index)
    }

    pub fn next(&mut self) -> Option<Line> {
        self.ahead.pop_front().or_else(|| self.read_line())
    }

    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    pub fn take(&mut self, count: usize) -> Vec<Line> {
        (0..count).map_while(|_| self.next()).collect()
    }

    fn read_line(&mut self) -> Option<Line> {
        let mut searched = 0;
        let length = loop {
            if self.after_return && self.start < self.buffer.len() {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_return = false;
            }
            let rest = &self.buffer[self.start..];
            match memchr::memchr2(b'\n', b'\r', &rest[searched..]) {
                Some(at) => break searched + at,
                None if rest.len() > MAX_LINE_BYTES => {
                    let (line, limit) = (self.count + 1, MAX_LINE_BYTES >> 20);
                    self.fail(format!("line {line} is longer than the limit of {limit} MB"));
                    return None;
                }
                None if self.ended && rest.is_empty() => return None,
                None if self.ended => break rest.len(),
                None => searched = rest.len(),
            }
            if let Err(cause) = self.fill() {
                self.fail(cause.to_string());
                return None;
            }
        };
        let bytes = &self.buffer[self.start..self.start + length];
        let text = match str::from_utf8(bytes) {
            // Joined files have a byte order mark at each seam, and old ones end in Ctrl-Z.
            Ok(text) => text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').to_owned(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(),
        };
        self.after_return = self.buffer.get(self.start + length) == Some(&b'\r');
        self.start = self.buffer.len().min(self.start + length + 1);
        self.bytes_read += (length as u64 + 1) << u8::from(self.utf16.is_some());
        self.count += 1;
        Some(Line { number: self.count, text })
    }

    fn fail(&mut self, message: String) {
        (self.buffer, self.start, self.ended) = (vec![], 0, true);
        self.failure = Some(ReadError::new(message));
    }

    fn fill(&mut self) -> io::Result<()> {
        self.buffer.drain(..self.start);
        self.start = 0;
        let mut length = 0;
        // The encoding shows in the first few bytes.
        while !self.ended && length < if self.started { 1 } else { 4 } {
            match self.source.read(&mut self.block[length..]) {
                Ok(0) => self.ended = true,
                Ok(count) => length += count,
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => return Err(cause),
            }
        }
        let bytes = &self.block[..length];
        if !std::mem::replace(&mut self.started, true) {
            self.utf16 = decoder_for(bytes)?;
        }
        let Some(decoder) = &mut self.utf16 else {
            self.buffer.extend_from_slice(bytes);
            return Ok(());
        };
        let mut text = String::with_capacity(2 * length + 16);
        let _ = decoder.decode_to_string(bytes, &mut text, self.ended);
        self.buffer.extend_from_slice(text.as_bytes());
        Ok(())
    }
}

/// A decoder if these first bytes are UTF-16; an error if they are no text at all.
fn decoder_for(bytes: &[u8]) -> io::Result<Option<Decoder>> {
    let problem = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => "this is UTF-32; save it as UTF-8",
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => return Ok(Some(UTF_16LE.new_decoder())),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => return Ok(Some(UTF_16BE.new_decoder())),
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            "this is a workbook or an archive; save the sheet as CSV, or unpack it"
        }
        [0x1f, 0x8b, ..] => "this is compressed with gzip; unpack it first",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'%', b'P', b'D', b'F', ..] => {
            "this is a picture or a PDF; type the grid as text, with . for a blank"
        }
        _ if bytes.iter().take(256).filter(|&&byte| byte < 9).count() > 3 => "this is not a text file",
        _ => return Ok(None),
    };
    Err(io::Error::other(problem))
}
