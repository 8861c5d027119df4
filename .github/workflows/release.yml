name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  downloads:
    strategy:
      fail-fast: false
      matrix:
        # A Linux download needs a system at least as new as the one that built it.
        system: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install --editable ".[release]"
      - run: python -m tools.release --only desktop
      - if: runner.os == 'Linux'
        run: |
          python -m tools.release --only handheld
          sudo apt-get update
          sudo apt-get install --yes libegl1 libgl1 libgl1-mesa-dri openbox xdotool xvfb
          python -m pip install --editable ".[test]"
          python -m pytest tests/platforms/test_downloads.py
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.system }}
          path: dist/*.zip

  release:
    if: github.ref_type == 'tag'
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  page:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: cabinet web site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: publish
        uses: actions/deploy-pages@v5
