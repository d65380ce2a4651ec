//! The guide in Help: each rule in a picture, then the measures and the roles.

use std::sync::LazyLock;

use egui::{Rect, Ui, UiBuilder, vec2};

use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::figure::{Board, Face};
use crate::garden::{Draft, Walk, read_text};
use crate::measure::Measure;
use crate::template::Role;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::words::capitalised;

/// One rule of the game.
struct Rule {
    title: &'static str,
    /// A small garden that shows it, as lines of the text form.
    garden: &'static [&'static str],
    text: &'static str,
}

const RULES: [Rule; 10] = [
    Rule {
        title: "The stroke",
        garden: &["....", "..#.", "....", "....", "gate: 3,1 S"],
        text: "Walk in from the gate through every cell of sand, once each. The red dot is \
               where the rake is set down.",
    },
    Rule {
        title: "Par",
        garden: &["....", "....", "....", "....", "gate: 3,0 S"],
        text: "A turn is a cell where the stroke bends. Par is the fewest turns that any \
               raking makes.",
    },
    Rule {
        title: "Ripple stone",
        garden: &[".....", ".....", "..O..", ".....", ".....", "gate: 4,0 S"],
        text: "Its 8 neighbours are raked one after another, as a single arc.",
    },
    Rule {
        title: "Band",
        garden: &[".....", ".hhh.", ".hhh.", ".....", "gate: 3,0 S"],
        text: "Each lane of a band is raked from end to end without leaving it.",
    },
    Rule {
        title: "Ichimatsu",
        garden: &["===|||", "===|||", "===|||", "gate: 2,0 S"],
        text: "Blocks are bands that lie across and down by turns.",
    },
    Rule {
        title: "Groove",
        garden: &[
            "....",
            "....",
            "....",
            "....",
            "gate: 3,0 S",
            "grooves: 1,1 ES; 2,3 NS",
        ],
        text: "The stroke passes through a groove exactly as drawn.",
    },
    Rule {
        title: "Finished ring",
        garden: &[".....", ".RRR.", ".R#R.", ".RRR.", ".....", "gate: 4,0 S"],
        text: "Finished sand is not walked on, and the wide rake cannot turn against it.",
    },
    Rule {
        title: "Pebbles",
        garden: &[
            "....",
            "....",
            "....",
            "....",
            "gate: 3,0 S",
            "pebbles: 1,1 dark; 2,3 pale",
        ],
        text: "Go straight through a pale pebble and turn at a dark one. The walk ends on \
               neither.",
    },
    Rule {
        title: "Wide rake",
        garden: &[
            ".....",
            ".....",
            ".....",
            ".....",
            "gate: 3,0 S",
            "rake: wide",
        ],
        text: "A U-turn needs wall or stone behind its bend, and the rake is set down \
               beside one.",
    },
    Rule {
        title: "Side gate",
        garden: &[".....", ".....", ".....", "gate: 2,0 S", "side gate: 0,4 E"],
        text: "The walk must end in the side gate. Meeting it at an angle is one more turn.",
    },
];

/// A rule's garden, solved.
struct Example {
    draft: Draft,
    raking: Walk,
}

/// In the order of [`RULES`]. A test makes sure that none is missing.
static EXAMPLES: LazyLock<Vec<Option<Example>>> =
    LazyLock::new(|| RULES.iter().map(Rule::example).collect());

impl Rule {
    fn example(&self) -> Option<Example> {
        let draft = read_text(&self.garden.join("\n")).ok()?.pop()?.draft;
        let garden = draft.validate().ok()?;
        let raking = Solved::new(&garden, &Cancel::default()).ok()?.intended?;
        Some(Example { draft, raking })
    }
}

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
    let grid = widgets::Grid::new(ui, RULES.len(), vec2(420.0, 112.0), 10.0);
    for (index, rect) in grid.visible(ui) {
        rule(ui, rect, &RULES[index], EXAMPLES[index].as_ref());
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
fn rule(ui: &mut Ui, rect: Rect, rule: &Rule, example: Option<&Example>) {
    if let Some(Example { draft, raking }) = example {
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

#[cfg(test)]
mod tests {
    #[test]
    fn every_rule_has_a_raked_example() {
        assert_eq!(super::EXAMPLES.iter().position(Option::is_none), None);
    }
}
