"""Going on without someone, and the running score."""

import pytest

from tests.web.evening import notices


def seats(e):
    return [seat["name"] for seat in e.last(e.people[0], "table")["seats"]]


def rematch(e):
    for person in e.people:
        e.say(person, "rematch")


def test_absence_is_no_yes_and_nobody_who_stayed_is_left_out(evening):
    e = evening("odd", 3)
    ana, bia, caio = e.begin()
    e.move(ana, "win")
    e.depart(caio)
    e.say(ana, "rematch", without_absent=True)
    e.say(bia, "rematch")
    assert e.match.over


@pytest.mark.parametrize("has_tab_open", [False, True])
def test_the_rematch_without_someone_is_at_a_smaller_table(evening, has_tab_open):
    e = evening("odd", 3)
    ana, bia, caio = e.begin()
    e.say(bia, "forfeit") if has_tab_open else e.depart(bia)
    e.move(ana, "win")
    e.say(caio, "rematch")
    e.say(ana, "rematch", without_absent=True)
    assert (e.match.names, e.match.active, caio.seat) == (("Ana", "Caio"), (1,), 1)
    assert notices(e, bia) == ["The others have gone on without you."] * has_tab_open
    e.table.close()
    e.open()
    assert [e.arrive(one.token).seat for one in (ana, bia, caio)] == [0, None, 1]


@pytest.mark.parametrize(
    ("game", "options"), [("odd", {}), ("ludo", {"preset": "teams", "bots": ["random"] * 2})]
)
def test_the_seat_is_free_if_the_game_or_its_teams_need_it(evening, game, options):
    e = evening(game, **options)
    ana, bia = e.begin()
    e.say(bia, "forfeit")
    assert e.say(bia, "forfeit")
    e.say(ana, "rematch", without_absent=True)
    assert (seats(e)[:2], bia.seat, e.table.live) == (["Ana", ""], None, None)
    e.say(ana, "result", match=1)
    assert "Ana" in e.last(ana, "result")["position"]["result"]["verdict"]
    assert e.say(ana, "start", first=0) is None


def test_the_running_score_counts_each_match_once_and_outlasts_a_restart(evening):
    e = evening("odd")
    ana, bia = e.begin()
    e.move(ana, "win")
    assert (e.last(ana, "table")["score"], e.last(ana, "position")["score"]) == ("", "")
    rematch(e)
    assert e.last(ana, "table")["score"] == "Wins in 1 match: Ana 1 · Bia 0."
    e.move(bia, "win")
    assert e.last(ana, "position")["score"] == "Wins in 2 matches: Ana 1 · Bia 1."
    rematch(e)
    e.table.close()
    e.open()
    assert e.last(e.arrive(), "table")["score"] == "Wins in 2 matches: Ana 1 · Bia 1."


def test_a_damaged_earlier_record_is_left_out_of_the_score(evening, store):
    e = evening("odd")
    e.move(e.begin()[0], "win")
    rematch(e)
    e.table.close()
    store.record(e.code, 1).write_text("oops\n")
    e.open()
    assert e.last(e.arrive(), "table")["score"] == ""
