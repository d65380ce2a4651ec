//! Adding, placing, painting and removing gardens.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

use super::{Entry, GardenId, Place, Project, Ruling};
use crate::analysis::{Report, Reports};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Draft, Edit, FormError, Rake, Transform};
use crate::generate::{Candidate, FoundPair, PairKind};
use crate::template::{self, Measured, Placing, Role, World};

impl Project {
    /// Changes one garden, if it exists. An unchanged garden stays shared with earlier states.
    pub fn edit(&mut self, id: GardenId, change: impl FnOnce(&mut Entry)) {
        if let Some(shared) = self.gardens.get_mut(&id) {
            let mut entry = Entry::clone(shared);
            change(&mut entry);
            if entry != **shared {
                *shared = Arc::new(entry);
            }
        }
    }

    /// Adds a garden as it is, or replaces the one with its id.
    pub fn put(&mut self, entry: Entry) -> GardenId {
        let id = entry.id;
        self.gardens.insert(id, Arc::new(entry));
        id
    }

    /// Adds gardens at the end of a list. A name that is taken gets a number.
    pub fn add_all(&mut self, entries: Vec<Entry>, place: Place) -> Vec<GardenId> {
        let mut taken: HashSet<String> = self.gardens.values().map(|entry| entry.name.clone()).collect();
        let mut numbers: HashMap<String, usize> = HashMap::new();
        let last = self.at(place).last().map_or(0.0, |entry| entry.order.floor());
        let add = |(mut entry, rank): (Entry, u32)| {
            let (stem, number) = (entry.name.clone(), numbers.entry(entry.name.clone()).or_insert(1));
            while !taken.insert(entry.name.clone()) {
                *number += 1;
                entry.name = format!("{stem} {number}");
            }
            entry.set_place(place, last + f64::from(rank));
            self.put(entry)
        };
        entries.into_iter().zip(1..).map(add).collect()
    }

    pub fn add(&mut self, entry: Entry, place: Place) -> GardenId {
        self.add_all(vec![entry], place)[0]
    }

    /// Moves a garden to a list, before another garden or else to the end. Days stay where they are.
    pub fn place(&mut self, id: GardenId, place: Place, before: Option<GardenId>) {
        let list: Vec<(GardenId, f64)> = self.at(place).into_iter().map(|entry| (entry.id, entry.order)).collect();
        let others: Vec<(GardenId, f64)> = list.iter().copied().filter(|other| other.0 != id).collect();
        let index = others.iter().position(|other| Some(other.0) == before).unwrap_or(others.len());
        let already_there = list.get(index).is_some_and(|here| here.0 == id);
        if id.day().is_some() || place == Place::Daily || before == Some(id) || already_there {
            return;
        }
        let (low, high) = (index.checked_sub(1).map(|index| others[index].1), others.get(index).map(|other| other.1));
        let mut order = match (low, high) {
            (Some(low), Some(high)) => low.midpoint(high),
            (Some(low), None) => low.floor() + 1.0,
            (None, Some(high)) => high.ceil() - 1.0,
            (None, None) => 1.0,
        };
        if low.is_some_and(|low| order - low < 1e-6) || high.is_some_and(|high| high - order < 1e-6) {
            for (rank, other) in others.iter().enumerate() {
                self.edit(other.0, |entry| entry.order = (rank + 1 + usize::from(rank >= index)) as f64);
            }
            order = (index + 1) as f64;
        }
        self.edit(id, |entry| entry.set_place(place, order));
    }

    /// The garden after this one in its list.
    pub fn after(&self, id: GardenId) -> Option<GardenId> {
        self.at(self.get(id)?.place()).into_iter().map(|entry| entry.id).skip_while(|&other| other != id).nth(1)
    }

    /// Gives a garden a role on a main path, in the first empty slot for that role or else at the end.
    pub fn cast(&mut self, id: GardenId, world: World, role: Role) {
        let path: Vec<&Entry> = self.at(Place::path(world)).into_iter().filter(|entry| entry.id != id).collect();
        let slots = world.fit(&path.iter().map(|entry| entry.role).collect::<Vec<_>>());
        let mut later = slots.into_iter().skip_while(|&slot| slot != template::Slot::Empty(role));
        let before =
            later.find_map(|slot| if let template::Slot::Garden(index) = slot { Some(path[index].id) } else { None });
        self.edit(id, |entry| entry.role = role);
        self.place(id, Place::path(world), before);
    }

