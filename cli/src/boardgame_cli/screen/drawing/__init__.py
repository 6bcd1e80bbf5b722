"""From a frame to the cells of a window. Nothing here knows of time, keys or the match."""
