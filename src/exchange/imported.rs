//! What an import did, for the designer to read.

use std::collections::BTreeMap;

use crate::words::counted;

/// By the kind of thing, such as "garden" or "poem".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported(BTreeMap<&'static str, Outcomes>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Outcomes {
    added: usize,
    replaced: Vec<String>,
    unchanged: usize,
}

impl Imported {
    pub(super) fn note<T: PartialEq>(
        &mut self,
        noun: &'static str,
        name: &str,
        old: Option<&T>,
        new: &T,
    ) {
        let outcomes = self.0.entry(noun).or_default();
        match old {
            None => outcomes.added += 1,
            Some(old) if old == new => outcomes.unchanged += 1,
            Some(_) => outcomes.replaced.push(format!("{name} ({noun})")),
        }
    }

    pub fn replaced(&self) -> Vec<String> {
        self.0
            .values()
            .flat_map(|outcomes| outcomes.replaced.clone())
            .collect()
    }

    pub fn summary(&self) -> String {
        let line = |(
            noun,
            Outcomes {
                added,
                replaced,
                unchanged,
            },
        ): (&&str, &Outcomes)| {
            let counts = [
                (*added, "added"),
                (replaced.len(), "replaced"),
                (*unchanged, "unchanged"),
            ];
            let some = counts.into_iter().filter(|count| count.0 > 0);
            some.map(|(count, how)| format!("{} {how}", counted(count, noun)))
                .collect::<Vec<_>>()
                .join(", ")
        };
        if self.0.is_empty() {
            "nothing to add".to_owned()
        } else {
            self.0.iter().map(line).collect::<Vec<_>>().join("; ")
        }
    }
}
