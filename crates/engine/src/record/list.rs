//! Reads a text that may hold one game or many. `docs/rules.md` gives the rules, under "Several games
//! in one text".
//!
//! The text is first cut into blocks, at each line that surely starts a record. Most blocks are one
//! record. The rest hold games with no setup, which only playing them can tell apart.

use super::source::{self, Fragments};
use super::span::Span;
use super::{MAX_RECORDS, RecordError, RecordFault, chat, is_psq, paste};
use crate::Tree;

const MAX_COMMENT_CHARS: usize = 200;

/// One record of a text, read or refused.
#[derive(Clone, Debug)]
pub struct RecordEntry {
    /// Its first line, from 1.
    pub line: usize,
    /// The `# …` comment on its last line, trimmed, and cut to 200 characters.
    pub comment: Option<String>,
    /// Its game with any variations. An error's line counts in the whole text.
    pub tree: Result<Tree, RecordError>,
}

/// Reads every record in a pasted text or a file. A blank text, or one of comments, has none.
///
/// A damaged record is an entry with an error, and the others are still read. So are lines that could
/// be one game or several. The whole text is refused only if it has over [`MAX_RECORDS`] records,
/// or a record that is too long and has that many lines.
///
/// ```
/// let entries = qttt_engine::read_records("4x4: 1-2\n  3-4 # Ada\nclassic: 5 5")?;
///
/// assert_eq!(entries[0].tree.clone()?.to_string(), "quantum 4x4 k4: 1-2 3-4");
/// assert_eq!(entries[0].comment.as_deref(), Some("Ada"));
/// assert!(entries[1].tree.as_ref().is_err_and(|error| error.line == 3));
/// # Ok::<(), qttt_engine::RecordError>(())
/// ```
pub fn read_records(text: &str) -> Result<Vec<RecordEntry>, RecordError> {
    let whole = Span { line: 1, text };
    if paste::is_sgf(text) || is_chat(whole) {
        return Ok(Vec::from_iter(all_lines(whole).map(|span| Found::Record(span).entry())));
    }
    let blocks = blocks(whole)?;
    let in_list = blocks.len() > 1;
    let mut found = Vec::new();
    for Block { kind, span } in blocks {
        match kind {
            Kind::TooLong | Kind::Psq | Kind::Link => found.push(Found::Record(span)),
            Kind::WithSetup => found.extend(records_from_setup(span, in_list)),
            Kind::Bare => found.extend(bare_records(span)),
        }
        if let Some(extra) = found.get(MAX_RECORDS) {
            return Err(extra.span().refuse(RecordFault::TooManyRecords));
        }
    }
    Ok(found.into_iter().map(Found::entry).collect())
}

/// Lines that make one entry.
enum Found<'a> {
    Record(Span<'a>),
    /// Lines that could be one game or several. The refusal points at the second of them.
    Ambiguous {
        span: Span<'a>,
        second_line: Span<'a>,
    },
}

impl<'a> Found<'a> {
    fn span(&self) -> Span<'a> {
        match *self {
            Self::Record(span) | Self::Ambiguous { span, .. } => span,
        }
    }

    fn entry(self) -> RecordEntry {
        let span = self.span();
        let last_line = span.text.rsplit(['\n', '\r']).next().unwrap_or_default();
        RecordEntry {
            line: span.line,
            comment: source::comment_in(last_line)
                .map(|comment| comment.chars().take(MAX_COMMENT_CHARS).collect()),
            tree: match self {
                Self::Record(span) => span.read(),
                Self::Ambiguous { second_line, .. } => {
                    Err(second_line.refuse(RecordFault::OneGameOrSeveral))
                }
            },
        }
    }
}

/// A span without the blank lines and comments at its ends.
fn all_lines(span: Span<'_>) -> Option<Span<'_>> {
    Some(span.part(span.lines().next()?, span.lines().last()?))
}

/// Whether a text is a message with a link in it, as opposed to a list that has links among its
/// records. The other lines of a message are not games.
fn is_chat(whole: Span<'_>) -> bool {
    if whole.is_too_long()
        || chat::game_links(&source::plain(whole.text, Fragments::Anywhere)).is_none()
    {
        return false;
    }
    let is_record = |line: Span<'_>| {
        is_psq(line.text)
            || !line.has_link() && (line.has_setup() && line.is_game() || line.is_finished_game())
    };
    !whole.lines().any(is_record) && !whole.lines().all(Span::is_link)
}

/// A line that starts a record, and the lines after it that may belong to that record.
struct Block<'a> {
    kind: Kind,
    span: Span<'a>,
}

/// What a block starts with.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A line over the size limit, which is refused without being read.
    TooLong,
    Psq,
    Link,
    WithSetup,
    /// None of the others.
    Bare,
}

impl Kind {
    fn of(line: Span<'_>) -> Self {
        if line.is_too_long() {
            Self::TooLong
        } else if is_psq(line.text) {
            Self::Psq
        } else if line.has_link() {
            Self::Link
        } else if line.has_setup() {
            Self::WithSetup
        } else {
            Self::Bare
        }
    }
}

