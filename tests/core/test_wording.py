"""Moves, refusals, results and running scores, as people read them."""

import pytest
from attrs import define

import boardgame
from boardgame import Language, Phrase, Rules
from boardgame.hosting import Host, Position, hint, running_score
from boardgame.scene import Button, Card, Column, Map, Panel, Prompt, Spot
from tests.toys import Race, engine_of, play, play_out

ENGLISH = Language("en")


def host_of(moves, things=(), **facts):
    @define
    class Offering(Rules):
        @classmethod
        def start(cls, setup, table):
            return cls()

        def moves(self, seat, turns):
            return moves

        def play(self, seat, move, table):
            table.say("The flag falls.")
            table.end(None if move == "count" else [0, 1], shared=True, reason=REASONS.get(move))

        def score(self, seat):
            return (0,)

    engine = engine_of(Offering, draw=lambda view, seat: Column(things), **facts)
    return Host(engine.start("toy", ["Ana", "Bia"], seed=1))


REASONS = {"repeat": Phrase("{seat:name} repeated a position.", seat=0)}
FORESTS = Map(2, 1, [Spot(x + 0.5, 0.5, label="forest", pick=f"c{x}") for x in range(2)])


@pytest.mark.parametrize(
    ("move", "things", "text"),
    [
        ("pass 6C+AS", [Card("6♣", pick="6C"), Card("A♠", pick="AS")], "Pass 6♣, A♠"),
        ("play QS", [Card("Q♠", move="play QS")], "Play Q♠"),
        ("buy est", [Card("1", title="Estate", pick="buy est")], "Buy Estate"),
        ("draw", [Card("7♥", move="draw")], "Draw"),
        ("rob 2", [Panel("Bia", move="rob 2")], "Rob Bia"),
        ("liar", [Button("Liar!", move="liar")], "Liar!"),
        ("bid 3", [Button("3", move="bid 3")], "Bid 3"),
        ("bid 7 6", [Button("7 × 6", move="bid 7 6")], "Bid 7 × 6"),
        ("cut c1", [FORESTS], "Cut c1"),
        ("add +1", [], "Add +1"),
        ("e2 e4", [], "e2 e4"),
    ],
)
def test_a_move_is_named_as_the_scene_shows_its_things(move, things, text):
    assert host_of([move], things).position(0, ENGLISH).moves[0].text == text


def test_a_description_is_the_wording_unless_it_fits_several_moves():
    host = host_of(["go 1", "go 2", "stop"], describe=lambda view, seat, move: f"{move[:2]} on")
    texts = [move.text for move in host.position(0, ENGLISH).moves]
    assert texts == ["Go 1: go on", "Go 2: go on", "St on"]


def test_a_hint_has_one_move_a_line_in_card_signs():
    match = boardgame.start("hearts", list("ABCD"), seed=3)
    found = hint(match, 0, ENGLISH)
    heading, *lines = found.text.splitlines()
    assert (heading, len(lines)) == (found.heading, len(found.moves))
    assert all("+" not in line and set(line) & set("♣♦♥♠") for line in lines)
    assert found.move in match.moves(0)


def test_a_sealed_answer_has_the_wording_that_its_move_had():
    host = Host(boardgame.start("hearts", list("ABCD"), seed=3))
    move = host.worded(0, host.match.moves(0)[0], ENGLISH)
    host.play(0, move.move)
    assert host.position(0, ENGLISH).sealed == move


def test_a_prompt_can_wait_for_a_word_of_the_move():
    things = [Prompt("Place a piece."), Prompt("A mill!", after="take")]
    position = host_of(["place a take b"], things).position(0, ENGLISH)
    assert (position.prompt, position.prompts) == ("Place a piece.", {"take": "A mill!"})
    assert Position.from_json(position.to_json()) == position


@pytest.mark.parametrize(
    ("pressed", "why"),
    [
        ({"move": "play X"}, "Not play X."),
        ({"picks": ["c"]}, "Not move c."),
        ({"picks": ["a", "c"]}, "Not move a c."),
        ({"picks": ["a", "b", "a"]}, "Not move a b take a."),
    ],
)
def test_a_press_that_cannot_be_played_gets_the_games_refusal(pressed, why):
    things = [Card(word, pick=word) for word in "abc"]
    host = host_of(["move a b take c"], things, refusal=lambda view, seat, move: f"not {move}")
    assert host.why_not(0, ENGLISH, **pressed) == why
    assert host.why_not(1, ENGLISH, **pressed) == "It is not your turn."


def test_a_game_with_no_refusal_still_answers_a_press():
    assert host_of(["go"]).why_not(0, ENGLISH, "stay") == "That cannot be played now."


@pytest.mark.parametrize(
    ("move", "reason"),
    [("repeat", "Ana repeated a position."), ("other", "The flag falls."), ("count", "")],
)
def test_the_result_says_why_the_game_ended(move, reason):
    host = host_of(["repeat", "other", "count"])
    play(host.match, move)
    assert host.position(None, ENGLISH).result.reason == reason
    assert Host(host.match.copy()).position(None, ENGLISH).result.reason == reason


def test_the_running_score_counts_wins_by_name_and_a_draw_as_a_half():
    draw = play(host_of(["other"]).match, "other").standings()
    left = engine_of(Race).start("toy", ["Bia", "Ana"])
    left.forfeit(1)
    assert running_score([draw], ENGLISH) == ""
    both = [draw, left.standings()]
    assert running_score(both, ENGLISH) == "Wins in 2 matches: Bia 1.5 · Ana 0.5."
    assert running_score(both, Language("pt")) == "Vitórias em 2 partidas: Bia 1,5 · Ana 0,5."


def test_alone_the_running_score_lists_the_scores():
    matches = [play_out(boardgame.start("yacht", ["Ana"], seed=seed)) for seed in (1, 2)]
    first, second = (match.standings()[0].score[0] for match in matches)
    results = [match.standings() for match in matches]
    assert running_score(results, ENGLISH) == f"Scores so far: {first}; {second}."
