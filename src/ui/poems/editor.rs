//! A poem's fields.

use egui::Ui;

use super::PoemsNeeds;
use crate::poem::{FORMS, Field, Poem, SEASONS, TIMES_OF_DAY};
use crate::project::Project;
use crate::ui::kit::widgets;
use crate::ui::parts;
use crate::words::excerpt;

/// The fields that are typed, each with its name and its number of rows.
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

/// The fields that are chosen from a menu, each with its name and its options.
const CHOICES: [(Field, &str, &[&str]); 3] = [
    (Field::Form, "Form", &FORMS),
    (Field::Season, "Season", &SEASONS),
    (Field::TimeOfDay, "Time of day", &TIMES_OF_DAY),
];

pub fn show(ui: &mut Ui, needs: &mut PoemsNeeds<'_>, poem: &Poem) {
    let project = needs.session.project();
    for (field, name, rows) in TEXTS {
        widgets::note(ui, name);
        parts::TextField::new(name, poem.id(), poem.get(field)).show(
            ui,
            needs.session,
            |text| widgets::text_edit(text, "", rows),
            |project, text| revise(project, poem, |poem| poem.set(field, text)),
        );
        if field == Field::Japanese
            && let Some(twin) = project.twin_of(poem)
        {
            widgets::alarm(
                ui,
                format!(
                    "Error: the library already has this text, as “{}”. \
                     Nothing can be exported until one differs.",
                    excerpt(twin.opening())
                ),
            );
        }
    }
    imagery(ui, needs, poem);
    for (field, name, options) in CHOICES {
        let picked = widgets::captioned(ui, name, |ui| {
            let options = options.iter().copied();
            widgets::choice(
                ui,
                name,
                &poem.get(field),
                options,
                option_words,
                ui.available_width(),
            )
        });
        if let Some(picked) = picked {
            needs.session.edit("Edit the poem", |project| {
                revise(project, poem, |poem| poem.set(field, picked))
            });
        }
    }
    widgets::rule(ui);
    offer_to_delete(ui, needs, poem);
}

/// Puts a changed copy of a poem in its place.
fn revise(project: &mut Project, poem: &Poem, change: impl FnOnce(&mut Poem)) {
    let mut poem = poem.clone();
    change(&mut poem);
    project.put_poem(poem);
}

fn option_words(option: &&str) -> String {
    if option.is_empty() {
        "none".to_owned()
    } else {
        excerpt(option)
    }
}

fn imagery(ui: &mut Ui, needs: &mut PoemsNeeds<'_>, poem: &Poem) {
    widgets::note(ui, "Imagery, parted by commas");
    let set_imagery = |project: &mut Project, text: &str| {
        let words: Vec<&str> = text
            .split(',')
            .map(str::trim)
            .filter(|word| !word.is_empty())
            .collect();
        revise(project, poem, |poem| poem.set_imagery(&words));
    };
    parts::TextField::new("Imagery", poem.id(), &poem.imagery().join(", ")).show(
        ui,
        needs.session,
        |text| widgets::text_edit(text, "moon, pond", 1),
        set_imagery,
    );
}

fn offer_to_delete(ui: &mut Ui, needs: &mut PoemsNeeds<'_>, poem: &Poem) {
    let project = needs.session.project();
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
    let locked = holders.iter().any(|&holder| project.is_locked(holder));
    if widgets::button_if(ui, !locked, "Delete this poem", 0.0)
        .on_disabled_hover_text("Its pairing is locked")
        .clicked()
    {
        needs
            .session
            .edit("Delete the poem", |project| project.remove_poem(poem.id()));
    }
}
