//! Translates the original game's command-line syntax to clap's.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{Arg, Command, Parser};

use super::response_file::expand_response_files;
use crate::is_demo_file;

/// Parses the process's arguments with [`try_parse_arguments`]. If they are invalid, it prints an error and
/// exits the process with status 2.
pub fn parse_arguments<P: Parser>() -> P {
    try_parse_arguments(std::env::args_os(), |_| None).unwrap_or_else(|error| error.exit())
}

/// Parses `arguments`, which start with the program's name, like [`Parser::try_parse_from`]. It also accepts
/// the syntax of other DOOM ports:
///
/// - `-iwad` and `-IWAD` mean `--iwad`. As a result, short options cannot be combined.
/// - `@FILE` and `-response FILE` insert the arguments in that file.
/// - A file name without an option is passed to `--playdemo` if it ends in `.lmp` or `.replay`, and to `--file`
///   if it has another extension.
/// - If an option that takes one value is repeated, the last one counts.
///
/// `select_subcommand` receives the arguments after the program's name, with long options in clap's syntax. It
/// may return a subcommand to insert before them.
///
/// # Errors
///
/// Fails if an argument is invalid or a response file cannot be read. As in clap, `--help` is also an error.
pub fn try_parse_arguments<P: Parser>(
    arguments: impl IntoIterator<Item = impl Into<OsString>>,
    select_subcommand: impl FnOnce(&[OsString]) -> Option<&'static str>,
) -> Result<P, clap::Error> {
    let mut command = P::command().args_override_self(true);
    let mut arguments = arguments.into_iter().map(Into::into);
    let program_name = arguments.next().unwrap_or_default();
    let mut arguments = expand_response_files(arguments)
        .map_err(|error| clap::Error::raw(ErrorKind::Io, format_args!("{error}\n")))?;
    normalize_long_options(&mut arguments);
    arguments.splice(..0, select_subcommand(&arguments).map(Into::into));

    command.build();
    match arguments.first().and_then(|name| command.find_subcommand(name)) {
        Some(subcommand) => assign_loose_files(subcommand, &mut arguments[1..]),
        None => assign_loose_files(&command, &mut arguments),
    }
    P::from_arg_matches(&command.try_get_matches_from([program_name].into_iter().chain(arguments))?)
}

fn normalize_long_options(arguments: &mut [OsString]) {
    for argument in arguments.iter_mut().take_while(|argument| *argument != "--") {
        let Some(option) = argument.to_str().and_then(|argument| argument.strip_prefix('-')) else {
            continue;
        };
        let option = option.trim_start_matches('-');
        let (name, value) = option.split_at(option.find('=').unwrap_or(option.len()));
        if name.len() > 1 && name.starts_with(char::is_alphabetic) {
            *argument = format!("--{}{value}", name.to_ascii_lowercase()).into();
        }
    }
}

/// Prefixes `--file=` or `--playdemo=` to each file name in `arguments` that is not the value of an option.
fn assign_loose_files(command: &Command, arguments: &mut [OsString]) {
    if command.get_positionals().next().is_some() {
        return;
    }
    // The number of following arguments that belong to the latest option, even if they look like file names.
    let mut pending_value_count = 0;
    for argument in arguments.iter_mut().take_while(|argument| *argument != "--") {
        if argument.as_encoded_bytes().starts_with(b"-") {
            let name = argument.to_str().and_then(|argument| argument.strip_prefix("--"));
            pending_value_count = name.and_then(|name| find_option(command, name)).map_or(0, count_values);
        } else if pending_value_count > 0 {
            pending_value_count -= 1;
        } else if has_file_extension(argument.as_ref()) {
            let name = if is_demo_file(argument.as_ref()) { "playdemo" } else { "file" };
            if find_option(command, name).is_some() {
                let value = std::mem::replace(argument, format!("--{name}=").into());
                argument.push(value);
            }
        }
    }
}

fn find_option<'a>(command: &'a Command, name: &str) -> Option<&'a Arg> {
    let has_alias = |option: &Arg| option.get_all_aliases().is_some_and(|aliases| aliases.contains(&name));
    command.get_arguments().find(|option| option.get_long() == Some(name) || has_alias(option))
}

/// Returns the number of values that `option` requires, or `usize::MAX` if it takes a list. The optional values
/// of `-warp` and `-turbo` do not count, so a file name may follow those options.
fn count_values(option: &Arg) -> usize {
    let range = option.get_num_args().unwrap_or_default();
    if range.max_values() == usize::MAX { usize::MAX } else { range.min_values() }
}

/// Whether `path` has an extension that starts with a letter, so that it is not a number such as `1.5`.
fn has_file_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.to_string_lossy().starts_with(char::is_alphabetic))
}
