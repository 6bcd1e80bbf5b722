"""The range of a setting."""

from attrs import field, frozen

from boardgame.inputs.values import plain


@frozen
class Between:
    """Bounds, both included, as in `rounds: Annotated[int, Between(1, 100)]`.

    On a list, a mapping or a text they bound its length. `None` leaves that side open.
    """

    low: float | None = field(default=None, converter=plain)
    high: float | None = field(default=None, converter=plain)

    def __contains__(self, value: float) -> bool:
        return (self.low is None or value >= self.low) and (self.high is None or value <= self.high)
