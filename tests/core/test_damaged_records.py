"""Nothing shortens or rewrites a record: it opens with all its moves, or is refused untouched."""

import json
import re
import shutil
import warnings
from random import Random

import pytest

from boardgame import InputError, Recorder, SaveError
from boardgame.match.reading import is_finished
from tests.toys import Race, engine_of, play, play_out, snapshot

ENGINE = engine_of(Race)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.jsonl"


def saved(path, most=6):
    match = play_out(ENGINE.start("toy", ["Ana", "João"], seed=3), most=most)
    match.save(path)
    return match


def rewritten(lines, **style):
    return [json.dumps(json.loads(line), **style) + "\n" for line in lines]


def cut(lines, at, rng):
    lines[at] = lines[at][: rng.randrange(1, len(lines[at]) - 1)] + "\n"


def drop(lines, at, rng):
    del lines[min(at, len(lines) - 2)]


def join(lines, at, rng):
    end = rng.randint(at + 1, len(lines))
    lines[at:end] = [line.rstrip() + rng.choice(["", " ", ","]) for line in lines[at:end]]


def repeat(lines, at, rng):
    lines.insert(rng.randint(at, len(lines)), lines[at])


def swap(lines, at, rng):
    other = rng.randrange(len(lines))
    lines[at], lines[other] = lines[other], lines[at]


def retype(lines, at, rng):
    entry = json.loads(lines[at])
    key = rng.choice(list(entry))
    others = [None, True, 1.0, [entry[key]], str(entry[key]), {"x": entry[key]}]
    entry[key] = rng.choice([one for one in others if type(one) is not type(entry[key])])
    lines[at] = json.dumps(entry) + "\n"


def mistype(lines, at, rng):
    place = rng.choice([found.start() for found in re.finditer(r"[{}\[\],:]", lines[at])])
    lines[at] = lines[at][:place] + rng.choice([",", "}", ":"]) + lines[at][place:]


def reformat(lines, at, rng):
    style = rng.choice([{"indent": 1}, {"separators": ",:"}, {"sort_keys": True}, {}])
    lines[:] = rewritten(lines, ensure_ascii=False, **style)
    lines.insert(at, rng.choice(["\n", " \n"]))


@pytest.mark.parametrize("damage", [cut, drop, join, repeat, swap, retype, mistype, reformat])
def test_a_damaged_record_opens_whole_or_is_refused_with_its_line(path, damage):
    for seed in range(60):
        rng = Random(seed)
        path.unlink(missing_ok=True)
        match = saved(path, most=rng.choice([6, 100]))
        lines = path.read_text().splitlines(keepends=True)
        damage(lines, rng.choice([rng.randrange(len(lines)), len(lines) - 1]), rng)
        text = "".join(lines).replace("\n", rng.choice(["\n", "\r\n", "\r"]))
        encoding = rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
        path.write_bytes(data := text.encode(encoding))
        try:
            recorder = Recorder.resume(path, ENGINE)
        except InputError as refusal:
            assert re.search(r"[Ll]ine \d+", str(refusal)), seed
            assert path.read_bytes() == data
            continue
        with recorder:
            recorder.flush()
            assert snapshot(recorder.match) == snapshot(match), seed
            assert (path.read_bytes(), is_finished(path)) == (data, match.over)
            play_out(recorder.match)
            recorder.flush()
        assert path.read_bytes().startswith(data)
        assert snapshot(ENGINE.load(path)) == snapshot(recorder.match)


@pytest.mark.parametrize("encoding", ["ascii", "utf-16"])
def test_a_line_that_is_cut_off_anywhere_is_left_out_with_a_warning(path, encoding):
    match = saved(path, most=100)
    text = path.read_text()
    start = len(text[: text.rindex('{"step"')].encode(encoding))
    for end in range(start + 1, len(text.rstrip().encode(encoding)), 1 + 2 * (encoding != "ascii")):
        path.write_bytes(text.encode(encoding)[:end])
        with pytest.warns(UserWarning, match=f"Line {match.played + 1} was cut off"):
            assert ENGINE.load(path).played == match.played - 1


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        ('{"seat": 0, "move": "step",}', "not valid JSON at column 2"),
        ('{"seat": 0, "move": "step"},', "not valid JSON at column 28"),
        ('{"seat": 0, "move": "step}', "not valid JSON"),
        ('{"seat": 0, "move": "step"\n', "not valid JSON"),
        ('{"seat": 0, "move": "step"}{"seat": 1, "mo', "not valid JSON at column 28"),
        ('{"step": 2, "seat": 0, "move": "step"}', "step 2 in place of step 1"),
        ('{"seat": "0", "move": "step"}', '"seat" cannot be "0"'),
        ('{"seat": ' + "9" * 5000 + "}", "number too long"),
        ("[" * 100_000, "too deep"),
        ("x" * 4_000_000, "4,000,000 bytes"),
        ('{"seat": 0, "move": "fly"}', "does not fit"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_last_line_is_named_by_its_place_in_the_file(path, last, cause):
    saved(path, most=0)
    path.write_text(text := f"\n{path.read_text()}\n\n{last}")
    with pytest.raises(InputError, match=f"Line 5 .*{cause}"):
        Recorder.resume(path, ENGINE)
    assert path.read_text() == text


def test_a_file_past_the_limits_is_refused_before_it_is_parsed(path):
    path.write_text("?\n" * 1_000_001)
    with pytest.raises(InputError, match="at most 1,000,000 lines"):
        ENGINE.load(path)


def test_save_leaves_a_damaged_record_alone(path):
    match = saved(path)
    path.write_text(text := path.read_text() + "oops\n")
    with pytest.raises(InputError, match="left as it is"):
        match.save(path)
    assert path.read_text() == text


@pytest.mark.parametrize(
    "meddle",
    [
        lambda path, old: shutil.copy(path, old).replace(path),
        lambda path, old: old.replace(path),
        lambda path, old: path.replace(old),
        lambda path, old: path.unlink(),
        lambda path, old: path.write_bytes(b""),
        lambda path, old: path.write_text(path.read_text(), "utf-16", newline="\r\n"),
    ],
)
def test_a_file_that_is_replaced_during_play_is_made_whole(path, meddle):
    match = play(ENGINE.start("toy", 2), "roll")
    with Recorder.create(path, match) as recorder:
        old = shutil.copy(path, path.with_name("old"))
        play(match, "roll")
        recorder.flush()
        meddle(path, old)
        play(match, "step")
        recorder.flush()
        with pytest.raises(InputError, match="another process"):
            Recorder.resume(path, ENGINE)
    with warnings.catch_warnings(action="error"):
        assert snapshot(ENGINE.load(path)) == snapshot(match)


@pytest.mark.parametrize("more", ['{"seat": 0, "move": "step"}\n', "my notes\n"])
def test_what_another_program_adds_during_play_is_left_alone(path, more):
    match = ENGINE.start("toy", 2)
    with Recorder.create(path, match) as recorder:
        path.write_text(text := path.read_text() + more)
        play(match, "roll")
        with pytest.raises(SaveError, match="changed by another program"):
            recorder.flush()
    assert path.read_text() == text
