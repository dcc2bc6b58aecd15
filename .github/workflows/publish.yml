# Publishes the site from main, and builds the program. A tag such as v1.1.0 puts the programs into a release.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: sudo apt-get update && sudo apt-get install -y poppler-utils
      - run: npm ci && npm run build && npm test
        working-directory: web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  pages:
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built on an older Linux, it runs on the newer ones too.
          - { name: linux-x64, runner: ubuntu-24.04 }
          - { name: macos-arm64, runner: macos-latest }
          - { name: windows-x64, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: thermobook-${{ matrix.name }}
      # Without it, the program needs Microsoft's runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: rustup toolchain install stable --profile minimal
      - run: npm ci && npm run package
        working-directory: web
      - name: Check that printed IDs rebuild their grids here too
        run: cargo test --locked --release --test command edition_
      - name: Pack
        working-directory: target/package
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "$NAME.zip" thermobook
          else
            tar -czf "$NAME.tar.gz" thermobook
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.NAME }}
          path: target/package/${{ env.NAME }}.*

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: thermobook-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" thermobook-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
