//! The commands that work on a project.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};

use super::output::{Failure, Outcome, note, one_of, progress_bar, say, say_json};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::check::{self, Severity, check};
use crate::exchange::{Found, import, read_gardens};
use crate::figure::{Format, Style, Theme, View, summary};
use crate::project::{Entry, Holder, Place, Project, Scope};
use crate::release;
use crate::store::{Contents, Disk, RealDisk, Store};
use crate::template::World;
use crate::textfile::Source;
use crate::words::counted;

/// Opens a project, and says which of its files could not be read.
pub fn open(root: &Path) -> Result<Store, Failure> {
    let store = Store::open(root)?;
    for error in store.unreadable() {
        note(format!("left alone: {error}"));
    }
    Ok(store)
}

/// Opens a project, edits it, and saves it if the edit succeeds.
pub fn change<T>(root: &Path, edit: impl FnOnce(&mut Contents) -> Result<T, Failure>) -> Result<T, Failure> {
    let mut store = open(root)?;
    let mut contents = store.saved().clone();
    let result = edit(&mut contents)?;
    store.save_all_or_none(&contents, &mut RealDisk)?;
    Ok(result)
}

/// A part of a project.
#[derive(Args)]
pub struct Selection {
    /// Only this world, 1 to 7
    #[arg(long, value_parser = world)]
    world: Option<World>,
    /// Only the garden of this name; may be repeated
    #[arg(long, value_name = "NAME", conflicts_with = "world")]
    garden: Vec<String>,
}

pub fn world(text: &str) -> Result<World, String> {
    text.parse::<i64>().map_err(|error| error.to_string())?.try_into()
}

impl Selection {
    pub fn scope(&self, project: &Project) -> Result<Option<Scope>, Failure> {
        let find = |name: &String| {
            let named = project.sorted(|entry| entry.name == *name);
            named
                .first()
                .map(|entry| entry.id)
                .ok_or_else(|| Failure::Fault(format!("there is no garden named \"{name}\"")))
        };
        let gardens =
            (!self.garden.is_empty()).then(|| self.garden.iter().map(find).collect::<Result<_, _>>()).transpose()?;
        Ok(self.world.map(Scope::World).or(gardens.map(Scope::Gardens)))
    }
}

#[derive(Args)]
pub struct New {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// With no gardens and no poems
    #[arg(long)]
    empty: bool,
}

impl New {
    pub fn run(self) -> Outcome {
        let mut store = if self.empty { Store::default() } else { Store::built_in() };
        let contents = store.saved().clone();
        store.save_as(&self.folder, &contents, &mut RealDisk)?;
        note(format!(
            "made a project with {} in {}",
            counted(contents.project.campaign().len(), "garden"),
            self.folder.display()
        ));
        Ok(())
    }
}

#[derive(Args)]
pub struct Import {
    /// campaign.json, proto_gardens.json, daily_gardens.json, samon-poems.json, or any gardens (as drafts)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "PROJECT")]
    into: PathBuf,
}

impl Import {
    pub fn run(self) -> Outcome {
        let sources = self.files.iter().map(|file| Source::read(file)).collect::<Result<Vec<_>, _>>()?;
        let imported = change(&self.into, |contents| {
            let (project, imported) = import(&contents.project, &sources)?;
            contents.project = project;
            Ok(imported)
        })?;
        for name in imported.replaced() {
            note(format!("replaced {name}"));
        }
        say(imported.summary())
    }
}

#[derive(Args)]
pub struct List {
    #[arg(default_value = ".")]
    project: PathBuf,
    #[command(flatten)]
    selection: Selection,
}

