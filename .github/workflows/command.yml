# Builds the `qttt` command for each system, and attaches it to the run.
name: Command

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A new push makes the run before it pointless.
concurrency:
  group: command-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update
      - name: Test the server, since sockets and file locks differ between systems
        run: 'cargo test --locked --package qttt --test cli -- serve:: check_relays::'
      - run: cargo install --locked --path crates/cli --root dist/command
      - name: Put the licences beside the command
        run: cp LICENSE www/licences.txt dist/command/bin/
      - uses: actions/upload-artifact@v7
        with:
          name: qttt-${{ runner.os }}-${{ runner.arch }}
          path: dist/command/bin
          if-no-files-found: error
