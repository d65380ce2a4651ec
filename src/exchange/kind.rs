//! What kind of file something is. This is decided here, once, by its contents and never its name.

use strum::VariantArray;

use super::keys;
use super::links::read_links;
use super::read::{Found, read_record, read_typed, within_limit};
use crate::garden::title_doubt;
use crate::poem::Field;
use crate::textfile::{InputError, Snippet, Source};

/// The deepest that JSON may be nested. It is lower than what a project file may hold, so that
/// whatever is imported can be saved and opened again.
const DEEPEST: usize = 64;

/// The most lines of free text, such as a mail's greeting, that may stand above JSON.
const MOST_TITLES: usize = 10;

/// What a file or a paste holds.
pub(super) enum Content<'a> {
    /// There may be none, as in the daily file of a project without days.
    Gardens(Vec<Found<'a>>),
    /// The game's poems, with their pairings.
    PoemFile(Snippet<'a>),
    /// Poems by themselves.
    Poems(Vec<Snippet<'a>>),
}

/// How a garden is written, which decides what its other keys mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Text,
    /// JSON with nothing of ours but a layout, and perhaps a name and an origin.
    Bare,
    /// A record of the game's files.
    Game,
    /// A garden's own file in a project, or a line of its daily year.
    Project,
}

impl Form {
    pub(super) fn of(record: Snippet<'_>) -> Self {
        let id = record.member("id").and_then(Snippet::string);
        let has_our_id =
            id.is_some_and(|id| id.len() == 16 && u64::from_str_radix(&id, 16).is_ok());
        // `samon list --json` prints ids too, but with figures or a poem's bare id.
        let is_listing = record.member("rakings").is_some()
            || record
                .member("poem")
                .is_some_and(|poem| !poem.text.starts_with('{'));
        if has_our_id && record.member("garden").is_some() && !is_listing {
            return Self::Project;
        }
        match record.member("world") {
            Some(world) if world.text != "null" => Self::Game,
            _ => Self::Bare,
        }
    }
}

impl<'a> Content<'a> {
    pub fn of(source: &'a Source) -> Result<Self, InputError> {
        let Some(json) = json_part(source)? else {
            if let Some(linked) = read_links(source)? {
                return Ok(Self::Gardens(linked));
            }
            return read_typed(source).map(Self::Gardens);
        };
        let records = records(source, json)?;
        if let [only] = records[..]
            && !has_any(only, &["rows", "garden"])
        {
            refuse_our_other_files(source, only)?;
            keys::check_missing(source, only, &["poems"], &["poet", "poets"])?;
            let pairs_poems = |key| only.member(key).is_some_and(is_object);
            if has_any(only, &["poems", "practice", "practice_pairing"])
                || pairs_poems("gardens")
                || pairs_poems("pairings")
            {
                return Ok(Self::PoemFile(only));
            }
        }
        if !records.is_empty() && records.iter().all(|&record| is_poem(record)) {
            return Ok(Self::Poems(records));
        }
        let numbered = records.into_iter().zip(1..);
        let gardens = numbered.map(|(record, number)| read_record(source, record, number));
        gardens.collect::<Result<_, _>>().map(Self::Gardens)
    }
}

fn is_object(json: Snippet<'_>) -> bool {
    json.text.starts_with('{')
}

fn has_any(record: Snippet<'_>, keys: &[&str]) -> bool {
    keys.iter().any(|key| record.member(key).is_some())
}

fn is_poem(record: Snippet<'_>) -> bool {
    if has_any(record, &["rows", "garden", "gate"]) {
        return false;
    }
    // A correction may bring only an id and some lesser field.
    let is_a_correction = has_any(record, &["id"]) && !has_any(record, &["name"]);
    let mut fields = Field::VARIANTS.iter().filter(|&&field| field != Field::Id);
    let has_a_field = fields.any(|field| record.member(field.key()).is_some());
    (is_a_correction && has_a_field) || has_any(record, &["japanese", "translation", "poet"])
}

/// The workbench writes files that hold nothing to import, and they are easily picked by mistake.
fn refuse_our_other_files(source: &Source, object: Snippet<'_>) -> Result<(), InputError> {
    let has = |key| object.member(key).is_some();
    let cause = if has("poems") {
        return Ok(());
    } else if has("format") && has("presets") {
        "holds a project's settings, and no garden; open its project instead"
    } else if has("files") && has("gardens") {
        "is the list of what an export wrote; its gardens are in campaign.json"
    } else if has("kept")
        || has("waiting_poems")
        || object.member("practice").is_some_and(is_object)
    {
        "is a project's library.json, which holds no poem; import samon-poems.json instead"
    } else {
        return Ok(());
    };
    Err(InputError::new(&source.name, cause))
}

/// No JSON has such a line, and every garden in the text form does, whatever its title looks like.
pub(super) fn has_gate_line<'a>(mut lines: impl Iterator<Item = Snippet<'a>>) -> bool {
    lines.any(|line| line.text.trim_start().starts_with("gate:"))
}

/// The JSON in a source, without any titles or a Markdown fence round it. `None` if it has none.
fn json_part(source: &Source) -> Result<Option<Snippet<'_>>, InputError> {
    if has_gate_line(source.lines()) {
        return Ok(None);
    }
    let lines = source.lines().filter_map(without_fence);
    let opening: Vec<Snippet<'_>> = lines.take(MOST_TITLES + 1).collect();
    let Some(titles) = opening.iter().position(|line| looks_like_json(line.text)) else {
        return Ok(None);
    };
    for &title in &opening[..titles] {
        if let Some(cause) = title_doubt(title.text) {
            return Err(source.error(title, cause));
        }
    }
    let start = opening[titles];
    if start.text.starts_with('>') {
        let cause = "this JSON is quoted; take the > off the start of each line";
        return Err(source.error(start, cause));
    }

    let json = source.whole().starting_at(start).trim();
    let unfenced = json.text.trim_end_matches(['`', '~']);
    Ok(Some(json.slice(0..unfenced.len())))
}

/// What a line says besides any fence. `None` if that is nothing, or only a language's name.
fn without_fence(line: Snippet<'_>) -> Option<Snippet<'_>> {
    let mut line = line.trim();
    if line.text.starts_with("```") || line.text.starts_with("~~~") {
        line = line.trim_start(|c| c == '`' || c == '~' || c == ' ' || c.is_alphanumeric());
        // `{.json}` and `{r}` are names of languages too.
        let opens_json =
            line.text.starts_with('[') || line.text == "{" || line.text.contains("\":");
        if !opens_json {
            return None;
        }
    }
    (!line.text.is_empty()).then_some(line)
}

fn looks_like_json(line: &str) -> bool {
    let line = line.trim_start_matches(['>', ' ']);
    // A title may start with a bracket too, as `[Draft] Mist` does.
    let opens_list = line
        .strip_prefix('[')
        .is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    // A damaged first record must not pass for a title.
    let has_key = line.contains("\":");
    line.starts_with('{') || opens_list || has_key
}

/// The values of a JSON source: one, a list, or one on each line.
fn records<'a>(source: &Source, json: Snippet<'a>) -> Result<Vec<Snippet<'a>>, InputError> {
    source.screen(DEEPEST)?;
    let mut records = Vec::new();
    for value in source.values(json) {
        let value = value?;
        if value.text.starts_with('[') {
            records.extend(value.items());
        } else {
            records.push(value);
        }
        within_limit(source, records.len())?;
    }
    Ok(records)
}
