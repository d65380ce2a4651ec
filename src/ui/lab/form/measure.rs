//! The list of a study's measures, one of which can be unfolded and changed.

use egui::{Ui, vec2};
use strum::VariantArray;

use crate::figure::Face;
use crate::lab::{Column, Quantity, Statistic, Study, Summary, Test, Topic};
use crate::measure::{Measure, Value};
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, TextStyle, captioned};
use crate::ui::parts;
use crate::words::capitalised;

pub fn list(ui: &mut Ui, measures: &mut Vec<Column>, open: &mut Option<usize>) {
    widgets::rule(ui);
    widgets::heading_with(ui, "Measures", |ui| {
        if measures.len() < Study::MOST_MEASURES
            && let Some(quantity) = quantity_link(ui, "add a measure")
        {
            *open = Some(measures.len());
            measures.push(Column::of(quantity));
        }
    });
    let mut removed = None;
    for (index, column) in measures.iter_mut().enumerate() {
        let is_open = *open == Some(index);
        ui.horizontal(|ui| {
            if title(ui, index, column, is_open) {
                *open = if is_open { None } else { Some(index) };
            }
            let name = format!("Remove measure {}", index + 1);
            let removal = widgets::link(ui, "×").accessible_name(name);
            if removal.on_hover_text("Remove this measure").clicked() {
                removed = Some(index);
            }
        });
        if is_open {
            ui.push_id(index, |ui| fields(ui, column));
        }
    }
    if let Some(index) = removed {
        measures.remove(index);
        *open = None;
    }
}

/// Returns whether it was clicked.
fn title(ui: &mut Ui, index: usize, column: &Column, is_open: bool) -> bool {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width() - 26.0, 24.0));
    let heading = column.heading();
    let name = format!("Measure: {heading}");
    let response = widgets::row(ui, rect, ("measure", index), is_open, &name);
    let style = TextStyle::new(Face::Sans, 13.0, palette(ui).ink);
    let start = rect.min + vec2(8.0, 4.0);
    widgets::line(ui.painter(), start, rect.width() - 10.0, &heading, style);
    let tip = format!("{}\nClick to change it.", column.meaning());
    response.on_hover_text(tip).clicked()
}

/// The first word of a measure.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Share,
    Count,
    Of(Statistic),
}

impl Sort {
    fn of(summary: &Summary) -> Self {
        match summary {
            Summary::Share(_) => Self::Share,
            Summary::Count(_) => Self::Count,
            Summary::Values(statistic, _) => Self::Of(*statistic),
        }
    }

    fn in_words(&self) -> String {
        match self {
            Self::Share => "the share that pass".to_owned(),
            Self::Count => "the number that pass".to_owned(),
            Self::Of(statistic) => format!("the {statistic} of"),
        }
    }

    /// A summary of this sort, about the same thing as another.
    fn like(self, other: &Summary) -> Summary {
        let tests = match other {
            Summary::Share(tests) | Summary::Count(tests) => tests.clone(),
            Summary::Values(_, quantity) => vec![Test::of(*quantity)],
        };
        match self {
            Self::Share => Summary::Share(tests),
            Self::Count => Summary::Count(tests),
            Self::Of(statistic) => {
                let par = Quantity::Measure(Measure::Par);
                Summary::Values(statistic, tests.first().map_or(par, |it| it.quantity))
            }
        }
    }
}

fn fields(ui: &mut Ui, column: &mut Column) {
    let statistics = Statistic::VARIANTS.iter().copied().map(Sort::Of);
    let sorts = [Sort::Share, Sort::Count].into_iter().chain(statistics);
    let now = Sort::of(&column.summary);
    let width = ui.available_width();
    if let Some(sort) = widgets::choice(ui, "Summary", &now, sorts, Sort::in_words, width) {
        column.summary = sort.like(&column.summary);
    }
    match &mut column.summary {
        Summary::Share(tests) | Summary::Count(tests) => {
            test_rows(ui, "Test", tests);
            add_a_test(ui, "and also…", tests);
        }
        Summary::Values(_, quantity) => {
            *quantity = quantity_button(ui, "Quantity", *quantity, width).unwrap_or(*quantity);
        }
    }
    if column.among.is_empty() {
        if widgets::link(ui, "only among some layouts…").clicked() {
            column.among.push(column.first_narrowing());
        }
    } else {
        widgets::note(ui, "Only among the layouts that pass:");
        test_rows(ui, "Among", &mut column.among);
        add_a_test(ui, "and among…", &mut column.among);
    }
    captioned(ui, "Heading", |ui| {
        ui.add(widgets::text_edit(&mut column.label, "Automatic", 1))
            .accessible_name("Measure heading");
    });
    ui.add_space(6.0);
}

fn add_a_test(ui: &mut Ui, words: &str, tests: &mut Vec<Test>) {
    if Column::has_room_for_a_test(tests) {
        tests.extend(quantity_link(ui, words).map(Test::of));
    }
}

/// `list` is what screen readers call them.
fn test_rows(ui: &mut Ui, list: &str, tests: &mut Vec<Test>) {
    let mut number = 0;
    tests.retain_mut(|test| {
        number += 1;
        let name = format!("{list} {number}");
        let row = ui.horizontal(|ui| {
            let width = ui.available_width() - parts::COMPARISON_WIDTH - 50.0;
            if let Some(quantity) = quantity_button(ui, &name, test.quantity, width) {
                *test = Test::of(quantity);
            }
            if let Some(mut is_wanted) = test.wants_flag() {
                if widgets::segmented(ui, &mut is_wanted, &[(true, "Yes"), (false, "No")], 44.0) {
                    test.number = Value::Whole(is_wanted.into());
                }
            } else {
                let scale = test.quantity.scale();
                parts::comparison_on(ui, &name, scale, &mut test.relation, &mut test.number);
            }
            let removal = widgets::link(ui, "×").accessible_name(format!("Remove {name}"));
            removal.on_hover_text("Remove this test").clicked()
        });
        !row.inner
    });
}

fn quantity_link(ui: &mut Ui, words: &str) -> Option<Quantity> {
    let mut picked = None;
    widgets::link_menu(ui, words, |ui| picked = quantity_items(ui));
    picked
}

fn quantity_button(ui: &mut Ui, name: &str, now: Quantity, width: f32) -> Option<Quantity> {
    let sized = ui.allocate_ui(vec2(width, 28.0), |ui| {
        widgets::button(ui, &capitalised(&now.name()), width)
    });
    let button = sized.inner.accessible_name(name);
    let mut picked = None;
    egui::Popup::menu(&button).show(|ui| picked = quantity_items(ui));
    button.on_hover_text(now.meaning());
    picked
}

/// A submenu for each topic.
fn quantity_items(ui: &mut Ui) -> Option<Quantity> {
    let mut picked = None;
    for &topic in Topic::VARIANTS {
        ui.menu_button(topic.to_string(), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 22.0;
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for quantity in Quantity::all().filter(|it| it.topic() == topic) {
                let item = ui.button(capitalised(&quantity.name()));
                if item.on_hover_text(quantity.meaning()).clicked() {
                    picked = Some(quantity);
                }
            }
        });
    }
    picked
}
