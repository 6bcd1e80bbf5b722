"""Sentences that are put into a language only when someone reads them."""
