"""The review at the full-screen table."""

from boardgame.hosting.highlights import Highlight
from boardgame_cli.lines.review import moment_lines
from boardgame_cli.screen.highlight import HighlightScreen
from boardgame_cli.screen.review import ReviewScreen


def test_after_the_end_a_mistake_is_shown_and_played_on_from(play, monkeypatch):
    monkeypatch.setattr("boardgame.analysis.reviewing.running.worker_count", lambda _: 1)

    async def script(player):
        ended = player.match
        while not player.table.frame.position.result:
            await player.is_asked()
            player.table.take(player.table.pointable()[0])
            await player.pilot.pause()
        await player.sees("Rematch")
        await player.click_on("Review")
        await player.sees("The worst mistakes")
        assert all(words in player.text for words in ("Chance to win", "Skill", "█"))
        moment = player.table_app.screen.highlights[0]
        await player.press("enter")
        await player.sees("The move made")
        assert player.table_app.screen.pointed.move == moment.better
        await player.press("m")
        assert player.table_app.screen.pointed.move == moment.move
        await player.press("escape")
        await player.until(lambda: isinstance(player.table_app.screen, ReviewScreen))
        await player.press("enter", "p")
        await player.until(lambda: player.match is not ended)
        await player.is_asked()
        assert player.match.course.steps[: moment.step] == ended.course.steps[: moment.step]
        assert not player.match.over

    play(script, "lasvegas", "Ana=human", "greedy", changes=["rounds=1"])


def test_a_turning_point_at_a_payout_opens_on_the_payout(play):
    async def script(player):
        while not player.match.course.log.pauses:
            await player.is_asked()
            player.table.take(player.table.pointable()[0])
            await player.until(lambda: player.table.is_asking or player.match.course.log.pauses)
        step = next(then.played for then in player.match.walk() if then.course.log.pauses)
        session, moment = player.table.session, Highlight(step, 0, "Paid.", is_pause=True)
        assert "Round 1 of 2" in "".join(line.plain for line in moment_lines(session, moment))
        player.table_app.push_screen(HighlightScreen(session, player.table.preferences, moment))
        await player.until(lambda: "Paid." in player.text and "Round 1 of 2" in player.text)

    play(script, "lasvegas", "Ana=human", "greedy", changes=["rounds=2"])
