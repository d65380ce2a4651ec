//! Selecting several things with Cmd and Shift, as file managers do, and stepping through a list.

use std::collections::BTreeSet;

use egui::Modifiers;

/// The selected items of a list.
pub struct Selection<T> {
    pub all: BTreeSet<T>,
    /// The one last clicked.
    pub focus: Option<T>,
}

impl<T> Default for Selection<T> {
    fn default() -> Self {
        Self {
            all: BTreeSet::new(),
            focus: None,
        }
    }
}

impl<T: Ord + Copy> Selection<T> {
    /// Selects one item and nothing else.
    pub fn only(&mut self, item: T) {
        self.all = BTreeSet::from([item]);
        self.focus = Some(item);
    }

    /// A plain click selects the item alone, Cmd adds or removes it, and Shift adds the stretch
    /// from the focus to it. `order` is the list as shown.
    pub fn click(&mut self, item: T, modifiers: Modifiers, order: &[T]) {
        let place = |item: T| order.iter().position(|&other| other == item);
        if modifiers.shift
            && let Some(from) = self.focus.and_then(place)
            && let Some(to) = place(item)
        {
            self.all.extend(&order[from.min(to)..=from.max(to)]);
        } else if !modifiers.command {
            self.only(item);
        } else if self.all.contains(&item) {
            self.all.remove(&item);
        } else {
            self.all.insert(item);
        }

        self.focus = if self.all.contains(&item) {
            Some(item)
        } else {
            self.all.first().copied()
        };
    }
}

/// The item after the one at the index `now`, or before it. With no index it is the first item, and
/// there is none after the last.
pub fn step<T>(items: &[T], now: Option<usize>, forward: bool) -> Option<&T> {
    let next = match now {
        Some(now) if forward => now + 1,
        Some(now) => now.saturating_sub(1),
        None => 0,
    };
    items.get(next)
}
