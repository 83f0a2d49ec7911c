PYTHON ?= python3
BIN := .venv/bin

.PHONY: eval test lint bench soak

# Naming the gate makes a missing baseline a failure instead of a skip.
eval: .venv/.has-test
	$(BIN)/pytest --prompt-set=all --mothman-gate=drop $(ARGS)

test: .venv/.has-test
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/.has-test
	SOAK_ROUNDS=200 $(BIN)/pytest tests/plugin/test_soak.py --quiet --capture=no

bench: .venv/.has-test
	PYTHONPATH=benchmarks $(BIN)/python -m speed $(ARGS)

.venv/.has-%: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@