    /// Moves a garden to a world in its present role, or to the drafts. The two halves of a pair go together.
    pub fn move_to(&mut self, id: GardenId, world: Option<World>) {
        let moving: Vec<Entry> = self
            .halves(id)
            .map_or(self.get(id).into_iter().cloned().collect(), |(first, second)| vec![first.clone(), second.clone()]);
        for (index, entry) in moving.iter().enumerate() {
            match world {
                Some(world) if index == 1 => {
                    self.place(entry.id, Place::World { world, extra: moving[0].extra }, self.after(moving[0].id))
                }
                Some(world) if !entry.extra => self.cast(entry.id, world, entry.role),
                Some(world) => self.place(entry.id, Place::World { world, extra: true }, None),
                None => self.place(entry.id, Place::Drafts, None),
            }
        }
    }

    /// A copy right after the original, without its poem or its pair. A day's copy is a draft.
    pub fn duplicate(&mut self, id: GardenId) -> Option<GardenId> {
        let original = self.get(id)?.clone();
        let (place, role, next) = match original.place() {
            Place::Daily => (Place::Drafts, Role::default(), None),
            place => (place, original.role, self.after(id)),
        };
        let name = format!("{} copy", original.name);
        let copy = self.add(
            Entry {
                id: GardenId::mint(),
                name,
                role,
                poem: None,
                pair: None,
                first_half: None,
                spec: None,
                ..original
            },
            place,
        );
        self.place(copy, place, next);
        Some(copy)
    }

    pub fn remove(&mut self, id: GardenId) {
        if let Some((_, second)) = self.halves(id).filter(|halves| halves.0.id == id) {
            self.edit(second.id, |entry| entry.first_half = None);
        }
        self.gardens.remove(&id);
    }

    /// A and B of the linked pair that a garden is in.
    pub fn halves(&self, id: GardenId) -> Option<(&Entry, &Entry)> {
        let entry = self.get(id).filter(|entry| entry.pair.is_some())?;
        let second = if entry.first_half.is_some() {
            entry
        } else {
            self.gardens.values().find(|other| other.first_half == Some(id))?
        };
        Some((self.get(second.first_half?)?, second))
    }

    /// The other half of a pair, if painting this garden should reach it.
    fn linked_to(&self, id: GardenId) -> Option<(PairKind, &Entry)> {
        let (first, second) = self.halves(id)?;
        Some((second.pair?, if first.id == id { second } else { first }))
            .filter(|_| first.draft.size() == second.draft.size())
    }

