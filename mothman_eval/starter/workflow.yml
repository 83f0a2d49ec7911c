# Replays the committed cassettes against the committed baselines. It needs no key.
name: mothman

on: [push, pull_request]

permissions:
  contents: read

jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # The summary of a pull request reads the baselines at its merge base.
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
${app_step}      - name: Install mothman-eval
        run: pip install "$${MOTHMAN_EVAL:?Set this repository variable to the git+https URL}"
        env:
          MOTHMAN_EVAL: $source
      - name: Replay, gate and write the summary
        # The gate and its tolerances are those of [tool.mothman] in pyproject.toml.
        run: >-
          pytest $arguments --mothman-github-summary
          $${GITHUB_BASE_REF:+"--mothman-since=origin/$$GITHUB_BASE_REF"}
        working-directory: $folder
        env:
          # The project's pytest settings may need plugins that are not here. Only [tool.mothman] counts.
          PYTEST_ADDOPTS: --noconftest -c /dev/null --rootdir=.
