"""What a table does about a player who is away, and how a seat changes hands."""

import time

import pytest

from tests.web.evening import LIMITS, notices


def test_the_countdown_runs_only_while_the_table_waits_for_that_seat(evening):
    e = evening("odd")
    ana, bia = e.begin()
    e.depart(bia)
    e.wait(10_000)
    assert (e.match.leavers, e.last(ana, "table")["clocks"]["away"]) == ((), {})
    e.move(ana, "pass")
    e.wait(59)
    assert e.match.leavers == ()
    e.wait(1)
    assert e.match.leavers == (1,)


def test_a_bot_plays_for_whoever_is_away_until_they_are_back(evening):
    e = evening("odd", away="bot")
    ana, bia = e.begin()
    e.depart(ana)
    e.wait(9)
    assert e.questions == []
    e.wait(2)
    e.bot_moved(e.questions.pop(), "pass")
    assert (e.last(bia, "position")["clocks"]["covered"], notices(e, bia)) == ([0], [])
    e.move(bia, "pass")
    e.wait(1)
    ana = e.arrive(ana.token)
    e.bot_moved(e.questions.pop(), "win")
    e.wait(10_000)
    assert (e.match.played, e.questions, e.move(ana, "pass")) == (2, [], None)


def test_a_table_can_just_wait_even_past_its_time_for_a_move_and_a_restart(evening):
    e = evening("odd", turn_seconds=15)
    ana, bia = e.begin()
    assert "Only the host" in e.say(bia, "away", choice="wait")
    e.say(ana, "away", choice="wait")
    e.table.close()
    e.open()
    bia = e.arrive(bia.token)
    e.wait(1_000_000)
    assert (e.match.played, e.questions) == (0, [])
    assert "while someone is away" in e.say(bia, "away", choice="forfeit")


@pytest.mark.parametrize(("pace", "times"), [("slow", 2), ("instant", 0)])
def test_the_host_sets_the_bots_speed(evening, pace, times):
    e = evening("odd", 1, ["random"])
    [ana] = e.begin()
    e.move(ana, "pass")
    assert e.say(ana, "pace", choice="warp")
    e.say(ana, "pace", choice=pace)
    assert e.table.next_due() == times * LIMITS.bot_pace


@pytest.mark.parametrize(("people", "is_held"), [(1, True), (2, False)])
def test_a_reader_holds_the_clocks_only_if_nobody_else_would_wait(evening, people, is_held):
    e = evening("odd", people, ["random"], turn_seconds=15)
    ana, *_ = e.begin()
    e.say(ana, "reading")
    assert (e.table.next_due() is None) == is_held
    e.say(ana, "continue")
    assert e.table.next_due() == 15


def key_of(e, visitor):
    e.say(visitor, "link")
    shared, _, key = e.last(visitor, "link")["link"].partition("#seat=")
    assert shared == visitor.link
    return key


def test_a_link_moves_a_seat_once_and_is_told_to_nobody_else(evening, store):
    e = evening("lanterns")
    ana, bia = e.begin()
    key, phone, late = key_of(e, ana), e.arrive(), e.arrive()
    assert not any(key in text for to, text in e.table.room.outbox if to is not ana)
    assert key not in (store.folder / e.code / "table.json").read_text()
    assert "already have a seat" in e.say(bia, "take", key=key)
    assert e.say(phone, "take", key=key) is None
    assert (phone.seat, ana.seat, e.arrive(ana.token).seat) == (0, None, None)
    assert e.last(ana, "position")["position"]["seat"] is None
    assert all("has been used" in e.say(late, "take", key=tried) for tried in (key, ""))
    assert e.move(phone) is None


def test_a_link_ends_with_time_or_with_the_next(evening, monkeypatch):
    e = evening()
    ana, _ = e.begin()
    first, second = key_of(e, ana), key_of(e, ana)
    assert e.say(e.arrive(), "take", key=first)
    later = time.time() + 901
    monkeypatch.setattr(time, "time", lambda: later)
    assert "too old" in e.say(e.arrive(), "take", key=second)


def test_the_host_hands_a_seat_back_but_only_while_its_player_is_away(evening):
    e = evening("odd", 3)
    ana, bia, caio = e.begin()
    stranger, again = e.arrive(), e.arrive()
    assert "not free" in e.say(stranger, "ask", seat=2)
    e.depart(caio)
    for visitor in (stranger, again):
        e.say(visitor, "ask", seat=2)
    wrong, right = (one["request"] for one in e.last(ana, "table")["requests"])
    assert e.last(bia, "table")["requests"] == []
    assert "Only the host" in e.say(bia, "answer", request=wrong, yes=True)
    e.say(ana, "answer", request=right, yes=True)
    assert "any more" in e.say(ana, "answer", request=wrong, yes=True)
    assert (stranger.seat, again.seat) == (None, 2)
    assert notices(e, bia) == ["Caio now plays from another device."]


def test_a_watcher_who_stays_takes_a_bots_seat_in_the_next_match(evening):
    e = evening("odd", 1, ["random"] * 2)
    [ana] = e.begin()
    gone, bia, late = e.arrive(), e.arrive(), e.arrive()
    assert "another name" in e.say(bia, "join", name="ana")
    e.say(gone, "join", name="Caio")
    e.say(bia, "join", name="Bia")
    assert "Every seat is taken" in e.say(late, "join", name="Duda")
    e.depart(gone)
    e.move(ana, "win")
    e.say(ana, "rematch")
    assert (e.match.names[:2], e.match.kinds) == (("Ana", "Bia"), ("human", "human", "random"))
    assert bia.seat == 1


def test_the_host_chooses_the_level_of_the_bots_in_free_seats(evening):
    e = evening()
    e.say(e.people[0], "sit", name="Ana", colour="red")
    assert e.say(e.people[0], "start", first=0, bot="search:1000000")
    e.say(e.people[0], "start", first=0, bot="novice")
    assert e.match.kinds == ("human", "novice")


def test_no_bot_is_said_to_play_for_someone_who_is_back(evening):
    e = evening("odd", away="bot")
    ana, _ = e.begin()
    e.depart(ana)
    e.wait(11)
    e.bot_moved(e.questions.pop(), "pass")
    back = e.last(e.arrive(ana.token), "position")
    assert (back["position"]["players"][0]["status"], back["clocks"]["covered"]) == ("", [])


@pytest.mark.parametrize("refused_after", [30, None])
def test_the_countdown_waits_for_the_hosts_answer_but_only_once_and_not_for_ever(
    evening, refused_after
):
    e = evening("odd")
    ana, bia = e.begin()
    e.depart(ana)
    e.wait(50)
    e.say(again := e.arrive(), "ask", seat=0)
    assert e.last(bia, "table")["clocks"]["away"] == {}
    e.wait(refused_after or 60)
    if refused_after:
        e.say(bia, "answer", request=1, yes=False)
    e.say(again, "ask", seat=0)
    assert e.last(bia, "table")["clocks"]["away"] == {"0": 10}
    e.wait(10)
    assert e.match.leavers == (0,)


def test_whoever_would_leave_a_team_is_told_that_the_partner_loses_too(evening):
    e = evening("ludo", 3, ["random"], preset="teams")
    ana, *_ = e.begin()
    e.say(ana, "leaving")
    assert e.last(ana, "leaving")["text"].endswith("and so would Caio.")
    assert e.match.leavers == ()
