//! The rows of the Garden view's own tools.

use egui::Key;
use strum::VariantArray;

use super::Table;
use crate::analysis::ClueKind;
use crate::garden::{Mirror, Side, Symmetry, Transform};
use crate::generate::PairKind;
use crate::ui::commands::command::Screen::{Campaign, Garden, PlayTests};
use crate::ui::commands::command::{Command, OnSelection, Show, Tool, Trace};
use crate::ui::commands::spec::{DIGITS, Menu, arrow_key};

pub(super) fn add_rows(table: &mut Table) {
    brushes(table);
    selection(table);
    board_tools(table);
    overlays(table);
    intent(table);
    garden_tools(table);
}

fn brushes(table: &mut Table) {
    let mut menu = table.section(Menu::Brush, &[Garden]);
    for (&tool, digit) in Tool::VARIANTS
        .iter()
        .zip(DIGITS.into_iter().chain([Key::E, Key::A]))
    {
        menu.add(Command::Tool(tool), format!("{tool} brush"))
            .tip(tool.advice())
            .key(digit);
    }

    menu.add(Command::ToolOption, "Next brush option")
        .tip("Across or down, ring or cells, or the groove's shape")
        .key(Key::X);
}

fn selection(table: &mut Table) {
    let flip = |mirror| Command::Selection(OnSelection::Flip(mirror));
    let mut menu = table.section(Menu::Selection, &[Garden]);
    menu.add(Command::Selection(OnSelection::Copy), "Copy the selection")
        .tip("Paste then stamps it, here or in another garden");
    menu.add(
        Command::Selection(OnSelection::Stamp),
        "Stamp the selection",
    )
    .tip("Lay a copy of it, or of what was last copied, with each click")
    .key(Key::T);
    menu.add(flip(Mirror::LeftRight), "Flip the selection across")
        .tip("Swap its left and right");
    menu.add(flip(Mirror::TopBottom), "Flip the selection down")
        .tip("Swap its top and bottom");
    menu.add(
        Command::Selection(OnSelection::Clear),
        "Clear the selection",
    )
    .tip("Leave plain sand there");
}

fn intent(table: &mut Table) {
    let mut menu = table.section(Menu::Intent, &[Garden]);
    menu.add(Command::Seek, "Seek…")
        .tip("Say what you want of this garden, and have the nearest ones that do it found")
        .key(Key::S);
    menu.add(Command::StopSeeking, "Stop seeking")
        .tip("What has been found stays");
    menu.add(Command::TakeFind, "Take this find")
        .tip("Make it the garden, in one undo step");
    menu.add(Command::KeepFind, "Keep this find as a version")
        .tip("The garden stays as it is");
    menu.add(Command::BackToPainting, "Back to painting")
        .tip("Leave Seek, or the versions. Esc does too");

    menu.add(Command::NextWalk, "Show the next walk")
        .tip("The answer, each habit, then your decoys")
        .key(Key::H);
    menu.add(Command::DrawDecoy, "Draw a decoy")
        .tip("Draw a walk that should look right. It is judged again after every stroke")
        .shift(Key::H);
    menu.add(Command::DeleteDecoy, "Delete this decoy")
        .tip("Undo brings it back");
    menu.add(Command::KeepAsAnswer, "Keep this walk as the answer…")
        .tip("Put stones on the sand that it misses, and seek the clues that make it par");

    menu.add(Command::KeepVersion, "Keep this layout as a version")
        .tip("It is saved with the garden, and never exported")
        .key(Key::V);
    menu.add(Command::CompareVersions, "Compare versions")
        .tip("Set them side by side, to rename, use or delete")
        .shift(Key::V);
}

