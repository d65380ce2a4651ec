//! The commands, and the views, brushes and overlays that they name.

use egui::ThemePreference;

use crate::analysis::ClueKind;
use crate::garden::{Mirror, Transform};
use crate::generate::PairKind;
use crate::lab::TableFormat;
use crate::project::{Ruling, Whose};
use crate::texts;

/// A view that can fill the window.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::Display,
)]
#[serde(rename_all = "lowercase")]
pub enum Screen {
    #[default]
    Garden,
    Candidates,
    Campaign,
    Poems,
    #[strum(to_string = "Play-tests")]
    PlayTests,
    Export,
    Lab,
    /// No tab: it covers whichever it was started from.
    #[serde(skip)]
    Play,
}

impl Screen {
    /// From left to right.
    pub const TABS: [Self; 7] = [
        Self::Garden,
        Self::Candidates,
        Self::Campaign,
        Self::Poems,
        Self::PlayTests,
        Self::Export,
        Self::Lab,
    ];
}

/// A brush of the Garden view, in the order of their keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Tool {
    #[default]
    Stone,
    Ripple,
    Band,
    Block,
    Ring,
    Groove,
    Pale,
    Dark,
    Gate,
    #[strum(to_string = "Side gate")]
    SideGate,
    Eraser,
    Select,
}

impl Tool {
    /// How to use it, for its tooltip and the status line.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Stone => "Click or drag to lay stones. Drag a stone to move it.",
            Self::Ripple => "A stone whose 8 neighbours are raked in one piece.",
            Self::Band => "Drag across or down to lay a band, which is raked in straight runs.",
            Self::Block => "Click for a 3×3 ichimatsu block, or drag one across or down.",
            Self::Ring => "A stone in finished sand, which is neither walked nor turned against.",
            Self::Groove => "Drag to mark each cell passed through. Click to cycle the six shapes.",
            Self::Pale => "The stroke runs straight through a pale pebble.",
            Self::Dark => "The stroke turns at a dark pebble.",
            Self::Gate => "Click a cell on the edge, or the wall beside it.",
            Self::SideGate => "Click a cell on the edge to make the walk leave there.",
            Self::Eraser => "Removes a clue, then terrain, then a side gate.",
            Self::Select => "Drag over some cells, then move, copy, stamp, flip or clear them.",
        }
    }
}

/// What the board shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Show {
    #[strum(to_string = "What if")]
    WhatIf,
    #[default]
    Raking,
    Flow,
    Parity,
    Deductions,
    Pencil,
}

/// What can be done with a selected rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnSelection {
    Copy,
    Stamp,
    Flip(Mirror),
    Clear,
}

/// What the Play-tests view draws on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Trace {
    #[default]
    ParLost,
    Stuck,
    Walks,
    Hesitation,
}

impl Trace {
    pub fn long(self) -> &'static str {
        match self {
            Self::ParLost => "Where par was lost",
            Self::Stuck => "Where they got stuck",
            Self::Walks => "All walks",
            Self::Hesitation => "Hesitation",
        }
    }

    /// For a narrow window.
    pub fn short(self) -> &'static str {
        match self {
            Self::ParLost => "Par lost",
            Self::Stuck => "Stuck",
            Self::Walks | Self::Hesitation => self.long(),
        }
    }
}

/// Something that a designer can ask for. Its row in the table says what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewProject,
    OpenBuiltIn,
    Open,
    Save,
    SaveAs,
    Import,
    Export,
    ExportPage,
    ExportTestPage,
    Booklet,
    /// Write a sheet of texts.
    Texts(texts::Kind),
    ShowOnPhone,
    StopServing,
    Quit,
    /// Choose a side of the first clash.
    Settle(Whose),
    Undo,
    Redo,
    Copy,
    CopyLink,
    Paste,
    Go(Screen),
    Theme(ThemePreference),
    ReducedMotion,
    Problems,
    Palette,
    Shortcuts,
    Guide,
    About,
    NewGarden,
    Duplicate,
    Rename,
    Replace,
    Delete,
    Search,
    NextGarden,
    PreviousGarden,
    Tool(Tool),
    ToolOption,
    Selection(OnSelection),
    /// Repeat each stroke in a mirror, or in none.
    Mirror(Option<Mirror>),
    Coordinates,
    WideRake,
    Transform(Transform),
    Show(Show),
    Forward,
    Back,
    CheckPencil,
    PencilToStall,
    RubOutPencil,
    NextWalk,
    DrawDecoy,
    DeleteDecoy,
    KeepAsAnswer,
    Seek,
    StopSeeking,
    TakeFind,
    KeepFind,
    KeepVersion,
    CompareVersions,
    BackToPainting,
    Pin,
    Unique(ClueKind),
    DropSpareClues,
    MakePair(PairKind),
    FindPair,
    Play,
    PlayCampaign,
    Generate,
    Rule(Option<Ruling>),
    SelectAll,
    Edit,
    MoreLikeThis,
    Arrange,
    EditWorlds,
    AddWorld,
    StartOwnWorlds,
    ShowTable,
    NewSlice,
    NextWithoutPoem,
    Assign,
    FillPoems,
    NewPoem,
    AddBuiltInPoems,
    FreeWaitingPoems,
    Trace(Trace),
    Replay,
    ExportFigures,
    CopyImage,
    NewStudy,
    RunStudy,
    CopyStudy,
    DeleteStudy,
    SendToCandidates,
    SaveTable(TableFormat),
    SavePlot,
    StepBack,
    Restart,
    Restore,
    AskAbbot,
    Onward,
}
