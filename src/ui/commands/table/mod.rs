//! Every command's menu, label, tip and keys, in the order of the menus.

mod garden;

use std::sync::LazyLock;

use egui::{Context, Key, ThemePreference};

use super::command::Screen::{Campaign, Candidates, Export, Garden, Lab, Play, PlayTests, Poems};
use super::command::{Command, Screen};
use super::spec::{DIGITS, Menu, Spec};
use crate::lab::TableFormat;
use crate::project::{Ruling, Whose};
use crate::texts::Kind;

const EVERYWHERE: &[Screen] = &[];

/// A row for every command.
pub static TABLE: LazyLock<Vec<Spec>> = LazyLock::new(|| {
    let mut table = Table::default();
    file_menu(&mut table);
    edit_menu(&mut table);
    view_menu(&mut table);
    garden::add_rows(&mut table);
    candidate_and_campaign_tools(&mut table);
    poem_and_export_tools(&mut table);
    play_test_tools(&mut table);
    lab_tools(&mut table);
    play_tools(&mut table);
    help_menu(&mut table);
    table.rows
});

impl Command {
    /// Its row in the table.
    pub fn spec(self) -> &'static Spec {
        let row = TABLE.iter().find(|spec| spec.command == self);
        row.unwrap_or_else(|| unreachable!("{self:?} is not in the table"))
    }

    /// Its tip, and its keys if it has any.
    pub fn tooltip(self, ctx: &Context) -> String {
        let spec = self.spec();
        match spec.shortcut {
            Some(_) => format!("{} ({})", spec.tip, spec.keys(ctx)),
            None => spec.tip.to_owned(),
        }
    }
}

/// The table while it is being written.
#[derive(Default)]
struct Table {
    rows: Vec<Spec>,
}

/// A run of rows that are in one menu and apply to the same screens.
struct Section<'a> {
    rows: &'a mut Vec<Spec>,
    menu: Menu,
    screens: &'static [Screen],
}

impl Table {
    fn section(&mut self, menu: Menu, screens: &'static [Screen]) -> Section<'_> {
        Section {
            rows: &mut self.rows,
            menu,
            screens,
        }
    }
}

impl Section<'_> {
    /// Adds a row, which is returned to be given its tip and keys.
    fn add(&mut self, command: Command, label: impl Into<String>) -> &mut Spec {
        self.rows.push_mut(Spec {
            command,
            menu: self.menu,
            label: label.into(),
            tip: "",
            shortcut: None,
            screens: self.screens,
        })
    }
}

fn file_menu(table: &mut Table) {
    let mut menu = table.section(Menu::File, EVERYWHERE);
    menu.add(Command::NewProject, "New project")
        .tip("Start with no gardens and no poems")
        .cmd_shift(Key::N);
    menu.add(Command::OpenBuiltIn, "New from the built-in campaign")
        .tip("Start from an unsaved copy of it");
    menu.add(Command::Open, "Open…")
        .tip("Open a project folder")
        .cmd(Key::O);
    menu.add(Command::Save, "Save")
        .tip("Write the files that changed")
        .cmd(Key::S);
    menu.add(Command::SaveAs, "Save as…")
        .tip("Save into a new folder")
        .cmd_shift(Key::S);
    menu.add(Command::Import, "Import…")
        .tip("Read a sheet of texts, testers' reports, one of the game's files, or any gardens")
        .cmd(Key::I);
    menu.add(Command::Export, "Export the campaign")
        .tip("Write the game's files, the playable page and the figures")
        .cmd(Key::E);
    menu.add(Command::ExportPage, "Export a playable page…")
        .tip("Save the game as one HTML file, of the open draft or of what the Export view has chosen")
        .cmd_shift(Key::E);
    menu.add(Command::ExportTestPage, "Export a play-test page…")
        .tip("The same page, which also records what each tester does, as a report to send you");
    menu.add(Command::Booklet, "Make a booklet to print")
        .tip("Preview and save a PDF of puzzles, with their hints and answers at the back");
    menu.add(Command::Texts(Kind::Gardens), "Gardens' texts as a sheet…")
        .tip("Save the names, intros and hints as xlsx or CSV. Import takes the corrected sheet back");
    menu.add(Command::Texts(Kind::Poems), "Poems as a sheet…")
        .tip("Save the poems as xlsx or CSV. Import takes the corrected sheet back");
    menu.add(Command::ShowOnPhone, "Show on a phone")
        .tip("Serve the open garden, a world or the campaign behind a QR code, and take in testers' walks")
        .cmd(Key::T);
    menu.add(Command::StopServing, "Stop serving")
        .tip("Phones get no more edits, and keep their reports to send by hand");
    menu.add(Command::Settle(Whose::Mine), "In a clash, keep mine")
        .tip("The next save writes your value over the one on disk");
    menu.add(Command::Settle(Whose::Theirs), "In a clash, use the disk's")
        .tip("Take the value that is on disk. Undo brings yours back");
    menu.add(Command::Quit, "Quit")
        .tip("Close the workbench")
        .cmd(Key::Q);
}

