//! Keys, pastes and dropped files, which the window reads before any view does.

use std::path::PathBuf;

use egui::{Context, Event, Key, Popup};

use super::Workbench;
use super::chores::Chore;
use crate::ui::commands::{Command, Keyboard, Screen};
use crate::ui::parts::BOARD;

impl Workbench {
    pub(super) fn read_input(&mut self, ctx: &Context) {
        let focused = ctx.memory(|memory| memory.focused());
        let control_has_focus = focused.is_some_and(|id| id != *BOARD);
        let is_covered = !self.dialogs.is_empty() || Popup::is_any_open(ctx);
        self.desk.has_keys = !is_covered && !control_has_focus;
        if !self.dialogs.is_empty() || self.is_opening() {
            self.views.garden.put_down_brush();
            return;
        }

        self.hold_back_stray_typing(ctx);
        let keyboard = if ctx.text_edit_focused() {
            Keyboard::Typing
        } else {
            Keyboard::Free
        };
        for event in ctx.input(|input| input.events.clone()) {
            self.read_event(ctx, &event, keyboard);
        }

        let dropped: Vec<PathBuf> = ctx.input(|input| {
            let files = input.raw.dropped_files.iter();
            files.map(|file| file.path().to_owned()).collect()
        });
        if !dropped.is_empty() {
            self.take_dropped(dropped);
        }
    }

    /// A reload can take away the field that is being typed in, as when its garden is deleted. The
    /// rest of the sentence must not then reach another garden as shortcuts.
    fn hold_back_stray_typing(&mut self, ctx: &Context) {
        if !self.was_typing_at_reload {
            return;
        }
        let has_field = ctx.text_edit_focused();
        let ends = |event: &Event| ends_typing(event, has_field);
        if ctx.input(|input| input.events.iter().any(ends)) {
            self.was_typing_at_reload = false;
        } else if !has_field && ctx.input(|input| input.events.iter().any(is_typing)) {
            ctx.input_mut(|input| input.events.retain(|event| !is_typing(event)));
            let words =
                "What you were typing in has gone from the disk. Click, or press Esc, to go on.";
            self.desk.outbox.say(words);
        }
    }

    fn read_event(&mut self, ctx: &Context, event: &Event, keyboard: Keyboard) {
        // Enter belongs to a control that has the focus.
        if !self.desk.has_keys
            && matches!(
                event,
                Event::Key {
                    key: Key::Enter,
                    ..
                }
            )
        {
            return;
        }
        if let Some(command) = Command::of_event(event, self.views.screen(), keyboard) {
            self.run(command);
            // The key is spent. So is its letter, or a field that the command focused would get it.
            let is_spent = |other: &Event| other == event || matches!(other, Event::Text(_));
            ctx.input_mut(|input| input.events.retain(|other| !is_spent(other)));
        } else if let Event::Paste(text) = event
            && keyboard == Keyboard::Free
        {
            let is_a_piece = self.views.screen() == Screen::Garden
                && self
                    .views
                    .garden
                    .paste_piece(text, &mut self.desk.lend_to_garden());
            if !is_a_piece {
                self.start(Chore::Paste(text.clone()), None);
            }
        }
    }
}

fn is_typing(event: &Event) -> bool {
    match event {
        Event::Key { modifiers, .. } => !modifiers.command,
        Event::Text(_) | Event::Paste(_) => true,
        _ => false,
    }
}

/// Whether the designer has turned to something else on purpose.
fn ends_typing(event: &Event, has_field: bool) -> bool {
    match event {
        Event::Key { pressed: false, .. } => false,
        Event::Key {
            key: Key::Escape | Key::Tab,
            ..
        } => true,
        // These can leave a field that is still there.
        Event::Key { key, modifiers, .. } => has_field && (*key == Key::Enter || modifiers.command),
        Event::PointerButton { pressed, .. } => *pressed,
        _ => false,
    }
}
