# Use with: boardgame play lasvegas --config FILE
# --preset neutral: Eight neutral dice, which count as one more player.

# How many casinos there are. A die has this many faces.
# Takes a whole number, 2 to 20.
casinos: 6

# Each casino is dealt notes until it holds at least this much.
# Takes a whole number, 1 or more.
minimum: 60000

# The dice that each player has in a round.
# Takes a whole number, 1 to 50.
dice_per_player: 8

# How many rounds are played.
# Takes a whole number, 1 to 100.
rounds: 3

# The notes in the pile, as value: how many. Given, it replaces the whole default.
# Takes `key: value` pairs (key: a whole number, 1 or more; value: a whole number, 0 to 10000).
notes: {10000: 6, 20000: 8, 30000: 8, 40000: 6, 50000: 6, 60000: 5, 70000: 5, 80000: 5, 90000: 5}

# Dice that belong to nobody. The players share them out, and use them to spoil each other's bets.
# Takes a whole number, 0 to 50.
neutral_dice: 0
