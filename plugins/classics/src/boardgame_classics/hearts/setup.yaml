# The game ends after the hand in which someone reaches this many points. With 1, it is one hand.
target: 100

# Whether three cards are passed before a hand: left, right, across, and then a hand with no pass.
passing: true

# Whether hearts may be led once the queen of spades has been played, as after a heart.
queen_breaks_hearts: false
