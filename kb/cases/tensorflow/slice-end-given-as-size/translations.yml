# Written by `errbook confirm`. Do not edit.
title:
  zh: 0a6c1e68
  en: 54a6d464
steps:
  zh: e253de7c
  en: 7b271c2b
fix:
  zh: 24fa6699
  en: aa068273
cause:
  zh: 8ca01f99
  en: 613bedaf
summary:
  zh: de10cabf
  en: 08dff987
