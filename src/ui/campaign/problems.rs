//! The side panel's lists of problems and of advice.

use egui::{Id, Ui};

use super::CampaignNeeds;
use crate::check::{self, Digest, Problem, Severity};
use crate::ui::kit::widgets;
use crate::ui::parts;
use crate::words::counted;

const AT_A_TIME: usize = 40;

pub fn show(ui: &mut Ui, needs: &mut CampaignNeeds<'_>) {
    let Some(checked) = needs.checked.cloned() else {
        widgets::note(ui, "Checking…");
        return;
    };
    widgets::heading_with(ui, "Problems", |ui| {
        widgets::note(ui, check::tally(&checked.problems));
    });
    if checked.open() == 0 {
        widgets::check(ui, true, "The campaign passes a strict check");
    }
    let digest = Digest::of(&checked.problems);
    page_of(ui, needs, "problems", &digest.listed);
    parts::without_poems(ui, needs.outbox, digest.without_poems);

    let Some(advice) = checked.advice.as_ref().filter(|advice| !advice.is_empty()) else {
        return;
    };
    let open = advice
        .iter()
        .filter(|it| it.severity == Severity::Advice)
        .count();
    widgets::rule(ui);
    widgets::heading_with(ui, "A curator's advice", |ui| {
        widgets::note(ui, counted(open, "remark")).on_hover_text("Advice fails no check");
    });
    let advice: Vec<&Problem> = advice.iter().collect();
    page_of(ui, needs, "advice", &advice);
}

/// Some of a list, and a button that turns to the rest.
fn page_of(ui: &mut Ui, needs: &mut CampaignNeeds<'_>, title: &str, all: &[&Problem]) {
    let key = Id::unique(("first shown", title));
    let first = ui
        .data(|data| data.get_temp::<usize>(key))
        .filter(|&first| first < all.len())
        .unwrap_or(0);
    ui.spacing_mut().item_spacing.y = 3.0;
    let page = all.iter().copied().skip(first).take(AT_A_TIME);
    parts::problems(ui, needs.session, needs.outbox, page);
    if all.len() > AT_A_TIME {
        let next = first + AT_A_TIME;
        let words = if next < all.len() {
            format!("The next {title}")
        } else {
            "Back to the first".to_owned()
        };
        if widgets::button(ui, &words, 0.0).clicked() {
            ui.data_mut(|data| data.insert_temp(key, next));
        }
    }
}
