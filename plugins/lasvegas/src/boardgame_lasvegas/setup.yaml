# How many casinos there are. A die has this many faces.
casinos: 6

# Each casino is dealt notes until it holds at least this much.
minimum: 50000

# The dice that each player has in a round.
dice_per_player: 8

# How many rounds are played.
rounds: 4

# The notes in the pile, as value: how many. Given, it replaces the whole default.
notes:
  10000: 6
  20000: 8
  30000: 8
  40000: 6
  50000: 6
  60000: 5
  70000: 5
  80000: 5
  90000: 5

# Dice that belong to nobody. The players share them out, and use them to spoil each other's bets.
neutral_dice: 0
