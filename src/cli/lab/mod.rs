//! `samon lab`: run a study, and print or write its table.

mod population;
mod printing;

use std::path::{Path, PathBuf};

use clap::Args;
use population::PopulationFlags;

use super::output::{Failure, Outcome, note, one_of, say};
use super::progress::{Progress, interrupt};
use super::project::{change, open};
use crate::figure::{Format, Preset, Style};
use crate::lab::{Column, Halt, Plan, Published, Results, Rule, Study, Sweep, TableFormat};
use crate::project::Project;
use crate::store::{MARKER, Store};
use crate::words::{excerpt, on_one_line};
use crate::writing::replace_file;

pub const EXAMPLES: &str = "\
Examples:
  samon lab --size 6x6 --stones loose:4 --rule ordinary --rule wide
  samon lab --stones spaced:2 --sweep stones=1-6 --rule wide --measure unique --out unique.svg
  samon lab --stones garden-like --rule wide --measure 'tier<=2 among unique' --gardens
  samon lab temple --world 5 --measure 'median trials' --save 'Steps in the evening'
  samon lab --published 2";

#[derive(Args)]
pub struct Lab {
    /// The project, for its gardens, recipes and saved studies [default: this folder's, else the
    /// built-in one]
    project: Option<PathBuf>,
    #[command(flatten)]
    population: PopulationFlags,
    /// The seed of the random layouts [default: 1]
    #[arg(long)]
    seed: Option<u64>,
    /// A rule to count under; may be repeated [default: ordinary, or own if any garden has another rake]
    #[arg(long, value_parser = one_of::<Rule>())]
    rule: Vec<Rule>,
    /// A column, such as unique, 'median par' or 'tier>=3 among unique'; may be repeated
    /// [default: parity, solvable, unique and 'median rakings']
    #[arg(long)]
    measure: Vec<Column>,
    /// Repeat it for each value of one setting, as stones=0-6 or size=5x5,6x6
    #[arg(long, value_name = "SETTING=VALUES")]
    sweep: Option<Sweep>,
    /// Begin from the project's saved study of this name
    #[arg(long, value_name = "NAME", conflicts_with = "PopulationFlags")]
    study: Option<String>,
    /// Run the published study of this number or name, or all of them
    #[arg(long, value_name = "NUMBER", num_args = 0..=1, default_missing_value = "all",
          conflicts_with_all = ["PopulationFlags", "study", "rule", "measure", "sweep"])]
    published: Option<String>,
    /// List the saved and the published studies, and run none
    #[arg(long, conflicts_with_all = ["PopulationFlags", "study", "published", "save", "out", "json"])]
    list: bool,
    /// Also save the study in the project under this name
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    /// Print a line of JSON for each population and rule; this adds the default measures to the study
    #[arg(long)]
    json: bool,
    /// Print the gardens behind the first measure, in place of the table
    #[arg(long, conflicts_with = "json")]
    gardens: bool,
    /// Also write the table as .csv or .md, or a plot as .svg, .png or .pdf
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The measure to plot, by its number from 1 [default: the first that is not parity]
    #[arg(long, value_name = "N", requires = "out")]
    plot: Option<usize>,
    /// What the plot is for [default: essay]
    #[arg(long, value_parser = one_of::<Preset>(), requires = "out")]
    preset: Option<Preset>,
}

/// What `--out` asks for.
enum Wanted {
    Table(TableFormat),
    Plot { column: usize, style: Style },
}

/// A study, and the published one that it is, if any.
struct Chosen {
    study: Study,
    published: Option<&'static Published>,
}

impl Lab {
    pub fn run(self) -> Outcome {
        let root = self.root();
        let project = match &root {
            Some(root) if self.needs_a_project() => open(root)?.saved().project.clone(),
            _ if self.needs_a_project() => Store::built_in().saved().project.clone(),
            _ => Project::default(),
        };
        if self.list {
            return printing::list(&project);
        }
        let chosen = self.studies(&project)?;
        let wanted = self.wanted(&chosen)?;
        let plans = self.plans(&chosen, &project)?;
        if let Some(name) = &self.save {
            save(root.as_deref(), name, &chosen)?;
        }

        let mut all = Vec::new();
        for plan in &plans {
            let results = run_showing_progress(plan);
            self.print(&results, all.is_empty())?;
            match &results.halt {
                None => all.push(results),
                Some(Halt::Stopped) => {
                    let words =
                        "stopped; the figures are of the layouts so far, and no file was written";
                    return Err(Failure::Stopped(words.to_owned()));
                }
                Some(halt) => return Err(halt.clone().into()),
            }
        }
        match self.out.as_deref().zip(wanted) {
            Some((path, wanted)) => write(path, &wanted, &all),
            None => Ok(()),
        }
    }

    fn root(&self) -> Option<PathBuf> {
        let here = Path::new(MARKER).exists().then(|| PathBuf::from("."));
        self.project.clone().or(here)
    }

    /// Random layouts need none, and should not wait for one that happens to be in this folder.
    fn needs_a_project(&self) -> bool {
        let names_a_study = self.study.is_some() || self.published.is_some() || self.list;
        self.project.is_some() || names_a_study || self.population.needs_a_project()
    }

    fn studies(&self, project: &Project) -> Result<Vec<Chosen>, Failure> {
        let mut chosen = Vec::new();
        if let Some(typed) = &self.published {
            for published in published(typed)? {
                chosen.push(Chosen {
                    study: published.study.clone(),
                    published: Some(published),
                });
            }
        } else {
            chosen.push(Chosen {
                study: self.own_study(project)?,
                published: None,
            });
        }
        for Chosen { study, .. } in &mut chosen {
            study.seed = self.seed.unwrap_or(study.seed);
        }
        Ok(chosen)
    }

