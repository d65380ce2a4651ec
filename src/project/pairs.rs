//! Teaching pairs: two gardens that are painted, turned and moved together.
//!
//! A pair teaches a rule by showing one garden twice: first without the rule (the A), then with it
//! (the B). Both halves say what kind of pair they are, and the B links to its A. A ring pair is a
//! B alone.

use std::collections::{HashMap, HashSet, VecDeque};

use strum::VariantArray;

use super::{Entry, GardenId, Place, Project};
use crate::garden::{Draft, Edit, FormError, Rake, Transform};
use crate::generate::{FoundPair, PairKind};
use crate::template::{Role, World};
use crate::words::capitalised;

/// What an A is called, given the name of its B.
fn name_of_first(second_name: &str) -> String {
    format!("{second_name} before")
}

/// The A of a pair.
fn first_half(name: String, draft: Draft, kind: PairKind) -> Entry {
    Entry {
        role: Role::Pair,
        pair: Some(kind),
        ..Entry::new(name, draft)
    }
}

/// Makes a garden the B of a pair.
fn make_second_half(entry: &mut Entry, kind: PairKind, first: Option<GardenId>) {
    entry.role = Role::Intro;
    entry.pair = Some(kind);
    entry.first_half = first;
    entry.demo = true;
}

/// What an A and a B must have in common to be the halves of one pair.
#[derive(PartialEq, Eq, Hash)]
struct Kinship {
    world: Option<World>,
    kind: PairKind,
    /// The layout without the things in which the halves may differ.
    common: Draft,
}

impl Kinship {
    /// `None` for a garden that needs no other half.
    fn of(entry: &Entry) -> Option<Self> {
        let kind = entry.pair.filter(|&kind| kind != PairKind::Ring)?;
        Some(Self {
            world: entry.world,
            kind,
            common: kind.common(&entry.draft),
        })
    }
}

impl Project {
    /// The A and the B, in that order, of the linked pair that a garden is in.
    pub fn halves(&self, id: GardenId) -> Option<(&Entry, &Entry)> {
        let entry = self.get(id).filter(|entry| entry.pair.is_some())?;
        // Only the B holds the link, so the B of an A has to be searched for.
        let second = if entry.first_half.is_some() {
            entry
        } else {
            let mut others = self.gardens.values();
            others.find(|other| other.first_half == Some(id))?
        };
        let first = self.get(second.first_half?)?;
        Some((first, second))
    }

    /// [`Project::halves`] of every garden at once, without a search for each A.
    pub fn all_halves(&self) -> HashMap<GardenId, (&Entry, &Entry)> {
        let mut all = HashMap::new();
        for entry in self.gardens.values() {
            if entry.first_half.is_some()
                && let Some((first, second)) = self.halves(entry.id)
            {
                all.insert(first.id, (first, second));
                all.insert(second.id, (first, second));
            }
        }
        all
    }

    /// The kind of a garden's pair and the other half, if painting the garden should reach that
    /// half. It does only while the two are the same size.
    fn follower(&self, id: GardenId) -> Option<(PairKind, &Entry)> {
        let (first, second) = self.halves(id)?;
        if first.draft.size() != second.draft.size() {
            return None;
        }
        let other = if first.id == id { second } else { first };
        Some((second.pair?, other))
    }

    /// The layout that the other half of a garden's pair would take if the garden were given this
    /// one, with that half's id. `None` if no half would follow.
    pub fn followed(&self, id: GardenId, draft: &Draft) -> Option<(GardenId, Draft)> {
        let (kind, other) = self.follower(id)?;
        let old = &self.get(id)?.draft;
        if old.size() != draft.size() {
            return None;
        }
        Some((other.id, kind.follow(old, draft, &other.draft)))
    }

    /// Gives a garden a new layout. The other half of its pair follows, except in what the pair
    /// is about.
    pub fn paint(&mut self, id: GardenId, draft: Draft) {
        if let Some((other_id, followed)) = self.followed(id, &draft) {
            self.edit(other_id, |other| other.draft = followed);
        }
        self.edit(id, |entry| entry.draft = draft);
    }

    /// Resizes, mirrors or rotates a garden, and the other half of its pair.
    pub fn transform(&mut self, id: GardenId, transform: Transform) -> Result<(), FormError> {
        // Find the other half first, because resizing this one makes their sizes differ.
        let other_id = self.follower(id).map(|(_, other)| other.id);
        for id in [id].into_iter().chain(other_id) {
            let Some(size) = self.get(id).map(|entry| entry.draft.size()) else {
                continue;
            };
            let mut outcome = Ok(());
            self.edit(id, |entry| outcome = entry.transform(transform));
            outcome?;
            self.change_boards_of(id, |board| board.carry(size, transform));
        }
        Ok(())
    }

