use qttt_engine::{Action, NodeId, ROOT};
use qttt_model::{
    EndedBy, Flip, Game, Holder, HolderStatus, Invitation, Live, NewGame, Opponent, Side,
    SignedMessage, TimeControl,
};

/// X must choose a collapse, and `@4` wins on the tie-break.
pub const W: &str = "1-2 4-5 2-3 5-6 3-6 1-4";

pub fn for_two(record: &str) -> Game {
    Game::new(NewGame::for_two("game", record)).unwrap()
}

/// X's and O's copies of a game by link.
pub fn by_link(record: &str) -> [Game; 2] {
    Side::BOTH.map(|side| {
        let new = NewGame::for_two("game", record);
        Game::new(NewGame { opponent: Opponent::Friend, side: Some(side), ..new }).unwrap()
    })
}

/// A copy of a live game that "host" has offered as X. `key` stands for a pair of keys.
pub fn live(setup: &str, key: &str) -> Game {
    Game::new(new_live(setup, key)).unwrap()
}

pub fn new_live(setup: &str, key: &str) -> NewGame {
    let is_host = key == "host";
    let invitation = Invitation {
        secret: "secret".into(),
        host: "host".into(),
        side: Side::O,
        setup: setup.into(),
        relays: Vec::new(),
        clock: None,
    };
    let private = key.bytes().cycle().take(32).map(|byte| format!("{byte:02x}")).collect();
    let guest = Holder { handouts: 0, status: HolderStatus::Arriving, key: key.into() };
    NewGame {
        opponent: Opponent::Friend,
        side: Some(if is_host { Side::X } else { Side::O }),
        live: Some(Live { keys: [(key.into(), private)].into(), ..Live::new(invitation) }),
        guest: (!is_host).then_some(guest),
        ..NewGame::for_two("game", setup)
    }
}

/// The host's and the guest's copies, once each has heard the other.
pub fn paired(setup: &str) -> [Game; 2] {
    paired_with(setup, None)
}

pub fn paired_with(setup: &str, clock: Option<TimeControl>) -> [Game; 2] {
    let [mut x, mut o] =
        ["host", "guest"].map(|key| Game::new(NewGame { clock, ..new_live(setup, key) }).unwrap());
    o.claim_seat();
    exchange(&mut o, &mut x);
    [x, o]
}

pub fn message(game: &mut Game) -> SignedMessage {
    game.announce();
    let (view, message) = (game.live_view().unwrap(), game.message().unwrap());
    SignedMessage { author: view.holders[message.side].clone().unwrap().key, message }
}

/// Each hears the other, and then the other's receipt.
pub fn exchange(a: &mut Game, b: &mut Game) {
    for _ in 0..2 {
        b.receive(&[message(a)], false);
        a.receive(&[message(b)], false);
    }
}

/// Has whoever is to act play each action, and delivers it.
pub fn play_live([x, o]: &mut [Game; 2], actions: &str) {
    for action in actions.split(' ') {
        play(if x.summary().turn == Side::X { x } else { o }, action);
        exchange(x, o);
    }
}

pub fn send_link(from: &mut Game, to: &mut Game) {
    let link = from.link_to_send().expect("there is something to send");
    from.note_link_sent(&link).unwrap();
    to.open_link(&link, false).unwrap();
}

pub fn play(game: &mut Game, actions: &str) {
    for action in actions.split(' ') {
        game.play(game.head(), action.parse().unwrap()).unwrap();
    }
}

/// How the coin falls, if this copy is the one to play that.
pub fn fall(game: &Game) -> Option<String> {
    match game.flip()? {
        Flip::Ready { action } => Some(action),
        _ => None,
    }
}

pub fn undo(game: &mut Game) {
    game.move_head(game.tree()[game.head()].parent().unwrap_or(ROOT)).unwrap();
}

pub fn merged(a: &Game, b: &Game) -> Game {
    let mut game = a.clone();
    game.merge(b).unwrap();
    game
}

pub fn legal_actions(game: &Game, node: NodeId) -> Vec<Action> {
    game.record(node).parse::<qttt_engine::Game>().unwrap().position().legal_actions()
}

pub fn head(game: &Game) -> String {
    without_setup(&game.record(game.head()))
}

pub fn tree(game: &Game) -> String {
    without_setup(&game.tree().to_string())
}

/// What ended it, and X's and O's points.
pub fn result(game: &Game) -> Option<(EndedBy, f64, f64)> {
    game.result().map(|result| (result.by, result.points.x, result.points.o))
}

fn without_setup(record: &str) -> String {
    record.split_once(':').unwrap().1.trim().into()
}