    fn own_study(&self, project: &Project) -> Result<Study, Failure> {
        let mut study = match &self.study {
            Some(name) => project.study_named(name).map_err(Failure::Fault)?.clone(),
            None => {
                let population = self.population.chosen(project, self.sweep.as_ref())?;
                let rule = population.source.usual_rule();
                Study::of(population, vec![rule])
            }
        };
        if !self.rule.is_empty() {
            study.rules.clear();
        }
        for &rule in &self.rule {
            if !study.rules.contains(&rule) {
                study.rules.push(rule);
            }
        }
        if !self.measure.is_empty() {
            study.measures.clone_from(&self.measure);
        }
        study.sweep = self.sweep.clone().or(study.sweep);
        if let Some(name) = &self.save {
            study.name = on_one_line(name);
        }
        Ok(study)
    }

    /// Every study is checked before any is run.
    fn plans(&self, chosen: &[Chosen], project: &Project) -> Result<Vec<Plan>, Failure> {
        let mut plans = Vec::new();
        for Chosen { study, published } in chosen {
            let mut study = study.clone();
            let asked = study.measures.len();
            if self.json {
                // Every line has their keys.
                for column in Column::usual() {
                    study.ensure(column);
                }
            }
            match project.plan(&study) {
                Ok(plan) => plans.push(plan.beside(*published)),
                // A project with no daily year can still run the rest.
                Err(refusal) if chosen.len() > 1 => {
                    note(format!("{} is left out: {refusal}", study.name));
                }
                Err(refusal) if study.measures.len() > asked => {
                    let cause = "the measures include the four that --json always prints";
                    return Err(Failure::Fault(format!("{refusal} ({cause})")));
                }
                Err(refusal) => return Err(refusal.into()),
            }
        }
        Ok(plans)
    }

    fn wanted(&self, chosen: &[Chosen]) -> Result<Option<Wanted>, Failure> {
        let Some(path) = &self.out else {
            return Ok(None);
        };
        if let Some(format) = TableFormat::of_file(path) {
            return Ok(Some(Wanted::Table(format)));
        }
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let Ok(format) = extension.parse::<Format>() else {
            return Err(Failure::Usage(format!(
                "--out {} must end in .csv, .md, .svg, .png or .pdf",
                path.display()
            )));
        };
        let study = only(chosen, "a plot")?;
        let measures = study.measures.len();
        let number = self.plot.unwrap_or(study.first_to_plot() + 1);
        if !(1..=measures).contains(&number) {
            return Err(Failure::Usage(format!(
                "--plot {number}: the study's measures are numbered from 1 to {measures}"
            )));
        }
        Ok(Some(Wanted::Plot {
            column: number - 1,
            style: Style {
                format,
                ..self.preset.unwrap_or(Preset::Essay).style()
            },
        }))
    }

    fn print(&self, results: &Results, is_the_first: bool) -> Outcome {
        if !self.json && !self.gardens {
            if !is_the_first {
                say("")?;
            }
            return printing::table(results);
        }
        results.caveats().into_iter().for_each(note);
        if self.json {
            printing::json(results)
        } else {
            printing::gardens(results)
        }
    }
}

fn published(typed: &str) -> Result<Vec<&'static Published>, Failure> {
    if typed == "all" {
        return Ok(Published::all().iter().collect());
    }
    let found = Published::called(typed);
    if found.is_empty() {
        return Err(Failure::Usage(format!(
            "no study \"{}\" was published; samon lab --list names them",
            excerpt(typed)
        )));
    }
    Ok(found)
}

/// The study, for something that takes just one.
fn only<'a>(chosen: &'a [Chosen], purpose: &str) -> Result<&'a Study, Failure> {
    match chosen {
        [only] => Ok(&only.study),
        _ => Err(Failure::Usage(format!(
            "{purpose} takes one study; give its number, such as --published 7a"
        ))),
    }
}

fn save(root: Option<&Path>, name: &str, chosen: &[Chosen]) -> Outcome {
    let Some(root) = root else {
        return Err(Failure::Usage("--save needs a project's folder".to_owned()));
    };
    let study = Study {
        name: on_one_line(name),
        ..only(chosen, "--save")?.clone()
    };
    if study.name.is_empty() {
        return Err(Failure::Usage("--save needs a name".to_owned()));
    }
    change(root, |contents| {
        let studies = &contents.project.settings.studies;
        if studies
            .iter()
            .any(|it| it.name == study.name && *it != study)
        {
            note(format!("it replaces the saved study \"{}\"", excerpt(name)));
        }
        Ok(contents.project.keep_study(study)?)
    })
}

fn run_showing_progress(plan: &Plan) -> Results {
    let progress = Progress::new("studying");
    plan.run(interrupt(), |so_far| {
        progress.set(so_far.done(), so_far.wanted());
    })
}

fn write(path: &Path, wanted: &Wanted, all: &[Results]) -> Outcome {
    let bytes = match wanted {
        Wanted::Table(format) => format.write(&all.iter().collect::<Vec<_>>())?,
        Wanted::Plot { column, style } => {
            let page = all[0].plot(*column, style).page;
            let missing = page.undrawn();
            if !missing.is_empty() {
                note(format!("warning: {missing}"));
            }
            page.render(style)?
        }
    };
    Ok(replace_file(path, &bytes)?)
}
