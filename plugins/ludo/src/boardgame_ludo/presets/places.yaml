# After the winner is home, the others play on for their places.
play_for_places: true
