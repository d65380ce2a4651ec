//! A garden in the game's JSON.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{
    Cell, Clue, Draft, End, FormError, Gate, Pebble, Rake, Shape, Side, Size, Terrain, UTurns,
};
use crate::words::excerpt;

/// The keys as files have them. Other keys are passed over, because the game's records keep theirs beside these.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a garden with \"rows\" and \"gate\"")]
pub(crate) struct GardenJson {
    pub rows: Vec<String>,
    pub gate: Gate,
    pub clues: Option<ByCell>,
    pub marks: Option<ByCell>,
    pub end: Option<Cell>,
    pub end_side: Option<Side>,
    nohairpin: Option<Value>,
    braced_start: Option<bool>,
    #[serde(skip_serializing)]
    wide: Option<bool>,
    pub name: Option<String>,
}

/// `"row,column"` → text, in reading order. A plain map would drop one of two entries for a cell in silence.
pub(crate) struct ByCell(BTreeMap<Cell, String>);

impl Serialize for ByCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(cell, text)| (cell.to_string(), text)))
    }
}

impl<'de> Deserialize<'de> for ByCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ByCell(BTreeMap::new()))
    }
}

impl<'de> Visitor<'de> for ByCell {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object whose keys are \"row,column\"")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, text)) = map.next_entry::<String, String>()? {
            let cell = key.parse().map_err(A::Error::custom)?;
            if self.0.insert(cell, text).is_some() {
                return Err(A::Error::custom(format!("the cell {cell} is given twice")));
            }
        }
        Ok(self)
    }
}

impl From<&Draft> for GardenJson {
    fn from(draft: &Draft) -> Self {
        let letter = |pebble| if pebble == Pebble::Pale { "S" } else { "B" }.to_owned();
        Self {
            rows: draft.rows(),
            gate: draft.gate,
            clues: Some(ByCell(
                draft
                    .grooves
                    .iter()
                    .map(|(&cell, shape)| (cell, shape.to_string()))
                    .collect(),
            )),
            marks: Some(ByCell(
                draft
                    .pebbles
                    .iter()
                    .map(|(&cell, &pebble)| (cell, letter(pebble)))
                    .collect(),
            )),
            end: draft.end.map(|end| end.cell),
            end_side: draft.end.and_then(|end| end.side),
            nohairpin: Some((draft.rake.u_turns as u8).into()),
            braced_start: Some(draft.rake.braced_start),
            wide: None,
            name: Some(String::new()),
        }
    }
}

impl GardenJson {
    pub fn draft(&self) -> Result<Draft, FormError> {
        let mut draft = Draft::from_rows(&self.rows)?;
        draft.gate = Gate {
            cell: draft.on_board("gate", self.gate.cell)?,
            ..self.gate
        };
        if let Some(cell) = self.end {
            draft.end = Some(End {
                cell: draft.on_board("set-down (end)", cell)?,
                side: self.end_side,
            });
        }
        for (&cell, text) in self.clues.iter().flat_map(|clues| &clues.0) {
            draft.read_clue(cell, Shape::parse_groove(text).map(Clue::Groove))?;
        }
        for (&cell, text) in self.marks.iter().flat_map(|marks| &marks.0) {
            draft.read_clue(cell, parse_pebble(text).map(Clue::Pebble))?;
        }
        draft.rake = self.rake()?;
        Ok(draft)
    }

    fn rake(&self) -> Result<Rake, FormError> {
        let u_turns = match self
            .nohairpin
            .as_ref()
            .map(|value| (value, value.as_bool().map(u64::from).or(value.as_u64())))
        {
            None | Some((_, Some(0))) => UTurns::Any,
            Some((_, Some(1))) => UTurns::Never,
            Some((_, Some(2))) => UTurns::Braced,
            Some((value, _)) => {
                return Err(FormError(format!(
                    "nohairpin is 0, 1 or 2, not {}",
                    excerpt(&value.to_string())
                )));
            }
        };
        let spelled_out = Rake {
            u_turns,
            braced_start: self.braced_start.unwrap_or(false),
        };
        Ok(if self.wide == Some(true) {
            Rake::WIDE
        } else {
            spelled_out
        })
    }
}

pub(super) fn parse_pebble(text: &str) -> Result<Pebble, FormError> {
    match text.trim().to_ascii_lowercase().as_str() {
        "s" | "pale" => Ok(Pebble::Pale),
        "b" | "dark" => Ok(Pebble::Dark),
        _ => Err(FormError(format!(
            "a pebble is S (pale) or B (dark), not \"{}\"",
            excerpt(text)
        ))),
    }
}

impl Draft {
    /// Terrain from its symbols, with the gate at the left of the veranda.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, FormError> {
        let width = |row: &str| row.trim().chars().count();
        let columns = rows.first().map_or(0, |row| width(row.as_ref()));
        let mut draft = Self::blank(Size::new(rows.len(), columns)?);
        for (row, text) in rows.iter().map(AsRef::as_ref).enumerate() {
            if width(text) != columns {
                return Err(FormError(format!(
                    "the rows are ragged: row {row} has {} cells, but row 0 has {columns}",
                    width(text)
                )));
            }
            for (column, symbol) in text.trim().chars().enumerate() {
                let unknown = || {
                    FormError(format!(
                        "unknown symbol {symbol:?} at {row},{column}; the symbols are . h v = | # O R"
                    ))
                };
                draft.terrain[row * columns + column] =
                    Terrain::from_symbol(symbol).ok_or_else(unknown)?;
            }
        }
        Ok(draft)
    }

    /// For files that we rewrite, where a mistyped key would otherwise be passed over and then erased.
    pub(crate) fn deserialize_strictly<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Self, D::Error> {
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
        let keys = serde_json::Map::deserialize(deserializer)?;
        match keys.keys().find(|key| !KEYS.contains(&key.as_str())) {
            Some(unknown) => Err(D::Error::unknown_field(&excerpt(unknown), KEYS)),
            None => Self::deserialize(keys).map_err(D::Error::custom),
        }
    }

    pub(super) fn on_board(&self, what: &str, cell: Cell) -> Result<Cell, FormError> {
        if self.size.contains(cell) {
            Ok(cell)
        } else {
            Err(FormError(format!(
                "the {what} at {cell} is outside the {} garden",
                self.size
            )))
        }
    }

    pub(super) fn read_clue(
        &mut self,
        cell: Cell,
        clue: Result<Clue, FormError>,
    ) -> Result<(), FormError> {
        let clue = clue.map_err(|error| FormError(format!("at {cell}, {error}")))?;
        self.add_clue(self.on_board(clue.name(), cell)?, clue);
        Ok(())
    }
}

impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GardenJson::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        GardenJson::deserialize(deserializer)?
            .draft()
            .map_err(D::Error::custom)
    }
}
