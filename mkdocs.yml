site_name: errbook · 错题本
docs_dir: kb
theme:
  name: material
  custom_dir: site_overrides
  logo: assets/logo.svg
  favicon: assets/logo.svg
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: teal
      accent: teal
      toggle: {icon: material/weather-night, name: 深色 / Dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: teal
      accent: teal
      toggle: {icon: material/weather-sunny, name: 浅色 / Light}
copyright: >-
  案例由模型撰写，由机器运行验证。
  The cases are model-written and machine-verified.
plugins:
  - errbook:
      format: 1
