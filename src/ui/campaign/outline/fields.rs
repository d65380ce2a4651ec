//! The fields of one world's outline.

use egui::{Id, Response, Ui};
use strum::VariantArray;

use super::slots;
use crate::garden::{Mechanic, Size};
use crate::project::Project;
use crate::session::Session;
use crate::template::{Opening, Outline, TimeOfDay, World};
use crate::ui::kit::widgets::{self, captioned};
use crate::ui::parts;
use crate::words::{capitalised, counted, listed};

const NAME: &str = "World name";

/// The world whose outline is being edited.
pub(super) struct Editing<'a> {
    session: &'a mut Session,
    world: World,
}

impl Editing<'_> {
    /// Changes the outline, as one undo step of this name.
    pub fn change(&mut self, step: &str, change: impl FnOnce(&mut Outline)) {
        let world = self.world;
        self.session
            .edit(step, |project| project.template_mut().edit(world, change));
    }

    /// The same for a control that is dragged or typed in.
    fn change_with(&mut self, control: &Response, step: &str, change: impl FnOnce(&mut Outline)) {
        let world = self.world;
        let change = |project: &mut Project| project.template_mut().edit(world, change);
        parts::edit_with(self.session, control, step, change);
    }
}

/// Puts the keyboard in a world's name, with all of it selected.
pub(super) fn select_name(ui: &Ui, outline: &Outline) {
    widgets::select_all(ui, Id::unique((NAME, outline.id)), &outline.name);
}

pub(super) fn show(ui: &mut Ui, session: &mut Session, world: World) {
    let project = session.project();
    let outline = project.template().outline(world);
    let rename = |project: &mut Project, name: &str| {
        project
            .template_mut()
            .edit(world, |outline| name.clone_into(&mut outline.name));
    };
    captioned(ui, "Name", |ui| {
        parts::TextField::new(NAME, world, &outline.name).show(
            ui,
            session,
            |name| widgets::text_edit(name, "What players call it", 1),
            rename,
        )
    });

    let editing = &mut Editing { session, world };
    captioned(ui, "Light", |ui| light(ui, editing, outline));
    captioned(ui, "Gardens", |ui| strictness(ui, editing, outline));
    captioned(ui, "Smallest", |ui| {
        size(
            ui,
            editing,
            "Smallest",
            outline.smallest,
            Outline::set_smallest,
        )
    });
    captioned(ui, "Largest", |ui| {
        size(
            ui,
            editing,
            "Largest",
            outline.largest,
            Outline::set_largest,
        )
    });
    if world != project.template().first() {
        opening(ui, editing, &project, outline);
    }
    rules(ui, editing, &project, outline);
    offer_strictness(ui, editing, outline);
    for caution in project.template().other_cautions(world) {
        widgets::caution(ui, caution);
    }
    slots::show(ui, editing, outline);
    captioned(ui, "Extras", |ui| {
        let mut extras = outline.extras;
        let field = widgets::number(ui, "Extras wanted", &mut extras, 0..=999)
            .on_hover_text("How many optional gardens you aim for. Fewer are no fault");
        editing.change_with(&field, "Change the extras", |outline| {
            outline.extras = extras
        });
    });
}

/// Offers to make a free world strict, if it brings a rule that the generator needs that for.
fn offer_strictness(ui: &mut Ui, editing: &mut Editing<'_>, outline: &Outline) {
    let rules = outline.rules_wanting_strictness();
    if rules.is_empty() {
        return;
    }
    let names: Vec<String> = rules.iter().map(Mechanic::to_string).collect();
    let names = listed(&names, names.len());
    widgets::caution(ui, format!("Generating {names} needs a strict world"));
    let link = widgets::link(ui, "make it strict")
        .on_hover_text("Or keep it free, and paint and seek its gardens");
    if link.clicked() {
        editing.change("Change free or strict", |outline| outline.is_strict = true);
    }
}

fn light(ui: &mut Ui, editing: &mut Editing<'_>, outline: &Outline) {
    let times = TimeOfDay::VARIANTS.iter().copied();
    let width = ui.available_width();
    if let Some(time) = widgets::choice(
        ui,
        "Light",
        &outline.light,
        times,
        TimeOfDay::to_string,
        width,
    ) {
        editing.change("Change the light", |outline| outline.light = time);
    }
}

