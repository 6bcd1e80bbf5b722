"""The player's switches, and prompts that need more than a row."""

from boardgame.words import Phrase


def test_sole_moves_and_then_sole_buttons_are_played_once_they_are_turned_on(play):
    async def script(player):
        assert player.table_app.title == "● Your turn · Ludo"
        await player.press("o", "enter")
        await player.sees("[x] Play my only move")
        await player.press("escape")
        while player.match.view(0)["steps"][0] == [-1]:
            await player.is_asked()
            assert player.match.moves(0) == ["roll"]
            await player.press("enter")
        await player.is_asked()
        await player.press("o", "down", "enter", "escape", "enter")
        await player.until(lambda: player.match.over)

    short = ["pieces_per_player=1", "arm_length=4"]
    play(script, "ludo", "human", "random", changes=short)


def test_a_long_remark_is_shown_whole_and_covers_neither_the_scene_nor_a_button(play):
    async def script(player):
        before = player.text.split("\n")
        player.table.tell(Phrase("word " * 30 + "and the end."))
        await player.sees("the end.")
        after = player.text.split("\n")
        assert [row[:50] for row in after[:-3]] == [row[:50] for row in before[:-3]]
        assert (" ".join(after[:-3]).count("word"), after[-2]) == (30, before[-2])

    play(script, "ludo", "human", "random")
