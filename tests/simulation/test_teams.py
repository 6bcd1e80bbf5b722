"""Statistics have a row for each team."""

from attrs import frozen

from boardgame_cli.main import run
from tests.toys import Race, engine_of


@frozen
class Setup:
    pairs: bool = True


def engine():
    return engine_of(Race, setup=Setup, teams=lambda s, seats: [(0, 2), (1, 3)] * s.pairs)


def test_a_team_has_its_members_wins_and_all_their_scores():
    results = engine().simulate("toy", ["random"] * 4, games=40, seed=1, workers=1)
    first, second = results.teams
    assert (first.name, second.name) == ("seats 0+2", "seats 1+3")
    assert first.win_rate == results.seats[0].win_rate == results.seats[2].win_rate
    assert first.win_rate + second.win_rate == 1
    means = [results.seats[seat].scores[0].mean for seat in (0, 2)]
    assert abs(first.scores[0].mean - sum(means) / 2) < 1e-9


def test_a_sweep_that_changes_the_teams_gives_them_by_value():
    results = engine().simulate("toy", 4, games=4, workers=1, sweep={"pairs": [True, False]})
    assert [len(one.teams) for one in (results, *results.sweep)] == [0, 2, 0]


def test_the_summary_and_the_report_have_a_row_a_team(capsys, tmp_path):
    page = tmp_path / "page.html"
    assert run(["simulate", "toy", "--games=8", "--workers=1", f"--report={page}"], engine()) == 0
    assert "Seats 1, 3" in capsys.readouterr().out
    assert "By team" in page.read_text()


def test_the_csv_tells_each_seats_team(tmp_path):
    rows = tmp_path / "games.csv"
    options = ["--players=4", "--games=1", "--workers=1", f"--csv={rows}"]
    assert run(["simulate", "toy", *options], engine()) == 0
    assert [row.split(",")[-4] for row in rows.read_text().splitlines()] == ["team", *"0101"]
