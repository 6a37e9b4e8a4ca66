# shellcheck shell=bash
# Sourced after setup.sh by the scripts that build for other targets: finds or installs their tools.

TOOL_DIRECTORY="${XDG_CACHE_HOME:-$HOME/.cache}/bevy_doom"

# install_conda_packages NAME PACKAGE...: installs packages from conda-forge into $TOOL_DIRECTORY/NAME.
install_conda_packages() {
    local prefix="$TOOL_DIRECTORY/$1" subcommand=create
    shift
    if ! has_command micromamba; then
        echo "Install $*, or micromamba to fetch them with, then try again." >&2
        return 1
    fi
    [ ! -d "$prefix/conda-meta" ] || subcommand=install
    micromamba "$subcommand" --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2
}

# ensure_target TARGET: installs a Rust target with rustup, or else puts conda-forge's Rust for it on PATH.
ensure_target() {
    local version=1.96.0
    [ ! -d "$(rustc --print target-libdir --target "$1")" ] || return 0
    if [ ! -d "$TOOL_DIRECTORY/wasm-toolchain/lib/rustlib/$1" ]; then
        if rustup target add "$1" 2>/dev/null; then return; fi
        install_conda_packages wasm-toolchain "rust=$version" "rust-std-$1=$version"
    fi
    PATH="$TOOL_DIRECTORY/wasm-toolchain/bin:$PATH"
}

# Debian 12's wasm-opt is too old for Rust's output, so this uses conda-forge's or Binaryen's own npm package.
run_wasm_opt() {
    if [ ! -x "$TOOL_DIRECTORY/binaryen/bin/wasm-opt" ] && has_command micromamba; then
        install_conda_packages binaryen binaryen=121
    fi
    if [ -x "$TOOL_DIRECTORY/binaryen/bin/wasm-opt" ]; then
        "$TOOL_DIRECTORY/binaryen/bin/wasm-opt" "$@"
    else
        ensure_node
        npx --yes --package=binaryen@121 wasm-opt "$@"
    fi
}

ensure_node() {
    { has_command node && has_command npm; } || install_debian_packages nodejs npm
    if ! node --eval 'process.exit(Number(parseInt(process.versions.node) < 20))' 2>/dev/null; then
        [ -d "$TOOL_DIRECTORY/node/bin" ] || install_conda_packages node 'nodejs>=20.19'
        PATH="$TOOL_DIRECTORY/node/bin:$PATH"
    fi
}

ensure_web_packages() {
    ensure_node
    [ "$ROOT/web/node_modules/.package-lock.json" -nt "$ROOT/web/package-lock.json" ] ||
        npm --prefix "$ROOT/web" ci --no-audit --no-fund --loglevel=error
}
