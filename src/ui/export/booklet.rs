//! The booklet: what it holds, a preview of its pages, and saving it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Rect, Sense, Stroke, StrokeKind, TextureHandle, Ui, WidgetInfo, vec2};

use super::preview::reduced;
use super::{ExportNeeds, choose_scope};
use crate::booklet::{Booklet, BookletError, Order, Paper};
use crate::figure::{FigureError, Style, share_of};
use crate::project::{Project, Scope};
use crate::ui::kit::jobs::{Job, Latest, poll};
use crate::ui::kit::memo::Same;
use crate::ui::kit::theme::palette;
use crate::ui::kit::{paint, widgets};
use crate::ui::made_file::{FileKind, MadeFile};
use crate::ui::outbox::Request;
use crate::words::{capitalised, excerpt, readable_slug, sentence};

const GUTTER: f32 = 14.0;

pub struct BookletTab {
    pub order: Order,
    booklet: Latest<Commission, Result<Arc<Booklet>, BookletError>>,
    /// The index of the first page that is shown.
    first: usize,
    pictures: Latest<Spread, Result<Vec<TextureHandle>, FigureError>>,
    writing: Option<Job<Result<MadeFile, BookletError>>>,
}

#[derive(Clone, PartialEq)]
struct Commission {
    project: Same<Project>,
    root: Option<PathBuf>,
    order: Order,
}

/// Some pages to draw, side by side.
#[derive(Clone, PartialEq)]
struct Spread {
    booklet: Same<Booklet>,
    pages: std::ops::Range<usize>,
    /// Of each, in pixels.
    width: f32,
}

impl Default for BookletTab {
    fn default() -> Self {
        Self {
            order: Order {
                part: Scope::Campaign,
                paper: Paper::A4,
                has_poems: false,
            },
            booklet: Latest::default(),
            first: 0,
            pictures: Latest::default(),
            writing: None,
        }
    }
}

impl BookletTab {
    pub fn collect(&mut self, needs: &mut ExportNeeds<'_>) {
        match poll(&mut self.writing).pop() {
            Some(Ok(file)) => needs.outbox.request(Request::SaveFile(file)),
            Some(Err(error)) => needs.outbox.alert(capitalised(&error.to_string())),
            None => {}
        }
    }

    pub fn show(&mut self, ui: &mut Ui, needs: &mut ExportNeeds<'_>, selection: Option<&Scope>) {
        ui.horizontal_wrapped(|ui| self.controls(ui, needs, selection));
        let booklet = match self.lay_out(needs) {
            Some(Ok(booklet)) => booklet,
            Some(Err(error)) => return refusal(ui, &error),
            None => {
                widgets::note(ui, "Setting the pages…");
                return;
            }
        };
        let is_narrow = widgets::is_narrow(ui);
        let at_a_time = if is_narrow { 1 } else { 2 };
        widgets::footer(ui, "booklet actions", 40.0, |ui| {
            widgets::right(ui, |ui| {
                self.save_button(ui, needs, &booklet);
                widgets::left(ui, |ui| self.turners(ui, &booklet, at_a_time));
            });
        });
        self.first = self.first.min(booklet.pages.len() - 1);
        self.pages(ui, needs, booklet, at_a_time);
    }

    fn controls(&mut self, ui: &mut Ui, needs: &ExportNeeds<'_>, selection: Option<&Scope>) {
        let project = needs.session.project();
        let chosen = needs.open_garden_and(selection);
        let before = self.order.part.clone();
        let name = "What the booklet holds";
        choose_scope(ui, name, &mut self.order.part, &chosen, &project, 170.0);
        if self.order.part != before {
            self.first = 0;
        }
        let papers = [(Paper::A4, "A4"), (Paper::Letter, "Letter")];
        widgets::segmented(ui, &mut self.order.paper, &papers, 0.0);
        ui.checkbox(&mut self.order.has_poems, "Poems with the answers")
            .accessible_name("Poems beside the answers")
            .on_hover_text("Print each garden's poem beside its answer");
    }

    /// `None` while it is being laid out.
    fn lay_out(&mut self, needs: &ExportNeeds<'_>) -> Option<Result<Arc<Booklet>, BookletError>> {
        let commission = Commission {
            project: Same(needs.session.project()),
            root: needs.session.root().map(Path::to_owned),
            order: self.order.clone(),
        };
        let reports = needs.background.reports.clone();
        let work = move |commission: Commission, cancel: &_| {
            let Commission {
                project: Same(project),
                root,
                order,
            } = commission;
            match order.lay_out(&project, root.as_deref(), &reports, cancel) {
                Err(BookletError::Cancelled(cancelled)) => Err(cancelled),
                outcome => Ok(outcome.map(Arc::new)),
            }
        };
        self.booklet
            .ask(&needs.background.workers, commission, work)
            .cloned()
    }

