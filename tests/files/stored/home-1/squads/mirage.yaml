name: 蜃気楼 ＃改
description: 夜襲用　#試作
units:
  - {frame: caracal, leader: true, pilots: boz}
