//! Comparing the rows of some sheets with a project, and refusing what nobody can have meant.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::column::{ID, Kind, STAMP, Text, as_heading};
use super::corrections::{Correction, Corrections, Owner};
use super::sheet::{SEPARATORS, Sheet, error_at};
use super::stamp::{Stamp, comparable, tidied};
use super::write::words_of;
use crate::analysis::Reports;
use crate::cancel::{Cancel, Cancelled};
use crate::poem::{FORMS, Field, NEEDED};
use crate::project::{GardenId, Project};
use crate::spreadsheet::{Cell, Line, unguarded};
use crate::textfile::{InputError, LONGEST_TEXT};
use crate::words::{counted, excerpt, grouped, listed};

/// Why a row was not read.
enum Stop {
    Cancelled,
    Fault(String),
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Some sheets while they are compared with a project.
struct Comparison<'a> {
    project: &'a Project,
    reports: &'a Reports,
    cancel: &'a Cancel,
    found: Corrections,
    /// Where each text is among the corrections, since a row may come twice.
    indices: HashMap<(Owner, Text), usize>,
    /// How many of them had no stamp to be judged by.
    unstamped: usize,
}

impl Corrections {
    /// Compares sheets with a project. A cell that cannot be meant is an error.
    pub fn new(
        project: &Project,
        sheets: &[Sheet],
        reports: &Reports,
        cancel: &Cancel,
    ) -> Result<Result<Self, InputError>, Cancelled> {
        let mut comparison = Comparison {
            project,
            reports,
            cancel,
            found: Self::default(),
            indices: HashMap::new(),
            unstamped: 0,
        };
        for sheet in sheets {
            for line in &sheet.lines {
                match comparison.read_row(sheet, line) {
                    Ok(()) => cancel.check()?,
                    Err(Stop::Cancelled) => return Err(Cancelled),
                    Err(Stop::Fault(cause)) => return Ok(Err(error_at(&sheet.name, line, cause))),
                }
            }
            let strangers = &sheet.header.strangers;
            if !strangers.is_empty() {
                let columns = listed(strangers, 6);
                let remark = format!("{}: these columns were not read: {columns}", sheet.name);
                comparison.found.remarks.push(remark);
            }
        }
        let repeated = comparison.found.repeated_names(project);
        comparison.found.remarks.extend(repeated);
        if comparison.unstamped > 0 {
            comparison.found.remarks.push(format!(
                "no stamp came with {}, so a change made to the project meanwhile cannot be told \
                 from a correction",
                counted(comparison.unstamped, "changed cell")
            ));
        }
        Ok(Ok(comparison.found))
    }

    /// A remark on each new name that another garden would have too.
    pub(super) fn repeated_names(&self, project: &Project) -> Vec<String> {
        let entries = project.gardens.values();
        let mut names: BTreeMap<GardenId, &str> = entries.map(|it| (it.id, &*it.name)).collect();
        let mut new_names = BTreeSet::new();
        for cell in &self.cells {
            if let (Owner::Garden(id), Text::Name) = (&cell.owner, cell.text) {
                names.insert(*id, &cell.new);
                new_names.insert(&cell.new);
            }
        }
        let mut remarks = Vec::new();
        for name in new_names {
            if names.values().filter(|&other| other == name).count() > 1 {
                remarks.push(format!(
                    "two gardens would be named “{}”, which stops an export",
                    excerpt(name)
                ));
            }
        }
        remarks
    }
}

