//! What a designer can ask for. One table of commands drives the menus, the palette, the shortcut
//! sheet and the keyboard.

mod command;
mod keys;
mod spec;
mod table;

pub use command::{Command, OnSelection, Screen, Show, Tool, Trace};
pub use keys::{Keyboard, arrows};
pub use spec::{Menu, Spec};
pub use table::TABLE;
