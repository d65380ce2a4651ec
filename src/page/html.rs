//! Putting the one file together.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::LazyLock;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::fonts::{self, PageFont};
use crate::game::{Campaign, Delivery};
use crate::textfile::compact;

/// The path and bytes of each file in `web/src`, which `build.rs` lists.
static WEB: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/web.rs"));
static ENGINE: &[u8] = include_bytes!("../../web/engine.wasm");
/// A served page is made again after every edit.
static GZIPPED_ENGINE: LazyLock<io::Result<Vec<u8>>> = LazyLock::new(|| gzipped(ENGINE));
const TEMPLATE: &str = include_str!("../../web/src/page.html");
/// The parts that only a play-test page has.
const WELCOME: &str = include_str!("../../web/src/play-test/welcome.html");
const DESK: &str = include_str!("../../web/src/play-test/desk.html");

pub fn page(campaign: &Campaign) -> Result<String, String> {
    let data = serde_json::to_string(campaign).map_err(|error| error.to_string())?;
    let fonts: String = fonts::for_text(&data)?.iter().map(font_face).collect();
    let engine = GZIPPED_ENGINE.as_ref().map_err(|error| error.to_string())?;

    let title = htmlize::escape_attribute(&campaign.title);
    let style = format!("<style>\n{fonts}{}</style>", style_sheets());
    // With no `<` in it, no text of the designer's can end the element that holds the data.
    let data = data.replace('<', "\\u003c");
    let scripts = [
        script(r#"type="application/json" id="campaign""#, &data),
        script(
            r#"type="text/plain" id="engine""#,
            &BASE64_STANDARD.encode(engine),
        ),
        script(r#"type="importmap""#, &import_map()),
        script(r#"type="module""#, r#"import "samon/main.js";"#),
    ];

    // The template is cut up before anything is put in, so nothing put in is taken for a slot.
    let mut page = String::new();
    for piece in TEMPLATE.split("@@") {
        match piece {
            "title" => page += &title,
            "style" => page += &style,
            "scripts" => page += &scripts.join("\n"),
            "connections" if campaign.play_test == Some(Delivery::Served) => page += "'self'",
            "connections" => page += "'none'",
            "welcome" | "desk" if campaign.play_test.is_none() => {}
            "welcome" => page += WELCOME,
            "desk" => page += DESK,
            markup => page += markup,
        }
    }
    Ok(page)
}

fn script(attributes: &str, content: &str) -> String {
    format!("<script {attributes}>{content}</script>")
}

fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

fn font_face(font: &PageFont) -> String {
    format!(
        "@font-face{{font-family:\"{}\";{}src:url({})}}\n",
        font.family,
        font.descriptors,
        data_url(font.media_type, &font.bytes)
    )
}

fn style_sheets() -> String {
    let sheets = WEB.iter().filter(|(path, _)| path.ends_with(".css"));
    sheets
        .map(|(_, bytes)| String::from_utf8_lossy(bytes))
        .collect()
}

/// Each module becomes a `data:` address under its own name, so none needs bundling or fetching.
fn import_map() -> String {
    let mut imports = BTreeMap::new();
    for (path, bytes) in WEB.iter().filter(|(path, _)| path.ends_with(".js")) {
        let name = path.replacen("web/src/", "samon/", 1);
        imports.insert(name, data_url("text/javascript", bytes));
    }
    compact(&BTreeMap::from([("imports", imports)]))
}

pub fn gzipped(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    encoder.finish()
}
