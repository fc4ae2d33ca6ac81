use qttt_model::Game;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::support::*;

#[test]
fn a_long_game_is_about_as_long_as_its_record() {
    // Row by row, with the second row shifted by one, so that nobody wins.
    let square = |at: usize| at / 100 * 100 + (at + usize::from(at / 100 == 1)) % 100 + 1;
    let actions: Vec<_> = (0..9_999).map(|at| square(at).to_string()).collect();
    let record = format!("classic 100x100 k100: {}", actions.join(" "));
    let json = for_two(&record).to_json();
    assert!(json.len() < record.len() + 300);
    assert_eq!(Game::from_json(&json).unwrap().tree().to_string(), record);
}

#[test]
fn damage_is_refused_with_its_cause() {
    let json = for_two("1-2 4-5 (4-6)").to_json();
    for (from, to, cause) in [
        ("4-5", "4-10", "no such square"),
        (r#""after":1"#, r#""after":9"#, "names a position"),
        (r#""game""#, r#""a game""#, "its ID"),
        ("here", "oracle", "oracle"),
        (r#""changed":0"#, r#""changed":9000000000000000"#, "a date"),
    ] {
        let error = Game::from_json(&json.replace(from, to)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn no_damage_causes_a_panic() {
    let mut pair = paired("classic 3x3 k3:");
    play_live(&mut pair, "1 2 3");
    pair[0].offer(qttt_model::OfferKind::Takeback);
    let json = pair[0].to_json();
    let patches = ["", "0", "9", "4294967295", "-1", "null", "\"", "{", "true", "X"];
    let mut rng = Pcg64::seed_from_u64(2006);
    let mut read = 0;
    for _ in 0..20_000 {
        let mut damaged = json.clone();
        let at = rng.random_range(0..json.len() - 2);
        let patch = patches[rng.random_range(0..patches.len())];
        damaged.replace_range(at..at + rng.random_range(0..3), patch);
        if let Ok(mut game) = Game::from_json(&damaged) {
            game.announce();
            let _ = (game.summary(), game.live_view(), game.message(), game.merge(&pair[1]));
            read += 1;
        }
    }
    assert!(read > 500, "only {read} damaged copies were still games");
}
