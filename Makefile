PYTHON ?= python3
BIN := .venv/bin
CHECK_VERSION := import sys; sys.version_info >= (3, 11) or sys.exit(1)

.PHONY: run lan test quick lint recordings benchmarks screenshots

run: .venv/.run
	$(BIN)/farstar serve

lan: .venv/.run
	$(BIN)/farstar serve --lan

test: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal

quick: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal -m 'not slow and not browser'

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint --check --lint src/farstar/web
	$(BIN)/mypy
	$(BIN)/lint-imports

# A missed goal fails the target, but only after every benchmark has run.
benchmarks: .venv/.dev
	@status=0; for name in dice sight forecast table battlefield storage adventure workshop journal; do \
		PYTHONPATH=. $(BIN)/python benchmarks/$$name.py || status=1; \
	done; exit $$status

recordings: .venv/.dev
	FARSTAR_RECORD=1 $(BIN)/pytest -n auto tests/recordings

screenshots: .venv/.dev
	$(BIN)/python -m tools.screenshots

# Makes .venv, unless it has a good one. One that is half made, or has too old a Python, is replaced.
define environment
@if ! $(BIN)/python -c '$(CHECK_VERSION); import pip' 2>/dev/null; then \
	if ! $(PYTHON) -c '$(CHECK_VERSION)' 2>/dev/null; then \
		echo "Farstar needs Python 3.11 or newer, but $(PYTHON) is $$($(PYTHON) --version 2>&1 | grep '^Python ' || echo missing)." >&2; \
		echo "Install one from python.org, or name one that you have: make PYTHON=python3.13" >&2; \
		exit 1; \
	fi; \
	$(PYTHON) -m venv --clear .venv || { rm -rf .venv; exit 1; }; \
fi
endef

.venv/.run: pyproject.toml constraints.txt
	$(environment)
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	touch $@

.venv/.dev: pyproject.toml constraints.txt
	$(environment)
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@ .venv/.run
