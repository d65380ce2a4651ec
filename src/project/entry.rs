//! One authored garden, with all that the designer says about it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GardenId, Pairing, Place};
use crate::analysis::{HintChoice, Report, Spoken};
use crate::garden::{Draft, FormError, Garden, Transform, Walk};
use crate::generate::{Origin, PairKind};
use crate::referee;
use crate::template::{Role, World};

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

/// A designer's leave for a warning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Acceptance {
    pub note: String,
    /// What was accepted: a garden's fingerprint, or the words of a warning about the whole campaign.
    pub rules: String,
}

pub fn day_name(day: usize) -> String {
    format!("daily-{day:03}")
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: GardenId,
    pub name: String,
    /// `None` for a draft or a daily.
    #[serde(default)]
    pub world: Option<World>,
    #[serde(default)]
    pub role: Role,
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra: bool,
    /// Fractional, so that moving one garden rewrites one file. Ties go by id.
    #[serde(default)]
    pub order: f64,
    #[serde(rename = "garden", deserialize_with = "Draft::deserialize_strictly")]
    pub draft: Draft,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pair: Option<PairKind>,
    /// On the B of a pair: its A.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_half: Option<GardenId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub intro: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tone: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub demo: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hint: HintChoice,
    /// The designer's choice of intended raking.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pinned: Option<Walk>,
    /// Arranging by measurement leaves its role alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub role_pinned: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub poem: Option<Pairing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub status: Status,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: String,
    /// By the warning's code.
    #[serde(default, skip_serializing_if = "is_default")]
    pub accepted: BTreeMap<String, Acceptance>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<Origin>,
    /// For a daily: the words that name its recipe.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spec: Option<String>,
}

// No order or tone is ever NaN. Being `Eq` lets shared entries be compared by address.
impl Eq for Entry {}

impl Entry {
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
            status: Status::default(),
            notes: String::new(),
            accepted: BTreeMap::new(),
            origin: None,
            spec: None,
        }
    }

    pub fn daily(day: usize, draft: Draft, spec: String) -> Self {
        Self {
            id: GardenId::of_day(day),
            role: Role::Daily,
            spec: Some(spec),
            ..Self::new(day_name(day), draft)
        }
    }

    /// Whether the tone is in range, and a day is all that the game takes a day to be.
    pub fn is_sound(&self) -> bool {
        let is_plain_day = |day: usize| {
            self.name == day_name(day)
                && self.role == Role::Daily
                && self.world.is_none()
                && !self.extra
        };
        (0.0..=1.0).contains(&self.tone) && self.id.day().is_none_or(is_plain_day)
    }

    pub fn place(&self) -> Place {
        match self.world {
            _ if self.id.day().is_some() => Place::Daily,
            Some(world) => Place::World {
                world,
                extra: self.extra,
            },
            None => Place::Drafts,
        }
    }

    pub(super) fn set_place(&mut self, place: Place, order: f64) {
        (self.world, self.extra) = if let Place::World { world, extra } = place {
            (Some(world), extra)
        } else {
            (None, false)
        };
        self.order = order;
    }

    /// Whether the game gets it.
    pub fn is_exported(&self) -> bool {
        self.place() != Place::Drafts
    }

    /// Whether a pinned raking is still a par raking. True if there is none.
    pub fn pin_holds(&self, garden: &Garden, report: &Report) -> bool {
        self.pinned.as_ref().is_none_or(|walk| {
            referee::check_raking(garden, walk)
                .is_ok_and(|turns| Some(turns) == report.histogram.par())
        })
    }

    /// The pinned raking while it holds, else the automatic one.
    pub fn intended<'a>(&'a self, garden: &Garden, report: &'a Report) -> Option<&'a Walk> {
        self.pinned
            .as_ref()
            .filter(|_| self.pin_holds(garden, report))
            .or(report.intended.as_ref())
    }

    pub fn spoken_hint(&self, garden: &Garden, report: &Report) -> Option<Spoken> {
        self.hint.spoken(garden, report, self.role == Role::Trap)
    }

    /// Whether the designer's own hint was written for other rules than these.
    pub fn hint_needs_review(&self) -> bool {
        matches!(&self.hint, HintChoice::Own { written_for, .. } if *written_for != self.draft.fingerprint())
    }

    /// Carries the hint and the pinned raking along.
    pub(super) fn transform(&mut self, transform: Transform) -> Result<(), FormError> {
        let size = self.draft.size();
        self.draft = self.draft.transformed(transform)?;
        self.hint = self.hint.carried(size, transform);
        self.pinned = self
            .pinned
            .as_ref()
            .map(|walk| walk.carried(|cell| transform.cell(size, cell)));
        Ok(())
    }

    /// What a search looks through.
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
}
