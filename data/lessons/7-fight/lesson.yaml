version: 1
turns: 6
opponent: rookie
