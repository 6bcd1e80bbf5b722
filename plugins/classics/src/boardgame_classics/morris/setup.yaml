# The pieces that each player has to place.
pieces: 9

# Whether a player who is down to three pieces may move to any empty point.
flying: true

# The game is drawn once each player has made this many moves without a mill.
moves_to_draw: 50
