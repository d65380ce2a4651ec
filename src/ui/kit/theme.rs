//! The palette and the fonts, as egui wants them.

use std::sync::Arc;

use egui::style::{HandleShape, Spacing, WidgetVisuals, Widgets};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, Style, TextStyle, Theme, Visuals, vec2,
};

use crate::figure::{Colour, Face, Palette};

impl From<Colour> for Color32 {
    fn from(Colour([red, green, blue, alpha]): Colour) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

/// The colours of the theme that is in use.
pub fn palette(ctx: &Context) -> &'static Palette {
    if ctx.theme() == Theme::Dark {
        &Palette::DARK
    } else {
        &Palette::LIGHT
    }
}

/// The sans is egui's default family, so that its own widgets use it too.
fn family(face: Face) -> FontFamily {
    if face == Face::Sans {
        FontFamily::Proportional
    } else {
        FontFamily::Name(format!("{face:?}").into())
    }
}

pub fn font(face: Face, size: f32) -> FontId {
    FontId::new(size, family(face))
}

/// Gives egui our fonts, and our look in both themes. Call once, before the first frame.
pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.style_mut_of(Theme::Light, |style| dress(style, &Palette::LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &Palette::DARK));
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
}

fn fonts() -> FontDefinitions {
    let name = |face: Face| format!("{face:?}");
    let mut fonts = FontDefinitions::empty();
    for face in Face::ALL {
        let data = FontData::from_static(face.bytes());
        fonts.font_data.insert(name(face), Arc::new(data));
        // A glyph that a face lacks is looked for in the sans, and then in the Japanese.
        let fallbacks = vec![name(face), name(Face::Sans), name(Face::Japanese)];
        fonts.families.insert(family(face), fallbacks);
    }
    // A glyph that none of ours has is looked for in the system's fonts, which eframe does.
    let sans = fonts.families[&FontFamily::Proportional].clone();
    fonts.families.insert(FontFamily::Monospace, sans);
    fonts
}

fn dress(style: &mut Style, palette: &Palette) {
    style.text_styles.extend([
        (TextStyle::Body, font(Face::Sans, 13.0)),
        (TextStyle::Button, font(Face::Sans, 13.0)),
        (TextStyle::Small, font(Face::Sans, 11.5)),
        (TextStyle::Monospace, font(Face::Sans, 13.0)),
        (TextStyle::Heading, font(Face::Serif, 24.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.animation_time = 0.0;
    space(&mut style.spacing);
    colour_surfaces(&mut style.visuals, palette);
    colour_controls(&mut style.visuals.widgets, palette);
}

fn space(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(8.0, 6.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(40.0, 28.0);
    spacing.menu_margin = Margin::same(6);
    spacing.combo_height = 480.0;
    spacing.tooltip_width = 340.0;

    // A panel that scrolls must look it, even before the pointer is there.
    spacing.scroll.dormant_handle_opacity = 0.25;
    spacing.scroll.active_handle_opacity = 0.35;
    spacing.scroll.floating_width = 4.0;
}

/// Flat paper, with hairlines and square corners.
fn colour_surfaces(visuals: &mut Visuals, palette: &Palette) {
    visuals.panel_fill = palette.panel.into();
    visuals.window_fill = palette.paper.into();
    visuals.extreme_bg_color = palette.paper.into();
    visuals.window_stroke = Stroke::new(1.0, palette.border);
    visuals.window_shadow = Shadow::NONE;
    visuals.popup_shadow = Shadow::NONE;
    visuals.window_corner_radius = CornerRadius::ZERO;
    visuals.menu_corner_radius = CornerRadius::ZERO;

    visuals.weak_text_color = Some(palette.secondary.into());
    visuals.hyperlink_color = palette.slate.into();
    visuals.selection.bg_fill = palette.slate.faded(0.25).into();
    visuals.selection.stroke = Stroke::new(1.0, palette.ink);
    visuals.text_cursor.stroke = Stroke::new(1.5, palette.ink);
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;
    visuals.handle_shape = HandleShape::Rect { aspect_ratio: 0.45 };
}

fn colour_controls(widgets: &mut Widgets, palette: &Palette) {
    let colour = |state: &mut WidgetVisuals, fill: Colour, edge: Colour| {
        state.weak_bg_fill = fill.into();
        state.bg_fill = palette.selected.into();
        state.bg_stroke = Stroke::new(1.0, edge);
        state.fg_stroke = Stroke::new(1.0, palette.ink);
        state.corner_radius = CornerRadius::ZERO;
        state.expansion = 0.0;
    };
    colour(&mut widgets.noninteractive, palette.panel, palette.hairline);
    colour(&mut widgets.inactive, palette.paper, palette.border);
    colour(&mut widgets.hovered, palette.selected, palette.secondary);
    colour(&mut widgets.active, palette.selected, palette.ink);
    colour(&mut widgets.open, palette.selected, palette.ink);
}
