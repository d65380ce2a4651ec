//! Links. A page has no server, so whatever is shared travels in the address, after its `#`.
//!
//! | After the `#` | It carries |
//! | --- | --- |
//! | `r=1…` | One raking, with the layout of its garden. |
//! | `p=1…` | A player's progress. |
//! | `g=1…` | A whole garden, with its name. |
//! | `daily` | Nothing. It opens today's garden. |
//!
//! The `1` is the version. The rest is one large number: see `code`.

mod code;
mod garden;
mod progress;
mod raking;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use code::{Check, Writer};
pub use garden::{LinkedGarden, MOST_CELLS};
pub use progress::Carried;
pub use raking::SharedRaking;

/// What a link carries.
#[derive(Clone, Debug)]
pub enum Link {
    Raking(SharedRaking),
    Progress(Carried),
    Garden(LinkedGarden),
    Daily,
}

/// Why a link cannot be used. Each displays as words for whoever opened it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("this link does not hold a code of this game")]
    NotACode,
    #[error("this link was made by another edition of the game")]
    OtherVersion,
    #[error("this link is cut off or damaged; ask for the whole of it again")]
    Damaged,
    #[error("this link is too long to be one of this game's")]
    TooLong,
    #[error("a link holds a garden of at most {MOST_CELLS} cells")]
    TooLarge,
    #[error("the garden in this link is not in this game, or has changed since")]
    NoSuchGarden,
    #[error("this link carries progress in another campaign")]
    OtherCampaign,
    #[error("the garden in this link cannot be raked")]
    NoRaking,
}

impl Link {
    /// Reads what follows the `#` of an address.
    pub fn read(fragment: &str) -> Result<Self, LinkError> {
        // A link at the end of a sentence is often picked up with its punctuation.
        let fragment = fragment.trim_end_matches(['.', ',', ';', '!', '?', ')', '>', '"']);
        match fragment.split_once('=') {
            Some(("r", code)) => SharedRaking::read(code).map(Self::Raking),
            Some(("p", code)) => Carried::read(code).map(Self::Progress),
            Some(("g", code)) => LinkedGarden::read(code).map(Self::Garden),
            None if fragment == "daily" => Ok(Self::Daily),
            _ => Err(LinkError::NotACode),
        }
    }

    /// The fragment in some text, which may be a whole address or a message that has one.
    pub fn fragment_in(text: &str) -> &str {
        let text = text.trim();
        match text.rsplit_once('#') {
            None => text,
            Some(("", fragment)) => fragment,
            Some((_, rest)) => rest.split(char::is_whitespace).next().unwrap_or(rest),
        }
    }
}
