# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
# Or each process that a test starts would compile the bot again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo init run test quick sweeps lint bench memory

demo: .venv/has-demo
	@$(BIN)/topbanana demo

init: .venv/has-postgres
	@$(BIN)/topbanana init
	@echo 'With make, that is: make run'

run: .venv/has-postgres
	@$(BIN)/topbanana run

# More workers than cores, since the tests on the wire spend time waiting.
test: .venv/has-dev
	$(BIN)/pytest -n 4 --dist worksteal

quick: .venv/has-dev
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal -m "not (slow or wire or processes)" \
		bot tests/games tests/chat tests/events tests/puzzles tests/locales

sweeps: .venv/has-dev
	$(BIN)/python -m benchmarks.sweeps

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-dev
	POSTGRES_FSYNC=on .ci/with-postgres $(BIN)/python -m benchmarks.speed $(FLAGS)

memory: .venv/has-dev
	$(BIN)/python -m benchmarks.memory $(FLAGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Top Banana needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[$*]"
	@touch $@
