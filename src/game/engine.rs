//! The door between a page and the game: requests and replies as JSON, and the sand as pixels.

use serde::{Deserialize, Serialize};

use super::Game;
use super::campaign::Campaign;
use super::input::{Effect, Input, Moment, Screen};
use super::practice::PRACTICE_LIGHT;
use super::view::View;
use crate::play::Key;
use crate::sand::{Bed, GardenSand, Light, PRACTICE_SIDE, Patch, PracticeSand, fineness};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    /// The first request. `saved` is the progress that the browser has kept.
    Start {
        campaign: Box<Campaign>,
        saved: Option<String>,
        at: Moment,
    },
    Apply {
        input: Input,
        at: Moment,
    },
    /// Brings [`Engine::pixels`] up to date with the game.
    Paint {
        pixels_per_cell: u32,
    },
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply<'a> {
    Seen {
        view: Box<View<'a>>,
        effects: Vec<Effect>,
    },
    Painted {
        width: usize,
        height: usize,
        changed: Option<Patch>,
    },
    Failed {
        error: String,
    },
}

/// What a picture of sand is of. When that changes, the picture is made anew.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Garden { layout: Key, light: usize },
    Practice { smoothings: u32 },
}

enum Sand {
    Garden(GardenSand),
    Practice(PracticeSand),
}

struct Picture {
    subject: Subject,
    pixels_per_cell: u32,
    sand: Sand,
}

/// A game and its sand. It is the same natively and in WebAssembly.
#[derive(Default)]
pub struct Engine {
    game: Option<Game>,
    picture: Option<Picture>,
}

impl Engine {
    /// Answers a request. Both are JSON, and a request that makes no sense gets an `error`.
    pub fn answer(&mut self, request: &[u8]) -> Vec<u8> {
        let request = serde_json::from_slice(request).map_err(|error| error.to_string());
        let reply = request.and_then(|request| self.reply(request));
        let reply = reply.unwrap_or_else(|error| Reply::Failed { error });
        serde_json::to_vec(&reply).unwrap_or_default()
    }

    /// The sand as last painted: red, green, blue and opacity, row by row.
    pub fn pixels(&self) -> &[u8] {
        self.picture.as_ref().map_or(&[], |it| it.bed().pixels())
    }

    fn reply(&mut self, request: Request) -> Result<Reply<'_>, String> {
        const NOT_STARTED: &str = "the game has not been started";
        match request {
            Request::Start {
                campaign,
                saved,
                at,
            } => {
                let game = Game::new(*campaign, saved.as_deref(), at);
                let game = self.game.insert(game.ok_or("the page holds no garden")?);
                let effects = std::mem::take(&mut game.effects);
                let view = Box::new(game.view());
                Ok(Reply::Seen { view, effects })
            }
            Request::Apply { input, at } => {
                let game = self.game.as_mut().ok_or(NOT_STARTED)?;
                let effects = game.apply(input, at);
                let view = Box::new(game.view());
                Ok(Reply::Seen { view, effects })
            }
            Request::Paint { pixels_per_cell } => {
                let game = self.game.as_ref().ok_or(NOT_STARTED)?;
                let subject = Subject::of(game);
                // The old picture goes first, so that its memory serves for the new.
                self.picture.take_if(|old| {
                    old.subject != subject || old.pixels_per_cell != pixels_per_cell
                });
                let picture = self
                    .picture
                    .get_or_insert_with(|| Picture::new(game, pixels_per_cell));
                Ok(Reply::Painted {
                    changed: picture.update(game),
                    width: picture.bed().width(),
                    height: picture.bed().height(),
                })
            }
        }
    }
}

impl Subject {
    fn of(game: &Game) -> Self {
        if game.screen == Screen::Practice {
            return Self::Practice {
                smoothings: game.practice.smoothings,
            };
        }
        Self::Garden {
            layout: game.visit.level.layout,
            light: game.visit.level.light,
        }
    }
}

impl Picture {
    fn new(game: &Game, pixels_per_cell: u32) -> Self {
        let subject = Subject::of(game);
        let sand = match subject {
            Subject::Garden { light, .. } => {
                let garden = &game.visit.level.garden;
                let longest_side = garden.size().longest_side();
                let pixels = fineness(pixels_per_cell, longest_side as u32);
                Sand::Garden(GardenSand::new(garden, pixels, Light::at(light)))
            }
            Subject::Practice { .. } => {
                let pixels = fineness(pixels_per_cell, PRACTICE_SIDE);
                Sand::Practice(PracticeSand::new(pixels, Light::at(PRACTICE_LIGHT)))
            }
        };
        Self {
            subject,
            pixels_per_cell,
            sand,
        }
    }

    fn update(&mut self, game: &Game) -> Option<Patch> {
        match &mut self.sand {
            Sand::Garden(sand) => sand.show(&game.tracks()),
            Sand::Practice(sand) => sand.show(&game.practice.touches),
        }
    }

    fn bed(&self) -> &Bed {
        match &self.sand {
            Sand::Garden(sand) => sand.bed(),
            Sand::Practice(sand) => sand.bed(),
        }
    }
}
