"""`python -m boardgame_cli`, for when the `boardgame` command is not on the PATH."""

from boardgame_cli.main import main

if __name__ == "__main__":
    main()
