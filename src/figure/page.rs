//! A finished figure: scenes, charts and captions laid out in pixels, and written as SVG or PNG.

use image::RgbaImage;

use super::FigureError;
use super::fonts::{Face, Font, MissingGlyphs};
use super::palette::{Colour, Palette};
use super::render::{self, Raster};
use super::scene::{Point, Scene, point};
use super::style::{Format, Style};
use super::svg::{self, Anchor};
use crate::garden::{Draft, Walk};
use crate::sand::{GardenSand, Light, Tracks};

/// The blank edge of a page, in pixels.
pub(super) const MARGIN: f32 = 28.0;
/// From one baseline to the next, in ems.
const LINE_HEIGHT: f32 = 1.35;
/// The width of a space between words, in ems.
const SPACE: f32 = 0.3;
/// A text is cut at so many characters. Each takes kilobytes as an outline, and no name, hint or
/// poem that is meant to be read comes near this.
const LONGEST_TEXT: usize = 1000;

/// Lit sand that lies under a board on a page.
pub(super) struct SandLayer {
    pub draft: Draft,
    pub raking: Walk,
    pub light: Light,
    /// Its top left corner.
    pub corner: Point,
    /// The width of a cell.
    pub cell: f32,
}

impl SandLayer {
    /// The sand is made only now, at the picture's own scale, so that it is as sharp as can be.
    fn draw(&self, raster: &mut Raster, scale: f32) -> Result<(), FigureError> {
        // Each pixel of sand takes about 20 bytes while it is made.
        const MOST_PIXELS_PER_CELL: f32 = 400.0;

        let cell = self.cell * scale;
        let pixels_per_cell = cell.clamp(4.0, MOST_PIXELS_PER_CELL).round();
        let mut sand = GardenSand::new(&self.draft, pixels_per_cell as u32, self.light);
        sand.show(&Tracks::Raking {
            walk: self.raking.clone(),
            unraked: 0.0,
        });
        raster.draw_sand(sand.bed(), self.corner * scale, cell / pixels_per_cell)
    }
}

/// A figure that is laid out, at a scale of 100%.
#[derive(Default)]
pub struct Page {
    title: String,
    /// Every word on the page, for those who cannot see it.
    words: Vec<String>,
    pub(super) extent: Point,
    /// What has been drawn so far, as SVG elements.
    pub(super) body: String,
    pub(super) sand: Option<SandLayer>,
}

impl Page {
    pub(super) fn titled(title: &str) -> Self {
        Self {
            title: cut_short(title),
            ..Self::default()
        }
    }

    /// Writes the title at the top, and returns how far down the rest may begin.
    pub(super) fn write_heading(&mut self, width: f32, palette: &Palette) -> f32 {
        let title = self.title.clone();
        let font = Face::Serif.at(25.0, palette.ink);
        MARGIN + self.text(point(MARGIN, MARGIN - 6.0), width, &title, font)
    }

    /// One scene and nothing else, `side` pixels square.
    pub fn thumbnail(scene: &Scene, side: f32) -> Self {
        let scale = side / scene.extent().x.max(scene.extent().y);
        let mut page = Self {
            extent: point(side, side),
            ..Self::default()
        };
        page.scene(scene, (page.extent - scene.extent() * scale) * 0.5, scale);
        page
    }

    /// Draws a scene with its top left corner at `corner`, at `scale` pixels to its unit.
    pub(super) fn scene(&mut self, scene: &Scene, corner: Point, scale: f32) {
        svg::scene(&mut self.body, scene, corner, scale);
    }

    /// Wraps text into a column under `top_left`, and returns the height that it took.
    pub(super) fn text(&mut self, top_left: Point, width: f32, text: &str, font: Font) -> f32 {
        let text = cut_short(text);
        let mut height = 0.0;
        for paragraph in text.lines() {
            for line in wrapped(paragraph, width / font.size, font.face) {
                let baseline = top_left + point(0.0, height + font.size);
                svg::text(&mut self.body, baseline, &line, font, Anchor::Start);
                height += LINE_HEIGHT * font.size;
            }
        }
        if !text.is_empty() {
            self.words.push(text);
        }
        height
    }

