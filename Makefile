PYTHON ?= python3
BIN := .venv/bin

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

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@ .venv/.run
