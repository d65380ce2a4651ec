//! Pencil marks, with which a designer solves a strict garden as a player would.

use egui::Ui;

use super::GardenNeeds;
use super::live::Live;
use super::toolbox::Press;
use crate::figure::{Palette, Point, Scene};
use crate::garden::{Cell, Draft, Side, Size, Transform};
use crate::grader::{Grader, Outlook, PencilMarks};
use crate::ui::commands::Command;
use crate::ui::kit::widgets;
use crate::words::counted;

pub const ADVICE: &str =
    "Pencil: Drag from cell to cell to draw the line or rub it out. Right-click a side to bar it.";

#[derive(Default)]
pub struct Pencil {
    marks: PencilMarks,
    /// The marks as they were before each change, and after each that was undone. The last is nearest.
    undone_to: Vec<PencilMarks>,
    redone_to: Vec<PencilMarks>,
    stroke: Option<Stroke>,
    /// Whether the marks are held against the answer and the rules, which gives things away.
    is_checking: bool,
}

struct Stroke {
    pressed_at: Point,
    /// Whether its marks say raked, or bare.
    raked: bool,
    cell: Cell,
    /// It rubs out if the first boundary that it crosses has its mark already. `None` until then.
    rubs_out: Option<bool>,
    /// The marks as it leaves them.
    marks: PencilMarks,
}

impl Stroke {
    fn cross(&mut self, draft: &Draft, side: Side) {
        if !draft.is_sand(self.cell) || !draft.is_sand(self.cell.step(side)) {
            return;
        }
        let is_marked = self.marks.get(self.cell, side) == Some(self.raked);
        let rubs_out = *self.rubs_out.get_or_insert(is_marked);
        self.marks
            .set(self.cell, side, (!rubs_out).then_some(self.raked));
    }

    /// The side of its cell that the press was nearest to. `None` in the middle of the cell.
    fn nearest_side(&self) -> Option<Side> {
        let offset = self.pressed_at - Point::centre(self.cell);
        let towards = |side: &Side| offset.dot(Point::towards(*side));
        let nearest = Side::ALL
            .into_iter()
            .max_by(|a, b| towards(a).total_cmp(&towards(b)));
        nearest.filter(|side| towards(side) > 0.2)
    }
}

impl Pencil {
    pub fn press(&mut self, at: Point, press: Press) {
        self.stroke = Some(Stroke {
            pressed_at: at,
            raked: press == Press::Paint,
            cell: at.cell(),
            rubs_out: None,
            marks: self.marks.clone(),
        });
    }

    pub fn reach(&mut self, draft: &Draft, cell: Cell) {
        if let Some(stroke) = &mut self.stroke {
            if let Some(side) = stroke.cell.side_towards(cell) {
                stroke.cross(draft, side);
            }
            stroke.cell = cell;
        }
    }

    /// A click marks the side that it is nearest to.
    pub fn release(&mut self, draft: &Draft) {
        let Some(mut stroke) = self.stroke.take() else {
            return;
        };
        if stroke.rubs_out.is_none()
            && stroke.cell == stroke.pressed_at.cell()
            && let Some(side) = stroke.nearest_side()
        {
            stroke.cross(draft, side);
        }
        self.change_to(stroke.marks);
    }

    fn change_to(&mut self, marks: PencilMarks) {
        if marks != self.marks {
            self.undone_to
                .push(std::mem::replace(&mut self.marks, marks));
            self.redone_to.clear();
        }
    }

    /// Returns whether there was a change to take back.
    pub fn undo(&mut self) -> bool {
        let Some(marks) = self.undone_to.pop() else {
            return false;
        };
        self.abandon();
        self.redone_to
            .push(std::mem::replace(&mut self.marks, marks));
        true
    }

    /// Returns whether there was a change to make again.
    pub fn redo(&mut self) -> bool {
        let Some(marks) = self.redone_to.pop() else {
            return false;
        };
        self.abandon();
        self.undone_to
            .push(std::mem::replace(&mut self.marks, marks));
        true
    }

    /// Marks all that the rules decide, and shows what is then in doubt.
    pub fn go_to_stall(&mut self, live: &Live) {
        self.is_checking = true;
        if let Some(solved) = live.solved()
            && let Some(raking) = solved.only_raking()
        {
            self.change_to(Grader::new(&solved.garden).pencil_on(self.marks.clone(), raking));
        }
    }

    pub fn abandon(&mut self) {
        self.stroke = None;
    }

    pub fn rub_out(&mut self) {
        self.change_to(PencilMarks::default());
    }

    pub fn carry(&mut self, size: Size, transform: Transform) {
        let history = self.undone_to.iter_mut().chain(&mut self.redone_to);
        for marks in history.chain([&mut self.marks]) {
            *marks = marks.carried(size, transform);
        }
    }

    pub fn switch_checking(&mut self) {
        self.is_checking = !self.is_checking;
    }

    fn marks(&self) -> &PencilMarks {
        self.stroke
            .as_ref()
            .map_or(&self.marks, |stroke| &stroke.marks)
    }

    /// `None` unless the garden is strict.
    fn outlook(&self, live: &Live) -> Option<Outlook> {
        let solved = live.solved()?;
        Some(Grader::new(&solved.garden).outlook(self.marks(), solved.only_raking()?))
    }

    pub fn strip(&self, ui: &mut Ui, needs: &mut GardenNeeds<'_>, live: &Live) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let check = widgets::switch(ui, "Check", self.is_checking, 0.0);
            needs.outbox.wire(check, Command::CheckPencil);
            let go_on = widgets::button(ui, "Go to the stall", 0.0);
            needs.outbox.wire(go_on, Command::PencilToStall);
            if !self.marks.is_empty() {
                let rub_out = widgets::button(ui, "Rub out", 0.0);
                needs.outbox.wire(rub_out, Command::RubOutPencil);
            }
        });
        let words = match self.outlook(live) {
            None => "Marks can be checked once the garden has exactly one raking.".to_owned(),
            Some(Outlook::Solved) => "Solved. That is the only raking.".to_owned(),
            Some(_) if !self.is_checking => "Solve it as a player would.".to_owned(),
            Some(Outlook::Mistaken(marks)) => {
                format!(
                    "The red shows {} that the raking breaks.",
                    counted(marks.len(), "mark")
                )
            }
            Some(Outlook::Open(step)) => format!("No stall yet. {}", step.sentence()),
            Some(Outlook::Stalled(cells)) => format!(
                "Here the rules stall, with {} in doubt. It takes lookahead.",
                counted(cells.len(), "shaded cell")
            ),
        };
        widgets::note(ui, words);
    }

    pub fn draw(&self, scene: &mut Scene, draft: &Draft, live: &Live, palette: &Palette) {
        let mut outlook = None;
        if self.is_checking {
            outlook = self.outlook(live);
        }
        if let Some(Outlook::Stalled(cells)) = &outlook {
            for &cell in cells {
                scene.fill_cell(cell, palette.accent.faded(0.1));
            }
        }
        scene.pencil_marks(&self.marks().on(draft), palette.slate);
        match &outlook {
            Some(Outlook::Mistaken(marks)) => scene.pencil_marks(marks, palette.accent),
            Some(Outlook::Open(step)) => scene.mark(&step.cells(), palette.accent),
            _ => {}
        }
        scene.pebbles(draft, palette);
    }
}
