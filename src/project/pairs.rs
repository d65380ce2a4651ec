//! Teaching pairs: two gardens that are painted, turned and moved together.

use std::collections::{HashMap, VecDeque};

use strum::VariantArray;

use super::{Entry, GardenId, Place, Project};
use crate::garden::{Draft, Edit, FormError, Rake, Transform};
use crate::generate::{FoundPair, PairKind};
use crate::template::{Role, World};
use crate::words::capitalised;

/// What an A is called, given the name of its B.
fn before(name: &str) -> String {
    format!("{name} before")
}

impl Project {
    /// A and B of the linked pair that a garden is in.
    pub fn halves(&self, id: GardenId) -> Option<(&Entry, &Entry)> {
        let entry = self.get(id).filter(|entry| entry.pair.is_some())?;
        let second = if entry.first_half.is_some() {
            entry
        } else {
            self.gardens
                .values()
                .find(|other| other.first_half == Some(id))?
        };
        Some((self.get(second.first_half?)?, second))
    }

    /// [`Project::halves`] of every garden at once.
    pub fn all_halves(&self) -> HashMap<GardenId, (&Entry, &Entry)> {
        let pairs = self
            .gardens
            .values()
            .filter(|entry| entry.first_half.is_some())
            .filter_map(|second| self.halves(second.id));
        pairs
            .flat_map(|halves| [(halves.0.id, halves), (halves.1.id, halves)])
            .collect()
    }

    /// The other half of a pair, if painting this garden should reach it.
    fn linked_to(&self, id: GardenId) -> Option<(PairKind, &Entry)> {
        let (first, second) = self.halves(id)?;
        Some((second.pair?, if first.id == id { second } else { first }))
            .filter(|_| first.draft.size() == second.draft.size())
    }

    /// Gives a garden a new layout. The other half of its pair follows.
    pub fn paint(&mut self, id: GardenId, draft: Draft) {
        if let (Some((kind, other)), Some(old)) = (
            self.linked_to(id),
            self.get(id).filter(|old| old.draft.size() == draft.size()),
        ) {
            let followed = kind.follow(&old.draft, &draft, &other.draft);
            self.edit(other.id, |other| other.draft = followed);
        }
        self.edit(id, |entry| entry.draft = draft);
    }

    /// Resizes, mirrors or rotates a garden, and the other half of its pair.
    pub fn transform(&mut self, id: GardenId, transform: Transform) -> Result<(), FormError> {
        let mut outcome = Ok(());
        for id in std::iter::once(id).chain(self.linked_to(id).map(|linked| linked.1.id)) {
            self.edit(id, |entry| outcome = entry.transform(transform));
        }
        outcome
    }

    /// Makes a garden the B of a pair, and puts a linked A before it: the same garden without the change.
    pub fn make_pair(&mut self, id: GardenId, kind: PairKind) {
        // These two kinds need the wide rake; any other change is for the designer to paint.
        if matches!(kind, PairKind::Wide | PairKind::Side) {
            self.edit(id, |entry| entry.draft.apply(Edit::Rake(Rake::WIDE)));
        }
        let Some(second) = self.get(id).cloned() else {
            return;
        };
        let first = (kind != PairKind::Ring).then(|| {
            let first = Entry::new(before(&second.name), kind.common(&second.draft));
            let first = self.add(
                Entry {
                    role: Role::Pair,
                    pair: Some(kind),
                    ..first
                },
                second.place(),
            );
            self.place(first, second.place(), Some(id));
            first
        });
        self.edit(id, |entry| {
            (entry.role, entry.pair, entry.first_half, entry.demo) =
                (Role::Intro, Some(kind), first, true)
        });
    }

    /// A's name follows B's, until it is given one of its own.
    pub fn rename(&mut self, id: GardenId, name: &str) {
        let follows = |(first, second): &(&Entry, &Entry)| {
            second.id == id && first.name == before(&second.name)
        };
        if let Some(first) = self.halves(id).filter(follows).map(|halves| halves.0.id) {
            self.edit(first, |entry| entry.name = before(name));
        }
        self.edit(id, |entry| entry.name = name.to_owned());
    }

    /// Declares the kind of change on both halves; `None` parts them.
    pub fn set_pair(&mut self, id: GardenId, kind: Option<PairKind>) {
        let halves = self
            .halves(id)
            .map_or(vec![id], |(first, second)| vec![first.id, second.id]);
        for half in halves {
            self.edit(half, |entry| {
                (entry.pair, entry.first_half) = (kind, entry.first_half.filter(|_| kind.is_some()))
            });
        }
    }

    /// The first kind of pair that a world teaches and still lacks, or else its first.
    pub fn wanted_pair(&self, world: World) -> Option<PairKind> {
        let taught = PairKind::VARIANTS
            .iter()
            .copied()
            .filter(|kind| World::bringing(kind.mechanic()) == world);
        taught.min_by_key(|&kind| {
            (
                self.in_world(world)
                    .iter()
                    .any(|entry| entry.pair == Some(kind)),
                kind == PairKind::Ring,
            )
        })
    }

    /// Adds both halves to the world that brings their rule, and returns B.
    pub fn add_pair(&mut self, found: &FoundPair) -> GardenId {
        let (world, name) = (
            World::bringing(found.pair.mechanic()),
            capitalised(&format!("{} pair", found.pair)),
        );
        let first = found.first.as_ref().map(|first| Entry {
            role: Role::Pair,
            pair: Some(found.pair),
            ..Entry::new(format!("{name} A"), first.draft().clone())
        });
        let first_half = first.map(|first| self.add(first, Place::Drafts));
        let second = Entry::new(format!("{name} B"), found.second.draft().clone());
        let id = self.add(
            Entry {
                role: Role::Intro,
                pair: Some(found.pair),
                first_half,
                demo: true,
                ..second
            },
            Place::Drafts,
        );
        self.move_to(id, Some(world));
        id
    }

    /// Links each loose B to a loose A of its world and kind, where their layouts allow.
    pub fn link_pairs(&mut self) {
        let (linked, mut firsts, mut links) = (
            self.all_halves(),
            HashMap::<_, VecDeque<GardenId>>::new(),
            Vec::new(),
        );
        let loose = self.sorted(|entry| {
            entry.pair.is_some_and(|kind| kind != PairKind::Ring) && !linked.contains_key(&entry.id)
        });
        let key = |entry: &Entry| {
            (
                entry.world,
                entry.pair.map(|kind| (kind, kind.common(&entry.draft))),
            )
        };
        loose
            .iter()
            .filter(|entry| entry.role == Role::Pair)
            .for_each(|first| firsts.entry(key(first)).or_default().push_back(first.id));
        for second in loose.iter().filter(|entry| entry.role != Role::Pair) {
            links.push((
                second.id,
                firsts.get_mut(&key(second)).and_then(VecDeque::pop_front),
            ));
        }
        for (second, first) in links {
            self.edit(second, |entry| entry.first_half = first);
        }
    }
}
