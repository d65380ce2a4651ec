//! Showing that long work is going on, and letting Ctrl-C stop it cleanly.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::cancel::Cancel;

/// The exit status of a command that was stopped, as shells report it for Ctrl-C.
pub const STOPPED: u8 = 130;

/// Work that ends sooner than this shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(300);

/// Where there is no terminal for a bar, a line is printed after so long a silence.
const LONGEST_SILENCE: Duration = Duration::from_secs(4);

/// What the screen shows of the work that is going on.
struct Screen {
    bar: Option<ProgressBar>,
    /// When the work began, or anything was last printed.
    last_sign_of_life: Option<Instant>,
}

static SCREEN: Mutex<Screen> = Mutex::new(Screen {
    bar: None,
    last_sign_of_life: None,
});

fn screen() -> MutexGuard<'static, Screen> {
    SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Prints something with the bar out of the way.
pub fn making_room<T>(print: impl FnOnce() -> T) -> T {
    let mut screen = screen();
    screen.last_sign_of_life = Some(Instant::now());
    match &screen.bar {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Shows some work on standard error, until it is dropped. Only one may be shown at a time.
pub struct Progress {
    bar: ProgressBar,
    /// Dropping this ends the thread that keeps the display going.
    _ticker: mpsc::Sender<()>,
}

impl Progress {
    /// `doing` says what the work is, as `exporting` does.
    pub fn new(doing: &'static str) -> Self {
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden());
        bar.set_prefix(doing);
        *screen() = Screen {
            bar: Some(bar.clone()),
            last_sign_of_life: Some(Instant::now()),
        };
        let (ticker, ended) = mpsc::channel();
        thread::spawn(move || {
            while ended.recv_timeout(BAR_DELAY) == Err(mpsc::RecvTimeoutError::Timeout) {
                tick();
            }
        });
        Self {
            bar,
            _ticker: ticker,
        }
    }

    pub fn set(&self, done: usize, of: usize) {
        self.bar.set_length(of as u64);
        self.bar.set_position(done as u64);
    }

    /// Words to show after the numbers.
    pub fn set_detail(&self, detail: String) {
        self.bar.set_message(detail);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        screen().bar = None;
        self.bar.finish_and_clear();
    }
}

fn tick() {
    let mut screen = screen();
    let Some(bar) = &screen.bar else {
        return;
    };
    if io::stderr().is_terminal() {
        return draw(bar);
    }
    if screen
        .last_sign_of_life
        .is_some_and(|last| last.elapsed() < LONGEST_SILENCE)
    {
        return;
    }
    let mut line = format!("still {}", bar.prefix());
    if let Some(length) = bar.length() {
        line += &format!(": {} of {length} {}", bar.position(), bar.message());
    }
    _ = writeln!(
        io::stderr(),
        "{} ({} s)",
        line.trim_end(),
        bar.elapsed().as_secs()
    );
    screen.last_sign_of_life = Some(Instant::now());
}

fn draw(bar: &ProgressBar) {
    let template = match bar.length() {
        Some(_) => "{prefix} {bar:28} {pos}/{len} {msg} ({elapsed})",
        None => "{prefix} {spinner} ({elapsed})",
    };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    if bar.is_hidden() {
        bar.set_draw_target(ProgressDrawTarget::stderr());
    }
    bar.tick();
}

/// A flag that Ctrl-C, or a request to terminate, raises. From the first call on, the program is no
/// longer ended by the first such signal, so the work must poll the flag. A second one ends it.
pub fn interrupt() -> &'static Cancel {
    static INTERRUPT: OnceLock<Cancel> = OnceLock::new();
    INTERRUPT.get_or_init(|| {
        let cancel = Cancel::default();
        for signal in [SIGINT, SIGTERM] {
            // If these fail, the signal ends the program at once, which the journal makes safe.
            _ = signal_hook::flag::register_conditional_shutdown(
                signal,
                STOPPED.into(),
                cancel.flag(),
            );
            _ = signal_hook::flag::register(signal, cancel.flag());
        }
        cancel
    })
}
