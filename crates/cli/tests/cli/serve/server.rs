//! Starts a server, and asks it for files.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

/// It only keeps a test that has failed from hanging.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Server {
    process: Child,
    pub port: u16,
    /// All that it printed as it started.
    pub announcement: String,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&["--data", &empty_folder()])
    }

    pub fn with(args: &[&str]) -> Self {
        Self::run(Self::command().args(args))
    }

    pub fn command() -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_qttt"));
        command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    pub fn run(command: &mut Command) -> Self {
        let process = command.spawn().unwrap();
        let mut server = Self { process, port: 0, announcement: String::new() };
        let mut stdout = BufReader::new(server.process.stdout.take().unwrap());
        while !server.announcement.ends_with("to stop.\n") {
            if stdout.read_line(&mut server.announcement).unwrap() == 0 {
                panic!("the server stopped: {}", server.kill());
            }
        }
        let (_, port) = server.page().trim_end_matches('/').rsplit_once(':').unwrap();
        server.port = port.parse().unwrap();
        server
    }

    /// The address in the first line.
    pub fn page(&self) -> &str {
        let line = self.announcement.lines().next().unwrap();
        &line[line.find("http://").unwrap()..]
    }

    pub fn relay(&self) -> String {
        format!("ws://127.0.0.1:{}/relay", self.port)
    }

    /// Ends it with no warning, as SIGKILL does, and returns its standard error.
    pub fn kill(mut self) -> String {
        self.process.kill().unwrap();
        std::io::read_to_string(self.process.stderr.take().unwrap()).unwrap()
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// Sends a request such as `GET /` exactly as it is written.
    pub fn ask(&self, request: &str, headers: &[&str]) -> Reply {
        let mut stream = self.connect();
        let headers = String::from_iter(headers.iter().map(|header| format!("{header}\r\n")));
        let request = format!("{request} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        let mut bytes = Vec::new();
        // A request that is refused half read ends with a reset, after the reply.
        let _ = stream.read_to_end(&mut bytes);
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").unwrap();
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Reply { status: head[9..12].parse().unwrap(), head, body: bytes.split_off(end + 4) }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub struct Reply {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

/// A path that is named after the running test, with nothing there yet.
pub fn empty_folder() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let test = std::thread::current().name().unwrap().replace("::", "-");
    let count = COUNT.fetch_add(1, Ordering::Relaxed);
    let path = format!("{}/{test}-{count}", env!("CARGO_TARGET_TMPDIR"));
    let _ = fs::remove_dir_all(&path);
    path
}
