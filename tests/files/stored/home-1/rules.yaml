evade_bonus: 3
