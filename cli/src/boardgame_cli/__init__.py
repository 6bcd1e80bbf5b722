"""The `boardgame` command. None of its Python names are public."""
