//! `samon figure`: one picture of a garden, a world or the campaign.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::figure_choices::FigureChoices;
use super::output::{Failure, Outcome, note, one_of};
use super::progress::Progress;
use super::project::{Selection, change, open};
use crate::analysis::Reports;
use crate::cancel::Cancel;
use crate::exchange::project_of;
use crate::figure::{Format, Preset, Style, Theme, View};
use crate::project::{BoardChoice, FigurePreset, Project, Scope};
use crate::release;
use crate::textfile::Source;
use crate::words::{counted, excerpt, listed, on_one_line};
use crate::writing::replace_file;

#[derive(Args)]
pub struct Figure {
    /// A file of gardens (- is standard input), or a project folder
    file: PathBuf,
    #[arg(long, value_parser = one_of::<View>(), required_unless_present = "saved")]
    view: Option<View>,
    /// Begin from the project's saved figure of this name
    #[arg(long, value_name = "NAME", conflicts_with_all = ["view", "world", "garden", "slice"])]
    saved: Option<String>,
    /// The file to write, ending in .svg, .png or .pdf
    #[arg(long, value_name = "NAME")]
    out: PathBuf,
    /// Also save it in the project under this name, so that every export draws it
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    /// What it is for [default: essay]
    #[arg(long, value_parser = one_of::<Preset>())]
    preset: Option<Preset>,
    /// [default: the preset's]
    #[arg(long, value_parser = one_of::<Theme>())]
    theme: Option<Theme>,
    /// The size in percent [default: the preset's]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u32).range(10..=2000))]
    scale: Option<u32>,
    /// The width in pixels, instead of a scale
    #[arg(long, conflicts_with = "scale", value_parser = value_parser!(u32).range(16..=20_000))]
    width: Option<u32>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    choices: FigureChoices,
}

/// What is drawn if nothing is selected.
fn everything(project: &Project) -> Scope {
    if project.campaign().is_empty() {
        Scope::Gardens(project.gardens.keys().copied().collect())
    } else {
        Scope::Campaign
    }
}

impl Figure {
    pub fn run(self) -> Outcome {
        let format = self.format()?;
        let is_a_project = self.file.is_dir();
        if !is_a_project && (self.save.is_some() || self.saved.is_some()) {
            return Err(Failure::Usage(
                "--save and --saved need a project's folder".to_owned(),
            ));
        }
        if let Some(name) = &self.save
            && name.trim().is_empty()
        {
            return Err(Failure::Usage("--save needs a name".to_owned()));
        }
        let project = if is_a_project {
            open(&self.file)?.saved().project.clone()
        } else {
            project_of(Source::read(&self.file)?)?
        };
        let mut figure = self.figure(&project)?;
        self.restyle(&mut figure.style, format);
        self.choices.apply(&mut figure, &project)?;
        let subject = self.subject(&figure, &project);

        let progress = Progress::new("drawing");
        let failed = |error| Failure::Fault(format!("{subject}: {error}"));
        let page = release::draw(&project, &figure, &Reports::default(), &Cancel::default());
        let page = page.map_err(failed)?;
        let bytes = page.render(&figure.style).map_err(failed)?;
        drop(progress);
        replace_file(&self.out, &bytes)?;
        self.choices.note_the_idle(&page.offered);
        let missing = page.undrawn();
        if !missing.is_empty() {
            note(format!("warning: {missing}"));
        }

        let Some(name) = &self.save else {
            return Ok(());
        };
        figure.name = on_one_line(name);
        if self.saved.as_ref() != Some(&figure.name) && saved(&project, &figure.name).is_ok() {
            note(format!(
                "it replaces the saved figure \"{}\"",
                excerpt(name)
            ));
        }
        change(&self.file, |contents| {
            contents.project.keep_figure(figure);
            Ok(())
        })
    }

    /// The kind and the gardens that were asked for, or else the saved figure.
    fn figure(&self, project: &Project) -> Result<FigurePreset, Failure> {
        let Some(view) = self.view else {
            return saved(project, self.saved.as_deref().unwrap_or_default());
        };
        let scope = self.selection.scope(project)?;
        let scope = scope.unwrap_or_else(|| everything(project));
        let mut figure = FigurePreset::new("", view, scope, Style::default());
        let named = self.selection.named_gardens(project)?;
        if view == View::Panels && !named.is_empty() {
            figure.set_boards(named.into_iter().map(BoardChoice::of).collect());
        }
        Ok(figure)
    }

    fn restyle(&self, style: &mut Style, format: Format) {
        if let Some(preset) = self.preset {
            *style = preset.style();
        }
        style.format = format;
        style.theme = self.theme.unwrap_or(style.theme);
        if let Some(scale) = self.scale {
            style.scale_percent = scale;
            style.width = None;
        }
        style.width = self.width.or(style.width);
    }

    /// What an error is about. It also says so if only one of several gardens is drawn.
    fn subject(&self, figure: &FigurePreset, project: &Project) -> String {
        let mut subject = self.file.display().to_string();
        let entries = project.within(&figure.of);
        if !figure.view.shows_many()
            && let Some(first) = entries.first()
        {
            subject += &format!(", garden \"{}\"", excerpt(&first.name));
            if entries.len() > 1 && figure.view != View::Pair {
                note(format!(
                    "drawing the first of {}; --garden chooses another",
                    counted(entries.len(), "garden")
                ));
            }
        }
        subject
    }

    /// The format that the output's name asks for.
    fn format(&self) -> Result<Format, Failure> {
        let extension = self.out.extension().unwrap_or_default();
        extension.to_string_lossy().parse().map_err(|_| {
            Failure::Usage(format!(
                "--out {} must end in .svg or .png, or in .pdf",
                self.out.display()
            ))
        })
    }
}

fn saved(project: &Project, name: &str) -> Result<FigurePreset, Failure> {
    let figures = &project.settings.presets;
    if let Some(figure) = figures.iter().find(|figure| figure.name == name) {
        return Ok(figure.clone());
    }
    let quoted = |figure: &FigurePreset| format!("\"{}\"", excerpt(&figure.name));
    let mut names: Vec<String> = figures.iter().map(quoted).collect();
    if names.is_empty() {
        names.push("none".to_owned());
    }
    Err(Failure::Fault(format!(
        "no figure is saved as \"{}\"; the project has {}",
        excerpt(name),
        listed(&names, 12)
    )))
}
