//! A poem that can be paired with a garden, with every key that it came with.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::textfile::UniqueKeys;

/// The key of the list of things that a poem pictures. It is no [`Field`], because it is not text.
const IMAGERY_KEY: &str = "imagery";

/// The forms of poem that the game knows.
pub const FORMS: [&str; 2] = ["haiku", "waka"];

/// The seasons that the designer can choose for a poem. The first is for none.
pub const SEASONS: [&str; 6] = ["", "spring", "summer", "autumn", "winter", "new year"];

/// The times of day that the designer can choose for a poem. The first is for none.
pub const TIMES_OF_DAY: [&str; 8] = [
    "",
    "dawn",
    "morning",
    "noon",
    "afternoon",
    "evening",
    "dusk",
    "night",
];

/// The fields that the game's build insists on.
pub const NEEDED: [Field; 3] = [Field::Poet, Field::Japanese, Field::Translation];

/// A poem, as the JSON object that the game's files have for it. It must have an id to be read.
///
/// Those files hold keys and types that the workbench does not know, and must get them all back.
/// So a poem stays a JSON object, and is read and changed through [`Field`]s.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "UniqueKeys<Value>")]
pub struct Poem(Map<String, Value>);

/// A piece of a poem's text or details. Its key in the JSON object is its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Field {
    /// The name by which pairings refer to the poem.
    Id,
    Poet,
    /// The poet's name in Japanese.
    AuthorJapanese,
    /// When the poet lived.
    AuthorDates,
    /// The verse form, such as haiku or waka.
    Form,
    /// The poem in Japanese.
    Japanese,
    /// The poem in English.
    Translation,
    TranslationCredit,
    SourceUrl,
    /// The source as it is shown with the poem.
    DisplaySource,
    Notes,
    Season,
    TimeOfDay,
}

impl Field {
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl TryFrom<UniqueKeys<Value>> for Poem {
    type Error = String;

    fn try_from(UniqueKeys(keys): UniqueKeys<Value>) -> Result<Self, String> {
        let poem = Self(keys.into_iter().collect());
        if poem.id().is_empty() {
            Err("a poem needs an \"id\", as text".to_owned())
        } else {
            Ok(poem)
        }
    }
}

impl Poem {
    /// A blank poem, with an id that no other is likely to have.
    pub fn with_random_id() -> Self {
        Self::new(&format!("poem-{:08x}", rand::random::<u32>()))
    }

    /// An empty haiku with every key that the game expects.
    pub fn new(id: &str) -> Self {
        const BLANK_FIELDS: [Field; 9] = [
            Field::Poet,
            Field::AuthorJapanese,
            Field::AuthorDates,
            Field::Japanese,
            Field::Translation,
            Field::TranslationCredit,
            Field::SourceUrl,
            Field::DisplaySource,
            Field::Notes,
        ];

        // These are inserted directly, since `set` would not add a key for an empty text.
        let mut keys = Map::new();
        for field in BLANK_FIELDS {
            keys.insert(field.key().to_owned(), Value::from(""));
        }
        let mut poem = Self(keys);
        poem.set(Field::Id, id);
        poem.set(Field::Form, "haiku");
        poem
    }

    pub fn id(&self) -> &str {
        self.get(Field::Id)
    }

    /// The text of a field, which is empty if the key is missing or its value is not text.
    pub fn get(&self, field: Field) -> &str {
        match self.0.get(field.key()) {
            Some(Value::String(text)) => text,
            _ => "",
        }
    }

    /// Sets a field. Setting it to what [`Poem::get`] gives changes nothing, so a null stays null
    /// and a missing key stays missing.
    pub fn set(&mut self, field: Field, text: &str) {
        if self.get(field) != text {
            self.0.insert(field.key().to_owned(), text.into());
        }
    }

    /// Takes each key that another poem has, and keeps the rest.
    pub fn update(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// Those of the [`NEEDED`] fields that are empty here.
    pub fn lacks(&self) -> Vec<Field> {
        let mut needed = NEEDED.to_vec();
        needed.retain(|&field| self.get(field).trim().is_empty());
        needed
    }

    /// The words for what the poem pictures. Entries that are not text are passed over.
    pub fn imagery(&self) -> Vec<&str> {
        match self.0.get(IMAGERY_KEY) {
            Some(Value::Array(entries)) => entries.iter().filter_map(Value::as_str).collect(),
            _ => Vec::new(),
        }
    }

    /// Sets the imagery. As with [`Poem::set`], setting what is already there changes nothing.
    pub fn set_imagery(&mut self, words: &[&str]) {
        if self.imagery() != words {
            self.0.insert(IMAGERY_KEY.to_owned(), words.into());
        }
    }

    /// The first line that is not blank, in English or else in Japanese.
    pub fn opening(&self) -> &str {
        let english = self.get(Field::Translation).lines();
        let japanese = self.get(Field::Japanese).lines();
        english
            .chain(japanese)
            .map(str::trim)
            .find(|line| !line.is_empty())
            .unwrap_or("(no text yet)")
    }

    /// All the text that a search looks through.
    pub fn searchable(&self) -> String {
        // Japanese is usually typed without spaces, so the poem is there in that form too.
        let unspaced = self.text_key().unwrap_or_default();
        let imagery = self.imagery().join(" ");
        let parts = [
            self.get(Field::Translation),
            self.get(Field::Japanese),
            self.get(Field::Poet),
            self.get(Field::AuthorJapanese),
            self.id(),
            &unspaced,
            &imagery,
        ];
        parts.join("\n")
    }

    /// A key that is equal for two poems with the same text: the Japanese, or else the English,
    /// without its spacing. A poem with no text has none.
    pub fn text_key(&self) -> Option<String> {
        for field in [Field::Japanese, Field::Translation] {
            let unspaced: String = self.get(field).split_whitespace().collect();
            if !unspaced.is_empty() {
                return Some(unspaced);
            }
        }
        None
    }
}
