//! Dragging gardens from one place in the campaign to another.

use egui::style::ScrollAnimation;
use egui::{DragAndDrop, Pos2, Rect, Response, Ui, vec2};

use super::{CampaignNeeds, card};
use crate::project::{GardenId, Place, Project};
use crate::template::Role;
use crate::ui::kit::widgets::Grip;

/// The list scrolls while the pointer is this near its top or its bottom.
const SCROLL_ZONE: f32 = 30.0;

/// A list that cards lie in, and can be dropped in.
#[derive(Clone, Copy)]
pub enum Home<'a> {
    Place(Place),
    Slice(&'a str),
}

impl<'a> Home<'a> {
    pub fn slice(self) -> Option<&'a str> {
        match self {
            Self::Slice(name) => Some(name),
            Self::Place(_) => None,
        }
    }
}

/// The gardens being dragged.
struct Carried {
    /// In the order in which they were shown.
    gardens: Vec<GardenId>,
    /// The one whose card was picked up.
    held: GardenId,
    grip: Grip,
}

pub fn start(card: &Response, held: GardenId, gardens: Vec<GardenId>) {
    let grip = Grip::on(card);
    DragAndDrop::set_payload(
        &card.ctx,
        Carried {
            gardens,
            held,
            grip,
        },
    );
}

/// Where the pointer is, if it holds gardens over the visible part of an area.
pub fn pointer_within(ui: &Ui, area: Rect) -> Option<Pos2> {
    if !DragAndDrop::has_payload_of_type::<Carried>(ui) {
        return None;
    }
    let visible = area.intersect(ui.clip_rect());
    ui.pointer_latest_pos().filter(|&pos| visible.contains(pos))
}

/// Where in a list the gardens would go if they were dropped now.
#[derive(Clone, Copy)]
pub struct Landing {
    /// They go before the slot at this index.
    pub index: usize,
    /// The role that they take, if they are over an empty slot.
    pub role: Option<Role>,
}

impl Landing {
    /// Moves the gardens if the button has been released. `later` are the gardens of the list from
    /// the landing on.
    pub fn take_drop(
        self,
        ui: &Ui,
        needs: &mut CampaignNeeds<'_>,
        home: Home<'_>,
        mut later: impl Iterator<Item = GardenId>,
    ) {
        if !ui.input(|input| input.pointer.any_released()) {
            return;
        }
        let Some(payload) = DragAndDrop::take_payload::<Carried>(ui) else {
            return;
        };
        let gardens = &payload.gardens;
        let before = later.find(|id| !gardens.contains(id));
        let place = match home {
            Home::Place(place) => place,
            Home::Slice(name) => {
                let put = |project: &mut Project| project.put_in_slice(name, gardens, before);
                return needs.session.edit("Order a slice", put);
            }
        };
        needs.move_gardens("Move gardens", |project| {
            for &id in gardens {
                match (place, self.role) {
                    (Place::World { world, .. }, Some(role)) => {
                        project.fill_slot(id, world, role, before);
                    }
                    _ => project.place_with_other_half(id, place, before),
                }
            }
        });
        let project = needs.session.project();
        let is_a_pairs_slot = matches!(self.role, None | Some(Role::Pair | Role::Intro));
        if !is_a_pairs_slot && gardens.iter().all(|&id| project.halves(id).is_some()) {
            let words = "Moved the pair. Its halves keep their roles, so the slot is still empty.";
            needs.outbox.say(words);
        }
    }
}

/// Shows what is being dragged, and scrolls when it nears an edge.
pub fn follow_pointer(ui: &mut Ui, needs: &CampaignNeeds<'_>, project: &Project) {
    let Some(payload) = DragAndDrop::payload::<Carried>(ui) else {
        return;
    };
    let Some(pos) = ui.pointer_latest_pos() else {
        return;
    };
    if let Some(held) = project.get(payload.held)
        && let Some((painter, rect)) = payload.grip.carry(ui, payload.gardens.len())
    {
        card::paint(&painter, needs, project, rect, held);
    }

    // The deeper the pointer is in a zone, the faster it scrolls.
    let into_top = (ui.clip_rect().top() + SCROLL_ZONE - pos.y).max(0.0);
    let into_bottom = (pos.y - ui.clip_rect().bottom() + SCROLL_ZONE).max(0.0);
    let push = into_top - into_bottom;
    if push != 0.0 {
        let delta = vec2(0.0, push.clamp(-40.0, 40.0) * 0.6);
        ui.scroll_with_delta_animation(delta, ScrollAnimation::none());
        ui.request_repaint();
    }
}
