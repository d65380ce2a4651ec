//! The text form, for the clipboard and for typing by hand: the rows as they look, and `key: value` lines.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use super::json::parse_pebble;
use super::{Cell, Clue, Draft, End, FormError, Gate, Rake, Shape, Side, Terrain, UTurns, Walk};
use crate::words::excerpt;

/// A draft read from text, with the line on which its rows start.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Typed {
    pub name: Option<String>,
    pub line: usize,
    pub draft: Draft,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct TextError {
    pub line: usize,
    pub name: Option<String>,
    pub cause: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Name,
    Gate,
    End,
    Rake,
    Grooves,
    Pebbles,
}

enum Line<'a> {
    Row(String),
    Field(Key, &'a str),
    Title(&'a str),
}

impl<'a> Line<'a> {
    fn classify(text: &'a str) -> Self {
        if let Some((key, value)) = text.split_once(':') {
            let key = match key.trim().to_lowercase().replace(['_', '-'], " ").as_str() {
                "name" => Key::Name,
                "gate" => Key::Gate,
                "side gate" | "end" | "set down" => Key::End,
                "rake" => Key::Rake,
                "grooves" | "groove" | "clues" => Key::Grooves,
                "pebbles" | "pebble" | "marks" => Key::Pebbles,
                _ => return Self::Title(text),
            };
            return Self::Field(key, value.trim());
        }
        // A line that is mostly sand and stones is a row with a typo in it, not a title.
        let symbols: String = text.chars().filter(|c| !c.is_whitespace()).collect();
        let plain = symbols.chars().filter(|c| ".#=|".contains(*c)).count();
        let heading = text.starts_with('#')
            && text.trim_start_matches('#').starts_with(' ')
            && !text.contains('.');
        if symbols.chars().all(|c| Terrain::from_symbol(c).is_some())
            || (2 * plain >= symbols.chars().count() && !heading)
        {
            Self::Row(symbols)
        } else {
            Self::Title(text)
        }
    }
}

/// The lines of one garden.
#[derive(Default)]
struct Block<'a> {
    titles: Vec<(usize, &'a str)>,
    first_row: usize,
    rows: Vec<String>,
    fields: Vec<(usize, Key, &'a str)>,
}

/// Reads every garden in a text. Blank lines, indentation, a title and Markdown fences make no difference.
pub fn read_text(text: &str) -> Result<Vec<Typed>, TextError> {
    let lines: Vec<(usize, Line<'_>)> = (1..)
        .zip(
            text.lines()
                .map(|line| line.trim().trim_start_matches('\u{feff}')),
        )
        .filter(|(_, line)| {
            !line.is_empty() && !line.starts_with("```") && !line.starts_with("~~~")
        })
        .map(|(number, line)| (number, Line::classify(line)))
        .collect();
    let rows: Vec<usize> = (0..lines.len())
        .filter(|&index| matches!(lines[index].1, Line::Row(_)))
        .collect();
    let starts: BTreeSet<usize> = rows
        .windows(2)
        .filter(|pair| pair[0] + 1 < pair[1])
        .filter_map(|pair| Some(pair[0] + next_garden(&lines[pair[0]..=pair[1]])?))
        .collect();
    let (mut gardens, mut block) = (Vec::new(), Block::default());
    for (index, (number, line)) in lines.into_iter().enumerate().filter(|_| !rows.is_empty()) {
        if starts.contains(&index) {
            gardens.push(std::mem::take(&mut block).read()?);
        }
        match line {
            Line::Row(row) => {
                block.first_row = if block.rows.is_empty() {
                    number
                } else {
                    block.first_row
                };
                block.rows.push(row);
            }
            Line::Field(key, value) => block.fields.push((number, key, value)),
            Line::Title(title) if block.rows.is_empty() && block.fields.is_empty() => {
                block.titles.push((number, title))
            }
            Line::Title(title) => {
                let known = "a row of . h v = | # O R nor one of name, gate, side gate, rake, grooves, pebbles";
                return Err(
                    block.error(number, format!("\"{}\" is neither {known}", excerpt(title)))
                );
            }
        }
    }
    gardens.extend((!rows.is_empty()).then(|| block.read()).transpose()?);
    Ok(gardens)
}

/// Where the next garden starts, given the lines from one row to the next with others between. One blank line
/// decides it; else a name or title does; else the keys are the first garden's. `None` for a bad row amid rows.
fn next_garden(lines: &[(usize, Line<'_>)]) -> Option<usize> {
    let gaps: Vec<usize> = (1..lines.len())
        .filter(|&index| lines[index].0 > lines[index - 1].0 + 1)
        .collect();
    let names = |line: &Line<'_>| {
        matches!(line, Line::Field(Key::Name, _))
            || matches!(line, Line::Title(title) if !title.contains(':'))
    };
    match gaps[..] {
        [only] => Some(only),
        _ if lines.iter().all(|line| !matches!(line.1, Line::Field(..))) && gaps.is_empty() => None,
        _ => lines
            .iter()
            .position(|line| names(&line.1))
            .or(Some(lines.len() - 1)),
    }
}

impl Block<'_> {
    fn name(&self) -> Option<String> {
        let field = self
            .fields
            .iter()
            .find(|field| field.1 == Key::Name)
            .map(|field| field.2);
        let title = self
            .titles
            .first()
            .map(|title| title.1.trim_start_matches('#').trim());
        field
            .or(title)
            .filter(|name| !name.is_empty())
            .map(str::to_owned)
    }

    fn error(&self, line: usize, cause: impl ToString) -> TextError {
        TextError {
            line,
            name: self.name(),
            cause: cause.to_string(),
        }
    }

    fn read(self) -> Result<Typed, TextError> {
        let mut draft =
            Draft::from_rows(&self.rows).map_err(|error| self.error(self.first_row, error))?;
        // A "title" as wide as the garden and made partly of its symbols may be a mistyped first row.
        let is_symbolic = |c: char| "HVor…".contains(c) || Terrain::from_symbol(c).is_some();
        let as_wide = |title: &str| title.chars().count() == draft.size.columns() as usize;
        let doubtful = |title: &str| {
            title.chars().all(is_symbolic) || (as_wide(title) && title.contains(['.', '=', '|']))
        };
        if let Some(&(line, title)) = self.titles.last().filter(|title| doubtful(title.1)) {
            return Err(self.error(
                line,
                format!(
                    "\"{title}\" has unknown symbols for a row; for a title, write name: before it"
                ),
            ));
        }
        let mut seen = BTreeSet::new();
        for &(line, key, value) in &self.fields {
            if !seen.insert(key) && !matches!(key, Key::Grooves | Key::Pebbles) {
                return Err(self.error(line, "this key is given twice for one garden"));
            }
            read_field(&mut draft, key, value).map_err(|error| self.error(line, error))?;
        }
        if !seen.contains(&Key::Gate) {
            let example = draft.gate.cell;
            return Err(self.error(
                self.first_row,
                format!("the garden has no gate; add a line such as \"gate: {example} S\""),
            ));
        }
        Ok(Typed {
            name: self.name(),
            line: self.first_row,
            draft,
        })
    }
}

fn read_field(draft: &mut Draft, key: Key, value: &str) -> Result<(), FormError> {
    let words: Vec<&str> = value
        .split(|c: char| !c.is_alphanumeric() && c != '-')
        .filter(|word| !word.is_empty())
        .collect();
    let cell = |row: &str, column: &str| format!("{row},{column}").parse::<Cell>();
    let expected = |form: &str| FormError(format!("expected {form}, not \"{}\"", excerpt(value)));
    match (key, words.as_slice()) {
        (Key::Name, _) | (Key::End | Key::Grooves | Key::Pebbles, [] | ["none"]) => {}
        (Key::Gate, [row, column, side]) => {
            draft.gate = Gate {
                cell: draft.on_board("gate", cell(row, column)?)?,
                side: side.parse()?,
            };
        }
        (Key::End, [row, column, side @ ..]) if side.len() < 2 => {
            let side = side.first().map(|side| side.parse()).transpose()?;
            draft.end = Some(End {
                cell: draft.on_board("set-down", cell(row, column)?)?,
                side,
            });
        }
        (Key::Gate | Key::End, _) => return Err(expected("a cell and a side, as \"3,0 S\"")),
        (Key::Rake, _) => {
            let rakes = [UTurns::Any, UTurns::Never, UTurns::Braced]
                .into_iter()
                .flat_map(|u_turns| {
                    [false, true].map(|braced_start| Rake {
                        u_turns,
                        braced_start,
                    })
                });
            let mut named = rakes.filter(|rake| rake.name().eq_ignore_ascii_case(value));
            draft.rake = named
                .next()
                .ok_or_else(|| expected("the ordinary or the wide rake"))?;
        }
        (Key::Grooves | Key::Pebbles, words) => {
            for entry in words.chunks(3) {
                let [row, column, text] = entry else {
                    return Err(expected("cells with their clues, as \"1,2 EW; 2,2 NS\""));
                };
                let cell = cell(row, column)?;
                let (taken, clue) = if key == Key::Grooves {
                    (
                        draft.grooves.contains_key(&cell),
                        Shape::parse_groove(text).map(Clue::Groove),
                    )
                } else {
                    (
                        draft.pebbles.contains_key(&cell),
                        parse_pebble(text).map(Clue::Pebble),
                    )
                };
                if taken {
                    return Err(FormError(format!("the cell {cell} is given twice")));
                }
                draft.read_clue(cell, clue)?;
            }
        }
    }
    Ok(())
}

impl Draft {
    /// The text form, which [`read_text`] reads back.
    pub fn to_text(&self, name: Option<&str>) -> String {
        let mut text = name.map_or(String::new(), |name| {
            format!("name: {}\n", name.replace(['\n', '\r'], " "))
        });
        for row in self.rows() {
            _ = writeln!(text, "{row}");
        }
        let mut field = |key: &str, values: Vec<String>| {
            if !values.is_empty() {
                _ = writeln!(text, "{key}: {}", values.join("; "));
            }
        };
        field(
            "gate",
            vec![format!("{} {}", self.gate.cell, self.gate.side.letter())],
        );
        match self.end {
            Some(End {
                cell,
                side: Some(side),
            }) => field("side gate", vec![format!("{cell} {}", side.letter())]),
            Some(End { cell, side: None }) => field("set-down", vec![cell.to_string()]),
            None => {}
        }
        if self.rake != Rake::ORDINARY {
            field("rake", vec![self.rake.name().to_owned()]);
        }
        field(
            "grooves",
            self.grooves
                .iter()
                .map(|(cell, shape)| format!("{cell} {shape}"))
                .collect(),
        );
        field(
            "pebbles",
            self.pebbles
                .iter()
                .map(|(cell, pebble)| format!("{cell} {}", pebble.name()))
                .collect(),
        );
        text
    }

    /// A walk in box-drawing characters, three to a cell, inside heavy walls with gaps for the gates.
    pub(crate) fn box_drawing(&self, walk: &Walk) -> String {
        let mut shapes: BTreeMap<Cell, Shape> = walk.shapes(self.gate).collect();
        if let Some(gate) = self.side_gate().filter(|gate| gate.cell == walk.head()) {
            shapes
                .entry(gate.cell)
                .and_modify(|shape| *shape = shape.with(gate.side));
        }
        let opens = |cell: Cell, side: Side| shapes.get(&cell).is_some_and(|shape| shape.has(side));
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let wall = |row, side| {
            (0..columns)
                .map(|column| {
                    if opens(Cell::new(row, column), side) {
                        "━┿━"
                    } else {
                        "━━━"
                    }
                })
                .collect::<String>()
        };
        let mut text = format!("┏{}┓\n", wall(0, Side::North));
        for row in 0..rows {
            let edge = |column, side| {
                if opens(Cell::new(row, column), side) {
                    '╂'
                } else {
                    '┃'
                }
            };
            text.push(edge(0, Side::West));
            for cell in (0..columns).map(|column| Cell::new(row, column)) {
                let arm = |side| if opens(cell, side) { '─' } else { ' ' };
                text.extend(match (shapes.get(&cell), self.terrain(cell)) {
                    (Some(shape), _) => [
                        arm(Side::West),
                        "·••└•│┌├•┘─┴┐┤┬┼"
                            .chars()
                            .nth(shape.bits().into())
                            .unwrap_or('·'),
                        arm(Side::East),
                    ],
                    (_, Some(Terrain::Stone | Terrain::Ripple)) => ['█'; 3],
                    (_, Some(Terrain::Finished)) => ['░'; 3],
                    _ => [' ', '·', ' '],
                });
            }
            text.extend([edge(columns - 1, Side::East), '\n']);
        }
        text + &format!("┗{}┛\n", wall(rows - 1, Side::South))
    }

    /// Changes whenever the rules do, and is the same on every platform and in every release.
    pub fn fingerprint(&self) -> String {
        format!(
            "{:016x}",
            crate::words::fingerprint(self.to_text(None).as_bytes())
        )
    }
}
