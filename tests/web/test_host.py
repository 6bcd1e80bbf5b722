"""The host is whoever opened the table."""

import json

import pytest


@pytest.fixture
def friend_first(evening):
    """Bia has sat down, while Ana, who opened the table, is still typing her name."""
    e = evening("odd", 3)
    ana, bia, _ = e.people
    ana.token = e.table.roster.new_opener()
    e.say(bia, "sit", name="Bia", colour="green")
    return e, ana, bia


def test_the_opener_is_the_host_on_any_seat_and_any_device(friend_first):
    e, ana, bia = friend_first
    assert "Only the host" in e.say(bia, "start", first=0)
    e.say(ana, "sit", name="Ana", colour="red")
    e.say(ana, "stand", seat=1)
    e.say(ana, "sit", name="Ana", colour="red", seat=2)
    assert e.last(bia, "table")["host"] == 2
    e.say(ana, "link")
    e.say(phone := e.arrive(), "take", key=e.last(ana, "link")["link"].partition("=")[2])
    assert e.last(bia, "table")["host"] == 2
    e.depart(phone)
    assert e.last(bia, "table")["host"] == 0


def test_a_friend_is_the_host_while_the_opener_does_not_sit(friend_first):
    e, ana, bia = friend_first
    e.wait(59)
    assert e.last(bia, "table")["host"] is None
    e.wait(1)
    assert e.last(bia, "table")["host"] == 0
    e.say(ana, "sit", name="Ana", colour="red")
    assert e.last(bia, "table")["host"] == 1


def test_nobody_waits_for_an_opener_who_has_gone(friend_first):
    e, ana, bia = friend_first
    e.depart(ana)
    assert e.say(bia, "start", first=0) is None


def test_the_opener_is_known_by_a_cookie(serve):
    server = serve()
    opened = server.fetch("/tables", {"game": "odd", "seats": ["human"] * 2})
    code, cookie = json.loads(opened.text)["code"], opened.getheader("set-cookie").split(";")[0]
    server.visit(code).sit("Bia", "green")
    ana = server.visit(code, additional_headers={"Cookie": cookie}).sit("Ana", "red")
    assert ana.until("table")["host"] == 1
