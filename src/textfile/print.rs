//! Writing JSON, either on one line or laid out for diffs.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

/// JSON on one line, with no spaces.
pub fn compact(value: &impl Serialize) -> String {
    print(value, serde_json::ser::CompactFormatter)
}

/// JSON laid out so that a small edit makes a small diff. Each key and each row of a garden has a
/// line, but a cell or a walk stays on one.
pub fn pretty(value: &impl Serialize) -> String {
    print(value, ForDiffs::default()) + "\n"
}

fn print(value: &impl Serialize, formatter: impl Formatter) -> String {
    let mut bytes = Vec::new();
    let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, formatter);
    if let Err(error) = value.serialize(&mut serializer) {
        unreachable!("our types always serialise: {error}");
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// How a list or an object is laid out.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// Its first item will decide: a string, a key or an object gives each item a line.
    Undecided,
    LineForEachItem,
    OneLine,
}

#[derive(Default)]
struct ForDiffs {
    /// The layouts of the lists and objects that are open, the innermost last.
    open: Vec<Layout>,
}

impl ForDiffs {
    fn new_line<W: Write + ?Sized>(&self, out: &mut W) -> io::Result<()> {
        write!(out, "\n{}", "  ".repeat(self.open.len()))
    }

    /// Settles the innermost layout, unless it is settled already.
    fn decide<W: Write + ?Sized>(&mut self, out: &mut W, layout: Layout) -> io::Result<()> {
        if let Some(innermost @ Layout::Undecided) = self.open.last_mut() {
            *innermost = layout;
            if layout == Layout::LineForEachItem {
                self.new_line(out)?;
            }
        }
        Ok(())
    }

    fn begin<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        // Whatever is inside a single line stays on it.
        let layout = match self.open.last() {
            None | Some(Layout::LineForEachItem) => Layout::Undecided,
            Some(Layout::Undecided | Layout::OneLine) => Layout::OneLine,
        };
        self.open.push(layout);
        out.write_all(bracket)
    }

    fn end<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        if self.open.pop() == Some(Layout::LineForEachItem) {
            self.new_line(out)?;
        }
        out.write_all(bracket)
    }

    fn separate<W: Write + ?Sized>(&self, out: &mut W, is_first: bool) -> io::Result<()> {
        if is_first {
            Ok(())
        } else if self.open.last() == Some(&Layout::LineForEachItem) {
            out.write_all(b",")?;
            self.new_line(out)
        } else {
            out.write_all(b", ")
        }
    }
}

impl Formatter for ForDiffs {
    fn begin_string<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.decide(out, Layout::LineForEachItem)?;
        out.write_all(b"\"")
    }

    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.begin(out, b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.separate(out, first)
    }

    fn end_array_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        // If the list is still undecided, its first item was neither a string nor an object.
        self.decide(out, Layout::OneLine)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.end(out, b"]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.decide(out, Layout::LineForEachItem)?;
        self.begin(out, b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.separate(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.end(out, b"}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_and_rows_have_a_line_each_and_cells_and_walks_do_not() {
        let value = serde_json::json!({
            "gate": [3, 0, "S"],
            "mixed": [[{"a": 1}], "b"],
            "none": {},
            "presets": [{"of": []}],
            "rows": ["\"[,\\", "."],
            "walk": [[0, 1], [0, 2]],
        });
        let expected = r#"{
  "gate": [3, 0, "S"],
  "mixed": [[{"a": 1}], "b"],
  "none": {},
  "presets": [
    {
      "of": []
    }
  ],
  "rows": [
    "\"[,\\",
    "."
  ],
  "walk": [[0, 1], [0, 2]]
}
"#;
        assert_eq!(pretty(&value), expected);
    }
}
