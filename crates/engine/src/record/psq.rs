//! Gomocup's `.psq` files: a `Piskvorky WxH, …` line, then `x,y,millis` a line, then a trailer.

use super::error::Refusal;
use super::header::{self, FIVE_IN_A_ROW};
use super::item::number;
use super::slices::{before, first_line, first_word};
use super::source::{self, Fragments};
use super::{RecordFault, letters};
use crate::tree::ROOT;
use crate::{Action, Game, Setup, Tree, Variant};

/// Whether a text starts with the first line of a Gomocup `.psq` file, whose lines are one record.
pub fn is_psq(text: &str) -> bool {
    size_in(&source::plain(text, Fragments::StartingALine)).is_some()
}

/// The game in a text, if it is in this form.
pub(super) fn read(text: &str) -> Option<Result<(Game, Tree), Refusal<'_>>> {
    let (token, (width, height)) = size_in(text)?;
    let setup = Setup::new(Variant::Classic, width, height, FIVE_IN_A_ROW);
    Some(setup.map_err(|error| Refusal::new(token, error)).and_then(|setup| play(setup, text)))
}

fn size_in(text: &str) -> Option<(&str, (usize, usize))> {
    let line = first_line(text.trim_start());
    let name = Some(first_word(line)).filter(|word| word.eq_ignore_ascii_case("piskvorky"))?;
    let token = before(&line[name.len()..], &|c| c == ',').trim();
    Some((token, header::size(token)?))
}

fn play(setup: Setup, text: &str) -> Result<(Game, Tree), Refusal<'_>> {
    let (mut game, mut tree, mut node) = (Game::new(setup), Tree::new(setup), ROOT);
    for line in text.split('\n').map(str::trim).filter(|line| !line.is_empty()).skip(1) {
        let mut fields = line.split(',').map(|field| number(field.trim()));
        let square = match [(); 4].map(|()| fields.next()) {
            [Some(Some(column)), Some(Some(row)), Some(_), None] => {
                letters::square_at(setup, column, row)
            }
            // Taking a damaged move for the trailer would drop the rest of the game unnoticed.
            _ if line.split([',', ';', '\t']).filter_map(|field| number(field.trim())).count()
                > 1 =>
            {
                return Err(Refusal::new(line, RecordFault::NotAMove).or_undecoded(line));
            }
            _ => break,
        };
        let turn = square.and_then(|square| game.play(Action::Classic(square)));
        node = tree.attach(node, turn.map_err(|fault| Refusal::new(line, fault))?.clone());
    }
    Ok((game, tree))
}
