# Written by `errbook confirm`. Do not edit.
title:
  zh: 79e9bd2d
  en: f6129b8e
steps:
  zh: 79df9731
  en: 8d761586
fix:
  zh: 3d52a59f
  en: 04a96f60
cause:
  zh: b5b31a32
  en: 45d226c7
summary:
  zh: 408d7fd1
  en: 15464b70
