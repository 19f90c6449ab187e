name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run

  guests:
    runs-on: ubuntu-24.04
    timeout-minutes: 50
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: sudo env "PATH=$PATH" make test-guests

  # With the newest libraries and no lock, as a user gets them. tests/test_install.py has the quicker uv.
  install:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.15"]
        installer: [pip, pipx]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # pip clones it.
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - if: matrix.installer == 'pip'
        run: python -m pip install "git+file://$PWD"
      - if: matrix.installer == 'pipx'
        run: pipx install --python "$(command -v python)" "git+file://$PWD"
      - working-directory: ${{ runner.temp }}
        run: |
          kubestacks init infra
          cd infra
          kubestacks-python -m unittest discover tests
          cp -r "$GITHUB_WORKSPACE"/examples/{production.yaml,clusters,extensions} .
          kubestacks check clusters
          kubestacks synth clusters/production-rke2.yaml
          kubestacks-python main.py

  oldest-terraform:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "22"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Put the oldest tested releases on PATH, where set-up takes them
        run: |
          micromamba create -y -p "$RUNNER_TEMP/oldest" -c conda-forge terraform=1.7.5 opentofu=1.9.1
          echo "$RUNNER_TEMP/oldest/bin" >> "$GITHUB_PATH"
      - run: make test-tools
      - run: >-
          .venv/bin/python -m tests.lab run .venv/bin/pytest -n 2
          tests/test_examples.py tests/constructs_lib/test_protection.py
          tests/kubestacks/commands/test_deploy.py::test_opentofu_resumes_after_sigterm_and_destroys_by_name
