//! Rakings one at a time: by number, all of them, or the first in sorted order.

use super::{Condition, Diagram};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Shape, Side, Walk};

/// A diagram with its rakings numbered, so that any one is found without visiting the others.
#[derive(Clone, Debug)]
pub struct Numbered {
    diagram: Diagram,
    finishes: Vec<Vec<u128>>,
}

impl Numbered {
    pub fn count(&self) -> u128 {
        self.finishes[0].first().copied().unwrap_or(0)
    }

    /// The order is the diagram's own: fixed for a garden, but not that of the moves.
    pub fn get(&self, mut number: u128) -> Option<Walk> {
        let Diagram { size, gate, layers } = &self.diagram;
        if number >= self.count() {
            return None;
        }
        let mut shapes = vec![Shape::NONE; size.area()];
        let mut node = 0;
        for (layer, finishes) in layers.iter().zip(&self.finishes[1..]) {
            let link = layer.links(node).iter().find(|link| {
                let inside = number < finishes[link.child()];
                number -= if inside { 0 } else { finishes[link.child()] };
                inside
            })?;
            shapes[size.index(layer.cell)] = link.shape();
            node = link.child();
        }
        let (mut walk, mut behind) = (Walk::at(gate.cell), gate.side);
        while let Some(ahead) = shapes[size.index(walk.head())]
            .sides()
            .find(|&side| side != behind)
        {
            walk.push(ahead);
            behind = ahead.opposite();
        }
        Some(walk)
    }

    pub fn iter(&self) -> impl Iterator<Item = Walk> {
        (0..self.count()).map_while(|number| self.get(number))
    }
}

impl Diagram {
    pub fn numbered(self, cancel: &Cancel) -> Result<Numbered, Cancelled> {
        let finishes = self.fold_up(1, 0, cancel, |sum, child, _| sum + child)?;
        Ok(Numbered {
            diagram: self,
            finishes,
        })
    }

    /// Every raking, sorted by its moves; `None` if there are more than `most`.
    pub fn list(&self, most: u128) -> Option<Vec<Walk>> {
        (self.tally().rakings <= most).then(|| {
            let mut walks: Vec<Walk> = Cancel::never(|cancel| self.clone().numbered(cancel))
                .iter()
                .collect();
            walks.sort_by_cached_key(Walk::moves);
            walks
        })
    }

    /// The raking whose moves sort first, however many there are.
    pub fn first(&self) -> Option<Walk> {
        let (mut rest, mut walk) = (self.clone(), Walk::at(self.gate.cell));
        loop {
            if let Some(few) = rest.list(16) {
                return few.into_iter().next();
            }
            let mut onward = Side::ALPHABETICAL
                .into_iter()
                .filter(|&side| !walk.contains(&walk.head().step(side)));
            (rest, walk) = onward.find_map(|side| {
                let mut longer = walk.clone();
                longer.push(side);
                let kept = rest.keeping(&Condition::continuing(self.size, self.gate, &longer));
                // The gate's opening is an open side too, but no way on.
                (!kept.is_empty() && self.size.contains(longer.head())).then_some((kept, longer))
            })?;
        }
    }
}
