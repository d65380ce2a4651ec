//! A garden in the game's JSON.
//!
//! ```json
//! {"rows": ["#....", "....."], "gate": [1, 0, "S"], "clues": {"1,2": "EW"}, "marks": {"0,2": "S"},
//!  "end": null, "end_side": null, "nohairpin": 0, "braced_start": false, "name": ""}
//! ```

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::MapDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Cell, Draft, End, FormError, Garden, Gate, Rake, Side, UTurns};
use crate::textfile::{UniqueKeys, without_position};
use crate::words::excerpt;

/// A garden's keys, as files have them. Other keys are passed over, because the game's records
/// keep theirs in the same object.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a garden with \"rows\" and \"gate\"")]
pub(crate) struct GardenJson {
    pub rows: Vec<String>,
    pub gate: Gate,
    /// The grooves.
    pub clues: Option<ByCell>,
    /// The pebbles.
    pub marks: Option<ByCell>,
    /// The fixed set-down cell.
    pub end: Option<Cell>,
    /// The wall of the side gate. It is ignored without `end`.
    pub end_side: Option<Side>,
    /// Which U-turns the rake can make, as a number or a boolean: see [`read_nohairpin`].
    nohairpin: Option<Value>,
    braced_start: Option<bool>,
    /// A shorthand for the wide rake, which overrides the two keys above. It is only ever read.
    #[serde(skip_serializing)]
    wide: Option<bool>,
    pub name: Option<String>,
}

impl GardenJson {
    /// Every key of the struct above.
    const KEYS: &[&str] = &[
        "rows",
        "gate",
        "clues",
        "marks",
        "end",
        "end_side",
        "nohairpin",
        "braced_start",
        "wide",
        "name",
    ];

    /// The draft that the keys describe. It has not been validated.
    pub fn draft(&self) -> Result<Draft, FormError> {
        let mut draft = Draft::from_rows(&self.rows)?;

        draft.check_inside("gate", self.gate.cell)?;
        draft.gate = self.gate;

        if let Some(cell) = self.end {
            draft.check_inside("set-down (end)", cell)?;
            draft.end = Some(End {
                cell,
                side: self.end_side,
            });
        }
        if let Some(ByCell(grooves)) = &self.clues {
            for (&cell, text) in grooves {
                draft.read_groove(cell, text)?;
            }
        }
        if let Some(ByCell(pebbles)) = &self.marks {
            for (&cell, text) in pebbles {
                draft.read_pebble(cell, text)?;
            }
        }
        draft.rake = self.rake()?;
        Ok(draft)
    }

    fn rake(&self) -> Result<Rake, FormError> {
        // A bad `nohairpin` is refused even when `wide` overrides it.
        let u_turns = match &self.nohairpin {
            Some(value) => read_nohairpin(value)?,
            None => UTurns::Any,
        };
        if self.wide == Some(true) {
            return Ok(Rake::WIDE);
        }
        Ok(Rake {
            u_turns,
            braced_start: self.braced_start.unwrap_or(false),
        })
    }
}

impl From<&Draft> for GardenJson {
    fn from(draft: &Draft) -> Self {
        let grooves = draft
            .grooves
            .iter()
            .map(|(&cell, shape)| (cell, shape.to_string()))
            .collect();
        let pebbles = draft
            .pebbles
            .iter()
            .map(|(&cell, pebble)| (cell, pebble.letter().to_string()))
            .collect();
        Self {
            rows: draft.rows(),
            gate: draft.gate,
            clues: Some(ByCell(grooves)),
            marks: Some(ByCell(pebbles)),
            end: draft.end.map(|end| end.cell),
            end_side: draft.end.and_then(|end| end.side),
            nohairpin: Some(write_nohairpin(draft.rake.u_turns)),
            braced_start: Some(draft.rake.braced_start),
            wide: None,
            name: Some(String::new()),
        }
    }
}

/// Reads the game's code for a rule on U-turns. `false` and `true` stand for 0 and 1.
fn read_nohairpin(value: &Value) -> Result<UTurns, FormError> {
    let code = match value {
        Value::Bool(false) => Some(0),
        Value::Bool(true) => Some(1),
        other => other.as_u64(),
    };
    match code {
        Some(0) => Ok(UTurns::Any),
        Some(1) => Ok(UTurns::Never),
        Some(2) => Ok(UTurns::Braced),
        _ => Err(FormError(format!(
            "nohairpin is 0, 1 or 2, not {}",
            excerpt(&value.to_string())
        ))),
    }
}

/// The game's code for a rule on U-turns.
fn write_nohairpin(u_turns: UTurns) -> Value {
    let code: u8 = match u_turns {
        UTurns::Any => 0,
        UTurns::Never => 1,
        UTurns::Braced => 2,
    };
    Value::from(code)
}

/// An object whose keys are `"row,column"` and whose values are text, kept in reading order.
///
/// It refuses two entries for one cell, where a plain map would silently drop one of them.
pub(crate) struct ByCell(BTreeMap<Cell, String>);

impl Serialize for ByCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entries = self.0.iter().map(|(cell, text)| (cell.to_string(), text));
        serializer.collect_map(entries)
    }
}

impl<'de> Deserialize<'de> for ByCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ByCellVisitor)
    }
}

/// Reads a [`ByCell`] one entry at a time, which is the only way to see a repeated key.
struct ByCellVisitor;

impl<'de> Visitor<'de> for ByCellVisitor {
    type Value = ByCell;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object whose keys are \"row,column\"")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<ByCell, A::Error> {
        let mut entries = BTreeMap::new();
        while let Some((key, text)) = map.next_entry::<String, String>()? {
            let cell: Cell = key.parse().map_err(A::Error::custom)?;
            if entries.insert(cell, text).is_some() {
                return Err(A::Error::custom(format!("the cell {cell} is given twice")));
            }
        }
        Ok(ByCell(entries))
    }
}

impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GardenJson::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = GardenJson::deserialize(deserializer)?;
        json.draft().map_err(D::Error::custom)
    }
}

impl Draft {
    /// Deserializes a draft, but refuses unknown keys. This is for files that the workbench
    /// rewrites, where a mistyped key would otherwise be passed over and then erased.
    pub(crate) fn deserialize_strictly<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Self, D::Error> {
        StrictJson::deserialize(deserializer)?
            .0
            .draft()
            .map_err(D::Error::custom)
    }
}

impl Garden {
    /// Deserializes a draft, which must be well formed.
    pub(crate) fn deserialize_validated<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Self, D::Error> {
        let draft = Draft::deserialize(deserializer)?;
        draft.validate().map_err(D::Error::custom)
    }
}

/// A garden's keys, with no others and none twice.
#[derive(Deserialize)]
#[serde(try_from = "UniqueKeys<Box<RawValue>>")]
struct StrictJson(GardenJson);

impl TryFrom<UniqueKeys<Box<RawValue>>> for StrictJson {
    type Error = String;

    fn try_from(UniqueKeys(members): UniqueKeys<Box<RawValue>>) -> Result<Self, String> {
        for key in members.keys() {
            if !GardenJson::KEYS.contains(&key.as_str()) {
                let error = serde_json::Error::unknown_field(&excerpt(key), GardenJson::KEYS);
                return Err(error.to_string());
            }
        }
        // The values are still as they were written, so a cell that is given twice shows too.
        let members = members.iter().map(|(key, value)| (key.as_str(), &**value));
        let json = GardenJson::deserialize(MapDeserializer::new(members));
        json.map(Self).map_err(|error| without_position(&error))
    }
}
