version: 1
name: {ja: ひとりの武人, en: Lone Warrior}
description:
  ja: 弓でも大刀でも。はじめての決闘に。
  en: "Bow or sword, as you like. Good for a first duel."
members:
  - {relic: haniwa, pilot: akari}
