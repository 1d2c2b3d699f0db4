# The README's two commands on three systems. It passes actionlint, but has not run on GitHub yet.
name: README commands

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  commands:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Play, then test
        shell: python
        run: |
          import os, subprocess

          start = "py -m venv " if os.name == "nt" else "python3 -m venv "
          with open("README.md", encoding="utf-8") as readme:
              play, test = [line.strip() for line in readme if line.startswith(start)]
          for command in (play, test):
              subprocess.run(command, shell=True, check=True)
