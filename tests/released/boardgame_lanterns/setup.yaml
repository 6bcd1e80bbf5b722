# How many lanterns each player holds.
hand: 4

# How many garlands light the street.
garlands: 6

# How many lanterns may fall before the game is lost.
spares: 2
