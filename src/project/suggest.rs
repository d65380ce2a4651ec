//! Finding poems that suit a garden, and saying why.
//!
//! A poem scores for each of its images that is in the garden's name or recalls something on its
//! board, and for being set at the time of day of the garden's world.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Entry, Holder, Project};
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
pub(super) struct Offer<'a> {
    pub id: &'a str,
    /// Its images, in lower case and without accents.
    pub images: Vec<String>,
    /// Its time of day, which may be empty.
    pub time: &'a str,
}

impl<'a> Offer<'a> {
    pub(super) fn new(poem: &'a Poem) -> Self {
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
pub(super) fn singular(word: &str) -> &str {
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
pub(super) struct Cues {
    /// The time of day of its world, if it has a world.
    time: Option<String>,
    /// The words of its name, in the singular.
    name_words: Vec<String>,
    things: Vec<Thing>,
}

impl Cues {
    pub(super) fn new(project: &Project, holder: Holder) -> Self {
        let entry = project.garden_of(holder);
        let world = entry.and_then(|entry| entry.world);
        let name = folded(project.holder_name(holder));
        Self {
            time: world.map(|world| project.template().outline(world).light.to_string()),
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

    /// Every word, in the singular, that an image must be to count for this garden.
    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        let recalling = self.things.iter().flat_map(|thing| thing.images);
        let named = self.name_words.iter().map(String::as_str);
        named.chain(recalling.map(|image| singular(image)))
    }

    pub(super) fn time(&self) -> Option<&str> {
        self.time.as_deref()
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
    pub(super) fn score(&self, offer: &Offer<'_>) -> i32 {
        self.links(offer).iter().map(Link::score).sum()
    }

    /// What a poem has in common with the garden, in words. Empty if it has nothing.
    pub(super) fn reason(&self, offer: &Offer<'_>) -> String {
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
}

impl Project {
    /// The ids of the poems that somebody holds, that wait for a garden to be made, or that an
    /// unread file may hold.
    pub fn poems_in_use(&self) -> BTreeSet<&str> {
        let ids = self.poems.keys().map(String::as_str);
        self.poem_holders()
            .into_keys()
            .chain(self.waiting().into_keys())
            .chain(ids.filter(|id| self.unread_holder(id).is_some()))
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
}
