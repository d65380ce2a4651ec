//! Selecting several things with Cmd and Shift, as file managers do.

use std::collections::BTreeSet;

use egui::Modifiers;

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
    pub fn only(&mut self, item: T) {
        (self.all, self.focus) = ([item].into(), Some(item));
    }

    /// `order` is the list as shown, which Shift selects a stretch of.
    pub fn click(&mut self, item: T, modifiers: Modifiers, order: &[T]) {
        let place = |item: T| order.iter().position(|&other| other == item);
        match (self.focus.and_then(place), place(item)) {
            (Some(from), Some(to)) if modifiers.shift => {
                self.all.extend(&order[from.min(to)..=from.max(to)])
            }
            _ if modifiers.command => _ = self.all.remove(&item) || self.all.insert(item),
            _ => self.only(item),
        }
        self.focus = Some(item)
            .filter(|item| self.all.contains(item))
            .or(self.all.first().copied());
    }
}
