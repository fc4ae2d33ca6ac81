//! What all filters share, tried through `replay`.

use std::io::{BufRead, BufReader, Write};

use qttt_engine::{MAX_RECORD_BYTES, is_psq};

use crate::run::{finish, json_lines, qttt, scratch_file, spawn};

const JSON: &[&str] = &["replay", "--json"];
const ONE_TWO: &str = "quantum 3x3 k3: 1-2";
const THREE_FOUR: &str = "quantum 3x3 k3: 3-4";

#[test]
fn blank_and_comment_lines_are_skipped_but_links_are_not() {
    let run = qttt(JSON, "\n# games\n \t\n  #game\n#game=1-2\n #GAME=3-4 # a link\n");
    assert_eq!(run.field("record"), [ONE_TWO, THREE_FOUR]);
    assert_eq!(qttt(JSON, "").succeeds(), "");
}

#[test]
fn a_bad_record_is_answered_in_its_place_with_its_line_number() {
    let run = qttt(JSON, "1-2\n\n# next\n3-4 1-10\n3-4\n");
    assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""));
    assert_eq!(run.field("record"), [ONE_TWO, "", THREE_FOUR]);
    assert_eq!(run.field("error"), ["", "\"1-10\" at line 4, column 5: no such square", ""]);
}

#[test]
fn without_json_a_bad_record_goes_to_standard_error() {
    let path = scratch_file("bad-record.txt", "# one\noops\n1-2\n");
    let run = qttt(&["replay", &path], "");
    assert_eq!(run.status, Some(1));
    assert_eq!(run.stderr, format!("qttt: {path}: \"oops\" at line 2, column 1: not a move\n"));
    assert!(run.stdout.starts_with(ONE_TWO));
}

#[test]
fn files_are_read_in_order_and_an_unreadable_one_stops_nothing() {
    let path = scratch_file("in-order.txt", "1-2");
    let folder = env!("CARGO_TARGET_TMPDIR");
    let run = qttt(&["replay", "--json", &path, "missing.txt", "-", folder, &path], "3-4");
    assert_eq!(run.status, Some(1));
    assert_eq!(run.field("record"), [ONE_TWO, THREE_FOUR, ONE_TWO]);
    assert!(run.stderr.contains("can't read missing.txt"), "{}", run.stderr);
    assert!(run.stderr.contains(&format!("can't read {folder}")), "{}", run.stderr);
}

#[test]
fn a_record_given_as_a_file_name_gets_a_hint() {
    assert!(qttt(&["replay", "1-2 3-4"], "").stderr.contains("give a record on standard input"));
}

#[test]
fn every_encoding_and_line_end_reads_like_the_clean_file() {
    let clean = "# café\n1–2\n\n4×4: 1-17\n3-4\n";
    let expected = qttt(JSON, clean);
    assert_eq!(expected.field("error")[1], "\"1-17\" at line 4, column 6: no such square");
    for line_end in ["\n", "\r\n", "\r"] {
        let text = clean.replace('\n', line_end);
        let marked = format!("\u{feff}{text}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        for bytes in [
            text.into(),
            marked.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            assert_eq!(qttt(JSON, &bytes).stdout, expected.stdout, "{bytes:?}");
        }
    }
}

#[test]
fn utf16_with_no_byte_order_mark_is_refused() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let run = qttt(JSON, Vec::from_iter("1-2 3-4".encode_utf16().flat_map(order)));
        assert_eq!((run.status, run.field("record")), (Some(1), vec![String::new()]));
    }
}

#[test]
fn invalid_utf8_is_one_bad_record_and_harmless_in_a_comment() {
    let run = qttt(JSON, b"# caf\xe9\n1-2 # caf\xe9\n1\x962\n3-4\n");
    assert_eq!(run.status, Some(1));
    assert_eq!(run.field("record"), [ONE_TWO, "", THREE_FOUR]);
    let error = &run.field("error")[1];
    assert!(error.contains("line 3") && error.contains("not valid UTF-8"), "{error}");
}

