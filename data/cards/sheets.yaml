version: 1
frame_types:
  humanoid: {ja: 人型, en: Humanoid}
  tank: {ja: 戦車, en: Tank}
  ship: {ja: 陸上艦, en: Landship}

hardpoint_types:
  hand: {ja: 手持ち, en: Hand}
  outer: {ja: 外装, en: Outer}
  inner: {ja: 内蔵, en: Inner}
  heavy: {ja: 砲架, en: Gun mount}

# `hit` lists a location's 2D6 numbers. Every number from 2 to 12 must be on a sheet.
sheets:
  humanoid:
    back_a: {name: {ja: 背A, en: Back A}, row: 1, column: 1, hit: 3}
    head: {name: {ja: 頭部, en: Head}, row: 1, column: 2, hit: 2}
    back_b: {name: {ja: 背B, en: Back B}, row: 1, column: 3, hit: 3}
    left_shoulder: {name: {ja: 左肩, en: Left shoulder}, row: 2, column: 1, hit: 4}
    chest: {name: {ja: 胸部, en: Chest}, row: 2, column: 2, hit: 6}
    right_shoulder: {name: {ja: 右肩, en: Right shoulder}, row: 2, column: 3, hit: 4}
    left_arm: {name: {ja: 左腕, en: Left arm}, row: 3, column: 1, hit: 5}
    torso: {name: {ja: 胴体, en: Torso}, row: 3, column: 2, hit: 7}
    right_arm: {name: {ja: 右腕, en: Right arm}, row: 3, column: 3, hit: 5}
    left_leg: {name: {ja: 左脚, en: Left leg}, row: 4, column: 1, hit: 8}
    waist: {name: {ja: 腰部, en: Waist}, row: 4, column: 2, hit: 10}
    right_leg: {name: {ja: 右脚, en: Right leg}, row: 4, column: 3, hit: [8, 9]}
    left_foot: {name: {ja: 左足, en: Left foot}, row: 5, column: 1, hit: 11}
    hip: {name: {ja: 臀部, en: Hip}, row: 5, column: 2, hit: 12}
    right_foot: {name: {ja: 右足, en: Right foot}, row: 5, column: 3, hit: 11}
  tank:
    mast: {name: {ja: アンテナ, en: Mast}, row: 1, column: 1, hit: 2}
    turret: {name: {ja: 砲塔, en: Turret}, row: 1, column: 2, hit: [4, 10]}
    hatch: {name: {ja: ハッチ, en: Hatch}, row: 1, column: 3, hit: 12}
    left_side: {name: {ja: 左側面, en: Left side}, row: 2, column: 1, hit: 6}
    glacis: {name: {ja: 正面, en: Front}, row: 2, column: 2, hit: 7}
    right_side: {name: {ja: 右側面, en: Right side}, row: 2, column: 3, hit: 8}
    left_drive: {name: {ja: 左駆動部, en: Left drive}, row: 3, column: 1, hit: 5}
    hull: {name: {ja: 車体, en: Hull}, row: 3, column: 2, hit: 3}
    right_drive: {name: {ja: 右駆動部, en: Right drive}, row: 3, column: 3, hit: 9}
    engine: {name: {ja: 機関部, en: Engine}, row: 4, column: 2, hit: 11}
  ship:
    bow: {name: {ja: 艦首, en: Bow}, row: 1, column: 2, hit: 4}
    port_bow: {name: {ja: 左舷前, en: Port bow}, row: 2, column: 1, hit: 5}
    foredeck: {name: {ja: 前甲板, en: Foredeck}, row: 2, column: 2, hit: 6}
    starboard_bow: {name: {ja: 右舷前, en: Stbd bow}, row: 2, column: 3, hit: 9}
    port: {name: {ja: 左舷, en: Port}, row: 3, column: 1, hit: 7}
    bridge: {name: {ja: 艦橋, en: Bridge}, row: 3, column: 2, hit: 2}
    starboard: {name: {ja: 右舷, en: Starboard}, row: 3, column: 3, hit: 7}
    port_track: {name: {ja: 左履帯, en: Port track}, row: 4, column: 1, hit: 3}
    aft_deck: {name: {ja: 後甲板, en: Aft deck}, row: 4, column: 2, hit: 8}
    starboard_track: {name: {ja: 右履帯, en: Stbd track}, row: 4, column: 3, hit: 11}
    stern: {name: {ja: 艦尾, en: Stern}, row: 5, column: 2, hit: [10, 12]}
