//! Work that goes on behind the views, and what it has found. None of it changes the project, so a
//! view needs only a shared reference.

use std::sync::Arc;

use egui::{Context, Painter, Rect};

use super::kit::jobs::Workers;
use super::kit::thumbnails::Thumbnails;
use crate::analysis::{Assessment, Reports};
use crate::garden::Draft;

/// The workers, and the figures and pictures that they have made. It outlives any one project.
pub struct Background {
    pub workers: Workers,
    pub reports: Reports,
    pub thumbnails: Thumbnails,
}

impl Background {
    pub fn new(ctx: &Context) -> Self {
        Self {
            workers: Workers::new(ctx),
            reports: Reports::default(),
            thumbnails: Thumbnails::default(),
        }
    }

    /// A garden's figures, if some worker has found them already.
    pub fn assessment(&self, draft: &Draft) -> Option<Arc<Assessment>> {
        self.reports.peek(draft)
    }

    /// Paints a garden's thumbnail, raked once its raking is known.
    pub fn thumbnail(&self, painter: &Painter, rect: Rect, draft: &Draft) {
        let assessment = self.assessment(draft);
        let raking = assessment
            .as_ref()
            .and_then(|known| known.intended.as_ref());
        self.thumbnails.paint(painter, rect, draft, raking);
    }
}
