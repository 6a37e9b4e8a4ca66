//! Finds the IWAD directories of the DOOM releases that Steam and GOG have installed.

use std::env;
use std::path::{Path, PathBuf};

use super::listing::find_subdirectory;

/// The default names of GOG's installation directories.
const GOG_DIRECTORY_NAMES: [&str; 10] = [
    "DOOM 2",
    "DOOM II",
    "DOOM II Enhanced",
    "DOOM + DOOM II",
    "Ultimate Doom",
    "The Ultimate DOOM",
    "DOOM",
    "DOOM I Enhanced",
    "Final DOOM",
    "DOOM 3 BFG Edition",
];

/// The subdirectories of an installation that can contain IWADs, with the original files before re-releases.
const IWAD_SUBDIRECTORIES: [&str; 21] = [
    "base",
    "base/doom2",
    "base/plutonia",
    "base/tnt",
    "dosdoom/base",
    "dosdoom/base/doom2",
    "dosdoom/base/plutonia",
    "dosdoom/base/tnt",
    "finaldoombase",
    "masterbase/doom2",
    "doom2",
    "plutonia",
    "tnt",
    // DOOM 3: BFG Edition and DOOM Eternal.
    "base/wads",
    "base/classicwads",
    "",
    "rerelease",
    // The Unity ports.
    "DOOM_Data/StreamingAssets",
    "DOOM II_Data/StreamingAssets",
    "rerelease/DOOM_Data/StreamingAssets",
    "rerelease/DOOM II_Data/StreamingAssets",
];

/// Returns the IWAD directories that exist. The other candidates are too many to list in an error message.
pub(super) fn list_store_directories(home_directory: Option<&Path>) -> Vec<PathBuf> {
    let mut installations = Vec::new();
    #[cfg(any(target_os = "linux", target_os = "macos", windows))]
    installations.extend(steamlocate::locate_all().iter().flatten().flat_map(list_steam_installations));
    #[cfg(windows)]
    installations.extend(list_registered_gog_installations());
    installations.extend(list_default_gog_installations(home_directory));
    installations.iter().flat_map(|installation| list_iwad_directories(installation)).collect()
}

fn list_iwad_directories(installation: &Path) -> impl Iterator<Item = PathBuf> {
    IWAD_SUBDIRECTORIES.into_iter().filter_map(|subdirectory| find_subdirectory(installation, subdirectory))
}

/// Returns the installation directory of each release in `steam`'s libraries, as its app manifest gives it.
#[cfg(any(target_os = "linux", target_os = "macos", windows))]
fn list_steam_installations(steam: &steamlocate::SteamDir) -> Vec<PathBuf> {
    /// DOOM II, DOOM + DOOM II, Final DOOM, Master Levels, DOOM 3: BFG Edition and DOOM Eternal.
    const APP_IDS: [u32; 6] = [2300, 2280, 2290, 9160, 208_200, 782_330];

    let libraries: Vec<_> = steam.libraries().into_iter().flatten().flatten().collect();
    let resolve_app = |app_id| {
        libraries.iter().filter_map(move |library| Some(library.resolve_app_dir(&library.app(app_id)?.ok()?)))
    };
    APP_IDS.into_iter().flat_map(resolve_app).collect()
}

/// Returns the installation directory of each game in GOG's registry key whose name contains "doom".
#[cfg(windows)]
fn list_registered_gog_installations() -> Vec<PathBuf> {
    use winreg::enums::{KEY_READ, KEY_WOW64_32KEY};

    const FLAGS: u32 = KEY_READ | KEY_WOW64_32KEY;
    let Ok(games) = winreg::HKLM.open_subkey_with_flags(r"SOFTWARE\GOG.com\Games", FLAGS) else {
        return Vec::new();
    };
    let read_installation = |product_id: String| {
        let game = games.open_subkey_with_flags(product_id, FLAGS).ok()?;
        let name: String = game.get_value("gameName").ok()?;
        let path: std::ffi::OsString = game.get_value("path").ok()?;
        name.to_ascii_lowercase().contains("doom").then(|| path.into())
    };
    games.enum_keys().flatten().filter_map(read_installation).collect()
}

/// Returns the releases in the default directories of GOG's installers, GOG Galaxy and the Heroic launcher.
fn list_default_gog_installations(home_directory: Option<&Path>) -> Vec<PathBuf> {
    let mut libraries = Vec::new();
    if let Some(home_directory) = home_directory {
        libraries.extend(["GOG Games", "Games/Heroic"].map(|library| home_directory.join(library)));
    }
    if cfg!(windows) {
        libraries.push(r"C:\GOG Games".into());
        libraries
            .extend(env::var_os("ProgramFiles(x86)").map(|root| Path::new(&root).join(r"GOG Galaxy\Games")));
    }
    let find_releases = |library: &PathBuf| GOG_DIRECTORY_NAMES.map(|name| find_subdirectory(library, name));
    libraries.iter().flat_map(find_releases).flatten().collect()
}

#[cfg(all(test, any(target_os = "linux", target_os = "macos", windows)))]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    #[test]
    fn steam_releases_are_found_by_app_id_in_any_directory() {
        let root = TempDir::new().unwrap();
        let apps_directory = root.path().join("steamapps");
        fs::create_dir(&apps_directory).unwrap();
        // The first library is on a drive that is not mounted.
        let libraries = format!(
            r#""libraryfolders" {{ "0" {{ "path" {:?} }} "1" {{ "path" {:?} }} }}"#,
            root.path().join("missing"),
            root.path()
        );
        fs::write(apps_directory.join("libraryfolders.vdf"), libraries).unwrap();
        // App 379720 is the DOOM of 2016, which has no IWAD.
        for (app_id, name) in [(2280, "Renamed"), (782_330, "DOOMEternal"), (379_720, "DOOM")] {
            let manifest = format!(r#""AppState" {{ "appid" "{app_id}" "installdir" "{name}" }}"#);
            fs::write(apps_directory.join(format!("appmanifest_{app_id}.acf")), manifest).unwrap();
        }
        let steam = steamlocate::SteamDir::from_dir(root.path()).unwrap();
        let expected = ["Renamed", "DOOMEternal"].map(|name| apps_directory.join("common").join(name));
        assert_eq!(list_steam_installations(&steam), expected);
    }

    #[test]
    fn iwad_subdirectories_are_found_in_any_letter_case() {
        let home_directory = TempDir::new().unwrap();
        let installation = home_directory.path().join("GOG Games/Doom + Doom II");
        let expected = [
            "dosdoom/base",
            "dosdoom/base/TNT",
            "finaldoombase",
            "masterbase/DOOM2",
            "base/classicwads",
            "rerelease/DOOM II_Data/StreamingAssets",
        ]
        .map(|subdirectory| installation.join(subdirectory));
        expected.iter().for_each(|directory| fs::create_dir_all(directory).unwrap());
        let mut directories = list_store_directories(Some(home_directory.path()));
        directories.retain(|directory| expected.contains(directory));
        assert_eq!(directories, expected);
    }
}
