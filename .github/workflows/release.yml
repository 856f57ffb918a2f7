# On a version tag: attaches desktop archives to a release, and publishes the web build to Pages.
name: Release
on:
  push:
    tags: ["v*"]
defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux, binary: ninefold, flags: --features sound }
          - { os: macos-latest, name: macos, binary: ninefold, flags: "" }
          - { os: windows-latest, name: windows, binary: ninefold.exe, flags: "" }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - if: matrix.name == 'linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev
      - run: cargo build --locked --release ${{ matrix.flags }}
      - run: |
          mkdir ninefold
          cp -r target/release/${{ matrix.binary }} README.md docs maps ninefold
          scripts/notices >ninefold/NOTICES.txt
          tar -czf ninefold-${{ matrix.name }}.tar.gz ninefold
      - uses: actions/upload-artifact@v4
        with:
          name: desktop-${{ matrix.name }}
          path: "*.tar.gz"

  release:
    needs: desktop
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: desktop-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}

  web:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable && rustup target add wasm32-unknown-unknown
      - run: sudo apt-get update && sudo apt-get install -y binaryen
      - run: scripts/build-web dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - uses: actions/deploy-pages@v4
