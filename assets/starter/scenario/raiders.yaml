# yaml-language-server: $schema=schemas/squad.schema.json
# 増援にリーダーは要りません。 Units that arrive need no leader.
version: 1
name: {ja: 襲撃隊, en: Raiders}
units:
  - frame: jackal
    pilots: recruit
    equipment:
      - {card: rifle, at: right_arm}
