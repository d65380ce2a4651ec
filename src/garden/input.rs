//! Building a draft from input: the steps and checks that the JSON and text readers share.

use super::{Cell, Clue, Draft, FormError, Pebble, Shape, Size, Terrain};

impl Draft {
    /// Reads terrain from its [symbols](Terrain), given as a string for each row. Space round a row
    /// is ignored. The gate is at the left of the south wall, as in [`Draft::blank`].
    ///
    /// Fails if the rows differ in length, hold an unknown symbol or make no valid [`Size`].
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, FormError> {
        let columns = rows.first().map_or(0, |row| width(row.as_ref()));
        let size = Size::new(rows.len(), columns)?;
        let mut draft = Self::blank(size);

        for (row, text) in rows.iter().enumerate() {
            // A stray symbol, such as `…` for three dots, is named before the length that it spoils.
            let mut cells = Vec::new();
            for (column, symbol) in text.as_ref().trim().chars().enumerate() {
                let Some(terrain) = Terrain::from_symbol(symbol) else {
                    return Err(FormError(format!(
                        "unknown symbol {symbol:?} at {row},{column}; the symbols are . h v = | # O R"
                    )));
                };
                cells.push(terrain);
            }
            if cells.len() != columns {
                return Err(FormError(format!(
                    "the rows are ragged: row {row} has {} cells, but row 0 has {columns}",
                    cells.len()
                )));
            }
            draft.terrain[row * columns..][..columns].copy_from_slice(&cells);
        }
        Ok(draft)
    }

    /// Refuses a cell that is outside the walls. `what` is the thing that the input puts there.
    pub(super) fn check_inside(&self, what: &str, cell: Cell) -> Result<(), FormError> {
        if self.size.contains(cell) {
            Ok(())
        } else {
            Err(FormError(format!(
                "the {what} at {cell} is outside the {} garden",
                self.size
            )))
        }
    }

    /// Reads a groove, such as `NE`, and puts it in the cell.
    pub(super) fn read_groove(&mut self, cell: Cell, text: &str) -> Result<(), FormError> {
        let shape = Shape::parse_groove(text).map_err(|error| error_at(cell, error))?;
        self.add_clue_inside(cell, Clue::Groove(shape))
    }

    /// Reads a pebble, such as `pale`, and puts it in the cell.
    pub(super) fn read_pebble(&mut self, cell: Cell, text: &str) -> Result<(), FormError> {
        let pebble = Pebble::parse(text).map_err(|error| error_at(cell, error))?;
        self.add_clue_inside(cell, Clue::Pebble(pebble))
    }

    /// Adds a clue, or refuses it if it is outside the walls. One that is merely off the sand is
    /// kept, for [`Draft::validate`] to report.
    fn add_clue_inside(&mut self, cell: Cell, clue: Clue) -> Result<(), FormError> {
        self.check_inside(clue.name(), cell)?;
        self.add_clue(cell, clue);
        Ok(())
    }
}

/// The number of cells in a row of symbols.
fn width(row: &str) -> usize {
    row.trim().chars().count()
}

/// The same error, with the cell that it concerns named first.
fn error_at(cell: Cell, error: FormError) -> FormError {
    FormError(format!("at {cell}, {error}"))
}
