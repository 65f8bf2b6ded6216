# `pre-commit install` turns this on. It needs errbook on PATH, and runs no case's code.
repos:
  - repo: local
    hooks:
      - id: errbook
        name: errbook check
        entry: errbook check --strict --allow-untranslated
        language: system
        files: ^(kb/|mkdocs\.yml$)
        require_serial: true
