//! Every colour of the workbench and its figures.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// An opaque colour from `0xRRGGBB`.
    const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// The same colour with its opacity multiplied by a number from 0 to 1.
    #[must_use]
    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * opacity) as u8])
    }
}

/// The colours of one theme.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Palette {
    pub is_dark: bool,
    pub paper: Colour,
    pub panel: Colour,
    pub selected: Colour,
    pub hairline: Colour,
    pub border: Colour,
    pub ink: Colour,
    pub secondary: Colour,
    pub faint: Colour,
    /// Vermilion: par, the seal, and what needs attention.
    pub accent: Colour,
    pub slate: Colour,
    pub bar: Colour,
    pub sand: Colour,
    pub groove: Colour,
    pub highlight: Colour,
    pub wall: Colour,
    pub stone_lit: Colour,
    pub stone_shaded: Colour,
    pub stone_edge: Colour,
    pub shadow: Colour,
    pub pale_pebble: Colour,
    pub dark_pebble: Colour,
}

impl Palette {
    pub const LIGHT: Self = Self {
        is_dark: false,
        paper: Colour::hex(0xffffff),
        panel: Colour::hex(0xfafaf8),
        selected: Colour::hex(0xececea),
        hairline: Colour::hex(0xd9dad7),
        border: Colour::hex(0xb4b6b2),
        ink: Colour::hex(0x1d1f1e),
        secondary: Colour::hex(0x6c706c),
        faint: Colour::hex(0xa9ada8),
        accent: Colour::hex(0xc23b22),
        slate: Colour::hex(0x5b7a99),
        bar: Colour::hex(0x9aa2ac),
        sand: Colour::hex(0xeeefec),
        groove: Colour::hex(0x8e928d),
        highlight: Colour::hex(0xffffff),
        wall: Colour::hex(0x2f3130),
        stone_lit: Colour::hex(0x858a85),
        stone_shaded: Colour::hex(0x383b39),
        stone_edge: Colour::hex(0x1d1f1e),
        shadow: Colour::hex(0x000000).faded(0.16),
        pale_pebble: Colour::hex(0xffffff),
        dark_pebble: Colour::hex(0x1d1f1e),
    };

    /// Nothing here relies on a hue or on a pale grey, and sand is left as paper for a pencil.
    pub const PRINT: Self = Self {
        hairline: Colour::hex(0xb0b0b0),
        border: Colour::hex(0x808080),
        ink: Colour::hex(0x000000),
        secondary: Colour::hex(0x303030),
        faint: Colour::hex(0x909090),
        accent: Colour::hex(0x000000),
        slate: Colour::hex(0x606060),
        bar: Colour::hex(0xb0b0b0),
        sand: Colour::hex(0xffffff),
        groove: Colour::hex(0x484848),
        wall: Colour::hex(0x000000),
        stone_lit: Colour::hex(0x707070),
        stone_shaded: Colour::hex(0x707070),
        stone_edge: Colour::hex(0x000000),
        shadow: Colour::hex(0x000000).faded(0.0),
        highlight: Colour::hex(0xffffff).faded(0.0),
        dark_pebble: Colour::hex(0x000000),
        ..Self::LIGHT
    };

    pub const DARK: Self = Self {
        is_dark: true,
        paper: Colour::hex(0x161616),
        panel: Colour::hex(0x1c1d1c),
        selected: Colour::hex(0x2c2d2c),
        hairline: Colour::hex(0x363836),
        border: Colour::hex(0x585b58),
        ink: Colour::hex(0xf1f1f1),
        secondary: Colour::hex(0xa3a7a2),
        faint: Colour::hex(0x6c706c),
        accent: Colour::hex(0xe8674d),
        slate: Colour::hex(0x8aa9c8),
        bar: Colour::hex(0x707984),
        sand: Colour::hex(0x303331),
        groove: Colour::hex(0x9b9f9a),
        highlight: Colour::hex(0x181a19),
        wall: Colour::hex(0xb9bcb8),
        stone_lit: Colour::hex(0x777c77),
        stone_shaded: Colour::hex(0x252826),
        stone_edge: Colour::hex(0xc9ccc8),
        shadow: Colour::hex(0x000000).faded(0.35),
        pale_pebble: Colour::hex(0xf1f1f1),
        dark_pebble: Colour::hex(0x0c0d0c),
    };
}
