//! One authored garden, with all that the designer says about it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::defaults::is_default;
use super::id::GardenId;
use super::kept::{KeptVersion, KeptWalk};
use super::pairing::Pairing;
use super::place::Place;
use super::pool::working_name;
use super::review::WrittenFor;
use crate::analysis::{Analysis, Counts, HintChoice, Report, Reports, Spoken};
use crate::cancel::{Cancel, Cancelled};
use crate::garden::{Draft, FormError, Garden, Transform, Walk};
use crate::generate::{Origin, PairKind};
use crate::referee;
use crate::template::{Role, World};

/// How finished the designer thinks a garden is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    #[default]
    Sketch,
    Ready,
    PlayTested,
}

/// The designer's decision to live with a warning, for as long as its facts stay the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Acceptance {
    /// Why the warning does not matter.
    pub note: String,
    /// What was accepted: the garden's fingerprint, or the stored form of a warning about no one
    /// garden. `check` writes and compares it.
    pub rules: String,
}

/// The name that the game gives the garden of a day of the year, such as `daily-007`.
pub fn day_name(day: usize) -> String {
    format!("daily-{day:03}")
}

/// A garden of the project: its layout, its place, and what the designer says about it. It is
/// saved in this form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: GardenId,
    pub name: String,
    /// Its world in the campaign. `None` for a draft or a day.
    #[serde(default)]
    pub world: Option<World>,
    /// What it is for on a main path.
    #[serde(default)]
    pub role: Role,
    /// Whether it is one of its world's extras, and so off the main path.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra: bool,
    /// Its position in its list, lowest first, with ties going by id. It is a fraction, so that a
    /// garden can move between two others without their files being rewritten.
    #[serde(default)]
    pub order: f64,
    /// Its layout, which may be malformed.
    #[serde(rename = "garden", deserialize_with = "Draft::deserialize_strictly")]
    pub draft: Draft,
    /// For a half of a teaching pair: the change that the pair teaches.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pair: Option<PairKind>,
    /// For the B of a pair: its A.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_half: Option<GardenId>,
    /// The line that the player is shown on entering.
    #[serde(default, skip_serializing_if = "is_default")]
    pub intro: Option<String>,
    /// The game's `tone` for the garden, from 0 to 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tone: f64,
    /// The game's `demo` flag, which the B of a new pair is given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub demo: bool,
    /// How its hint is arrived at.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hint: HintChoice,
    /// The designer's choice of intended raking.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pinned: Option<Walk>,
    /// Whether arranging by measurement must leave its role alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub role_pinned: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub poem: Option<Pairing>,
    /// Which of its texts were written for other rules.
    #[serde(default, skip_serializing_if = "is_default")]
    pub written_for: WrittenFor,
    #[serde(default, skip_serializing_if = "is_default")]
    pub status: Status,
    /// The designer's own notes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: String,
    /// The accepted warnings about it, by their codes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub accepted: BTreeMap<String, Acceptance>,
    /// For a generated garden: the recipe, seed and attempt that made it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<Origin>,
    /// For a day: the words that name its recipe.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spec: Option<String>,
    /// The walks that the designer drew, which are judged again after every edit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub walks: Vec<KeptWalk>,
    /// Other layouts that the designer keeps, oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub versions: Vec<KeptVersion>,
}

// No order or tone is ever NaN, so an entry always equals itself. Saying so lets `Arc` compare
// shared entries by address, which makes comparing two states of a project cheap.
impl Eq for Entry {}

impl Entry {
    /// The name of a blank garden.
    pub const NEW_NAME: &str = "New garden";

    /// A draft, with a fresh id.
    pub fn new(name: impl Into<String>, draft: Draft) -> Self {
        Self {
            id: GardenId::mint(),
            name: name.into(),
            world: None,
            role: Role::default(),
            extra: false,
            order: 0.0,
            draft,
            pair: None,
            first_half: None,
            intro: None,
            tone: 0.0,
            demo: false,
            hint: HintChoice::default(),
            pinned: None,
            role_pinned: false,
            poem: None,
            written_for: WrittenFor::default(),
            status: Status::default(),
            notes: String::new(),
            accepted: BTreeMap::new(),
            origin: None,
            spec: None,
            walks: Vec::new(),
            versions: Vec::new(),
        }
    }

    /// The garden of a day of the year, with that day's id and name.
    pub fn daily(day: usize, draft: Draft, spec: String) -> Self {
        Self {
            id: GardenId::of_day(day),
            role: Role::Daily,
            spec: Some(spec),
            ..Self::new(day_name(day), draft)
        }
    }

    /// Whether its fields agree with what the game assumes: the tone is in range, and a day has
    /// its day's name, the daily role and no place in the campaign.
    pub fn is_sound(&self) -> bool {
        let is_plain_day = |day: usize| {
            self.name == day_name(day)
                && self.role == Role::Daily
                && self.world.is_none()
                && !self.extra
        };
        (0.0..=1.0).contains(&self.tone) && self.id.day().is_none_or(is_plain_day)
    }

