"""Each visitor reads their own language."""

import json
import re

from boardgame_web.serving.site import PAGE
from boardgame_web.serving.words import WORDS
from boardgame_web.tables.roster import HOSTS_CHOICES


def test_the_switch_goes_before_the_browsers_wishes_in_their_order(serve, bilingual):
    server = serve(bilingual)
    for query, header, code in [
        ("", "pt-BR,pt;q=0.9,en;q=0.8", "pt"),
        ("", "de, en;q=0.2, pt;q=0.7", "pt"),
        ("", "en-US,pt;q=0.5", "en"),
        ("", "pt;q=0, *", "en"),
        ("?lang=en", "pt", "en"),
        ("?lang=pt", "en", "pt"),
        ("?lang=../x", ";;q=x,", "en"),
    ]:
        lobby = json.loads(server.fetch(f"/lobby{query}", Accept_Language=header).text)
        assert lobby["language"] == code, (query, header)


def test_two_people_at_one_table_read_different_languages(serve, bilingual):
    server = serve(bilingual)
    ana, bia = server.begin("drawn")
    bia = server.visit(bia.code, bia.token, additional_headers={"Accept-Language": "pt-BR"})
    bia.until("position")
    ana.move("pass")
    english, portuguese = (json.dumps(page.until("position")) for page in (ana, bia))
    assert "A long name" in english
    assert "Um nome comprido" in portuguese


def test_the_page_uses_the_words_that_it_is_sent_and_no_others():
    scripts = "".join(path.read_text(encoding="utf-8") for path in PAGE.glob("*.js"))
    assert set(re.findall(r'say\("(\w+)"', scripts)) <= WORDS.keys()
    chosen = {f"{key}_{one}" for key, its in HOSTS_CHOICES.items() for one in (*its, "choice")}
    names = WORDS.keys() - chosen
    assert [name for name in names if not re.search(f'"{name}"|{name}: ', scripts)] == []
