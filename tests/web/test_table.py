"""The rules of a table, with no network and a clock that the test turns."""

import json

import pytest

from boardgame import Language, SaveError
from boardgame_cli.table.session import Session
from boardgame_web.tables.messages import write
from tests.toys import Race, engine_of, play_out
from tests.web.clients import PEOPLE
from tests.web.evening import LIMITS, Evening, notices


def test_a_name_a_colour_and_a_seat_each_go_to_one_person(evening):
    e = evening()
    ana, bia, late = *e.people, e.arrive()
    assert e.say(ana, "sit", name=" Ana\n", colour="pink") is None
    assert "already have a seat" in e.say(ana, "sit", name="Again", colour="red")
    assert "Choose another name" in e.say(bia, "sit", name="ANA", colour="red")
    assert "colour is not free" in e.say(bia, "sit", name="Bia", colour="pink")
    assert "colour is not free" in e.say(bia, "sit", name="Bia", colour="url(x)")
    assert "1 to 40 characters" in e.say(bia, "sit", name="x" * 41, colour="red")
    assert e.say(bia, "sit", name="Bia", colour="red") is None
    assert "You can watch" in e.say(late, "sit", name="Caio", colour="blue")
    assert "Only the host" in e.say(bia, "start", first=0)
    assert e.say(ana, "start", first=2)
    assert e.say(ana, "start", first=1) is None
    assert (e.match.names, e.match.colours, e.match.active) == (
        ("Ana", "Bia"),
        ("pink", "red"),
        (1,),
    )
    assert e.last(late, "position")["position"]["moves"] == []


def test_bots_take_the_seats_that_are_free_at_the_start(evening):
    e = evening(people=2, bots=["random"])
    e.say(e.people[0], "sit", name="Astro", colour="green")
    e.say(e.people[0], "start", first=0)
    assert e.match.kinds == ("human", "greedy", "random")
    assert e.match.names == ("Astro", "Bip", "Chip")
    assert e.match.colours == ("green", "red", "yellow")


def test_the_host_frees_the_seat_of_someone_who_has_gone_and_its_token_ends(evening):
    e = evening(people=3)
    for visitor, (name, colour) in zip(e.people, PEOPLE, strict=True):
        e.say(visitor, "sit", name=name, colour=colour)
    ana, bia, caio = e.people
    assert e.say(ana, "stand", seat=2)
    e.depart(caio)
    assert e.say(bia, "stand", seat=2)
    assert e.say(ana, "stand", seat=2) is None
    assert e.arrive(caio.token).seat is None


def test_a_move_out_of_turn_for_another_seat_or_sent_twice_changes_nothing(evening):
    e = evening("odd", 2)
    ana, bia = e.begin()
    e.move(ana, "pass")
    e.move(bia, "pass")
    before = e.table.record.read_bytes()
    assert "not your turn" in e.move(bia, "pass")
    assert "not yours" in e.move(bia, "pass", seat=0)
    assert "watching" in e.move(e.arrive("a guess"), "pass", seat=0)
    assert "moved on" in e.move(ana, "pass", played=0)
    assert "moved on" in e.move(ana, "pass", played=3)
    assert 'cannot play "fly"' in e.move(ana, "fly")
    assert (e.match.played, e.table.record.read_bytes()) == (2, before)


@pytest.mark.parametrize("order", [1, -1])
def test_simultaneous_answers_both_count_and_neither_counts_twice(evening, order):
    e = evening("lanterns")
    people = e.begin()[::order]
    assert [e.move(visitor, played=0) for visitor in people] == [None, None]
    assert all(e.move(visitor, played=0) for visitor in people)
    assert e.match.played == 2


def test_a_player_who_stays_away_forfeits_and_keeps_their_score(evening):
    e = evening(settings={"dice_per_player": "2", "rounds": "50"})
    ana, bia = people = e.begin()
    while not e.match.view(1)["notes_won"][1]:
        e.move(people[e.match.active[0]])
    while e.match.active != (1,):
        e.move(ana)
    money = e.match.view(1)["money"][1]
    e.depart(bia)
    assert e.last(ana, "table")["clocks"]["away"] == {"1": 60}
    e.wait(59)
    assert not e.match.over
    e.wait(1)
    position = e.last(ana, "position")["position"]
    loser = position["result"]["places"][1]
    assert (loser["seat"], loser["score"][0]) == (1, f"${money:,}")
    assert position["players"][1]["left"]


def test_coming_back_or_a_second_page_keeps_the_seat(evening):
    e = evening("odd")
    ana, bia = e.begin()
    e.move(ana, "pass")
    e.depart(bia)
    e.wait(59)
    first, second = e.arrive(bia.token), e.arrive(bia.token)
    e.depart(first)
    e.wait(1000)
    assert (second.seat, e.match.leavers) == (1, ())


