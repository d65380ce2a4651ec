//! The replay's controls: the menu of testers, the timeline, and the tester's comment.

use egui::{Label, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, lerp, remap_clamp, vec2};

use super::player::{Player, Reel};
use crate::figure::{Colour, Face};
use crate::playtest::{Event, Version, clock};
use crate::ui::commands::Command;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Grid, TextStyle, text};
use crate::ui::outbox::Outbox;
use crate::words::{on_one_line, shortened};

/// In points.
const MENU_WIDTH: f32 = 136.0;
const LIST_WIDTH: f32 = 290.0;
const CLOCK_WIDTH: f32 = 92.0;

impl Player {
    pub fn show(&mut self, ui: &mut Ui, version: Option<&Version>, outbox: &mut Outbox) {
        ui.horizontal(|ui| {
            if let Some(version) = version {
                self.menu(ui, version);
            }
            if let Some(reel) = self.reel() {
                self.timeline(ui, &reel, outbox);
            }
        });
        if let Some(comment) = self.comment() {
            let words = format!("“{}”", on_one_line(comment));
            // The label's tooltip has the whole of a comment that is cut short.
            ui.add(Label::new(text(words, Face::Serif, 16.5, palette(ui).ink)).truncate());
        }
    }

    fn menu(&mut self, ui: &mut Ui, version: &Version) {
        let chosen = self.reel().map(|reel| reel.testimony.name());
        let shown = chosen.as_deref().unwrap_or("Replay a tester");
        widgets::menu(ui, "Tester to replay", shown, MENU_WIDTH, |ui| {
            if chosen.is_some() && ui.selectable_label(false, "Nobody").clicked() {
                self.choose(None);
            }
            // There may be a thousand testers, so only those in sight are laid out.
            ui.set_width(LIST_WIDTH);
            let grid = Grid::list(ui, version.attempts.len(), 28.0);
            for (index, rect) in grid.visible(ui) {
                let attempt = &version.attempts[index];
                let tester = Some(attempt.testimony.tester());
                let name = shortened(&attempt.testimony.name(), 20);
                let words = format!("{name} · {}", attempt.outcome());
                if widgets::row(ui, rect, index, tester == self.tester(), &words).clicked() {
                    self.choose(tester);
                }
                let style = TextStyle::new(Face::Sans, 13.0, palette(ui).ink);
                widgets::line(
                    ui.painter(),
                    rect.min + vec2(10.0, 6.0),
                    rect.width() - 16.0,
                    &words,
                    style,
                );
            }
        });
    }

    fn timeline(&mut self, ui: &mut Ui, reel: &Reel, outbox: &mut Outbox) {
        if self.is_running() {
            self.advance(reel, f64::from(ui.input(|input| input.stable_dt.min(0.1))));
            ui.request_repaint();
        }
        outbox.wire(transport(ui, self.is_running()), Command::Replay);
        let (_, track) = ui.allocate_space(vec2(ui.available_width() - CLOCK_WIDTH, 28.0));
        self.track(ui, track.shrink2(vec2(4.0, 0.0)), reel);
        let now = clock(self.cursor_on(reel).seconds);
        widgets::row_note(ui, format!("{now} of {}", clock(reel.timeline.seconds)));
    }

    fn track(&mut self, ui: &Ui, rect: Rect, reel: &Reel) {
        let palette = palette(ui);
        let timeline = &reel.timeline;
        let x_of =
            |seconds: f64| lerp(rect.x_range(), (seconds / timeline.seconds.max(0.1)) as f32);
        let floor = rect.bottom() - 4.0;
        ui.painter()
            .hline(rect.x_range(), floor, Stroke::new(1.5, palette.border));

        let track = widgets::item(
            ui,
            rect,
            "timeline",
            Sense::CLICK | Sense::DRAG,
            false,
            "Timeline",
        );
        if let Some(pointer) = track.interact_pointer_pos() {
            let share = remap_clamp(pointer.x, rect.x_range(), 0.0..=1.0);
            self.seek(reel.at_time(f64::from(share) * timeline.seconds));
        }
        // Of two marks in one place, the earlier lies on top, and is the one that a click finds.
        for (index, mark) in timeline.marks.iter().enumerate().rev() {
            let seconds = timeline.frames[mark.frame].seconds;
            let (height, colour) = look_of(ui, mark.event);
            let tick = Rect::from_x_y_ranges(
                x_of(seconds) - 1.0..=x_of(seconds) + 1.0,
                floor - height..=floor,
            );
            ui.painter().rect_filled(tick, 0, colour);
            let words = format!("{}: {}", clock(seconds), mark.event);
            let target = tick.expand2(vec2(3.0, 0.0));
            if widgets::item(ui, target, ("mark", index), Sense::CLICK, false, &words)
                .on_hover_text(&words)
                .clicked()
            {
                self.seek(reel.at_frame(mark.frame));
            }
        }
        let knob = Pos2::new(x_of(self.cursor_on(reel).seconds), floor);
        ui.painter().circle_filled(knob, 4.0, palette.ink);
    }
}

/// The height and the colour of an event's tick.
fn look_of(ui: &Ui, event: Event) -> (f32, Colour) {
    let palette = palette(ui);
    match event {
        Event::LostPar => (23.0, palette.accent),
        Event::Raked => (19.0, palette.ink),
        Event::Doomed => (15.0, palette.accent),
        Event::Hinted | Event::Judged => (12.0, palette.slate),
        Event::Restarted => (9.0, palette.secondary),
    }
}

/// The button that plays and pauses.
fn transport(ui: &mut Ui, is_running: bool) -> Response {
    let name = if is_running {
        "Pause the replay"
    } else {
        "Play the replay"
    };
    let button = widgets::button(ui, "", 36.0).accessible_name(name);
    let centre = button.rect.center();
    let ink = palette(ui).ink;
    if is_running {
        for side in [-3.0, 3.0] {
            let bar = Rect::from_center_size(centre + vec2(side, 0.0), vec2(3.0, 11.0));
            ui.painter().rect_filled(bar, 0, ink);
        }
    } else {
        let corners = [vec2(-4.0, -6.0), vec2(6.0, 0.0), vec2(-4.0, 6.0)].map(|it| centre + it);
        ui.painter()
            .add(Shape::convex_polygon(corners.to_vec(), ink, Stroke::NONE));
    }
    button
}
