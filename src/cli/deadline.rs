//! A limit on how long some work may go on.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::progress::interrupt;

/// Stops the program's work after a time, as Ctrl-C would, unless it is dropped first.
pub struct Deadline {
    pub limit: Duration,
    started: Instant,
    /// Dropping this calls the timer off.
    _timer: mpsc::Sender<()>,
}

impl Deadline {
    pub fn start(limit: Duration) -> Self {
        let started = Instant::now();
        let (timer, called_off) = mpsc::channel();
        thread::spawn(move || {
            if called_off.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
                interrupt().stop();
            }
        });
        Self {
            limit,
            started,
            _timer: timer,
        }
    }

    pub fn has_passed(&self) -> bool {
        self.started.elapsed() >= self.limit
    }
}
