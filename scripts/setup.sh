# shellcheck shell=bash
# Sourced by the other scripts: sets ROOT and CARGO_TARGET_DIR, and defines functions that install dependencies.

set -euo pipefail

# The default is outside the checkout, so that a fresh clone does not rebuild Bevy.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/bevy_doom/target}"
ROOT="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
export ROOT

FREEDOOM_URL=https://github.com/freedoom/freedoom/releases/download/v0.13.0/freedoom-0.13.0.zip
FREEDOOM_SHA256=3f9b264f3e3ce503b4fb7f6bdcb1f419d93c7b546f4df3e874dd878db9688f59

has_command() { command -v "$1" >/dev/null; }

run_as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

# install_debian_packages PACKAGE...: installs the packages that are missing. Does nothing without apt-get.
install_debian_packages() {
    has_command apt-get || return 0
    local package missing=()
    for package in "$@"; do
        dpkg-query --show --showformat '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    if [ ${#missing[@]} -gt 0 ]; then
        echo "Installing ${missing[*]}" >&2
        run_as_root apt-get update -qq
        run_as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}"
    fi
}

# Installs the libraries that Bevy needs to build and to open a window. macOS and Windows need none.
ensure_bevy_libraries() {
    if has_command apt-get; then
        install_debian_packages gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev \
            libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
    elif [ "$(uname)" != Linux ] || pkg-config --exists alsa libudev wayland-client xkbcommon-x11 2>/dev/null; then
        return
    elif has_command dnf; then
        run_as_root dnf install --assumeyes gcc pkgconf alsa-lib-devel systemd-devel wayland-devel libxkbcommon-x11-devel \
            libXcursor libXi mesa-vulkan-drivers
    elif has_command pacman; then
        run_as_root pacman --sync --needed --noconfirm gcc pkgconf alsa-lib wayland libxkbcommon-x11 \
            libxcursor libxi vulkan-icd-loader
    else
        echo "Install pkg-config and the development files of ALSA, udev and xkbcommon-x11, then try again." >&2
        return 1
    fi
}

# Prints the user's data directory, which is on the game's WAD search path.
get_data_directory() {
    case "$(uname)" in
        Darwin) echo "$HOME/Library/Application Support/bevy_doom" ;;
        MINGW* | MSYS*) echo "$APPDATA/bevy_doom" ;;
        *) echo "${XDG_DATA_HOME:-$HOME/.local/share}/bevy_doom" ;;
    esac
}

ensure_freedoom() {
    if has_command apt-get; then
        install_debian_packages freedoom
        return
    fi
    local data_directory archive checksum=(sha256sum)
    data_directory="$(get_data_directory)"
    [ -f "$data_directory/freedoom1.wad" ] && [ -f "$data_directory/freedoom2.wad" ] && return
    has_command sha256sum || checksum=(shasum --algorithm 256)
    echo "Downloading Freedoom into $data_directory" >&2
    mkdir -p "$data_directory"
    archive="$data_directory/freedoom.zip.part"
    curl --fail --location --output "$archive" "$FREEDOOM_URL"
    echo "$FREEDOOM_SHA256  $archive" | "${checksum[@]}" -c -
    unzip -q -o -j "$archive" '*/freedoom1.wad' '*/freedoom2.wad' -d "$data_directory"
    rm "$archive"
}
