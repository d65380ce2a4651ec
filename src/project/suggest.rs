//! Poems that suit a garden, with the reason.

use std::collections::{BTreeMap, BTreeSet};

use super::{Entry, Holder, Pairing, Project};
use crate::garden::{Mechanic, Terrain};
use crate::poem::{Field, Poem};
use crate::words::{capitalised, folded};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub poem: String,
    pub reason: String,
}

/// A poem, ready to be compared many times.
struct Offer<'a> {
    id: &'a str,
    images: Vec<String>,
    time: &'a str,
}

impl<'a> Offer<'a> {
    fn new(poem: &'a Poem) -> Self {
        Self {
            id: poem.id(),
            images: poem.imagery().into_iter().map(folded).collect(),
            time: poem.get(Field::TimeOfDay),
        }
    }
}

/// What a poem might have in common with a garden.
struct Cues {
    time: Option<String>,
    name: Vec<String>,
    things: Vec<(String, &'static [&'static str])>,
}

enum Link<'a> {
    Name(&'a str),
    Thing(&'a str, &'a str),
    Time(&'a str),
    WrongTime,
}

fn things_in(entry: &Entry) -> Vec<(String, &'static [&'static str])> {
    let images = |mechanic| -> &'static [&'static str] {
        match mechanic {
            Mechanic::Ripple => &["ripple", "pond", "frog", "rain"],
            Mechanic::Bands => &["wave", "river", "sea", "stream", "current"],
            Mechanic::Ichimatsu => &["field", "cloth", "brocade"],
            Mechanic::Grooves => &["path", "trace", "footprint", "track"],
            Mechanic::Ring => &["moon", "bell", "well"],
            Mechanic::Pebbles => &["dew", "hail", "shell", "firefly", "pebble"],
            Mechanic::Wide => &["wind", "sky", "plain", "moor"],
            Mechanic::SideGate => &["gate", "door", "bridge", "journey", "hut"],
        }
    };
    let stones = entry.draft.cells_of(Terrain::Stone).next().map(|_| {
        (
            "stones".to_owned(),
            ["stone", "mountain", "island"].as_slice(),
        )
    });
    entry
        .draft
        .mechanics()
        .map(|mechanic| (mechanic.to_string(), images(mechanic)))
        .chain(stones)
        .collect()
}

impl Cues {
    fn new(project: &Project, holder: Holder) -> Self {
        let entry = project.garden_of(holder);
        let name = folded(project.holder_name(holder));
        Self {
            time: entry
                .and_then(|entry| entry.world)
                .map(|world| world.time().to_lowercase()),
            name: name
                .split(|c: char| !c.is_alphanumeric())
                .map(|word| word.trim_end_matches('s').to_owned())
                .collect(),
            things: entry.map_or(
                vec![("free raking".to_owned(), &["sand", "sweep", "garden"])],
                things_in,
            ),
        }
    }

    fn links<'a>(&'a self, offer: &'a Offer<'_>) -> impl Iterator<Item = Link<'a>> {
        let of_image = |image: &'a String| match self
            .things
            .iter()
            .find(|thing| thing.1.contains(&image.as_str()))
        {
            _ if self
                .name
                .iter()
                .any(|word| word == image.trim_end_matches('s')) =>
            {
                Some(Link::Name(image))
            }
            thing => thing.map(|thing| Link::Thing(image, &thing.0)),
        };
        let time = self.time.as_deref().filter(|_| !offer.time.is_empty());
        offer
            .images
            .iter()
            .filter_map(of_image)
            .chain(time.map(|time| {
                if time == offer.time {
                    Link::Time(time)
                } else {
                    Link::WrongTime
                }
            }))
    }

    fn score(&self, offer: &Offer<'_>) -> i32 {
        let worth = |link| match link {
            Link::Name(_) => 4,
            Link::Time(_) => 3,
            Link::Thing(..) => 2,
            Link::WrongTime => -2,
        };
        self.links(offer).map(worth).sum()
    }

    fn reason(&self, offer: &Offer<'_>) -> String {
        let (mut reasons, mut things) = (Vec::new(), BTreeMap::<&str, Vec<&str>>::new());
        for link in self.links(offer) {
            match link {
                Link::Name(image) => reasons.push(format!("“{image}” is in the garden's name")),
                Link::Thing(image, thing) => things.entry(thing).or_default().push(image),
                Link::Time(time) => reasons.push(format!("a poem of {time}, like its world")),
                Link::WrongTime => {}
            }
        }
        let things = things.into_iter().map(|(thing, images)| {
            format!(
                "the garden has {thing}, and the poem “{}”",
                images.join("” and “")
            )
        });
        capitalised(&things.chain(reasons).collect::<Vec<_>>().join("; "))
    }
}

impl Project {
    /// The poems that somebody holds, or that wait for a garden to be made.
    pub fn poems_in_use(&self) -> BTreeSet<&str> {
        self.poem_holders()
            .into_keys()
            .chain(self.waiting().into_keys())
            .collect()
    }

    /// The poems that have something to do with a holder: the unused ones, then those in use, each best first.
    pub fn suggestions(&self, holder: Holder) -> Vec<Suggestion> {
        let (cues, used) = (Cues::new(self, holder), self.poems_in_use());
        let others = self
            .poems
            .values()
            .filter(|poem| self.pairing(holder).is_none_or(|own| own.id != poem.id()));
        let mut offers: Vec<Offer<'_>> = others
            .map(|poem| Offer::new(poem))
            .filter(|offer| cues.score(offer) > 0)
            .collect();
        offers.sort_by_cached_key(|offer| (used.contains(offer.id), -cues.score(offer)));
        let reason = |offer: &Offer<'_>| {
            format!(
                "{}{}",
                if used.contains(offer.id) {
                    "In use. "
                } else {
                    ""
                },
                cues.reason(offer)
            )
        };
        offers
            .iter()
            .map(|offer| Suggestion {
                poem: offer.id.to_owned(),
                reason: reason(offer),
            })
            .collect()
    }

    /// Gives an unused poem to each holder that has no pairing. Those with the strongest match choose first.
    /// Returns how many were given.
    pub fn fill_poems(&mut self) -> usize {
        let before = self.clone();
        let used = before.poems_in_use();
        let mut offers: Vec<Offer<'_>> = before
            .poems
            .values()
            .filter(|poem| !used.contains(poem.id()))
            .map(|poem| Offer::new(poem))
            .collect();
        let empty = before
            .holders()
            .into_iter()
            .filter(|&holder| before.pairing(holder).is_none());
        let mut waiting: Vec<(Holder, Cues)> = empty
            .map(|holder| (holder, Cues::new(&before, holder)))
            .collect();
        waiting.sort_by_cached_key(|(_, cues)| offers.iter().map(|offer| -cues.score(offer)).min());
        waiting.truncate(offers.len());
        for (holder, cues) in &waiting {
            let best = (0..offers.len())
                .min_by_key(|&index| -cues.score(&offers[index]))
                .map(|index| offers.remove(index));
            let pairing = |offer: Offer<'_>| Pairing {
                id: offer.id.to_owned(),
                note: Some(cues.reason(&offer)).filter(|reason| !reason.is_empty()),
                ..Pairing::default()
            };
            self.set_pairing(*holder, best.map(pairing));
        }
        waiting.len()
    }
}
