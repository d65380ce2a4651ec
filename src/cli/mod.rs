//! The command line: parse arguments, call the library, print.
//!
//! Each command is a struct of its arguments with a `run` method. The doc comments on a command's
//! fields, and on the variants of `Command`, are the text of `--help`.

mod analyze;
mod arrange;
mod booklet;
mod deadline;
mod editing;
mod figure;
mod figure_choices;
mod figures;
mod gardens;
mod generate;
mod harvest;
mod import;
mod lab;
mod list;
mod making;
mod output;
mod page;
mod play_tests;
mod progress;
mod project;
mod release;
mod replace;
mod seek;
mod serve;
mod set;
mod slices;
mod span;
mod texts;
mod what_if;
mod worlds;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use output::{Failure, note};

const EXAMPLES: &str = "\
Examples:
  samon                                    open the workbench
  samon new temple && samon temple         start from the built-in campaign
  samon analyze garden.txt                 count, par, grade and hint
  samon seek garden.txt --want 'spiral_over>=1' 'at_par<=2' --count 5
  samon lab --size 6x6 --stones loose:4 --rule wide
  samon import campaign.json --into temple
  samon generate --kind pebbles --size 7x7 --count 20 --seed 1 --into temple
  samon replace temple --garden Mist --with garden.txt
  samon texts temple --of poems --out poems.xlsx
  samon check temple --strict --advice
  samon export temple --out site/data
  samon page temple --world 1 --out dawn.html
  samon serve temple --world 1 --network   test it on phones
  samon play-tests temple                  see where the testers went wrong
  samon figure garden.txt --view answer --out answer.png

Exit status: 0 on success, 1 when the input or the project is at fault, 2 for wrong usage,
130 when stopped by Ctrl-C.";

/// A workbench for designing Samon sand-garden puzzles.
///
/// With no command it opens the window: on PROJECT, else the project in this folder, else the last one opened,
/// else a copy of the built-in campaign.
#[derive(Parser)]
#[command(name = "samon", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    /// The project folder to open
    project: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Make a project: a copy of the built-in one, or an empty one
    New(editing::New),
    /// Report on every garden in a file
    Analyze(analyze::Analyze),
    /// Read the game's files, any gardens, sheets of texts or testers' reports into a project
    Import(import::Import),
    /// List a project's gardens with their figures
    List(list::List),
    /// List a project's errors and warnings
    Check(release::Check),
    /// Write the game's files, the playable page and the figures
    Export(release::Export),
    /// Write the game as one HTML file, to play in a browser
    Page(page::Page),
    /// Serve the play-test page to phones, and save their reports
    Serve(serve::Serve),
    /// Show what the testers' reports say of each garden
    PlayTests(play_tests::PlayTests),
    /// Propose roles and order by measurement
    Arrange(arrange::Arrange),
    /// Set the fields of some gardens
    Set(set::Set),
    /// Give a garden other rules, keeping its id, name, slot and poem
    Replace(replace::Replace),
    /// List, add, change, move or remove a project's worlds
    Worlds(worlds::Worlds),
    /// List, set or remove a project's slices
    Slices(slices::Slices),
    /// Write the poems, or the gardens' names, intros and hints, as a spreadsheet
    Texts(texts::WriteTexts),
    /// Give a poem to each garden that has none
    FillPoems(editing::FillPoems),
    /// Generate gardens from a recipe and a seed
    Generate(generate::Generate),
    /// Search for teaching pairs
    Pair(making::Pair),
    /// Generate the daily year
    Daily(making::Daily),
    /// Show what painting each cell would leave
    WhatIf(what_if::WhatIf),
    /// Search near a garden for ones that meet some wishes
    Seek(seek::Seek),
    /// Study what a rule or a sampler does to many layouts
    #[command(after_help = lab::EXAMPLES)]
    Lab(Box<lab::Lab>),
    /// Add clues until one par raking is left
    Unique(gardens::Unique),
    /// Give the abbot's verdict on a walk
    Judge(gardens::Judge),
    /// Draw a garden, a world or the campaign as SVG, PNG or PDF
    Figure(Box<figure::Figure>),
    /// Write puzzles, hints and answers as a PDF to print
    Booklet(booklet::WriteBooklet),
}

/// Runs the command given to the process. With none, it calls `window` with the project named.
pub fn run(window: impl FnOnce(Option<PathBuf>) -> Result<(), String>) -> ExitCode {
    let Arguments { project, command } = Arguments::parse();
    let outcome = match command {
        None => window(project).map_err(Failure::Fault),
        Some(Command::New(command)) => command.run(),
        Some(Command::Analyze(command)) => command.run(),
        Some(Command::Import(command)) => command.run(),
        Some(Command::List(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Export(command)) => command.run(),
        Some(Command::Page(command)) => command.run(),
        Some(Command::Serve(command)) => command.run(),
        Some(Command::PlayTests(command)) => command.run(),
        Some(Command::Arrange(command)) => command.run(),
        Some(Command::Set(command)) => command.run(),
        Some(Command::Replace(command)) => command.run(),
        Some(Command::Worlds(command)) => command.run(),
        Some(Command::Slices(command)) => command.run(),
        Some(Command::Booklet(command)) => command.run(),
        Some(Command::Texts(command)) => command.run(),
        Some(Command::FillPoems(command)) => command.run(),
        Some(Command::Generate(command)) => command.run(),
        Some(Command::Pair(command)) => command.run(),
        Some(Command::Daily(command)) => command.run(),
        Some(Command::WhatIf(command)) => command.run(),
        Some(Command::Seek(command)) => command.run(),
        Some(Command::Lab(command)) => command.run(),
        Some(Command::Unique(command)) => command.run(),
        Some(Command::Judge(command)) => command.run(),
        Some(Command::Figure(command)) => command.run(),
    };
    match outcome {
        Ok(()) | Err(Failure::PipeClosed) => ExitCode::SUCCESS,
        Err(Failure::Fault(message)) => fail(&message, 1),
        Err(Failure::Usage(message)) => fail(&message, 2),
        Err(Failure::Stopped(message)) => fail(&message, progress::STOPPED),
    }
}

fn fail(message: &str, status: u8) -> ExitCode {
    note(format!("samon: {message}"));
    ExitCode::from(status)
}