    /// The page as an SVG document whose text still needs our fonts.
    fn source(&self, background: Option<Colour>) -> String {
        let Point {
            x: width,
            y: height,
        } = self.extent;
        let mut source = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}">"#
        );
        let mut paper = Scene::new(Point::default(), self.extent);
        if let Some(colour) = background {
            // It reaches past the page, so that no edge is left half covered.
            paper.rectangle(point(-1.0, -1.0), self.extent + point(1.0, 1.0), colour);
        }
        svg::scene(&mut source, &paper, Point::default(), 1.0);
        source + &self.body + "</svg>"
    }

    /// The page's size in whole pixels.
    fn rounded_extent(&self) -> Point {
        point(self.extent.x.round(), self.extent.y.round())
    }

    /// Text becomes outlines, so that the picture needs no font. The words are in `<title>` and
    /// `<desc>`.
    fn svg(&self, style: &Style) -> Result<String, FigureError> {
        if self.sand.is_some() {
            return Err(FigureError::PngOnly);
        }
        let written = render::outlined(&self.source(style.background()))?;
        // The library's opening tag is swapped for one with our size and our words.
        let inside = written
            .split_once('>')
            .map_or("</svg>", |(_, inside)| inside);
        let Point { x, y } = self.rounded_extent();
        let scale = style.scale(self.extent.x);
        let size = format!(
            r#"width="{:.0}" height="{:.0}" viewBox="0 0 {x} {y}""#,
            x * scale,
            y * scale
        );
        let title = svg::escaped(&self.title);
        let words = svg::escaped(&self.words.join("\n"));

        let mut file = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} role="img">"#);
        file += &format!("<title>{title}</title><desc>{words}</desc>");
        file += inside;
        file += "\n";
        Ok(file)
    }

    /// The page in pixels.
    pub fn image(&self, style: &Style) -> Result<RgbaImage, FigureError> {
        let scale = style.scale(self.extent.x);
        let mut raster = Raster::new(self.rounded_extent() * scale)?;
        if let Some(colour) = style.background() {
            raster.fill(colour);
        }
        if let Some(sand) = &self.sand {
            sand.draw(&mut raster, scale)?;
        }
        raster.draw_svg(&self.source(None), scale)?;
        raster.into_image()
    }

    /// The bytes of a file.
    pub fn render(&self, style: &Style) -> Result<Vec<u8>, FigureError> {
        if style.format == Format::Svg {
            return self.svg(style).map(String::into_bytes);
        }
        let mut bytes = std::io::Cursor::new(Vec::new());
        self.image(style)?
            .write_to(&mut bytes, image::ImageFormat::Png)
            .map_err(FigureError::drawing)?;
        Ok(bytes.into_inner())
    }

    /// The characters of its words that are drawn as boxes.
    pub fn missing_glyphs(&self) -> MissingGlyphs {
        MissingGlyphs::in_text(&self.words.concat())
    }

    /// Pixels across and down at a scale of 100%.
    pub fn extent(&self) -> Point {
        self.extent
    }
}

fn cut_short(text: &str) -> String {
    match text.char_indices().nth(LONGEST_TEXT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Breaks at spaces, and inside a word that is longer than a line.
fn wrapped(text: &str, ems: f32, face: Face) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in text.split_whitespace() {
        if !line.is_empty() {
            if face.width(&line) + face.width(word) + SPACE > ems {
                lines.push(std::mem::take(&mut line));
            } else {
                line.push(' ');
            }
        }
        for letter in word.chars() {
            if face.width(&line) > ems {
                lines.push(std::mem::take(&mut line));
            }
            line.push(letter);
        }
    }
    lines.push(line);
    lines
}
