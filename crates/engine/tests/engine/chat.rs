//! Links as they arrive from a chat: amid words, quotes and brackets.

use proptest::prelude::*;
use proptest::sample::select;
use qttt_engine::{Game, MAX_RECORD_BYTES, RecordFault, link_checksum};

fn link_in(text: &str) -> Option<String> {
    qttt_engine::link_in(text, &["puzzle", "tutorial", "teachers", "games", "invite"])
}

use crate::records::all_read_as;
use crate::refusals::{all_refused, refusal};
use crate::strategies::{any_game, seeded};

const PAGE: &str = "https://example.org/play/";

/// Each `LINK` is an address with its fragment.
const MESSAGES: &[&str] = &[
    "Your turn: LINK.",
    "LINK, and good luck",
    "LINK hi",
    "hi LINK",
    "k10 LINK: what now?",
    "[21:04] me:\r\nLINK?!\r\nlast one was 1-0",
    "\"LINK\"",
    "'LINK'",
    "«LINK»",
    "„LINK“",
    "<LINK>",
    "`LINK`",
    "**LINK**",
    "((LINK)).",
    "[LINK](LINK)",
    "<LINK|our game>",
    "<a href=\"LINK\">our game</a>",
    "見て：LINKです。",
    "LINK😀",
    "caf\u{fffd} LINK",
    "LINK\n> LINK",
    "look LINK # not https://example.org/#game=1-2",
];

#[track_caller]
fn reads_by(text: &str, fragment: Option<&str>, record: &str) {
    all_read_as(record, &[text]);
    assert_eq!(link_in(text).as_deref(), fragment, "{text}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_link_is_found_in_any_message(game in any_game(), address in select(&[PAGE, ""][..])) {
        let record = game.to_string();
        let encoded: String = form_urlencoded::byte_serialize(record.as_bytes()).collect();
        let fields = format!("id=k3x9&side=O&game={encoded}");
        let sent = format!("#check={}&{fields}", link_checksum(&fields));
        for fragment in [format!("#game={encoded}"), format!("#game={encoded}&id=7"), sent] {
            for message in MESSAGES {
                let text = message.replace("LINK", &format!("{address}{fragment}"));
                reads_by(&text, Some(&fragment), &record);
            }
        }
    }
}

#[test]
fn a_link_keeps_its_own_brackets_and_colon() {
    for (fragment, record) in [
        ("#game=1-2+4-5+(4-6)", "quantum 3x3 k3: 1-2 4-5"),
        ("#game=X1%2B(1,2);O2%2B(1,2)[1|2]", "quantum 3x3 k3: 1-2 1-2"),
        ("#game=4×4:", "quantum 4x4 k4:"),
        ("#game=1–9+5−9", "quantum 3x3 k3: 1-9 5-9"),
        ("#game=AI+EI", "quantum 3x3 k3: 1-9 5-9"),
        ("#game=h8i9", "classic 15x15 k5: 113 99"),
    ] {
        for text in [fragment.into(), format!("see ({PAGE}{fragment}).")] {
            reads_by(&text, Some(fragment), record);
        }
    }
}

#[test]
fn a_text_that_is_a_record_is_not_taken_for_chat() {
    reads_by("#game=1-9 5-9", Some("#game=1-9"), "quantum 3x3 k3: 1-9 5-9");
    reads_by("#game=classic:+5+1.", Some("#game=classic:+5+1."), "classic 3x3 k3: 5");
    reads_by("1-2 # a#game=1-9", None, "quantum 3x3 k3: 1-2");
    reads_by("1-2 #id=7&game=1-9", None, "quantum 3x3 k3: 1-2");
    reads_by("AB # a#game=1-9", None, "quantum 3x3 k3: 1-2");
}

#[test]
fn moves_in_or_beside_a_link_are_not_dropped() {
    all_refused(
        "",
        &[
            ("a#game=1-9 5-10", "5-10", "no such square"),
            ("1-2 a#game=1-9", "a#game=1-9", "not a move"),
            ("see a#game=1-9+5-", "5-", "not a move"),
            ("see a#game=1-9+<b>", "<b>", "not a move"),
            ("see a#game=1-9'+5-9", "1-9'", "not a move"),
            ("see a#game=1-9#5-9", "1-9#5-9", "not a move"),
            ("see # a#game=1-9", "see", "not a move"),
        ],
    );
}

