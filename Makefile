PYTHON ?= python3
BIN := .venv/bin
PINS := pyproject.toml requirements.txt infra/requirements.txt

# On a new machine, Chromium installs while pip does.
MAKEFLAGS += --jobs=2
# The tests' install compiles nothing, and leaves it to the first import. Many images turn that off.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick lint bench browser system-browser openapi snapshot pictures fuzz live

run: .venv/.run
	@exec $(BIN)/clubknight serve --data .sandbox $(ARGS)

# cfn-lint needs the packaged template, so pytest runs it (tests/infra/test_package.py).
test: browser lint
	$(BIN)/pytest --numprocesses 2 --dist loadgroup $(ARGS)

# No browser, server or emulator process, and none of the walks over every route.
quick: lint
	$(BIN)/pytest --numprocesses 2 -m "not thorough" \
		--ignore tests/journeys --ignore tests/races --ignore tests/infra $(ARGS)

lint: .venv/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# `make bench ONLY=rush` runs one.
ONLY ?= $(basename $(notdir $(sort $(wildcard tests/benchmarks/*.py))))
bench: .venv/.test
	@set -e; for name in $(ONLY); do echo; echo "== $$name"; $(BIN)/python -m tests.benchmarks.$$name; done

openapi: .venv/.test
	$(BIN)/python -m tests.api.contract

snapshot: .venv/.test
	$(BIN)/python -m tests.formats.snapshot

pictures: browser
	$(BIN)/python -m tests.pictures

EXAMPLES ?= 25
fuzz: .venv/.test
	FUZZ_EXAMPLES=$(EXAMPLES) $(BIN)/pytest --numprocesses 2 tests/api/test_fuzzing.py $(ARGS)

# The contract tests, against the real services of a deployed site that has a Stripe test key.
live: .venv/.test
	@test -n "$(STACK)" || { echo "Name the site: make live STACK=clubknight"; exit 2; }
	CLUBKNIGHT_LIVE_STACK=$(STACK) CLUBKNIGHT_LIVE_ACCOUNT=$(ACCOUNT) CLUBKNIGHT_LIVE_ID=$(ID) \
	CLUBKNIGHT_LIVE_PLAYER=$(PLAYER) $(BIN)/pytest --confcutdir tests/contracts tests/contracts $(ARGS)

HAS_CHROMIUM := { command -v chromium || command -v chromium-browser; } > /dev/null
browser: .venv/.test system-browser
	@$(HAS_CHROMIUM) || $(BIN)/playwright install chromium

system-browser:
	@if ! $(HAS_CHROMIUM) && [ "$$(id -u)" = 0 ] && command -v apt-get > /dev/null; then \
	apt-get update -qq && apt-get install -qq --no-install-recommends chromium fonts-liberation; fi

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Clubknight needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: $(PINS) | $(BIN)/pip
	@echo "Installing Clubknight into .venv ..."
	@$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.test: $(PINS) | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --editable '.[test]'
	@touch $@ .venv/.run
