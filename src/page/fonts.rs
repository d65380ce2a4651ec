//! The page's fonts, cut down to what it needs.

use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};
use skrifa::FontRef;
use skrifa::raw::collections::IntSet;

use crate::figure::Face;

/// The characters that the page itself shows: the game's name, and the seal.
const OURS: &str = "砂紋静";

/// One `@font-face` of the page.
pub struct PageFont {
    pub family: &'static str,
    /// Its weight and style, as CSS.
    pub descriptors: &'static str,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

/// The fonts for a page that shows this text.
///
/// The Latin ones were cut down beforehand by `assets/fonts/page/subset`, and the Japanese one is
/// cut here. A browser takes any other character from the fonts of the player's own system.
pub fn for_text(text: &str) -> Result<Vec<PageFont>, String> {
    let latin = |family, descriptors, bytes: &[u8]| PageFont {
        family,
        descriptors,
        media_type: "font/woff2",
        bytes: bytes.to_vec(),
    };
    Ok(vec![
        latin(
            "Samon Sans",
            "",
            include_bytes!("../../assets/fonts/page/Inter-Regular.woff2"),
        ),
        latin(
            "Samon Sans",
            "font-weight:600;",
            include_bytes!("../../assets/fonts/page/Inter-SemiBold.woff2"),
        ),
        latin(
            "Samon Serif",
            "",
            include_bytes!("../../assets/fonts/page/EBGaramond12-Regular.woff2"),
        ),
        latin(
            "Samon Serif",
            "font-style:italic;",
            include_bytes!("../../assets/fonts/page/EBGaramond12-Italic.woff2"),
        ),
        PageFont {
            family: "Samon Mincho",
            descriptors: "",
            media_type: "font/ttf",
            bytes: japanese(text)?,
        },
    ])
}

fn japanese(text: &str) -> Result<Vec<u8>, String> {
    let characters = text.chars().chain(OURS.chars());
    let wanted: IntSet<u32> = characters
        .filter(|c| !c.is_ascii())
        .map(u32::from)
        .collect();
    let font = FontRef::new(Face::Japanese.bytes()).map_err(|error| error.to_string())?;
    let plan = Plan::new(
        &IntSet::empty(),
        &wanted,
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING,
        &DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        // All its names are kept, because the copyright and the licence are among them.
        &IntSet::all(),
        &IntSet::all(),
    );
    subset_font(&font, &plan).map_err(|error| error.to_string())
}