#[test]
fn invalid_utf8_is_named_only_where_it_is_the_cause() {
    let errors = qttt(JSON, b"quantum 3\xd73 k3: 1\x962\n1-10 # caf\xe9\n").field("error");
    let cause = "invalid Unicode (the line is not valid UTF-8)";
    assert_eq!(errors[0], format!("\"3\u{fffd}3\" at line 1, column 9: {cause}"));
    assert_eq!(errors[1], "\"1-10\" at line 2, column 1: no such square");
}

#[test]
fn pasted_text_is_read_or_refused_for_its_cause() {
    for case in json_lines(include_str!("../../../../tests/data/pasted.jsonl")) {
        let text = case["text"].as_str().unwrap();
        let input = if is_psq(text) { text.into() } else { text.replace('\n', " ") };
        let run = qttt(JSON, input);
        assert_eq!(run.field("record"), [case["record"].as_str().unwrap_or_default()], "{text}");
        assert!(
            run.field("error")[0].contains(case["cause"].as_str().unwrap_or_default()),
            "{text}"
        );
    }
}

#[test]
fn a_psq_file_is_one_record_even_when_several_are_joined() {
    let file = |moves| format!("Piskvorky 9x9, 11:11, 0\r\n{moves}\r\nbot.exe\r\n-1\r\n");
    let path = scratch_file("game.psq", &file("1,1,0\r\n2,2,0"));
    let joined = format!("# round 1\n{}{}", file("10,1,0"), file("3,1,0"));
    let run = qttt(&["replay", "--json", &path, "-"], joined);
    assert_eq!(run.field("record"), ["classic 9x9 k5: 1 11", "", "classic 9x9 k5: 3"]);
    assert_eq!(run.field("error")[1], "\"10,1,0\" at line 3, column 1: no such square");
}

#[test]
fn a_psq_file_is_refused_if_it_is_too_long_or_follows_other_records() {
    let long = format!("Piskvorky 9x9, 0\n{}", "trailer\n".repeat(MAX_RECORD_BYTES / 8));
    assert!(qttt(JSON, long).field("error")[0].contains("too long"));
    let late = qttt(JSON, "1-2\nPiskvorky 9x9, 0\n3-4\n");
    assert_eq!(late.field("record"), [ONE_TWO, "", THREE_FOUR]);
}

#[test]
fn an_over_long_line_is_one_bad_record() {
    let padding = " ".repeat(MAX_RECORD_BYTES - 3);
    let run = qttt(JSON, format!("{padding}1-2\r\n{padding}{padding}1-2\n3-4\n"));
    assert_eq!(run.field("record"), [ONE_TWO, "", THREE_FOUR]);
    let error = &run.field("error")[1];
    assert!(error.contains("line 2") && error.contains("too long"), "{error}");
}

#[test]
fn each_answer_comes_before_the_next_record_is_sent() {
    let mut child = spawn(JSON);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, expected) in [("1-2\n", ONE_TWO), ("3-4\r\n", THREE_FOUR), ("1-2\r", ONE_TWO)] {
        child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains(expected));
    }
    finish(child, b"").succeeds();
}

#[test]
fn the_first_answer_does_not_wait_for_more_input_in_any_encoding() {
    for line in [&b"5\n"[..], b"\xef\xbb\xbf5\n", b"\xff\xfe5\0\n\0"] {
        let mut child = spawn(JSON);
        child.stdin.as_mut().unwrap().write_all(line).unwrap();
        let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(answer.contains("needs two squares"), "{answer}");
        finish(child, b"");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = spawn(&["replay"]);
    drop(child.stdout.take());
    // The bad record would be reported if the command read on to it.
    finish(child, format!("{}oops\n", "1-2\n".repeat(10_000)).as_bytes()).succeeds();
}

#[test]
fn no_control_character_from_the_input_or_a_name_reaches_the_terminal() {
    let file = scratch_file("bell\u{7}\u{1b}[2J\u{9b}.txt", "1-2 \u{1b}[31m\u{9b}\u{7f}x\n");
    for args in [&["replay", &file][..], &["solve", "--json", &file], &["review", "gone\u{1b}[H\n"]]
    {
        let run = qttt(args, "");
        let said = run.stdout + &run.stderr;
        assert!(
            said.contains("\\u001b") && !said.trim_end().contains(char::is_control),
            "{said:?}"
        );
    }
}
