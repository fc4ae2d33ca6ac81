//! Seeded runs in which several browsers use copies of one game carelessly.

use std::collections::{BTreeMap, BTreeSet};

use qttt_model::{EndedBy, Game, OfferKind, Side, SignedMessage, TimeControl, TurnLink};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::*;

const SETUPS: [&str; 4] =
    ["quantum 3x3 k3:", "quantum 3x3 k3 chance:", "classic 3x3 k3:", "wave 3x3 k3 q3:"];
const RUNS: u64 = 600;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    ForTwo,
    ByLink,
    /// It may go over to links, and back.
    Live,
    /// Live, and on devices whose clocks are hours apart.
    Timed,
}

struct World {
    rng: Pcg64,
    kind: Kind,
    /// Between friends, the first two are X's and the others O's.
    browsers: [Game; 4],
    /// Every state that any of them has been in.
    copies: Vec<Game>,
    links: Vec<TurnLink>,
    messages: Vec<SignedMessage>,
    /// The records that a person has deleted, with all that followed them.
    deleted: Vec<String>,
}

impl World {
    fn run(kind: Kind, seed: u64) -> Self {
        let setup = SETUPS[seed as usize % SETUPS.len()];
        let [x, o] = match kind {
            Kind::ForTwo => [for_two(setup), for_two(setup)],
            Kind::ByLink => by_link(setup),
            Kind::Live => paired(setup),
            Kind::Timed => paired_with(setup, Some(TimeControl { base: 200, increment: 2 })),
        };
        let mut world = Self {
            rng: Pcg64::seed_from_u64(seed),
            kind,
            browsers: [x.clone(), x, o.clone(), o],
            copies: Vec::new(),
            links: Vec::new(),
            messages: Vec::new(),
            deleted: Vec::new(),
        };
        for now in 0..world.rng.random_range(10..250) {
            let browser = world.rng.random_range(0..4);
            let now = now * 5_000 + browser as u64 * 7_200_000;
            world.step(browser);
            world.browsers[browser].note_time(now);
            world.browsers[browser].claim_timeout(now);
            world.copies.push(world.browsers[browser].clone());
        }
        world
    }

    fn step(&mut self, browser: usize) {
        let (rng, game) = (&mut self.rng, &mut self.browsers[browser]);
        let side = game.side().unwrap();
        game.prepare_coin(&format!("{side:?}'s secret"));
        let nodes: Vec<_> = game.tree().ids().filter(|&node| game.has(node)).collect();
        let any_node = *nodes.choose(rng).unwrap();
        let is_mine = |game: &Game, turn| self.kind == Kind::ForTwo || game.side() == Some(turn);
        match rng.random_range(0..100) {
            0..30 if is_mine(game, game.summary().turn) => play_any(game, game.head(), rng),
            30..33 if any_node != game.head() => play_any(game, any_node, rng),
            33..35 => {
                self.deleted.push(game.record(any_node));
                game.delete_path(any_node);
            }
            35..38 if self.kind == Kind::ForTwo => game.move_head(any_node).unwrap(),
            38..41 if game.decider(game.head()).is_some_and(|by| is_mine(game, by)) => undo(game),
            41 if rng.random_bool(0.5) => game.resign(side),
            42..46 => game.offer(OfferKind::Takeback),
            46 => game.offer(OfferKind::Draw),
            47 => game.withdraw_offer(),
            48..57 => {
                if let Some(offer) = game.pending_offer() {
                    game.answer(offer.id, rng.random_bool(0.6));
                }
            }
            57 if self.kind == Kind::Live => game.set_by_links(game.summary().live.is_some()),
            58..62 => {
                let same_side = self.copies.iter().filter(|copy| copy.side() == Some(side));
                if let Some(copy) = same_side.collect::<Vec<_>>().choose(rng) {
                    game.import(&Game::from_json(&copy.to_json()).unwrap()).unwrap();
                }
            }
            62.. => {
                if let Some(link) = game.link_to_send() {
                    game.note_link_sent(&link).unwrap();
                    self.links.push(link);
                }
                // What arrives is usually recent, and may be late, repeated, or one's own.
                if let Some(link) = self.links[self.links.len().saturating_sub(3)..].choose(rng) {
                    open_link(game, link);
                }
                if matches!(self.kind, Kind::Live | Kind::Timed) {
                    self.messages.push(message(game));
                    let recent = &self.messages[self.messages.len().saturating_sub(5)..];
                    receive(game, &[recent.choose(rng).unwrap().clone()]);
                }
            }
            _ => {}
        }
    }

    /// Everyone comes online, and sends every link that they owe. Nothing else passes between them.
    fn deliver_everything(&mut self) {
        for _ in 0..4 {
            for from in 0..4 {
                let side = self.browsers[from].side().unwrap();
                self.browsers[from].prepare_coin(&format!("{side:?}'s secret"));
                let link = self.browsers[from].link_to_send();
                let is_live = matches!(self.kind, Kind::Live | Kind::Timed);
                let signed = is_live.then(|| message(&mut self.browsers[from]));
                for game in &mut self.browsers {
                    receive(game, signed.as_slice());
                    link.iter().for_each(|link| open_link(game, link));
                }
            }
        }
    }
}

/// These people play in two browsers, and so accept a flip that one of them can't check.
fn open_link(game: &mut Game, link: &TurnLink) {
    game.open_link(link, true).unwrap();
}

fn receive(game: &mut Game, messages: &[SignedMessage]) {
    assert_eq!(game.receive(messages, true), None);
}

