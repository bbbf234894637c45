PYTHON ?= python3
BIN := .venv/bin
# Deno, which pip installs, fetches this from npm once and runs it without Node.js.
OXLINT := $(BIN)/deno run --quiet --allow-all --no-lock npm:oxlint@1.89
# One more than there are cores, since tests of servers and browsers often wait.
WORKERS ?= $(shell $(PYTHON) -c "import os; print(os.cpu_count() + 1)")

# Containers often set this, and then every server and worker would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint pytest long versions benchmarks

run: .venv/.run
	$(BIN)/bodoge

test: .venv/.test
	$(MAKE) -j2 lint pytest

pytest: .venv/.test
	sh tests/prepare.sh $(BIN)
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal

long: .venv/.test
	sh tests/prepare.sh $(BIN)
	$(BIN)/pytest -q -n $(WORKERS) -m long

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(OXLINT) src
	$(BIN)/lint-imports
	$(BIN)/mypy

versions: .venv/.test
	PATH="$(CURDIR)/$(BIN):$$PATH" sh tests/versions.sh

benchmarks: .venv/.benchmarks
	$(BIN)/python benchmarks/playouts.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	touch $@

# With this many packages, uv saves a minute or more.
.venv/.test .venv/.benchmarks: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q uv
	$(BIN)/uv pip install -q --python $(BIN)/python -e '.[$*]'
	touch $@