impl Comparison<'_> {
    fn read_row(&mut self, sheet: &Sheet, line: &Line) -> Result<(), Stop> {
        let header = &sheet.header;
        let id = unguarded(text_at(line, header.id, ID)?.trim());
        let has_texts = header
            .texts
            .iter()
            .any(|(column, _)| line.cells.contains_key(column));
        // The header may be repeated, and a remark may stand beside the table.
        if as_heading(id) == ID || (id.is_empty() && !has_texts) {
            return Ok(());
        }
        let Some(owner) = self.owner(header.kind, id) else {
            let cause = self.why_unknown(header.kind, id);
            self.found
                .unknown
                .push(error_at(&sheet.name, line, cause).to_string());
            return Ok(());
        };
        check_length(line, header.length, header.stamp)?;
        self.found.rows += 1;

        let mut stamp = None;
        if let Some(column) = header.stamp
            && let cell = text_at(line, column, STAMP)?
            && !cell.is_empty()
        {
            let cause = "its stamp has been changed, or its cells have slipped; restore the stamp \
                         or empty it";
            stamp = Some(Stamp::read(cell, header.kind.texts()).ok_or(Stop::Fault(cause.into()))?);
        }
        for &(column, text) in &header.texts {
            // A row that stops short says nothing of its last cells.
            if line.length.is_none_or(|length| column < length) {
                let cell = text_at(line, column, text.heading())?;
                if line.length.is_some() && self.holds_rows(header.kind, cell) {
                    let heading = text.heading();
                    return Err(Stop::Fault(format!(
                        "its {heading} runs on into other rows; a closing quote is missing"
                    )));
                }
                self.read_cell(&owner, text, cell, stamp.as_ref())?;
            }
        }
        Ok(())
    }

    /// Whether a cell of CSV has swallowed later rows, which shows by their ids.
    fn holds_rows(&self, kind: Kind, cell: &str) -> bool {
        let separators = SEPARATORS.map(char::from);
        let rows = cell.lines().skip(1).filter(|it| it.contains(separators));
        let mut fields = rows.flat_map(|row| row.split(separators));
        fields.any(|field| self.owner(kind, unguarded(field)).is_some())
    }

    fn owner(&self, kind: Kind, id: &str) -> Option<Owner> {
        match kind {
            Kind::Poems => self
                .project
                .poems
                .contains_key(id)
                .then(|| Owner::Poem(id.to_owned())),
            // A shorter id would be read as a day's, though it is more likely a row's number.
            Kind::Gardens if id.len() != 16 => None,
            Kind::Gardens => {
                let id = GardenId::try_from(id.to_owned()).ok()?;
                self.project.get(id).map(|_| Owner::Garden(id))
            }
        }
    }

    fn why_unknown(&self, kind: Kind, id: &str) -> String {
        if id.is_empty() {
            return "it has texts, but no id".to_owned();
        }
        let unread = match kind {
            Kind::Poems => self.project.unread_poem(id),
            Kind::Gardens => self.project.unread_holder(id),
        };
        let mut cause = format!("no {} has the id \"{}\"", kind.noun(), shortened_id(id));
        if let Some(file) = unread {
            cause += &format!(
                ", unless it is in {}, which cannot be read",
                file.error.file
            );
        }
        cause
    }

    fn read_cell(
        &mut self,
        owner: &Owner,
        text: Text,
        cell: &str,
        stamp: Option<&Stamp>,
    ) -> Result<(), Stop> {
        // The apostrophe may be the text's own, since only CSV has them added.
        let readings = [cell, unguarded(cell.trim_start_matches(' '))];
        if stamp.is_some_and(|stamp| readings.iter().any(|words| stamp.had(text, words))) {
            return Ok(());
        }
        let mut correction = self.correction(owner, text)?;
        correction.new = text.as_kept(&tidied(readings[1]));
        let is_as_it_is = |words: &str| comparable(words) == comparable(&correction.now);
        if readings.into_iter().any(is_as_it_is) || is_as_it_is(&correction.new) {
            return Ok(());
        }
        if let Some(cause) = correction.fault() {
            return Err(Stop::Fault(format!("{} {cause}", correction.subject)));
        }

        if let Some(stamp) = stamp {
            correction.is_clash = !stamp.had(text, &correction.now);
            correction.is_taken = !correction.is_clash;
            if let Owner::Garden(id) = owner {
                let now = self.project.get(*id).map(|entry| entry.draft.fingerprint());
                let then = stamp.rules().map(str::to_owned);
                correction.old_rules = then.filter(|then| Some(then) != now.as_ref());
            }
        } else {
            self.unstamped += 1;
        }
        if correction.empties_a_needed_text() {
            correction.is_taken = false;
            let subject = &correction.subject;
            let remark = format!("{subject} is empty in the sheet, and the game needs it");
            self.found.remarks.push(remark);
        }
        self.add(correction)
    }

    /// A correction of some text, with no new words yet.
    fn correction(&self, owner: &Owner, text: Text) -> Result<Correction, Cancelled> {
        let mut correction = Correction {
            subject: String::new(),
            now: String::new(),
            new: String::new(),
            combined: None,
            is_clash: false,
            is_taken: true,
            owner: owner.clone(),
            text,
            spoken: None,
            old_rules: None,
        };
        let heading = text.heading().replace('_', " ");
        match (owner, text) {
            (Owner::Poem(id), Text::Poem(field)) => {
                let poem = &self.project.poems[id];
                let opening = excerpt(poem.opening());
                correction.subject = format!("the {heading} of {} (“{opening}”)", shortened_id(id));
                poem.get(field).clone_into(&mut correction.now);
            }
            (Owner::Garden(id), _) => {
                let entry = &self.project.gardens[id];
                correction.subject = format!("the {heading} of “{}”", excerpt(&entry.name));
                correction.now = words_of(entry, text, self.reports, self.cancel)?;
                if text == Text::Hint {
                    correction.spoken = entry.find_hint(self.reports, self.cancel)?;
                }
            }
            (Owner::Poem(_), _) => {}
        }
        Ok(correction)
    }

    fn add(&mut self, correction: Correction) -> Result<(), Stop> {
        let key = (correction.owner.clone(), correction.text);
        match self.indices.get(&key) {
            Some(&index) if self.found.cells[index].new == correction.new => {}
            Some(_) => {
                let subject = correction.subject;
                return Err(Stop::Fault(format!(
                    "an earlier row changes {subject} too; keep one"
                )));
            }
            None => {
                self.indices.insert(key, self.found.cells.len());
                self.found.cells.push(correction);
            }
        }
        Ok(())
    }
}

