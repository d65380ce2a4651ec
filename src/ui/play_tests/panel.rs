//! The right panel for one garden: its figures, its findings and its testers.

use egui::{Align2, Rect, ScrollArea, Ui, vec2};

use super::{PlayTestsNeeds, PlayTestsView, Subject};
use crate::figure::Face;
use crate::play::report::TesterId;
use crate::playtest::{Attempt, Comment, Version, clock};
use crate::ui::kit::charts;
use crate::ui::kit::theme::palette;
use crate::ui::kit::widgets::{self, Grid, Statistic, TextStyle};
use crate::words::{counted, on_one_line};

/// In points.
pub const TESTER_ROW: f32 = 24.0;

/// The list of testers scrolls by itself beyond so many rows, to leave the comments in sight.
const MOST_ROWS: f32 = 8.5;

/// More comments than this are left to the CSV, and to each tester's replay.
const MOST_COMMENTS: usize = 20;

impl PlayTestsView {
    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        subject: &Subject<'_>,
        needs: &mut PlayTestsNeeds<'_>,
    ) {
        if !subject.garden.earlier.is_empty() {
            self.version_menu(ui, subject);
        }
        let Some(version) = &subject.version else {
            widgets::note(ui, "Replaying this version…");
            return;
        };
        figures(ui, version);
        widgets::section(ui, "First rakings against all rakings");
        charts::dotted_histogram(ui, &version.histogram, &version.turns, "tester");

        widgets::section(ui, "Findings");
        if subject.compared.is_some() {
            widgets::note(
                ui,
                "These figures are of an earlier version. Findings are made only for the garden as it is now.",
            );
        } else if subject.garden.findings.is_empty() {
            widgets::note(ui, "Nothing stands out in what these testers did.");
        } else {
            for finding in &subject.garden.findings {
                self.finding(ui, &subject.garden.entry, finding, needs);
            }
        }

        if version.testers() > 0 {
            widgets::section(ui, "Testers");
            self.testers(ui, version, needs);
        }
        comments(ui, &subject.garden.comments());
    }

    fn version_menu(&mut self, ui: &mut Ui, subject: &Subject<'_>) {
        let garden = subject.garden;
        let words = |choice: &Option<usize>| match *choice {
            None => format!(
                "As it is now · {} to compare",
                counted(garden.earlier.len(), "earlier version")
            ),
            Some(index) => {
                let testers = counted(garden.earlier[index].testimonies.len(), "tester");
                format!("Earlier version {} · {testers}", index + 1)
            }
        };
        let now = garden.now.as_ref().map(|_| None);
        let options = now.into_iter().chain((0..garden.earlier.len()).map(Some));
        let shown = garden
            .earlier
            .iter()
            .position(|it| Some(it) == subject.compared);
        if let Some(choice) =
            widgets::choice(ui, "Version", &shown, options, words, ui.available_width())
        {
            self.compared =
                choice.map(|index| (garden.entry.id, garden.earlier[index].garden.clone()));
        }
        ui.add_space(4.0);
    }

    fn testers(&mut self, ui: &mut Ui, version: &Version, needs: &mut PlayTestsNeeds<'_>) {
        let area = ScrollArea::vertical()
            .id_salt("testers")
            .max_height(MOST_ROWS * TESTER_ROW);
        area.min_scrolled_height(MOST_ROWS * TESTER_ROW)
            .show(ui, |ui| {
                let grid = Grid::list(ui, version.attempts.len(), TESTER_ROW);
                for (index, rect) in grid.visible(ui) {
                    let attempt = &version.attempts[index];
                    let tester = attempt.testimony.tester();
                    let is_chosen = self.player.tester() == Some(tester);
                    let name = format!("{}: {}", attempt.testimony.name(), attempt.outcome());
                    let row = widgets::row(ui, rect, tester, is_chosen, &name).on_hover_text(&name);
                    fill_row(ui, rect.shrink2(vec2(8.0, 0.0)), attempt);
                    if row.clicked() {
                        self.player.choose((!is_chosen).then_some(tester));
                    }
                    row.context_menu(|ui| {
                        if ui.button("Leave this tester out of all figures").clicked() {
                            count_tester(tester, false, needs);
                        }
                    });
                }
            });
    }
}

