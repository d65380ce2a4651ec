//! The timed actions in one garden, as a line of text.
//!
//! Each deed is a symbol, with the tenths of a second since the last deed in front of it unless
//! that is 0. So `35()N4NE20[1]` says: after 3.5 seconds the tester took up a fresh garden and
//! stepped in, 0.4 seconds later went up and right, and 2 seconds later went back to the first cell.
//!
//! | Symbol | Deed |
//! | --- | --- |
//! | `N` `E` `S` `W` | A step. |
//! | `B` `R` `U` | Step back, start over, and restore. |
//! | `[3]` | Keep only the first three cells. |
//! | `A` `Q` `T` | Ask the abbot, ask him the way back, and take his advice. |
//! | `M` | A press where the monk cannot go. |
//! | `!` | Let go of a finished walk, for the monk to rake it. |
//! | `(NNE)` | Take up the garden, with these steps from the gateway already walked. |

use serde::{Deserialize, Serialize};

use crate::garden::{Side, Size};
use crate::play::Action;

/// The actions that are written as one letter, other than steps.
const LETTERS: [(char, Action); 7] = [
    ('B', Action::StepBack),
    ('R', Action::Restart),
    ('U', Action::Restore),
    ('A', Action::Ask),
    ('Q', Action::AskWayBack),
    ('T', Action::TakeAdvice),
    ('M', Action::Miss),
];

/// Something that a tester did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// A new round begins, as it does on coming to a garden or reloading the page. The steps are
    /// those of the walk that the page had kept, starting with the one in through the gate.
    TakeUp(Vec<Side>),
    Act(Action),
    /// A whole walk can still be dragged back while the finger is down, so it counts only from here.
    /// A replay believes this only of a walk that is a raking.
    Finish,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timed {
    /// The tenths of a second since the deed before.
    pub pause: u32,
    pub deed: Deed,
}

/// Deeds in order. They are kept as text, which takes a twentieth of the memory of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Log(String);

impl Log {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The characters that it takes, which is two or three for each deed.
    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, pause: u32, deed: &Deed) {
        if pause > 0 {
            self.0 += &pause.to_string();
        }
        match deed {
            Deed::TakeUp(steps) => {
                self.0.push('(');
                self.0.extend(steps.iter().map(|side| side.letter()));
                self.0.push(')');
            }
            Deed::Finish => self.0.push('!'),
            Deed::Act(Action::Step(side)) => self.0.push(side.letter()),
            Deed::Act(Action::Rewind { cells }) => self.0 += &format!("[{cells}]"),
            Deed::Act(action) => {
                let found = LETTERS.iter().find(|(_, named)| named == action);
                self.0.extend(found.map(|(letter, _)| letter));
            }
        }
    }

    pub fn deeds(&self) -> impl Iterator<Item = Timed> {
        let mut rest = self.0.as_str();
        std::iter::from_fn(move || take_deed(&mut rest))
    }
}

impl TryFrom<String> for Log {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut rest = text.as_str();
        while !rest.is_empty() {
            take_deed(&mut rest).ok_or("an action is not one of the game's")?;
        }
        Ok(Self(text))
    }
}

/// Reads one deed off the front of a text. `None` if it does not begin with one.
fn take_deed(text: &mut &str) -> Option<Timed> {
    let digits = text.find(|c: char| !c.is_ascii_digit())?;
    let (number, rest) = text.split_at(digits);
    let pause = if digits == 0 { 0 } else { number.parse().ok()? };

    let mut symbols = rest.chars();
    let symbol = symbols.next()?;
    *text = symbols.as_str();
    let deed = match symbol {
        '(' => {
            let moves = take_until(')', text).filter(|it| it.len() <= Size::MOST_CELLS)?;
            let steps = moves.chars().map(Side::from_letter);
            Deed::TakeUp(steps.collect::<Option<_>>()?)
        }
        '!' => Deed::Finish,
        '[' => {
            let cells = take_until(']', text)?.parse().ok()?;
            Deed::Act(Action::Rewind { cells })
        }
        _ => match LETTERS.iter().find(|(letter, _)| *letter == symbol) {
            Some(&(_, action)) => Deed::Act(action),
            None => Deed::Act(Action::Step(Side::from_letter(symbol)?)),
        },
    };
    Some(Timed { pause, deed })
}

fn take_until<'a>(closing: char, text: &mut &'a str) -> Option<&'a str> {
    let (inside, rest) = text.split_once(closing)?;
    *text = rest;
    Some(inside)
}
