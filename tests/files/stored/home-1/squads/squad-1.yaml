version: 1
name: {ja: 赤 ＃青　# 緑, en: 'Red, en：blue'}
description: One frame and a long spear.
units:
- frame: caracal
  name: Old Red
  leader: true
  pilots: [ada]
  without: [knife]
  equipment:
  - {card: shield, at: left_arm}
  - {card: harpoon, at: right_arm}
