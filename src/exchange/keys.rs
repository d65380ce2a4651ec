//! Refusing JSON keys that are nearly ours.
//!
//! A key that we do not know is passed over, because other tools add their own. But `pebbles` or
//! `Marks` is a rule that its writer expects to be kept, and without it the garden is another puzzle.

use serde_json::Value;

use crate::garden::{Draft, Rake};
use crate::textfile::{InputError, Snippet, Source};
use crate::words::{bare, excerpt, is_near};

/// A key of a garden's rules.
struct RuleKey {
    key: &'static str,
    /// Its [`bare`] spelling, and the text form's names for it.
    spellings: &'static [&'static str],
    /// The rule as it should be written.
    example: &'static str,
    takes: Takes,
}

/// The kind of value that makes a key a rule. With another kind it is some other tool's, as a count
/// of `pebbles` is.
#[derive(PartialEq)]
enum Takes {
    Cells,
    Setting,
}

const RULE_KEYS: [RuleKey; 7] = [
    RuleKey {
        key: "clues",
        spellings: &["clues", "grooves", "groove"],
        example: r#""clues": {"1,2": "EW"}"#,
        takes: Takes::Cells,
    },
    RuleKey {
        key: "marks",
        spellings: &["marks", "pebbles", "pebble"],
        example: r#""marks": {"1,1": "S"}, with S for pale and B for dark"#,
        takes: Takes::Cells,
    },
    RuleKey {
        key: "end",
        spellings: &["end", "endcell", "sidegate", "setdown"],
        example: r#""end": [0, 5], with "end_side": "E" for a side gate"#,
        takes: Takes::Cells,
    },
    RuleKey {
        key: "end_side",
        spellings: &["endside"],
        example: r#""end_side": "E""#,
        takes: Takes::Setting,
    },
    RuleKey {
        key: "wide",
        spellings: &["wide", "iswide", "rake", "raketype", "widerake"],
        example: r#""wide": true"#,
        takes: Takes::Setting,
    },
    RuleKey {
        key: "nohairpin",
        spellings: &["nohairpin", "nouturns"],
        example: r#""nohairpin": 1"#,
        takes: Takes::Setting,
    },
    RuleKey {
        key: "braced_start",
        spellings: &["braced", "bracedstart", "bracedsetdown"],
        example: r#""braced_start": true"#,
        takes: Takes::Setting,
    },
];

impl RuleKey {
    /// The rule that a key and its value may have been meant as.
    fn meant_by(key: &str, value: Snippet<'_>) -> Option<&'static Self> {
        let spelling = bare(key);
        let is_spelt = |rule: &&Self| rule.spellings.iter().any(|ours| is_near(&spelling, ours));
        let rule = RULE_KEYS.iter().find(is_spelt)?;
        let is_a_rule = match serde_json::from_str(value.text).ok()? {
            Value::Null => false,
            Value::Bool(is_set) => is_set,
            Value::Number(number) => {
                rule.takes == Takes::Setting && matches!(number.as_u64(), Some(1 | 2))
            }
            Value::String(text) if rule.takes == Takes::Cells => {
                text.contains(',') && text.contains(|c: char| c.is_ascii_digit())
            }
            Value::String(text) => !text.is_empty() && text != Rake::ORDINARY.name(),
            Value::Array(items) => !items.is_empty(),
            Value::Object(entries) => !entries.is_empty(),
        };
        is_a_rule.then_some(rule)
    }
}

/// Checks the object that holds a garden's rows.
pub(super) fn check_layout(source: &Source, layout: Snippet<'_>) -> Result<(), InputError> {
    check_missing(source, layout, &["rows", "gate", "name"], &["row"])?;
    for (quoted, value) in layout.members() {
        let key = quoted.string().unwrap_or_default();
        if let Some(rule) = RuleKey::meant_by(&key, value)
            && rule.key != key
        {
            let cause = format!(
                "the key \"{}\" is not one that a garden has in JSON; write {}",
                excerpt(&key),
                rule.example
            );
            return Err(source.error(quoted, cause));
        }
    }
    Ok(())
}

/// Checks a record whose `layout` is under its `garden` key, and which may only repeat its rules.
pub(super) fn check_wrapper(
    source: &Source,
    record: Snippet<'_>,
    layout: Snippet<'_>,
    draft: &Draft,
) -> Result<(), InputError> {
    let parsed = |json: Snippet<'_>| serde_json::from_str::<Value>(json.text).ok();
    for (quoted, value) in record.members() {
        let key = quoted.string().unwrap_or_default();
        let Some(rule) = RuleKey::meant_by(&key, value) else {
            continue;
        };
        let is_repeated = layout.member(rule.key).and_then(parsed) == parsed(value)
            || (rule.key == "wide" && draft.rake() == Rake::WIDE);
        if !is_repeated {
            let cause = format!(
                "the key \"{}\" is outside \"garden\"; inside it, write {}",
                excerpt(&key),
                rule.example
            );
            return Err(source.error(quoted, cause));
        }
    }
    Ok(())
}

/// Refuses an object that lacks one of `ours` but has a key that is nearly it. The keys in `others`
/// are known to mean something else.
pub(super) fn check_missing(
    source: &Source,
    object: Snippet<'_>,
    ours: &[&str],
    others: &[&str],
) -> Result<(), InputError> {
    let present: Vec<(Snippet<'_>, String)> = object
        .members()
        .map(|(quoted, _)| (quoted, quoted.string().unwrap_or_default()))
        .collect();
    for our_key in ours {
        if present.iter().any(|(_, key)| key == our_key) {
            continue;
        }
        let our_spelling = bare(our_key);
        for (quoted, key) in &present {
            let is_known = ours.contains(&key.as_str()) || others.contains(&key.as_str());
            if !is_known && is_near(&bare(key), &our_spelling) {
                let cause = format!(
                    "the key \"{}\" is nearly \"{our_key}\"; write that, or give it a name that \
                     is less like ours",
                    excerpt(key)
                );
                return Err(source.error(*quoted, cause));
            }
        }
    }
    Ok(())
}
