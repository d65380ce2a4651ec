//! The egui back end of a scene.

use egui::emath::GuiRounding;
use egui::{
    Align2, Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, Shape, Stroke, TextureHandle,
    TextureOptions, Vec2, pos2, vec2,
};
use lyon_tessellation::path::Path;
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers, math,
};

use super::theme::font;
use crate::figure::{Colour, Item, Point, Scene, point};
use crate::garden::Cell;

/// Where a scene lies on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    origin: Pos2,
    /// Points to a cell.
    pub scale: f32,
}

impl Placement {
    /// Centres a scene in a rectangle, at no more than `largest` points to its unit.
    pub fn fit(scene: &Scene, rect: Rect, largest: f32) -> Self {
        let scale = (rect.width() / scene.extent().x)
            .min(rect.height() / scene.extent().y)
            .min(largest)
            .floor()
            .max(1.0);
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

    pub fn cell(self, cell: Cell) -> Rect {
        Rect::from_center_size(self.to_screen(Point::centre(cell)), Vec2::splat(self.scale))
    }

    pub fn paint(self, painter: &Painter, scene: &Scene) {
        let placed = |points: &[Point]| {
            points
                .iter()
                .map(|&p| self.to_screen(p))
                .collect::<Vec<_>>()
        };
        for item in &scene.items {
            match item {
                Item::Rectangle { min, max, fill } => {
                    _ = painter.rect_filled(
                        self.rect(*min, *max)
                            .round_to_pixels(painter.pixels_per_point()),
                        0,
                        *fill,
                    )
                }
                Item::Convex { points, fill } => {
                    _ = painter.add(Shape::convex_polygon(placed(points), *fill, Stroke::NONE))
                }
                Item::Blob { contours, shade } => _ = painter.add(self.mesh(contours, shade)),
                Item::Line {
                    points,
                    closed,
                    pen,
                } => {
                    let (mut points, stroke) = (
                        placed(points),
                        Stroke::new((pen.width * self.scale).max(0.7), pen.colour),
                    );
                    if let Some(dash) = pen.dash.map(|dash| (dash * self.scale).max(2.0)) {
                        points.extend(points.first().copied().filter(|_| *closed));
                        painter.extend(Shape::dashed_line(&points, stroke, dash, dash));
                    } else {
                        painter.add(if *closed {
                            Shape::closed_line(points, stroke)
                        } else {
                            Shape::line(points, stroke)
                        });
                    }
                }
                Item::Text {
                    at,
                    text,
                    size,
                    face,
                    colour,
                } => {
                    painter.text(
                        self.to_screen(*at),
                        Align2::CENTER_CENTER,
                        text,
                        font(*face, (size * self.scale).round().max(8.0)),
                        (*colour).into(),
                    );
                }
            }
        }
    }

    /// egui fills only convex paths, so other outlines are cut into triangles.
    fn mesh(
        self,
        contours: &[Vec<Point>],
        &[(from, first), (to, last)]: &[(Point, Colour); 2],
    ) -> Mesh {
        let mut path = Path::builder();
        for contour in contours {
            let points: Vec<math::Point> = contour
                .iter()
                .map(|p| math::point(p.x * self.scale, p.y * self.scale))
                .collect();
            path.add_polygon(lyon_tessellation::path::Polygon {
                points: &points,
                closed: true,
            });
        }
        let mut triangles: VertexBuffers<Point, u32> = VertexBuffers::new();
        let mut builder = BuffersBuilder::new(&mut triangles, |vertex: FillVertex<'_>| {
            point(vertex.position().x, vertex.position().y) * (1.0 / self.scale)
        });
        // If it fails the stone is still outlined.
        _ = FillTessellator::new().tessellate_path(
            &path.build(),
            &FillOptions::even_odd(),
            &mut builder,
        );
        let mut mesh = Mesh {
            indices: triangles.indices,
            ..Mesh::default()
        };
        for p in triangles.vertices {
            let share = ((p - from).dot(to - from) / (to - from).dot(to - from)).clamp(0.0, 1.0);
            mesh.colored_vertex(
                self.to_screen(p),
                Color32::from(first).lerp_to_gamma(last.into(), share),
            );
        }
        mesh
    }
}

/// Paints a scene as large as fits.
pub fn scene(painter: &Painter, scene: &Scene, rect: Rect) -> Placement {
    let placement = Placement::fit(scene, rect, 96.0);
    placement.paint(painter, scene);
    placement
}

pub fn colour_image(image: &image::RgbaImage) -> ColorImage {
    ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], image)
}

pub fn texture(ctx: &Context, image: &image::RgbaImage) -> TextureHandle {
    ctx.load_texture("picture", colour_image(image), TextureOptions::LINEAR)
}

pub fn picture(painter: &Painter, texture: &TextureHandle, rect: Rect) {
    painter.image(
        texture.id(),
        rect.round_to_pixels(painter.pixels_per_point()),
        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
        Color32::WHITE,
    );
}
