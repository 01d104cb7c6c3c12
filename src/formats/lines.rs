//! Text with any line ends, as numbered lines that can be looked ahead at.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::decode::{self, Source};
use super::error::{refuse, unreadable};
use super::limits::{MAX_BYTES, too_large};
use super::signature::{self, Opened};
use super::{ReadError, ReadErrorKind};
use crate::message;

const BLOCK: usize = 32 << 10;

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
    /// None once it has ended.
    source: Option<Source<'a>>,
    /// The bytes before `start` are used up.
    buffer: Vec<u8>,
    start: usize,
    after_return: bool,
    count: usize,
    ahead: VecDeque<Line>,
    pub bytes_read: u64,
    /// Why the lines ended early.
    pub failure: Option<ReadError>,
    /// The bytes, if they are not text.
    binary: Option<Opened<'a>>,
}

impl<'a> Lines<'a> {
    pub fn new(bytes: impl Read + Send + 'a) -> Self {
        let (source, binary, failure) = match signature::open(Box::new(bytes)) {
            Ok(Opened::Text(text)) => (Some(text), None, None),
            Ok(archive @ Opened::Archive(_)) => {
                (None, Some(archive), Some(ReadErrorKind::NotText.saying(message!("is-workbook"))))
            }
            Ok(picture @ Opened::Picture(_)) => {
                (None, Some(picture), Some(ReadErrorKind::NotText.saying(message!("is-picture"))))
            }
            Err(failure) => (None, None, Some(failure)),
        };
        let (buffer, ahead) = (vec![], VecDeque::new());
        Self {
            source,
            binary,
            buffer,
            start: 0,
            after_return: false,
            count: 0,
            ahead,
            bytes_read: 0,
            failure,
        }
    }

    /// The bytes, if they may be a workbook. Left here, they are a failure to read text.
    pub fn take_archive(&mut self) -> Option<Source<'a>> {
        let Some(Opened::Archive(bytes)) = self.binary.take_if(|own| matches!(own, Opened::Archive(_)))
        else {
            return None;
        };
        self.failure = None;
        Some(bytes)
    }

    /// Likewise, if they are a picture.
    pub fn take_picture(&mut self) -> Option<Source<'a>> {
        let Some(Opened::Picture(bytes)) = self.binary.take_if(|own| matches!(own, Opened::Picture(_)))
        else {
            return None;
        };
        self.failure = None;
        Some(bytes)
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
        let length = self.find_end().unwrap_or_else(|failure| {
            (self.buffer, self.start, self.source, self.failure) = (vec![], 0, None, Some(failure));
            None
        })?;
        // Joined files have a byte order mark at each seam, and old ones end in Ctrl-Z.
        let bytes = &self.buffer[self.start..self.start + length];
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let text = decode::text(bytes.strip_suffix(b"\x1a").unwrap_or(bytes));
        self.after_return = self.buffer.get(self.start + length) == Some(&b'\r');
        self.start = self.buffer.len().min(self.start + length + 1);
        self.bytes_read += length as u64 + 1;
        self.count += 1;
        Some(Line { number: self.count, text })
    }

    /// The length of the next line, once it is all in the buffer.
    fn find_end(&mut self) -> Result<Option<usize>, ReadError> {
        let mut searched = 0;
        loop {
            if self.after_return && self.start < self.buffer.len() {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_return = false;
            }
            let rest = &self.buffer[self.start..];
            let end = memchr::memchr2(b'\n', b'\r', &rest[searched..]).map(|at| searched + at);
            searched = end.unwrap_or(rest.len());
            if searched > MAX_BYTES {
                return Err(too_large(message!("numbered-line", number = self.count + 1)));
            } else if end.is_some() || self.source.is_none() {
                return Ok((!rest.is_empty()).then_some(searched));
            }
            self.fill()?;
        }
    }

    fn fill(&mut self) -> Result<(), ReadError> {
        let Some(source) = &mut self.source else { return Ok(()) };
        self.buffer.drain(..std::mem::take(&mut self.start));
        let kept = self.buffer.len();
        self.buffer.resize(kept + BLOCK, 0);
        let result = source.read(&mut self.buffer[kept..]);
        self.buffer.truncate(kept + result.as_ref().unwrap_or(&0));
        match result {
            Ok(0) => self.source = None,
            Err(cause) if cause.kind() != io::ErrorKind::Interrupted => return Err(unreadable(cause)),
            _ => {}
        }
        if self.count == 0 && self.buffer.iter().take(256).filter(|&&byte| byte < b'\t').count() > 3 {
            refuse!(NotText: message!("is-binary"));
        }
        Ok(())
    }
}
