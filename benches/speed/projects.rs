//! Whole projects, from the command line, with nothing cached.

use crate::{multiply, repeat, samon};

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    samon(folder, "new plain");
    multiply(folder, 10);
    let mut exports = 0;
    let mut export = |project: &str, options: &str| {
        exports += 1;
        samon(
            folder,
            &format!("export {project} --out out{exports}{options}"),
        );
    };
    repeat(
        "check and export the built-in project, no figures",
        5,
        || export("plain", " --no-figures"),
    );
    repeat("the same with all its figures", 3, || export("plain", ""));
    repeat("no figures, ten times the campaign", 5, || {
        export("big", " --no-figures")
    });
}
