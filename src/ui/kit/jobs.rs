//! Work off the UI thread. A job stops when dropped, so a late answer never arrives.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use crate::cancel::{Cancel, Cancelled};

#[derive(Clone)]
pub struct Workers {
    ctx: egui::Context,
    running: Arc<AtomicUsize>,
    failures: Arc<Mutex<Vec<String>>>,
}

/// A worker's side of a job.
pub struct Post<T> {
    pub cancel: Cancel,
    sender: mpsc::Sender<T>,
    ctx: egui::Context,
}

impl<T> Post<T> {
    pub fn send(&self, message: T) {
        if self.sender.send(message).is_ok() {
            self.ctx.request_repaint();
        }
    }
}

pub struct Job<T> {
    cancel: Cancel,
    receiver: mpsc::Receiver<T>,
    done: bool,
}

impl Workers {
    pub fn new(ctx: &egui::Context) -> Self {
        Self {
            ctx: ctx.clone(),
            running: Arc::default(),
            failures: Arc::default(),
        }
    }

    /// Each job has its own threads. In a shared pool, a brush stroke would queue behind the generator.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Post<T>) -> Result<(), Cancelled> + Send + 'static,
    ) -> Job<T> {
        let (sender, receiver) = mpsc::channel();
        let post = Post {
            cancel: Cancel::default(),
            sender,
            ctx: self.ctx.clone(),
        };
        let (job, workers) = (
            Job {
                cancel: post.cancel.clone(),
                receiver,
                done: false,
            },
            self.clone(),
        );
        match rayon::ThreadPoolBuilder::new().build() {
            Ok(pool) => {
                self.running.fetch_add(1, Ordering::SeqCst);
                pool.spawn(move || {
                    if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&post))) {
                        let words = panic
                            .downcast_ref::<String>()
                            .map(String::as_str)
                            .or(panic.downcast_ref::<&str>().copied());
                        workers.fail(words.unwrap_or("no reason given"));
                    }
                    drop(post);
                    workers.ctx.request_repaint();
                    workers.running.fetch_sub(1, Ordering::SeqCst);
                });
            }
            Err(error) => self.fail(&error.to_string()),
        }
        job
    }

    fn fail(&self, reason: &str) {
        let message = format!("A background task failed ({reason}). Your work is not affected.");
        self.failures
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(message);
    }

    pub fn take_failure(&self) -> Option<String> {
        self.failures
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .pop()
    }

    pub fn are_busy(&self) -> bool {
        self.running.load(Ordering::SeqCst) > 0
    }
}

impl<T> Job<T> {
    /// The messages that have come since the last call.
    pub fn drain(&mut self) -> Vec<T> {
        let mut messages = Vec::new();
        loop {
            match self.receiver.try_recv() {
                Ok(message) => messages.push(message),
                Err(error) => {
                    self.done = error == mpsc::TryRecvError::Disconnected;
                    return messages;
                }
            }
        }
    }

    /// As of the last [`Job::drain`].
    pub fn is_done(&self) -> bool {
        self.done
    }

    /// Asks it to stop, but goes on listening.
    pub fn stop(&self) {
        self.cancel.stop();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The messages of a job that may not exist, which is forgotten once it is done.
pub fn poll<T>(slot: &mut Option<Job<T>>) -> Vec<T> {
    let messages = slot.as_mut().map(Job::drain).unwrap_or_default();
    slot.take_if(|job| job.is_done());
    messages
}

/// The answer to the latest question. Asking another stops the work on the last.
pub struct Latest<K, T> {
    key: Option<K>,
    job: Option<Job<T>>,
    answer: Option<T>,
    is_current: bool,
}

impl<K, T> Default for Latest<K, T> {
    fn default() -> Self {
        Self {
            key: None,
            job: None,
            answer: None,
            is_current: false,
        }
    }
}

impl<K: PartialEq + Clone + Send + 'static, T: Send + 'static> Latest<K, T> {
    /// Call every frame. The work may send several answers, each fuller than the last.
    pub fn ask_staged(
        &mut self,
        workers: &Workers,
        key: K,
        work: impl FnOnce(K, &Post<T>) -> Result<(), Cancelled> + Send + 'static,
    ) -> Option<&T> {
        if self.key.as_ref() != Some(&key) {
            (self.key, self.is_current) = (Some(key.clone()), false);
            self.job = Some(workers.spawn(move |post| work(key, post)));
        }
        if let Some(answer) = poll(&mut self.job).pop() {
            (self.answer, self.is_current) = (Some(answer), true);
        }
        self.current()
    }

    pub fn ask(
        &mut self,
        workers: &Workers,
        key: K,
        work: impl FnOnce(K, &Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<&T> {
        self.ask_staged(workers, key, |key, post| {
            work(key, &post.cancel).map(|answer| post.send(answer))
        })
    }

    pub fn current(&self) -> Option<&T> {
        self.answer.as_ref().filter(|_| self.is_current)
    }

    /// Perhaps the answer to an earlier question, to show dimmed until the new one comes.
    pub fn last(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wait(workers: &Workers) {
        while workers.are_busy() {
            std::thread::yield_now();
        }
    }

    #[test]
    fn a_panic_in_a_worker_is_reported_and_the_next_question_is_answered() {
        let (workers, mut latest) = (
            Workers::new(&egui::Context::default()),
            Latest::<u8, u8>::default(),
        );
        let invert = |key: u8, _: &Cancel| Ok(100 / key);
        latest.ask(&workers, 0, invert);
        wait(&workers);
        assert_eq!(latest.ask(&workers, 0, invert), None);
        assert!(workers.take_failure().unwrap().contains("divide by zero"));
        latest.ask(&workers, 5, invert);
        wait(&workers);
        assert_eq!(latest.ask(&workers, 5, invert), Some(&20));
    }
}
