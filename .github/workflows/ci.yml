name: CI

on: [push, pull_request]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        script: [run, lowest]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/${{ matrix.script }}

  # The steps of `make test`, since Windows has no make. No compiler may be needed.
  desktop:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m venv .venv
      - run: .venv/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/python -m pip install --only-binary ":all:" -c constraints.txt -e ".[dev]"
      - run: .venv/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/pytest -n 4 --dist worksteal
