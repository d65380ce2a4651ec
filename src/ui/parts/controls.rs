//! Controls that run a command or edit the project.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Id, Response, TextEdit, Ui};

use crate::project::{Entry, Project};
use crate::session::Session;
use crate::ui::commands::Command;
use crate::ui::kit::widgets;
use crate::ui::outbox::Outbox;

/// A button with a command's label and tooltip, which runs it.
pub fn command_button(ui: &mut Ui, outbox: &mut Outbox, command: Command, width: f32) {
    let button = widgets::button(ui, &command.spec().label, width);
    outbox.wire(button, command);
}

/// The button that plays what is open or selected.
pub fn play_button(ui: &mut Ui, outbox: &mut Outbox, width: f32) {
    outbox.wire(widgets::button(ui, "Play (P)", width), Command::Play);
}

/// An item of a menu that runs a command, and shows its keys. `is_on` marks the one that is in force.
pub fn command_item(ui: &mut Ui, outbox: &mut Outbox, command: Command, is_on: bool) {
    let spec = command.spec();
    labelled_item(ui, outbox, command, &spec.label, is_on);
}

/// A command in the menu of a card or a row.
pub fn context_item(ui: &mut Ui, outbox: &mut Outbox, command: Command) {
    match command {
        // Its usual label is for the board, where it also goes back to editing.
        Command::Play => labelled_item(ui, outbox, command, "Play", false),
        _ => command_item(ui, outbox, command, false),
    }
}

fn labelled_item(ui: &mut Ui, outbox: &mut Outbox, command: Command, label: &str, is_on: bool) {
    let item = egui::Button::selectable(is_on, label)
        .shortcut_text(command.spec().keys(ui))
        .wrap_mode(egui::TextWrapMode::Extend);
    outbox.wire(ui.add(item).accessible_name(label), command);
}

/// Gives a card or a row a menu of commands. They act on what is selected, so the caller selects
/// it on a right click.
pub fn command_menu(response: &Response, outbox: &mut Outbox, commands: &[Command]) {
    response.context_menu(|ui| {
        for &command in commands {
            context_item(ui, outbox, command);
        }
    });
}

/// Applies a control's change at once, but as one undo step until the control is let go of.
pub fn edit_with(
    session: &mut Session,
    control: &Response,
    step: &str,
    change: impl FnOnce(&mut Project),
) {
    let gesture = control.id.value();
    if control.changed() {
        session.edit_during(gesture, step, change);
        control.ctx.request_repaint();
    }
    if !control.has_focus() && !control.is_pointer_button_down_on() {
        session.end_gesture(gesture);
    }
}

/// The field that renames a garden. `name` and `build` are as for a [`TextField`].
pub fn garden_name_field(
    ui: &mut Ui,
    session: &mut Session,
    name: &str,
    entry: &Entry,
    build: impl for<'t> FnOnce(&'t mut String) -> TextEdit<'t>,
) -> Response {
    let rename = |project: &mut Project, typed: &str| project.rename(entry.id, typed.trim());
    let field = TextField::new(name, entry.id, &entry.name).show(ui, session, build, rename);
    // Nobody wants to keep a part of a working name, so all of it is selected.
    if field.clicked() && entry.is_unnamed() {
        widgets::select_all(ui, field.id, &entry.name);
    }
    field
}

/// What a field shows while it has the keyboard, which may not be quite what the project has.
#[derive(Clone, Default)]
struct Typed {
    text: String,
    /// What the project made of it. That is not known until the frame after the key.
    stored: Option<String>,
}

impl Typed {
    /// It no longer does once the project's text has been changed on disk, or by an undo.
    fn stands_for(&self, stored: &str) -> bool {
        self.stored.as_ref().is_none_or(|known| known == stored)
    }
}

/// A field that edits some text of the project, key by key.
pub struct TextField<'a> {
    name: &'a str,
    id: Id,
    stored: &'a str,
}

impl<'a> TextField<'a> {
    /// `stored` is the text as the project has it. `owner` tells this field from the one of the
    /// same name in another garden or poem.
    pub fn new(name: &'a str, owner: impl Hash + Debug, stored: &'a str) -> Self {
        Self {
            name,
            id: Id::unique((name, owner)),
            stored,
        }
    }

    /// `build` makes the widget, and `apply` puts what was typed into the project.
    pub fn show(
        self,
        ui: &mut Ui,
        session: &mut Session,
        build: impl for<'t> FnOnce(&'t mut String) -> TextEdit<'t>,
        apply: impl FnOnce(&mut Project, &str),
    ) -> Response {
        let typed = ui.data_mut(|data| data.remove_temp::<Typed>(self.id));
        let mut text = match typed {
            Some(typed) if typed.stands_for(self.stored) => typed.text,
            _ => {
                self.forget_history(ui);
                self.stored.to_owned()
            }
        };
        let response = ui
            .add(build(&mut text).id(self.id))
            .accessible_name(self.name);

        let step = format!("Edit {}", self.name.to_lowercase());
        edit_with(session, &response, &step, |project| apply(project, &text));

        // `apply` may tidy the text, as by trimming it. While the field has the keyboard it must go
        // on showing what was typed, or a space could never be entered at its end.
        if response.has_focus() {
            let stored = (!response.changed()).then(|| self.stored.to_owned());
            ui.data_mut(|data| data.insert_temp(self.id, Typed { text, stored }));
        }
        response
    }

    /// A field has an undo of its own, which must not reach back past a text that came from
    /// elsewhere. It could be a colleague's.
    fn forget_history(&self, ui: &Ui) {
        if let Some(mut state) = TextEdit::load_state(ui, self.id) {
            state.clear_undoer();
            state.store(ui, self.id);
        }
    }
}
