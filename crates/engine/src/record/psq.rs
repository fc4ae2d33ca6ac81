//! Gomocup's `.psq` files: a `Piskvorky WxH, …` line, then `x,y,millis` or `x,y` a line, then a
//! trailer that is ignored.

use super::error::Refusal;
use super::header::{self, FIVE_IN_A_ROW};
use super::item::number;
use super::slices::{before, first_line, first_word};
use super::source::{self, Fragments};
use super::tokens::COMMAS;
use super::{RecordFault, letters};
use crate::tree::ROOT;
use crate::{Action, Game, Setup, Tree, Variant};

const FIRST_WORD: &str = "piskvorky";

/// Whether a text starts with the first line of a Gomocup `.psq` file, whose lines are one record.
pub fn is_psq(text: &str) -> bool {
    size_in(&source::plain(text, Fragments::StartingALine)).is_some()
}

/// The game in a text, if it is in this form.
pub(super) fn read(text: &str) -> Option<Result<(Game, Tree), Refusal<'_>>> {
    let (token, (width, height)) = size_in(text)?;
    if let Some(second) = second_header(text) {
        return Some(Err(Refusal::new(second, RecordFault::SecondGame)));
    }
    let setup = Setup::new(Variant::Classic, width, height, FIVE_IN_A_ROW);
    Some(setup.map_err(|error| Refusal::new(token, error)).and_then(|setup| play(setup, text)))
}

fn size_in(text: &str) -> Option<(&str, (usize, usize))> {
    let line = first_line(text.trim_start());
    let name = Some(first_word(line)).filter(|word| word.eq_ignore_ascii_case(FIRST_WORD))?;
    let token = before(&line[name.len()..], |c| COMMAS.contains(&c)).trim();
    Some((token, header::size(token)?))
}

/// The start of a second file that was joined to the first. It may be in the middle of a line, if the
/// first file had no final line end.
fn second_header(text: &str) -> Option<&str> {
    text.trim_start().split('\n').skip(1).find_map(|line| {
        let header = line[line.to_ascii_lowercase().rfind(FIRST_WORD)?..].trim_end();
        size_in(header).map(|_| header)
    })
}

fn has_several_numbers(line: &str) -> bool {
    let fields = line.split(|c| COMMAS.contains(&c) || c == ';' || c == '\t');
    fields.filter_map(|field| number(field.trim())).count() > 1
}

fn play(setup: Setup, text: &str) -> Result<(Game, Tree), Refusal<'_>> {
    let (mut game, mut tree, mut node) = (Game::new(setup), Tree::new(setup), ROOT);
    for line in text.split('\n').map(str::trim).filter(|line| !line.is_empty()).skip(1) {
        let mut fields = line.split(COMMAS).map(|field| number(field.trim()));
        let square = match [(); 4].map(|()| fields.next()) {
            [Some(Some(column)), Some(Some(row)), _, None] => {
                letters::square_at(setup, column, row)
            }
            // Taking a damaged move for the trailer would drop the rest of the game unnoticed.
            _ if has_several_numbers(line) => {
                return Err(Refusal::new(line, RecordFault::NotAMove).or_undecoded(line));
            }
            _ => break,
        };
        let turn = square.and_then(|square| game.play(Action::Classic(square)));
        node = tree.attach(node, turn.map_err(|fault| Refusal::new(line, fault))?.clone());
    }
    Ok((game, tree))
}
