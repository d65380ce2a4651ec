//! The grid that rows and cards stand in.

use egui::{Rect, Ui, Vec2, vec2};

/// Cells of one height that fill the width. Only those on the screen are ever visited, so any
/// number of them is cheap.
pub struct Grid {
    area: Rect,
    /// From one cell to the next, across and down.
    pitch: Vec2,
    gap: f32,
    pub columns: usize,
    count: usize,
}

impl Grid {
    /// Makes room for `count` cells, each `least.y` high and at least `least.x` wide.
    pub fn new(ui: &mut Ui, count: usize, least: Vec2, gap: f32) -> Self {
        // Each cell is counted with the gap after it, and the last in a row needs none.
        let width = ui.available_width();
        let room = width + gap;
        let columns = ((room / (least.x + gap)) as usize).max(1);
        let pitch = vec2((room / columns as f32).floor(), least.y + gap);

        let rows = count.div_ceil(columns);
        let height = (rows as f32 * pitch.y - gap).max(0.0);
        let (_, area) = ui.allocate_space(vec2(width, height));
        Self {
            area,
            pitch,
            gap,
            columns,
            count,
        }
    }

    /// One column, with no gaps.
    pub fn list(ui: &mut Ui, count: usize, height: f32) -> Self {
        Self::new(ui, count, vec2(ui.available_width(), height), 0.0)
    }

    pub fn cell(&self, index: usize) -> Rect {
        let column = index % self.columns;
        let row = index / self.columns;
        let corner = self.area.min + vec2(column as f32, row as f32) * self.pitch;
        Rect::from_min_size(corner, self.pitch - Vec2::splat(self.gap))
    }

    /// The index and the place of each cell that is at least partly in view.
    pub fn visible(&self, ui: &Ui) -> Vec<(usize, Rect)> {
        let row_at = |y: f32| ((y - self.area.top()) / self.pitch.y).max(0.0);
        let first_row = row_at(ui.clip_rect().top()) as usize;
        let end_row = row_at(ui.clip_rect().bottom()).ceil() as usize;
        let first = first_row * self.columns;
        let end = end_row.saturating_mul(self.columns).min(self.count);
        (first..end)
            .map(|index| (index, self.cell(index)))
            .collect()
    }
}
