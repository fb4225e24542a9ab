PYTHON ?= python3.11
BIN := .venv/bin
RUN := runs/quickstart
PLUGIN := --include-package lambda_nli

.PHONY: install test lint docs quickstart

install: .venv/.installed

# pip compiles bytecode on one core, which is most of its time. Like pip, we go on past a file that
# does not compile: some packages ship files for other Pythons.
.venv/.installed: setup.py pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-compile --editable ".[train,dev]"
	$(BIN)/python -W ignore -m compileall -qq -j 0 -x '/site-packages/.*/tests/' .venv/lib || true
	$(BIN)/lambda-nli setup
	touch $@

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# A file's tests stay in one process, where they share its fixtures.
test: export OMP_NUM_THREADS = 1
test: lint
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

docs: install
	$(BIN)/python benchmarks/doc_tables.py

quickstart: export LAMBDA_NLI_PROFILE = tiny
quickstart: export ALLENNLP_LOG_LEVEL = WARNING
quickstart: install
	$(BIN)/lambda-nli inspect tiny_nc:train
	$(BIN)/allennlp train training_configs/l_esim_snli_nc.jsonnet -s $(RUN) --force $(PLUGIN)
	$(BIN)/allennlp evaluate $(RUN)/model.tar.gz tiny_nc:test $(PLUGIN)
	$(BIN)/allennlp predict $(RUN)/model.tar.gz fixtures/unseen_names.jsonl \
		--predictor-args '{"details": false}' $(PLUGIN)
	$(BIN)/lambda-nli check --model fast 'Ada paid Tom $$40 on Monday.' 'Tom was paid $$50 by Ada.'
