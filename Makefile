VENV ?= .venv
EXTRAS ?= all
ifeq ($(OS),Windows_NT)
PYTHON ?= python
PADDLE_PYTHON ?= py -3.13
SCRIPTS := Scripts
else
PYTHON ?= $(shell command -v python$$(cat .python-version) || echo python3)
# The variable is for pyenv, which hides every Python that .python-version does not name.
PADDLE_PYTHON ?= PYENV_VERSION=3.13 python3.13
SCRIPTS := bin
endif
BIN := $(VENV)/$(SCRIPTS)
PADDLE := $(VENV)/frameworks/paddle
# The tested versions have no wheels for a later Python.
PINS ?= $(shell $(BIN)/python -c "import sys; sys.version_info < (3, 15) and print('-c constraints.txt')")
PYTEST := $(BIN)/pytest --durations 12 -n auto --maxprocesses 4 --dist loadfile

# The tests start hundreds of processes, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: venv install test test-slow lint report

install: $(VENV)/.installed

# Paddle has no wheel for Python 3.14, so it gets an environment of its own. Linux on Arm has no wheel at all.
ifeq ($(EXTRAS)$(filter aarch64,$(shell uname -m)),all)
ifeq ($(shell $(PADDLE_PYTHON) -c "print(1)" 2>/dev/null),1)
install: $(PADDLE)/.installed
else
$(info Paddle is left out: it needs Python 3.13, which PADDLE_PYTHON can name.)
endif
endif

venv:
	@test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | venv
	$(BIN)/python -m pip install --disable-pip-version-check $(PINS) -e ".[$(EXTRAS),dask,dev]"
	touch $@

$(PADDLE)/.installed: pyproject.toml constraints.txt | $(VENV)/.installed
	$(PADDLE_PYTHON) -m venv $(PADDLE)
	$(PADDLE)/$(SCRIPTS)/python -m pip install --disable-pip-version-check -c constraints.txt -e ".[paddle]" pytest
	touch $@

# The second command is for the tests that import Paddle themselves.
test: install
	$(PYTEST) -m "not slow"
	test ! -d $(PADDLE) || $(PADDLE)/$(SCRIPTS)/pytest -q -k paddle tests/adapters/test_devices.py \
		tests/adapters/test_core_frameworks.py tests/matching/test_assert_matches.py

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
