//! The playable page: a campaign, the engine and the files of `web/src` as one HTML file.
//!
//! The engine is this crate's `game` module, compiled to WebAssembly by `web/engine/build`. It is
//! committed as `web/engine.wasm`, so that building the workbench needs nothing but Rust.

mod edition;
mod fonts;
mod html;

pub use edition::Edition;
pub use html::{gzipped, page as html_of};

use crate::garden::Draft;
use crate::play::link::LinkedGarden;
use crate::project::Project;

/// The page's name in an export.
pub const FILE: &str = "samon.html";

/// A link that opens a garden in any page. It begins with the project's page address if there is
/// one. The error says why there can be no such link.
pub fn garden_link(project: &Project, name: &str, draft: &Draft) -> Result<String, String> {
    let linked = LinkedGarden {
        name: name.to_owned(),
        garden: draft.validate().map_err(|fault| fault.cause)?,
    };
    let fragment = linked.fragment().map_err(|error| error.to_string())?;
    // The address may have been copied from a browser, with a fragment of its own.
    let address = project.settings.page_address.split('#').next();
    let address = address.map(str::trim).filter(|address| !address.is_empty());
    Ok(format!("{}#{fragment}", address.unwrap_or(FILE)))
}
