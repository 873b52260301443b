# House rules of the duel. A file given to --house-rules needs only the lines that differ.
version: 1
npc_digit: false # true: in solo play, the computer counts every units digit as 5
rounds: 20 # after these, the higher total durability wins
