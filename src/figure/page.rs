//! A finished figure: scenes, charts and captions laid out in pixels, and written as SVG or PNG.

use image::RgbaImage;

use super::render::{self, Raster};
use super::scene::{Point, Scene, point};
use super::{Colour, Face, FigureError, Format, LitSand, Palette, Style, svg};

pub(super) const MARGIN: f32 = 28.0;

/// Makes the lit sand of a board at so many pixels to a cell, which only the final scale decides.
pub(super) type SandMaker = Box<dyn Fn(u32) -> LitSand + Send + Sync>;

#[derive(Default)]
pub struct Page {
    title: String,
    /// Every word on the page, for those who cannot see it.
    words: Vec<String>,
    pub(super) extent: Point,
    pub(super) body: String,
    /// Each with its top left corner and the width of a cell.
    pub(super) sand: Vec<(SandMaker, Point, f32)>,
}

impl Page {
    pub(super) fn titled(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            ..Self::default()
        }
    }

    /// With its title written at the top. Also gives where the rest may begin.
    pub(super) fn headed(title: &str, width: f32, palette: &Palette) -> (Self, f32) {
        let mut page = Self::titled(title);
        let height = page.text(
            point(MARGIN, MARGIN - 6.0),
            width,
            title,
            (25.0, Face::Serif, palette.ink),
        );
        (page, MARGIN + height)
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

    pub(super) fn scene(&mut self, scene: &Scene, corner: Point, scale: f32) {
        svg::scene(&mut self.body, scene, corner, scale);
    }

    /// Wraps text into a column under `top_left`, and returns the height that it took.
    pub(super) fn text(
        &mut self,
        top_left: Point,
        width: f32,
        text: &str,
        font @ (size, face, _): (f32, Face, Colour),
    ) -> f32 {
        let mut height = 0.0;
        for line in text
            .lines()
            .flat_map(|line| wrapped(line, width / size, face))
        {
            svg::text(
                &mut self.body,
                top_left + point(0.0, height + size),
                &line,
                font,
                "start",
            );
            height += 1.35 * size;
        }
        self.words
            .extend(Some(text.to_owned()).filter(|text| !text.is_empty()));
        height
    }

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
            paper.rectangle(point(-1.0, -1.0), self.extent + point(1.0, 1.0), colour);
        }
        svg::scene(&mut source, &paper, Point::default(), 1.0);
        source + &self.body + "</svg>"
    }

    /// Text becomes outlines, so that the picture needs no font. The words are in `<title>` and `<desc>`.
    fn svg(&self, style: &Style) -> Result<String, FigureError> {
        if !self.sand.is_empty() {
            return Err(FigureError::PngOnly);
        }
        let written = render::outlined(&self.source(style.background()))?;
        let inside = written
            .split_once('>')
            .map_or("</svg>", |(_, inside)| inside);
        let (Point { x, y }, scale) = (
            point(self.extent.x.round(), self.extent.y.round()),
            style.scale(self.extent.x),
        );
        Ok(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="0 0 {x} {y}" role="img"><title>{}</title><desc>{}</desc>{inside}{}"#,
            x * scale,
            y * scale,
            svg::escaped(&self.title),
            svg::escaped(&self.words.join("\n")),
            '\n'
        ))
    }

    pub fn image(&self, style: &Style) -> Result<RgbaImage, FigureError> {
        let scale = style.scale(self.extent.x);
        let mut raster = Raster::new(point(self.extent.x.round(), self.extent.y.round()) * scale)?;
        if let Some(colour) = style.background() {
            raster.fill(colour);
        }
        for (make, corner, cell) in &self.sand {
            let pixels_per_cell = (cell * scale).clamp(4.0, 256.0).round();
            let sand = make(pixels_per_cell as u32).picture(0.0);
            raster.draw_image(sand, *corner * scale, cell * scale / pixels_per_cell)?;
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

    /// Pixels across and down at a scale of 100%.
    pub fn extent(&self) -> Point {
        self.extent
    }
}

/// Breaks at spaces, and inside a word that is longer than a line.
fn wrapped(text: &str, ems: f32, face: Face) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for word in text.split_whitespace() {
        if !line.is_empty() && face.width(&line) + face.width(word) + 0.3 > ems {
            lines.push(std::mem::take(&mut line));
        }
        line.extend((!line.is_empty()).then_some(' '));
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
