# Written by `errbook confirm`. Do not edit.
title:
  zh: 5b8e20dd
  en: 25bf9873
steps:
  zh: 9ae85f4e
  en: 1c8d8be1
fix:
  zh: 119f6709
  en: ff883bdb
cause:
  zh: 94b65765
  en: 8fa01ed1
summary:
  zh: ef1e621c
  en: 9e2a2492
