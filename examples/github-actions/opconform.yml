# Copy to .github/workflows/, set OPCONFORM, and delete the machines that you do not have.
# docs/gate-my-ci.md explains the baseline.
# The actions run on Node 24, which takes version 2.327.1 or later of a self-hosted runner.
name: opconform

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # A checkout of opconform, or a wheel built from one.
  OPCONFORM: ./third_party/opconform

jobs:
  check:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: cpu-1, runner: ubuntu-latest, target: "torch:cpu", shard: 1/2}
          - {name: cpu-2, runner: ubuntu-latest, target: "torch:cpu", shard: 2/2}
          # A self-hosted runner runs the code of pull requests: in a public repository, require approval.
          # Give the label `gpu` to the runners that have one.
          - {name: cuda, runner: [self-hosted, linux, gpu], target: "torch:cuda", shard: 1/1}
          # On GitHub's own macOS runners, MPS has been reported to fail even small allocations.
          - {name: mps, runner: [self-hosted, macOS, ARM64], target: "torch:mps", shard: 1/1}
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      # Install the build that you want to test before this step. The extra leaves it in place.
      # Otherwise it brings the default build, which on Linux comes with about 3 GB of CUDA libraries.
      - run: python -m pip install "${OPCONFORM}[torch]"
      # A named target is required, so a runner that has lost its device is red.
      - run: >-
          opconform run --target ${{ matrix.target }} --shard ${{ matrix.shard }}
          --baseline opconform-baseline.yaml --out results
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: results-${{ matrix.name }}
          path: results/results.json
          if-no-files-found: error

  report:
    needs: check
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: python -m pip install "$OPCONFORM"
      - uses: actions/download-artifact@v7
        with:
          pattern: results-*
          path: results
      - run: opconform report results/* --out merged
      - if: ${{ !cancelled() }}
        run: cat merged/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: opconform-report
          path: merged
      # A machine that failed before it had results is in no report, and must not read as green.
      - if: ${{ needs.check.result != 'success' }}
        run: exit 1
