"""Sentences that are put into a language only when someone reads them."""

from boardgame.words.phrase import Phrase, Words, choices, fields, fill
from boardgame.words.quoting import bare, clip, harmless

__all__ = ["Phrase", "Words", "bare", "choices", "clip", "fields", "fill", "harmless"]
