//! Reads the record on one line of input.

use std::borrow::Cow;
use std::str::FromStr;

use anyhow::{Result, anyhow};
use qttt_engine::{MAX_RECORD_BYTES, RecordError, RecordFault, is_blank_record};

/// The game or tree on line `number`, or nothing if the line is blank or a comment.
pub(super) fn read<R: FromStr<Err = RecordError>>(line: &[u8], number: usize) -> Option<Result<R>> {
    // Decoding is lossy so that a comment may be in any encoding. In a token, the replacement
    // character is refused.
    let text = String::from_utf8_lossy(line);
    if line.len() <= MAX_RECORD_BYTES && is_blank_record(&text) {
        return None;
    }
    let was_utf8 = matches!(text, Cow::Borrowed(_));
    Some(text.parse().map_err(|mut error: RecordError| {
        error.line = number;
        if was_utf8 || error.fault == RecordFault::TooLong {
            error.into()
        } else {
            anyhow!("{error} (the line is not valid UTF-8)")
        }
    }))
}
