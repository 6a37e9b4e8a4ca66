//! Splits the text of a `UMAPINFO` lump into tokens.

use alloc::string::String;
use core::fmt;

use crate::wad::LoadErrorKind;

/// The number of characters of a token that a message quotes.
const MAX_QUOTED_LENGTH: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// An identifier or a number.
    Word(&'a str),
    /// A quoted string, with its escapes replaced.
    String(String),
    Symbol(char),
    End,
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut quote = |mark, text: &str| {
            write!(f, "{mark}{}{mark}", text[..text.floor_char_boundary(MAX_QUOTED_LENGTH)].escape_debug())
        };
        match self {
            Self::Word(word) => quote('`', word),
            Self::String(text) => quote('"', text),
            Self::Symbol(symbol) => quote('`', symbol.encode_utf8(&mut [0; 4])),
            Self::End => f.write_str("the end of the lump"),
        }
    }
}

#[derive(Clone)]
pub struct Scanner<'a> {
    rest: &'a str,
    /// The number of the line at the start of `rest`, from 1.
    line_number: usize,
    /// The number of the line on which the last token starts.
    pub token_line_number: usize,
}

impl<'a> Scanner<'a> {
    /// Starts at the beginning of `text`, whose line breaks are `\n`.
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line_number: 1, token_line_number: 1 }
    }

    /// Returns an error that names the line of the last token.
    pub fn build_error(&self, message: impl fmt::Display) -> LoadErrorKind {
        LoadErrorKind::damaged(format_args!("line {}: {message}", self.token_line_number))
    }

    pub fn read_token(&mut self) -> Result<Token<'a>, LoadErrorKind> {
        self.skip_separators()?;
        let is_word_part = |character: char| character.is_ascii_alphanumeric() || "_$.+-".contains(character);
        Ok(match self.rest.chars().next() {
            None => Token::End,
            Some('"') => Token::String(self.read_string()?),
            Some(first) if is_word_part(first) => {
                let length = self.rest.find(|next| !is_word_part(next)).unwrap_or(self.rest.len());
                Token::Word(self.consume_bytes(length))
            }
            Some(symbol) => {
                self.consume_bytes(symbol.len_utf8());
                Token::Symbol(symbol)
            }
        })
    }

    /// Consumes the next token if it is `symbol`, and returns whether it was.
    pub fn accept_symbol(&mut self, symbol: char) -> bool {
        self.accept_token(|token| *token == Token::Symbol(symbol))
    }

    /// Consumes the next token if it is `keyword` in any case, and returns whether it was.
    pub fn accept_keyword(&mut self, keyword: &str) -> bool {
        self.accept_token(|token| matches!(token, Token::Word(word) if word.eq_ignore_ascii_case(keyword)))
    }

    fn accept_token(&mut self, is_accepted: impl Fn(&Token<'a>) -> bool) -> bool {
        let mut lookahead = self.clone();
        let is_accepted = lookahead.read_token().is_ok_and(|token| is_accepted(&token));
        if is_accepted {
            *self = lookahead;
        }
        is_accepted
    }

    /// Consumes and returns `length` bytes.
    fn consume_bytes(&mut self, length: usize) -> &'a str {
        let (consumed, rest) = self.rest.split_at(length);
        self.line_number += consumed.matches('\n').count();
        self.rest = rest;
        consumed
    }

    /// Skips comments, whitespace, and the NULs, Ctrl-Z and byte order marks that editors leave.
    fn skip_separators(&mut self) -> Result<(), LoadErrorKind> {
        let is_separator =
            |character: char| character.is_whitespace() || character.is_control() || character == '\u{feff}';
        loop {
            self.consume_bytes(self.rest.len() - self.rest.trim_start_matches(is_separator).len());
            self.token_line_number = self.line_number;
            let length = if self.rest.starts_with("//") {
                self.rest.find('\n').unwrap_or(self.rest.len())
            } else if let Some(comment) = self.rest.strip_prefix("/*") {
                let length = comment.find("*/").ok_or_else(|| self.build_error("the comment has no `*/`"))?;
                length + "/**/".len()
            } else {
                return Ok(());
            };
            self.consume_bytes(length);
        }
    }

    fn read_string(&mut self) -> Result<String, LoadErrorKind> {
        let (mut text, mut characters) = (String::new(), self.rest[1..].chars());
        loop {
            match characters.next().ok_or_else(|| self.build_error("the string has no closing quote"))? {
                '"' => break,
                '\\' => {
                    let (character, length) = parse_escape(characters.as_str());
                    text.push(character);
                    characters = characters.as_str()[length..].chars();
                }
                character => text.push(character),
            }
        }
        self.consume_bytes(self.rest.len() - characters.as_str().len());
        Ok(text)
    }
}

/// Parses the C escape that follows a backslash at the start of `text`, and returns its character and its length
/// in bytes. Before any other character, the backslash stands for itself.
fn parse_escape(text: &str) -> (char, usize) {
    let parse_code = |start: usize, radix: u32| {
        let digits = text[start..].chars().take(3 - start).map_while(|digit| digit.to_digit(radix));
        let (code, length) =
            digits.fold((0, start), |(code, length), digit| (code * radix + digit, length + 1));
        (char::from(code as u8), length)
    };
    match *text.as_bytes() {
        [quoted @ (b'"' | b'\'' | b'\\' | b'?'), ..] => (quoted.into(), 1),
        [b'n', ..] => ('\n', 1),
        [b'r', ..] => ('\r', 1),
        [b't', ..] => ('\t', 1),
        [b'x', digit, ..] if digit.is_ascii_hexdigit() => parse_code(1, 16),
        [b'0'..=b'7', ..] => parse_code(0, 8),
        _ => ('\\', 0),
    }
}

/// Parses a decimal integer, a hexadecimal one after `0x`, or an octal one after `0`.
pub fn parse_integer(word: &str) -> Option<i32> {
    let (sign, digits) =
        word.strip_prefix('-').map_or((1, word.trim_start_matches('+')), |digits| (-1, digits));
    let magnitude = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => i32::from_str_radix(&digits[2..], 16),
        [b'0', ..] if !digits.contains(['8', '9']) => i32::from_str_radix(digits, 8),
        _ => digits.parse(),
    };
    magnitude.ok()?.checked_mul(sign)
}
