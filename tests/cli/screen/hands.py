"""Making a move as a person would: by the mouse alone, or by the keys alone."""

from boardgame_cli.screen.choosing import pick_target
from boardgame_cli.screen.drawing.sketch import Target, move_target


async def by_mouse(player, target):
    choosing = player.table.choosing
    while target.action == "answer" and target not in player.offers:
        way = 1 if int(target.move) > int(choosing.stepper().move) else -1
        await player.click(Target("step", str(way)))
    while not player.place_of(target):
        await player.click(Target("next_offers"))
    await player.click(target)


async def by_keys(player, target):
    if target.action == "commit":
        await player.press("c")
        return
    if len(player.table.pointable()) > 1:
        word = player.table.frame.offers[target].move if target in player.offers else target.move
        await player.press(*[letter for letter in word if letter.isdigit()])
        while player.table.pointed != target:
            await player.press("right")
    await player.press("enter")


def next_target(player, move):
    """What to take next, on the way to this move."""
    draft = player.table.choosing.draft
    if draft.complete == move:
        return player.table.choosing.commit
    if move_target(move) in player.offers:
        return move_target(move)
    if draft.picked != draft.whole(move).picked[: len(draft.picked)]:
        return pick_target(draft.picked[-1].thing)
    if picks := draft.whole(move).picked[len(draft.picked) :]:
        return pick_target(picks[0].thing)
    return Target("answer", next(one for one in draft._ready if one.move == move).words[0][0])


async def make(player, move, hand=by_mouse):
    choosing = player.table.choosing
    while player.table.choosing is choosing and player.table.is_asking:
        frame = player.table.frame
        await hand(player, next_target(player, move))
        await player.until(lambda: player.table.frame is not frame)  # noqa: B023
