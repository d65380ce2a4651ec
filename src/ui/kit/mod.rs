//! What every view is built from: the theme, widgets, the scene's egui back end, and background
//! work.

pub mod charts;
pub mod jobs;
pub mod memo;
pub mod paint;
pub mod selection;
pub mod theme;
pub mod thumbnails;
pub mod widgets;
