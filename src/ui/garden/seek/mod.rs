//! Seek: the designer's wishes, and the gardens that meet them. The search starts again whenever
//! the wishes or the garden change.

mod boards;
mod cards;
mod panel;
mod search;
mod wishes;

use std::sync::Arc;

use egui::Ui;
use search::Search;

use super::live::Live;
use super::walks::{Judgement, Walks};
use super::{GardenNeeds, versions};
use crate::garden::{Cell, Garden, Size, Transform, Walk};
use crate::project::{Entry, Place, Project};
use crate::seek::{Brief, Find, Preset, Situation};
use crate::template::Role;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::selection;
use crate::words::counted;

/// The window asks for so many finds at a time.
const FINDS: usize = 12;

#[derive(Default)]
pub struct SeekView {
    brief: Brief,
    /// The preset that the wishes came from, until they are changed.
    preset: Option<Preset>,
    /// What the preset last asked for. It is asked again when the garden's grade or slot changes.
    stated: Option<Brief>,
    /// Whether there have ever been wishes for this garden.
    is_begun: bool,
    search: Option<Search>,
    /// The offer that the designer picked. Until then it is the first.
    picked: Option<Arc<Find>>,
    /// Whether its card is still to be scrolled into view.
    is_newly_picked: bool,
    /// The walks in the picked garden.
    judgement: Latest<(Garden, Vec<Walk>), Judgement>,
    locking: Option<Locking>,
}

/// A drag that locks or unlocks cells.
struct Locking {
    locks: bool,
    last: Cell,
}

impl SeekView {
    /// Readies the view. The first time, it starts from the commonest wish.
    pub fn open(&mut self) {
        if !self.is_begun {
            self.use_preset(Preset::Trap);
        }
    }

    /// Stops the search, but remembers the brief.
    pub fn close(&mut self) {
        self.search = None;
        self.picked = None;
        self.locking = None;
    }

    pub fn use_preset(&mut self, preset: Preset) {
        self.preset = Some(preset);
        self.stated = None;
        self.is_begun = true;
    }

    pub fn preset(&self) -> Option<Preset> {
        self.preset
    }

    pub fn keep_as_answer(&mut self, walk: Walk) {
        self.brief = Brief {
            count: FINDS,
            locked: std::mem::take(&mut self.brief.locked),
            ..Brief::round(walk)
        };
        self.preset = None;
        self.is_begun = true;
    }

    pub fn carry(&mut self, size: Size, transform: Transform) {
        self.brief.carry(size, transform);
    }

    /// Call every frame, to keep the search in step with the garden and the brief.
    pub fn follow(&mut self, needs: &GardenNeeds<'_>, entry: &Entry, live: &Live) {
        if let Some(preset) = self.preset {
            // A preset's wishes wait for the garden's grade.
            if live.is_measuring() {
                return self.close();
            }
            self.state_wishes(preset.brief(situation(&needs.session.project(), entry, live)));
        }
        let size = entry.draft.size();
        self.brief.locked.retain(|&cell| size.contains(cell));

        if !self.has_search_for(entry) {
            self.picked = None;
            self.search = Some(Search::start(
                &needs.background.workers,
                &entry.draft,
                &self.brief,
            ));
        }
        if let Some(search) = &mut self.search {
            search.listen();
        }
    }

    /// Whether the search is for the garden and the brief as they now are.
    fn has_search_for(&self, entry: &Entry) -> bool {
        let is_current = |search: &Search| search.is_for(&entry.draft, &self.brief);
        self.search.as_ref().is_some_and(is_current)
    }

    /// Takes a preset's brief if it is new, and otherwise leaves the designer's own changes to it.
    fn state_wishes(&mut self, stated: Option<Brief>) {
        let Some(stated) = stated else {
            self.preset = None;
            return;
        };
        if self.stated.as_ref() != Some(&stated) {
            self.brief = Brief {
                count: FINDS,
                locked: std::mem::take(&mut self.brief.locked),
                symmetry: self.brief.symmetry,
                ..stated.clone()
            };
            self.stated = Some(stated);
        }
    }