fn blocks(whole: Span<'_>) -> Result<Vec<Block<'_>>, RecordError> {
    let mut blocks: Vec<Block<'_>> = Vec::new();
    // Whether the last block is the start of a setup that is written over several lines.
    let mut awaits_colon = false;
    let mut lines_in_block = 0;
    for line in whole.lines() {
        let kind = Kind::of(line);
        let continues = |block: &&mut Block<'_>| match (block.kind, kind) {
            (Kind::TooLong | Kind::Link, _) | (_, Kind::TooLong | Kind::Psq) => false,
            // The lines after a `.psq` file's moves may hold any text.
            (Kind::Psq, _) => !(kind == Kind::WithSetup && line.has_colon()),
            (_, Kind::Link) => false,
            (_, Kind::WithSetup) => awaits_colon && !whole.part(block.span, line).repeats_setup(),
            (_, Kind::Bare) => true,
        };
        if let Some(block) = blocks.last_mut().filter(continues) {
            block.span = whole.part(block.span, line);
            awaits_colon = awaits_colon && kind == Kind::WithSetup && line.is_unfinished_setup();
            lines_in_block += 1;
            // The block is over a limit both as one record and as a list, so stop reading.
            if lines_in_block > MAX_RECORDS && block.span.is_too_long() {
                return Err(if line.is_single_action() {
                    block.span.refuse(RecordFault::TooLong)
                } else {
                    line.refuse(RecordFault::TooManyRecords)
                });
            }
        } else if blocks.len() == MAX_RECORDS {
            return Err(line.refuse(RecordFault::TooManyRecords));
        } else {
            blocks.push(Block { kind, span: line });
            awaits_colon = kind != Kind::TooLong && line.is_unfinished_setup();
            lines_in_block = 1;
        }
    }
    Ok(blocks)
}

/// The record that starts with a setup. If the block does not read as one record, it may end in lines
/// that are no part of that record, and each of those is an entry of its own.
fn records_from_setup(block: Span<'_>, in_list: bool) -> Vec<Found<'_>> {
    let Some(cut) = first_line_after_record(block, in_list) else {
        return vec![Found::Record(block)];
    };
    let others = block.lines().skip_while(|line| line.line < cut).take(MAX_RECORDS);
    lines_before(block, cut).into_iter().chain(others).map(Found::Record).collect()
}

fn first_line_after_record(block: Span<'_>, in_list: bool) -> Option<usize> {
    // Most records are one line, and need not be played to find where they end.
    block.lines().nth(1)?;
    let failed_at = block.read().err()?.line;
    let rest = || block.lines().skip(1).skip_while(|line| line.line < failed_at);
    let next = rest().next()?;
    let follows_the_end =
        !next.is_single_action() && lines_before(block, next.line)?.is_finished_game();
    let only_prose_is_left = in_list && rest().all(Span::is_prose);
    if follows_the_end || only_prose_is_left {
        return Some(next.line);
    }
    rest().take(MAX_RECORDS).find(|line| line.is_finished_game()).map(|line| line.line)
}

fn lines_before(block: Span<'_>, end: usize) -> Option<Span<'_>> {
    Some(block.part(block, block.lines().take_while(|line| line.line < end).last()?))
}

/// Lines with no setup: one record, a game a line, or text that could be either.
fn bare_records(block: Span<'_>) -> Vec<Found<'_>> {
    // One line over the limit is enough to have the text refused.
    let lines: Vec<_> = block.lines().take(MAX_RECORDS + 1).collect();
    // A game is often written an action a line, and a list of one-move games is not plausible.
    if lines.iter().filter(|line| !line.is_single_action()).nth(1).is_none() {
        return vec![Found::Record(block)];
    }
    let labels_go_on = lines[1..].iter().any(|line| line.has_later_label());
    if block.is_game() {
        let is_ambiguous = !labels_go_on && lines.iter().all(|line| line.is_game());
        return vec![match is_ambiguous {
            true => Found::Ambiguous { span: block, second_line: lines[1] },
            false => Found::Record(block),
        }];
    }
    // It is a damaged record, unless something shows that the lines are separate games.
    let is_list = lines.len() > MAX_RECORDS
        || lines.iter().any(|line| line.is_finished_game())
        || !labels_go_on && has_games_that_do_not_join(block, &lines);
    if is_list {
        lines.into_iter().map(Found::Record).collect()
    } else {
        vec![Found::Record(block)]
    }
}

/// Whether some neighbouring lines are each a legal game, but are not legal one after another.
fn has_games_that_do_not_join(block: Span<'_>, lines: &[Span<'_>]) -> bool {
    lines.split(|line| !line.is_game()).any(|run| match *run {
        [first, .., last] => !block.part(first, last).is_game(),
        _ => false,
    })
}
