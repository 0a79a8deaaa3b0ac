name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # The workspace's rust-version. A newer Clippy's new lints then cannot fail an old commit.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: bash .ci/run

  # Each command is a step, in the system's own shell, so that any failure fails the job.
  first-run:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - run: cargo run -p day20 -- generated.txt
      - run: cargo test --locked
      - run: pipx install rust-just
      - run: just new 9999 7
      - name: Solve the new day by counting lines
        shell: bash
        run: |
          sed -i.old 's/Err("unsolved".into())/Ok(_model.len() as u64)/' crates/day07_9999/src/lib.rs
          printf 'a\nb\n' >inputs/day07_9999/example.txt
          printf 'part1 = 2\npart2 = 2\n' >>inputs/day07_9999/example.answers.toml
      - run: just run 9999 7 example.txt
      - run: just verify 9999
