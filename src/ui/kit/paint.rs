//! The egui back end of a scene.

use egui::emath::GuiRounding;
use egui::epaint::PathShape;
use egui::{
    Align2, Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, Shape, Stroke, TextureHandle,
    TextureOptions, Vec2, pos2, vec2,
};
use lyon_tessellation::path::{Path, Polygon};
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers, math,
};

use super::theme::font;
use crate::figure::{Gradient, Item, Pen, Point, Scene, point};
use crate::garden::Cell;

// However small the board, these stay visible. They are in points.
const THINNEST_LINE: f32 = 0.7;
const SHORTEST_DASH: f32 = 2.0;
const SMALLEST_TYPE: f32 = 8.0;

/// Where a scene lies on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// The top left corner of cell 0,0.
    origin: Pos2,
    /// Points to a cell.
    pub scale: f32,
}

impl Placement {
    /// Centres a scene in a rectangle, at no more than `largest` points to its unit.
    pub fn fit(scene: &Scene, rect: Rect, largest: f32) -> Self {
        let extent = scene.extent();
        let widest = (rect.width() / extent.x).min(rect.height() / extent.y);
        // A whole number of points to a cell keeps the cells' edges sharp.
        let scale = widest.min(largest).floor().max(1.0);
        let middle = (scene.min + scene.max) * (0.5 * scale);
        Self {
            origin: (rect.center() - vec2(middle.x, middle.y)).round(),
            scale,
        }
    }

    pub fn to_screen(self, p: Point) -> Pos2 {
        self.origin + vec2(p.x, p.y) * self.scale
    }

    pub fn to_scene(self, pos: Pos2) -> Point {
        point(pos.x - self.origin.x, pos.y - self.origin.y) * (1.0 / self.scale)
    }

    pub fn rect(self, min: Point, max: Point) -> Rect {
        Rect::from_min_max(self.to_screen(min), self.to_screen(max))
    }

    /// A cell's square on the screen.
    pub fn cell(self, cell: Cell) -> Rect {
        Rect::from_center_size(self.to_screen(Point::centre(cell)), Vec2::splat(self.scale))
    }

    /// Paints a scene's items in order, each over those before it.
    pub fn paint(self, painter: &Painter, scene: &Scene) {
        for item in &scene.items {
            match item {
                Item::Rectangle { min, max, fill } => {
                    // Cells that touch would show seams if their edges fell between pixels.
                    let rect = self
                        .rect(*min, *max)
                        .round_to_pixels(painter.pixels_per_point());
                    painter.rect_filled(rect, 0, *fill);
                }
                Item::Convex { points, fill } => {
                    painter.add(Shape::convex_polygon(
                        self.path(points),
                        *fill,
                        Stroke::NONE,
                    ));
                }
                Item::Blob { contours, shade } => {
                    painter.add(self.blob(contours, shade));
                }
                Item::Line {
                    points,
                    closed,
                    pen,
                } => {
                    let line = PathShape {
                        points: self.path(points),
                        closed: *closed,
                        fill: Color32::TRANSPARENT,
                        stroke: self.stroke(pen).into(),
                    };
                    self.line(painter, line, pen);
                }
                Item::Text {
                    at,
                    text,
                    size,
                    face,
                    colour,
                } => {
                    let size = (size * self.scale).round().max(SMALLEST_TYPE);
                    let at = self.to_screen(*at);
                    painter.text(
                        at,
                        Align2::CENTER_CENTER,
                        text,
                        font(*face, size),
                        (*colour).into(),
                    );
                }
            }
        }
    }

    fn path(self, points: &[Point]) -> Vec<Pos2> {
        points.iter().map(|&point| self.to_screen(point)).collect()
    }

    fn stroke(self, pen: &Pen) -> Stroke {
        Stroke::new((pen.width * self.scale).max(THINNEST_LINE), pen.colour)
    }

    /// Paints a line whole, or in dashes if the pen has them.
    fn line(self, painter: &Painter, mut line: PathShape, pen: &Pen) {
        let Some(dash) = pen.dash else {
            painter.add(line);
            return;
        };
        // egui dashes only open lines, so a closed one is led back to its start.
        if line.closed
            && let Some(&first) = line.points.first()
        {
            line.points.push(first);
        }
        let dash = (dash * self.scale).max(SHORTEST_DASH);
        painter.extend(Shape::dashed_line(
            &line.points,
            self.stroke(pen),
            dash,
            dash,
        ));
    }

    /// A filled outline of any shape, shaded evenly from one point's colour to another's.
    fn blob(self, contours: &[Vec<Point>], shade: &Gradient) -> Mesh {
        let Gradient {
            start,
            start_colour,
            end,
            end_colour,
        } = *shade;
        let gradient = end - start;
        let triangles = self.triangles(contours);
        let mut mesh = Mesh {
            indices: triangles.indices,
            ..Mesh::default()
        };
        for vertex in triangles.vertices {
            let share = ((vertex - start).dot(gradient) / gradient.dot(gradient)).clamp(0.0, 1.0);
            let colour = Color32::from(start_colour).lerp_to_gamma(end_colour.into(), share);
            mesh.colored_vertex(self.to_screen(vertex), colour);
        }
        mesh
    }

    /// egui fills only convex paths, so other outlines are cut into triangles. That is done at the
    /// screen's scale, which the tessellator's tolerance is meant for.
    fn triangles(self, contours: &[Vec<Point>]) -> VertexBuffers<Point, u32> {
        let scaled = |corner: &Point| math::point(corner.x * self.scale, corner.y * self.scale);
        let mut path = Path::builder();
        for contour in contours {
            let points: Vec<math::Point> = contour.iter().map(scaled).collect();
            path.add_polygon(Polygon {
                points: &points,
                closed: true,
            });
        }

        let mut triangles = VertexBuffers::new();
        let mut builder = BuffersBuilder::new(&mut triangles, |vertex: FillVertex<'_>| {
            point(vertex.position().x, vertex.position().y) * (1.0 / self.scale)
        });
        // If it fails the stone is still outlined.
        _ = FillTessellator::new().tessellate_path(
            &path.build(),
            &FillOptions::even_odd(),
            &mut builder,
        );
        triangles
    }
}

/// Paints a scene as large as fits.
pub fn scene(painter: &Painter, scene: &Scene, rect: Rect) -> Placement {
    let placement = Placement::fit(scene, rect, 96.0);
    placement.paint(painter, scene);
    placement
}

/// An image in the form that egui takes.
pub fn colour_image(image: &image::RgbaImage) -> ColorImage {
    ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], image)
}

/// Hands an image to the graphics driver, for as long as the handle is kept.
pub fn texture(ctx: &Context, image: &image::RgbaImage) -> TextureHandle {
    ctx.load_texture("picture", colour_image(image), TextureOptions::LINEAR)
}

/// Paints the whole of a texture into a rectangle.
pub fn picture(painter: &Painter, texture: &TextureHandle, rect: Rect) {
    let rect = rect.round_to_pixels(painter.pixels_per_point());
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    painter.image(texture.id(), rect, whole, Color32::WHITE);
}
