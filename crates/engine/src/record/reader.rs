//! Plays a record's items, and checks what Goff's notation claims along the way.

use super::error::Refusal;
use super::item::{self, Item, NamedMark};
use super::tokens::Tokens;
use super::{RecordFault, header, letters};
use crate::tree::{MAX_NESTING, ROOT};
use crate::{Action, Game, IllegalAction, Landing, LandingCause, Mark, Phase, Setup, Square, Tree};

/// How a record may name its squares.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Squares {
    Numbered,
    NumberedOrLettered,
}

/// The main line, and all the lines.
pub(super) fn read(record: &str, squares: Squares) -> Result<(Game, Tree), Refusal<'_>> {
    let mut tokens = Tokens::new(record);
    let setup =
        header::implied_by_coordinates(record).map_or_else(|| header::read(&mut tokens), Ok);
    let lines = setup.and_then(|setup| play_all(setup, tokens, squares));
    lines.map_err(|refusal| refusal.or_undecoded(record))
}

fn play_all(
    setup: Setup,
    tokens: Tokens<'_>,
    squares: Squares,
) -> Result<(Game, Tree), Refusal<'_>> {
    let mut reader = Reader {
        game: Game::new(setup),
        tree: Tree::new(setup),
        nodes: vec![ROOT],
        variations: Vec::new(),
        previous: None,
        last_square_written: Written::Nothing,
    };
    for token in tokens {
        let item = match item::parse(token) {
            Err(RecordFault::NotAMove) if squares == Squares::NumberedOrLettered => {
                letters::parse(token, setup).map(Item::Action)
            }
            item => item,
        };
        let applied = item.and_then(|item| reader.apply(item, token));
        applied.map_err(|fault| Refusal::new(without_separator(token), fault))?;
    }
    match reader.variations.last() {
        Some(open) => Err(Refusal::new(open.bracket, RecordFault::UnclosedVariation)),
        None => Ok((reader.game, reader.tree)),
    }
}

/// Drops the `!` that separates a consequence from what stands before it.
fn without_separator(token: &str) -> &str {
    token.strip_prefix('!').filter(|claim| !claim.is_empty()).unwrap_or(token)
}

/// How much of the automatic last square the record has written out.
#[derive(Clone, Copy, Default, PartialEq)]
enum Written {
    #[default]
    Nothing,
    Placement,
    Collapse,
}

struct Reader<'a> {
    /// The line being read.
    game: Game,
    tree: Tree,
    /// The tree's node for each position of that line.
    nodes: Vec<usize>,
    /// Those that are open, outermost first.
    variations: Vec<Variation<'a>>,
    previous: Option<Item>,
    last_square_written: Written,
}

/// An open variation, and what it takes to return to the line that it left.
struct Variation<'a> {
    bracket: &'a str,
    /// The number of actions that the two lines share.
    shared: usize,
    replaced: Action,
    node: usize,
    last_square_written: Written,
}

impl<'a> Reader<'a> {
    fn apply(&mut self, item: Item, token: &'a str) -> Result<(), RecordFault> {
        match (self.previous.replace(item), item) {
            (_, Item::CloseVariation) => self.close_variation(),
            (Some(Item::Result), _) => Err(RecordFault::AfterResult),
            (_, Item::OpenVariation) => self.open_variation(token),
            (_, Item::Label | Item::Result) | (Some(Item::Placement(..)), Item::LoopNote) => Ok(()),
            (_, Item::LoopNote) => Err(RecordFault::NotAMove),
            (_, Item::Action(action)) => self.play(action).map(drop),
            (_, Item::Placement(named, a, b)) => self.place(named, a, b),
            (_, Item::Choice(named, square)) => self.choose(named, square),
            (_, Item::Consequence(named, square)) => self.confirm(named, square),
        }
    }

