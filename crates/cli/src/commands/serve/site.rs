//! The site's files, which are inside the binary. No request ever reads the disk.

use hyper::header::{self, HeaderMap, HeaderName};
use hyper::http::Result;
use hyper::{Response, StatusCode};

use super::http::Body;

/// The policy of `docs/hosting.md`.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
                      worker-src 'self' blob:; img-src 'self' data:; connect-src 'self' ws: wss:";

pub struct File {
    name: &'static str,
    content_type: &'static str,
    etag: &'static str,
    bytes: &'static [u8],
    gzipped: Option<&'static [u8]>,
}

/// `build.rs` writes this list.
static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/site_files.rs"));

/// The page works out the address, so it is right under any name of this computer, or a proxy's.
static RELAYS: File = File {
    name: "relays.js",
    content_type: "text/javascript; charset=utf-8",
    etag: concat!("W/\"relays-", env!("CARGO_PKG_VERSION"), "\""),
    bytes: b"globalThis.qtttRelays = [location.origin.replace(/^http/, \"ws\") + \"/relay\"];\n",
    gzipped: None,
};

/// The file at a request's path.
pub fn find(path: &str) -> Option<&'static File> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    FILES.iter().chain([&RELAYS]).find(|file| file.name == name)
}

impl File {
    /// The answer to a request with these headers.
    pub fn response(&self, request: &HeaderMap) -> Result<Response<Body>> {
        let response = Response::builder()
            .header(header::CONTENT_TYPE, self.content_type)
            .header(header::CONTENT_SECURITY_POLICY, POLICY)
            .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
            // Browsers ask each time, so that they never mix the files of two versions.
            .header(header::CACHE_CONTROL, "no-cache")
            .header(header::ETAG, self.etag)
            .header(header::VARY, "Accept-Encoding");
        if list(request, header::IF_NONE_MATCH).any(|etag| etag == self.etag) {
            return response.status(StatusCode::NOT_MODIFIED).body(Body::default());
        }
        match self.gzipped {
            Some(gzipped) if list(request, header::ACCEPT_ENCODING).any(|name| name == "gzip") => {
                response.header(header::CONTENT_ENCODING, "gzip").body(gzipped.into())
            }
            _ => response.body(self.bytes.into()),
        }
    }
}

/// The items of a header that is a list with commas.
fn list(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}