    /// Makes a garden the B of a pair, and puts a linked A before it: the same garden without the
    /// change that the pair teaches.
    pub fn make_pair(&mut self, id: GardenId, kind: PairKind) {
        // These two kinds need the wide rake. Any other change is for the designer to paint.
        if matches!(kind, PairKind::Wide | PairKind::Side) {
            self.edit(id, |entry| entry.draft.apply(Edit::Rake(Rake::WIDE)));
        }
        let Some(second) = self.get(id) else {
            return;
        };

        let first_id = if kind == PairKind::Ring {
            None
        } else {
            let place = second.place();
            let name = name_of_first(&second.name);
            let first = first_half(name, kind.common(&second.draft), kind);
            let first_id = self.add(first, place);
            self.place(first_id, place, Some(id));
            Some(first_id)
        };
        self.edit(id, |entry| make_second_half(entry, kind, first_id));
    }

    /// Renames a garden. The name of an A follows that of its B, until it is given one of its own.
    pub fn rename(&mut self, id: GardenId, name: &str) {
        if let Some((first, second)) = self.halves(id)
            && second.id == id
            && first.name == name_of_first(&second.name)
        {
            self.edit(first.id, |entry| entry.name = name_of_first(name));
        }
        self.edit(id, |entry| entry.name = name.to_owned());
    }

    /// Declares the kind of a garden's pair, on both halves. `None` parts them.
    pub fn set_pair(&mut self, id: GardenId, kind: Option<PairKind>) {
        let halves = match self.halves(id) {
            Some((first, second)) => vec![first.id, second.id],
            None => vec![id],
        };
        for half in halves {
            self.edit(half, |entry| {
                entry.pair = kind;
                if kind.is_none() {
                    entry.first_half = None;
                }
            });
        }
    }

    /// The kind of pair to look for in a world: the first that it teaches and still lacks, or the
    /// first that it teaches if it lacks none. `None` if it teaches no rule.
    pub fn wanted_pair(&self, world: World) -> Option<PairKind> {
        let gardens = self.in_world(world);
        let taught = PairKind::VARIANTS
            .iter()
            .copied()
            .filter(|kind| self.template().bringing(kind.mechanic()) == Some(world));
        taught.min_by_key(|&kind| {
            let is_present = gardens.iter().any(|entry| entry.pair == Some(kind));
            // A ring has no A, so among equals the kinds with two halves come first.
            (is_present, kind == PairKind::Ring)
        })
    }

    /// Adds both halves of a pair to the world that brings their rule, and returns the B. If no
    /// world brings it, they are drafts.
    pub fn add_pair(&mut self, found: &FoundPair) -> GardenId {
        let kind = found.pair;
        let name = capitalised(&format!("{kind} pair"));

        // They are added as drafts, so that moving them finds their slots in the world.
        let mut first_id = None;
        if let Some(garden) = &found.first {
            let first = first_half(format!("{name} A"), garden.draft().clone(), kind);
            first_id = Some(self.add(first, Place::Drafts));
        }
        let mut second = Entry::new(format!("{name} B"), found.second.draft().clone());
        make_second_half(&mut second, kind, first_id);
        let second_id = self.add(second, Place::Drafts);

        self.move_to(second_id, self.template().bringing(kind.mechanic()));
        second_id
    }

    /// Links each unlinked B to an unlinked A of its world and kind, if their layouts differ only
    /// by the pair's change. Where several would do, they are matched in play order.
    /// One of the two must be among `brought`, the gardens of an import.
    pub fn link_pairs(&mut self, brought: &HashSet<GardenId>) {
        let linked = self.all_halves();
        // A link that leads nowhere is not broken while its A may be in a file that was not read.
        let may_be_linked = |entry: &Entry| {
            let first = entry.first_half.map(|id| id.to_string());
            first.is_some_and(|id| self.unread_holder(&id).is_some())
        };
        let mut firsts: HashMap<Kinship, VecDeque<GardenId>> = HashMap::new();
        let mut seconds = Vec::new();
        for entry in self.sorted(|entry| entry.pair.is_some() && !linked.contains_key(&entry.id)) {
            let Some(kinship) = Kinship::of(entry) else {
                continue;
            };
            if entry.role == Role::Pair {
                firsts.entry(kinship).or_default().push_back(entry.id);
            } else if !may_be_linked(entry) {
                seconds.push((entry.id, kinship));
            }
        }

        for (second, kinship) in seconds {
            let Some(kin) = firsts.get_mut(&kinship) else {
                continue;
            };
            let is_brought =
                |first: &GardenId| brought.contains(first) || brought.contains(&second);
            if let Some(index) = kin.iter().position(is_brought) {
                self.edit(second, |entry| entry.first_half = kin.remove(index));
            }
        }
    }
}
