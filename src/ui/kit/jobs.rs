//! Work off the UI thread.
//!
//! A [`Job`] is work that runs until it ends or is dropped, and sends messages as it goes. A
//! [`Latest`] is a job that answers a question, and is replaced whenever the question changes.
//! Dropping a job stops it and closes its channel, so a late answer never arrives.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::cancel::{Cancel, Cancelled};

/// Starts jobs, counts those that are running, and collects their failures.
#[derive(Clone)]
pub struct Workers {
    ctx: egui::Context,
    running: Arc<AtomicUsize>,
    failures: Arc<Mutex<Vec<String>>>,
}

/// The worker's side of a job.
pub struct Post<T> {
    /// The work should check this often, and return when it is set.
    pub cancel: Cancel,
    sender: mpsc::Sender<T>,
    ctx: egui::Context,
}

impl<T> Post<T> {
    /// Sends a message, and wakes the window to read it.
    pub fn send(&self, message: T) {
        if self.sender.send(message).is_ok() {
            self.ctx.request_repaint();
        }
    }
}

/// The window's side of a job.
pub struct Job<T> {
    cancel: Cancel,
    receiver: mpsc::Receiver<T>,
}

impl<T> Job<T> {
    /// Asks the work to stop, but goes on listening to it.
    pub fn stop(&self) {
        self.cancel.stop();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The messages that a job has sent since the last call. Once it has ended, the slot is emptied.
pub fn poll<T>(slot: &mut Option<Job<T>>) -> Vec<T> {
    let mut messages = Vec::new();
    while let Some(job) = slot {
        match job.receiver.try_recv() {
            Ok(message) => messages.push(message),
            Err(TryRecvError::Empty) => break,
            Err(TryRecvError::Disconnected) => *slot = None,
        }
    }
    messages
}

impl Workers {
    pub fn new(ctx: &egui::Context) -> Self {
        Self {
            ctx: ctx.clone(),
            running: Arc::default(),
            failures: Arc::default(),
        }
    }

    /// Starts a job on threads of its own. In a shared pool, a brush stroke would queue behind the
    /// generator.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Post<T>) -> Result<(), Cancelled> + Send + 'static,
    ) -> Job<T> {
        let (sender, receiver) = mpsc::channel();
        let job = Job {
            cancel: Cancel::default(),
            receiver,
        };
        let post = Post {
            cancel: job.cancel.clone(),
            sender,
            ctx: self.ctx.clone(),
        };
        let pool = match rayon::ThreadPoolBuilder::new().build() {
            Ok(pool) => pool,
            Err(error) => {
                self.fail(&error.to_string());
                return job;
            }
        };

        self.running.fetch_add(1, Ordering::SeqCst);
        let workers = self.clone();
        pool.spawn(move || {
            // A panic must not take the window, and its unsaved work, down with it.
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&post))) {
                workers.fail(reason(&*panic));
            }
            // The channel closes first, so that the frame asked for here finds the job ended.
            drop(post);
            workers.ctx.request_repaint();
            workers.running.fetch_sub(1, Ordering::SeqCst);
        });
        job
    }

    pub fn are_busy(&self) -> bool {
        self.running.load(Ordering::SeqCst) > 0
    }

    /// A sentence about a job that failed, if there is one that has not been told of.
    pub fn take_failure(&self) -> Option<String> {
        self.failures().pop()
    }

    fn fail(&self, reason: &str) {
        let message = format!("A background task failed ({reason}). Your work is not affected.");
        self.failures().push(message);
    }

    fn failures(&self) -> MutexGuard<'_, Vec<String>> {
        self.failures.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The message that a panic carries.
fn reason(panic: &(dyn Any + Send)) -> &str {
    if let Some(formatted) = panic.downcast_ref::<String>() {
        formatted
    } else if let Some(literal) = panic.downcast_ref::<&str>() {
        literal
    } else {
        "no reason given"
    }
}

/// The answer to the latest question. Asking another stops the work on the last.
pub struct Latest<Question, Answer> {
    question: Option<Question>,
    job: Option<Job<Answer>>,
    /// The newest answer, with whether it is to `question` or to an earlier one.
    heard: Option<Heard<Answer>>,
}

struct Heard<Answer> {
    answer: Answer,
    is_current: bool,
}

impl<Question, Answer> Default for Latest<Question, Answer> {
    fn default() -> Self {
        Self {
            question: None,
            job: None,
            heard: None,
        }
    }
}

