version: 1
name: {ja: 宵のふたり, en: Dusk Pair}
description:
  ja: 魔人が撃ち返し、獣が飛びかかる。
  en: "A spirit turns shots back while a beast pounces."
members:
  - {relic: djinn, pilot: layla}
  - {relic: sphinx, pilot: tariq}
