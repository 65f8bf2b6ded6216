name: Version matrix

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python scripts/bootstrap.py
      - name: Allow the namespaces that cut examples off from the network
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      # --fresh, so that once a week every record is also held against a process of its own.
      - run: .venv/bin/errbook verify --matrix --fresh --allow-empty --shard ${{ matrix.shard }}/${{ strategy.job-total }}
