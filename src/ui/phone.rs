//! Showing gardens on phones: the server that runs beside the window, while the designer wants it.

use std::collections::{BTreeMap, BTreeSet};
use std::net::Ipv4Addr;
use std::path::Path;
use std::time::{Duration, Instant};

use egui::Context;

use super::background::Background;
use super::kit::jobs::Latest;
use super::kit::memo::Same;
use super::outbox::Outbox;
use crate::play::report::TesterId;
use crate::project::{Filed, Project, Scope};
use crate::serve::{Published, Publisher, Reach, Secret, Server, USUAL_PORT, network_addresses};
use crate::session::Session;
use crate::words::excerpt;

/// A tester whose phone has been silent for so long is no longer taken to be playing.
const SILENCE: Duration = Duration::from_secs(180);

pub struct Phone {
    /// What the phones are given.
    pub part: Scope,
    /// The addresses by which this computer can be reached, of which the first is shown.
    pub hosts: Vec<Ipv4Addr>,
    reach: Reach,
    secret: Secret,
    /// The error is a sentence for the designer.
    server: Result<Server, String>,
    publisher: Publisher,
    publishing: Latest<(Same<Project>, Scope), Published>,
    /// When each tester's phone last sent a report.
    heard: BTreeMap<TesterId, Instant>,
}

impl Phone {
    /// Starts serving, to this computer alone.
    pub fn start(ctx: &Context, part: Scope) -> Self {
        let mut phone = Self {
            part,
            hosts: Vec::new(),
            reach: Reach::ThisComputer,
            secret: Secret::mint(),
            server: Err(String::new()),
            publisher: Publisher::default(),
            publishing: Latest::default(),
            heard: BTreeMap::new(),
        };
        phone.listen(ctx, Reach::ThisComputer, vec![Ipv4Addr::LOCALHOST]);
        phone
    }

    /// Lets in the network, or shuts it out again. With an error, nothing has changed.
    pub fn set_reach(&mut self, ctx: &Context, reach: Reach) -> Result<(), String> {
        let hosts = match reach {
            Reach::ThisComputer => vec![Ipv4Addr::LOCALHOST],
            Reach::Network => network_addresses()?,
        };
        self.listen(ctx, reach, hosts);
        Ok(())
    }

    fn listen(&mut self, ctx: &Context, reach: Reach, hosts: Vec<Ipv4Addr>) {
        let port = self.server.as_ref().map_or(USUAL_PORT, Server::port);
        // The old server goes first, so that the new one can have its port.
        self.server = Err(String::new());
        let ctx = ctx.clone();
        let wake = move || ctx.request_repaint();
        self.server = Server::start(
            reach,
            &[port, 0],
            self.secret.clone(),
            &self.publisher,
            wake,
        )
        .map_err(|error| format!("the server cannot start: {error}"));
        self.reach = reach;
        self.hosts = hosts;
    }

    pub fn reach(&self) -> Reach {
        self.reach
    }

    /// The page's address, or why there is none.
    pub fn address(&self) -> Result<String, &str> {
        let server = self.server.as_ref().map_err(String::as_str)?;
        Ok(server.address(self.hosts[0]))
    }

    /// `None` until the page is first made.
    pub fn published(&self) -> Option<&Published> {
        self.publishing.last()
    }

    /// The testers whose phones have been heard from lately.
    pub fn playing(&self) -> BTreeSet<TesterId> {
        self.heard.keys().copied().collect()
    }

    /// Sends out the designer's edits. Call every frame.
    pub fn publish(&mut self, session: &Session, background: &Background) {
        let publisher = self.publisher.clone();
        let reports = background.reports.clone();
        let root = session.root().map(Path::to_owned);
        let question = (Same(session.project()), self.part.clone());
        self.publishing.ask(
            &background.workers,
            question,
            move |(Same(project), part), cancel| {
                publisher.publish(&project, root.as_deref(), &part, &reports, cancel)
            },
        );
    }

    /// Puts the reports that have come into the session, and acknowledges them.
    pub fn take_reports(&mut self, session: &mut Session, outbox: &mut Outbox) {
        let parcels = self
            .server
            .iter()
            .flat_map(|server| server.parcels(Duration::ZERO));
        for parcel in parcels {
            let report = &parcel.received.report;
            match session.add_report(&parcel.received) {
                Filed::Added => {
                    let name = excerpt(&report.name());
                    outbox.say(format!(
                        "{name} has begun to play. The Play-tests view shows how it goes."
                    ));
                    self.heard.insert(report.tester, Instant::now());
                }
                Filed::Updated => _ = self.heard.insert(report.tester, Instant::now()),
                Filed::Known => {}
            }
            // It is unsaved work now, which the recovery file guards as it does any other.
            parcel.acknowledge();
        }

        self.heard.retain(|_, heard| heard.elapsed() < SILENCE);
        if let Some(earliest) = self.heard.values().min() {
            outbox
                .ctx()
                .request_repaint_after(SILENCE.saturating_sub(earliest.elapsed()));
        }
    }
}
