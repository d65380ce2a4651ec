//! The shape of a row of the command table.

use egui::{Context, Key, KeyboardShortcut, ModifierNames, Modifiers};

use super::command::{Command, Screen};
use crate::garden::Side;

/// The digit keys, from left to right.
pub const DIGITS: [Key; 10] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
    Key::Num0,
];

/// The arrow key that points at a side.
pub fn arrow_key(side: Side) -> Key {
    match side {
        Side::North => Key::ArrowUp,
        Side::East => Key::ArrowRight,
        Side::South => Key::ArrowDown,
        Side::West => Key::ArrowLeft,
    }
}

/// A menu or a submenu. It displays as its title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Menu {
    File,
    Edit,
    View,
    Tools,
    Help,
    Brush,
    Selection,
    Board,
    Show,
    #[strum(to_string = "Seek, walks and versions")]
    Intent,
    #[strum(to_string = "Teaching pair")]
    TeachingPair,
}

impl Menu {
    /// Those of the menu bar, from left to right.
    pub const IN_THE_BAR: [Self; 5] = [Self::File, Self::Edit, Self::View, Self::Tools, Self::Help];

    /// The menu that a submenu is in.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::File | Self::Edit | Self::View | Self::Tools | Self::Help => None,
            Self::Brush
            | Self::Selection
            | Self::Board
            | Self::Show
            | Self::Intent
            | Self::TeachingPair => Some(Self::Tools),
        }
    }
}

/// How a command is offered to the designer.
pub struct Spec {
    pub command: Command,
    pub menu: Menu,
    pub label: String,
    pub tip: &'static str,
    pub shortcut: Option<KeyboardShortcut>,
    /// Where it applies; everywhere if empty.
    pub(super) screens: &'static [Screen],
}

impl Spec {
    pub fn applies_to(&self, screen: Screen) -> bool {
        self.screens.is_empty() || self.screens.contains(&screen)
    }

    /// The view under which the shortcut sheet lists it. `None` if it applies everywhere.
    pub fn home(&self) -> Option<Screen> {
        self.screens.first().copied()
    }

    /// Its shortcut as this system writes it, or nothing if it has none.
    pub fn keys(&self, ctx: &Context) -> String {
        match self.shortcut {
            Some(shortcut) => shortcut.format(&ModifierNames::NAMES, ctx.os().is_mac()),
            None => String::new(),
        }
    }

    pub(super) fn is_pressed_by(&self, key: Key, modifiers: Modifiers) -> bool {
        self.shortcut.is_some_and(|shortcut| {
            shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers)
        })
    }

    pub(super) fn key(&mut self, key: Key) {
        self.shortcut = Some(KeyboardShortcut::new(Modifiers::NONE, key));
    }

    pub(super) fn shift(&mut self, key: Key) {
        self.shortcut = Some(KeyboardShortcut::new(Modifiers::SHIFT, key));
    }

    /// Cmd is Ctrl on systems other than macOS.
    pub(super) fn cmd(&mut self, key: Key) {
        self.shortcut = Some(KeyboardShortcut::new(Modifiers::COMMAND, key));
    }

    pub(super) fn cmd_shift(&mut self, key: Key) {
        self.shortcut = Some(KeyboardShortcut::new(
            Modifiers::COMMAND | Modifiers::SHIFT,
            key,
        ));
    }

    pub(super) fn tip(&mut self, tip: &'static str) -> &mut Self {
        self.tip = tip;
        self
    }
}