fn board_tools(table: &mut Table) {
    let turn = |symmetry| Command::Transform(Transform::Turn(symmetry));
    let mut menu = table.section(Menu::Board, &[Garden]);
    menu.add(Command::WideRake, "Wide rake")
        .tip("No U-turn in open sand, and the rake is set down by a wall or stone")
        .key(Key::W);
    menu.add(Command::Mirror(None), "Paint without a mirror")
        .tip("Each stroke is laid once");
    for &mirror in Mirror::VARIANTS {
        menu.add(
            Command::Mirror(Some(mirror)),
            format!("Paint with a mirror: {}", mirror.name()),
        )
        .tip("Each stroke is repeated in its image. Gates are not");
    }
    menu.add(turn(Symmetry::MIRROR_LEFT_RIGHT), "Mirror left to right")
        .tip("Every mark is carried along")
        .key(Key::M);
    menu.add(turn(Symmetry::MIRROR_TOP_BOTTOM), "Mirror top to bottom")
        .tip("Every mark is carried along")
        .shift(Key::M);
    menu.add(turn(Symmetry::CLOCKWISE), "Rotate clockwise")
        .tip("Every mark is carried along")
        .key(Key::R);
    menu.add(turn(Symmetry::ANTICLOCKWISE), "Rotate anticlockwise")
        .tip("Every mark is carried along")
        .shift(Key::R);

    for edge in Side::ALL {
        menu.add(
            Command::Transform(Transform::Grow(edge)),
            format!("Grow at the {} edge", edge.name()),
        )
        .tip("Add a line of sand")
        .cmd(arrow_key(edge));
        menu.add(
            Command::Transform(Transform::Shrink(edge)),
            format!("Shrink at the {} edge", edge.name()),
        )
        .tip("Cut off a line")
        .cmd_shift(arrow_key(edge));
    }
}

fn overlays(table: &mut Table) {
    let mut menu = table.section(Menu::Show, &[Garden]);
    menu.add(Command::Show(Show::WhatIf), "Show what if")
        .tip("What painting each cell with this brush would leave")
        .key(Key::I);
    menu.add(Command::Show(Show::Raking), "Show raking")
        .tip("The intended raking, or those of the selected bars")
        .key(Key::K);
    menu.add(Command::Show(Show::Flow), "Show flow")
        .tip("The share of rakings that cross each boundary")
        .key(Key::F);
    menu.add(Command::Show(Show::Parity), "Show parity")
        .tip("The checkerboard and its balance")
        .key(Key::C);
    menu.add(Command::Show(Show::Deductions), "Show deductions")
        .tip("The grader's solve, step by step")
        .key(Key::D);
    menu.add(Command::Show(Show::Pencil), "Show pencil marks")
        .tip("Solve the garden by hand, as a player would")
        .key(Key::L);
    menu.add(Command::Coordinates, "Show coordinates")
        .tip("Number the rows and columns, as messages do")
        .key(Key::G);
    menu.add(Command::CheckPencil, "Check the pencil marks")
        .tip("Show a false mark, the next plain deduction, or where the rules stall");
    menu.add(Command::PencilToStall, "Pencil on to the stall")
        .tip("Mark all that the rules decide, and show where it takes lookahead");
    menu.add(Command::RubOutPencil, "Rub out the pencil marks")
        .tip("They are never saved");

    let mut menu = table.section(Menu::Show, &[PlayTests]);
    for (&trace, digit) in Trace::VARIANTS.iter().zip(DIGITS) {
        menu.add(
            Command::Trace(trace),
            format!("Show {}", trace.long().to_lowercase()),
        )
        .tip("Draw this on the board, from all the garden's testers")
        .key(digit);
    }

    let mut menu = table.section(Menu::Show, &[Garden, PlayTests]);
    menu.add(Command::Forward, "Next raking or step")
        .tip("Page forward")
        .key(Key::N);
    menu.add(Command::Back, "Previous raking or step")
        .tip("Page back")
        .key(Key::B);
}

fn garden_tools(table: &mut Table) {
    let mut menu = table.section(Menu::TeachingPair, &[Garden, Campaign]);
    menu.add(Command::FindPair, "Search for a pair…")
        .tip("Have the workbench find small pairs that hold");

    let mut menu = table.section(Menu::TeachingPair, &[Garden]);
    for &kind in PairKind::VARIANTS {
        menu.add(Command::MakePair(kind), format!("Make a {kind} pair"))
            .tip("This garden becomes B, and a linked A is added");
    }

    let mut menu = table.section(Menu::Tools, &[Garden]);
    menu.add(Command::Pin, "Pin this raking")
        .tip("Make the par raking shown the intended one, or unpin it");
    menu.add(Command::Unique(ClueKind::Grooves), "Make unique: grooves")
        .tip("Add grooves until the raking shown is the only one")
        .key(Key::U);
    menu.add(Command::Unique(ClueKind::Pebbles), "Make unique: pebbles")
        .tip("Add pebbles until the raking shown is the only one")
        .shift(Key::U);
    menu.add(Command::DropSpareClues, "Remove spare clues")
        .tip("Drop each clue whose loss lets no other raking in");
}
