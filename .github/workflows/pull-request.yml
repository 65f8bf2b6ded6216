name: Pull request

# It runs a stranger's code, so it has no secrets and a token that can only read.
on: pull_request

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          # The history tells which translations are outdated.
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: errbook check --strict --allow-untranslated --format github
      - name: Build the preview
        id: preview
        if: ${{ !cancelled() }}
        env:
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
        # Without directory addresses, the unpacked site works when it is opened from disk.
        run: mkdocs build --no-directory-urls --site-dir "$RUNNER_TEMP/preview"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.preview.outcome == 'success' }}
        with:
          name: preview
          path: ${{ runner.temp }}/preview
          retention-days: 14

  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - env:
          BASE: ${{ github.event.pull_request.base.sha }}
        # All the environments together need more disk than a runner is promised.
        run: errbook verify --changed "$BASE" --low-disk --allow-empty

  # For contributors who cannot run an environment: the records that Linux makes, as a patch to apply.
  records:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - env:
          BASE: ${{ github.event.pull_request.base.sha }}
        # A failing example is the `verify` job's to report.
        run: |
          errbook verify --changed "$BASE" --low-disk --allow-empty --update || true
          git add --intent-to-add .
          git diff --output "$RUNNER_TEMP/records.patch"
      - uses: actions/upload-artifact@v7
        with:
          name: records
          path: ${{ runner.temp }}/records.patch
          retention-days: 14
