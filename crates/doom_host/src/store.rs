//! Loads and updates a value in a user-editable RON file.

mod comments;

use std::io::ErrorKind;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::comments::Comments;
use crate::{Error, read_file, write_atomically};

const MAX_FILE_SIZE: usize = 16 << 20;

/// Parses `bytes` as RON, in UTF-8 or in UTF-16 with a byte order mark, and with any line endings. `Some(..)`
/// may be omitted.
///
/// # Errors
///
/// Fails with [`Error::Parse`], which holds `name` and the line and column of the error.
pub fn parse_ron<T: DeserializeOwned>(name: &str, bytes: &[u8]) -> Result<T, Error> {
    parse_text(name, &decode_text(bytes))
}

/// Decodes UTF-8, or UTF-16 with a byte order mark, and converts line endings to `\n`.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

fn parse_text<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, Error> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(text).map_err(|error| Error::Parse {
        file: name.into(),
        line: error.span.end.line,
        column: error.span.end.col,
        cause: error.code.to_string(),
    })
}

/// A value stored in a RON file of at most 16 MiB. A file that fails to parse is never overwritten.
#[derive(Clone, Debug)]
pub struct Store<T> {
    path: PathBuf,
    header_comment: &'static str,
    value: PhantomData<fn() -> T>,
}

impl<T: Default + Serialize + DeserializeOwned> Store<T> {
    /// Creates a store for the file at `path`, which need not exist yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), header_comment: "", value: PhantomData }
    }

    /// Sets the comment that is written at the top of a new file.
    #[must_use]
    pub fn with_header_comment(self, header_comment: &'static str) -> Self {
        Self { header_comment, ..self }
    }

    /// The file's path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Returns the stored value, or the default if the file is missing or blank.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be read or parsed.
    pub fn load_value(&self) -> Result<T, Error> {
        Ok(self.read_value_and_text()?.0)
    }

    /// Returns the value and the file's text. For a missing or blank file, the text is the header comment.
    fn read_value_and_text(&self) -> Result<(T, String), Error> {
        let text = match read_file(&self.path, MAX_FILE_SIZE) {
            Err(Error::Read { cause, .. }) if cause.kind() == ErrorKind::NotFound => String::new(),
            bytes => decode_text(&bytes?),
        };
        if text.trim().is_empty() {
            return Ok((
                T::default(),
                self.header_comment.lines().flat_map(|line| ["// ", line, "\n"]).collect(),
            ));
        }
        Ok((parse_text(&self.path.to_string_lossy(), &text)?, text))
    }

    /// Applies `change` to the stored value, writes it and returns it. The file is read again first, which
    /// preserves comments and any changes by the user or by another process.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be read, parsed or written. The file is then unchanged.
    pub fn update_value(&self, change: impl FnOnce(&mut T)) -> Result<T, Error> {
        let (mut value, text) = self.read_value_and_text()?;
        change(&mut value);
        let body = ron::ser::to_string_pretty(&value, PrettyConfig::new().compact_arrays(true))
            .map_err(|error| Error::reject_file(&self.path.to_string_lossy(), error))?;
        write_atomically(&self.path, Comments::extract_from(&text).insert_into(&body).as_bytes())?;
        Ok(value)
    }

    /// Like [`Self::load_value`], but creates a missing file with the default value, so that the user can edit it.
    pub(crate) fn load_or_create(&self) -> Result<T, Error> {
        if self.path.exists() { self.load_value() } else { self.update_value(|_| ()) }
    }
}