impl List {
    pub fn run(self) -> Outcome {
        let (store, reports) = (open(&self.project)?, Reports::default());
        let project = &store.saved().project;
        let entries = self
            .selection
            .scope(project)?
            .map_or_else(|| project.sorted(|entry| entry.place() != Place::Daily), |scope| project.within(&scope));
        for entry in entries {
            let figures = match entry.draft.validate() {
                Ok(garden) => {
                    let report = reports.report(&garden, &Cancel::default())?;
                    let hint = entry.spoken_hint(&garden, &report).map_or(String::new(), |hint| hint.text);
                    format!(
                        "{} · density {:.2} · trap {}\n    hint: {hint}",
                        summary(&report),
                        report.density().unwrap_or(0.0),
                        report.trap.unwrap_or(0.0)
                    )
                }
                Err(fault) => fault.cause,
            };
            say(format!("{} · {} · {} · {} · {figures}", entry.place(), entry.role, entry.name, entry.draft.size()))?;
            project
                .poem_of(Holder::Garden(entry.id))
                .map_or(Ok(()), |poem| say(format!("    poem: {} ({})", poem.opening(), poem.id())))?;
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Check {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Print a line of JSON for each problem
    #[arg(long)]
    json: bool,
    /// Fail on a warning too, unless it was accepted
    #[arg(long)]
    strict: bool,
}

impl Check {
    pub fn run(self) -> Outcome {
        let store = Store::open(&self.project)?;
        let problems = check(&store.saved().project, store.unreadable(), &Reports::default(), &Cancel::default())?;
        let printed = problems.iter().try_for_each(|problem| {
            if self.json { say_json(problem) } else { say(format!("{}: {problem}", problem.severity)) }
        });
        let tolerated = if self.strict { Severity::Accepted } else { Severity::Warning };
        if problems.iter().any(|problem| problem.severity < tolerated) {
            return Err(Failure::Fault(check::tally(&problems)));
        }
        note(check::tally(&problems));
        printed
    }
}

#[derive(Args)]
pub struct Export {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Where to write [default: exports/ in the project]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write only the data, and leave earlier figures as they are
    #[arg(long)]
    no_figures: bool,
    #[command(flatten)]
    selection: Selection,
}

impl Export {
    pub fn run(self) -> Outcome {
        let store = Store::open(&self.project)?;
        let whole = &store.saved().project;
        let excerpt = self.selection.scope(whole)?.map(|scope| whole.excerpt(&scope));
        let usual = if excerpt.is_some() { "exports/play-test" } else { "exports" };
        let folder = self.out.unwrap_or_else(|| store.root().unwrap_or(&self.project).join(usual));
        let export = release::Export {
            project: excerpt.as_ref().unwrap_or(whole),
            unreadable: store.unreadable(),
            folder: &folder,
            figures: !self.no_figures,
        };
        let bar = progress_bar(1);
        let exported = export.run(&mut RealDisk, &Cancel::default(), |done, of| {
            bar.set_length(of as u64);
            bar.set_position(done as u64);
        });
        bar.finish_and_clear();
        let exported = exported?;
        for skipped in &exported.skipped {
            note(format!("not drawn: {skipped}"));
        }
        exported.changes.iter().flatten().for_each(|(name, change)| note(format!("{name}: {change}")));
        if exported.warnings.iter().any(|problem| problem.severity == Severity::Warning) {
            note(format!("{}; `samon check` lists them", check::tally(&exported.warnings)));
        }
        say(format!("wrote {} to {}", counted(exported.files, "file"), folder.display()))
    }
}

#[derive(Args)]
pub struct Arrange {
    #[arg(default_value = ".")]
    project: PathBuf,
    /// Only this world, 1 to 7
    #[arg(long, value_parser = world)]
    world: Option<World>,
    /// Save the proposal; without this it is only printed
    #[arg(long)]
    apply: bool,
}

impl Arrange {
    pub fn run(self) -> Outcome {
        let lines = change(&self.project, |Contents { project, .. }| {
            let mut lines = Vec::new();
            for world in World::all().filter(|&world| self.world.is_none_or(|only| only == world)) {
                let proposal = project.propose(world, &Reports::default(), &Cancel::default())?;
                for (id, placing) in &proposal {
                    let (place, Some(entry)) = (Place::World { world, extra: placing.extra }, project.get(*id)) else {
                        continue;
                    };
                    let was = match (entry.extra, entry.role) {
                        now if now == (placing.extra, placing.role) => String::new(),
                        (true, _) => " (was an extra)".to_owned(),
                        (false, role) => format!(" (was {role})"),
                    };
                    lines.push(format!("{place} · {} · {}{was}: {}", placing.role, entry.name, placing.reason));
                }
                if self.apply {
                    project.arrange(&proposal);
                }
            }
            Ok(lines)
        })?;
        lines.into_iter().try_for_each(say)
    }
}

#[derive(Args)]
pub struct FillPoems {
    #[arg(default_value = ".")]
    project: PathBuf,
}

impl FillPoems {
    pub fn run(self) -> Outcome {
        let given = change(&self.project, |contents| Ok(contents.project.fill_poems()))?;
        say(format!("gave {}", counted(given, "poem")))
    }
}

#[derive(Args)]
pub struct Figure {
    /// A file of gardens (- is standard input), or a project folder
    file: PathBuf,
    #[arg(long, value_parser = one_of::<View>())]
    view: View,
    /// The file to write, ending in .svg or .png
    #[arg(long, value_name = "NAME")]
    out: PathBuf,
    #[arg(long, default_value = "light", value_parser = one_of::<Theme>())]
    theme: Theme,
    /// The size in percent
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = value_parser!(u32).range(10..=2000))]
    scale: u32,
    /// The width in pixels, instead of a scale
    #[arg(long, conflicts_with = "scale", value_parser = value_parser!(u32).range(16..=20_000))]
    width: Option<u32>,
    #[command(flatten)]
    selection: Selection,
}

/// A file's gardens, with their roles and hints if it is one of the game's, and otherwise as drafts.
fn project_of(source: Source) -> Result<Project, Failure> {
    let mut drafts = Project::default();
    let entry = |found: Found<'_>| {
        found.garden(&source).map(|_| Entry::new(found.name.unwrap_or("Garden".to_owned()), found.draft))
    };
    drafts.add_all(read_gardens(&source)?.into_iter().map(entry).collect::<Result<_, _>>()?, Place::Drafts);
    let imported = import(&Project::default(), &[source]).ok().map(|imported| imported.0);
    Ok(imported.filter(|project| !project.campaign().is_empty()).unwrap_or(drafts))
}

