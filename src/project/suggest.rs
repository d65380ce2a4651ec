//! Finding poems that suit a garden, and saying why.
//!
//! A poem scores for each of its images that is in the garden's name or recalls something on its
//! board, and for being set at the time of day of the garden's world.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Entry, Holder, Pairing, Project};
use crate::garden::{Mechanic, Terrain};
use crate::poem::{Field, Poem};
use crate::words::{capitalised, folded};

/// A poem that has something to do with a garden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// The poem's id.
    pub poem: String,
    /// What the two have in common, in words.
    pub reason: String,
}

/// A poem, made ready to be compared with many gardens.
struct Offer<'a> {
    id: &'a str,
    /// Its images, in lower case and without accents.
    images: Vec<String>,
    /// Its time of day, which may be empty.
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

/// Something that a garden has, and the images in a poem that would recall it.
struct Thing {
    name: String,
    images: &'static [&'static str],
}

impl Thing {
    fn of_mechanic(mechanic: Mechanic) -> Self {
        let images: &[&str] = match mechanic {
            Mechanic::Ripple => &["ripple", "pond", "frog", "rain"],
            Mechanic::Bands => &["wave", "river", "sea", "stream", "current"],
            Mechanic::Ichimatsu => &["field", "cloth", "brocade"],
            Mechanic::Grooves => &["path", "trace", "footprint", "track"],
            Mechanic::Ring => &["moon", "bell", "well"],
            Mechanic::Pebbles => &["dew", "hail", "shell", "firefly", "pebble"],
            Mechanic::Wide => &["wind", "sky", "plain", "moor"],
            Mechanic::SideGate => &["gate", "door", "bridge", "journey", "hut"],
        };
        Self {
            name: mechanic.to_string(),
            images,
        }
    }
}

fn things_in_garden(entry: &Entry) -> Vec<Thing> {
    let mut things: Vec<Thing> = entry.draft.mechanics().map(Thing::of_mechanic).collect();
    if entry.draft.cells_of(Terrain::Stone).next().is_some() {
        things.push(Thing {
            name: "stones".to_owned(),
            images: &["stone", "mountain", "island"],
        });
    }
    things
}

fn things_in_practice_garden() -> Vec<Thing> {
    vec![Thing {
        name: "free raking".to_owned(),
        images: &["sand", "sweep", "garden"],
    }]
}

/// A word without the s of a plural, so that `stones` matches `stone`.
fn singular(word: &str) -> &str {
    word.trim_end_matches('s')
}

/// One way in which a poem suits a garden, or fails to.
enum Link<'a> {
    /// One of the poem's images is a word of the garden's name.
    Name { image: &'a str },
    /// One of the poem's images recalls something that the garden has.
    Thing { image: &'a str, thing: &'a str },
    /// The poem is set at the time of day of the garden's world.
    Time(&'a str),
    /// The poem is set at another time of day.
    WrongTime,
}

impl Link<'_> {
    fn score(&self) -> i32 {
        match self {
            Self::Name { .. } => 4,
            Self::Time(_) => 3,
            Self::Thing { .. } => 2,
            Self::WrongTime => -2,
        }
    }
}

/// What a poem might have in common with one garden.
struct Cues {
    /// The time of day of its world, if it has a world.
    time: Option<String>,
    /// The words of its name, in the singular.
    name_words: Vec<String>,
    things: Vec<Thing>,
}

impl Cues {
    fn new(project: &Project, holder: Holder) -> Self {
        let entry = project.garden_of(holder);
        let world = entry.and_then(|entry| entry.world);
        let name = folded(project.holder_name(holder));
        Self {
            time: world.map(|world| world.time().to_lowercase()),
            name_words: name
                .split(|c: char| !c.is_alphanumeric())
                .map(|word| singular(word).to_owned())
                .collect(),
            things: match entry {
                Some(entry) => things_in_garden(entry),
                None => things_in_practice_garden(),
            },
        }
    }