    /// What is saved is the very booklet that is shown.
    fn save_button(&mut self, ui: &mut Ui, needs: &ExportNeeds<'_>, booklet: &Arc<Booklet>) {
        let button = ui
            .add_enabled_ui(self.writing.is_none(), |ui| {
                widgets::primary(ui, "Save the booklet…", 0.0)
            })
            .inner;
        if !button.on_hover_text(booklet.summary()).clicked() {
            return;
        }
        let booklet = booklet.clone();
        self.writing = Some(needs.background.workers.spawn(move |post| {
            let file = |bytes: Vec<u8>| MadeFile {
                kind: FileKind::Booklet,
                name: format!("{}-booklet.pdf", readable_slug(&booklet.title, "samon")),
                bytes: bytes.into(),
            };
            post.send(booklet.pdf(&post.cancel).map(file));
            Ok(())
        }));
    }

    fn turners(&mut self, ui: &mut Ui, booklet: &Booklet, at_a_time: usize) {
        let back = widgets::button_if(ui, self.first > 0, "←", 28.0);
        if back.accessible_name("Earlier pages").clicked() {
            self.first = self.first.saturating_sub(at_a_time);
        }
        let next = self.first + at_a_time;
        let forward = widgets::button_if(ui, next < booklet.pages.len(), "→", 28.0);
        if forward.accessible_name("Later pages").clicked() {
            self.first = next;
        }
        let place = format!("page {} of {}", self.first + 1, booklet.pages.len());
        widgets::link_menu(ui, &place, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| {
                for section in &booklet.bookmarks {
                    if ui.button(excerpt(&section.title)).clicked() {
                        self.first = section.page;
                    }
                }
            });
        })
        .on_hover_text("Turn to a section");
    }

    fn pages(
        &mut self,
        ui: &mut Ui,
        needs: &ExportNeeds<'_>,
        booklet: Arc<Booklet>,
        at_a_time: usize,
    ) {
        let area = ui.available_rect_before_wrap().shrink(8.0);
        let paper = booklet.pages[0].extent;
        let share = share_of(area.width(), at_a_time, GUTTER);
        let width = share
            .min(area.height() * paper.x / paper.y)
            .max(16.0)
            .floor();
        let spread = Spread {
            pages: self.first..booklet.pages.len().min(self.first + at_a_time),
            booklet: Same(booklet),
            width: width * ui.pixels_per_point(),
        };
        let ctx = needs.outbox.ctx().clone();
        let draw = move |spread: Spread, _: &_| {
            let Same(booklet) = &spread.booklet;
            let picture = |page| {
                Ok(paint::texture(
                    &ctx,
                    &reduced(page, Style::default(), spread.width)?,
                ))
            };
            Ok(booklet.pages[spread.pages.clone()]
                .iter()
                .map(picture)
                .collect())
        };
        // The last pages stay, dimmed, until the new ones come.
        if self
            .pictures
            .ask(&needs.background.workers, spread, draw)
            .is_none()
        {
            ui.multiply_opacity(0.4);
        }
        let Some(Ok(pictures)) = self.pictures.last() else {
            return;
        };

        let size = vec2(width, width * paper.y / paper.x);
        let all = vec2((width + GUTTER) * pictures.len() as f32 - GUTTER, size.y);
        let mut rect = Rect::from_min_size(area.center() - all / 2.0, size);
        for (picture, number) in pictures.iter().zip(self.first + 1..) {
            paint::picture(ui.painter(), picture, rect);
            let edge = Stroke::new(1.0, palette(ui).border);
            ui.painter().rect_stroke(rect, 0, edge, StrokeKind::Outside);
            let name = format!("Preview: page {number}");
            ui.interact(rect, ui.scope_id().with(&name), Sense::hover())
                .widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, &name));
            rect = rect.translate(vec2(width + GUTTER, 0.0));
        }
    }
}

/// Why there is no booklet.
fn refusal(ui: &mut Ui, error: &BookletError) {
    /// So many faults are listed.
    const MOST: usize = 100;

    let BookletError::Faults(faults) = error else {
        return widgets::empty(ui, "No booklet", &sentence(error), |_| {});
    };
    widgets::section(ui, "These must be mended first");
    widgets::scroll(ui, "booklet faults", |ui| {
        for fault in faults.iter().take(MOST) {
            widgets::check(ui, false, capitalised(fault));
        }
    });
}
