//! `lumps`: lists the lumps (named entries) of WAD files.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use doom_host::{FileOptions, FileSet, sanitize_text};
use doom_sim::LumpName;
use serde::Serialize;

#[derive(clap::Args)]
pub struct LumpsCommand {
    /// WADs or .zip files to list without loading an IWAD
    #[arg(value_name = "WAD", conflicts_with = "FileOptions")]
    standalone_files: Vec<PathBuf>,
    /// Print a JSON array of objects
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    files: FileOptions,
}

#[derive(Serialize)]
struct LumpRow<'a> {
    index: usize,
    name: String,
    size: usize,
    file: &'a str,
}

impl LumpsCommand {
    pub fn run_command(&self) -> Result<()> {
        if self.standalone_files.is_empty() {
            let content = self.files.load_content()?;
            content.warnings().iter().for_each(crate::print_warning);
            return self.print_lumps(content.lumps().map(|lump| (lump.file, (lump.name, lump.bytes))));
        }
        let mut bundle = FileSet::default();
        for path in &self.standalone_files {
            bundle.extend(FileSet::from_path(path)?);
        }
        self.print_lumps(bundle.wads.iter().flat_map(|wad| wad.lumps().map(|lump| (wad.name(), lump))))
    }

    fn print_lumps<'a>(&self, lumps: impl Iterator<Item = (&'a str, (LumpName, &'a [u8]))>) -> Result<()> {
        let rows = (lumps.enumerate()).map(|(index, (file, (name, bytes)))| LumpRow {
            index,
            name: name.to_string(),
            size: bytes.len(),
            file,
        });
        let mut writer = BufWriter::new(io::stdout().lock());
        if self.json {
            writeln!(writer, "{}", serde_json::to_string_pretty(&rows.collect::<Vec<_>>())?)?;
        } else {
            writeln!(writer, "{:>6}  {:8}  {:>9}  file", "index", "name", "size")?;
            for LumpRow { index, name, size, file } in rows {
                writeln!(writer, "{index:6}  {:8}  {size:9}  {}", sanitize_text(&name), sanitize_text(file))?;
            }
        }
        Ok(writer.flush()?)
    }
}
