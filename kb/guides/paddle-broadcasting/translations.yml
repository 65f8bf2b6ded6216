# Written by `errbook confirm`. Do not edit.
title:
  zh: 729a806a
  en: 7601d96f
summary:
  zh: 75adffbd
  en: 51727fb6
section-1:
  zh: 65eba4b9
  en: 5317e75d
section-2:
  zh: db06371d
  en: '93519372'
section-3:
  zh: fb904a75
  en: adbfcf04
section-4:
  zh: ba105b90
  en: cb99113f
section-5:
  zh: 23e357c3
  en: b302fe72
section-6:
  zh: 158b9aaa
  en: 08f0864b
