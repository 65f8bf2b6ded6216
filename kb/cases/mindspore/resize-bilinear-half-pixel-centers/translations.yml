# Written by `errbook confirm`. Do not edit.
title:
  zh: 66914a97
  en: ed50c404
steps:
  zh: cdbefaec
  en: da10c899
fix:
  zh: 0589a5c6
  en: f8c80554
cause:
  zh: ccb75f5a
  en: 07c6c116
summary:
  zh: 0d03ec88
  en: 6678c8d2
