//! Links with other keys before `game`, and with a checksum.

use qttt_engine::{Game, RecordFault, is_blank_record, link_checksum};

const FIELDS: &str = "id=k3x9&side=O&game=quantum+3x3+k3%3A+1-2+1-2+%401+3-4";
const RECORD: &str = "quantum 3x3 k3: 1-2 1-2 @1 3-4";

fn sent() -> String {
    format!("#check={}&{FIELDS}", link_checksum(FIELDS))
}

fn read(text: &str) -> Result<String, RecordFault> {
    text.parse::<Game>().map(|game| game.to_string()).map_err(|error| error.fault)
}

#[test]
fn other_keys_may_come_first() {
    for text in [format!("#{FIELDS}"), format!("# title\n #{FIELDS} # note"), format!("a#{FIELDS}")]
    {
        assert_eq!(read(&text).as_deref(), Ok(RECORD), "{text}");
        assert!(!is_blank_record(&text));
    }
}

#[test]
fn a_comment_that_only_mentions_a_key_is_still_one() {
    for text in ["#id=1 &game=1-2", "#endgame=1-2", "# game=1-2", "#check=twice", "#game"] {
        assert!(is_blank_record(text), "{text}");
    }
    assert_eq!(read("1-9 #id=1&game=1-2").as_deref(), Ok("quantum 3x3 k3: 1-9"));
}

#[test]
fn the_checksum_of_a_link_that_was_sent_never_changes() {
    assert_eq!(link_checksum(FIELDS), "add3c153f4cd");
}

#[test]
fn a_link_may_be_escaped_another_way_or_gain_keys() {
    let respelt = sent().replace('+', "%20").replace("%3A", ":").replace("%40", "@");
    for text in [sent(), respelt, format!("index.html{}&from=chat", sent())] {
        assert_eq!(read(&text).as_deref(), Ok(RECORD), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_or_changed_is_refused() {
    let link = sent();
    for end in "#check=".len()..link.len() {
        assert_eq!(read(&link[..end]), Err(RecordFault::BrokenLink), "{}", &link[..end]);
    }
    for (from, to) in [("side=O", "side=X"), ("3-4", "3-5"), ("&id=k3x9", "")] {
        assert_eq!(read(&link.replace(from, to)), Err(RecordFault::BrokenLink));
    }
}

#[test]
fn a_key_before_the_checksum_does_not_hide_it() {
    let link = sent().replace('#', "#lang=de&");
    assert_eq!(read(&link).as_deref(), Ok(RECORD));
    assert_eq!(read(&link[..link.len() - 4]), Err(RecordFault::BrokenLink));
    assert_eq!(read("#game=1-9&check=1").as_deref(), Ok("quantum 3x3 k3: 1-9"));
}
