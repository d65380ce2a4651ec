//! Passes of assumptions, each refuted or not by the rules and by shallower passes.

use super::board::{Edge, Sides, State, bit};
use super::rules::{Clash, Rules};
use super::steps::{Recorder, Trace};
use crate::cancel::Cancel;

pub(super) enum Halt {
    Clash(Clash),
    Cancelled,
    /// More steps than the caller cares to hear of.
    TooMany,
}

pub(super) struct Passes<'a> {
    /// 0 follows an assumption by the rules alone; 1 by passes of depth 0 too.
    pub depth: u8,
    /// Assumptions known to be part of a raking, which therefore cannot be refuted.
    pub truth: &'a Sides,
    pub most_steps: u32,
    pub cancel: &'a Cancel,
}

impl Passes<'_> {
    /// Repeats passes until one changes nothing, and counts their steps.
    pub fn run<T: Trace>(
        &self,
        rules: &mut Rules<'_>,
        state: &mut State,
        trace: &mut T,
    ) -> Result<u32, Halt> {
        let board = rules.board;
        // Whatever follows from an assumption that stands, stands too. That holds until the next step is taken.
        let mut safe = *self.truth;
        let (mut steps, mut steps_before) = (0, None);
        while steps_before.replace(steps) != Some(steps) {
            self.cancel.check().map_err(|_| Halt::Cancelled)?;
            for &edge in &board.boundaries {
                for raked in [true, false] {
                    if !state.is_unknown(edge)
                        || safe[usize::from(edge.0)] & bit(edge.1, raked) != 0
                    {
                        continue;
                    }
                    let mut attempt = *state;
                    match self.attempt(rules, &mut attempt, edge, raked, &mut ()) {
                        Ok(()) => safe
                            .iter_mut()
                            .zip(&attempt.sides)
                            .for_each(|(safe, sides)| *safe |= sides),
                        Err(Halt::Clash(_)) if steps == self.most_steps => {
                            return Err(Halt::TooMany);
                        }
                        Err(Halt::Clash(clash)) => {
                            if T::LISTENS {
                                let mut recorder = Recorder::new(board);
                                _ = self.attempt(
                                    rules,
                                    &mut state.clone(),
                                    edge,
                                    raked,
                                    &mut recorder,
                                );
                                trace.refuted(recorder, clash, self.depth > 0);
                            }
                            rules
                                .assume(state, edge, !raked, trace)
                                .map_err(Halt::Clash)?;
                            steps += 1;
                            safe = *self.truth;
                        }
                        Err(halt) => return Err(halt),
                    }
                }
            }
        }
        Ok(steps)
    }

    fn attempt(
        &self,
        rules: &mut Rules<'_>,
        state: &mut State,
        edge: Edge,
        raked: bool,
        trace: &mut impl Trace,
    ) -> Result<(), Halt> {
        rules
            .assume(state, edge, raked, trace)
            .map_err(Halt::Clash)?;
        if self.depth > 0 {
            let inner = Passes {
                depth: 0,
                truth: &[0; _],
                most_steps: u32::MAX,
                cancel: self.cancel,
            };
            inner.run(rules, state, trace)?;
        }
        Ok(())
    }
}
