# Whether a gammon counts 2 points and a backgammon 3. If not, every win counts 1.
gammons: true

# Where each player's 15 checkers start, as point: how many. Given, it replaces the whole default.
layout:
  24: 2
  13: 5
  8: 3
  6: 5
