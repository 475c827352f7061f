PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: run test lint soak faults bench balance review installs lowest

run: $(VENV)/.run
	@$(BIN)/python -m bot run --or-demo

test: lint
	$(BIN)/pytest -n auto --dist worksteal

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: $(VENV)/.dev
	CONFORMANCE=full $(BIN)/pytest -n auto tests/rules/test_conformance.py tests/rules/test_forecasts.py tests/saves
	$(BIN)/python -m bot simulate kingdom --games 10000
	for scenario in reawakening temptation information battle; do \
	  $(BIN)/python -m bot simulate gargoyles --games 1000 --option scenario=$$scenario || exit; \
	done
	for mode in competitive cooperative hidden solo; do \
	  $(BIN)/python -m bot simulate amulet --games 1000 --option mode=$$mode || exit; \
	done
	for heroes in 3 4 5; do \
	  $(BIN)/python -m bot simulate dungeon --games 300 --players $$heroes || exit; \
	done
	$(BIN)/python -m tests.e2e.demo_soak --presses 2000

faults: $(VENV)/.run
	$(BIN)/python -m tests.faults --faults 500

BENCHMARKS = $(addprefix benchmarks.,board animation solver consul random_play panel plans long_game) tests.load tests.load.disk

bench: $(VENV)/.bench
	@status=0; for name in $(BENCHMARKS); do $(BIN)/python -m $$name || status=1; done; exit $$status

balance: $(VENV)/.run
	$(BIN)/python -m benchmarks.balance

review: $(VENV)/.run
	$(BIN)/python -m benchmarks.review

installs:
	PYTHON=$(PYTHON) tests/installs.sh

lowest:
	PYTHON=$(PYTHON) tests/lowest.sh

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("Slowdelve needs Python 3.11 or newer: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV) || { rm -f $(BIN)/python; exit 1; }

$(VENV)/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[demo]'
	@touch $@

$(VENV)/.bench: $(VENV)/.run
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[bench]'
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.run
