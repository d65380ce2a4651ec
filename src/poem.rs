//! A poem, with every key that it came with.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The game's poem files hold keys and types that we do not know, and must get them all back. So a poem stays a
/// JSON object, and is read through [`Field`]s.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub struct Poem(Map<String, Value>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Field {
    Id,
    Poet,
    AuthorJapanese,
    AuthorDates,
    Form,
    Japanese,
    Translation,
    TranslationCredit,
    SourceUrl,
    DisplaySource,
    Notes,
    Season,
    TimeOfDay,
}

impl TryFrom<Map<String, Value>> for Poem {
    type Error = String;

    fn try_from(keys: Map<String, Value>) -> Result<Self, String> {
        let poem = Self(keys);
        if poem.id().is_empty() {
            Err("a poem needs an \"id\", as text".to_owned())
        } else {
            Ok(poem)
        }
    }
}

impl Poem {
    /// An empty haiku with every key that the game expects.
    pub fn new(id: &str) -> Self {
        use Field::*;
        let mut poem = Self(Map::new());
        for field in [
            Poet,
            AuthorJapanese,
            AuthorDates,
            Japanese,
            Translation,
            TranslationCredit,
            SourceUrl,
            DisplaySource,
            Notes,
        ] {
            poem.0.insert(<&str>::from(field).to_owned(), "".into());
        }
        poem.set(Id, id);
        poem.set(Form, "haiku");
        poem
    }

    pub fn id(&self) -> &str {
        self.get(Field::Id)
    }

    /// Empty if the key is missing or is not text.
    pub fn get(&self, field: Field) -> &str {
        self.0
            .get(<&str>::from(field))
            .and_then(Value::as_str)
            .unwrap_or_default()
    }

    /// Setting what [`Poem::get`] gives changes nothing, so a null stays null.
    pub fn set(&mut self, field: Field, text: &str) {
        if self.get(field) != text {
            self.0.insert(<&str>::from(field).to_owned(), text.into());
        }
    }

    pub fn imagery(&self) -> Vec<&str> {
        self.0
            .get("imagery")
            .and_then(Value::as_array)
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .collect()
    }

    pub fn set_imagery(&mut self, words: &[&str]) {
        if self.imagery() != words {
            self.0.insert("imagery".to_owned(), words.into());
        }
    }

    /// The first line in English, or else in Japanese.
    pub fn opening(&self) -> &str {
        let lines = [Field::Translation, Field::Japanese]
            .into_iter()
            .flat_map(|field| self.get(field).lines());
        lines
            .map(str::trim)
            .find(|line| !line.is_empty())
            .unwrap_or("(no text yet)")
    }

    /// What a search looks through. The Japanese is there unspaced too, as it is usually typed.
    pub fn searchable(&self) -> String {
        let fields = [
            Field::Translation,
            Field::Japanese,
            Field::Poet,
            Field::AuthorJapanese,
            Field::Id,
        ]
        .map(|field| self.get(field));
        format!(
            "{}\n{}\n{}",
            fields.join("\n"),
            self.text_key().unwrap_or_default(),
            self.imagery().join(" ")
        )
    }

    /// Equal for two poems with the same text: the Japanese without its spacing, or else the English.
    pub fn text_key(&self) -> Option<String> {
        let unspaced = |field| self.get(field).split_whitespace().collect::<String>();
        [Field::Japanese, Field::Translation]
            .into_iter()
            .map(unspaced)
            .find(|text| !text.is_empty())
    }
}
