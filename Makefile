PYTHON ?= python3
BIN := .venv/bin
PARALLEL := -n auto --dist=worksteal
# With it, every process would compile the package and rewrite the tests' assertions again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: eval tickets test paper lint docs test-wheel soak bench

# Naming the gate makes a missing baseline a failure instead of a skip.
eval: .venv/.has-test
	$(BIN)/pytest --prompt-set=all --mothman-gate=drop $(ARGS)
	$(BIN)/pytest --prompt-set=open-ended --mothman-gate=drop $(ARGS)

tickets: .venv/.has-test
	cd examples/tickets && $(abspath $(BIN))/pytest --prompt-set=all --mothman-ci $(ARGS)

test: .venv/.has-test
	$(BIN)/pytest $(PARALLEL) $(ARGS)

paper: .venv/.has-test
	@PYTHONPATH=examples $(BIN)/python -m paper $(ARGS)

lint: .venv/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.has-test
	$(BIN)/python scripts/reference.py docs/reference

# The wheel, on the lowest release of each dependency. `make test` has the newest.
test-wheel: .venv-wheel/.has-$(notdir $(PYTHON))
	rm -rf dist
	.venv-wheel/bin/hatchling build --target wheel
	.venv-wheel/bin/pip install --quiet --no-deps --force-reinstall dist/*.whl
	.venv-wheel/bin/pytest $(PARALLEL) $(or $(ARGS),$(WHEEL_TESTS))

# Installing, stored files, and one path through each dependency. `make test` has the rest.
WHEEL_TESTS := tests/install/test_package.py tests/formats tests/files tests/recording \
	tests/datasets tests/tasks tests/project tests/brainteaser/test_archive.py \
	tests/survey/test_submissions.py tests/report/test_formats.py tests/test_runner.py \
	$(addprefix tests/plugin/test_,apps.py recording.py suite.py workers.py)

soak: .venv/.has-test
	SOAK_ROUNDS=200 $(BIN)/pytest tests/plugin/test_soak.py --quiet --capture=no

bench: .venv/.has-test
	PYTHONPATH=benchmarks $(BIN)/python -m speed $(ARGS)

.venv/.has-%: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@

# Made from nothing, so that a dependency which is no longer declared cannot stay behind.
.venv-wheel/.has-%: pyproject.toml scripts/lowest.py
	rm -rf .venv-wheel
	$(PYTHON) -m venv .venv-wheel
	.venv-wheel/bin/pip install --quiet '.[test]' $$($(PYTHON) scripts/lowest.py)
	touch $@
