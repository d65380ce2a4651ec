//! `samon serve`: the play-test page for phones, with their reports saved as they come.

use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use clap::Args;

use super::output::{Failure, Outcome, note, say};
use super::progress::{Progress, interrupt};
use super::project::{Selection, open};
use crate::analysis::Reports;
use crate::project::Scope;
use crate::serve::{
    Filing, Published, Publisher, Qr, Reach, Secret, Server, USUAL_PORT, network_addresses,
};
use crate::store::{Stamp, Store, stamp_of_design};

/// The time between two looks at the project's files, and between two saves of reports.
const PACE: Duration = Duration::from_millis(150);

#[derive(Args)]
pub struct Serve {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Let in phones on this computer's network; without this, only this computer can connect
    #[arg(long)]
    network: bool,
    /// The port to listen on [default: 7266, or any other if that is taken]
    #[arg(long)]
    port: Option<u16>,
    #[command(flatten)]
    selection: Selection,
}

impl Serve {
    pub fn run(self) -> Outcome {
        let mut hosts = vec![Ipv4Addr::LOCALHOST];
        if self.network {
            hosts = network_addresses().map_err(Failure::Fault)?;
        }
        let root = Store::locate(&self.project)?;
        let stamp = stamp_of_design(&root);
        let store = open(&root)?;
        let part = self.selection.scope(&store.saved().project)?;
        let follower = Follower {
            part: part.unwrap_or(Scope::Campaign),
            publisher: Publisher::default(),
            reports: Reports::default(),
            root: &root,
        };

        let progress = Progress::new("making the page");
        let published = follower.publish(&store)?;
        drop(progress);
        if published.gardens == 0 {
            return Err(Failure::Fault(published.trouble().unwrap_or_default()));
        }

        let server = self.start(&follower.publisher)?;
        self.announce(&server, &hosts, &published);
        // Proving an edited garden can take seconds, which reports must not wait for.
        thread::scope(|scope| {
            scope.spawn(|| follower.follow(stamp, published));
            save_reports(&server, Filing(store));
        });
        Err(Failure::Stopped(
            "stopped; the reports that came are in the project".to_owned(),
        ))
    }

    fn start(&self, publisher: &Publisher) -> Result<Server, Failure> {
        let reach = if self.network {
            Reach::Network
        } else {
            Reach::ThisComputer
        };
        let ports = match self.port {
            Some(port) => vec![port],
            None => vec![USUAL_PORT, 0],
        };
        Server::start(reach, &ports, Secret::mint(), publisher, || {})
            .map_err(|error| Failure::Fault(format!("cannot listen on port {}: {error}", ports[0])))
    }

    fn announce(&self, server: &Server, hosts: &[Ipv4Addr], published: &Published) {
        let address = server.address(hosts[0]);
        // A script may read the address and close the pipe, and still want the server.
        _ = say(&address);
        if let Some(code) = Qr::of(&address) {
            _ = say(code.to_text());
        }
        for &host in &hosts[1..] {
            note(format!(
                "on another of this computer's networks: {}",
                server.address(host)
            ));
        }
        if !self.network {
            note("only this computer can connect; add --network to let phones in");
        }
        if let Some(trouble) = published.trouble() {
            note(trouble);
        }
        note(format!("serving {}; Ctrl-C stops", published.summary()));
    }
}

/// Publishes a project's folder whenever it changes.
struct Follower<'a> {
    root: &'a Path,
    part: Scope,
    publisher: Publisher,
    reports: Reports,
}

impl Follower<'_> {
    fn publish(&self, store: &Store) -> Result<Published, Failure> {
        let project = &store.saved().project;
        self.publisher
            .publish(
                project,
                Some(self.root),
                &self.part,
                &self.reports,
                interrupt(),
            )
            .map_err(Failure::unless_stopped)
    }

    /// Goes on until Ctrl-C.
    fn follow(&self, mut seen: Stamp, mut published: Published) {
        while interrupt().check().is_ok() {
            thread::sleep(PACE);
            let now = stamp_of_design(self.root);
            if now == seen {
                continue;
            }
            seen = now;
            let store = match Store::open(self.root) {
                Ok(store) => store,
                Err(error) => {
                    note(format!("phones keep the page as it was: {error}"));
                    continue;
                }
            };
            if let Ok(now) = self.publish(&store) {
                if let Some(trouble) = now.trouble()
                    && now != published
                {
                    note(trouble);
                }
                published = now;
            }
        }
    }
}

/// Goes on until Ctrl-C. A report that is not saved is not acknowledged, so its phone keeps it.
fn save_reports(server: &Server, mut filing: Filing) {
    let mut last_failure = None;
    while interrupt().check().is_ok() {
        let parcels = server.parcels(PACE);
        if parcels.is_empty() {
            continue;
        }
        match filing.file(parcels) {
            Ok(newcomers) => {
                last_failure = None;
                for received in newcomers {
                    note(format!("{} is playing", received.report.name()));
                }
            }
            Err(error) => {
                let failure = format!("reports cannot be saved, so phones keep them: {error}");
                if last_failure.as_ref() != Some(&failure) {
                    note(&failure);
                }
                last_failure = Some(failure);
            }
        }
        // This leaves the project unlocked for a while, and lets the next reports gather.
        thread::sleep(PACE);
    }
}
