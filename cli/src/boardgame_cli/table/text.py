"""Parts of a position as plain text."""

from rich.cells import cell_len, set_cell_size

from boardgame.hosting.position import Move, Position
from boardgame.languages.language import Language


def move_text(move: Move) -> str:
    """A move as it is typed, and what it would do."""
    return f"{move.label} - {move.effect}" if move.effect else move.label


def standings_lines(position: Position, language: Language) -> list[str]:
    """The final table, if the match is over: a line of headings, then the players, best first."""
    if not position.result:
        return []
    rows = [[language.say("Rank"), language.say("Player"), *position.result.labels, ""]]
    for place in position.result.places:
        player = position.players[place.seat]
        note = language.say("left the game") if player.left else ""
        rows.append([str(place.rank), player.name, *place.score, note])
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=False)]
    return ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]