impl Correction {
    pub(super) fn empties_a_needed_text(&self) -> bool {
        self.new.is_empty() && matches!(self.text, Text::Poem(field) if NEEDED.contains(&field))
    }

    /// Why nobody can have meant it, as the end of a sentence about its subject.
    pub(super) fn fault(&self) -> Option<String> {
        let is_of_a_day = matches!(self.owner, Owner::Garden(id) if id.day().is_some());
        let cause = if self.text == Text::Name && self.new.is_empty() {
            "is empty, and a garden needs one".to_owned()
        } else if self.text == Text::Name && is_of_a_day {
            "cannot change, because the game finds a day by it".to_owned()
        } else if self.text == Text::Poem(Field::Form) && !FORMS.contains(&self.new.as_str()) {
            format!("must be {}", FORMS.join(" or "))
        } else if has_lost_its_script(&self.now, &self.new) || is_all_doubt(&self.new) {
            "has question marks for some letters; save the sheet as xlsx or as CSV UTF-8".to_owned()
        } else if ["#NAME?", "#ERROR!", "#VALUE!", "#REF!", "#N/A"].contains(&self.new.as_str()) {
            format!(
                "is the spreadsheet's error {}; type an apostrophe before the text",
                self.new
            )
        } else if self.new.len() > LONGEST_TEXT / 2 {
            // Half leaves room for the escapes that it gains as JSON.
            format!(
                "is longer than the limit of {} bytes",
                grouped(LONGEST_TEXT as u128 / 2)
            )
        } else {
            return None;
        };
        Some(cause)
    }
}

/// An id is quoted whole, unless it is absurd.
fn shortened_id(id: &str) -> String {
    crate::words::shortened(id, 120)
}

fn text_at<'a>(line: &'a Line, column: usize, heading: &str) -> Result<&'a str, Stop> {
    match line.cells.get(&column) {
        None => Ok(""),
        Some(Cell::Text(text)) => Ok(text),
        Some(Cell::Spoilt(what)) => Err(Stop::Fault(format!(
            "the spreadsheet has made {what} of its {heading}; format that cell as text, and type it again"
        ))),
    }
}

/// A row of CSV that is longer or shorter than its header has a stray separator or quote in it, and
/// its texts would land in the wrong columns.
fn check_length(line: &Line, header: Option<usize>, stamp: Option<usize>) -> Result<(), Stop> {
    let (Some(length), Some(header)) = (line.length, header) else {
        return Ok(());
    };
    let overflows = line.cells.keys().any(|&column| column >= header);
    if overflows || stamp.is_some_and(|column| column >= length) {
        return Err(Stop::Fault(format!(
            "it has {}, and the header has {header}; a text may lack its quotes, or the file may be cut short",
            counted(length, "cell")
        )));
    }
    Ok(())
}

/// Excel's plain CSV has a question mark for each letter that its code page lacks, and may drop the
/// accent of another. A text that has lost its script so is as long as before, and no other letter differs.
fn has_lost_its_script(old: &str, new: &str) -> bool {
    let old = tidied(old);
    let differing = || old.chars().zip(new.chars()).filter(|(was, is)| was != is);
    old.chars().count() == new.chars().count()
        && differing().all(|(was, _)| !was.is_ascii())
        && differing().any(|(was, is)| was.is_alphabetic() && matches!(is, '?' | '\u{fffd}'))
}

/// A new text in a script that the code page lacks comes back as little but question marks.
fn is_all_doubt(text: &str) -> bool {
    let marks = text.matches(['?', '\u{fffd}']).count();
    let letters = text.matches(char::is_alphabetic).count();
    marks > 1 && marks > letters
}