fn edit_menu(table: &mut Table) {
    let mut menu = table.section(Menu::Edit, EVERYWHERE);
    menu.add(Command::Undo, "Undo")
        .tip("Take back your last edit, and go to it")
        .cmd(Key::Z);
    menu.add(Command::Redo, "Redo")
        .tip("Make it again")
        .cmd_shift(Key::Z);
    menu.add(Command::Copy, "Copy as text")
        .tip("Copy the selected gardens, or the walk being played")
        .cmd(Key::C);
    menu.add(Command::Paste, "Paste gardens or reports")
        .tip("Add the gardens or links on the clipboard as drafts, or import the reports in it")
        .cmd(Key::V);
    menu.add(Command::NewGarden, "New garden")
        .tip("Add a blank draft")
        .cmd(Key::N);

    let mut menu = table.section(Menu::Edit, &[Garden, Candidates, Campaign, Export, Play]);
    menu.add(Command::CopyLink, "Copy link")
        .tip("Copy a link that opens this garden in a playable page")
        .cmd(Key::L);

    let mut menu = table.section(Menu::Edit, &[Garden]);
    menu.add(Command::Duplicate, "Duplicate garden")
        .tip("Add a copy to the drafts")
        .cmd(Key::D);
    menu.add(Command::Rename, "Rename garden")
        .tip("Type a new name")
        .key(Key::F2);

    let mut menu = table.section(Menu::Edit, &[Garden, Campaign]);
    menu.add(Command::Delete, "Delete garden")
        .tip("Undo brings it back")
        .cmd(Key::Backspace);

    let mut menu = table.section(Menu::Edit, &[Garden, Campaign, PlayTests]);
    menu.add(Command::Replace, "Replace this garden…")
        .tip("See what else fits its slot. It keeps its name, its slot and its poem")
        .cmd(Key::R);

    let mut menu = table.section(Menu::Edit, &[Candidates, Campaign, Lab]);
    menu.add(Command::SelectAll, "Select all")
        .tip("Select every garden shown")
        .cmd(Key::A);

    let mut menu = table.section(Menu::Edit, &[Garden, Campaign, Poems]);
    menu.add(Command::Search, "Search")
        .tip("Type in the search field")
        .cmd(Key::F);

    let mut menu = table.section(Menu::Edit, &[Garden, Poems, PlayTests]);
    menu.add(Command::NextGarden, "Next garden")
        .tip("Go down the list")
        .key(Key::PageDown);
    menu.add(Command::PreviousGarden, "Previous garden")
        .tip("Go up the list")
        .key(Key::PageUp);
}

fn view_menu(table: &mut Table) {
    let mut menu = table.section(Menu::View, EVERYWHERE);
    for (screen, digit) in Screen::TABS.into_iter().zip(DIGITS) {
        menu.add(Command::Go(screen), format!("{screen} view"))
            .tip("Switch to this view")
            .cmd(digit);
    }

    menu.add(Command::ShowTable, "The campaign as a table")
        .tip("A row for each garden, to sort, filter and edit");
    menu.add(Command::Problems, "Problems")
        .tip("List the campaign's errors and warnings, and a curator's advice")
        .cmd_shift(Key::M);
    menu.add(Command::Theme(ThemePreference::System), "System theme")
        .tip("Light or dark, as the system is");
    menu.add(Command::Theme(ThemePreference::Light), "Light theme")
        .tip("Black on white");
    menu.add(Command::Theme(ThemePreference::Dark), "Dark theme")
        .tip("White on black");
    menu.add(Command::ReducedMotion, "Reduced motion")
        .tip("Show a raked garden at once, without the reveal");
}

fn candidate_and_campaign_tools(table: &mut Table) {
    let mut menu = table.section(Menu::Tools, &[Candidates]);
    menu.add(Command::Generate, "Generate")
        .tip("Run the recipe, or stop it")
        .key(Key::G);
    menu.add(Command::Rule(Some(Ruling::Kept)), "Keep")
        .tip("Keep it, and go on to the next")
        .key(Key::K);
    menu.add(Command::Rule(Some(Ruling::Maybe)), "Maybe")
        .tip("Put it aside, and go on to the next")
        .key(Key::M);
    menu.add(Command::Rule(Some(Ruling::Rejected)), "Reject")
        .tip("Its layout never comes back")
        .key(Key::X);
    menu.add(Command::Rule(None), "Undecide")
        .tip("Clear the verdict")
        .key(Key::U);
    menu.add(Command::MoreLikeThis, "More like this")
        .tip("Small changes to this layout that still pass its recipe")
        .key(Key::L);

    let mut menu = table.section(Menu::Tools, &[Candidates, Campaign, PlayTests, Lab]);
    menu.add(Command::Edit, "Open in the editor")
        .tip("Paint this garden. A candidate becomes a draft")
        .key(Key::Enter);

    let mut menu = table.section(Menu::Tools, &[Campaign]);
    menu.add(Command::Arrange, "Arrange by measurement")
        .tip("Preview new roles and order for every world");
    menu.add(Command::NewSlice, "New slice")
        .tip("Make a named list of gardens and days, to export, test or draw by itself");

    let mut menu = table.section(Menu::Tools, EVERYWHERE);
    menu.add(Command::EditWorlds, "Edit the worlds")
        .tip("Add, remove, rename and reorder worlds, and set what each asks for");
    menu.add(Command::AddWorld, "Add a world")
        .tip("Add an empty world after the last");
    menu.add(Command::StartOwnWorlds, "Start my own worlds")
        .tip("Begin with one blank world and no daily year. The worlds' gardens become drafts");
}

