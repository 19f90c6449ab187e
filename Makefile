PYTHON ?= python3
BIN := .venv/bin
LAB := $(BIN)/python -m tests.lab
DEMO := openstack-stack
# The CDKTF CLI animates its spinner even into a log, unless CI is set.
CDKTF := { [ -t 1 ] || export CI=true; } && $(BIN)/cdktf

export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: help setup synth lint test test-fast test-guests test-tools lab lab-down demo bench reference bindings lock
.NOTPARALLEL:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

setup: ## Install whatever is missing in .venv and .tools
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11+ is needed: try make PYTHON=python3.11")'
	@$(PYTHON) -m scripts setup

synth: setup ## Write Terraform JSON for clusters/ to cdktf.out/
	@$(CDKTF) synth

lint: setup ## Check style, format and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Twice as many workers as two cores, since a deploy spends much of its time in the provider's waits.
test: lint test-tools ## Lint, then run every test but the guests'
	$(LAB) run $(BIN)/pytest -n 4

test-fast: setup ## Run the quick tests, which need neither Terraform nor the lab
	$(BIN)/pytest -n 2 -m "not slow and not lab"

test-guests: ## Boot the lab's servers in QEMU, and test inside them; slow, and needs root
	@$(PYTHON) -m tests.lab.guests check
	@$(MAKE) --no-print-directory setup
	@$(BIN)/python -m tests.lab.guests install
	CI=true $(LAB) run $(BIN)/pytest tests/guests

test-tools: setup ## Install the programs and providers that the slow tests use
	@$(BIN)/python -m scripts test-tools

lab: setup ## Start the local OpenStack, and write .lab/env
	@$(LAB) up

lab-down: ## Stop the local OpenStack; all that it holds is lost
	@$(PYTHON) -m tests.lab down

demo: lab ## Deploy the example cluster to the lab, and print its inventory
	@$(LAB) check-state $(DEMO)
	@unset KUBESTACKS_CLUSTERS && . .lab/env && $(CDKTF) deploy $(DEMO) --auto-approve $${CI:+--no-color}
	. .lab/env && kubestacks inventory clusters/$(DEMO).yaml

bindings: setup ## Generate imports/ from schemas/
	@$(BIN)/python -m scripts bindings

reference: setup ## Write docs/settings.md and docs/checks.md from the code
	@$(BIN)/python -m scripts.reference

bench: lab ## Measure speed and memory; KUBESPRAY=PATH compares with that checkout
	@. .lab/env && $(BIN)/python -m tests.bench $(KUBESPRAY)

lock: setup ## Refresh the lock files
	@$(BIN)/python -m scripts lock
