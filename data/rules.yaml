# House rules. A file given to --house-rules needs only the lines that differ.
version: 1
max_units: 7
cost_limit: 210
mean_judgement: 6 # the most that a squad's pilots may average
overweight_step: 2 # each started step over capacity costs 1 mobility and 2 speed
evade_bonus: 2
obstacle_budget: 8 # where the map names none
turns: 12 # where the map names none
fog: true
# open_contacts: true reports contacts aloud. Left out, it is on only for two people at one screen.
opposed_roll: false # true: the target adds 2D6 - 7 to its evasion
unique_pilots: false # true: a named pilot may take only one seat in a squad
repeated_pilot_penalty: 1 # off the skills of a named pilot who takes more, in each seat
splash_radius: 2
smoke_turns: 2 # counting the one in which it is laid
