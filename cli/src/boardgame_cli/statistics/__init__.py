"""What `boardgame simulate` and `boardgame tournament` show and write."""
