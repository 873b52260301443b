name: Lone Golem
members:
  - {relic: golem, pilot: nao}
