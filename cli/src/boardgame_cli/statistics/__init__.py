"""What `boardgame simulate` shows and writes."""
