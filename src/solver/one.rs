//! Finding one raking with so many turns, where there are too many to hold them all.

use std::collections::HashSet;

use super::Diagram;
use super::layer::Link;
use super::select::Span;
use crate::cancel::{Cancel, Cancelled};

impl Diagram {
    /// The diagram of one raking with exactly so many turns. It is empty if there is none.
    pub(crate) fn one_with_turns(&self, turns: u32, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut search = Search {
            diagram: self,
            spans: self.spans(cancel)?,
            dead_ends: HashSet::new(),
            path: Vec::new(),
        };
        let is_found = !self.is_empty() && search.descend(0, turns);

        let mut layers = Vec::new();
        for (depth, layer) in self.layers.iter().enumerate() {
            let mut kept = layer.empty_copy(1);
            if is_found {
                kept.push(Link::new(search.path[depth].shape(), 0));
            }
            kept.end_node();
            layers.push(kept);
        }
        Self::trimmed(self.size, self.gate, layers, cancel)
    }
}

/// A depth-first search. Nearly every number of turns within a node's span can be made from it, so
/// the search seldom has to go back.
struct Search<'a> {
    diagram: &'a Diagram,
    spans: Vec<Vec<Span>>,
    dead_ends: HashSet<Place>,
    /// The links taken so far.
    path: Vec<Link>,
}

#[derive(PartialEq, Eq, Hash)]
struct Place {
    depth: usize,
    node: usize,
    turns_left: u32,
}

impl Search<'_> {
    /// Completes the path from the node that it has reached, if it can.
    fn descend(&mut self, node: usize, turns_left: u32) -> bool {
        let depth = self.path.len();
        let Some(layer) = self.diagram.layers.get(depth) else {
            return turns_left == 0;
        };
        let is_first_visit = self.dead_ends.insert(Place {
            depth,
            node,
            turns_left,
        });
        if !is_first_visit {
            return false;
        }

        let mut choices = Vec::new();
        for &link in layer.links(node) {
            if let Some(left) = turns_left.checked_sub(layer.turns(link).into())
                && let Some(distance) = self.spans[depth + 1][link.child()].off_centre(left)
            {
                choices.push((distance, link, left));
            }
        }
        // Staying near the middle of what is possible spreads the turns over the garden.
        choices.sort_by_key(|&(distance, ..)| distance);
        for (_, link, left) in choices {
            self.path.push(link);
            if self.descend(link.child(), left) {
                return true;
            }
            self.path.pop();
        }
        false
    }
}
