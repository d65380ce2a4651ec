//! The palette and the fonts, as egui wants them.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, Style, TextStyle, Theme, vec2,
};

use crate::figure::{Colour, Face, Palette};

impl From<Colour> for Color32 {
    fn from(Colour([red, green, blue, alpha]): Colour) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

pub fn palette(ctx: &Context) -> &'static Palette {
    if ctx.theme() == Theme::Dark {
        &Palette::DARK
    } else {
        &Palette::LIGHT
    }
}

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

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    for face in Face::ALL {
        fonts.font_data.insert(
            format!("{face:?}"),
            Arc::new(FontData::from_static(face.bytes())),
        );
        fonts.families.insert(
            family(face),
            [face, Face::Sans, Face::Japanese]
                .map(|face| format!("{face:?}"))
                .to_vec(),
        );
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(Theme::Light, |style| dress(style, &Palette::LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &Palette::DARK));
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
}

fn dress(style: &mut Style, palette: &Palette) {
    let sizes = [
        (TextStyle::Body, 13.0),
        (TextStyle::Button, 13.0),
        (TextStyle::Small, 11.5),
        (TextStyle::Monospace, 13.0),
    ];
    style
        .text_styles
        .extend(sizes.map(|(kind, size)| (kind, font(Face::Sans, size))));
    style
        .text_styles
        .insert(TextStyle::Heading, font(Face::Serif, 24.0));
    style.interaction.selectable_labels = false;
    style.animation_time = 0.0;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.interact_size = vec2(40.0, 28.0);
    style.spacing.menu_margin = Margin::same(6);
    style.spacing.combo_height = 480.0;
    // A panel that scrolls must look it, even before the pointer is there.
    let scroll = &mut style.spacing.scroll;
    (
        scroll.dormant_handle_opacity,
        scroll.active_handle_opacity,
        scroll.floating_width,
    ) = (0.25, 0.35, 4.0);
    style.spacing.tooltip_width = 340.0;

    let line = |colour: Colour| Stroke::new(1.0, colour);
    let visuals = &mut style.visuals;
    (
        visuals.panel_fill,
        visuals.window_fill,
        visuals.extreme_bg_color,
    ) = (
        palette.panel.into(),
        palette.paper.into(),
        palette.paper.into(),
    );
    (
        visuals.window_stroke,
        visuals.window_shadow,
        visuals.popup_shadow,
    ) = (line(palette.border), Shadow::NONE, Shadow::NONE);
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::ZERO, CornerRadius::ZERO);
    (visuals.weak_text_color, visuals.hyperlink_color) =
        (Some(palette.secondary.into()), palette.slate.into());
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (palette.slate.faded(0.25).into(), line(palette.ink));
    (visuals.text_cursor.stroke, visuals.text_cursor.blink) =
        (Stroke::new(1.5, palette.ink), false);
    visuals.handle_shape = egui::style::HandleShape::Rect { aspect_ratio: 0.45 };
    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, palette.panel, palette.hairline),
        (&mut widgets.inactive, palette.paper, palette.border),
        (&mut widgets.hovered, palette.selected, palette.secondary),
        (&mut widgets.active, palette.selected, palette.ink),
        (&mut widgets.open, palette.selected, palette.ink),
    ] {
        (
            state.weak_bg_fill,
            state.bg_fill,
            state.bg_stroke,
            state.fg_stroke,
        ) = (
            fill.into(),
            palette.selected.into(),
            line(edge),
            line(palette.ink),
        );
        (state.corner_radius, state.expansion) = (CornerRadius::ZERO, 0.0);
    }
}