    /// The finds, and then the near misses. The garden as it is needs no card.
    fn offers(&self) -> Vec<Arc<Find>> {
        let Some(findings) = self.search.as_ref().and_then(Search::findings) else {
            return Vec::new();
        };
        let mut offers = findings.finds.clone();
        if offers.len() < self.brief.count {
            offers.extend_from_slice(&findings.near_misses);
        }
        offers.retain(|offer| !offer.changes.is_empty());
        offers
    }

    fn chosen(&self) -> Option<Arc<Find>> {
        self.picked
            .clone()
            .or_else(|| self.offers().into_iter().next())
    }

    fn pick(&mut self, offer: &Arc<Find>) {
        self.picked = Some(offer.clone());
        self.is_newly_picked = true;
    }

    /// Picks the next offer, or the one before.
    pub fn page(&mut self, forward: bool) {
        let offers = self.offers();
        let chosen = self.chosen();
        let now = offers
            .iter()
            .position(|offer| Some(offer) == chosen.as_ref());
        if let Some(offer) = selection::step(&offers, now, forward) {
            self.pick(offer);
        }
    }

    pub fn stop(&self, needs: &mut GardenNeeds<'_>) {
        match &self.search {
            Some(search) if search.is_running() => search.stop(),
            _ => needs.outbox.say("Nothing is being sought."),
        }
    }

    /// The chosen offer, if it was found for the garden as it is. Otherwise it says that there is
    /// none.
    fn chosen_for(&self, needs: &mut GardenNeeds<'_>, entry: &Entry) -> Option<Arc<Find>> {
        if self.has_search_for(entry)
            && let Some(chosen) = self.chosen()
        {
            return Some(chosen);
        }
        needs
            .outbox
            .say("There is no find yet. Seek looks for them.");
        None
    }

    /// Makes the chosen offer the garden. Returns whether there was one.
    pub fn take(&self, needs: &mut GardenNeeds<'_>, entry: &Entry) -> bool {
        let Some(find) = self.chosen_for(needs, entry) else {
            return false;
        };
        let draft = find.garden.draft().clone();
        let asked_for = self.brief.answer.clone();
        // A garden of a world has the role of its slot, but a draft's is only what it is meant for.
        let becomes_a_trap = self.preset == Some(Preset::Trap)
            && entry.place() == Place::Drafts
            && entry.role == Role::Application;
        needs.session.edit("Take a find", |project| {
            match asked_for {
                Some(walk) if find.answer.as_ref() == Some(&walk) => {
                    project.paint_for(entry.id, draft, &walk, find.assessment.intended.as_ref());
                }
                _ => project.paint(entry.id, draft),
            }
            if becomes_a_trap {
                project.set_role(entry.id, Role::Trap);
            }
        });
        let edits = counted(find.changes.len(), "edit");
        let role = if becomes_a_trap {
            ", and gave it the role of a trap"
        } else {
            ""
        };
        needs
            .outbox
            .say(format!("Made {edits}{role}. One undo takes it all back."));
        true
    }

    pub fn keep(&self, needs: &mut GardenNeeds<'_>, entry: &Entry) {
        if let Some(find) = self.chosen_for(needs, entry) {
            versions::keep(needs, entry, &find.garden);
        }
    }

    /// What the status bar says.
    pub fn advice(&self) -> &'static str {
        if self.chosen().is_some() {
            "Click a card, or press ← or →, to see it beside the garden. Red frames mark what it changes."
        } else {
            "The gardens that meet the wishes come here, those with the fewest edits first."
        }
    }

    /// The two boards, and the cards below them.
    pub fn centre(
        &mut self,
        ui: &mut Ui,
        needs: &mut GardenNeeds<'_>,
        entry: &Entry,
        live: &Live,
        walks: &Walks,
    ) {
        self.boards(ui, needs, entry, live, walks);
        self.cards(ui, needs, entry, walks.chosen);
    }
}

fn situation<'a>(project: &'a Project, entry: &'a Entry, live: &Live) -> Situation<'a> {
    let assessment = live.current().and_then(|analysis| analysis.assessment());
    Situation {
        draft: &entry.draft,
        grade: assessment.and_then(|assessment| assessment.grade),
        template: project.template(),
        world: entry.world,
        role: entry.role,
    }
}
