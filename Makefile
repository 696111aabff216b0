VENV ?= .venv
EXTRAS ?= all
ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := $(VENV)/Scripts
else
PYTHON ?= python3
BIN := $(VENV)/bin
endif
# The tested versions have no wheels for a later Python.
PINS ?= $(shell $(BIN)/python -c "import sys; sys.version_info < (3, 15) and print('-c constraints.txt')")
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

# The tests start hundreds of processes, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: venv install test test-slow lint report

install: $(VENV)/.installed

venv:
	@test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | venv
	$(BIN)/python -m pip install --disable-pip-version-check $(PINS) -e ".[$(EXTRAS),dask,dev]"
	touch $@

test: install
	$(PYTEST) -m "not slow"

test-slow: install
	$(PYTEST) -m slow

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=src $(BIN)/lint-imports --no-cache

# Every framework has faults, so finding them is no failure of this target.
report: install
	$(BIN)/opconform run --exit-zero
