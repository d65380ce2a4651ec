//! The walks that stay on the board: the answer, the habits and the designer's decoys. All are
//! judged again after every stroke.

mod drawing;
mod rows;

use strum::VariantArray;

use super::GardenNeeds;
use super::live::Live;
use crate::analysis::{Habit, JudgedWalk, Solved};
use crate::figure::{Palette, Scene};
use crate::garden::{Draft, Walk};
use crate::project::Entry;
use crate::ui::kit::jobs::Latest;
use crate::ui::kit::memo::Same;
use crate::words::shortened;

/// One of a garden's walks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Which {
    #[default]
    Answer,
    Habit(Habit),
    /// The kept walk at this index. One past the last is a decoy that is still to be drawn.
    Decoy(usize),
}

impl Which {
    fn all(entry: &Entry) -> Vec<Self> {
        let mut all = vec![Self::Answer];
        all.extend(Habit::VARIANTS.iter().copied().map(Self::Habit));
        all.extend((0..entry.walks.len()).map(Self::Decoy));
        all
    }

    /// Its name where a verdict must fit beside it.
    pub fn short_name(self, entry: &Entry) -> String {
        shortened(&self.name(entry), 14)
    }

    pub fn name(self, entry: &Entry) -> String {
        match self {
            Self::Answer => "The answer".to_owned(),
            Self::Habit(habit) => habit.to_string(),
            Self::Decoy(index) => match entry.walks.get(index) {
                Some(kept) => kept.name.clone(),
                None => "A new decoy".to_owned(),
            },
        }
    }
}

/// The habits and some decoys, judged in one garden.
pub struct Judgement {
    /// In the order of [`Habit::VARIANTS`].
    habits: Vec<JudgedWalk>,
    decoys: Vec<JudgedWalk>,
}

impl Judgement {
    pub fn of(solved: &Solved, decoys: Vec<Walk>) -> Self {
        let habits = Habit::VARIANTS
            .iter()
            .map(|habit| habit.walk(&solved.garden));
        Self {
            habits: habits.map(|walk| solved.follow(walk)).collect(),
            decoys: decoys.into_iter().map(|walk| solved.follow(walk)).collect(),
        }
    }

    /// `None` for the answer, which is not judged.
    pub fn get(&self, which: Which) -> Option<&JudgedWalk> {
        match which {
            Which::Answer => None,
            Which::Habit(habit) => self.habits.get(habit as usize),
            Which::Decoy(index) => self.decoys.get(index),
        }
    }
}

#[derive(Default)]
pub struct Walks {
    /// The one that is drawn on the board.
    pub chosen: Which,
    /// Whether a drag on the board draws the chosen decoy.
    is_drawing: bool,
    /// The chosen decoy, as the drag in progress leaves it.
    in_hand: Option<Walk>,
    judgement: Latest<(Same<Solved>, Vec<Walk>), Judgement>,
    /// Whether `judgement` is of some garden that can be solved.
    is_judged: bool,
}

impl Walks {
    /// Call every frame, after the analysis has followed the garden.
    pub fn follow(&mut self, needs: &GardenNeeds<'_>, entry: &Entry, live: &Live) {
        // An undo may have taken the chosen decoy away.
        if let Which::Decoy(index) = self.chosen
            && index >= entry.walks.len() + usize::from(self.is_drawing)
        {
            self.choose(Which::Answer);
        }
        let Some(analysis) = live.current() else {
            return;
        };
        self.is_judged = analysis.solved().is_some();
        if let Some(solved) = analysis.solved() {
            let question = (Same(solved.clone()), self.decoys(entry));
            let workers = &needs.background.workers;
            self.judgement
                .ask(workers, question, |(Same(solved), decoys), _| {
                    Ok(Judgement::of(&solved, decoys))
                });
        }
    }

    /// The kept walks, with the one in hand in its place.
    pub fn decoys(&self, entry: &Entry) -> Vec<Walk> {
        let mut decoys: Vec<Walk> = entry.walks.iter().map(|kept| kept.walk.clone()).collect();
        if let (Which::Decoy(index), Some(walk)) = (self.chosen, &self.in_hand) {
            match decoys.get_mut(index) {
                Some(decoy) => *decoy = walk.clone(),
                None => decoys.push(walk.clone()),
            }
        }
        decoys
    }

    pub fn choose(&mut self, which: Which) {
        self.stop_drawing();
        self.chosen = which;
    }

    /// Goes round the list.
    pub fn choose_next(&mut self, entry: &Entry) {
        let all = Which::all(entry);
        let after = all.iter().skip_while(|&&which| which != self.chosen).nth(1);
        self.choose(after.copied().unwrap_or_default());
    }

    /// A walk's newest judgement, which may be of the garden as it was a stroke ago.
    pub fn judged(&self, which: Which) -> Option<&JudgedWalk> {
        if !self.is_judged {
            return None;
        }
        self.judgement.last()?.get(which)
    }

    /// The chosen walk itself. `None` if there is none, or it is not known yet.
    pub fn chosen_walk(&self, entry: &Entry, live: &Live) -> Option<Walk> {
        match self.chosen {
            Which::Answer => live.answer(entry).cloned(),
            Which::Habit(habit) => Some(habit.walk(&live.solved()?.garden)),
            Which::Decoy(index) => Some(entry.walks.get(index)?.walk.clone()),
        }
    }

    /// Draws the chosen walk over a bare board, with the answer faint beneath it.
    pub fn draw(
        &self,
        scene: &mut Scene,
        entry: &Entry,
        draft: &Draft,
        live: &Live,
        palette: &Palette,
    ) {
        // The answer would only distract from a walk that is being drawn.
        let answer = if self.is_drawing {
            None
        } else {
            live.answer(entry)
        };
        scene.walks(draft, answer, self.judged(self.chosen), palette);
        if self.is_drawing && self.judged(self.chosen).is_none() {
            scene.mark(&[draft.gate().cell], palette.accent);
        }
    }
}
