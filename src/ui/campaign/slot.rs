//! What could fill an empty slot of the template.

use egui::{Align2, Rect, Response, Ui, Vec2, vec2};

use super::{CampaignNeeds, CampaignView};
use crate::check::{Curator, Offer};
use crate::figure::Face;
use crate::garden::Mechanic;
use crate::project::{EmptySlot, Fit, Project};
use crate::template::Role;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets;
use crate::ui::outbox::Request;
use crate::ui::parts;

/// The least size of a [`fit_card`].
pub const FIT_CARD: Vec2 = vec2(130.0, 156.0);

/// The search for what fits.
pub type Fitting = Latest<Question, Vec<Offer>>;

#[derive(Clone, PartialEq)]
pub struct Question {
    project: Same<Project>,
    /// The size of the pool, so that new candidates start the search again.
    candidates: usize,
    slot: EmptySlot,
}

impl CampaignView {
    pub(super) fn empty_slot(
        &mut self,
        ui: &mut Ui,
        needs: &mut CampaignNeeds<'_>,
        slot: EmptySlot,
    ) {
        let EmptySlot { world, role, .. } = slot;
        let project = needs.session.project();
        let title = project.template().title(world);
        widgets::heading_with(ui, &format!("{title}: an empty {role} slot"), |ui| {
            if widgets::link(ui, "close").clicked() {
                self.slot = None;
            }
        });
        widgets::note(ui, role.meaning());
        let rules: Vec<String> = project
            .template()
            .outline(world)
            .brings
            .iter()
            .map(Mechanic::to_string)
            .collect();
        if !rules.is_empty() {
            widgets::note(ui, format!("This world brings {}.", rules.join(", then ")));
        }
        if matches!(role, Role::Pair | Role::Intro)
            && let Some(kind) = project.wanted_pair(world)
            && widgets::button(ui, &format!("Find a {kind} pair"), ui.available_width()).clicked()
        {
            self.find_pair(Some(kind));
        }
        if role != Role::Pair
            && widgets::button(ui, "Generate candidates for it", ui.available_width()).clicked()
        {
            needs.outbox.request(Request::Generate(slot));
        }
        self.fits(ui, needs, slot);
    }

    fn fits(&mut self, ui: &mut Ui, needs: &mut CampaignNeeds<'_>, slot: EmptySlot) {
        let pool = needs.session.pool().clone();
        let reports = needs.background.reports.clone();
        let question = Question {
            project: Same(needs.session.project()),
            candidates: pool.len(),
            slot,
        };
        let found = self.fitting.ask(
            &needs.background.workers,
            question,
            move |question, cancel| {
                let Same(project) = question.project;
                let curator = Curator {
                    project: &project,
                    reports: &reports,
                    cancel,
                };
                curator.for_slot(&pool, question.slot)
            },
        );
        let Some(found) = found else {
            widgets::note(ui, "Looking…");
            return;
        };
        if found.is_empty() {
            widgets::note(ui, "No draft, extra or candidate fits yet.");
        } else {
            widgets::note(ui, "These fit. Click one to put it in the slot.");
        }
        let grid = widgets::Grid::new(ui, found.len(), FIT_CARD, 6.0);
        for (index, rect) in grid.visible(ui) {
            let offer = &found[index];
            if widgets::is_chosen(
                &fit_card(ui, needs, rect, index, offer),
                "Put it in the slot",
            ) {
                needs
                    .session
                    .edit("Fill a slot", |project| project.take_fit(&offer.fit, slot));
                self.slot = None;
            }
        }
    }
}

pub fn fit_card(
    ui: &Ui,
    needs: &CampaignNeeds<'_>,
    rect: Rect,
    index: usize,
    offer: &Offer,
) -> Response {
    let Fit {
        draft,
        name,
        difficulty,
        ..
    } = &offer.fit;
    let response = widgets::card(
        ui,
        rect,
        ("fit", index),
        false,
        &format!("Use {name}, fit {}", index + 1),
    );
    needs.background.thumbnail(
        ui.painter(),
        Rect::from_center_size(rect.center_top() + vec2(0.0, 60.0), Vec2::splat(104.0)),
        draft,
    );
    widgets::card_captions(
        ui,
        rect,
        name,
        &difficulty.to_string(),
        palette(ui).secondary,
    );
    if offer.advice.is_empty() {
        return response;
    }
    let style = widgets::TextStyle::new(Face::Bold, 13.0, palette(ui).slate);
    let corner = rect.right_top() + vec2(-6.0, 4.0);
    let marks = "?".repeat(offer.advice.len());
    widgets::tag(ui.painter(), corner, Align2::RIGHT_TOP, marks, style);
    response.on_hover_ui(|ui| {
        for problem in &offer.advice {
            parts::remark(ui, problem);
        }
    })
}
