//! From the keyboard to commands.

use egui::{Context, Event, Key, Modifiers};

use super::command::{Command, Screen};
use super::spec::{DIGITS, Menu, arrow_key};
use super::table::TABLE;
use crate::garden::Side;

/// What the numpad's digits say while Num Lock is off. egui gives them the digit row's positions.
const NUMPAD_MOVES: [Key; 9] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Insert,
];

/// Who has the keyboard.
#[derive(Clone, Copy, PartialEq)]
pub enum Keyboard {
    /// A text field has it.
    Typing,
    Free,
}

impl Command {
    /// The command that an event stands for on a screen.
    pub fn of_event(event: &Event, screen: Screen, keyboard: Keyboard) -> Option<Self> {
        match *event {
            Event::Copy if keyboard == Keyboard::Free => Some(Self::Copy),
            Event::Key {
                key,
                physical_key,
                pressed: true,
                mut modifiers,
                ..
            } => {
                // The digit row goes by position, since some layouts need Shift for digits. Letters
                // go by what they say.
                if let Some(physical) = physical_key
                    && DIGITS.contains(&physical)
                    && !NUMPAD_MOVES.contains(&key)
                {
                    modifiers.shift = false;
                    return Self::of_key(physical, modifiers, screen, keyboard);
                }
                Self::of_key(key, modifiers, screen, keyboard)
            }
            _ => None,
        }
    }

    fn of_key(key: Key, modifiers: Modifiers, screen: Screen, keyboard: Keyboard) -> Option<Self> {
        // Redo has a second shortcut, which the table has no room for.
        if key == Key::Y
            && modifiers.matches_exact(Modifiers::COMMAND)
            && keyboard == Keyboard::Free
        {
            return Some(Self::Redo);
        }
        let spec = TABLE
            .iter()
            .find(|spec| spec.applies_to(screen) && spec.is_pressed_by(key, modifiers))?;

        // The clipboard's keys come as events of their own.
        if matches!(spec.command, Self::Copy | Self::Paste) {
            return None;
        }
        // While typing, only commands that cannot be meant for the text are run.
        let is_about_the_window = matches!(spec.menu, Menu::File | Menu::View | Menu::Help);
        if keyboard == Keyboard::Typing && !(modifiers.command && is_about_the_window) {
            return None;
        }
        Some(spec.command)
    }
}

/// The arrow keys pressed in this frame, alone or with Shift.
pub fn arrows(ctx: &Context) -> Vec<(Side, Modifiers)> {
    ctx.input(|input| input.events.iter().filter_map(arrow).collect())
}

fn arrow(event: &Event) -> Option<(Side, Modifiers)> {
    let Event::Key {
        key,
        pressed: true,
        modifiers,
        ..
    } = *event
    else {
        return None;
    };
    // With Cmd, an arrow is a command that grows or shrinks the board.
    if modifiers.command {
        return None;
    }
    let side = Side::ALL.into_iter().find(|&side| arrow_key(side) == key)?;
    Some((side, modifiers))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::commands::{Spec, Tool};

    fn press(key: Key, physical_key: Key, modifiers: Modifiers) -> Event {
        Event::Key {
            key,
            physical_key: Some(physical_key),
            pressed: true,
            repeat: false,
            modifiers,
        }
    }

    #[test]
    fn no_shortcuts_clash() {
        for screen in Screen::TABS.into_iter().chain([Screen::Play]) {
            let here: Vec<&Spec> = TABLE
                .iter()
                .filter(|spec| spec.applies_to(screen) && spec.shortcut.is_some())
                .collect();
            for (index, spec) in here.iter().enumerate() {
                let clashes = here[..index]
                    .iter()
                    .any(|other| other.shortcut == spec.shortcut);
                assert!(!clashes, "{} in {screen}", spec.label);
            }
        }
    }

    #[test]
    fn brushes_and_undo_work_on_a_french_keyboard() {
        let command = |event| Command::of_event(&event, Screen::Garden, Keyboard::Free);
        assert_eq!(
            command(press(Key::Quote, Key::Num4, Modifiers::NONE)),
            Some(Command::Tool(Tool::Block))
        );
        assert_eq!(
            command(press(Key::Num4, Key::Num4, Modifiers::SHIFT)),
            Some(Command::Tool(Tool::Block))
        );
        assert_eq!(
            command(press(Key::Z, Key::W, Modifiers::COMMAND)),
            Some(Command::Undo)
        );
    }

    #[test]
    fn the_numpads_arrows_pick_no_brush_but_its_digits_do() {
        let command = |key| {
            let event = press(key, Key::Num4, Modifiers::NONE);
            Command::of_event(&event, Screen::Garden, Keyboard::Free)
        };
        assert_eq!(command(Key::ArrowLeft), None);
        assert_eq!(command(Key::Num4), Some(Command::Tool(Tool::Block)));
    }

    #[test]
    fn typing_fires_no_shortcut_but_saving() {
        let command = |key, modifiers| {
            Command::of_event(
                &press(key, key, modifiers),
                Screen::Garden,
                Keyboard::Typing,
            )
        };
        assert_eq!(command(Key::R, Modifiers::NONE), None);
        assert_eq!(command(Key::Backspace, Modifiers::COMMAND), None);
        assert_eq!(command(Key::S, Modifiers::COMMAND), Some(Command::Save));
    }
}
