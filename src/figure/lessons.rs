//! Each rule of the game in a sentence and a small garden, for the guide in Help and for the booklet.

use crate::analysis::Solved;
use crate::cancel::Cancel;
use crate::garden::{Draft, Garden, Mechanic, Rake, UTurns, Walk, read_text};

/// One rule.
pub struct Lesson {
    pub title: &'static str,
    pub text: &'static str,
    /// A garden that shows it, in the text form with a slash for each line's end.
    garden: &'static str,
    /// Whether a garden has the rule.
    pub is_needed_by: fn(&Draft) -> bool,
}

/// A lesson's garden, solved.
pub struct Example {
    pub garden: Garden,
    pub raking: Walk,
}

impl Lesson {
    /// A test makes sure that each has one.
    pub fn example(&self) -> Option<Example> {
        let draft = read_text(&self.garden.replace('/', "\n"))
            .ok()?
            .pop()?
            .draft;
        let garden = draft.validate().ok()?;
        let raking = Solved::new(&garden, &Cancel::default()).ok()?.intended?;
        Some(Example { garden, raking })
    }
}

/// The rules of the game.
pub const LESSONS: [Lesson; 10] = [
    Lesson {
        title: "The stroke",
        text: "Walk in from the gate through every cell of sand, once each, and never diagonally. \
               Keep off the stones. The rake is set down where the walk ends.",
        garden: "..../..#./..../..../gate: 3,1 S",
        is_needed_by: |_| true,
    },
    Lesson {
        title: "Par",
        text: "A turn is a cell where the stroke bends, even just inside the gate. Par is the fewest \
               turns that any raking makes, and your aim is to match it. Here it is 6.",
        garden: "..../..../..../..../gate: 3,0 S",
        is_needed_by: |_| true,
    },
    Lesson {
        title: "Ripple stone",
        text: "Its 8 neighbours are raked one after another, as a single arc.",
        garden: "...../...../..O../...../...../gate: 4,0 S",
        is_needed_by: |draft| draft.uses(Mechanic::Ripple),
    },
    Lesson {
        title: "Band",
        text: "Each lane of a band is raked from end to end without leaving it.",
        garden: "...../.hhh./.hhh./...../gate: 3,0 S",
        is_needed_by: |draft| draft.uses(Mechanic::Bands),
    },
    Lesson {
        title: "Ichimatsu",
        text: "Blocks lie across and down by turns. Each of their lanes is raked from end to end, \
               along its lines.",
        garden: "===|||/===|||/===|||/gate: 2,0 S",
        is_needed_by: |draft| draft.uses(Mechanic::Ichimatsu),
    },
    Lesson {
        title: "Groove",
        text: "The stroke passes through a groove exactly as drawn, and does not end there.",
        garden: "..../..../..../..../gate: 3,0 S/grooves: 1,1 ES; 2,3 NS",
        is_needed_by: |draft| draft.uses(Mechanic::Grooves),
    },
    Lesson {
        title: "Finished ring",
        text: "Finished sand is not walked on. Nor does it count as stone.",
        garden: "...../.RRR./.R#R./.RRR./...../gate: 4,0 S",
        is_needed_by: |draft| draft.uses(Mechanic::Ring),
    },
    Lesson {
        title: "Pebbles",
        text: "Go straight through a pale pebble, either way, and turn at a dark one. The walk ends on \
               neither.",
        garden: "..../..../..../..../gate: 3,0 S/pebbles: 1,1 dark; 2,3 pale",
        is_needed_by: |draft| draft.uses(Mechanic::Pebbles),
    },
    Lesson {
        title: "Wide rake",
        text: "It turns back beside itself only with wall or stone behind both cells of the bend, \
               and is set down beside a wall or a stone.",
        garden: "...../...../...../...../gate: 3,0 S/rake: wide",
        is_needed_by: |draft| draft.uses(Mechanic::Wide),
    },
    Lesson {
        title: "Side gate",
        text: "The walk must leave by the side gate, which has an arrow. Meeting it at an angle is one \
               more turn.",
        garden: "...../...../...../gate: 2,0 S/side gate: 0,4 E",
        is_needed_by: |draft| draft.uses(Mechanic::SideGate),
    },
];

/// The rules that only the workbench knows, which a draft may have.
pub const FURTHER_LESSONS: [Lesson; 4] = [
    Lesson {
        title: "No U-turns",
        text: "The stroke never turns back beside itself by two turns in a row.",
        garden: "..../.##./.##./gate: 2,0 S/rake: no U-turns",
        is_needed_by: |draft| draft.rake().u_turns == UTurns::Never,
    },
    Lesson {
        title: "Braced U-turns",
        text: "The stroke turns back beside itself only with wall or stone behind both cells of the bend.",
        garden: "..../..../..../gate: 2,0 S/rake: braced U-turns",
        is_needed_by: |draft| draft.rake().u_turns == UTurns::Braced && draft.rake() != Rake::WIDE,
    },
    Lesson {
        title: "Braced set-down",
        text: "The walk ends beside a wall or a stone.",
        garden: "..../..../..../gate: 2,0 S/rake: braced set-down",
        is_needed_by: |draft| draft.rake().braced_start && draft.rake() != Rake::WIDE,
    },
    Lesson {
        title: "Fixed set-down",
        text: "The walk must end in the ringed cell.",
        garden: ".../.../.../gate: 2,0 S/set-down: 1,1",
        is_needed_by: |draft| draft.end().is_some() && draft.side_gate().is_none(),
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lesson_has_an_example_of_its_own_rule() {
        for lesson in LESSONS.iter().chain(&FURTHER_LESSONS) {
            let example = lesson.example();
            let is_apt = example.is_some_and(|it| (lesson.is_needed_by)(&it.garden));
            assert!(is_apt, "{}", lesson.title);
        }
        let Example { garden, raking } = LESSONS[1].example().unwrap();
        let par = crate::referee::turns(&garden, &raking);
        assert!(LESSONS[1].text.ends_with(&format!("Here it is {par}.")));
    }
}
