//! What a page can tell the game, and what the game can ask of the page.
//!
//! `web/src/types.js` has the same shapes for JavaScript.

use serde::{Deserialize, Serialize};

use super::campaign::Campaign;
use super::practice::Choice;
use crate::garden::Side;
use crate::plane::Point;
use crate::play::Day;
use crate::play::report::TesterId;

/// When something happens.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Moment {
    /// On a clock that starts anywhere and never goes back.
    pub seconds: f64,
    pub today: Day,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// Time has passed.
    Tick,
    /// Places are in cells, from the top left corner of the sand.
    Press {
        at: Point,
    },
    Drag {
        through: Vec<Point>,
    },
    Release,
    Key {
        key: Keystroke,
    },
    /// A button was pressed. The view gave it this command.
    Command {
        command: Command,
    },
    /// The page's address has a fragment, or the player has pasted a link.
    Link {
        text: String,
    },
    /// Another tab has saved this progress.
    Stored {
        saved: String,
    },
    Watching {
        is_watched: bool,
    },
    Motion {
        is_reduced: bool,
    },
    /// How an effect went.
    Outcome {
        outcome: Outcome,
    },
    /// A tester has read the note on what is recorded, and pressed Start.
    Begin {
        tester: TesterId,
        nickname: String,
    },
    /// The browser has kept this report, from an earlier visit or another tab.
    Kept {
        report: String,
    },
    /// The tester's comment on the open garden is now this.
    Comment {
        text: String,
    },
    /// Whether the comment's field has the keyboard.
    Writing {
        is_writing: bool,
    },
    /// The tester is about to pass the report on.
    Sending,
    /// The device goes to another tester.
    NextTester,
    /// The workbench that served the page has sent the designer's latest edits.
    Edition {
        campaign: Box<Campaign>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Keystroke {
    Arrow(Side),
    Back,
    Restart,
    Ask,
    Enter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Garden,
    /// The list of worlds and their gardens.
    List,
    /// The poems that have been earned.
    Scroll,
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Play(Control),
    Next,
    /// Opens the campaign's garden at this index.
    Open(usize),
    Daily,
    BackToCampaign,
    /// Smooths away a raking that came in a link, to play its garden.
    PlayReceived,
    Share,
    CarryProgress,
    AcceptProgress,
    DeclineProgress,
    Show(Screen),
    ToggleGrooves,
    ToggleCheckerboard,
    ToggleCutOff,
    ToggleOpenAll,
    /// Folds or unfolds the extras of the world at this index.
    ToggleExtras(usize),
    Practice(Choice),
}

/// A button that acts on the open garden.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    StepBack,
    StartOver,
    Restore,
    Ask,
    AskWayBack,
    TakeAdvice,
    Watch,
    /// Commits the day's one raking.
    Rake,
    ReadPoem,
    /// Puts the poem away, so that the next garden does not come.
    Stay,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Copied,
    NotCopied,
    Saved,
    NotSaved,
}

/// Something that only the page can do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Effect {
    Sound {
        name: Sound,
    },
    Save {
        progress: String,
    },
    /// Keeps a copy of saved progress that could not be read, before it is overwritten.
    SetAside,
    /// Shares the text, followed by the page's own address with this fragment.
    Share {
        text: String,
        fragment: String,
    },
    /// Gives the keyboard to the garden.
    FocusGarden,
    /// The tester's report is now this, to be kept and passed on.
    Report {
        tester: TesterId,
        text: String,
        /// Whether no garden has been played yet.
        is_empty: bool,
    },
    /// Keeps a copy of a report that could not be read, before it is overwritten.
    SetReportAside,
    ForgetReport,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    Step,
    Refusal,
    Seal,
    /// It rings at the close of a world.
    Bell,
}
