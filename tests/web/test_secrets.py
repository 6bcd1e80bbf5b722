"""A page gets its own seat's share of a match, and nothing else."""

import json
from random import Random

import boardgame
from boardgame.hosting import Presenter
from tests.web.clients import step


def things(data):
    if isinstance(data, dict):
        yield data
    for inner in data.values() if isinstance(data, dict) else data:
        if isinstance(inner, dict | list):
            yield from things(inner)


def test_no_traffic_of_liars_dice_holds_the_seed_a_token_or_another_seats_dice(serve, engine):
    server, rng = serve(), Random(1)
    players = server.begin("liars-dice", 3, settings={"dice": "3"})
    code = players[0].code
    pages = [*players, server.visit(code)]
    pages[-1].until("position")
    while not pages[0].position["result"]:
        assert server.fetch(f"/tables/{code}/records/1").status == 404
        step(pages, lambda moves: rng.choice(moves[:3]))

    match = engine.load(server.record(code))
    cups = [[moment.view(seat)["cups"][seat] for seat in range(3)] for moment in match.replay()]
    stored = (server.folder / code / "table.json").read_text()
    for seat, page in zip([0, 1, 2, None], pages, strict=True):
        before_the_end = page.traffic[:-1]
        tokens = [other.token for other in players if other is not page]
        for secret in (str(match.seed), f"{match.seed:x}", "sha256", *tokens):
            assert secret not in "".join(before_the_end)
        positions = [m["position"] for m in map(json.loads, before_the_end) if "position" in m]
        assert len(positions) == match.played
        for position in positions:
            dice = [thing for thing in things(position) if thing.get("kind") == "die"]
            own = [] if seat is None else sorted(cups[position["played"]][seat])
            assert [(die["seat"], die["face"]) for die in dice] == [(seat, face) for face in own]
    assert not any(page.token in stored + page.last["table"]["link"] for page in players)
    assert server.fetch(f"/tables/{code}/records/1").text == server.record(code).read_text()


def test_traffic_is_the_same_whatever_the_other_cups_and_the_seed(serve, engine, monkeypatch):
    """No search can name every form that a leak might take, but any would make these differ."""
    start, server, seen = boardgame.Engine.start, serve(), []
    for others in ([2, 2, 3, 3], [6, 5, 4, 1]):

        def loaded(*arguments, others=others, **options):
            return start(*arguments, **options, dice=boardgame.ScriptedDice([1, 4, *others]))

        monkeypatch.setattr(boardgame.Engine, "start", loaded)
        ana, *_ = pages = server.begin("liars-dice", 3, settings={"dice": "2"})
        for _ in range(5):
            step(pages, lambda moves: moves[1])
        again = server.visit(ana.code, ana.token)
        again.until("position")
        traffic = "".join(ana.traffic + again.traffic)
        seen.append(traffic.replace(ana.code, "").replace(ana.token, ""))
    assert seen[0] == seen[1]


def test_a_private_event_reaches_its_seat_alone(serve):
    ana, bia = serve().begin("lanterns")
    for page, own, other in ((ana, "Ana", "Bia"), (bia, "Bia", "Ana")):
        assert f"{own} draws" in page.traffic[-1]
        assert f"{other} draws" not in page.traffic[-1]


def test_a_position_made_after_other_seats_positions_keeps_nothing_of_them(engine):
    for game in ("lasvegas", "ludo", "liars-dice", "lanterns"):
        match, rng, english = engine.start(game, 3, seed=1), Random(1), boardgame.Language("en")
        shared = Presenter(match, english)
        while match.played < 40 and not match.over:
            for seat in (0, 1, None, 2):
                fresh = Presenter(match, english).position(seat, -3)
                assert shared.position(seat, -3).to_json() == fresh.to_json()
            match.play(match.active[0], rng.choice(match.moves(match.active[0])))
