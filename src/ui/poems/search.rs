//! Finding poems in the library: the search field and the filters.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use egui::{Response, Ui, vec2};

use crate::poem::{Field, Poem};
use crate::project::Project;
use crate::ui::commands::Command;
use crate::ui::kit::memo::{Memo, Same};
use crate::ui::kit::widgets;
use crate::ui::outbox::Outbox;
use crate::ui::parts;
use crate::words::{excerpt, folded, matches};

/// The name of the search field, which is also its id.
pub const SEARCH: &str = "Search poems";

type Poems = BTreeMap<String, Arc<Poem>>;

pub struct PoemSearch {
    query: String,
    filters: [FieldFilter; 3],
    unused_only: bool,
    /// The poems that match the query, by poet.
    found: Memo<(Same<Poems>, String), Vec<Arc<Poem>>>,
}

/// A menu of the values that one field has in the library.
struct FieldFilter {
    field: Field,
    name: &'static str,
    width: f32,
    /// Empty for any.
    wanted: String,
}

impl Default for PoemSearch {
    fn default() -> Self {
        Self {
            query: String::new(),
            filters: [
                FieldFilter::new(Field::Form, "form", 116.0),
                FieldFilter::new(Field::Poet, "poet", 170.0),
                FieldFilter::new(Field::Season, "season", 116.0),
            ],
            unused_only: false,
            found: Memo::default(),
        }
    }
}

impl PoemSearch {
    /// Returns the search field.
    pub fn show(&mut self, ui: &mut Ui, outbox: &mut Outbox, project: &Project) -> Response {
        let is_narrow = widgets::is_narrow(ui);
        let first_row = ui.horizontal(|ui| {
            let room_for_others = if is_narrow { 184.0 } else { 104.0 };
            let size = vec2(ui.available_width() - room_for_others, 28.0);
            let field = ui.allocate_ui(size, |ui| widgets::search(ui, &mut self.query, SEARCH));
            if is_narrow {
                ui.checkbox(&mut self.unused_only, "Unused");
            }
            parts::command_button(ui, outbox, Command::NewPoem, 96.0);
            field
                .inner
                .on_hover_text("English, Japanese, poet or imagery")
        });
        ui.horizontal(|ui| {
            let share = widgets::share(ui, self.filters.len());
            for filter in &mut self.filters {
                let width = if is_narrow { share } else { filter.width };
                filter.show(ui, &project.poems, width);
            }
            if !is_narrow {
                ui.checkbox(&mut self.unused_only, "Unused");
            }
        });
        first_row.inner
    }

    /// The poems that match the query and pass the filters, by poet.
    pub fn results(&mut self, project: &Project) -> Vec<Arc<Poem>> {
        let key = (Same(project.poems.clone()), self.query.clone());
        let found = self
            .found
            .get(key, || matching(&project.poems, &self.query));
        let mut results: Vec<Arc<Poem>> = found
            .iter()
            .filter(|poem| self.filters.iter().all(|filter| filter.admits(poem)))
            .cloned()
            .collect();
        if self.unused_only {
            let used = project.poems_in_use();
            results.retain(|poem| !used.contains(poem.id()));
        }
        results
    }
}

fn matching(poems: &Poems, query: &str) -> Vec<Arc<Poem>> {
    let mut found: Vec<Arc<Poem>> = poems
        .values()
        .filter(|poem| matches(query, &poem.searchable()))
        .cloned()
        .collect();
    found.sort_by_cached_key(|poem| folded(poem.get(Field::Poet)));
    found
}

impl FieldFilter {
    fn new(field: Field, name: &'static str, width: f32) -> Self {
        Self {
            field,
            name,
            width,
            wanted: String::new(),
        }
    }

    fn admits(&self, poem: &Poem) -> bool {
        self.wanted.is_empty() || poem.get(self.field) == self.wanted
    }

    fn show(&mut self, ui: &mut Ui, poems: &Poems, width: f32) {
        let mut values: BTreeSet<&str> = poems.values().map(|poem| poem.get(self.field)).collect();
        values.insert("");
        let words = |value: &&str| {
            if value.is_empty() {
                format!("any {}", self.name)
            } else {
                excerpt(value)
            }
        };
        let name = format!("Filter by {}", self.name);
        if let Some(picked) =
            widgets::choice(ui, &name, &self.wanted.as_str(), values, words, width)
        {
            self.wanted = picked.to_owned();
        }
    }
}
