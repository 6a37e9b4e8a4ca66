//! Preserves the user's comments when a RON file is rewritten.

use std::collections::HashMap;

/// A field's name, and the number of earlier fields with the same name.
type FieldKey<'a> = (&'a str, usize);

/// The comments of a file, grouped by position.
#[derive(Default)]
pub(super) struct Comments<'a> {
    /// The comments before the value.
    leading: Vec<&'a str>,
    /// For each field, the comments on the lines before it and those on its own line.
    fields: Vec<(FieldKey<'a>, [Vec<&'a str>; 2])>,
    /// The comments after the last field's line.
    trailing: Vec<&'a str>,
}

impl<'a> Comments<'a> {
    /// Collects the comments of `text`, which must be valid RON.
    pub fn extract_from(text: &'a str) -> Self {
        let (mut comments, mut counts) = (Self::default(), HashMap::new());
        let (mut rest, mut last_word, mut is_in_value, mut is_on_field_line) = (text, "", false, false);
        while let Some(token) = read_token(rest) {
            rest = &rest[token.len()..];
            match (token, comments.fields.last_mut()) {
                (_, Some((_, [_, inline]))) if is_comment(token) && is_on_field_line => inline.push(token),
                _ if is_comment(token) && is_in_value => comments.trailing.push(token),
                _ if is_comment(token) => comments.leading.push(token),
                ("\n", _) => is_on_field_line = false,
                (":", _) => {
                    let above = std::mem::take(&mut comments.trailing);
                    comments.fields.push((make_field_key(last_word, &mut counts), [above, Vec::new()]));
                    is_on_field_line = true;
                }
                _ if token.trim().is_empty() => {}
                _ => (last_word, is_in_value) = (token, true),
            }
        }
        comments
    }

    /// Inserts the comments into `body`, which has one field per line. The comments of fields that no longer
    /// exist are appended at the end.
    pub fn insert_into(mut self, body: &str) -> String {
        self.fields.retain(|(_, comments)| comments.iter().any(|group| !group.is_empty()));
        let (mut lines, mut counts) =
            (Vec::from_iter(self.leading.into_iter().map(String::from)), HashMap::new());
        for line in body.lines() {
            let field = line.split_once(": ").map(|(name, _)| make_field_key(name.trim(), &mut counts));
            let index = self.fields.iter().position(|&(other, _)| Some(other) == field);
            let [above, inline] = index.map(|index| self.fields.remove(index).1).unwrap_or_default();
            let indent = &line[..line.len() - line.trim_start().len()];
            lines.extend(above.iter().map(|comment| format!("{indent}{comment}")));
            lines.push([&[line], &inline[..]].concat().join(" "));
        }
        let orphaned = self.fields.into_iter().flat_map(|(_, comments)| comments).flatten();
        lines.extend(orphaned.chain(self.trailing).map(String::from));
        lines.join("\n") + "\n"
    }
}

fn make_field_key<'a>(name: &'a str, counts: &mut HashMap<&'a str, usize>) -> FieldKey<'a> {
    (name, *counts.entry(name).and_modify(|count| *count += 1).or_default())
}

fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*")
}

/// Returns the first token of `text`: a comment, a string literal, a word, or else one character.
fn read_token(text: &str) -> Option<&str> {
    let is_word_character = |character: char| character.is_alphanumeric() || character == '_';
    let length = match text.as_bytes() {
        [b'/', b'/', ..] => text.find('\n'),
        [b'/', b'*', ..] => measure_block_comment(text.as_bytes()),
        [b'"', ..] => measure_string_literal(text.as_bytes()),
        _ if text.starts_with(is_word_character) => text.find(|character| !is_word_character(character)),
        _ => Some(text.chars().next()?.len_utf8()),
    };
    Some(&text[..length.unwrap_or(text.len())])
}

/// Returns the length in bytes of the block comment that starts `text`. Block comments nest.
fn measure_block_comment(text: &[u8]) -> Option<usize> {
    let (mut length, mut depth) = (2, 1);
    while depth > 0 {
        (length, depth) = match text.get(length..length + 2)? {
            b"/*" => (length + 2, depth + 1),
            b"*/" => (length + 2, depth - 1),
            _ => (length + 1, depth),
        };
    }
    Some(length)
}

fn measure_string_literal(text: &[u8]) -> Option<usize> {
    let mut length = 1;
    while *text.get(length)? != b'"' {
        length += if text[length] == b'\\' { 2 } else { 1 };
    }
    Some(length + 1)
}
