# On a tag such as v2.0.0: runs scripts/release on each system, and publishes the page.
# The repository's Pages source must be GitHub Actions, and its github-pages environment must allow tags.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - system: ubuntu-latest
          - system: macos-latest
            part: program
          - system: windows-latest
            part: program
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add wasm32-unknown-unknown
        if: runner.os == 'Linux'
      - run: scripts/release ${{ matrix.part }}
      - uses: actions/upload-artifact@v5
        with:
          name: plywise-${{ runner.os }}
          path: target/dist

  page:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: plywise-Linux
          path: site
      - run: cp site/plywise.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
