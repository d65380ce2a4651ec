//! Writing a draft's text form, and the fingerprint that is made from it.
//!
//! Fingerprints are stored in users' files, so what is written here must not change by a byte.

use crate::garden::{Draft, Gate, Rake};
use crate::words;

impl Draft {
    /// The text form, which [`read_text`](crate::garden::read_text) reads back. Keys that have
    /// nothing to say are left out.
    pub fn to_text(&self, name: Option<&str>) -> String {
        let mut lines = Vec::new();
        if let Some(name) = name {
            let on_one_line = name.replace(['\n', '\r'], " ");
            lines.push(format!("name: {on_one_line}"));
        }
        lines.extend(self.rows());
        lines.push(gate_line("gate", self.gate));

        if let Some(gate) = self.side_gate() {
            lines.push(gate_line("side gate", gate));
        } else if let Some(end) = self.end {
            lines.push(format!("set-down: {}", end.cell));
        }
        if self.rake != Rake::ORDINARY {
            lines.push(format!("rake: {}", self.rake.name()));
        }
        if !self.grooves.is_empty() {
            let entries: Vec<String> = self
                .grooves
                .iter()
                .map(|(cell, shape)| format!("{cell} {shape}"))
                .collect();
            lines.push(format!("grooves: {}", entries.join("; ")));
        }
        if !self.pebbles.is_empty() {
            let entries: Vec<String> = self
                .pebbles
                .iter()
                .map(|(cell, pebble)| format!("{cell} {}", pebble.name()))
                .collect();
            lines.push(format!("pebbles: {}", entries.join("; ")));
        }
        lines.join("\n") + "\n"
    }

    /// A hash of the text form without a name, as 16 hexadecimal digits. It changes whenever the
    /// puzzle does, and is the same on every platform and in every release.
    pub fn fingerprint(&self) -> String {
        let hash = words::fingerprint(self.to_text(None).as_bytes());
        format!("{hash:016x}")
    }
}

fn gate_line(key: &str, gate: Gate) -> String {
    format!("{key}: {} {}", gate.cell, gate.side.letter())
}
