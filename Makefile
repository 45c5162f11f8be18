PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test corpus lint-page

demo: .venv/.installed
	$(BIN)/skerry solve sweeper-9-medium
	$(BIN)/skerry solve deconstructed-11-medium

test: .venv/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n 2 -m "not corpus"

corpus: .venv/.installed-dev
	$(BIN)/pytest -n 2 -m corpus

lint-page: node_modules/.installed
	node_modules/.bin/eslint --max-warnings 0 src/skerry/web/page

node_modules/.installed: package.json
	npm install --silent --no-audit --no-fund
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Skerry needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	$(BIN)/python -m compileall -q src
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	$(BIN)/python -m compileall -q src
	@touch $@ .venv/.installed
