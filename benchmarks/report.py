"""Printing a figure beside its target."""


def at_least(name: str, figure: float, target: float) -> bool:
    return _tell(name, figure, f"at least {target:g}", figure >= target)


def at_most(name: str, figure: float, target: float) -> bool:
    return _tell(name, figure, f"at most {target:g}", figure <= target)


def _tell(name: str, figure: float, target: str, holds: bool) -> bool:
    print(f"{name}: {figure:.2f} ({target}: {'ok' if holds else 'MISSED'})", flush=True)
    return holds
