//! Samon is a puzzle: draw one stroke from the gate through every cell of a sand garden, with as few turns as you
//! can. This library solves, grades and generates such gardens; the `samon` program is a workbench built on it.
//!
//! ```
//! use samon::{analysis::Report, cancel::Cancel, garden::Draft};
//!
//! let garden = Draft::from_rows(&["...", "...", "..."])?.validate()?;
//! let report = Report::new(&garden, &Cancel::default())?;
//! assert_eq!((report.histogram.rakings(), report.histogram.par()), (8, Some(4)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Undo, recovery and the live overlays have no caller but the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

pub mod analysis;
pub mod cancel;
pub mod garden;
pub mod generate;
pub mod grader;
pub mod referee;
pub mod solver;

// The program's two faces, public only for its `main`, tests and benchmarks. They are no part of the library.
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod ui;

mod check;
mod exchange;
mod figure;
mod measure;
mod play;
mod poem;
mod project;
mod release;
mod session;
mod store;
mod template;
mod textfile;
mod words;
