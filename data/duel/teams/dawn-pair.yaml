version: 1
name: {ja: 暁のふたり, en: Dawn Pair}
description:
  ja: 武人が前に出て、翼が空から援護する。
  en: "A warrior in front, and a wing overhead."
members:
  - {relic: haniwa, pilot: akari}
  - {relic: ibis, pilot: suzu}
