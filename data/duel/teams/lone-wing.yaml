version: 1
name: {ja: ひとつの翼, en: Lone Wing}
description:
  ja: 飛ぶか、降りるか。形態を選んで戦う。
  en: "To fly or to land: choose a form each round."
members:
  - {relic: ibis, pilot: iwao}
