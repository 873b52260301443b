version: 1
name: {ja: 予備の戦車, en: Reserve}
units:
  - frame: tortoise
    pilots: driver
