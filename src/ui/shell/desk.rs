//! What the window holds for all the views.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::Context;

use crate::play::report::TesterId;
use crate::project::{GardenId, Project, Why};
use crate::session::{Checked, Session, check_then_assess};
use crate::store::Store;
use crate::ui::background::Background;
use crate::ui::campaign::CampaignNeeds;
use crate::ui::candidates::CandidatesNeeds;
use crate::ui::export::ExportNeeds;
use crate::ui::garden::GardenNeeds;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::ui::lab::LabNeeds;
use crate::ui::outbox::{Alert, Outbox};
use crate::ui::phone::Phone;
use crate::ui::play::PlayNeeds;
use crate::ui::play_tests::PlayTestsNeeds;
use crate::ui::poems::PoemsNeeds;

/// The open project, and the other things that more than one view uses.
pub struct Desk {
    pub ctx: Context,
    pub session: Session,
    pub outbox: Outbox,
    pub background: Background,
    /// `None` unless gardens are being shown on phones.
    pub phone: Option<Phone>,
    /// The garden that the Garden, Poems and Export views are on.
    pub selected: Option<GardenId>,
    /// The gardens that have been selected lately, the latest last.
    trail: Vec<GardenId>,
    /// The last check, which may be of a state just before this one.
    pub checked: Option<Arc<Checked>>,
    checking: Latest<Same<Project>, Arc<Checked>>,
    /// The session's count of edits when [`Desk::notice_edits`] last looked.
    edits_noticed: u64,
    /// Whether plain keys are the view's: no dialog, menu or other control has them.
    pub has_keys: bool,
}

impl Desk {
    /// A desk with an empty project on it.
    pub fn new(ctx: &Context) -> Self {
        Self {
            ctx: ctx.clone(),
            session: Session::new(Store::default()),
            outbox: Outbox::new(ctx),
            background: Background::new(ctx),
            phone: None,
            selected: None,
            trail: Vec::new(),
            checked: None,
            checking: Latest::default(),
            edits_noticed: 0,
            has_keys: false,
        }
    }

    /// Puts another project on the desk.
    pub fn replace_session(&mut self, session: Session) {
        self.selected = session.project().showpiece();
        self.session = session;
        // The phones have the other project's gardens, and their reports belong to that.
        self.phone = None;
        self.outbox.clear_notice();
        self.outbox.set_banner(None);
        self.trail.clear();
        self.checking = Latest::default();
        self.checked = None;
        self.tell_of_unread_files();
    }

    /// Names in the banner the files that could not be read, or takes it down if there are none.
    pub fn tell_of_unread_files(&mut self) {
        // A stray file may have been put aside on purpose, so it is only listed among the problems.
        let mut unread = self.session.store().unread().to_vec();
        unread.retain(|file| file.why != Why::Stray);
        let Some((first, others)) = unread.split_first() else {
            self.outbox
                .take_down(|alert| matches!(alert, Alert::Unread(_)));
            return;
        };
        let mut words = format!("Left alone, because it cannot be read: {}.", first.error);
        if !others.is_empty() {
            words += &format!(" So are {} more; see Problems.", others.len());
        }
        self.outbox.set_banner(Some(Alert::Unread(words)));
    }

    /// If the selected garden is gone, as after undoing its making, goes back to the one that was
    /// selected before it.
    pub fn keep_a_garden_selected(&mut self) {
        const LONGEST_TRAIL: usize = 100;

        let project = self.session.project();
        if let Some(id) = self.selected
            && self.trail.last() != Some(&id)
        {
            self.trail.push(id);
        }
        self.trail.retain(|&id| project.get(id).is_some());
        if self.trail.len() > LONGEST_TRAIL {
            self.trail.remove(0);
        }
        self.selected = match self.trail.last() {
            Some(&latest) => Some(latest),
            None => project.sorted(|_| true).first().map(|entry| entry.id),
        };
    }

    /// After an edit, draws the window again and takes down older news.
    pub fn notice_edits(&mut self) {
        if self.edits_noticed != self.session.edits_made() {
            self.edits_noticed = self.session.edits_made();
            self.outbox.clear_older_notice();
            self.ctx.request_repaint();
        }
    }

    pub fn publish_to_phones(&mut self) {
        if let Some(phone) = &mut self.phone {
            phone.publish(&self.session, &self.background);
        }
    }

    /// The testers whose phones have been heard from lately.
    fn playing(&self) -> BTreeSet<TesterId> {
        self.phone.as_ref().map(Phone::playing).unwrap_or_default()
    }

    /// Checks the project on a worker, if it has changed.
    pub fn check(&mut self) {
        let project = Same(self.session.project());
        let reports = self.background.reports.clone();
        let earlier = self.checked.clone();
        self.checking.ask_staged(
            &self.background.workers,
            project,
            move |Same(project), post| {
                check_then_assess(
                    &project,
                    earlier.as_deref(),
                    &reports,
                    &post.cancel,
                    |checked| {
                        post.send(Arc::new(checked));
                    },
                )
            },
        );
        self.checked = self.checking.last().cloned();
    }
}

/// No view sees the desk itself. Each is lent the parts that it uses.
impl Desk {
    pub fn lend_to_garden(&mut self) -> GardenNeeds<'_> {
        GardenNeeds {
            session: &mut self.session,
            outbox: &mut self.outbox,
            background: &self.background,
            selected: &mut self.selected,
            checked: self.checked.as_ref(),
            has_keys: self.has_keys,
        }
    }

    pub fn lend_to_candidates(&mut self) -> CandidatesNeeds<'_> {
        CandidatesNeeds {
            session: &mut self.session,
            outbox: &mut self.outbox,
            background: &self.background,
            has_keys: self.has_keys,
        }
    }

    pub fn lend_to_campaign(&mut self) -> CampaignNeeds<'_> {
        CampaignNeeds {
            playing: self.playing(),
            session: &mut self.session,
            outbox: &mut self.outbox,
            background: &self.background,
            selected: &mut self.selected,
            checked: self.checked.as_ref(),
            has_keys: self.has_keys,
        }
    }

    pub fn lend_to_poems(&mut self) -> PoemsNeeds<'_> {
        PoemsNeeds {
            session: &mut self.session,
            outbox: &mut self.outbox,
            background: &self.background,
            selected: &mut self.selected,
            has_keys: self.has_keys,
        }
    }

    pub fn lend_to_play_tests(&mut self) -> PlayTestsNeeds<'_> {
        PlayTestsNeeds {
            playing: self.playing(),
            session: &mut self.session,
            outbox: &mut self.outbox,
            background: &self.background,
            selected: &mut self.selected,
        }
    }

    pub fn lend_to_export(&mut self) -> ExportNeeds<'_> {
        ExportNeeds {
            session: &mut self.session,
            outbox: &mut self.outbox,
            background: &self.background,
            selected: &mut self.selected,
        }
    }

    pub fn lend_to_lab(&mut self) -> LabNeeds<'_> {
        LabNeeds {
            session: &mut self.session,
            outbox: &mut self.outbox,
            background: &self.background,
        }
    }

    pub fn lend_to_play(&mut self, reduced_motion: bool) -> PlayNeeds<'_> {
        PlayNeeds {
            session: &mut self.session,
            outbox: &mut self.outbox,
            background: &self.background,
            has_keys: self.has_keys,
            reduced_motion,
        }
    }
}
