//! Drawing a figure at full size, for the clipboard or for a file.

use crate::figure::{FigureError, Page};
use crate::project::FigurePreset;
use crate::release::draw;
use crate::ui::export::ExportNeeds;
use crate::ui::kit::jobs::{Job, poll};
use crate::ui::kit::paint;
use crate::ui::made_file::MadeFile;
use crate::ui::outbox::Request;
use crate::words::sentence;

enum Made {
    Image(image::RgbaImage),
    File(MadeFile),
}

#[derive(Default)]
pub struct Output {
    making: Option<Job<Result<Made, FigureError>>>,
}

impl Output {
    /// Lays the figure out on a worker, and has `finish` turn it into an image or a file.
    fn make(
        &mut self,
        needs: &ExportNeeds<'_>,
        preset: FigurePreset,
        finish: impl FnOnce(Page, &FigurePreset) -> Result<Made, FigureError> + Send + 'static,
    ) {
        let project = needs.session.project();
        let reports = needs.background.reports.clone();
        self.making = Some(needs.background.workers.spawn(move |post| {
            let page = draw(&project, &preset, &reports, &post.cancel);
            post.send(page.and_then(|page| finish(page, &preset)));
            Ok(())
        }));
    }

    pub fn copy(&mut self, needs: &ExportNeeds<'_>, preset: FigurePreset) {
        self.make(needs, preset, |page, preset| {
            page.image(&preset.style).map(Made::Image)
        });
    }

    pub fn save(&mut self, needs: &ExportNeeds<'_>, mut preset: FigurePreset) {
        // The name is that of its file, so one without is called after what it shows.
        if preset.name.is_empty() {
            preset.name = preset.subject_name(&needs.session.project());
        }
        self.make(needs, preset, |page, preset| {
            MadeFile::figure(&preset.stem(), page, preset.style).map(Made::File)
        });
    }

    pub fn collect(&mut self, needs: &mut ExportNeeds<'_>) {
        match poll(&mut self.making).pop() {
            Some(Ok(Made::Image(image))) => {
                needs.outbox.ctx().copy_image(paint::colour_image(&image));
                needs.outbox.say("Copied the figure as an image.");
            }
            Some(Ok(Made::File(file))) => needs.outbox.request(Request::SaveFile(file)),
            Some(Err(error)) => needs.outbox.say(sentence(error)),
            None => {}
        }
    }
}