impl Figure {
    pub fn run(self) -> Outcome {
        let format = self.out.extension().and_then(|kind| kind.to_str()?.parse::<Format>().ok());
        let format =
            format.ok_or_else(|| Failure::Usage(format!("--out {} must end in .svg or .png", self.out.display())))?;
        let project = if self.file.is_dir() {
            open(&self.file)?.saved().project.clone()
        } else {
            project_of(Source::read(&self.file)?)?
        };
        let everything = || {
            if project.campaign().is_empty() {
                Scope::Gardens(project.gardens.keys().copied().collect())
            } else {
                Scope::Campaign
            }
        };
        let scope = self.selection.scope(&project)?.unwrap_or_else(everything);
        let entries: Vec<&Entry> = project.within(&scope);
        let subject = entries
            .first()
            .filter(|_| !self.view.shows_many())
            .map_or(String::new(), |entry| format!(", garden \"{}\"", entry.name));
        if entries.len() > 1 && !subject.is_empty() && self.view != View::Pair {
            note(format!("drawing the first of {}; --garden chooses another", counted(entries.len(), "garden")));
        }
        let style = Style { theme: self.theme, format, scale_percent: self.scale, width: self.width };
        let page = release::draw(&project, self.view, &scope, style.palette(), &Reports::default(), &Cancel::default());
        let bytes = page
            .and_then(|page| page.render(&style))
            .map_err(|error| Failure::Fault(format!("{}{subject}: {error}", self.file.display())))?;
        RealDisk
            .replace(&self.out, &bytes)
            .map_err(|error| Failure::Fault(format!("cannot write {}: {error}", self.out.display())))
    }
}