#[test]
fn text_around_a_link_with_a_checksum_is_never_moves() {
    let sent = format!("#check={}&game=1-9+5-9", link_checksum("game=1-9+5-9"));
    for message in ["LINK\n2-1", "LINK 2-1", "LINK\r\n2-1\r\n1-10", "2-1\nLINK", "LINK\n２－１"]
    {
        let text = message.replace("LINK", &format!("{PAGE}{sent}"));
        reads_by(&text, Some(&sent), "quantum 3x3 k3: 1-9 5-9");
    }
    assert_eq!(refusal(&format!("{sent}\na#game=1-2")).fault, RecordFault::TwoLinks);
}

#[test]
fn a_move_on_a_line_below_a_plain_link_is_not_played() {
    for text in ["a#game=1-9\n2-1", "#game=1-9 5-9\r\n2-1 3-4"] {
        let error = refusal(text);
        assert_eq!(
            (error.fault, &*error.token, error.line),
            (RecordFault::MovesAfterLink, "2-1", 2)
        );
    }
    reads_by("a#game=1-9\n2-1 to me", Some("#game=1-9"), "quantum 3x3 k3: 1-9");
}

#[test]
fn a_cut_link_is_refused_amid_words_too() {
    let sent = format!("#check={}&game=1-9+5-9", link_checksum("game=1-9+5-9"));
    for end in "#check=".len()..sent.len() {
        let error = refusal(&format!("see {PAGE}{}, ok?", &sent[..end]));
        assert_eq!((error.fault, error.column), (RecordFault::BrokenLink, 5), "{error}");
    }
}

#[test]
fn two_different_links_are_refused() {
    for text in ["a#game=1-2\nb#game=1-3", "(a#game=1-2) or\nb#game=1-3."] {
        let message = "\"b#game=1-3\" at line 2, column 1: the text has two different links";
        assert_eq!((refusal(text).to_string().as_str(), link_in(text)), (message, None));
    }
}

#[test]
fn a_place_in_a_link_is_counted_in_the_text_as_given() {
    for text in [
        "#game=1-2+^1-10",
        "#game=4%C3%974+k3%3A+1-2%C2%A0^%401",
        "#game=%EF%BB%BF%23+caf%E9+%F0%9F+100%%0D%0A1-2+^1-10",
        "# é\n index.html#id=7&game=4×4%3A+1-2 3-4\n^1-17",
        "#game=1-2%0A^%403",
        "\u{feff}héllo 😀\r\n“a#game=1-2+^1-10”",
        "see a#game=h8i9^p9.",
    ] {
        let before = text.trim_start_matches('\u{feff}').split('^').next().unwrap();
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        let error = refusal(&text.replace('^', ""));
        assert_eq!((error.line, error.column), (before.split('\n').count(), column), "{text}");
    }
}

#[test]
fn links_to_other_parts_of_the_page_are_found() {
    for fragment in ["#puzzle=a1b2", "#tutorial&step=5", "#teachers", "#lang=de&games", "#invite"] {
        let messages = MESSAGES.iter().chain(&["LINK"]);
        let linked = messages.map(|message| message.replace("LINK", &format!("{PAGE}{fragment}")));
        for text in linked.chain([format!(" {fragment}\n")]) {
            assert_eq!(link_in(&text).as_deref(), Some(fragment), "{text}");
        }
    }
    for text in ["I like #games", "#games night", "#gamesnight", "# a/#games", "a/#games a/#invite"]
    {
        assert_eq!(link_in(text), None, "{text}");
    }
    reads_by("a/#tutorial, then a/#game=1-2", Some("#game=1-2"), "quantum 3x3 k3: 1-2");
}

#[test]
fn comments_and_separators_alone_are_the_empty_game() {
    for text in ["", "\u{feff}\r\n", "# a#game=1-2", " ,; # caf\u{fffd}\n;"] {
        assert_eq!((text.parse(), link_in(text)), (Ok(Game::default()), None), "{text:?}");
    }
}

/// A reader that went back over the text for each piece would not finish.
#[test]
fn the_longest_texts_are_refused_in_one_go() {
    for piece in ["#", "#)", "#)+", "a#b ", "a#game=1-1 ", "k1 ", "a1", "a1_", "(", "1", "%C3"] {
        let text = format!("x{}", piece.repeat((MAX_RECORD_BYTES - 1) / piece.len()));
        assert_ne!(refusal(&text).fault, RecordFault::TooLong, "{piece}");
    }
}
