//! The published studies, from the command line.

use crate::program::samon;
use crate::timing::repeat;

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    for (name, runs, arguments) in [
        ("the random-stones table", 9, "--published 2"),
        ("all the published studies", 3, "--published"),
        ("1,000 layouts of 7×7, sliding", 5, "--rule sliding"),
        (
            "1,000 layouts of 7×7, braced turns",
            5,
            "--rule braced-turns",
        ),
    ] {
        repeat(name, runs, || {
            samon(scratch.path(), &format!("lab {arguments}"))
        });
    }
}
