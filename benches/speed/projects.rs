//! Exporting and editing whole projects from the command line, with nothing cached.

use crate::program::{make_big_project, samon};
use crate::timing::repeat;

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    samon(folder, "new plain");
    make_big_project(folder);

    // Each export goes to a new folder, so that none finds its files already written.
    let mut exports = 0;
    let mut export = |arguments: &str| {
        exports += 1;
        samon(folder, &format!("export {arguments} --out out{exports}"));
    };
    repeat(
        "check and export the built-in project, no figures",
        5,
        || export("plain --no-figures"),
    );
    repeat("the same with all its figures", 3, || export("plain"));
    repeat("no figures, ten times the campaign", 5, || {
        export("big --no-figures")
    });
    repeat("the same with all its figures", 3, || export("big"));

    repeat("the built-in project's playable page", 5, || {
        samon(folder, "page plain --out page.html");
    });

    for (what, arguments) in [
        ("the largest world", "plain --world 5"),
        ("the campaign", "plain"),
        ("ten times the campaign", "big"),
    ] {
        repeat(&format!("a booklet of {what}, with poems"), 3, || {
            samon(
                folder,
                &format!("booklet {arguments} --poems --out booklet.pdf"),
            );
        });
        let bytes = std::fs::metadata(folder.join("booklet.pdf")).unwrap().len();
        println!("    which has {} kB", bytes / 1000);
    }

    let mut edits = 0;
    repeat("open, edit and save, ten times the campaign", 21, || {
        edits += 1;
        samon(folder, &format!("set big --garden Adrift --intro {edits}"));
    });
}