fn poem_and_export_tools(table: &mut Table) {
    let mut menu = table.section(Menu::Tools, &[Poems]);
    menu.add(Command::Assign, "Give this poem")
        .tip("Pair the selected poem with the selected garden")
        .key(Key::Enter);
    menu.add(Command::NextWithoutPoem, "Next without a poem")
        .tip("Select the next garden that has none")
        .key(Key::N);
    menu.add(Command::FillPoems, "Fill the empty ones")
        .tip("Give each garden without a poem the best unused one");
    menu.add(Command::NewPoem, "New poem")
        .tip("Add a poem to the library");
    menu.add(Command::AddBuiltInPoems, "Add the built-in poems")
        .tip("Those of the built-in campaign that the library lacks");
    menu.add(Command::FreeWaitingPoems, "Free the waiting poems")
        .tip("Forget the imported pairings of gardens that this project lacks");

    let mut menu = table.section(Menu::Tools, &[Export]);
    menu.add(Command::CopyImage, "Copy as image")
        .tip("Put this figure on the clipboard")
        .cmd_shift(Key::C);
}

fn play_test_tools(table: &mut Table) {
    let mut menu = table.section(Menu::Tools, &[PlayTests]);
    menu.add(Command::Replay, "Play or pause the replay")
        .tip("Watch the chosen tester, with long pauses cut short")
        .key(Key::Space);
    menu.add(Command::ExportFigures, "Export as CSV…")
        .tip("Save every played garden's figures, findings and comments as a table");
}

fn lab_tools(table: &mut Table) {
    let mut menu = table.section(Menu::Tools, &[Lab]);
    menu.add(Command::RunStudy, "Run or stop the study")
        .tip("Work out its table. The figures so far stay when it is stopped")
        .key(Key::R);
    menu.add(Command::CopyStudy, "Copy the study")
        .tip("Add a copy to your studies, to change it");
    menu.add(Command::DeleteStudy, "Delete the study")
        .tip("Remove it from the project. Undo brings it back");
    menu.add(Command::SendToCandidates, "Send to Candidates")
        .tip("The selected gardens, or else all that are behind the figure");
    menu.add(
        Command::SaveTable(TableFormat::Csv),
        "Save the table as CSV…",
    )
    .tip("A line for each figure, with its interval, for a spreadsheet");
    menu.add(
        Command::SaveTable(TableFormat::Markdown),
        "Save the table as Markdown…",
    )
    .tip("The table as it is shown, with its notes, for an essay");
    menu.add(Command::SavePlot, "Save the plot…")
        .tip("The plot as a figure, for an essay, a slide or print");

    let mut menu = table.section(Menu::Tools, EVERYWHERE);
    menu.add(Command::NewStudy, "New study")
        .tip("Ask the lab what a rule or a sampler does to many layouts");
}

fn play_tools(table: &mut Table) {
    let mut menu = table.section(Menu::Tools, &[Play]);
    menu.add(Command::StepBack, "Step back")
        .tip("Take back the last step")
        .key(Key::Backspace);
    menu.add(Command::Restart, "Start over")
        .tip("Go back to the gate")
        .key(Key::R);
    menu.add(Command::Restore, "Restore")
        .tip("Take back the last rewind")
        .key(Key::U);
    menu.add(Command::AskAbbot, "Ask the abbot")
        .tip("First the garden's hint, then a verdict on your walk")
        .key(Key::A);
    menu.add(Command::Onward, "Next garden")
        .tip("Go on in play order")
        .key(Key::Enter);

    let mut menu = table.section(
        Menu::Tools,
        &[Garden, Candidates, Campaign, Poems, Lab, Play],
    );
    menu.add(Command::Play, "Play or edit")
        .tip("Switch between editing and playing")
        .key(Key::P);

    let mut menu = table.section(Menu::Tools, EVERYWHERE);
    menu.add(Command::PlayCampaign, "Play the campaign")
        .tip("Every garden in order, as a player meets them");
}

fn help_menu(table: &mut Table) {
    let mut menu = table.section(Menu::Help, EVERYWHERE);
    menu.add(Command::Palette, "Command palette")
        .tip("Find any command or garden by name")
        .cmd(Key::K);
    menu.add(Command::Shortcuts, "Keyboard shortcuts")
        .tip("List every key")
        .key(Key::F1);
    menu.add(Command::Guide, "Guide to the rules")
        .tip("The marks in pictures, the measures and the roles");
    menu.add(Command::About, "About Samon")
        .tip("The version and the credits");
}
