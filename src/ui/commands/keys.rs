//! From the keyboard to commands.

use egui::{Context, Event, Key, Modifiers};

use super::{Command, Screen, Spec, TABLE};
use crate::garden::Side;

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

/// In the order of [`Side::ALL`].
pub const ARROWS: [Key; 4] = [
    Key::ArrowUp,
    Key::ArrowRight,
    Key::ArrowDown,
    Key::ArrowLeft,
];

impl Command {
    /// The command that an event stands for. While a text field has the keyboard, only those of the file do.
    pub fn of_event(event: &Event, screen: Screen, typing: bool) -> Option<Self> {
        let &Event::Key {
            key,
            physical_key,
            pressed: true,
            modifiers,
            ..
        } = event
        else {
            return (*event == Event::Copy && !typing).then_some(Self::Copy);
        };
        // The digit row goes by position, since some layouts need Shift for digits. Letters go by what they say.
        let digit = physical_key.filter(|physical| DIGITS.contains(physical));
        let modifiers = Modifiers {
            shift: modifiers.shift && digit.is_none(),
            ..modifiers
        };
        if key == Key::Y && modifiers.matches_exact(Modifiers::COMMAND) && !typing {
            return Some(Self::Redo);
        }
        let pressed = |spec: &&Spec| {
            spec.shortcut.is_some_and(|keys| {
                keys.logical_key == digit.unwrap_or(key) && modifiers.matches_exact(keys.modifiers)
            })
        };
        let spec = TABLE
            .iter()
            .filter(|spec| spec.applies_to(screen))
            .find(pressed)?;
        // The clipboard's keys come as events of their own.
        let usable = !matches!(spec.command, Self::Copy | Self::Paste)
            && (!typing || (modifiers.command && matches!(spec.menu, "File" | "View" | "Help")));
        usable.then_some(spec.command)
    }
}

/// The arrow keys pressed this frame, alone or with Shift.
pub fn arrows(ctx: &Context) -> Vec<(Side, Modifiers)> {
    let arrow = |event: &Event| match event {
        Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } if !modifiers.command => Some((
            Side::ALL[ARROWS.iter().position(|arrow| arrow == key)?],
            *modifiers,
        )),
        _ => None,
    };
    ctx.input(|input| input.events.iter().filter_map(arrow).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::commands::Tool;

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
                assert!(
                    here[..index]
                        .iter()
                        .all(|other| other.shortcut != spec.shortcut),
                    "{} in {screen}",
                    spec.label
                );
            }
        }
    }

    #[test]
    fn brushes_and_undo_work_on_a_french_keyboard() {
        let command = |event| Command::of_event(&event, Screen::Garden, false);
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
    fn typing_fires_no_shortcut_but_saving() {
        let command =
            |key, modifiers| Command::of_event(&press(key, key, modifiers), Screen::Garden, true);
        assert_eq!(
            [
                command(Key::R, Modifiers::NONE),
                command(Key::Backspace, Modifiers::COMMAND)
            ],
            [None, None]
        );
        assert_eq!(command(Key::S, Modifiers::COMMAND), Some(Command::Save));
    }
}
