//! Where an export goes, and how much of the project goes there.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::project::{Project, Scope};

/// The folder that a project exports to unless another is chosen.
pub fn default_folder(project_root: &Path) -> PathBuf {
    project_root.join("exports")
}

/// Where `part` is written, when the whole campaign would be written to `folder`.
///
/// Anything less than the whole goes in a folder of its own, so that it never replaces the whole.
pub fn folder_for(part: &Scope, folder: &Path) -> PathBuf {
    match part {
        Scope::Campaign => folder.to_owned(),
        Scope::World(_) | Scope::Gardens(_) => folder.join("play-test"),
    }
}

/// What an export of `part` holds: the project itself, or a small campaign cut from it.
pub fn part_of(project: Arc<Project>, part: &Scope) -> Arc<Project> {
    match part {
        Scope::Campaign => project,
        Scope::World(_) | Scope::Gardens(_) => Arc::new(project.excerpt(part)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;
    use crate::template::World;

    fn built_in() -> Arc<Project> {
        Arc::new(Store::built_in().saved().project.clone())
    }

    #[test]
    fn the_whole_campaign_goes_to_the_projects_exports() {
        let folder = default_folder(Path::new("game"));
        assert_eq!(folder, Path::new("game/exports"));
        assert_eq!(folder_for(&Scope::Campaign, &folder), folder);
    }

    #[test]
    fn a_part_goes_to_a_folder_of_its_own() {
        let world = Scope::World(World::FIRST);
        let gardens = Scope::Gardens([built_in().campaign()[0].id].into());
        for part in [world, gardens] {
            let folder = folder_for(&part, Path::new("out"));
            assert_eq!(folder, Path::new("out/play-test"));
        }
    }

    #[test]
    fn the_whole_campaign_is_the_project_itself() {
        let project = built_in();
        let whole = part_of(project.clone(), &Scope::Campaign);
        assert!(Arc::ptr_eq(&project, &whole));
    }

    #[test]
    fn a_part_holds_only_the_gardens_asked_for() {
        let project = built_in();
        let id = project.campaign()[1].id;
        let part = part_of(project, &Scope::Gardens([id].into()));
        assert_eq!(part.gardens.len(), 1);
        assert!(part.get(id).is_some());
    }
}
