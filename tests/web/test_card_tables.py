"""Kept dice, a score sheet's cells and a taken trick, in Chromium."""

from playwright.sync_api import expect

from boardgame import testing
from tests.web.hands import PHONE, catch_up, touch

NAMES = ["Ana", "Bia", "Caio", "Duda"]

# Where each leaving card ends, across the page.
ENDS = """cards => cards.map((card) => {
    const [sweep] = card.getAnimations();
    sweep.pause();
    sweep.currentTime = sweep.effect.getTiming().duration - 1;
    const { x, width } = card.getBoundingClientRect();
    return x + width / 2;
})"""
HOLD_ANIMATIONS = """() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        animation.pause();
        return animation;
    };
}"""


def test_kept_dice_stay_kept_and_the_roll_button_rolls_the_others(shelf, resume):
    match = testing.play(shelf.start("yacht", NAMES[:2], setup={"rolls": 4}, seed=1), "roll")
    page, _, record = resume(match, **PHONE)
    dice, roll = page.locator(".scene .dice"), page.locator(".scene .press")
    for played, taps, kept in [(2, (0, 1), 2), (3, (4,), 3), (4, (0,), 2)]:
        for tap in taps:
            touch(page, dice.nth(tap))
        expect(page.locator(".dice.picked")).to_have_count(kept)
        expect(page.locator(".confirm, .cancel")).to_have_count(0)
        expect(page.locator(".cell > .legal")).to_have_count(12)
        touch(page, roll)
        catch_up(page, touch, played)
        assert shelf.load(record).view(0)["kept"] == kept
    expect(page.locator(".dice.marked")).to_have_count(2)


def test_only_ones_own_cell_scores_and_it_is_as_wide_as_a_thumb(shelf, resume):
    page, _, _ = resume(testing.play(shelf.start("yacht", NAMES, seed=1), "roll"), **PHONE)
    cells = page.locator(".line", has_text="Yacht").locator(".cell")
    assert cells.nth(1).bounding_box()["width"] >= 44
    for other in (0, 2):
        cells.nth(other).tap()
    expect(page.locator(".prompt")).to_contain_text("Score in your own column.")
    expect(page.locator(".undo")).to_have_count(0)
    touch(page, cells.nth(1).locator(".legal"))
    expect(page.locator(".undo")).to_be_visible()


def test_a_trick_goes_to_the_side_of_its_taker(shelf, resume):
    match = shelf.start("hearts", NAMES, setup={"passing": False}, seed=1)
    while not (match.active == (1,) and match.played % 4 == 0 and match.played):
        testing.play(match, match.moves(match.active[0])[0])
    page, (bia, *_), _ = resume(match, reduced_motion="no-preference", **PHONE)
    winner = page.locator(".board .card.marked").bounding_box()
    page.evaluate(HOLD_ANIMATIONS)
    bia.move(match.moves(1)[0])
    expect(page.locator(".leaving")).to_have_count(4)
    assert max(page.locator(".leaving").evaluate_all(ENDS)) < winner["x"]
