//! The `samon` program: the window, or one command of the command line.

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(feature = "gui")]
    let window = samon::ui::run;
    #[cfg(not(feature = "gui"))]
    let window = |_| Err("this build has no window; `samon --help` lists the commands".to_owned());
    samon::cli::run(window)
}
