//! Embeds the file that `BEVY_DOOM_SEAL` names in the `bevy-doom` program.

use std::env;
use std::path::Path;

fn main() {
    println!("cargo::rustc-check-cfg=cfg(sealed)");
    println!("cargo::rerun-if-env-changed=BEVY_DOOM_SEAL");
    let Some(name) = env::var_os("BEVY_DOOM_SEAL").filter(|name| !name.is_empty()) else { return };

    // Cargo runs this script in the crate's directory, but the path is relative to the user's.
    let path = Path::new(&env::var_os("PWD").unwrap_or_default()).join(name);
    match (path.canonicalize(), path.file_name()) {
        (Ok(file), Some(name)) if file.is_file() => {
            println!("cargo::rustc-cfg=sealed");
            println!("cargo::rustc-env=SEALED_PATH={}", file.display());
            println!("cargo::rustc-env=SEALED_NAME={}", name.display());
        }
        _ => println!("cargo::error=BEVY_DOOM_SEAL is not the path of a file: {}", path.display()),
    }
}
