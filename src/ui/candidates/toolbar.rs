//! The rows above the contact sheet, which filter and sort it.

use egui::{DragValue, Popup, PopupCloseBehavior, Ui};
use strum::VariantArray;

use super::query::{Bounds, Quantity, Query, Verdicts};
use super::rows::Rows;
use crate::garden::Mechanic;
use crate::measure::Measure;
use crate::project::Ruling;
use crate::ui::kit::widgets;
use crate::ui::parts;
use crate::words::{capitalised, grouped};

/// Returns whether the designer asked to sort again.
pub fn show(
    ui: &mut Ui,
    rows: &Rows,
    pool_size: usize,
    query: &mut Query,
    unraked: &mut bool,
) -> bool {
    ui.horizontal(|ui| {
        verdict_tabs(ui, query);
        widgets::right(ui, |ui| sorting(ui, query));
    });
    let mut resort = false;
    ui.horizontal(|ui| {
        filter_button(ui, rows, query);
        parts::add_wish(ui, &mut query.wishes);
        resort = widgets::link(ui, "sort again")
            .on_hover_text("New finds and verdicts never move a card until you ask")
            .clicked();
        widgets::right(ui, |ui| {
            widgets::segmented(ui, unraked, &[(false, "Raked"), (true, "Unraked")], 0.0);
            widgets::left(ui, |ui| _ = widgets::row_note(ui, tally(rows, pool_size)));
        });
    });
    parts::wish_filter(ui, &mut query.wishes);
    resort
}

fn verdict_tabs(ui: &mut Ui, query: &mut Query) {
    let tabs = [
        (Verdicts::All, "All"),
        (Verdicts::Undecided, "Undecided"),
        (Verdicts::Only(Ruling::Kept), "Kept"),
        (Verdicts::Only(Ruling::Maybe), "Maybe"),
        (Verdicts::Only(Ruling::Rejected), "Rejected"),
    ];
    if widgets::is_narrow(ui) {
        let shown = tabs.iter().find(|(tab, _)| *tab == query.verdicts);
        let shown = shown.map_or("", |(_, words)| words);
        widgets::menu(ui, "Verdicts shown", shown, 120.0, |ui| {
            for (tab, words) in tabs {
                ui.selectable_value(&mut query.verdicts, tab, words);
            }
        });
        return;
    }
    let each = ((ui.available_width() - 230.0) / 5.0).min(88.0);
    widgets::segmented(ui, &mut query.verdicts, &tabs, each);
}

fn sorting(ui: &mut Ui, query: &mut Query) {
    let arrow = if query.descending { "↓" } else { "↑" };
    let reverse = widgets::button(ui, arrow, 28.0).accessible_name("Reverse the order");
    if reverse.clicked() {
        query.descending = !query.descending;
    }
    let words = |quantity: &Quantity| format!("Sort: {quantity}");
    if let Some(sort) = widgets::choice(ui, "Sort", &query.sort, Quantity::offered(), words, 160.0)
    {
        query.sort = sort;
    }
}

fn filter_button(ui: &mut Ui, rows: &Rows, query: &mut Query) {
    let active = query.mechanics.len() + query.ranges.len() + query.wishes.len();
    let words = if active == 0 {
        "Filter…".to_owned()
    } else {
        format!("Filters: {active}")
    };
    let filter = widgets::switch(ui, &words, active > 0, 0.0);
    Popup::menu(&filter)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(|ui| {
            let room = ui.content_rect().bottom() - filter.rect.bottom() - 30.0;
            egui::ScrollArea::vertical()
                .max_height(room)
                .show(ui, |ui| filters(ui, rows, query));
        });
    if active > 0
        && widgets::link(ui, "clear")
            .accessible_name("Clear the filters")
            .clicked()
    {
        query.mechanics.clear();
        query.ranges.clear();
        query.wishes.clear();
    }
}

fn tally(rows: &Rows, pool_size: usize) -> String {
    let shown = grouped(rows.shown.len() as u128);
    let kept = rows.all.iter().filter(|row| row.is_kept()).count();
    let mut words = format!(
        "{shown} of {} shown · {kept} kept",
        grouped(pool_size as u128)
    );
    if rows.all.len() < pool_size {
        words += " · measuring…";
    }
    words
}

fn filters(ui: &mut Ui, rows: &Rows, query: &mut Query) {
    ui.set_width(330.0);
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::heading(ui, "Must have");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        for &rule in Mechanic::VARIANTS {
            let mut wanted = query.mechanics.contains(&rule);
            ui.checkbox(&mut wanted, capitalised(&rule.to_string()));
            if wanted {
                query.mechanics.insert(rule);
            } else {
                query.mechanics.remove(&rule);
            }
        }
    });
    let raises_par = Measure::ParRaised.at_least(1);
    let mut is_wanted = query.wishes.contains(&raises_par);
    if ui
        .checkbox(&mut is_wanted, "A band or ripple that changes par")
        .changed()
    {
        query
            .wishes
            .retain(|wish| wish.measure != Measure::ParRaised);
        query.wishes.extend(is_wanted.then_some(raises_par));
    }
    widgets::section(ui, "Within");
    for quantity in Quantity::offered() {
        if Quantity::OFTEN_FILTERED.contains(&quantity) || query.ranges.contains_key(&quantity) {
            ui.horizontal(|ui| range_filter(ui, rows, query, quantity));
        }
    }
}

fn range_filter(ui: &mut Ui, rows: &Rows, query: &mut Query, quantity: Quantity) {
    let mut is_on = query.ranges.contains_key(&quantity);
    ui.checkbox(&mut is_on, capitalised(&quantity.to_string()));
    if !is_on {
        query.ranges.remove(&quantity);
        return;
    }
    // It starts out wide enough to let everything through.
    let Bounds { low, high } = query
        .ranges
        .entry(quantity)
        .or_insert_with(|| rows.extent(quantity));
    let is_fraction = matches!(
        quantity,
        Quantity::Measure(Measure::Density | Measure::Trap)
    );
    let speed = if is_fraction { 0.005 } else { 0.1 };
    widgets::right(ui, |ui| {
        ui.add(DragValue::new(high).speed(speed).max_decimals(2))
            .accessible_name(format!("Most {quantity}"));
        widgets::note(ui, "to");
        ui.add(DragValue::new(low).speed(speed).max_decimals(2))
            .accessible_name(format!("Least {quantity}"));
    });
}
