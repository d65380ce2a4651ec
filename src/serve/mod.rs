//! Serving the play-test page to phones, and taking their reports.
//!
//! Every route begins with a random secret, and anything else is answered with 404. No file is ever
//! read to answer a request.
//!
//! | Route | Answer |
//! | --- | --- |
//! | `GET /SECRET` | The page. |
//! | `GET /SECRET/edition?after=ID` | The page's campaign as JSON, as soon as its id is another. After 20 seconds with no edit, 204. |
//! | `POST /SECRET/report` | 204, once the server's owner has the report safe. Until then the phone tries again. |
//!
//! The server has a thread of its own, on which every connection is a task that may be dropped at any
//! time. So a slow client holds up neither the others nor the owner.
//!
//! | File | Its job |
//! | --- | --- |
//! | `door` | Accepting connections, within the limits. |
//! | `routes` | Answering one request. |
//! | `publisher` | Keeping the page in step with the project. |
//! | `filing` | Saving reports straight into a project's folder. |
//! | `address` | Where a phone can reach this computer, and the QR code that says so. |

mod address;
mod door;
mod filing;
mod publisher;
mod routes;
#[cfg(test)]
mod tests;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

pub use address::{Qr, network_addresses};
pub use filing::Filing;
pub use publisher::{Published, Publisher};
use routes::{Site, Stage};
use tokio::sync::oneshot;

use crate::project::Received;

/// It is tried first. A browser keeps a tester's report by address and port, so with the same port
/// they can go on after the server has been restarted.
pub const USUAL_PORT: u16 = 7266;

/// Who can connect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    ThisComputer,
    Network,
}

/// The unguessable part of the address: 128 random bits.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    pub fn mint() -> Self {
        Self(format!("{:032x}", rand::random::<u128>()))
    }
}

/// A report that a phone has posted. If it is dropped unacknowledged, the phone sends it again.
pub struct Parcel {
    pub received: Arc<Received>,
    receipt: oneshot::Sender<()>,
}

impl Parcel {
    pub fn acknowledge(self) {
        // If the phone has gone, it will send the report again, which does no harm.
        _ = self.receipt.send(());
    }
}

/// A running server. It stops when this is dropped.
pub struct Server {
    local: SocketAddr,
    secret: Secret,
    parcels: mpsc::Receiver<Parcel>,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    /// Serves whatever the publisher publishes, on the first of the ports that is free. Port 0 is
    /// any port. `wake` is called, on the server's thread, when a parcel has come.
    pub fn start(
        reach: Reach,
        ports: &[u16],
        secret: Secret,
        publisher: &Publisher,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let host = match reach {
            Reach::ThisComputer => Ipv4Addr::LOCALHOST,
            Reach::Network => Ipv4Addr::UNSPECIFIED,
        };
        let addresses: Vec<SocketAddr> = ports.iter().map(|&port| (host, port).into()).collect();
        let listener = TcpListener::bind(&addresses[..])?;
        listener.set_nonblocking(true)?;
        let local = listener.local_addr()?;

        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(1)
            .build()?;
        let listener = {
            let _inside = runtime.enter();
            tokio::net::TcpListener::from_std(listener)?
        };
        let (sender, parcels) = mpsc::sync_channel(door::MOST_CONNECTIONS);
        let site = Site::new(&secret, publisher.stage.clone(), sender, Box::new(wake));
        runtime.spawn(door::keep(listener, Arc::new(site)));

        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::Builder::new().spawn(move || {
            _ = runtime.block_on(stopped);
            runtime.shutdown_background();
        })?;
        Ok(Self {
            local,
            secret,
            parcels,
            stop: Some(stop),
            thread: Some(thread),
        })
    }

    pub fn port(&self) -> u16 {
        self.local.port()
    }

    /// The page's address, for a device that knows this computer as `host`.
    pub fn address(&self, host: Ipv4Addr) -> String {
        format!("http://{host}:{}/{}", self.port(), self.secret.0)
    }

    /// The reports that have come, after waiting at most so long for the first.
    pub fn parcels(&self, patience: Duration) -> Vec<Parcel> {
        let first = self.parcels.recv_timeout(patience).ok();
        first.into_iter().chain(self.parcels.try_iter()).collect()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.stop.take());
        // The thread waits for no client, and once it has ended the port is free for another server.
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
