//! Accepting connections, within the limits.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::routes::Site;

/// A tester uses two or three. macOS lets a program have 256 files open, sockets included.
pub const MOST_CONNECTIONS: usize = 160;

/// The time for a request's head to arrive, and for the whole of a request and its answer.
const HEAD_PATIENCE: Duration = Duration::from_secs(10);
const LIFETIME: Duration = Duration::from_secs(60);

/// The most bytes in a request's head.
const LONGEST_HEAD: usize = 16 * 1024;

struct Connection {
    from: IpAddr,
    task: JoinHandle<()>,
}

pub async fn keep(listener: TcpListener, site: Arc<Site>) {
    // The oldest first.
    let mut open: Vec<Connection> = Vec::new();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system has run out of sockets, which passes as connections end.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        open.retain(|connection| !connection.task.is_finished());
        if open.len() >= MOST_CONNECTIONS {
            make_room(&mut open).await;
        }
        open.push(Connection {
            from: peer.ip(),
            task: tokio::spawn(converse(stream, peer.ip(), site.clone())),
        });
    }
}

/// Drops the oldest connection of the device that has most. Refusing the newcomer instead would let
/// one device shut everyone out by opening connections and saying nothing.
async fn make_room(open: &mut Vec<Connection>) {
    let mut counts: BTreeMap<IpAddr, usize> = BTreeMap::new();
    for connection in open.iter() {
        *counts.entry(connection.from).or_default() += 1;
    }
    let most = counts.values().max();
    if let Some(index) = open.iter().position(|it| counts.get(&it.from) == most) {
        let task = open.remove(index).task;
        task.abort();
        // Its socket is closed only when the task has been dropped.
        _ = task.await;
    }
}

/// Answers one request, and closes the connection.
async fn converse(stream: TcpStream, from: IpAddr, site: Arc<Site>) {
    let service = service_fn(|request| {
        let site = site.clone();
        async move { Ok::<_, Infallible>(site.answer(request, from).await) }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_PATIENCE)
        .max_buf_size(LONGEST_HEAD)
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service);
    // However it ends, there is nobody to tell.
    _ = timeout(LIFETIME, connection).await;
}
