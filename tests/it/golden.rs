//! Golden tests: every kind of figure is drawn, and compared with a copy kept in `tests/golden/`.
//!
//! When a figure is meant to change, run `SAMON_BLESS=1 cargo test golden` to replace the copies,
//! and look at them before committing.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Shell, finish};

/// A kind of figure, and what it is drawn of.
struct Figure {
    view: &'static str,
    /// A garden of `tests/format-1`, a project that never changes. `None` draws its whole campaign.
    garden: Option<&'static str>,
}

const fn of_garden(view: &'static str, garden: &'static str) -> Figure {
    Figure {
        view,
        garden: Some(garden),
    }
}

const fn of_campaign(view: &'static str) -> Figure {
    Figure { view, garden: None }
}

/// The gardens are varied so that every kind of mark is drawn somewhere.
const FIGURES: [Figure; 18] = [
    of_garden("puzzle", "Tradesman's way"),
    of_garden("raking", "Done already"),
    of_garden("footprints", "Slow start"),
    of_garden("hint", "Slow start"),
    of_garden("parity", "Chequers"),
    of_garden("flow", "Bare rock"),
    of_garden("sand", "Ringed rock"),
    of_garden("answer", "Spare hour"),
    of_garden("pair", "Ringed rock"),
    of_garden("spectrum", "Slow start"),
    of_garden("stages", "Ringed rock"),
    of_garden("clues", "Bare rock"),
    of_garden("histogram", "Slow start"),
    of_garden("poem", "Ringed rock"),
    of_campaign("curve"),
    of_campaign("sheet"),
    of_campaign("hints"),
    of_campaign("panels"),
];

#[test]
fn every_kind_of_figure_has_a_golden_test() {
    // The program lists the kinds when it refuses one.
    let refusal = Shell::new().run("figure p --view none --out f.svg");
    let views = FIGURES.map(|figure| figure.view).join(", ");
    let all_views = format!("[possible values: {views}]");
    assert!(
        refusal.messages.contains(&all_views),
        "{}",
        refusal.messages
    );
}

#[test]
fn light_svg_figures_are_the_same_byte_for_byte() {
    let mut changed = Vec::new();
    for figure in FIGURES {
        // Lit sand is made of pixels, so it has no SVG.
        if figure.view == "sand" {
            continue;
        }
        let name = format!("{}.svg", figure.view);
        let drawn = draw(&figure, &name, "--theme light");
        if drawn != golden(&name, &drawn) {
            changed.push(keep_for_review(&name, &drawn));
        }
    }
    assert!(changed.is_empty(), "these figures changed: {changed:#?}");
}

#[test]
fn dark_png_figures_are_the_same_pixel_for_pixel() {
    // Pixels are compared, so that a newer compressor cannot fail the test.
    let pixels = |png: &[u8]| image::load_from_memory(png).unwrap().into_rgba8();
    let mut changed = Vec::new();
    for figure in FIGURES {
        let name = format!("{}.png", figure.view);
        let drawn = draw(&figure, &name, "--theme dark --width 480");
        if pixels(&drawn) != pixels(&golden(&name, &drawn)) {
            changed.push(keep_for_review(&name, &drawn));
        }
    }
    assert!(changed.is_empty(), "these figures changed: {changed:#?}");
}

/// Has the program draw a figure into a file of this name, and returns the file's bytes.
fn draw(figure: &Figure, name: &str, style: &str) -> Vec<u8> {
    let shell = Shell::new();
    let view = figure.view;
    let mut command = shell.command(&format!("figure --view {view} --out {name} {style}"));
    command.arg(tests_folder().join("format-1"));
    if let Some(garden) = figure.garden {
        command.args(["--garden", garden]);
    }
    let ran = finish(&mut command);
    assert_eq!(ran.status, 0, "{name}: {}", ran.messages);
    fs::read(shell.path(name)).unwrap()
}

/// The kept copy of a figure. If `SAMON_BLESS` is set, the one just drawn replaces it first.
fn golden(name: &str, drawn: &[u8]) -> Vec<u8> {
    let path = tests_folder().join("golden").join(name);
    if env::var_os("SAMON_BLESS").is_some() {
        fs::write(&path, drawn).unwrap();
    }
    fs::read(path).unwrap()
}

/// Saves a figure that differs from its copy, and returns where it can be looked at.
fn keep_for_review(name: &str, drawn: &[u8]) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, drawn).unwrap();
    path
}

fn tests_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests")
}
