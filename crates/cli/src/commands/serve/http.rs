//! Accepts connections, and gives each request to the site or the relay.

use std::convert::Infallible;
use std::future::ready;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::http::Result;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::relay::Relay;
use super::{limits, site};

pub type Body = Full<Bytes>;

const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);
const KEEPALIVE: TcpKeepalive =
    TcpKeepalive::new().with_time(Duration::from_secs(60)).with_interval(Duration::from_secs(10));

pub async fn accept_forever(listener: TcpListener, relay: Relay) -> Infallible {
    let relay = Arc::new(relay);
    let places = Arc::new(Semaphore::new(limits::HTTP_CONNECTIONS));
    loop {
        // While every place is taken, new connections wait in the system's queue.
        let place = places.clone().acquire_owned().await;
        let Ok((stream, peer)) = listener.accept().await else {
            // The usual cause is a lack of open files, which passes as connections end.
            sleep(PAUSE_AFTER_ERROR).await;
            continue;
        };
        let relay = relay.clone();
        tokio::spawn(async move {
            // A connection that fails or runs out of time concerns only its own client.
            let _ = timeout(limits::DOWNLOAD_TIME, converse(stream, peer, &relay)).await;
            drop(place);
        });
    }
}

/// Ends when one request has been answered, or the connection has been handed to the relay.
async fn converse(stream: TcpStream, peer: SocketAddr, relay: &Arc<Relay>) -> io::Result<()> {
    // A move is a small packet, which would otherwise wait for the one before it to be confirmed.
    stream.set_nodelay(true)?;
    // A device that leaves the network without a word would otherwise keep its place for good.
    SockRef::from(&stream).set_tcp_keepalive(&KEEPALIVE)?;
    let service = service_fn(|request| ready(respond(request, peer, relay)));
    http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::HEADER_TIME)
        .max_buf_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades()
        .await
        .map_err(io::Error::other)
}

fn respond(
    request: Request<Incoming>,
    peer: SocketAddr,
    relay: &Arc<Relay>,
) -> Result<Response<Body>> {
    let mut response = if !matches!(*request.method(), Method::GET | Method::HEAD) {
        let mut response = refusal(StatusCode::METHOD_NOT_ALLOWED, "Use GET or HEAD.\n")?;
        response.headers_mut().insert(header::ALLOW, HeaderValue::from_static("GET, HEAD"));
        response
    } else if request.uri().path() == "/relay" {
        upgrade(request, peer, relay)?
    } else if let Some(file) = site::find(request.uri().path()) {
        file.response(request.headers())?
    } else {
        refusal(StatusCode::NOT_FOUND, "There is no such page. The game is at /.\n")?
    };
    // Browsers would keep their connections for minutes, and a class would use up the places.
    response.headers_mut().entry(header::CONNECTION).or_insert(HeaderValue::from_static("close"));
    Ok(response)
}

fn upgrade(
    request: Request<Incoming>,
    peer: SocketAddr,
    relay: &Arc<Relay>,
) -> Result<Response<Body>> {
    let Ok(response) = create_response_with_body(&request, Body::default) else {
        return refusal(StatusCode::BAD_REQUEST, "This is the relay, which needs a WebSocket.\n");
    };
    let Some(place) = relay.reserve_place() else {
        return refusal(StatusCode::SERVICE_UNAVAILABLE, "The relay has too many connections.\n");
    };
    let relay = relay.clone();
    tokio::spawn(async move {
        if let Ok(stream) = hyper::upgrade::on(request).await {
            relay.serve(TokioIo::new(stream), peer).await;
        }
        drop(place);
    });
    Ok(response)
}

fn refusal(status: StatusCode, reason: &'static str) -> Result<Response<Body>> {
    let response = Response::builder().status(status);
    response.header(header::CONTENT_TYPE, "text/plain; charset=utf-8").body(reason.into())
}
