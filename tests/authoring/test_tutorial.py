"""The scaffold, the tutorial and the examples, really installed, with no index to fetch from."""

import os
import re
import shlex
import site
import subprocess
import sysconfig
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
BLOCK = r"<!-- tested in tests/authoring/test_tutorial.py -->\n```(\w+)\n(.*?)```"
OFFLINE = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}


class Shell:
    """Runs lines in a fresh environment, which also sees the packages of this one."""

    def __init__(self, folder):
        self.folder, self.temp, home = folder, str(folder), folder / "venv"
        venv.create(home, symlinks=os.name != "nt")
        paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
        self.python = str(Path(paths["scripts"], "python"))
        lines = [f"import site; site.addsitedir({path!r})\n" for path in site.getsitepackages()]
        Path(paths["purelib"], "outer.pth").write_text("".join(lines), encoding="utf-8")

    def run(self, line, status=0):
        program, *arguments = shlex.split(line)
        if program == "cd":
            self.folder /= arguments[0]
            return ""
        start = {"python": [self.python], "boardgame": [self.python, "-m", "boardgame_cli"]}
        done = subprocess.run(
            start[program] + arguments,
            input="",
            cwd=self.folder,
            env=os.environ | OFFLINE | {"TMPDIR": self.temp},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def change(self, diff):
        name, *hunks = re.split(r"^@@.*\n", diff, flags=re.MULTILINE)
        path = self.folder / name.removeprefix("--- ").strip()
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        for hunk in hunks:
            old, new = (
                "".join(line[1:] for line in hunk.splitlines(keepends=True) if line[0] != other)
                for other in "+-"
            )
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        path.write_text(text, encoding="utf-8")


def test_the_tutorial_leads_from_one_file_to_a_wheel(tmp_path):
    shell = Shell(tmp_path)
    page = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    blocks = re.findall(BLOCK, page, re.DOTALL)
    assert len(blocks) == page.count("```") // 2
    for kind, text in blocks:
        if kind == "diff":
            shell.change(text)
        elif kind == "console":
            line, _, shown = text.removeprefix("$ ").partition("\n")
            printed = shell.run(f"{line} --effort 0.3", status=int("breaks" in shown))
            assert re.match(".*".join(map(re.escape, shown.split("..."))), printed, re.DOTALL)
        else:
            for line in text.splitlines():
                shell.run(line)
    [wheel] = shell.folder.glob("dist/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert "hill_race.py" in archive.namelist()
        [entries] = [name for name in archive.namelist() if name.endswith("entry_points.txt")]
        assert b"hill-race = hill_race" in archive.read(entries)


def test_the_scaffold_of_a_package_installs_with_its_files_and_passes_its_tests(tmp_path):
    shell = Shell(tmp_path)
    for line in ("boardgame new hill-race", "cd hill-race", "python -m pip install --no-deps ."):
        shell.run(line)
    assert "5 passed" in shell.run("python -m pytest")
    assert "Rules in force" in shell.run("boardgame rules hill-race --preset short")


def test_the_examples_install(tmp_path):
    shell = Shell(tmp_path)
    folders = sorted(path.parent for path in ROOT.glob("docs/examples/*/pyproject.toml"))
    shell.run(f"python -m pip install --no-deps {shlex.join(map(str, folders))}")
    listed = shell.run("boardgame plugins")
    assert len(folders) == 6
    assert all(f"boardgame-{folder.name} 1.0.0" in listed for folder in folders)
    assert "failed" not in listed
    assert "hand: 3" in shell.run("boardgame setup lanterns --preset storm")