fn play_any(game: &mut Game, from: usize, rng: &mut Pcg64) {
    if from == game.head() && game.flip().is_some() {
        fall(game).iter().for_each(|action| play(game, action));
        return;
    }
    // A few actions to choose from make loops, and make browsers agree as well as differ.
    let actions = legal_actions(game, from);
    if let Some(&action) = actions[..actions.len().min(4)].choose(rng) {
        game.play(from, action).unwrap();
    }
}

fn merge_all<'a>(first: &Game, copies: impl IntoIterator<Item = &'a Game>) -> Game {
    copies.into_iter().fold(first.clone(), |game, copy| merged(&game, copy))
}

fn paths_of(game: &Game) -> BTreeSet<String> {
    game.tree().turns_with_ids().iter().map(|(node, _)| game.record(*node)).collect()
}

/// Making a world costs more than checking it, so each is checked for every property.
fn check_worlds(kinds: [Kind; 2]) {
    for kind in kinds {
        for seed in 0..RUNS {
            let (mut world, run) = (World::run(kind, seed), format!("{kind:?}, seed {seed}"));
            copies_merge_to_the_same_game_in_any_order_and_however_often(&mut world, &run);
            a_merge_drops_no_path_that_nobody_deleted(&world, &run);
            a_copy_reads_back_from_its_json(&world, &run);
        }
    }
}

#[test]
fn copies_of_games_at_one_screen_and_live_merge_soundly() {
    check_worlds([Kind::ForTwo, Kind::Live]);
}

#[test]
fn copies_of_games_by_link_and_against_the_clock_merge_soundly() {
    check_worlds([Kind::ByLink, Kind::Timed]);
}

fn copies_merge_to_the_same_game_in_any_order_and_however_often(world: &mut World, run: &str) {
    let World { copies, rng, browsers, .. } = world;
    // Each starts from X's copy, since the side is the one thing that stays with its holder.
    let start = &browsers[0];
    let mut some: Vec<_> = copies.sample(rng, 6).collect();
    let expected = merge_all(start, some.iter().copied());

    some.extend(some.clone());
    some.shuffle(rng);
    let (left, right) = some.split_at(5);
    let halves = [left, right].map(|half| merge_all(half[0], half.iter().copied()));
    let game = merge_all(start, halves.iter().rev());
    assert_eq!(game.to_json(), expected.to_json(), "{run}");
    assert_eq!((tree(&game), game.summary()), (tree(&expected), expected.summary()), "{run}");

    let theirs = merged(&merged(&browsers[2], &expected), &browsers[2]);
    let mine = merged(&expected, &browsers[2]);
    assert_eq!((tree(&theirs), result(&theirs)), (tree(&mine), result(&mine)), "{run}");
}

fn a_merge_drops_no_path_that_nobody_deleted(world: &World, run: &str) {
    let World { copies, deleted, .. } = world;
    let kept = paths_of(&merge_all(&copies[0], copies.iter()));
    let is_deleted = |path: &String| {
        deleted.iter().any(|start| format!("{path} ").starts_with(&format!("{start} ")))
    };
    for path in copies.iter().step_by(7).flat_map(paths_of) {
        assert!(kept.contains(&path) || is_deleted(&path), "{run}: {path} is lost");
    }
}

fn a_copy_reads_back_from_its_json(world: &World, run: &str) {
    for game in &world.browsers {
        let read = Game::from_json(&game.to_json()).unwrap();
        assert_eq!(read.to_json(), game.to_json(), "{run}");
        assert_eq!((tree(&read), read.summary()), (tree(game), game.summary()), "{run}");
    }
}

#[test]
fn friends_with_two_browsers_each_end_with_one_game_and_one_result() {
    let mut seen = BTreeMap::<String, u32>::new();
    for kind in [Kind::ByLink, Kind::Live, Kind::Timed] {
        for seed in 0..RUNS {
            let mut world = World::run(kind, seed);
            // Play goes on to the end, which also shows that nobody is left waiting for the other.
            loop {
                world.deliver_everything();
                let [x, _, o, _] = &mut world.browsers;
                if x.result().is_some() && o.result().is_some() {
                    break;
                }
                let before = [x.to_json(), o.to_json()];
                for game in [&mut *x, &mut *o] {
                    match game.pending_offer() {
                        Some(offer) => game.answer(offer.id, false),
                        None if game.side() == Some(game.summary().turn) => {
                            play_any(game, game.head(), &mut world.rng);
                        }
                        None => {}
                    }
                }
                assert_ne!([x.to_json(), o.to_json()], before, "{kind:?}, seed {seed} is stuck");
            }
            let game = &world.browsers[0];
            for other in &world.browsers {
                assert_eq!(result(other), result(game), "{kind:?}, seed {seed}");
                if matches!(game.result().unwrap().by, EndedBy::Play | EndedBy::Time) {
                    assert_eq!(head(other), head(game), "{kind:?}, seed {seed}");
                }
            }
            let summary = game.summary();
            let agreed_takeback = game.message().is_some_and(|message| message.seat.round > 0);
            let went_by_links = kind == Kind::Live && summary.live.is_none();
            *seen.entry(format!("{:?}", summary.result.unwrap().by)).or_default() += 1;
            *seen.entry("takeback".into()).or_default() += u32::from(agreed_takeback);
            *seen.entry("links".into()).or_default() += u32::from(went_by_links);
            assert_eq!(game.side(), Some(Side::X));
        }
    }
    assert!(seen.len() == 7 && seen.values().all(|&count| count >= 5), "{seen:?}");
}
