PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test benchmarks

run: .venv/.run
	$(BIN)/bodoge

test: .venv/.test
	sh tests/prepare.sh $(BIN)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(BIN)/pytest -q -n auto --dist worksteal

benchmarks: .venv/.benchmarks
	$(BIN)/python benchmarks/playouts.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	touch $@

.venv/.test .venv/.benchmarks: .venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[$*]'
	touch $@
