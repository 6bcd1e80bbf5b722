"""Where each piece stands, in words, for those who do not see the board."""

from boardgame import Phrase
from boardgame_ludo.board import Board
from boardgame_ludo.track import BASE
from boardgame_ludo.view import View


def where(view: View, seat: int | None) -> list[Phrase]:
    board, lines = view.board(), []
    for player, own in enumerate(view.steps):
        for step in sorted(set(own), reverse=True) if player not in view.leavers else ():
            lines.append(
                Phrase(
                    "{seat:name}, {numbers:piece|pieces} {numbers}: {facts}.",
                    seat=player,
                    numbers=[piece + 1 for piece in board.pieces_at(player, step)],
                    facts=_facts(board, player, step),
                )
            )
    return lines


def _facts(board: Board, seat: int, step: int) -> list[Phrase]:
    track = board.track
    if step in (BASE, track.home):
        return [Phrase("in the base") if step == BASE else Phrase("home")]
    facts = [Phrase("{left} {left:square|squares} from home", left=track.home - step)]
    if step >= track.stretch:
        return [*facts, Phrase("in the home stretch")]
    if track.squares[seat][step] is None:
        facts.append(Phrase("on a safe square"))
    if board.is_castle(seat, step):
        facts.append(Phrase("as a castle"))
    for away in range(1, min(7, track.stretch - step)):
        for other in sorted({owner for owner, _ in board.victims(seat, step + away)}):
            facts.append(Phrase("{away} behind {other:name}", away=away, other=other))
    return facts
