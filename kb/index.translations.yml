# Written by `errbook confirm`. Do not edit.
title:
  zh: 596be700
  en: 6e925bb8
summary:
  zh: 82ca50f2
  en: baeed383
section-1:
  zh: 41ff2150
  en: c0223909
