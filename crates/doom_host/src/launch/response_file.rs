//! Expands response files, which hold command-line arguments: `@FILE` or `-response FILE`.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::path::PathBuf;

use crate::store::decode_text;
use crate::{Error, read_file};

const MAX_FILE_SIZE: usize = 1 << 20;
/// The maximum number of expansions for one command line. It stops a file that includes itself.
const MAX_FILE_COUNT: usize = 32;
/// DOS editors end a text file with this character.
const END_OF_FILE: char = '\x1a';

/// Replaces each response file in `arguments` with the arguments in it, which may name other response files.
/// Arguments after `--` are unchanged.
pub(super) fn expand_response_files(
    arguments: impl Iterator<Item = OsString>,
) -> Result<Vec<OsString>, Error> {
    let (mut pending, mut expanded, mut file_count) = (arguments.collect::<VecDeque<_>>(), Vec::new(), 0);
    while let Some(argument) = pending.pop_front_if(|argument| argument != "--") {
        let path = match argument.to_str().and_then(|text| text.strip_prefix('@')) {
            Some(name) if !name.is_empty() => PathBuf::from(name),
            _ if ["-response", "--response"].iter().any(|name| argument.eq_ignore_ascii_case(name)) => {
                let name = pending.pop_front();
                name.ok_or_else(|| Error::reject_file("-response", "expected the name of a file"))?.into()
            }
            _ => {
                expanded.push(argument);
                continue;
            }
        };
        let reject = |cause: &str| Error::reject_file(&path.to_string_lossy(), cause);
        file_count += 1;
        if file_count > MAX_FILE_COUNT {
            return Err(reject(&format!(
                "over the limit of {MAX_FILE_COUNT} response files; does it include itself?"
            )));
        }
        let words = split_words(&decode_text(&read_file(&path, MAX_FILE_SIZE)?));
        let words = words.ok_or_else(|| reject("a quotation mark is not closed on its line"))?;
        words.into_iter().rev().for_each(|word| pending.push_front(word.into()));
    }
    expanded.extend(pending);
    Ok(expanded)
}

/// Splits `text` at white space outside double quotes, or returns `None` if a quote is not closed. There are
/// no escape sequences, because Windows paths contain backslashes.
fn split_words(text: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut is_quoted) = (Vec::new(), None::<String>, false);
    for character in text.chars().take_while(|&character| character != END_OF_FILE).chain(['\n']) {
        match character {
            '\n' if is_quoted => return None,
            '"' => {
                is_quoted = !is_quoted;
                word.get_or_insert_default();
            }
            _ if character.is_ascii_whitespace() && !is_quoted => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    Some(words)
}