def test_with_all_the_people_away_the_table_pauses_though_someone_watches(evening):
    e = evening(bots=["greedy"], turn_seconds=15)
    ana, bia = e.begin()
    watcher = e.arrive()
    e.depart(bia)
    e.wait(10)
    e.depart(ana)
    e.wait(10_000)
    assert e.match.played == 0
    assert not e.last(watcher, "table")["clocks"]["running"]
    clocks = e.last(e.arrive(ana.token), "position")["clocks"]
    assert clocks == {"running": True, "away": {}, "covered": [], "turn": {"0": 15}}


def test_nobody_pays_for_the_time_that_the_server_was_down(evening):
    e = evening("odd")
    ana, bia = e.begin()
    e.move(ana, "pass")
    e.depart(bia)
    e.wait(59)
    e.table.close()
    e.time += 10_000
    e.open()
    e.arrive(ana.token)
    e.wait(59)
    assert e.match.leavers == ()


def test_a_bot_moves_for_a_player_whose_time_is_up_unless_they_move_first(evening):
    e = evening("odd", turn_seconds=15)
    ana, bia = e.begin()
    e.wait(14)
    assert e.questions == []
    e.wait(1)
    e.bot_moved(e.questions.pop(), "pass")
    assert e.last(bia, "notice")["text"] == "Time ran out, so a bot moved for Ana."
    e.wait(15)
    late = e.questions.pop()
    e.move(bia, "pass")
    e.move(ana, "pass")
    e.bot_moved(late, "win")
    assert (e.match.played, e.match.over) == (3, False)


def test_a_pause_is_shown_and_holds_the_clocks_until_all_have_read_it(evening):
    e = evening(settings={"dice_per_player": "1"}, turn_seconds=15)
    ana, bia = e.begin()
    for visitor in (ana, ana, bia, bia):
        e.move(visitor)
    position = e.last(ana, "position")["position"]
    [pause] = [event for event in position["events"] if event["pause"]]
    assert "Round 1 of 4" in str(pause["pause"]["scene"])
    assert "Round 2 of 4" in str(position["scene"])
    e.say(ana, "continue")
    assert e.table.next_due() == 15 + LIMITS.reading
    e.say(bia, "continue")
    assert e.table.next_due() == 15


def test_a_rematch_waits_for_all_who_are_here_and_draws_a_new_seed(evening):
    e = evening("odd")
    ana, bia = e.begin()
    assert e.say(ana, "rematch") == "The match is not over."
    e.move(ana, "win")
    seed = e.match.seed
    e.say(bia, "rematch")
    assert e.match.over
    e.say(ana, "rematch")
    assert (e.match.played, e.match.active, e.table.record.name) == (0, (1,), "match-2.jsonl")
    assert e.match.seed != seed


def test_the_engine_says_who_starts_a_rematch(evening, monkeypatch):
    e = evening("odd", 3)
    people = e.begin()
    e.move(people[0], "win")
    monkeypatch.setattr("boardgame.hosting.host.rematch_starter", lambda match: 2)
    for visitor in people:
        e.say(visitor, "rematch")
    assert e.match.active == (2,)


def test_half_a_surrogate_pair_in_a_move_is_refused_like_any_other(evening):
    e = evening("odd")
    ana, _ = e.begin()
    assert "cannot play" in e.move(ana, "\ud800")
    assert json.loads(write("notice", text="\ud800", face=2**70))["face"] == 2**70


def test_a_move_that_cannot_be_saved_is_told_to_nobody(evening, monkeypatch):
    def fail(recorder):
        raise SaveError("The disk is full.")

    e = evening()
    ana, _ = e.begin()
    e.table.room.outbox.clear()
    monkeypatch.setattr("boardgame.Recorder.flush", fail)
    with pytest.raises(SaveError):
        e.move(ana)
    assert e.table.room.outbox == []


def test_a_record_left_empty_by_a_crash_is_started_again(evening):
    e = evening()
    ana, _ = e.begin()
    e.table.close()
    e.table.record.write_bytes(b"")
    e.open()
    assert e.say(e.arrive(ana.token), "start", first=0) is None
    assert e.engine.load(e.table.record).names == ("Ana", "Bia")


def test_a_counterclockwise_rematch_has_the_same_starter_as_in_a_terminal(store):
    engine = engine_of(Race, turn_order="counterclockwise")
    e = Evening(engine, store, "toy", ["human"] * 3)
    people = e.begin()
    play_out(e.match)
    in_a_terminal = Session(engine, e.match, Language("en"), 100).rematch(None)
    for visitor in people:
        e.say(visitor, "rematch")
    assert e.match.active == (in_a_terminal.next_mover(),) == (2,)
    in_a_terminal.close()
    e.table.close()


