//! The guide in Help: each rule in a picture, then the measures and the roles.

use std::sync::LazyLock;

use egui::{Ui, vec2};

use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::figure::{Board, Face};
use crate::garden::{Draft, Walk, read_text};
use crate::template::Role;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::words::capitalised;

/// A title, a small garden (with `/` for a new line), and the rule that it shows.
const RULES: [(&str, &str, &str); 10] = [
    (
        "The stroke",
        "..../..#./..../..../gate: 3,1 S",
        "Walk in from the gate through every cell of sand, once each. The red dot is where the rake is set down.",
    ),
    (
        "Par",
        "..../..../..../..../gate: 3,0 S",
        "A turn is a cell where the stroke bends. Par is the fewest turns that any raking makes.",
    ),
    (
        "Ripple stone",
        "...../...../..O../...../...../gate: 4,0 S",
        "Its 8 neighbours are raked one after another, as a single arc.",
    ),
    (
        "Band",
        "...../.hhh./.hhh./...../gate: 3,0 S",
        "Each lane of a band is raked from end to end without leaving it.",
    ),
    (
        "Ichimatsu",
        "===|||/===|||/===|||/gate: 2,0 S",
        "Blocks are bands that lie across and down by turns.",
    ),
    (
        "Groove",
        "..../..../..../..../gate: 3,0 S/grooves: 1,1 ES; 2,3 NS",
        "The stroke passes through a groove exactly as drawn.",
    ),
    (
        "Finished ring",
        "...../.RRR./.R#R./.RRR./...../gate: 4,0 S",
        "Finished sand is not walked on, and the wide rake cannot turn against it.",
    ),
    (
        "Pebbles",
        "..../..../..../..../gate: 3,0 S/pebbles: 1,1 dark; 2,3 pale",
        "Go straight through a pale pebble and turn at a dark one. The walk ends on neither.",
    ),
    (
        "Wide rake",
        "...../...../...../...../gate: 3,0 S/rake: wide",
        "A U-turn needs wall or stone behind its bend, and the rake is set down beside one.",
    ),
    (
        "Side gate",
        "...../...../...../gate: 2,0 S/side gate: 0,4 E",
        "The walk must end in the side gate. Meeting it at an angle is one more turn.",
    ),
];

const MEASURES: [(&str, &str); 8] = [
    (
        "Raking",
        "A stroke that covers all the sand and keeps every rule.",
    ),
    (
        "Strict, free",
        "A strict garden has one raking. A free one has many, and is played for par.",
    ),
    (
        "Graceful",
        "With no U-turn in open sand, away from wall and stone.",
    ),
    (
        "Density",
        "Par for each cell of sand. A low one means long, calm lines.",
    ),
    (
        "Rarity",
        "How few of the rakings are at par, on a log scale.",
    ),
    (
        "Tier",
        "The reasoning that a strict garden takes: 1 local rules, 2 parity and connection, 3 lookahead, 4 nested.",
    ),
    (
        "Steps",
        "The assumptions that must be tried and refuted, in tiers 3 and 4.",
    ),
    (
        "Trap score",
        "How clearly the obvious play is wrong, from 0 to 1.",
    ),
];

static EXAMPLES: LazyLock<Vec<Option<(Draft, Walk)>>> = LazyLock::new(|| {
    let example = |text: &str| {
        let draft = read_text(&text.replace('/', "\n")).ok()?.pop()?.draft;
        Some((
            draft.clone(),
            Solved::new(&draft.validate().ok()?, &Cancel::default())
                .ok()?
                .intended?,
        ))
    };
    RULES.iter().map(|rule| example(rule.1)).collect()
});

pub fn show(ui: &mut Ui) {
    rules(ui);
    terms(
        ui,
        "Measures",
        &MEASURES.map(|(term, meaning)| (term.to_owned(), meaning)),
    );
    terms(
        ui,
        "Roles along a world's main path",
        &Role::IN_CAMPAIGN.map(|role| (capitalised(&role.to_string()), role.meaning())),
    );
}

fn terms(ui: &mut Ui, title: &str, terms: &[(String, &str)]) {
    widgets::section(ui, title);
    egui::Grid::new(title)
        .min_col_width(110.0)
        .min_row_height(18.0)
        .show(ui, |ui| {
            for (term, meaning) in terms {
                ui.label(term);
                ui.label(widgets::text(
                    *meaning,
                    Face::Sans,
                    12.5,
                    palette(ui).secondary,
                ));
                ui.end_row();
            }
        });
}

fn rules(ui: &mut Ui) {
    for (index, rect) in widgets::Grid::new(ui, RULES.len(), vec2(420.0, 112.0), 10.0).visible(ui) {
        if let Some((draft, walk)) = &EXAMPLES[index] {
            for (left, raking) in [(0.0, None), (106.0, Some(walk))] {
                let scene = Board {
                    grid: raking.is_none(),
                    raking,
                    ..Board::default()
                }
                .scene(draft, palette(ui));
                paint::scene(
                    ui.painter(),
                    &scene,
                    egui::Rect::from_min_size(rect.min + vec2(left, 0.0), vec2(100.0, 104.0)),
                );
            }
        }
        let mut words = ui.new_child(
            egui::UiBuilder::new()
                .max_rect(rect.with_min_x(rect.left() + 220.0).shrink2(vec2(0.0, 6.0))),
        );
        widgets::serif(&mut words, RULES[index].0, 19.0);
        widgets::note(&mut words, RULES[index].2);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_rule_has_a_raked_example() {
        assert_eq!(super::EXAMPLES.iter().position(Option::is_none), None);
    }
}
