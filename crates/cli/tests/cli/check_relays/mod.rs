//! `qttt check-relays`, against relays on this computer's loopback address.

mod mock;

use std::net::TcpListener;

use crate::run::{qttt, scratch_file};
use crate::serve::server::Server;
use mock::{Fault, Mock};

/// The report on one relay that fails, without its address.
#[track_caller]
fn failure(address: &str, options: &[&str]) -> String {
    let run = qttt(&[&["check-relays", address], options].concat(), "");
    assert_eq!((run.status, run.stderr.as_str()), (Some(1), ""), "{}", run.stdout);
    let report = run.stdout.strip_prefix(&format!("{address}: failed at ")).unwrap();
    report.strip_suffix("\nWorking: 0 of 1\n").unwrap().to_owned()
}

#[test]
fn our_own_relay_works() {
    let server = Server::start();
    let report = qttt(&["check-relays", &server.relay()], "").succeeds();
    assert!(report.starts_with(&format!("{}: works, and a move takes ", server.relay())));
    assert!(report.ends_with(" ms\nWorking: 1 of 1\n"), "{report}");
}

#[test]
fn a_relay_gets_three_events_that_are_the_largest_and_expire_soon_even_if_named_twice() {
    let relay = Mock::start(Fault::DoesNotConfirmSignals);
    qttt(&["check-relays", &relay.address, &format!("{}/", relay.address)], "").succeeds();
    let posted = relay.posted();
    assert_eq!(Vec::from_iter(posted.iter().map(|event| &event["kind"])), [37_683, 37_683, 27_683]);
    for message in &posted[..2] {
        assert_eq!(message["content"].as_str().unwrap().len(), 4096);
        let expiration: u64 = message["tags"][1][1].as_str().unwrap().parse().unwrap();
        assert!(expiration <= message["created_at"].as_u64().unwrap() + 600);
    }
}

#[test]
fn the_step_that_failed_is_named_with_the_relays_reason() {
    for (fault, report) in [
        (
            Fault::RefusesSubscriptions,
            "subscribing: refused, saying \"auth-required: members only\"",
        ),
        (
            Fault::RefusesEvents("pow: 28 bits"),
            "posting a message: refused, saying \"pow: 28 bits\"",
        ),
        (Fault::OnlyNotices, "posting a message: the relay said only \"pay first\""),
        (Fault::RefusesSignals, "passing on a signal: refused, saying \"blocked: kind\""),
        (Fault::KeepsNothing, "finding the message again: the relay kept no message"),
        (Fault::KeepsTheFirst, "finding the message again: the relay kept only the older message"),
    ] {
        assert_eq!(failure(&Mock::start(fault).address, &[]), report);
    }
}

#[test]
fn a_reason_is_shown_as_one_short_line_of_harmless_text() {
    let report = |reason| failure(&Mock::start(Fault::RefusesEvents(reason)).address, &[]);
    let steering = report("\x1b[2J\nworks\u{202e}é");
    assert!(steering.ends_with(r#""\u{1b}[2J\nworks\u{202e}é""#), "{steering}");
    let long = report("a".repeat(10_000).leak());
    assert!(long.len() < 400 && long.ends_with("a…"), "{long}");
}

#[test]
fn a_silent_relay_runs_out_of_time() {
    let never_accepts = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("ws://{}", never_accepts.local_addr().unwrap());
    assert_eq!(failure(&address, &["--millis", "100"]), "connecting: no answer in time");
    let report = failure(&Mock::start(Fault::Silent).address, &["--millis", "300"]);
    assert!(report.ends_with(": no answer in time"), "{report}");
}

#[test]
fn an_address_with_no_relay_fails_at_connecting() {
    let server = Server::start();
    let wrong_path = server.relay() + "s";
    assert_eq!(failure(&wrong_path, &[]), "connecting: refused with HTTP 404 Not Found");
    let without_tls = failure(&server.relay().replace("ws:", "wss:"), &[]);
    assert!(without_tls.starts_with("connecting: received corrupt message"), "{without_tls}");
    // Nothing can listen on port 0.
    assert!(failure("ws://127.0.0.1:0", &[]).starts_with("connecting: "));
}

#[test]
fn the_relays_of_a_file_are_reported_in_order_and_one_failure_fails_the_check() {
    let (server, refusing) = (Server::start(), Mock::start(Fault::RefusesEvents("blocked: no")));
    let (good, bad) = (server.relay(), &refusing.address);
    let script = format!(
        "// \"ws://127.0.0.1:0\",\nglobalThis.qtttRelays = [\n  \"{bad}\",\n  \"{good}\",\n];\n"
    );
    let run = qttt(&["check-relays", &scratch_file("relays.js", &script)], "");
    let lines = Vec::from_iter(run.stdout.lines());
    assert_eq!((run.status, lines.len(), lines[2]), (Some(1), 3, "Working: 1 of 2"));
    assert!(lines[0].starts_with(&format!("{bad}: failed")), "{}", run.stdout);
    assert!(lines[1].starts_with(&format!("{good}: works")), "{}", run.stdout);
}

#[test]
fn a_bad_argument_is_named_before_any_relay_is_tried() {
    let relay = Mock::start(Fault::KeepsNothing);
    for (argument, problem) in [
        ("http://127.0.0.1", "it must start with ws:// or wss://"),
        ("ws://", "empty host"),
        ("absent.js", "absent.js is neither"),
        (&scratch_file("no-relays.js", "globalThis.qtttRelays = [];"), "lists no relays"),
    ] {
        let run = qttt(&["check-relays", &relay.address, argument], "");
        assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
        assert!(run.stderr.contains(problem), "{}", run.stderr);
    }
    assert!(relay.posted().is_empty());
}
