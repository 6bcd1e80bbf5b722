"""The game in words: what a move does, and why a piece cannot move."""

from boardgame import Phrase, Table
from boardgame_ludo.board import CASTLE, PIECE, Board, Piece
from boardgame_ludo.track import BASE
from boardgame_ludo.view import View

ALL_PLACED = Phrase("Every place is decided.")
TEAM_BROKEN = Phrase("A team loses when a partner leaves.")
ANOTHERS_PIECE = "move theirs"  # never legal: it is what a press on a piece out of turn tries


def all_home(seats: list[int]) -> Phrase:
    return Phrase("{seats:name} brought every piece home.", seats=seats)


def tell_move(table: Table, board: Board, seat: int, move: str, roll: int) -> None:
    table.say("{seat:name}: {what}.", seat=seat, what=_effect(board, seat, move, roll))


def tell_no_move(table: Table, board: Board, seat: int, roll: int) -> None:
    reasons: list[Phrase] = []
    for step in sorted(set(board.steps[seat]) - {board.track.home}, reverse=True):
        if (reason := _obstacle(board, seat, step, roll)) and reason not in reasons:
            reasons.append(reason)
    table.say("{seat:name} cannot move: {reasons}.", seat=seat, reasons=reasons)


def describe(view: View, seat: int, move: str) -> Phrase:
    if move == "roll":
        return Phrase("roll the die")
    return _effect(view.board(), seat, move, view.roll)


def refusal(view: View, seat: int, move: str) -> Phrase | None:
    verb, _, number = move.partition(" ")
    if move == ANOTHERS_PIECE:
        return Phrase("that is not your piece")
    if not view.moves:
        return Phrase("roll first") if verb in ("move", "castle") else None
    if verb == "roll":
        return Phrase("you have rolled; now move a piece")
    if verb not in ("move", "castle") or not number.isdecimal():
        return None
    if not 1 <= int(number) <= view.setup.pieces_per_player:
        return Phrase("there is no piece {piece}", piece=number)
    if verb == "castle":
        return Phrase("a castle moves only onto an enemy castle exactly the roll ahead")
    return _obstacle(view.board(), seat, view.steps[seat][int(number) - 1], view.roll)


def _effect(board: Board, seat: int, move: str, roll: int) -> Phrase:
    piece, track, own = PIECE[move] + 1, board.track, board.steps[seat]
    step = own[piece - 1]
    target = track.targets[roll][step]
    assert target is not None
    if victims := board.victims(seat, target):
        return _capture(move, victims)
    square = track.squares[seat][target]
    if square is not None and target in own and board.setup.castles:
        if own.count(target) > 1:
            return Phrase("piece {piece} joins the castle", piece=piece)
        return Phrase("piece {piece} builds a castle", piece=piece)
    if step == BASE:
        return Phrase("piece {piece} leaves the base", piece=piece)
    if target == track.home:
        return Phrase("piece {piece} reaches home", piece=piece)
    if step + roll > track.home:
        return Phrase(
            "piece {piece} bounces back, to {left} from home", piece=piece, left=track.home - target
        )
    if step < track.stretch <= target:
        return Phrase("piece {piece} enters the home stretch", piece=piece)
    if square is None and target < track.stretch:
        return Phrase("piece {piece} moves {roll} to a safe square", piece=piece, roll=roll)
    if board.is_castle(seat, step):
        return Phrase("piece {piece} leaves the castle and moves {roll}", piece=piece, roll=roll)
    return Phrase("piece {piece} moves {roll}", piece=piece, roll=roll)


def _capture(move: str, victims: list[Piece]) -> Phrase:
    piece, (other, _), (partner, _) = PIECE[move] + 1, victims[0], victims[-1]
    numbers = [its_piece + 1 for owner, its_piece in victims if owner == other]
    if partner != other:  # L25
        mover = Phrase("the castle") if move in CASTLE else Phrase("piece {piece}", piece=piece)
        return Phrase(
            "{mover} captures {count} pieces, of {other:name} and {partner:name}",
            mover=mover,
            count=len(victims),
            other=other,
            partner=partner,
        )
    if move in CASTLE:
        return Phrase("the castle takes {other:name}'s castle", other=other)
    return Phrase(
        "piece {piece} captures {other:name}'s {numbers:piece|pieces} {numbers}",
        piece=piece,
        other=other,
        numbers=numbers,
    )


def _obstacle(board: Board, seat: int, step: int, roll: int) -> Phrase | None:
    track = board.track
    target = track.targets[roll][step]
    if step == track.home:
        return Phrase("that piece is home")
    if target is None and step == BASE:
        *others, last = sorted(set(board.setup.enter_on))
        faces = Phrase("{others} or {last}", others=others, last=last) if others else last
        return Phrase("leaving the base takes a {faces}", faces=faces)
    if target is None:
        return Phrase("home takes exactly {left}", left=track.home - step)
    wall = board.first_wall(seat, step, roll)
    if wall is None:
        return None
    if step == BASE:
        return Phrase("a castle stands on the start square")
    return Phrase("a castle is {distance} ahead", distance=wall - step)
