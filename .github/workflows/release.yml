# Builds the program for each platform, plays a game with it, and for a tag such as v0.1.0 drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # It is built on Debian 12, so that it runs with an older C library too.
          - { runner: ubuntu-latest, container: "rust:1-bookworm", platform: linux-x86_64 }
          - { runner: macos-latest, platform: macos-arm64 }
          - { runner: windows-latest, platform: windows-x86_64, ending: .exe }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      PROGRAM: target/release/foeman${{ matrix.ending }}
      PACKAGE: foeman-${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo build --release --locked
      - name: Check that the tag is the version, and that its saves are kept for later ones
        if: github.ref_type == 'tag'
        run: |
          test "$("$PROGRAM" --version)" = "foeman ${GITHUB_REF_NAME#v}"
          test -d "tests/released/${GITHUB_REF_NAME#v}"
      - name: Play a game
        run: |
          export FOEMAN_HOME=target/games
          "$PROGRAM" new fire-team --name trial
          for choice in ready end-turn "done" end:draw; do "$PROGRAM" answer trial "$choice"; done
      - name: Pack it
        run: |
          mkdir -p "$PACKAGE" packages
          cp "$PROGRAM" README.md LICENSE-APACHE LICENSE-MIT "$PACKAGE"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packages/$PACKAGE.zip" "$PACKAGE"
          else
            tar -czf "packages/$PACKAGE.tar.gz" "$PACKAGE"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: packages/*

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          sha256sum foeman-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes --repo "$GITHUB_REPOSITORY" foeman-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
