"""Writes numbers, plurals and lists as each language does."""

from collections.abc import Sequence
from functools import cache


class English:
    """Writes English numbers, plurals and lists without the cost of loading Babel."""

    def number(self, value: float) -> str:
        return f"{value:,}"

    def plural(self, count: float) -> int:
        return 0 if count == 1 else 1

    def listing(self, items: Sequence[str]) -> str:
        return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


ENGLISH = English()


@cache
def grammar(code: str) -> English:
    return ENGLISH if code == "en" else _BabelGrammar(code)


class _BabelGrammar(English):
    """Writes any other language's numbers, plurals and lists with Babel."""

    def __init__(self, code: str) -> None:
        from babel import Locale, UnknownLocaleError

        try:
            self.locale = Locale.parse(code)
        except UnknownLocaleError:  # a region or a script that Babel has no rules of its own for
            self.locale = Locale.parse(code.partition("_")[0])
        used = self.locale.plural_form.tags
        self.forms: list[str] = [
            tag for tag in ("zero", "one", "two", "few", "many") if tag in used
        ]
        self.forms.append("other")

    def number(self, value: float) -> str:
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self.locale)

    def plural(self, count: float) -> int:
        if self.locale.language == "pt" and count != 1:  # people say "0 dados", whatever CLDR says
            return len(self.forms) - 1
        return self.forms.index(self.locale.plural_form(count))

    def listing(self, items: Sequence[str]) -> str:
        from babel.lists import format_list

        return format_list(items, locale=self.locale)
