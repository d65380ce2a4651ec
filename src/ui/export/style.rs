//! The controls of a figure's use, theme, format and size.

use egui::{Ui, Vec2};
use strum::VariantArray;

use crate::figure::{Format, Preset, Style, Theme, View};
use crate::ui::kit::widgets::{self, captioned};

/// Each of these sets a whole style.
pub fn presets(ui: &mut Ui, style: &mut Style) {
    let mut preset = Preset::of(style);
    let presets = [
        (Preset::Essay, "Essay"),
        (Preset::Slide, "Slide"),
        (Preset::Print, "Print"),
    ];
    if widgets::segmented(ui, &mut preset, &presets, 0.0) {
        *style = preset.style();
    }
}

pub fn format(ui: &mut Ui, style: &mut Style, view: View) {
    if view.only_format().is_some() {
        widgets::row_note(ui, "PNG, as sand is pixels");
        return;
    }
    let formats = [
        (Format::Svg, "SVG"),
        (Format::Png, "PNG"),
        (Format::Pdf, "PDF"),
    ];
    widgets::segmented(ui, &mut style.format, &formats, 0.0);
}

/// `natural_size` is the figure's at 100%, if it has been drawn.
pub fn show(ui: &mut Ui, style: &mut Style, view: View, natural_size: Option<Vec2>) {
    widgets::section(ui, "The file");
    captioned(ui, "Theme", |ui| {
        let themes = Theme::VARIANTS.iter().copied();
        let words = |theme: &Theme| match theme {
            Theme::Print => "black and white".to_owned(),
            other => other.to_string(),
        };
        let width = ui.available_width();
        let picked = widgets::choice(ui, "Theme", &style.theme, themes, words, width);
        style.theme = picked.unwrap_or(style.theme);
    });
    ui.horizontal(|ui| size(ui, style));
    if let Some(natural) = natural_size {
        let size = natural * style.scale(natural.x);
        let mut words = format!("{:.0} × {:.0} pixels", size.x, size.y);
        if view.only_format().unwrap_or(style.format) == Format::Pdf {
            let paper = size * (25.4 / 96.0);
            words += &format!(", or {:.0} × {:.0} mm", paper.x, paper.y);
        }
        widgets::note(ui, words);
    }
}

fn size(ui: &mut Ui, style: &mut Style) {
    let mut by_width = style.width.is_some();
    if widgets::segmented(ui, &mut by_width, &[(false, "Scale"), (true, "Width")], 0.0) {
        style.width = by_width.then_some(1200);
    }
    match &mut style.width {
        Some(width) => widgets::number(ui, "Width in pixels", width, 16..=20_000),
        None => widgets::number(ui, "Scale in percent", &mut style.scale_percent, 10..=2000),
    };
    widgets::row_note(ui, if by_width { "pixels" } else { "%" });
}
