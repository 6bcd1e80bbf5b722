"""Web pages that need no other file and run no script. Every text given here is escaped."""
