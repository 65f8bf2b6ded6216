# Written by `errbook confirm`. Do not edit.
title:
  zh: d7c83574
  en: 59c4a457
steps:
  zh: b0d9b52e
  en: 2f32607a
fix:
  zh: ce36ab13
  en: 4ec1118c
cause:
  zh: 9e06a1ed
  en: 4398b85b
summary:
  zh: f61d49c4
  en: 8c09a2e5