    fn open_variation(&mut self, bracket: &'a str) -> Result<(), RecordFault> {
        let start = self.variations.last().map_or(0, |outer| outer.shared);
        let replaced = self.game.played()[start..].last().ok_or(RecordFault::NothingToVary)?.action;
        if self.variations.len() == MAX_NESTING {
            return Err(RecordFault::NestedTooDeep);
        }
        let shared = self.game.played().len() - 1;
        let last_square_written = std::mem::take(&mut self.last_square_written);
        let node = self.nodes[shared + 1];
        self.variations.push(Variation { bracket, shared, replaced, node, last_square_written });
        self.rewind(shared);
        Ok(())
    }

    fn close_variation(&mut self) -> Result<(), RecordFault> {
        let variation = self.variations.pop().ok_or(RecordFault::NoVariation)?;
        if self.game.played().len() == variation.shared {
            return Err(RecordFault::EmptyVariation);
        }
        self.rewind(variation.shared);
        self.game.play(variation.replaced)?;
        self.nodes.push(variation.node);
        self.last_square_written = variation.last_square_written;
        Ok(())
    }

    fn rewind(&mut self, played: usize) {
        self.game.truncate(played);
        self.nodes.truncate(played + 1);
    }

    /// Plays an action, or accepts the last square written out. Returns the mark that a move made.
    fn play(&mut self, action: Action) -> Result<Option<Mark>, RecordFault> {
        if let Some(&Landing { mark, square, cause: LandingCause::LastSquare }) =
            self.last_cascade().last()
            && action == Action::Spooky(square, square)
            && self.last_square_written == Written::Nothing
        {
            self.last_square_written = Written::Placement;
            return Ok(Some(mark));
        }
        let parent = self.nodes[self.game.played().len()];
        let turn = self.game.play(action)?;
        self.nodes.push(self.tree.attach(parent, turn.clone()));
        Ok(turn.mark)
    }

    fn place(&mut self, named: NamedMark, a: Square, b: Square) -> Result<(), RecordFault> {
        match self.play(Action::Spooky(a, b))? {
            Some(mark) if mark.player() != named.player => {
                Err(RecordFault::WrongPlayer(mark.player()))
            }
            Some(mark) if !named.is(mark) => Err(RecordFault::WrongNumber(mark.subscript())),
            _ => Ok(()),
        }
    }

    /// Plays the collapse in which a mark of the loop lands in `square`, or accepts the last
    /// square's own.
    fn choose(&mut self, named: NamedMark, square: Square) -> Result<(), RecordFault> {
        if self.last_square_written == Written::Placement
            && self.last_cascade().last().is_some_and(|last| named.is(last.mark))
        {
            self.last_square_written = Written::Collapse;
            return self.confirm(named, square);
        }
        let position = self.game.position();
        if position.phase() == Phase::Over {
            return Err(IllegalAction::GameOver.into());
        }
        let pending = position.pending_loop().ok_or(IllegalAction::NoLoop)?;
        let on_loop = pending.moves.iter().find(|spooky| named.is(spooky.mark));
        let mark = on_loop.ok_or(RecordFault::NotOnLoop)?.mark;
        let lands_there = |&action: &Action| {
            position.after(action).is_ok_and(|after| after.landed(square) == Some(mark))
        };
        let action = position.legal_actions().into_iter().find(lands_there);
        self.play(action.ok_or(RecordFault::NotInSquare(mark, square))?).map(drop)
    }

    fn confirm(&self, named: NamedMark, claimed: Square) -> Result<(), RecordFault> {
        match self.last_cascade().iter().find(|landing| named.is(landing.mark)) {
            None => Err(RecordFault::DoesNotLand),
            Some(landing) if landing.square == claimed => Ok(()),
            Some(&Landing { mark, square: actual, .. }) => {
                Err(RecordFault::LandsElsewhere { mark, actual, claimed })
            }
        }
    }

    fn last_cascade(&self) -> &[Landing] {
        self.game.played().last().map_or(&[], |turn| &turn.cascade)
    }
}
