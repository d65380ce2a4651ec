//! Samon is a puzzle: draw one stroke from the gate through every cell of a sand garden, with as
//! few turns as you can. This library solves, grades and generates such gardens. The `samon`
//! program is a workbench built on it.
//!
//! ```
//! use samon::{analysis::Report, cancel::Cancel, garden::Draft};
//!
//! let garden = Draft::from_rows(&["...", "...", "..."])?.validate()?;
//! let report = Report::new(&garden, &Cancel::default())?;
//! assert_eq!(report.histogram.rakings(), 8);
//! assert_eq!(report.histogram.par(), Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Undo, recovery and the live overlays have no caller but the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

// The engine. It needs no window, fonts or disk, and compiles for WebAssembly.
pub mod analysis;
pub mod cancel;
mod dice;
// It is public only for the page's WebAssembly, and is no part of the library.
#[doc(hidden)]
pub mod game;
pub mod garden;
pub mod generate;
pub mod grader;
mod measure;
mod plane;
mod play;
pub mod referee;
mod sand;
pub mod solver;
mod textfile;
mod words;

// The workbench, which a WebAssembly build leaves out.
#[cfg(not(target_family = "wasm"))]
mod booklet;
#[cfg(not(target_family = "wasm"))]
mod check;
#[cfg(not(target_family = "wasm"))]
mod exchange;
#[cfg(not(target_family = "wasm"))]
mod figure;
#[cfg(test)]
mod fuzzing;
#[cfg(not(target_family = "wasm"))]
mod lab;
#[cfg(not(target_family = "wasm"))]
mod page;
#[cfg(not(target_family = "wasm"))]
mod playtest;
#[cfg(not(target_family = "wasm"))]
mod poem;
#[cfg(not(target_family = "wasm"))]
mod project;
#[cfg(not(target_family = "wasm"))]
mod release;
#[cfg(not(target_family = "wasm"))]
mod seek;
#[cfg(not(target_family = "wasm"))]
mod serve;
#[cfg(not(target_family = "wasm"))]
mod session;
#[cfg(not(target_family = "wasm"))]
mod spreadsheet;
#[cfg(not(target_family = "wasm"))]
mod statistics;
#[cfg(not(target_family = "wasm"))]
mod store;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
mod table;
#[cfg(not(target_family = "wasm"))]
mod template;
#[cfg(not(target_family = "wasm"))]
mod texts;
#[cfg(not(target_family = "wasm"))]
mod writing;

// The program's two faces. They are public only for its `main`, tests and benchmarks, and are no
// part of the library.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod ui;
