# Each target makes the virtual environment that it needs.

PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
PLUGINS := $(wildcard plugins/*)
PROJECTS := pyproject.toml $(PLUGINS:%=%/pyproject.toml)
# The engine comes first, or an older pip asks the index for it.
install = -m pip install --quiet --disable-pip-version-check -e "$(1)" $(PLUGINS:%=-e ./%)
# Where Python may write no bytecode, each of the tests' many processes would compile it all again.
precompile = -m compileall -qq core/src cli/src $(PLUGINS:%=%/src)

comma := ,

PLAY := .venv/$(BIN)
DEV := .venv-dev/$(BIN)

.PHONY: play serve test test-long lint lint-page bench

play: .venv/ready
	@$(PLAY)/boardgame play lasvegas $(ARGS)

serve: .venv/ready
	@$(PLAY)/boardgame serve $(ARGS)

test: TESTS := not long
# Those with a browser, a compiler, a cluster or an installer.
test-long: TESTS := long
test test-long: .venv-dev/ready
	@$(DEV)/python $(precompile)
	$(DEV)/python -m pytest -n auto --dist worksteal -m "$(TESTS)" $(ARGS)

lint: .venv-dev/ready
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports

# Needs Node. A script is linted and type-checked if it has the line `// @ts-check`.
lint-page: node_modules/ready
	npx biome lint --error-on-warnings tests/web/js $$(grep -rlx '// @ts-check' plugins/web/src)
	npx tsc
	node --test tests/web/js/*.test.js

bench: .venv-bench/ready
	@.venv-bench/$(BIN)/python $(precompile)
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
	.venv-bench/$(BIN)/python $(call install,.[fast$(comma)rl]) -r benchmarks/requirements.txt
	@touch $@

node_modules/ready: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
