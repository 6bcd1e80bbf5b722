# Each target makes the virtual environment that it needs.

PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
PLUGINS := $(wildcard plugins/*)
PROJECTS := pyproject.toml $(PLUGINS:%=%/pyproject.toml)
# The engine comes first, or an older pip asks the index for it.
install = -m pip install --quiet --disable-pip-version-check -e "$(1)" $(PLUGINS:%=-e ./%)

PLAY := .venv/$(BIN)
DEV := .venv-dev/$(BIN)

.PHONY: play serve test lint bench

play: .venv/ready
	@$(PLAY)/boardgame play lasvegas $(ARGS)

serve: .venv/ready
	@$(PLAY)/boardgame serve $(ARGS)

test: .venv-dev/ready
	$(DEV)/python -m pytest -n auto $(ARGS)

lint: .venv-dev/ready
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports

bench: .venv-bench/ready
	.venv-bench/$(BIN)/python -m benchmarks $(ARGS)

.venv/ready: $(PROJECTS)
	@echo "Installing into .venv; this happens once."
	@$(PYTHON) -m venv .venv
	@$(PLAY)/python $(call install,.)
	@touch $@

.venv-dev/ready: $(PROJECTS)
	$(PYTHON) -m venv .venv-dev
	$(DEV)/python $(call install,.[dev])
	@touch $@

.venv-bench/ready: $(PROJECTS) benchmarks/requirements.txt
	$(PYTHON) -m venv .venv-bench
	.venv-bench/$(BIN)/python $(call install,.) -r benchmarks/requirements.txt
	@touch $@
