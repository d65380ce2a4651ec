//! Rewriting a file so that only what was edited changes.
//!
//! A file may be laid out otherwise than the workbench would lay it out: by an editor, by git's line
//! endings, or by an earlier version. Writing it afresh would put all that in the diff of one small
//! edit. So the keys that changed are spliced into the text that is there.

use std::ops::Range;

use crate::textfile::{Snippet, Source};

/// One key of a file's outermost object.
struct Member<'a> {
    /// With its quotes.
    key: &'a str,
    value: &'a str,
    /// From the key's first byte to the value's last.
    span: Range<usize>,
}

/// The new bytes of a file. `was` and `now` are how the workbench would write what it held, and
/// what it is to hold.
pub(super) fn rewritten(old_bytes: &[u8], was: &str, now: &str) -> Vec<u8> {
    let Ok(old) = Source::decode("", old_bytes) else {
        return now.into();
    };
    let mut text = spliced(&old.text, was, now).unwrap_or_else(|| now.to_owned());
    if old_bytes.windows(2).any(|pair| pair == b"\r\n") {
        text = text.replace('\n', "\r\n");
    }
    if old_bytes.starts_with("\u{feff}".as_bytes()) {
        text.insert(0, '\u{feff}');
    }
    text.into_bytes()
}

/// `None` unless each text is one object, with some key.
fn spliced(old: &str, was: &str, now: &str) -> Option<String> {
    let mut text = old.to_owned();
    let old_members = members(was)?;
    let new_members = members(now)?;

    let mut previous_keys = Vec::new();
    for member in &new_members {
        if find(&old_members, member.key).is_none_or(|old| old.value != member.value) {
            set(&mut text, member, &previous_keys)?;
        }
        previous_keys.push(member.key);
    }
    for member in &old_members {
        if find(&new_members, member.key).is_none() {
            remove(&mut text, member.key)?;
        }
    }
    Some(text)
}

/// Gives a key a new value. If the text lacks it, it goes after the last of `previous_keys`.
fn set(text: &mut String, new: &Member<'_>, previous_keys: &[&str]) -> Option<()> {
    let present = members(text)?;
    let Member { key, value, .. } = new;
    if let Some(old) = find(&present, key) {
        let old_value = old.span.end - old.value.len()..old.span.end;
        text.replace_range(old_value, value);
        return Some(());
    }

    let first = present[0].span.start;
    let indent = text[text[..first].trim_end().len()..first].to_owned();
    let mut previous = previous_keys.iter().rev();
    match previous.find_map(|key| find(&present, key)) {
        Some(old) => text.insert_str(old.span.end, &format!(",{indent}{key}: {value}")),
        None => text.insert_str(first, &format!("{key}: {value},{indent}")),
    }
    Some(())
}

/// Removes a key, with the comma that parts it from a neighbour.
fn remove(text: &mut String, key: &str) -> Option<()> {
    let present = members(text)?;
    let index = present.iter().position(|member| member.key == key)?;
    let span = &present[index].span;
    let gone = match present[..index].last() {
        Some(previous) => previous.span.end..span.end,
        None => span.start..present.get(1)?.span.start,
    };
    text.replace_range(gone, "");
    Some(())
}

fn find<'a>(members: &'a [Member<'a>], key: &str) -> Option<&'a Member<'a>> {
    members.iter().find(|member| member.key == key)
}

fn members(text: &str) -> Option<Vec<Member<'_>>> {
    let object = Snippet::of(text).trim();
    let mut members = Vec::new();
    for (key, value) in object.members() {
        members.push(Member {
            key: key.text,
            value: value.text,
            span: key.range().start..value.range().end,
        });
    }
    // More after the object means JSON Lines. A key with an escape could be another in disguise.
    let is_alone = text[members.last()?.span.end..].trim() == "}";
    let is_plain = members.iter().all(|member| !member.key.contains('\\'));
    (is_alone && is_plain).then_some(members)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewrite(old: &str, was: &str, now: &str) -> String {
        String::from_utf8(rewritten(old.as_bytes(), was, now)).unwrap()
    }

    #[test]
    fn only_the_keys_that_changed_are_touched_and_the_reverse_restores_the_bytes() {
        let old = "\u{feff}{\r\n\t\"c\" : 1.50,\r\n\t\"a\" : \"x\",\r\n\t\"d\" : false\r\n}";
        let was = r#"{"a": "x", "c": 1.5}"#;
        let now = r#"{"a": "y", "b": 2, "c": 1.5}"#;
        let edited = rewrite(old, was, now);
        assert_eq!(edited, old.replace("\"x\"", "\"y\",\r\n\t\"b\": 2"));
        assert_eq!(rewrite(&edited, now, was), old);
    }

    #[test]
    fn a_first_key_can_come_and_go() {
        let short = "{\n  \"b\": 2\n}\n";
        let long = "{\n  \"a\": 1,\n  \"b\": 2\n}\n";
        assert_eq!(rewrite(short, short, long), long);
        assert_eq!(rewrite(long, long, short), short);
    }

    #[test]
    fn json_lines_are_written_afresh_with_their_line_endings() {
        let was = "{\"a\":1}\n{\"a\":2}\n";
        let now = "{\"a\":1}\n{\"a\":3}\n";
        let old = was.replace('\n', "\r\n");
        assert_eq!(rewrite(&old, was, now), now.replace('\n', "\r\n"));
    }
}
