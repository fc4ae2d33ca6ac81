//! Where the server listens, and what it says as it starts.

use std::net::TcpListener;

use qrcodegen::{QrCode, QrCodeEcc};

use super::server::{Server, empty_folder};
use crate::run::{qttt, scratch_file};

#[test]
fn the_first_line_has_the_address_of_the_page() {
    let server = Server::start();
    assert_eq!(server.page(), format!("http://127.0.0.1:{}/", server.port));
    assert!(server.announcement.contains("add --lan"));
    assert!(!server.announcement.contains('\x1b'), "a pipe gets no colours");
}

/// On Linux every address from 127.0.0.1 up is this computer's, so no network is needed.
#[cfg(target_os = "linux")]
#[test]
fn it_listens_on_other_addresses_only_with_lan() {
    let reached =
        |server: &Server| std::net::TcpStream::connect(("127.0.0.2", server.port)).is_ok();
    assert!(!reached(&Server::start()));
    assert!(reached(&Server::with(&["--lan", "--data", &empty_folder()])));
}

#[test]
fn with_lan_the_address_is_one_that_others_can_use() {
    let server = Server::with(&["--lan", "--data", &empty_folder()]);
    let interfaces = if_addrs::get_if_addrs().unwrap();
    let on_networks = interfaces.iter().filter(|it| !it.is_loopback() && it.ip().is_ipv4());
    let pages =
        Vec::from_iter(on_networks.map(|it| format!("http://{}:{}/", it.ip(), server.port)));
    assert_eq!(server.announcement.contains("on no network"), pages.is_empty());
    assert_eq!(pages.iter().any(|page| page == server.page()), !pages.is_empty());
}

#[test]
fn the_qr_code_is_the_address_in_black_on_white_with_a_margin() {
    let server =
        Server::run(Server::command().args(["--data", &empty_folder()]).env("CLICOLOR_FORCE", "1"));
    let lines = server.announcement.lines();
    let drawing = lines.filter_map(|line| line.strip_prefix("\x1b[38;5;16;48;5;231m"));
    let drawing = drawing.map(|line| line.strip_suffix("\x1b[0m").unwrap());
    let halves = |line: &str| {
        ["█▀", "█▄"].map(|dark| Vec::from_iter(line.chars().map(|block| dark.contains(block))))
    };
    let drawn = Vec::from_iter(drawing.flat_map(halves));

    let code = &QrCode::encode_text(server.page(), QrCodeEcc::Medium).unwrap();
    let row = |y| Vec::from_iter((-4..code.size() + 4).map(|x| code.get_module(x, y)));
    assert_eq!(drawn, Vec::from_iter((-4..code.size() + 5).map(row)));
}

#[test]
fn a_taken_port_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let run = qttt(&["serve", "--port", &port, "--data", &empty_folder()], "");
    assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
    assert!(run.stderr.contains(&format!("port {port} is already in use")), "{}", run.stderr);
}

#[test]
fn a_folder_that_is_in_use_or_cannot_be_made_is_named() {
    let (in_use, file) = (empty_folder(), scratch_file("not-a-folder", ""));
    let _first = Server::with(&["--data", &in_use]);
    for (folder, problem) in [(in_use, "another qttt serve keeps its"), (file, "can't keep")] {
        let run = qttt(&["serve", "--port", "0", "--data", &folder], "");
        assert_eq!((run.status, run.stdout.as_str()), (Some(1), ""));
        assert!(run.stderr.contains(&format!("{problem} games in {folder}")), "{}", run.stderr);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn games_are_kept_in_the_users_data_folder_by_default() {
    let home = empty_folder();
    let server = Server::run(Server::command().env("HOME", &home).env_remove("XDG_DATA_HOME"));
    let folder = format!("{home}/.local/share/qttt");
    assert!(server.announcement.contains(&format!("Games are kept in {folder}\n")));
    assert!(std::path::Path::new(&folder).join("messages").is_dir());
}
