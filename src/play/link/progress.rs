//! A player's progress as a link, to carry it to another device.

use super::LinkError;
use super::code::{Check, Reader, Writer};
use crate::garden::{Side, Size};
use crate::play::{Best, Day, DayRecord, Ending, Key, LeftOff, Progress};

/// More turns than any walk can make.
const TURNS: usize = Size::MOST_CELLS + 2;

/// The progress in a link. It has the best rakings, the days, and at most one walk of each kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Carried {
    pub campaign: Key,
    pub progress: Progress,
}

impl Carried {
    /// What travels of some progress: no switches, and only the walks of today and of the garden
    /// that was last open.
    pub fn of(campaign: Key, all: &Progress, today: Day) -> Self {
        let mut progress = Progress {
            best: all.best.clone(),
            days: all.days.clone(),
            walks: all.walks.clone(),
            day_walks: all.day_walks.clone(),
            ..Progress::default()
        };
        progress.walks.retain(|&id, _| all.open == Some(id));
        progress.day_walks.retain(|&day, _| day == today);
        Self { campaign, progress }
    }

    /// The link's fragment.
    pub fn fragment(&self) -> String {
        let progress = &self.progress;
        let mut code = Writer::default();
        code.key(self.campaign);
        write_list(&mut code, &progress.best, |code, (&id, best)| {
            code.key(id);
            code.key(best.layout);
            write_ending(code, best.ending);
        });
        write_list(&mut code, &progress.days, |code, (&day, record)| {
            write_day(code, day);
            code.key(record.layout);
            code.choice(record.turns as usize, TURNS);
            write_ending(code, record.ending);
        });
        write_list(&mut code, &progress.walks, |code, (&id, walk)| {
            code.key(id);
            write_walk(code, walk);
        });
        write_list(&mut code, &progress.day_walks, |code, (&day, walk)| {
            write_day(code, day);
            write_walk(code, walk);
        });
        format!("p={}", code.finish(Check::Long))
    }

    pub(super) fn read(code: &str) -> Result<Self, LinkError> {
        let mut code = Reader::new(code, Check::Long)?;
        let campaign = code.key()?;
        let mut progress = Progress::default();
        while code.flag()? {
            let id = code.key()?;
            let best = Best {
                layout: code.key()?,
                ending: read_ending(&mut code)?,
            };
            progress.best.insert(id, best);
        }
        while code.flag()? {
            let day = read_day(&mut code)?;
            let record = DayRecord {
                layout: code.key()?,
                turns: code.choice(TURNS)? as u32,
                ending: read_ending(&mut code)?,
            };
            progress.days.insert(day, record);
        }
        while code.flag()? {
            let id = code.key()?;
            progress.walks.insert(id, read_walk(&mut code)?);
        }
        while code.flag()? {
            let day = read_day(&mut code)?;
            progress.day_walks.insert(day, read_walk(&mut code)?);
        }
        code.finish()?;
        Ok(Self { campaign, progress })
    }
}

/// A flag before each item says that there is one, and a last flag that there are no more.
fn write_list<T>(
    code: &mut Writer,
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut Writer, T),
) {
    for item in items {
        code.flag(true);
        write(code, item);
    }
    code.flag(false);
}

fn write_ending(code: &mut Writer, ending: Ending) {
    match ending {
        Ending::VermilionSeal => code.choice(0, 3),
        Ending::GreySeal => code.choice(1, 3),
        Ending::OverPar { turns } => {
            code.choice(2, 3);
            code.choice(turns as usize, TURNS);
        }
    }
}

fn read_ending(code: &mut Reader) -> Result<Ending, LinkError> {
    Ok(match code.choice(3)? {
        0 => Ending::VermilionSeal,
        1 => Ending::GreySeal,
        _ => Ending::OverPar {
            turns: code.choice(TURNS)? as u32,
        },
    })
}

fn write_day(code: &mut Writer, Day(day): Day) {
    code.choice(day.cast_unsigned().into(), 1 << 16);
}

fn read_day(code: &mut Reader) -> Result<Day, LinkError> {
    Ok(Day((code.choice(1 << 16)? as u16).cast_signed()))
}

/// Each move takes two whole bits. The garden may be missing where the link is read, so its legal
/// moves cannot be counted on.
fn write_walk(code: &mut Writer, walk: &LeftOff) {
    code.key(walk.layout);
    code.flag(walk.helped);
    let moves: Vec<Side> = walk.moves.chars().filter_map(Side::from_letter).collect();
    let moves = &moves[..moves.len().min(Size::MOST_CELLS - 1)];
    code.choice(moves.len(), Size::MOST_CELLS);
    for &side in moves {
        code.one_of(side, &Side::ALL);
    }
}

fn read_walk(code: &mut Reader) -> Result<LeftOff, LinkError> {
    let mut walk = LeftOff {
        layout: code.key()?,
        helped: code.flag()?,
        moves: String::new(),
    };
    for _ in 0..code.choice(Size::MOST_CELLS)? {
        walk.moves.push(code.one_of(&Side::ALL)?.letter());
    }
    Ok(walk)
}
