"""Running a match: the referee, chance, events and standings."""
