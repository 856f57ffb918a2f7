# shellcheck shell=bash
# Sourced by .ci/run and scripts/check-platforms. Installs the tools that both need, and defines
# `install_packages`, `install_program` and `with_wasm`.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold

# Takes the names of Debian's packages.
install_packages() {
  if ! dpkg --status "$@" >/dev/null 2>&1; then
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
  fi
}

# Takes a program that Debian lacks, and gets it from conda-forge.
install_program() {
  PATH=$PATH:$tools/$1/bin
  command -v "$1" >/dev/null && return
  command -v micromamba >/dev/null || { echo "Install $1, or micromamba to fetch it" >&2 && return 1; }
  micromamba create -y -q -p "$tools/$1" -c conda-forge "$1"
}

packages=(xvfb xdotool libgl1 libgl1-mesa-dri libglx-mesa0 libxi6 libxkbcommon0 chromium shellcheck libasound2)
command -v npm >/dev/null || packages+=(npm)
install_packages "${packages[@]}"
npm --prefix tests/e2e ci --silent --no-audit --no-fund

wasm_prefix=
if [ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]; then
  if command -v micromamba >/dev/null; then
    # Where rustup cannot fetch targets, conda-forge has a Rust with this one.
    wasm_rust=$tools/rust-1.96.0-wasm
    if [ ! -d "$wasm_rust/lib/rustlib/wasm32-unknown-unknown" ]; then
      micromamba create -y -q -p "$wasm_rust" -c conda-forge rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
    fi
    wasm_prefix=$wasm_rust/bin:
  else
    rustup target add wasm32-unknown-unknown
  fi
fi

# A target folder of its own lets it run beside the tests, and with another compiler.
with_wasm() { PATH=$wasm_prefix$PATH CARGO_TARGET_DIR=target/wasm "$@"; }
