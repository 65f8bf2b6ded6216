name: Set up errbook
description: Installs this checkout's errbook.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v7
      with:
        python-version: "3.11"
    - shell: bash
      run: |
        python scripts/bootstrap.py
        echo "$PWD/.venv/bin" >> "$GITHUB_PATH"
        # With user namespaces, examples that run side by side can use the same port.
        sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