    /// Gives a garden a new layout. The other half of its pair follows.
    pub fn paint(&mut self, id: GardenId, draft: Draft) {
        if let (Some((kind, other)), Some(old)) =
            (self.linked_to(id), self.get(id).filter(|old| old.draft.size() == draft.size()))
        {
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
        let Some(second) = self.get(id).cloned() else { return };
        let first = (kind != PairKind::Ring).then(|| {
            let first = Entry::new(format!("{} before", second.name), kind.common(&second.draft));
            let first = self.add(Entry { role: Role::Pair, pair: Some(kind), ..first }, second.place());
            self.place(first, second.place(), Some(id));
            first
        });
        self.edit(id, |entry| {
            (entry.role, entry.pair, entry.first_half, entry.demo) = (Role::Intro, Some(kind), first, true)
        });
    }

    /// Declares the kind of change on both halves; `None` parts them.
    pub fn set_pair(&mut self, id: GardenId, kind: Option<PairKind>) {
        let halves = self.halves(id).map_or(vec![id], |(first, second)| vec![first.id, second.id]);
        for half in halves {
            self.edit(half, |entry| {
                (entry.pair, entry.first_half) = (kind, entry.first_half.filter(|_| kind.is_some()))
            });
        }
    }

    /// Adds both halves to the world that brings their rule, and returns B.
    pub fn add_pair(&mut self, found: &FoundPair) -> GardenId {
        let (world, name) =
            (World::bringing(found.pair.mechanic()), crate::words::capitalised(&format!("{} pair", found.pair)));
        let first = found.first.as_ref().map(|first| Entry {
            role: Role::Pair,
            pair: Some(found.pair),
            ..Entry::new(format!("{name} A"), first.draft().clone())
        });
        let first_half = first.map(|first| self.add(first, Place::Drafts));
        let second = Entry::new(format!("{name} B"), found.second.draft().clone());
        let id = self
            .add(Entry { role: Role::Intro, pair: Some(found.pair), first_half, demo: true, ..second }, Place::Drafts);
        self.move_to(id, Some(world));
        id
    }

    /// [`Project::halves`] of every garden at once.
    pub fn all_halves(&self) -> HashMap<GardenId, (&Entry, &Entry)> {
        let pairs = self
            .gardens
            .values()
            .filter(|entry| entry.first_half.is_some())
            .filter_map(|second| self.halves(second.id));
        pairs.flat_map(|halves| [(halves.0.id, halves), (halves.1.id, halves)]).collect()
    }

    /// Links each loose B to a loose A of its world and kind, where their layouts allow.
    pub fn link_pairs(&mut self) {
        let (linked, mut firsts, mut links) = (self.all_halves(), HashMap::<_, VecDeque<GardenId>>::new(), Vec::new());
        let loose = self
            .sorted(|entry| entry.pair.is_some_and(|kind| kind != PairKind::Ring) && !linked.contains_key(&entry.id));
        let key = |entry: &Entry| (entry.world, entry.pair.map(|kind| (kind, kind.common(&entry.draft))));
        loose
            .iter()
            .filter(|entry| entry.role == Role::Pair)
            .for_each(|first| firsts.entry(key(first)).or_default().push_back(first.id));
        for second in loose.iter().filter(|entry| entry.role != Role::Pair) {
            links.push((second.id, firsts.get_mut(&key(second)).and_then(VecDeque::pop_front)));
        }
        for (second, first) in links {
            self.edit(second, |entry| entry.first_half = first);
        }
    }

    pub fn with_layout(&self, draft: &Draft) -> Option<&Entry> {
        self.gardens.values().map(Arc::as_ref).find(|entry| entry.draft == *draft)
    }

    /// Keeps a candidate, and makes it a draft that remembers where it came from, unless it is a garden already.
    pub fn promote(&mut self, candidate: &Candidate) -> GardenId {
        Arc::make_mut(&mut self.rulings).insert(candidate.garden.fingerprint(), Ruling::Kept);
        let name = crate::words::capitalised(&format!(
            "{} {} no. {}",
            candidate.origin.recipe.kind,
            candidate.garden.size(),
            candidate.origin.attempt
        ));
        let already = self.with_layout(&candidate.garden).map(|entry| entry.id);
        already.unwrap_or_else(|| {
            self.add(
                Entry { origin: Some(candidate.origin.clone()), ..Entry::new(name, candidate.garden.clone()) },
                Place::Drafts,
            )
        })
    }

    /// The roles that a world's main path lacks.
    pub fn gaps(&self, world: World) -> Vec<Role> {
        world.gaps(&self.at(Place::path(world)).iter().map(|entry| entry.role).collect::<Vec<_>>())
    }

    pub fn set_day(&mut self, day: usize, candidate: &Candidate) {
        self.put(Entry::daily(day, candidate.garden.clone(), candidate.origin.recipe.spec()));
    }

    /// Roles and order for a world by measurement, in the proposed play order.
    pub fn propose(
        &self,
        world: World,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Vec<(GardenId, Placing)>, Cancelled> {
        let entries = self.in_world(world);
        let measure =
            |entry: &&Entry| entry.draft.validate().ok().map(|garden| reports.measures(&garden, cancel)).transpose();
        let reports: Vec<Option<Arc<Report>>> = entries.iter().map(measure).collect::<Result<_, _>>()?;
        let measured = entries.iter().zip(&reports).map(|(entry, report)| Measured {
            draft: &entry.draft,
            report: report.as_deref(),
            role: entry.role,
            extra: entry.extra,
            pinned: entry.role_pinned,
        });
        Ok(template::arrange(world, &measured.collect::<Vec<_>>())
            .into_iter()
            .map(|placing| (entries[placing.garden].id, placing))
            .collect())
    }

    pub fn arrange(&mut self, proposal: &[(GardenId, Placing)]) {
        let mut ranks = [0.0; 2];
        for (id, placing) in proposal {
            let rank = &mut ranks[usize::from(placing.extra)];
            *rank += 1.0;
            self.edit(*id, |entry| (entry.role, entry.extra, entry.order) = (placing.role, placing.extra, *rank));
        }
    }
}
