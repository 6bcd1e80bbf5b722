"""What must hold of a game's drawing: valid scenes and pictures, and moves that can be made."""

from collections.abc import Iterator
from typing import Any

from boardgame.errors import BadScene
from boardgame.game import as_json, clone
from boardgame.game.drawing import draw
from boardgame.game.pictures import picture_path
from boardgame.hosting.draft import Draft, pickables
from boardgame.hosting.position import Some
from boardgame.hosting.set_draft import SetDraft
from boardgame.hosting.whole_sets import left_to_pick
from boardgame.scene import Thing
from boardgame.testing import promises
from boardgame.testing.inspecting import lines_of
from boardgame.testing.promises import Fault, attempt, definition
from boardgame.testing.snapshots import difference
from boardgame.testing.tracing import noting_origins
from boardgame.testing.trial import Trial

THING_WORK, MOVE_WORK = 12, 4
MOST_PUT_TOGETHER = 25  # of one position's moves
TRACED_DRAWINGS = 10  # the first ones, since a game may cache the things that they make


def screens(trial: Trial) -> None:
    """Test `draw` for every seat, now and at the pauses of the last move."""
    pauses = [trial.log.pauses[event.pause - 1] for event in trial.new_events() if event.pause]
    for seat in (None, *trial.seats):
        now = attempt(promises.ANSWERS, trial.own("view"), trial.referee.view, seat)
        scene = _draw(trial, now, seat)
        if seat is not None and seat in trial.referee.active:
            _put_moves_together(trial, seat, scene)
        for views in pauses:
            _draw(trial, clone(views[seat]), seat)


def _draw(trial: Trial, view: Any, seat: int | None) -> Thing:
    own, before, context = trial.game.draw, as_json(view), trial.context
    context.tried["drawings"] += 1
    try:
        with noting_origins(context.origins, context.tried["drawings"] <= TRACED_DRAWINGS):
            scene = attempt(promises.ANSWERS, own, _checked_scene, trial, view, seat)
    except Fault as fault:
        if isinstance(fault.error, BadScene):
            _find_origin(trial, view, seat, fault)
        raise
    if (after := as_json(view)) != before:
        place, was, now = difference(before, after, "view")
        detail = f"draw() changed {place} from {was} to {now}. Change a copy instead."
        raise Fault(promises.CHANGES_NOTHING, detail, definition(own))
    for thing in scene.walk():
        context.charge(THING_WORK)
        for name in ("text", "title", "label"):
            if words := getattr(thing, name, None):
                attempt(promises.DRAWS, own, trial.language.say, words)
    return scene


def _checked_scene(trial: Trial, view: Any, seat: int | None) -> Thing:
    scene = draw(trial.game, view, seat, len(trial.seats))
    for thing in scene.walk():
        if (image := getattr(thing, "image", "")) and image not in trial.context.pictures:
            try:
                picture_path(trial.game, image)
            except BadScene as error:
                error.thing = thing
                raise
            trial.context.pictures.add(image)
    return scene


def _find_origin(trial: Trial, view: Any, seat: int | None, fault: Fault) -> None:
    """Draw again, to give the fault the author's line that made the thing."""
    origins = trial.context.origins
    try:
        with noting_origins(origins):
            _checked_scene(trial, view, seat)
    except BadScene as error:
        if id(error.thing) in origins:
            fault.lines = origins[id(error.thing)][1]


def _put_moves_together(trial: Trial, seat: int, scene: Thing) -> None:
    moves, context = trial.moves(seat), trial.context
    context.picks.note(scene, moves)
    if some := left_to_pick(trial.referee.question):
        _put_sets_together(trial, some, scene)
        return
    draft = Draft.of(moves, pickables(scene))
    for move in trial.rng().sample(moves, min(len(moves), MOST_PUT_TOGETHER)):
        context.charge(MOVE_WORK + len(moves) // 20)
        *_, last = _clicks(draft, move)
        if last.complete != move:
            detail = (
                f'"{move}" cannot be put together from its words. Give it words, parted by single '
                "spaces, that tell it from the other moves."
            )
            raise Fault(promises.REACHABLE, detail, definition(trial.own("moves")))


def _put_sets_together(trial: Trial, some: Some, scene: Thing) -> None:
    """Click on the items of a smallest set and a largest one, which must then be legal moves."""
    for size in {max(some.fewest, 1), some.most}:
        words = trial.rng().sample(some.words, size)
        trial.context.charge(MOVE_WORK * size)
        move = SetDraft.of_some(some, pickables(scene)).whole(some.move(words)).complete
        if move != some.move(words) or not trial.referee.question.steps_of(move):
            detail = (
                f'"{some.move(words)}" cannot be put together from its words. Give choose_some() '
                "a verb, and items whose str() is a short word."
            )
            raise Fault(promises.REACHABLE, detail, lines_of(trial.referee))


def _clicks(draft: Draft, move: str) -> Iterator[Draft]:
    """Yield the drafts on the way to a move, as a person would click, until one is played."""
    yield draft
    while draft.complete != move and (not draft.complete or draft.needs_confirming):
        ours = next(one for one in draft.candidates if one.move == move)
        if ours.picks:
            further = iter([draft.pick(ours.picks[0][0])])
        else:
            words = {"", *(word for step in ours.words for word in step)}
            options = (o for o in draft.options if o.word in words and o.move in (move, None))
            further = map(draft.choose, options)
        fitting = (one for one in further if any(left.move == move for left in one.candidates))
        if (draft := next(fitting, draft.start)).previous is None:
            return
        yield draft