    fn links<'a>(&'a self, offer: &'a Offer<'_>) -> Vec<Link<'a>> {
        let mut links: Vec<Link<'a>> = offer
            .images
            .iter()
            .filter_map(|image| self.link_of_image(image))
            .collect();
        if let Some(time) = &self.time
            && !offer.time.is_empty()
        {
            if time == offer.time {
                links.push(Link::Time(time));
            } else {
                links.push(Link::WrongTime);
            }
        }
        links
    }

    /// An image counts once: for the name if it can, and otherwise for the first thing it recalls.
    fn link_of_image<'a>(&'a self, image: &'a str) -> Option<Link<'a>> {
        if self.name_words.iter().any(|word| word == singular(image)) {
            return Some(Link::Name { image });
        }
        let thing = self
            .things
            .iter()
            .find(|thing| thing.images.contains(&image))?;
        Some(Link::Thing {
            image,
            thing: &thing.name,
        })
    }

    /// How well a poem suits the garden. Above 0, it has something to do with it.
    fn score(&self, offer: &Offer<'_>) -> i32 {
        self.links(offer).iter().map(Link::score).sum()
    }

    /// What a poem has in common with the garden, in words. Empty if it has nothing.
    fn reason(&self, offer: &Offer<'_>) -> String {
        let mut images_by_thing: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        let mut other_clauses = Vec::new();
        for link in self.links(offer) {
            match link {
                Link::Thing { image, thing } => {
                    images_by_thing.entry(thing).or_default().push(image)
                }
                Link::Name { image } => {
                    other_clauses.push(format!("“{image}” is in the garden's name"));
                }
                Link::Time(time) => other_clauses.push(format!("a poem of {time}, like its world")),
                Link::WrongTime => {}
            }
        }

        // The things come first, each in one clause with all the images that recall it.
        let mut clauses = Vec::new();
        for (thing, images) in images_by_thing {
            let images = images.join("” and “");
            clauses.push(format!("the garden has {thing}, and the poem “{images}”"));
        }
        clauses.append(&mut other_clauses);
        capitalised(&clauses.join("; "))
    }

    /// Takes the poem that suits the garden best, or the first of several that tie.
    fn take_best<'a>(&self, offers: &mut Vec<Offer<'a>>) -> Option<Offer<'a>> {
        let best = (0..offers.len()).min_by_key(|&index| Reverse(self.score(&offers[index])))?;
        Some(offers.remove(best))
    }
}

impl Project {
    /// The ids of the poems that somebody holds, or that wait for a garden to be made.
    pub fn poems_in_use(&self) -> BTreeSet<&str> {
        self.poem_holders()
            .into_keys()
            .chain(self.waiting().into_keys())
            .collect()
    }

    /// The poems, other than its own, that have something to do with a holder. The unused ones come
    /// before those in use, and each group has its best first.
    pub fn suggestions(&self, holder: Holder) -> Vec<Suggestion> {
        let cues = Cues::new(self, holder);
        let in_use = self.poems_in_use();
        let own = self.pairing(holder).map(|pairing| pairing.id.as_str());

        let mut offers: Vec<Offer<'_>> = self
            .poems
            .values()
            .map(|poem| Offer::new(poem))
            .filter(|offer| Some(offer.id) != own && cues.score(offer) > 0)
            .collect();
        offers.sort_by_cached_key(|offer| (in_use.contains(offer.id), Reverse(cues.score(offer))));

        let mut suggestions = Vec::new();
        for offer in offers {
            let mut reason = cues.reason(&offer);
            if in_use.contains(offer.id) {
                reason.insert_str(0, "In use. ");
            }
            suggestions.push(Suggestion {
                poem: offer.id.to_owned(),
                reason,
            });
        }
        suggestions
    }

    /// Gives an unused poem to each holder that has no pairing, for as long as the poems last, and
    /// returns how many were given.
    pub fn fill_poems(&mut self) -> usize {
        // The offers borrow from a cheap copy, so that the project itself can be changed.
        let before = self.clone();
        let in_use = before.poems_in_use();
        let mut offers: Vec<Offer<'_>> = before
            .poems
            .values()
            .filter(|poem| !in_use.contains(poem.id()))
            .map(|poem| Offer::new(poem))
            .collect();

        // The holders with the strongest match choose first.
        let mut queue: Vec<(Holder, Cues)> = before
            .holders()
            .into_iter()
            .filter(|&holder| before.pairing(holder).is_none())
            .map(|holder| (holder, Cues::new(&before, holder)))
            .collect();
        queue.sort_by_cached_key(|(_, cues)| {
            let best_score = offers.iter().map(|offer| cues.score(offer)).max();
            Reverse(best_score)
        });

        let mut given = 0;
        for (holder, cues) in queue {
            let Some(offer) = cues.take_best(&mut offers) else {
                break;
            };
            let reason = cues.reason(&offer);
            let pairing = Pairing {
                id: offer.id.to_owned(),
                note: if reason.is_empty() {
                    None
                } else {
                    Some(reason)
                },
                ..Pairing::default()
            };
            self.set_pairing(holder, Some(pairing));
            given += 1;
        }
        given
    }
}
