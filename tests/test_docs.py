"""The docs' code runs, what they include is current, and their links lead somewhere."""

import ast
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("specs/*.md")])
BLOCK = re.compile(
    r"^(?:<!-- (include:|tested in|save as) (\S+) -->\n+)?```(\w*)\n(.*?)^```", re.M | re.S
)

pages = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def included(reference):
    path, _, name = reference.partition("#")
    source = (ROOT / path).read_text("utf-8")
    if not name:
        return source
    (node,) = [node for node in ast.parse(source).body if getattr(node, "name", None) == name]
    first = min(part.lineno for part in [node, *node.decorator_list])
    return "".join(source.splitlines(keepends=True)[first - 1 : node.end_lineno])


@pages
def test_every_example_runs(page, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace = {"__name__": "__main__"}
    for note, reference, language, code in BLOCK.findall(page.read_text("utf-8")):
        if note == "include:":
            assert code == included(reference)
        elif note == "tested in":
            assert (ROOT / reference).exists()
        elif note == "save as":
            Path(reference).write_text(code, encoding="utf-8")
        elif language == "python":
            if "import rl" in code:
                pytest.importorskip("pettingzoo")
            exec(compile(code, page.name, "exec"), namespace)
        elif language == "sh":
            for line in code.replace("\\\n", "").splitlines():
                program, *arguments = shlex.split(line, comments=True) or [""]
                if program != "boardgame":
                    continue
                if ">" in arguments:
                    Path(arguments[-1]).write_text(command(*arguments[:-2]).stdout, "utf-8")
                else:
                    command(*arguments)


@pages
def test_every_link_leads_somewhere(page):
    text = BLOCK.sub("", page.read_text("utf-8"))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
