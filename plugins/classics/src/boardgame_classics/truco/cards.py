"""The pack. A card is its rank and then its suit, as "4C" or "QD"."""

from collections.abc import Iterable

RANKS = "4567QJKA23"  # from low to high
CLEAN_RANKS = "QJKA23"
SUITS = "DSHC"  # the order of the manilhas, from low to high
PACK = tuple(rank + suit for rank in RANKS for suit in SUITS)

SIGNS = {"D": "♦", "S": "♠", "H": "♥", "C": "♣"}
NICKNAMES = {"D": "pica-fumo", "S": "espadilha", "H": "copas", "C": "zap"}  # of the manilhas


def pack_of(is_clean: bool) -> list[str]:
    """T2: the pack has no eights, nines or tens, and a clean one starts at the queens."""
    return [card for card in PACK if not is_clean or card[0] in CLEAN_RANKS]


def rank_after(vira: str, is_clean: bool) -> str:
    """T4: the manilhas have the rank after the vira's, and the lowest rank follows the highest."""
    ranks = CLEAN_RANKS if is_clean else RANKS
    return ranks[(ranks.index(vira[0]) + 1) % len(ranks)]


def strength(card: str | None, manilha: str) -> int:
    """T4, T7: manilhas are highest, by suit. Others go by rank, and a covered card is lowest."""
    if card is None:
        return -1
    if card[0] == manilha:
        return len(RANKS) + SUITS.index(card[1])
    return RANKS.index(card[0])


def low_to_high(cards: Iterable[str], manilha: str) -> list[str]:
    return sorted(cards, key=lambda card: (strength(card, manilha), card))


def face(card: str) -> str:
    """Return the card as it is printed, such as "4♣"."""
    return card[0] + SIGNS[card[1]]


def called(card: str, manilha: str) -> str:
    """Return the card as players call it, such as "4♣ (zap)" for a manilha."""
    return f"{face(card)} ({NICKNAMES[card[1]]})" if card[0] == manilha else face(card)