impl<Question, Answer> Latest<Question, Answer>
where
    Question: PartialEq + Clone + Send + 'static,
    Answer: Send + 'static,
{
    /// Call every frame. `work` is started only if the question differs from the last. Returns the
    /// answer to this question, once it has come.
    pub fn ask(
        &mut self,
        workers: &Workers,
        question: Question,
        work: impl FnOnce(Question, &Cancel) -> Result<Answer, Cancelled> + Send + 'static,
    ) -> Option<&Answer> {
        self.ask_staged(workers, question, |question, post| {
            post.send(work(question, &post.cancel)?);
            Ok(())
        })
    }

    /// The same as [`Latest::ask`], for a question that can change faster than it is answered. The
    /// work under way is left to finish, or none ever would. Returns the newest answer.
    pub fn ask_in_turn(
        &mut self,
        workers: &Workers,
        question: Question,
        work: impl FnOnce(Question, &Cancel) -> Result<Answer, Cancelled> + Send + 'static,
    ) -> Option<&Answer> {
        let asked = match &self.question {
            Some(under_way) if self.is_working() => under_way.clone(),
            _ => question.clone(),
        };
        let is_behind = asked != question;
        self.ask(workers, asked, work);
        if is_behind && !self.is_working() {
            // The next frame asks the question that had to wait.
            workers.ctx.request_repaint();
        }
        self.last()
    }

    /// The same as [`Latest::ask`], for work that sends several answers, each fuller than the last.
    pub fn ask_staged(
        &mut self,
        workers: &Workers,
        question: Question,
        work: impl FnOnce(Question, &Post<Answer>) -> Result<(), Cancelled> + Send + 'static,
    ) -> Option<&Answer> {
        if self.question.as_ref() != Some(&question) {
            if let Some(heard) = &mut self.heard {
                heard.is_current = false;
            }
            self.question = Some(question.clone());
            self.job = Some(workers.spawn(move |post| work(question, post)));
        }
        if let Some(answer) = poll(&mut self.job).pop() {
            self.heard = Some(Heard {
                answer,
                is_current: true,
            });
        }
        self.current()
    }

    /// The answer to the last question asked, once it has come.
    pub fn current(&self) -> Option<&Answer> {
        let heard = self.heard.as_ref().filter(|heard| heard.is_current)?;
        Some(&heard.answer)
    }

    /// The newest answer, perhaps to an earlier question, to show dimmed until the new one comes.
    pub fn last(&self) -> Option<&Answer> {
        Some(&self.heard.as_ref()?.answer)
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use super::*;

    /// Only so that a failure ends.
    const PATIENCE: Duration = Duration::from_secs(120);

    fn wait_until_idle(workers: &Workers) {
        let started = Instant::now();
        while workers.are_busy() {
            assert!(started.elapsed() < PATIENCE, "a job never ended");
            std::thread::yield_now();
        }
    }

    /// Asks, waits for every job to end, and asks again to hear the answer.
    fn answer(latest: &mut Latest<u8, u8>, workers: &Workers, divisor: u8) -> Option<u8> {
        let divide = |divisor: u8, _: &Cancel| Ok(100 / divisor);
        latest.ask(workers, divisor, divide);
        wait_until_idle(workers);
        latest.ask(workers, divisor, divide).copied()
    }

    #[test]
    fn a_panic_in_a_worker_is_reported_and_the_next_question_is_answered() {
        let workers = Workers::new(&egui::Context::default());
        let mut latest = Latest::default();
        assert_eq!(answer(&mut latest, &workers, 0), None);
        assert!(workers.take_failure().unwrap().contains("divide by zero"));
        assert_eq!(answer(&mut latest, &workers, 5), Some(20));
    }

    #[test]
    fn a_new_question_stops_the_running_job_and_its_late_answer_is_never_heard() {
        let workers = Workers::new(&egui::Context::default());
        let mut latest = Latest::default();
        assert_eq!(answer(&mut latest, &workers, 10), Some(10));

        // This job runs until it is released, then says whether it was stopped and answers anyway.
        let (tell_begun, begun) = mpsc::channel();
        let (release, released) = mpsc::channel();
        let (tell_stopped, stopped) = mpsc::channel();
        latest.ask(&workers, 1, move |_, cancel| {
            tell_begun.send(cancel.check().is_err()).unwrap();
            released.recv_timeout(PATIENCE).unwrap();
            tell_stopped.send(cancel.check().is_err()).unwrap();
            Ok(99)
        });
        assert_eq!(begun.recv_timeout(PATIENCE), Ok(false));
        assert!(latest.is_working());
        assert_eq!(latest.current(), None);
        assert_eq!(latest.last(), Some(&10));

        // The second answer is heard before the first job is let go, so the late one would win.
        let started = Instant::now();
        while latest.ask(&workers, 5, |_, _| Ok(20)).is_none() {
            assert!(
                started.elapsed() < PATIENCE,
                "the new question was never answered"
            );
            std::thread::yield_now();
        }
        release.send(()).unwrap();
        assert_eq!(stopped.recv_timeout(PATIENCE), Ok(true));
        assert_eq!(answer(&mut latest, &workers, 5), Some(20));
    }
}
