//! What the commands do in the Poems view.

use egui::Id;

use super::search::SEARCH;
use super::{PoemsNeeds, PoemsView, listed_holders};
use crate::poem::Poem;
use crate::project::{Holder, Project};
use crate::store::Store;
use crate::ui::commands::Command;
use crate::ui::outbox::Request;
use crate::words::{counted, sentence};

impl PoemsView {
    pub fn run(&mut self, command: Command, needs: &mut PoemsNeeds<'_>) {
        let project = needs.session.project();
        let holder = self.holder(needs);
        // The practice garden is always listed, so the list is never empty.
        let holders = listed_holders(&project);
        let place = holders
            .iter()
            .position(|&other| other == holder)
            .unwrap_or(0);
        match command {
            Command::Search => {
                let ctx = needs.outbox.ctx();
                ctx.memory_mut(|memory| memory.request_focus(Id::unique(SEARCH)));
            }
            Command::NextGarden => self.select(needs, holders[(place + 1).min(holders.len() - 1)]),
            Command::PreviousGarden => self.select(needs, holders[place.saturating_sub(1)]),
            Command::NextWithoutPoem => match next_without_poem(&project, &holders, place) {
                Some(next) => self.select(needs, next),
                None => needs.outbox.say("Every garden has a poem."),
            },
            // The form hides what giving the poem would do.
            Command::Assign if self.editing => self.editing = false,
            Command::Assign => self.assign(needs),
            Command::FillPoems => needs.outbox.request(Request::FillPoems),
            Command::AddBuiltInPoems => {
                let added = needs.session.edit("Add the built-in poems", |project| {
                    project.add_poems_of(&Store::built_in().saved().project)
                });
                needs
                    .outbox
                    .say(format!("Added {}.", counted(added, "poem")));
            }
            Command::FreeWaitingPoems => {
                needs.session.edit("Free the waiting poems", |project| {
                    project.end_waiting(|_| true)
                });
                needs.outbox.say(format!(
                    "Forgot {}.",
                    counted(project.library.waiting_poems.len(), "waiting pairing")
                ));
            }
            Command::NewPoem => self.new_poem(needs, None),
            Command::Play => {
                let entry = project.garden_of(holder);
                needs
                    .outbox
                    .request(Request::Play(entry.into_iter().cloned().collect()));
            }
            _ => {}
        }
    }

    /// Opens the form on a blank poem, which goes straight to a `holder` if there is one.
    pub(super) fn new_poem(&mut self, needs: &mut PoemsNeeds<'_>, holder: Option<Holder>) {
        let poem = Poem::with_random_id();
        self.poem = Some(poem.id().to_owned());
        self.editing = true;
        let first_field = Id::unique(("Japanese", poem.id()));
        needs
            .outbox
            .ctx()
            .memory_mut(|memory| memory.request_focus(first_field));
        needs.session.edit("New poem", |project| {
            let id = poem.id().to_owned();
            project.put_poem(poem);
            if let Some(holder) = holder {
                project.assign(holder, &id);
            }
        });
    }

    /// Gives the poem that is being considered to the selected garden. The card has been showing
    /// what this does, a swap included.
    fn assign(&mut self, needs: &mut PoemsNeeds<'_>) {
        let project = needs.session.project();
        let holder = self.holder(needs);
        let Some(poem) = self
            .poem
            .clone()
            .filter(|poem| project.poems.contains_key(poem))
        else {
            return;
        };
        let giver = match project.giver(holder, &poem) {
            Ok(giver) => giver,
            Err(withheld) => {
                needs.outbox.say(sentence(withheld));
                return;
            }
        };
        let step = if giver.is_some() {
            "Swap poems"
        } else {
            "Give a poem"
        };
        needs
            .session
            .edit(step, |project| project.assign(holder, &poem));

        let had_one = project.poem_of(holder).is_some();
        needs.outbox.say(match giver {
            None => format!("“{}” has its poem.", project.holder_name(holder)),
            Some(giver) if had_one => {
                format!("“{}” has the other poem now.", project.holder_name(giver))
            }
            Some(giver) => format!("“{}” is left without a poem.", project.holder_name(giver)),
        });
    }

    /// Selects a poem, and assigns it at once only if that takes it from nobody.
    pub(super) fn offer(&mut self, needs: &mut PoemsNeeds<'_>, poem: String) {
        let project = needs.session.project();
        let is_free = project.giver(self.holder(needs), &poem) == Ok(None)
            && !project.waiting().contains_key(poem.as_str());
        self.poem = Some(poem);
        if is_free {
            self.assign(needs);
        }
    }
}

/// The next garden of the game that has no poem, going round from the last to the first.
fn next_without_poem(project: &Project, listed: &[Holder], place: usize) -> Option<Holder> {
    let in_game = project.holders();
    let (up_to_here, after) = listed.split_at(place + 1);
    after
        .iter()
        .chain(up_to_here)
        .copied()
        .find(|&other| in_game.contains(&other) && project.poem_of(other).is_none())
}
