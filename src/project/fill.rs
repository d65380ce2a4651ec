//! Giving a poem to every garden that lacks one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::suggest::{Cues, Offer, singular};
use super::{Holder, Holds, Pairing, Project};
use crate::cancel::{Cancel, Cancelled};
use crate::words::counted;

/// What a poem's score can depend on. Poems with the same traits score the same for any garden.
#[derive(PartialEq, Eq, Hash)]
struct Traits<'a> {
    time: &'a str,
    /// Only those that count for some garden.
    images: Vec<&'a str>,
}

/// The unused poems, indexed so that a garden need not be compared with each.
struct Shelf<'a> {
    offers: &'a [Offer<'a>],
    /// The poems with each set of traits that are still free, as indices into `offers`. The first
    /// comes last, to be popped.
    groups: Vec<Vec<usize>>,
    /// The groups that have each image, in the singular.
    by_image: HashMap<&'a str, Vec<usize>>,
    /// The free poems of each time of day, with the group of each.
    by_time: BTreeMap<&'a str, BTreeMap<usize, usize>>,
}

/// The poem that suits a garden best.
struct Pick {
    score: i32,
    group: usize,
}

impl<'a> Shelf<'a> {
    fn new(offers: &'a [Offer<'a>], gardens: &[(Holder, Cues)]) -> Self {
        let words: BTreeSet<&str> = gardens.iter().flat_map(|(_, cues)| cues.words()).collect();
        let times: BTreeSet<&str> = gardens.iter().filter_map(|(_, cues)| cues.time()).collect();
        let mut shelf = Self {
            offers,
            groups: Vec::new(),
            by_image: HashMap::new(),
            by_time: BTreeMap::new(),
        };
        let mut known: HashMap<Traits<'a>, usize> = HashMap::new();
        for (index, offer) in offers.iter().enumerate().rev() {
            let mut time = offer.time;
            if !time.is_empty() && !times.contains(time) {
                time = "a time that no garden has";
            }
            let mut images: Vec<&str> = offer.images.iter().map(String::as_str).collect();
            images.retain(|image| words.contains(singular(image)));
            images.sort_unstable();

            let group = *known
                .entry(Traits { time, images })
                .or_insert_with_key(|traits| shelf.add_group(traits));
            shelf.groups[group].push(index);
            shelf.by_time.entry(time).or_default().insert(index, group);
        }
        shelf
    }

    fn add_group(&mut self, traits: &Traits<'a>) -> usize {
        let group = self.groups.len();
        self.groups.push(Vec::new());
        for image in &traits.images {
            let groups = self.by_image.entry(singular(image)).or_default();
            groups.push(group);
        }
        group
    }

    /// Of poems that tie, it is the first.
    fn best(&self, cues: &Cues) -> Option<Pick> {
        // A poem that shares no image with the garden scores by its time alone, so it cannot beat
        // the first poem of that time.
        let sharing = cues.words().filter_map(|word| self.by_image.get(word));
        let firsts = self
            .by_time
            .values()
            .filter_map(|free| free.values().next());
        let contenders = sharing.flatten().chain(firsts);

        let scored = contenders.filter_map(|&group| {
            let &index = self.groups[group].last()?;
            Some((cues.score(&self.offers[index]), Reverse(index), group))
        });
        let (score, _, group) = scored.max()?;
        Some(Pick { score, group })
    }

    fn take_best(&mut self, cues: &Cues) -> Option<&'a Offer<'a>> {
        let pick = self.best(cues)?;
        let index = self.groups[pick.group].pop()?;
        for free in self.by_time.values_mut() {
            free.remove(&index);
        }
        Some(&self.offers[index])
    }
}

impl Project {
    /// Gives an unused poem to each holder that has no pairing, for as long as the poems last, and
    /// returns how many were given.
    pub fn fill_poems(&mut self) -> usize {
        let pairings = Cancel::never(|cancel| self.poems_to_give(cancel));
        self.give_poems(pairings)
    }

    /// The pairings that [`Project::fill_poems`] makes.
    pub fn poems_to_give(&self, cancel: &Cancel) -> Result<Vec<(Holder, Pairing)>, Cancelled> {
        let in_use = self.poems_in_use();
        let offers: Vec<Offer<'_>> = self
            .poems
            .values()
            .filter(|poem| !in_use.contains(poem.id()) && poem.text_key().is_some())
            .map(|poem| Offer::new(poem))
            .collect();
        let mut queue: Vec<(Holder, Cues)> = self
            .without_poem()
            .into_iter()
            .map(|holder| (holder, Cues::new(self, holder)))
            .collect();
        let mut shelf = Shelf::new(&offers, &queue);

        // The holders with the strongest match choose first.
        queue.sort_by_cached_key(|(_, cues)| Reverse(shelf.best(cues).map(|pick| pick.score)));
        let mut pairings = Vec::new();
        for (holder, cues) in queue {
            cancel.check()?;
            let Some(offer) = shelf.take_best(&cues) else {
                break;
            };
            let reason = cues.reason(offer);
            let pairing = Pairing {
                id: offer.id.to_owned(),
                note: (!reason.is_empty()).then_some(reason),
                ..Pairing::default()
            };
            pairings.push((holder, pairing));
        }
        Ok(pairings)
    }

    /// Makes those of the pairings whose holder and poem are still free, and returns how many.
    pub fn give_poems(&mut self, mut pairings: Vec<(Holder, Pairing)>) -> usize {
        let in_use = self.poems_in_use();
        let waiting: BTreeSet<Holder> = self.without_poem().into_iter().collect();
        pairings.retain(|(holder, pairing)| {
            let is_free = self.poems.contains_key(&pairing.id) && !in_use.contains(&*pairing.id);
            is_free && waiting.contains(holder)
        });

        let given = pairings.len();
        for (holder, pairing) in pairings {
            self.set_pairing(holder, Some(pairing));
        }
        given
    }

    /// After filling: why some gardens still have no poem. `None` if all have one.
    pub fn why_poems_are_lacking(&self) -> Option<String> {
        let lacking = self.without_poem().len();
        if lacking == 0 {
            return None;
        }
        let gardens = counted(lacking, "garden");
        let holders = self.poem_holders();
        let mut unheld = self
            .poems
            .keys()
            .filter(|id| !holders.contains_key(id.as_str()));
        Some(match unheld.find_map(|id| self.unread_holder(id)) {
            Some(file) => format!(
                "no poem is free for {gardens}; some may be in use in {}, which was not read",
                file.error.file
            ),
            None => format!("no poem is free for {gardens}"),
        })
    }

    /// The holders that are known to have no pairing.
    fn without_poem(&self) -> Vec<Holder> {
        let mut holders = self.holders();
        holders.retain(|&holder| self.pairing(holder).is_none());
        if self.unread_file(Holds::Library).is_some() {
            holders.retain(|&holder| holder != Holder::Practice);
        }
        holders
    }
}
