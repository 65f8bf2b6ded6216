name: Set up errbook
description: Installs this checkout's errbook, and lets it cut examples off from the network.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v5
      with:
        python-version: "3.11"
    - shell: bash
      run: |
        python scripts/bootstrap.py
        echo "$PWD/.venv/bin" >> "$GITHUB_PATH"
        sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
