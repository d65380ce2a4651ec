//! The shortcut sheet, the guide to the rules, and the credits.

use std::sync::LazyLock;

use egui::{ScrollArea, Ui, vec2};

use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::figure::{Board, Face};
use crate::garden::{Draft, Walk, read_text};
use crate::ui::commands::TABLE;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};

/// A page to read. Returns whether it is still open.
pub fn page(ui: &mut Ui, title: &str, contents: fn(&mut Ui)) -> bool {
    let mut open = true;
    ui.horizontal(|ui| {
        widgets::serif(ui, title, 26.0);
        widgets::right(ui, |ui| open = !widgets::button(ui, "Close", 0.0).clicked());
    });
    let height = ui.content_rect().height() - 170.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
    open
}

/// Keys that move things rather than run a command.
const MOVES: [(&str, &str, &str); 8] = [
    ("Garden", "Move the cursor", "Arrows"),
    ("Garden", "Paint at the cursor", "Space"),
    ("Garden", "Drag the brush", "Shift+Arrows"),
    ("Garden", "Erase at the cursor", "Delete"),
    ("Garden", "Abandon a drag", "Escape"),
    ("Candidates", "Move the selection", "Arrows"),
    ("Poems", "Choose a poem", "Up, Down"),
    ("Play", "Walk", "Arrows"),
];

pub fn shortcuts(ui: &mut Ui) {
    let commands = TABLE
        .iter()
        .filter(|spec| spec.shortcut.is_some())
        .map(|spec| (spec.place(), spec.label.clone(), spec.keys(ui)));
    let rows: Vec<(String, String, String)> =
        MOVES.iter().map(|row| (row.0.into(), row.1.into(), row.2.into())).chain(commands).collect();
    for place in ["Everywhere", "Garden", "Candidates", "Poems", "Export", "Play"] {
        widgets::section(ui, place);
        let rows: Vec<_> = rows.iter().filter(|row| row.0 == place).collect();
        for (index, rect) in widgets::Grid::new(ui, rows.len(), vec2(280.0, 17.0), 4.0).visible(ui) {
            widgets::line(ui.painter(), rect.min, 170.0, &rows[index].1, (Face::Sans, 12.5, palette(ui).ink));
            widgets::line(
                ui.painter(),
                rect.min + vec2(172.0, 0.0),
                120.0,
                &rows[index].2,
                (Face::Sans, 12.0, palette(ui).secondary),
            );
        }
    }
}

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
    ("Band", "...../.hhh./.hhh./...../gate: 3,0 S", "Each lane of a band is raked from end to end without leaving it."),
    ("Ichimatsu", "===|||/===|||/===|||/gate: 2,0 S", "Blocks are bands that lie across and down by turns."),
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

static EXAMPLES: LazyLock<Vec<Option<(Draft, Walk)>>> = LazyLock::new(|| {
    let example = |text: &str| {
        let draft = read_text(&text.replace('/', "\n")).ok()?.pop()?.draft;
        Some((draft.clone(), Solved::new(&draft.validate().ok()?, &Cancel::default()).ok()?.intended?))
    };
    RULES.iter().map(|rule| example(rule.1)).collect()
});

pub fn guide(ui: &mut Ui) {
    for (index, rect) in widgets::Grid::new(ui, RULES.len(), vec2(420.0, 112.0), 10.0).visible(ui) {
        if let Some((draft, walk)) = &EXAMPLES[index] {
            for (left, raking) in [(0.0, None), (106.0, Some(walk))] {
                let scene = Board { grid: raking.is_none(), raking, ..Board::default() }.scene(draft, palette(ui));
                paint::scene(
                    ui.painter(),
                    &scene,
                    egui::Rect::from_min_size(rect.min + vec2(left, 0.0), vec2(100.0, 104.0)),
                );
            }
        }
        let mut words =
            ui.new_child(egui::UiBuilder::new().max_rect(rect.with_min_x(rect.left() + 220.0).shrink2(vec2(0.0, 6.0))));
        widgets::serif(&mut words, RULES[index].0, 19.0);
        widgets::note(&mut words, RULES[index].2);
    }
}

pub fn about(ui: &mut Ui) {
    ui.label(format!("Version {}. Dedicated to the public domain (CC0).", env!("CARGO_PKG_VERSION")));
    widgets::note(ui, "The game, its rules and its selection of poems are Samon, by Gwern (CC0).");
    widgets::note(
        ui,
        "The English poems are model-made working translations that no translator has reviewed; their imagery, seasons and times of day are model-labelled.",
    );
    widgets::note(ui, "Set in Inter, EB Garamond and BIZ UDPMincho, each under the SIL Open Font License 1.1.");
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_rule_has_a_raked_example() {
        assert_eq!(super::EXAMPLES.iter().position(Option::is_none), None);
    }
}
