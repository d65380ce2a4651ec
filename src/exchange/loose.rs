//! A file of gardens as a project of its own, for work that needs a project and was given a file.

use super::import::import;
use super::kind::Form;
use super::read::{Found, read_gardens};
use crate::project::{Place, Project};
use crate::template::Template;
use crate::textfile::{InputError, Source};

/// A file's gardens. They have their roles and hints if it is one of the game's files or a project's
/// own, and are otherwise drafts.
pub fn project_of(source: Source) -> Result<Project, InputError> {
    let gardens = read_gardens(&source)?;
    let is_authored = |form| matches!(form, Form::Game | Form::Project);
    if gardens.iter().any(|found| is_authored(found.form)) {
        // The game's files give only the numbers of their worlds, and there may be more than seven.
        let mut host = Project::default();
        let number = |found: &Found<'_>| found.snippet.member("world")?.text.parse().ok();
        let of_the_game = gardens.iter().filter(|found| found.form == Form::Game);
        let last: usize = of_the_game.filter_map(number).max().unwrap_or(0);
        for _ in host.template().outlines().len()..last.min(Template::MOST_WORLDS) {
            host.template_mut().add();
        }
        let (imported, _) = import(&host, &[source])?;
        return Ok(imported);
    }

    // These are not imported, because here they may share a name.
    let mut entries = Vec::new();
    for found in gardens {
        found.garden(&source)?;
        entries.push(found.entry("Garden"));
    }
    let mut drafts = Project::default();
    drafts.add_all(entries, Place::Drafts);
    Ok(drafts)
}