/// Counts a tester or leaves them out, as one undo step.
pub fn count_tester(tester: TesterId, is_counted: bool, needs: &mut PlayTestsNeeds<'_>) {
    let step = if is_counted {
        "Count a tester"
    } else {
        "Leave a tester out"
    };
    needs
        .session
        .edit(step, |project| project.count_tester(tester, is_counted));
}

fn figures(ui: &mut Ui, version: &Version) {
    let palette = palette(ui);
    let third = widgets::share(ui, 3);
    let figure = |value: String, caption, meaning| Statistic {
        exact: value.clone(),
        value,
        caption,
        meaning,
        colour: palette.ink,
    };
    let raked = format!("{} of {}", version.raked(), version.testers());
    // A crowd's figures are too wide for large type.
    let size = if raked.len() > 8 { 17.0 } else { 26.0 };
    let median = version.median_seconds.map_or("–".to_owned(), clock);
    ui.horizontal_top(|ui| {
        figure(
            raked,
            "raked it",
            "Of the testers who made a move here, those who finished a raking",
        )
        .show(ui, third + 24.0, size);
        let mut at_par = figure(
            version.at_par().to_string(),
            "at par",
            "Testers whose first raking was at par",
        );
        at_par.colour = palette.accent;
        at_par.show(ui, third - 24.0, size);
        figure(
            median,
            "median time",
            "The time to a first raking, while the garden was on the screen",
        )
        .show(ui, third, size);
    });
    ui.horizontal_top(|ui| {
        figure(
            version.helped().to_string(),
            "helped",
            "Testers who had the abbot judge a walk, which makes a seal grey",
        )
        .show(ui, third + 24.0, 15.0);
        figure(
            version.hinted().to_string(),
            "hinted",
            "Testers who asked for the garden's hint",
        )
        .show(ui, third - 24.0, 15.0);
        figure(
            version.gave_up().to_string(),
            "gave up",
            "Testers who left it unraked, and are not playing it now",
        )
        .show(ui, third, 15.0);
    });
}

fn fill_row(ui: &Ui, rect: Rect, attempt: &Attempt) {
    const TIME_WIDTH: f32 = 42.0;

    let palette = palette(ui);
    let style = |colour| TextStyle::new(Face::Sans, 12.5, colour);
    let name_width = 0.32 * rect.width();
    let start = rect.min + vec2(0.0, 4.0);
    widgets::line(
        ui.painter(),
        start,
        name_width - 6.0,
        &attempt.testimony.name(),
        style(palette.ink),
    );

    let colour = if attempt.is_at_par() {
        palette.accent
    } else if attempt.first_raking.is_some() {
        palette.ink
    } else {
        palette.secondary
    };
    let room = rect.width() - name_width - TIME_WIDTH;
    widgets::line(
        ui.painter(),
        start + vec2(name_width, 0.0),
        room,
        &attempt.outcome(),
        style(colour),
    );
    let time = clock(attempt.seconds);
    widgets::tag(
        ui.painter(),
        rect.right_center(),
        Align2::RIGHT_CENTER,
        time,
        style(palette.secondary),
    );
}

fn comments(ui: &mut Ui, comments: &[Comment<'_>]) {
    if comments.is_empty() {
        return;
    }
    widgets::section(ui, "Comments");
    for comment in comments.iter().take(MOST_COMMENTS) {
        // A thousand line breaks must not push everything else out of sight.
        widgets::serif(ui, format!("“{}”", on_one_line(comment.text)), 16.5);
        ui.add_space(-4.0);
        widgets::note(ui, comment.source());
    }
    if comments.len() > MOST_COMMENTS {
        let more = comments.len() - MOST_COMMENTS;
        widgets::note(
            ui,
            format!("And {more} more. Replay a tester for theirs, or export the CSV."),
        );
    }
}
