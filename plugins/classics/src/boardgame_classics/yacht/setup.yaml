# The most rolls in a turn.
rolls: 3

# What a little straight or a big straight scores.
straight_points: 30

# What five of a kind scores in the yacht box.
yacht_points: 50
