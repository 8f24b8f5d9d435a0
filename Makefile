PYTHON ?= python3
BIN := .venv/bin
# One more than the cores, as the tests of the real process spend much of their time waiting.
WORKERS := $(shell expr $$(nproc) + 1)

.PHONY: demo run test quick lint bench chaos screenshots

demo: .venv/ready
	$(BIN)/yurdon-bot demo

run: .venv/ready
	$(BIN)/yurdon-bot run

test: lint
	$(BIN)/pytest -n $(WORKERS) --dist worksteal

# The rules, texts and storage, and both games through the whole bot.
quick: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/pytest -q -n auto --dist worksteal tests/games/test_*.py tests/handlers/test_*.py \
		tests/storage tests/whole_bot/bura tests/whole_bot/yurdon

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/ready
	$(BIN)/python -m bench

# The crash test runs even if the random walks fail. -rP shows what each of its runs played.
chaos: .venv/dev-ready
	WALK_SEEDS=30 $(BIN)/pytest -q -n auto tests/whole_bot/all_features; walks=$$?; \
	CHAOS_KILLS=500 CHAOS_RUNS=$(WORKERS) $(BIN)/pytest -q -rfP -n $(WORKERS) tests/whole_bot/chaos \
		&& exit $$walks

screenshots: .venv/dev-ready
	$(BIN)/python -m tests.whole_bot.browser.screenshots

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	touch $@

.venv/dev-ready: .venv/ready
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@
