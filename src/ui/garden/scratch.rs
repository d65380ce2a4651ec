//! What a designer leaves on a garden and expects to find there again, though it is never saved:
//! pencil marks, and Seek's wishes and locks. It is outside the project, so this keeps it with its
//! garden, and on its cells when the board is turned or that is undone.

use std::collections::HashMap;

use super::GardenView;
use super::pencil::Pencil;
use super::seek::SeekView;
use crate::garden::{Draft, Transform};
use crate::project::{Entry, GardenId, Project};

#[derive(Default)]
pub struct Scratch {
    /// That of the gardens which are not open.
    put_away: HashMap<GardenId, PutAway>,
    /// The layout of each garden when it was last shown.
    last_seen: HashMap<GardenId, Draft>,
    /// Every transform that has been made, oldest first.
    transforms: Vec<Made>,
}

#[derive(Default)]
struct PutAway {
    pencil: Pencil,
    seek: SeekView,
}

struct Made {
    id: GardenId,
    transform: Transform,
    before: Draft,
    after: Draft,
}

impl Scratch {
    /// Notes a transform of a garden, and of the other half of its pair.
    pub fn note(&mut self, id: GardenId, transform: Transform, old: &Project, new: &Project) {
        let ids = match old.halves(id) {
            Some((first, second)) => vec![first.id, second.id],
            None => vec![id],
        };
        for id in ids {
            if let (Some(before), Some(after)) = (old.get(id), new.get(id)) {
                self.transforms.push(Made {
                    id,
                    transform,
                    before: before.draft.clone(),
                    after: after.draft.clone(),
                });
            }
        }
    }

    /// The transform, made or undone, that turns one layout of a garden into another.
    fn between(&self, id: GardenId, old: &Draft, new: &Draft) -> Option<Transform> {
        for made in self.transforms.iter().rev().filter(|made| made.id == id) {
            if made.before == *old && made.after == *new {
                return Some(made.transform);
            }
            if made.after == *old && made.before == *new {
                return Some(made.transform.undoing());
            }
        }
        None
    }
}

impl GardenView {
    /// Puts away the open garden's scratch work, and takes out that of another.
    pub(super) fn swap_scratch_work(&mut self, id: GardenId) {
        self.seek.close();
        let PutAway { pencil, seek } = self.scratch.put_away.remove(&id).unwrap_or_default();
        let left = PutAway {
            pencil: std::mem::replace(&mut self.pencil, pencil),
            seek: std::mem::replace(&mut self.seek, seek),
        };
        if let Some(open) = self.open {
            self.scratch.put_away.insert(open, left);
        }
    }

    /// Carries the open garden's scratch work along, if its board has been turned or resized.
    pub(super) fn carry_scratch_work(&mut self, entry: &Entry) {
        let seen = self.scratch.last_seen.insert(entry.id, entry.draft.clone());
        if let Some(seen) = seen
            && seen != entry.draft
            && let Some(transform) = self.scratch.between(entry.id, &seen, &entry.draft)
        {
            self.selector.let_go();
            self.pencil.carry(seen.size(), transform);
            self.seek.carry(seen.size(), transform);
        }
    }
}