def test_a_rematch_never_takes_the_place_of_a_record(evening, store):
    e = evening("odd")
    people = e.begin()
    e.move(people[0], "win")
    store.record(e.code, 2).write_text("a later match")
    for visitor in people:
        e.say(visitor, "rematch")
    assert store.record(e.code, 2).read_text() == "a later match"
    assert e.table.record.name == "match-3.jsonl"


def test_a_bot_stands_in_for_a_leaver_even_after_a_restart_and_a_rematch_frees_the_seat(evening):
    e = evening("partners", bots=["random"] * 2)
    ana, bia = e.begin()
    assert e.say(ana, "forfeit") is None
    assert notices(e, bia) == ["Ana left, so a bot plays in their place."]
    assert "a bot plays in your place" in notices(e, ana)[0]
    assert e.last(ana, "position")["position"]["seat"] is None
    assert "You are watching" in e.say(ana, "move", seat=0, played=0, move="pass")

    e.table.close()
    e.open()
    ana, bia = e.arrive(ana.token), e.arrive(bia.token)
    assert (ana.seat, len(notices(e, ana)), notices(e, bia)) == (None, 1, [])
    e.wait(1)
    e.bot_moved(e.questions.pop(), "pass")
    assert notices(e, bia) == []
    e.move(bia, "win")
    places = e.last(bia, "position")["position"]["result"]["places"]
    assert {place["seat"]: place["note"] for place in places if place["note"]} == {
        0: "a bot stood in"
    }
    assert e.match.leavers == ()

    e.say(bia, "rematch")
    assert e.table.live is None
    assert e.say(ana, "sit", name="Ana", colour="red") is None
    assert ana.seat == 0


def test_a_bot_stands_in_for_someone_who_is_away_past_the_grace(evening):
    e = evening("partners", bots=["random"] * 2)
    ana, bia = e.begin()
    e.depart(ana)
    e.wait(59)
    assert e.questions == []
    e.wait(2)
    assert [question.seat for question in e.questions] == [0]
    assert e.last(bia, "table")["clocks"]["away"] == {}
    assert not e.match.over


def test_the_record_names_the_bot_that_moved_for_a_slow_player(evening):
    e = evening("odd", people=1, bots=["random"], turn_seconds=15)
    e.begin()
    for move in ("pass", "win"):
        e.wait(15)
        e.bot_moved(e.questions.pop(), move)
    standings = e.engine.load(e.table.record).standings()
    assert {one.seat: one.by for one in standings} == {0: e.engine.bots("odd")[0], 1: None}


def test_people_choose_their_side_and_partners_get_related_colours(evening):
    e = evening("partners", people=4)
    ana, bia, *_ = e.people
    e.say(ana, "sit", name="Ana", colour="red")
    sides = e.last(bia, "table")["sides"]
    assert [side["seats"] for side in sides] == [[0, 2], [1, 3]]
    offers = [(side["open_seat"], side["colours"][0], side["is_default"]) for side in sides]
    assert offers == [(2, "orange", False), (1, "blue", True)]
    for seat in (0, 4, -1):
        assert "seat is not free" in e.say(bia, "sit", name="Bia", colour="orange", seat=seat)
    assert e.say(bia, "sit", name="Bia", colour="orange", seat=2) is None
    e.say(ana, "start", first=0)
    assert (e.match.names[2], e.match.colours) == ("Bia", ("red", "blue", "orange", "cyan"))


def test_a_bot_moves_over_so_that_two_people_can_be_partners(evening):
    e = evening("partners", bots=["random", "passer"])
    ana, bia = e.people
    e.say(ana, "sit", name="Ana", colour="red")
    assert e.say(bia, "sit", name="Bia", colour="orange", seat=2) is None
    e.say(ana, "start", first=0)
    assert e.match.kinds == ("human", "random", "human", "passer")


def test_a_move_is_described_only_to_the_seat_that_can_make_it(evening):
    e = evening()
    ana, bia = e.begin()
    e.move(ana)
    move = e.match.moves(0)[0]
    assert "not yours" in e.say(bia, "describe", seat=0, played=1, move=move)
    for visitor, asked in [(bia, move), (ana, "place 99")]:
        e.say(visitor, "describe", seat=visitor.seat, played=1, move=asked)
        assert e.last(visitor, "description")["text"] == ""
    e.say(ana, "describe", seat=0, played=1, move=move)
    assert "on casino" in e.last(ana, "description")["text"]
