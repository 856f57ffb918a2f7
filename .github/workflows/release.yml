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
          - { os: ubuntu-22.04, name: linux, binary: ninefold }
          - { os: macos-latest, name: macos, binary: ninefold }
          - { os: windows-latest, name: windows, binary: ninefold.exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo build --locked --release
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
      - run: scripts/build-web dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - uses: actions/deploy-pages@v4
