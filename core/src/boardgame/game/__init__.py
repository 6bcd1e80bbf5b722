"""What an author writes a game with: its facts, its rules, the table, turns and dice."""
