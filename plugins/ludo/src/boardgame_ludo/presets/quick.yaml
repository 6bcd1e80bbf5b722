# A short game with two pieces each.
pieces_per_player: 2
