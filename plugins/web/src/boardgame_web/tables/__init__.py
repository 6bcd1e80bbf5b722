"""The tables: seats, matches, clocks and files. Nothing here knows of sockets."""
