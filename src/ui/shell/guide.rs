//! The guide in Help: each rule in a picture, then the measures and the roles.

use std::sync::LazyLock;

use egui::{Rect, Ui, UiBuilder, vec2};

use crate::figure::{Board, Example, Face, LESSONS, Lesson};
use crate::measure::Measure;
use crate::template::Role;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::words::capitalised;

/// In the order of [`LESSONS`].
static EXAMPLES: LazyLock<Vec<Option<Example>>> =
    LazyLock::new(|| LESSONS.iter().map(Lesson::example).collect());

/// A line of a glossary.
struct Term {
    name: String,
    meaning: String,
}

impl Term {
    fn new(name: &str, meaning: &str) -> Self {
        Self {
            name: capitalised(name),
            meaning: meaning.to_owned(),
        }
    }

    fn of(measure: Measure) -> Self {
        Self::new(measure.name(), &format!("{}.", measure.meaning()))
    }
}

pub fn show(ui: &mut Ui) {
    let grid = widgets::Grid::new(ui, LESSONS.len(), vec2(420.0, 112.0), 10.0);
    for (index, rect) in grid.visible(ui) {
        rule(ui, rect, &LESSONS[index], EXAMPLES[index].as_ref());
    }
    glossary(ui, "Measures", &measures());
    let roles = Role::IN_CAMPAIGN.map(|role| Term::new(&role.to_string(), role.meaning()));
    glossary(ui, "Roles along a world's main path", &roles);
}

fn measures() -> Vec<Term> {
    let mut density = Term::of(Measure::Density);
    density.meaning += " A low one means long, calm lines.";
    vec![
        Term::new(
            "Raking",
            "A stroke that covers all the sand and keeps every rule.",
        ),
        Term::new(
            "Strict, free",
            "A strict garden has one raking. A free one has many, and is played for par.",
        ),
        Term::new(
            "Graceful",
            "With no U-turn in open sand, away from wall and stone.",
        ),
        density,
        Term::of(Measure::Rarity),
        Term::of(Measure::SpiralOver),
        Term::of(Measure::ParRaised),
        Term::of(Measure::Unforced),
        Term::of(Measure::Tier),
        Term::of(Measure::Trials),
        Term::of(Measure::Trap),
    ]
}

fn glossary(ui: &mut Ui, title: &str, terms: &[Term]) {
    widgets::section(ui, title);
    let grid = egui::Grid::new(title)
        .min_col_width(110.0)
        .min_row_height(18.0);
    grid.show(ui, |ui| {
        let colour = palette(ui).secondary;
        for term in terms {
            ui.label(&term.name);
            ui.label(widgets::text(&term.meaning, Face::Sans, 12.5, colour));
            ui.end_row();
        }
    });
}

/// The example bare and raked, with the words beside them.
fn rule(ui: &mut Ui, rect: Rect, rule: &Lesson, example: Option<&Example>) {
    if let Some(Example {
        garden: draft,
        raking,
    }) = example
    {
        let bare = Board {
            grid: true,
            ..Board::default()
        };
        let raked = Board {
            raking: Some(raking),
            ..Board::default()
        };
        let left = Rect::from_min_size(rect.min, vec2(100.0, 104.0));
        let right = left.translate(vec2(106.0, 0.0));
        paint::scene(ui.painter(), &bare.scene(draft, palette(ui)), left);
        paint::scene(ui.painter(), &raked.scene(draft, palette(ui)), right);
    }
    let room = rect.with_min_x(rect.left() + 220.0).shrink2(vec2(0.0, 6.0));
    let mut words = ui.new_child(UiBuilder::new().max_rect(room));
    widgets::serif(&mut words, rule.title, 19.0);
    widgets::note(&mut words, rule.text);
}
