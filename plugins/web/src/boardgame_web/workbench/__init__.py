"""`boardgame dev`: an author's table, which reloads the game and shows every secret.

The server keeps a `Script`. A process of its own loads the game and plays the script, so a reload
is a new process, and no fault in the game can stop the server.
"""
