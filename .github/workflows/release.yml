# On a version tag: checks the game on every platform that Linux can run, and attaches the archives
# to a release. pages.yml then publishes the web build.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: |
          oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install --profile minimal "$oldest"
          cargo "+$oldest" build --locked

  # Debian, because Ubuntu's browsers are snaps, and because its C library is old enough for most players.
  linux-and-web:
    runs-on: ubuntu-latest
    container:
      image: rust:bookworm
      # Browsers need more shared memory than a container is given.
      options: --shm-size 2g
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
      - run: apt-get update && apt-get install -y zip
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo install --locked geckodriver
      - run: scripts/notices --check
      - run: scripts/build-archive linux
      - run: scripts/check-platforms
        env:
          NINEFOLD: archives/linux/ninefold/ninefold
      # From the build that has just been checked.
      - run: CARGO_TARGET_DIR=target/wasm scripts/build-archive web
      - uses: actions/upload-artifact@v7
        with:
          name: archive-linux-and-web
          path: archives/ninefold-*

  other-desktops:
    strategy:
      matrix:
        include:
          - { system: macos, targets: aarch64-apple-darwin x86_64-apple-darwin }
          - { system: windows, targets: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.system }}-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update --no-self-update stable && rustup default stable
      - run: rustup target add ${{ matrix.targets }}
      - run: scripts/build-archive ${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.system }}
          path: archives/ninefold-*

  release:
    needs: [oldest-rust, linux-and-web, other-desktops]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./ninefold-*
        env:
          GH_TOKEN: ${{ github.token }}
