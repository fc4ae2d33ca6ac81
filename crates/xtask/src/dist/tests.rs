use super::html::{Parts, single_file};

const PAGE: &str = include_str!("../../../../www/index.html");
const PARTS: Parts = Parts {
    script: "alert('Hello, world.');",
    styles: "p {}\n",
    icon: "<svg/>",
    relays: r#"relays = ["wss://a", "ws://b:1"];"#,
};

#[test]
fn the_policy_names_the_scripts_hash() {
    // The example in the Content Security Policy specification.
    let hash = "script-src 'sha256-qznLcsROx4GACP2dm0UCKCzCG+HiZ1guq6ZZDob/Tng='";
    assert!(single_file(PAGE, &PARTS).unwrap().contains(hash));
}

#[test]
fn the_relays_become_an_attribute() {
    assert!(single_file(PAGE, &PARTS).unwrap().contains(r#" data-relays="wss://a ws://b:1">"#));
}

#[test]
fn line_endings_do_not_change_a_hash() {
    let windows = Parts { styles: "p {}\r\n", ..PARTS };
    assert_eq!(single_file(PAGE, &windows).unwrap(), single_file(PAGE, &PARTS).unwrap());
}

#[test]
fn code_that_would_break_out_of_its_element_is_refused() {
    for parts in [
        Parts { script: "'</SCRIPT>'", ..PARTS },
        Parts { script: "'<!--<script>'", ..PARTS },
        Parts { styles: "/* </style> */", ..PARTS },
    ] {
        assert!(single_file(PAGE, &parts).unwrap_err().to_string().contains("can't be inlined"));
    }
}

#[test]
fn a_page_whose_links_have_changed_is_refused() {
    let error = single_file(&PAGE.replace("qttt.css", "other.css"), &PARTS).unwrap_err();
    assert!(error.to_string().contains("bundle/qttt.css"), "{error}");
}
