//! Every command's menu, label, keys and tip.

use std::sync::LazyLock;

use egui::{Key, KeyboardShortcut, Modifiers, ThemePreference};
use strum::VariantArray;

use super::keys::{ARROWS, DIGITS};
use super::{Command, Screen, Show, Spec, Tool};
use crate::analysis::ClueKind;
use crate::garden::{Side, Symmetry, Transform};
use crate::generate::PairKind;
use crate::project::Ruling;

pub static TABLE: LazyLock<Vec<Spec>> = LazyLock::new(table);

#[rustfmt::skip]
fn table() -> Vec<Spec> {
    use Command as C;
    use Screen::{Campaign, Candidates, Garden, Play, Poems};
    let keys = |modifiers| move |key| Some(KeyboardShortcut::new(modifiers, key));
    let (key, shift) = (keys(Modifiers::NONE), keys(Modifiers::SHIFT));
    let (cmd, cmd_shift) = (keys(Modifiers::COMMAND), keys(Modifiers::COMMAND | Modifiers::SHIFT));
    let mut table = Vec::new();
    let mut add = |menu, screens, rows: &[(Command, &str, Option<KeyboardShortcut>, &'static str)]| {
        table.extend(rows.iter().map(|&(command, label, shortcut, tip)| Spec { command, menu, label: label.to_owned(), tip, shortcut, screens }));
    };
    add("File", &[], &[
        (C::NewProject, "New project", cmd_shift(Key::N), "Start with no gardens and no poems"),
        (C::OpenBuiltIn, "New from the built-in campaign", None, "Start from an unsaved copy of it"),
        (C::Open, "Open…", cmd(Key::O), "Open a project folder"),
        (C::Save, "Save", cmd(Key::S), "Write the files that changed"),
        (C::SaveAs, "Save as…", cmd_shift(Key::S), "Save into a new folder"),
        (C::Import, "Import…", cmd(Key::I), "Read one of the game's files, or any gardens"),
        (C::Export, "Export the campaign", cmd(Key::E), "Write the game's files and the figures"),
        (C::Quit, "Quit", cmd(Key::Q), "Close the workbench"),
    ]);
    add("Edit", &[], &[
        (C::Undo, "Undo", cmd(Key::Z), "Take back the last edit, in any view"),
        (C::Redo, "Redo", cmd_shift(Key::Z), "Make it again"),
        (C::Copy, "Copy as text", cmd(Key::C), "Copy the selected gardens, or the walk being played"),
        (C::Paste, "Paste gardens", cmd(Key::V), "Add the gardens on the clipboard as drafts"),
        (C::NewGarden, "New garden", cmd(Key::N), "Add a blank draft"),
    ]);
    add("Edit", &[Garden], &[
        (C::Duplicate, "Duplicate garden", cmd(Key::D), "Add a copy after this one"),
        (C::Rename, "Rename garden", key(Key::F2), "Type a new name"),
    ]);
    add("Edit", &[Garden, Campaign], &[(C::Delete, "Delete garden", cmd(Key::Backspace), "Undo brings it back")]);
    add("Edit", &[Candidates], &[(C::SelectAll, "Select all", cmd(Key::A), "Select every candidate shown")]);
    add("Edit", &[Garden, Poems], &[
        (C::Search, "Search", cmd(Key::F), "Type in the search field"),
        (C::NextGarden, "Next garden", key(Key::PageDown), "Go down the list"),
        (C::PreviousGarden, "Previous garden", key(Key::PageUp), "Go up the list"),
    ]);
    for (screen, digit) in Screen::TABS.into_iter().zip(DIGITS) {
        add("View", &[], &[(C::Go(screen), &format!("{screen} view"), cmd(digit), "Switch to this view")]);
    }
    add("View", &[], &[
        (C::Problems, "Problems", cmd_shift(Key::M), "List the campaign's errors and warnings"),
        (C::Theme(ThemePreference::System), "System theme", None, "Light or dark, as the system is"),
        (C::Theme(ThemePreference::Light), "Light theme", None, "Black on white"),
        (C::Theme(ThemePreference::Dark), "Dark theme", None, "White on black"),
        (C::ReducedMotion, "Reduced motion", None, "Show a raked garden at once, without the reveal"),
    ]);
    for (&tool, digit) in Tool::VARIANTS.iter().zip(DIGITS.into_iter().chain([Key::E])) {
        add("Tools/Brush", &[Garden], &[(C::Tool(tool), &format!("{tool} brush"), key(digit), tool.advice())]);
    }
    add("Tools/Brush", &[Garden], &[(C::ToolOption, "Next brush option", key(Key::X), "Across or down, ring or cells, or the groove's shape")]);
    let turn = |symmetry| C::Transform(Transform::Turn(symmetry));
    add("Tools/Board", &[Garden], &[
        (C::WideRake, "Wide rake", key(Key::W), "No U-turn in open sand, and the rake is set down by a wall or stone"),
        (turn(Symmetry::MIRROR_LEFT_RIGHT), "Mirror left to right", key(Key::M), "Every mark is carried along"),
        (turn(Symmetry::MIRROR_TOP_BOTTOM), "Mirror top to bottom", shift(Key::M), "Every mark is carried along"),
        (turn(Symmetry::CLOCKWISE), "Rotate clockwise", key(Key::R), "Every mark is carried along"),
        (turn(Symmetry::ANTICLOCKWISE), "Rotate anticlockwise", shift(Key::R), "Every mark is carried along"),
    ]);
    for (edge, arrow) in Side::ALL.into_iter().zip(ARROWS) {
        add("Tools/Board", &[Garden], &[
            (C::Transform(Transform::Grow(edge)), &format!("Grow at the {} edge", edge.name()), cmd(arrow), "Add a line of sand"),
            (C::Transform(Transform::Shrink(edge)), &format!("Shrink at the {} edge", edge.name()), cmd_shift(arrow), "Cut off a line"),
        ]);
    }
    add("Tools/Show", &[Garden], &[
        (C::Show(Show::WhatIf), "Show what if", key(Key::I), "What painting each cell with this brush would leave"),
        (C::Show(Show::Raking), "Show raking", key(Key::K), "The intended raking, or those of the selected bars"),
        (C::Show(Show::Flow), "Show flow", key(Key::F), "The share of rakings that cross each boundary"),
        (C::Show(Show::Parity), "Show parity", key(Key::C), "The checkerboard and its balance"),
        (C::Show(Show::Deductions), "Show deductions", key(Key::D), "The grader's solve, step by step"),
        (C::Forward, "Next raking or step", key(Key::N), "Page forward"),
        (C::Back, "Previous raking or step", key(Key::B), "Page back"),
    ]);
    add("Tools/Teaching pair", &[Garden, Campaign], &[(C::FindPair, "Search for a pair…", None, "Have the workbench find small pairs that hold")]);
    for &kind in PairKind::VARIANTS {
        add("Tools/Teaching pair", &[Garden], &[(C::MakePair(kind), &format!("Make a {kind} pair"), None, "This garden becomes B, and a linked A is added")]);
    }
    add("Tools", &[Garden], &[
        (C::Pin, "Pin this raking", None, "Make the par raking shown the intended one, or unpin it"),
        (C::Unique(ClueKind::Grooves), "Make unique: grooves", key(Key::U), "Add grooves until the raking shown is the only one"),
        (C::Unique(ClueKind::Pebbles), "Make unique: pebbles", shift(Key::U), "Add pebbles until the raking shown is the only one"),
        (C::DropSpareClues, "Remove spare clues", None, "Drop each clue whose loss lets no other raking in"),
    ]);
    add("Tools", &[Candidates], &[
        (C::Generate, "Generate", key(Key::G), "Run the recipe, or stop it"),
        (C::Rule(Some(Ruling::Kept)), "Keep", key(Key::K), "Keep it, and go on to the next"),
        (C::Rule(Some(Ruling::Maybe)), "Maybe", key(Key::M), "Put it aside, and go on to the next"),
        (C::Rule(Some(Ruling::Rejected)), "Reject", key(Key::X), "Its layout never comes back"),
        (C::Rule(None), "Undecide", key(Key::U), "Clear the verdict"),
        (C::MoreLikeThis, "More like this", key(Key::L), "Small changes to this layout that still pass its recipe"),
    ]);
    add("Tools", &[Candidates, Campaign], &[(C::Edit, "Open in the editor", key(Key::Enter), "A candidate becomes a draft")]);
    add("Tools", &[Campaign], &[(C::Arrange, "Arrange by measurement", None, "Preview new roles and order for every world")]);
    add("Tools", &[Poems], &[
        (C::Assign, "Give this poem", key(Key::Enter), "Pair the selected poem with the selected garden"),
        (C::NextWithoutPoem, "Next without a poem", key(Key::N), "Select the next garden that has none"),
        (C::FillPoems, "Fill the empty ones", None, "Give each garden without a poem the best unused one"),
        (C::NewPoem, "New poem", None, "Add a poem to the library"),
        (C::AddBuiltInPoems, "Add the built-in poems", None, "Those of the built-in campaign that the library lacks"),
        (C::FreeWaitingPoems, "Free the waiting poems", None, "Forget the imported pairings of gardens that this project lacks"),
    ]);
    add("Tools", &[Screen::Export], &[(C::CopyImage, "Copy as image", cmd_shift(Key::C), "Put this figure on the clipboard")]);
    add("Tools", &[Play], &[
        (C::StepBack, "Step back", key(Key::Backspace), "Take back the last step"),
        (C::Restart, "Start over", key(Key::R), "Go back to the gate"),
        (C::Restore, "Restore", key(Key::U), "Take back the last rewind"),
        (C::AskAbbot, "Ask the abbot", key(Key::A), "First the garden's hint, then a verdict on your walk"),
        (C::Onward, "Next garden", key(Key::Enter), "Go on in play order"),
    ]);
    add("Tools", &[Garden, Candidates, Campaign, Poems, Play], &[(C::Play, "Play or edit", key(Key::P), "Switch between editing and playing")]);
    add("Tools", &[], &[(C::PlayCampaign, "Play the campaign", None, "Every garden in order, as a player meets them")]);
    add("Help", &[], &[
        (C::Palette, "Command palette", cmd(Key::K), "Find any command by name"),
        (C::Shortcuts, "Keyboard shortcuts", key(Key::F1), "List every key"),
        (C::Guide, "Guide to the rules", None, "The marks in pictures, the measures and the roles"),
        (C::About, "About Samon", None, "The version and the credits"),
    ]);
    table
}
