//! What a play-test page shows besides the game.

use serde::Serialize;

use crate::game::Game;
use crate::game::input::Screen;
use crate::game::visit::Place;
use crate::play::Key;
use crate::play::report::{LONGEST_COMMENT, LONGEST_NICKNAME};
use crate::words::shortened;

#[derive(Serialize)]
pub struct PlayTest<'a> {
    /// Until the tester has pressed Start, the page shows only the note on what is recorded.
    pub has_begun: bool,
    pub longest_nickname: usize,
    /// `None` where there is no garden to comment on.
    pub comment: Option<Comment<'a>>,
    /// Whether the report has no room for more.
    pub is_full: bool,
}

#[derive(Serialize)]
pub struct Comment<'a> {
    /// The garden's id and layout. When they change, the field must show another text.
    pub subject: [Key; 2],
    /// The next garden comes by itself, so the field says which one a comment would be about.
    pub name: String,
    pub text: &'a str,
    pub longest: usize,
}

impl Game {
    /// `None` on an ordinary page.
    pub(super) fn play_test_view(&self) -> Option<PlayTest<'_>> {
        self.campaign.play_test?;
        let recorder = self.recorder.as_ref();
        Some(PlayTest {
            has_begun: recorder.is_some(),
            longest_nickname: LONGEST_NICKNAME,
            comment: self.comment_view(),
            is_full: recorder.is_some_and(|recorder| recorder.is_full()),
        })
    }

    fn comment_view(&self) -> Option<Comment<'_>> {
        let recorder = self.recorder.as_ref()?;
        let is_linked = matches!(self.visit.place, Place::Linked(_));
        if self.screen != Screen::Garden || is_linked {
            return None;
        }
        let level = &self.visit.level;
        Some(Comment {
            subject: [level.id, level.layout],
            name: format!("“{}”", shortened(&level.name, 20)),
            text: recorder.comment_on(level),
            longest: LONGEST_COMMENT,
        })
    }
}
