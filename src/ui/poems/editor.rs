//! A poem's fields.

use crate::ui::parts;
use egui::Ui;

use crate::poem::{Field, Poem};
use crate::project::Project;
use crate::ui::kit::widgets;
use crate::ui::poems::PoemsNeeds;
use crate::words::excerpt;

/// Each with its name and rows.
const TEXTS: [(Field, &str, usize); 9] = [
    (Field::Japanese, "Japanese", 2),
    (Field::Translation, "English", 5),
    (Field::Poet, "Poet", 1),
    (Field::AuthorJapanese, "Poet in Japanese", 1),
    (Field::AuthorDates, "Poet's dates", 1),
    (Field::DisplaySource, "Source", 1),
    (Field::SourceUrl, "Source address", 1),
    (Field::TranslationCredit, "Translation credit", 1),
    (Field::Notes, "Notes on the poem", 2),
];

const CHOICES: [(Field, &str, &[&str]); 3] = [
    (Field::Form, "Form", &["haiku", "waka"]),
    (
        Field::Season,
        "Season",
        &["", "spring", "summer", "autumn", "winter", "new year"],
    ),
    (
        Field::TimeOfDay,
        "Time of day",
        &[
            "",
            "dawn",
            "morning",
            "noon",
            "afternoon",
            "evening",
            "dusk",
            "night",
        ],
    ),
];

pub fn show(ui: &mut Ui, needs: &mut PoemsNeeds<'_>, poem: &Poem) {
    let revise = |project: &mut Project, change: &dyn Fn(&mut Poem)| {
        let mut poem = poem.clone();
        change(&mut poem);
        project.put_poem(poem);
    };
    let project = needs.session.project();
    for (field, name, rows) in TEXTS {
        widgets::note(ui, name);
        parts::TextField::new(name, poem.id(), poem.get(field)).show(
            ui,
            needs.session,
            |text| widgets::text_edit(text, "", rows),
            |project, text| revise(project, &|poem| poem.set(field, text)),
        );
        if let Some(twin) = (field == Field::Japanese)
            .then(|| project.twin_of(poem))
            .flatten()
        {
            widgets::alarm(
                ui,
                format!(
                    "Error: the library already has this text, as “{}”. Nothing can be exported until one differs.",
                    excerpt(twin.opening())
                ),
            );
        }
    }
    widgets::note(ui, "Imagery, parted by commas");
    let set_imagery = |project: &mut Project, text: &str| {
        revise(project, &|poem| {
            poem.set_imagery(
                &text
                    .split(',')
                    .map(str::trim)
                    .filter(|word| !word.is_empty())
                    .collect::<Vec<_>>(),
            )
        })
    };
    parts::TextField::new("Imagery", poem.id(), &poem.imagery().join(", ")).show(
        ui,
        needs.session,
        |text| widgets::text_edit(text, "moon, pond", 1),
        set_imagery,
    );
    for (field, name, options) in CHOICES {
        let words = |option: &&str| {
            if option.is_empty() {
                "none".to_owned()
            } else {
                excerpt(option)
            }
        };
        if let Some(picked) = widgets::captioned(ui, name, |ui| {
            widgets::choice(
                ui,
                name,
                &poem.get(field),
                options.iter().copied(),
                words,
                ui.available_width(),
            )
        }) {
            needs.session.edit("Edit the poem", |project| {
                revise(project, &|poem| poem.set(field, picked))
            });
        }
    }
    widgets::rule(ui);
    let holders = project.poem_holders().remove(poem.id()).unwrap_or_default();
    for &holder in &holders {
        widgets::note(
            ui,
            format!(
                "Deleting it leaves “{}” without a poem.",
                excerpt(project.holder_name(holder))
            ),
        );
    }
    let locked = holders.iter().any(|&holder| {
        project
            .pairing(holder)
            .is_some_and(|pairing| pairing.locked)
    });
    if widgets::button_if(ui, !locked, "Delete this poem", 0.0)
        .on_disabled_hover_text("Its pairing is locked")
        .clicked()
    {
        needs
            .session
            .edit("Delete the poem", |project| project.remove_poem(poem.id()));
    }
}
