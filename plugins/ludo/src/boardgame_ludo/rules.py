"""The rules of Ludo. The numbers L1 to L25 are those of specs/ludo.md.

Variants rely on the methods and fields that docs/house-rules.md lists.
"""

from collections.abc import Sequence
from typing import Self

from attrs import define, field

from boardgame import Dice, Rules, Table, Turns
from boardgame_ludo.board import CASTLE, PIECE, Board, Feat
from boardgame_ludo.setup import Setup, partner_of
from boardgame_ludo.telling import ALL_PLACED, TEAM_BROKEN, all_home, tell_move, tell_no_move
from boardgame_ludo.track import BASE
from boardgame_ludo.view import View

ROLL: tuple[str, ...] = ("roll",)


@define
class Ludo(Rules):
    setup: Setup
    board: Board
    roll: int = 0  # the latest
    roller: int = 0
    offered: list[str] = field(factory=list)  # for that roll, until one of them is made
    streak: int = 0  # faces from roll_again_on in a row
    leavers_scores: dict[int, tuple[int, int]] = field(factory=dict)
    moved: str = ""  # the move made with the latest roll, if any
    moved_from: int = BASE
    tries: int = 0  # to leave the base, in this turn
    finishers: tuple[int, ...] = ()  # the seats that have taken a place, in order

    @classmethod
    def start(cls, setup: Setup, table: Table) -> Self:
        """L3: every piece starts in its base."""
        return cls(setup, Board.of(setup, [[BASE] * setup.pieces_per_player] * table.seats))

    # A turn

    def moves(self, seat: int, turns: Turns) -> Sequence[str]:
        return self.offered or ROLL

    def play(self, seat: int, move: str, table: Table) -> None:
        if move == "roll":
            self.roll_die(seat, table)
        else:
            self.move_piece(seat, move, table)

    def roll_die(self, seat: int, table: Table) -> None:
        """L4: throw the die, and offer each piece that can go that far."""
        self.roll = roll = table.dice.roll(6)
        self.roller = seat
        self.moved = ""
        self.streak = self.streak + 1 if self.board.track.rolls_again[roll] else 0
        if table.heard:
            table.say("{seat:name} rolls {roll}.", seat=seat, roll=roll)
        if self.streak == 3 and self.setup.void_third_six:  # L20
            table.say("That is the third in a row, so the turn passes.")
            self.pass_turn(table)
            return
        self.offered = self.board.moves(seat, roll)
        if not self.offered:
            self.lose_roll(seat, table)

    def lose_roll(self, seat: int, table: Table) -> None:
        """L6: a roll that no piece can use is lost, though it may still earn another (L7)."""
        if table.heard:
            tell_no_move(table, self.board, seat, self.roll)
        if self.streak > 0:
            return
        if self.setup.tries_to_enter > 1 and not self.board.has_piece_out(seat):
            self.use_try(seat, table)
        else:
            self.pass_turn(table)

    def use_try(self, seat: int, table: Table) -> None:
        """L23: with no piece out, the player rolls again until the turn's tries are used."""
        self.tries += 1
        left = self.setup.tries_to_enter - self.tries
        if left > 0:
            table.say("{seat:name} has {left} more {left:try|tries}.", seat=seat, left=left)
        else:
            self.pass_turn(table)

    def move_piece(self, seat: int, move: str, table: Table) -> None:
        """L4, L12: move a piece or a castle. The turn passes, unless a roll is earned."""
        if table.heard:
            tell_move(table, self.board, seat, move, self.roll)
        self.offered = []
        piece = PIECE[move]
        self.moved = move
        self.moved_from = self.board.steps[seat][piece]
        feat: Feat | None
        if move == CASTLE[piece]:
            feat = self.board.move_castle(seat, piece, self.roll)
        else:
            feat = self.board.move(seat, piece, self.roll)
        if feat is not None:
            self.reward(seat, feat, table)
        elif self.streak == 0:  # L7
            self.pass_turn(table)

    def reward(self, seat: int, feat: Feat, table: Table) -> None:
        """L16, L21: a feat may bring the player's last piece home, or earn another roll."""
        if feat == "capture":
            table.count("captures")
            earns_roll = self.setup.roll_again_on_capture
        elif feat == "castle":
            table.count("castles")
            earns_roll = False
        elif self.board.is_all_home(seat):
            self.come_home(seat, table)
            return
        else:
            earns_roll = self.setup.roll_again_on_finish
        if self.streak == 0 and not earns_roll:
            self.pass_turn(table)

    def come_home(self, seat: int, table: Table) -> None:
        """L16: the first with every piece home wins, unless a house rule plays on."""
        if self.setup.play_for_places:
            self.take_place(seat, table)
        elif self.setup.teams:
            self.wait_for_partner(seat, table)
        else:
            table.end(reason=all_home([seat]))

    def take_place(self, seat: int, table: Table) -> None:
        """L24: the player takes the next place, and the others play on until one is left."""
        self.finishers += (seat,)
        table.finish(seat)
        table.say("{seat:name} finishes in place {place}.", seat=seat, place=len(self.finishers))
        if len(table.turns.remaining) == 1:
            table.end(reason=ALL_PLACED)
        else:
            self.pass_turn(table)

    def wait_for_partner(self, seat: int, table: Table) -> None:
        """L25: a team wins when both are home. Until then, the one who is home is skipped."""
        partner = partner_of(seat)
        if self.board.is_all_home(partner):
            table.end([seat, partner], reason=all_home([partner, seat]))
        else:
            table.say("{seat:name} is home, and waits for {other:name}.", seat=seat, other=partner)
            table.turns.sit_out(seat)
            self.pass_turn(table)

    def pass_turn(self, table: Table) -> None:
        """L3, L20, L23: the next seat rolls, and the counts of faces and of tries start again."""
        self.streak = self.tries = 0
        table.turns.advance()

    def forfeit(self, seat: int, table: Table) -> None:
        """L18: the score stands and the pieces are taken off, which may open a way."""
        self.leavers_scores[seat] = Ludo.score(self, seat)  # a variant adds its part afterwards
        self.board.take_off(seat)
        if self.setup.teams:  # L25
            rivals = [other for other in table.turns.remaining if other != partner_of(seat)]
            table.end(rivals, reason=TEAM_BROKEN)
        if seat == table.turns.current:
            self.offered = []
            self.streak = self.tries = 0
        elif self.offered:
            self.offered = self.board.moves(self.roller, self.roll)

    # What can be known

    def score(self, seat: int) -> tuple[int, int]:
        """L17: pieces home, then distance. A piece in the base adds 0, any other its step + 1."""
        if seat in self.leavers_scores:
            return self.leavers_scores[seat]
        own = self.board.steps[seat]
        return own.count(self.board.track.home), sum(own) + len(own)

    def leavers(self, players: tuple[int, ...]) -> tuple[int, ...]:
        seats = len(self.board.steps)
        if len(players) == seats:
            return ()
        return tuple([seat for seat in range(seats) if seat not in players + self.finishers])

    def view(self, seat: int | None, turns: Turns) -> View:
        return View(
            self.setup,
            tuple(map(tuple, self.board.steps)),
            self.leavers(turns.remaining),
            None if turns.over else turns.current,
            self.roll,
            self.roller,
            tuple(self.offered),
            self.streak,
            self.moved,
            self.moved_from,
            self.tries,
            self.finishers,
        )

    def imagine(self, seat: int, dice: Dice) -> "Ludo":
        return self.copy()  # nothing is hidden

    def check_invariants(self) -> None:
        afresh = Board.of(self.setup, self.board.steps)
        assert (self.board.holders, self.board.crowds) == (afresh.holders, afresh.crowds)
        assert sorted(self.board.castles) == sorted(afresh.castles)
        for seat, own in enumerate(self.board.steps):
            for step in own:
                assert not self.board.victims(seat, step), "enemies share a square"
