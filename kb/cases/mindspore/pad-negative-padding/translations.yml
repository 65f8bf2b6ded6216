# Written by `errbook confirm`. Do not edit.
title:
  zh: 9c23908e
  en: ad337aa0
steps:
  zh: b8dd3bdd
  en: d831a992
fix:
  zh: 394dc06b
  en: 37de6279
cause:
  zh: 94fec553
  en: ca5de1a0
summary:
  zh: 846fc920
  en: e07feee7
