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
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      # --fresh, so that once a week every record is also held against a process of its own.
      - run: errbook verify --matrix --fresh --low-disk --allow-empty --shard ${{ matrix.shard }}/${{ strategy.job-total }}