fn strictness(ui: &mut Ui, editing: &mut Editing<'_>, outline: &Outline) {
    let mut is_strict = outline.is_strict;
    if widgets::segmented(
        ui,
        &mut is_strict,
        &[(false, "Free"), (true, "Strict")],
        0.0,
    ) {
        editing.change("Change free or strict", |outline| {
            outline.is_strict = is_strict
        });
    }
    widgets::row_note(
        ui,
        if is_strict {
            "one raking"
        } else {
            "played for par"
        },
    );
}

fn size(
    ui: &mut Ui,
    editing: &mut Editing<'_>,
    name: &str,
    now: Size,
    set: fn(&mut Outline, Size),
) {
    let mut rows = now.rows();
    let mut columns = now.columns();
    let rows_field = widgets::number(ui, &format!("{name} rows"), &mut rows, Outline::SIDES);
    widgets::note(ui, "×");
    let columns_field =
        widgets::number(ui, &format!("{name} columns"), &mut columns, Outline::SIDES);
    let size = Size::new(rows as usize, columns as usize).unwrap_or(now);
    for field in [rows_field, columns_field] {
        editing.change_with(&field, "Change the sizes", |outline| set(outline, size));
    }
}

fn opening(ui: &mut Ui, editing: &mut Editing<'_>, project: &Project, outline: &Outline) {
    let needed = project.to_open(outline.id);
    let mut count = match outline.opens {
        Opening::After(count) => count,
        _ => needed.max(1),
    };
    let options = [
        Opening::AtOnce,
        Opening::TwoThirds,
        Opening::WholePath,
        Opening::After(count),
    ];
    let words = |opening: &Opening| match opening {
        Opening::After(_) => "after a set number".to_owned(),
        other => other.to_string(),
    };
    captioned(ui, "Opens", |ui| {
        let width = ui.available_width();
        if let Some(opens) = widgets::choice(ui, "Opens", &outline.opens, options, words, width) {
            editing.change("Change what opens a world", |outline| outline.opens = opens);
        }
    });
    captioned(ui, "", |ui| {
        if matches!(outline.opens, Opening::After(_)) {
            let field = widgets::number(ui, "Gardens that open it", &mut count, 1..=999);
            let set = |outline: &mut Outline| outline.opens = Opening::After(count);
            editing.change_with(&field, "Change what opens a world", set);
        }
        if needed == 0 && outline.opens != Opening::AtOnce {
            widgets::row_note(ui, "no gardens come before it yet");
        } else {
            let gardens = counted(needed, "garden");
            widgets::row_note(ui, format!("now {gardens} of the world before"));
        }
    });
}

fn rules(ui: &mut Ui, editing: &mut Editing<'_>, project: &Project, outline: &Outline) {
    let template = project.template();
    widgets::heading(ui, "Brings");
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().item_spacing.y = 2.0;
        for pair in Mechanic::VARIANTS.chunks(2) {
            ui.columns(2, |columns| {
                for (ui, &rule) in columns.iter_mut().zip(pair) {
                    let tip = match template.bringing(rule) {
                        Some(other) if other != outline.id => {
                            format!(
                                "{} brings it now, and would no longer",
                                template.title(other)
                            )
                        }
                        _ => "Rules are taught in the order in which you tick them".to_owned(),
                    };
                    rule_box(ui, editing, outline, rule, &tip);
                }
            });
        }
    });
    if outline.brings.len() > 1 {
        let rules: Vec<String> = outline.brings.iter().map(Mechanic::to_string).collect();
        widgets::note(ui, format!("It teaches {}.", rules.join(", then ")));
    }
}

fn rule_box(ui: &mut Ui, editing: &mut Editing<'_>, outline: &Outline, rule: Mechanic, tip: &str) {
    let mut brings = outline.brings.contains(&rule);
    let checkbox = ui.checkbox(&mut brings, capitalised(&rule.to_string()));
    if checkbox.on_hover_text(tip).changed() {
        editing.change("Change the rules of a world", |outline| {
            outline.brings.retain(|&other| other != rule);
            outline.brings.extend(brings.then_some(rule));
        });
    }
}