    /// The list that it is in.
    pub fn place(&self) -> Place {
        if self.id.day().is_some() {
            return Place::Daily;
        }
        match self.world {
            Some(world) => Place::World {
                world,
                extra: self.extra,
            },
            None => Place::Drafts,
        }
    }

    pub(super) fn set_place(&mut self, place: Place, order: f64) {
        match place {
            Place::World { world, extra } => {
                self.world = Some(world);
                self.extra = extra;
            }
            Place::Drafts | Place::Daily => {
                self.world = None;
                self.extra = false;
            }
        }
        self.order = order;
    }

    /// Whether the game gets it, as it does everything but drafts.
    pub fn is_exported(&self) -> bool {
        self.place() != Place::Drafts
    }

    /// Whether the window works its figures out before it is opened. A very large draft can take
    /// seconds, and nothing else needs them.
    pub fn is_measured_unasked(&self) -> bool {
        const MOST_CELLS: usize = 100;
        self.is_exported() || self.draft.size().area() <= MOST_CELLS
    }

    /// Whether a pinned raking is still a par raking. True if there is none.
    pub fn pin_holds(&self, garden: &Garden, counts: &Counts) -> bool {
        let Some(walk) = &self.pinned else {
            return true;
        };
        referee::check_raking(garden, walk).is_ok_and(|turns| Some(turns) == counts.histogram.par())
    }

    /// The raking to show as the answer: the pinned one while it holds, else the automatic one.
    pub fn intended<'a>(&'a self, garden: &Garden, counts: &'a Counts) -> Option<&'a Walk> {
        match &self.pinned {
            Some(pinned) if self.pin_holds(garden, counts) => Some(pinned),
            _ => counts.intended.as_ref(),
        }
    }

    /// The hint that the player is given. `None` if the garden has no raking to speak of.
    pub fn spoken_hint(&self, garden: &Garden, report: &Report) -> Option<Spoken> {
        let is_trap = self.role == Role::Trap;
        self.hint.spoken(garden, report, is_trap)
    }

    /// The same, solving the garden if `reports` lacks what that takes.
    pub fn find_hint(
        &self,
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Option<Spoken>, Cancelled> {
        let Ok(garden) = self.draft.validate() else {
            return Ok(None);
        };
        if self.hint.needs_a_report() {
            return Ok(self.spoken_hint(&garden, &*reports.report(&garden, cancel)?));
        }
        Ok(self
            .hint
            .chosen(&garden, &reports.assess(&garden, cancel)?.histogram))
    }

    /// The hint in other words, for the same cells. With no words it is left to the workbench.
    /// `spoken` is the hint as it is given now.
    pub fn reworded_hint(&self, words: &str, spoken: Option<&Spoken>) -> HintChoice {
        let words = words.to_owned();
        match &self.hint {
            HintChoice::Fact { fact, .. } => HintChoice::Fact {
                fact: fact.clone(),
                words: (!words.is_empty()).then_some(words),
            },
            _ if words.is_empty() => HintChoice::Automatic,
            other => HintChoice::Own {
                words,
                cells: match other {
                    HintChoice::Own { cells, .. } => cells.clone(),
                    _ => spoken.map(|it| it.cells.clone()).unwrap_or_default(),
                },
                written_for: self.draft.fingerprint(),
            },
        }
    }

    /// The hint, as far as an unfinished analysis allows: a chosen one at once, and an automatic
    /// one when it has been found.
    pub fn hint_so_far(&self, analysis: &Analysis) -> Option<Spoken> {
        let solved = analysis.solved()?;
        match analysis.report() {
            Some(report) => self.spoken_hint(&solved.garden, report),
            None => self.hint.chosen(&solved.garden, &solved.histogram),
        }
    }

    /// Resizes, mirrors or rotates the layout, and carries the hint and the walks along.
    pub(super) fn transform(&mut self, transform: Transform) -> Result<(), FormError> {
        let size = self.draft.size();
        self.draft = self.draft.transformed(transform)?;
        self.hint = self.hint.carried(size, transform);
        let drawn = self.walks.iter_mut().map(|kept| &mut kept.walk);
        for walk in drawn.chain(&mut self.pinned) {
            *walk = walk.carried(|cell| transform.cell(size, cell));
        }
        Ok(())
    }

    /// The text that a search for gardens looks through.
    pub fn searchable(&self) -> String {
        let rules: Vec<String> = self
            .draft
            .mechanics()
            .map(|mechanic| mechanic.to_string())
            .collect();
        format!(
            "{} {} {} {} {} {}",
            self.name,
            self.role,
            self.status,
            self.notes,
            self.intro.as_deref().unwrap_or_default(),
            rules.join(" ")
        )
    }

    /// Whether it still has the name that it was given when it was made.
    pub fn is_unnamed(&self) -> bool {
        match &self.origin {
            Some(origin) => self.name == working_name(origin),
            None => self.name.starts_with(Self::NEW_NAME),
        }
    }
}
