"""The commands simulate and tournament."""

from pathlib import Path
from typing import Annotated

from typer import Option

from boardgame import Engine, InputError, Language
from boardgame_cli.commands import options

Sweep = Annotated[
    list[str] | None,
    Option(
        metavar="KEY=A,B,C",
        help="Repeat the run for each value of a setting, or of players, preset, opening, "
        "turn_order, dice or scoring. Several make a grid.",
    ),
]
Opening = Annotated[
    str | None,
    Option(
        metavar="N|MOVES",
        help='Start each game with N random moves, or with "MOVE; MOVE", where ? is a random '
        "one. A game with no chance gets a few by default.",
    ),
]
Csv = Annotated[Path | None, options.file_option(help="Write a row for each game and seat.")]


def simulate(
    engine: Engine,
    language: Language,
    game: options.GameName,
    games: Annotated[
        int | None, Option(metavar="N", min=1, help="How many games to play. By default 1,000.")
    ] = None,
    player: Annotated[
        list[str] | None,
        Option(
            "--player",
            "-p",
            metavar="[NAME=]KIND",
            help="One bot, such as greedy, Ana=random or search:200. Give it once for each player.",
        ),
    ] = None,
    players: options.Players = None,
    first: options.First = None,
    config: options.Config = None,
    preset: options.Preset = None,
    changes: options.Set = None,
    sweep: Sweep = None,
    opening: Opening = None,
    metrics: Annotated[
        bool,
        Option("--metrics", help="Also measure margins, leads, choices and the game's counts."),
    ] = False,
    moves: Annotated[
        bool, Option("--moves", help="Also count how often each move is offered and chosen.")
    ] = False,
    seed: options.Seed = None,
    turn_order: options.TurnOrderName = None,
    dice: options.DiceName = None,
    scoring: options.ScoringName = None,
    program: options.Program = None,
    program_seconds: options.ProgramSeconds = 30,
    max_moves: options.MaxMoves = options.MAX_MOVES,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    no_compiled: options.NoCompiled = False,
    csv: Csv = None,
    report: options.Report = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Let --csv and --report replace files.")
    ] = False,
    record: Annotated[
        int | None,
        Option(metavar="NUMBER", min=1, help="Save this game of the run, to replay it."),
    ] = None,
    save: Annotated[Path | None, options.file_option(help="A new file for --record.")] = None,
    json: options.Json = False,
) -> None:
    """Play many games between bots, and show who wins. Seats rotate.

    Examples:

        boardgame simulate lasvegas --games 10000
        boardgame simulate lasvegas -p greedy -p random -p random -p random
        boardgame simulate lasvegas --sweep minimum=30000,50000 --report page.html
        boardgame simulate ludo --metrics --sweep players=2,4 --sweep castles=yes,no
        boardgame simulate yacht --moves
        boardgame simulate morris --opening 4
        boardgame simulate lasvegas --seed 7 --record 12 --save twelve.jsonl
    """
    from boardgame.analysis.simulation.job import plan_job, read_bot
    from boardgame.analysis.simulation.run import USUAL_GAMES, Run
    from boardgame.analysis.simulation.sweep import refuse_clashes
    from boardgame_cli.statistics.running import Outputs, run_and_report
    from boardgame_cli.statistics.sweeping import read_sweep
    from boardgame_cli.table.players import seats_left

    engine = engine.with_programs(program or (), program_seconds)
    bots = [text for text in player or () if read_bot(engine.registry, engine.game(game), text)]
    grid = read_sweep(sweep or ())
    refuse_clashes(engine.game(game), grid, ["players"] * (players is not None))
    if players is not None:
        seats_left(engine.game(game), players, len(bots))
    job = plan_job(
        engine.registry,
        game,
        bots or players,
        seats=players,
        changes=changes or (),
        preset=preset,
        sweep=grid or None,
        seed=seed,
        first=0 if first is None else first,
        turn_order=turn_order,
        scoring=scoring,
        dice=dice,
        max_moves=max_moves,
        metrics=metrics or report is not None,
        moves=moves,
        opening=opening,
        setup_with=lambda other: engine.setup_and_parts(
            game, config, preset=other, changes=changes or ()
        ),
    )
    if save and not record:
        raise InputError("--save takes one game of the run. Name it with --record NUMBER.")
    if record and sweep:
        raise InputError("--record takes one setup. Give --set KEY=VALUE in place of --sweep.")
    if record and games and record > games:
        raise InputError(
            "There is no game {number:,}. Games count from 1 to {games:,}.",
            number=record,
            games=games,
        )
    outputs = Outputs(
        json=json,
        csv=csv,
        metrics_in_csv=metrics,
        report=report,
        overwrite=overwrite,
        record=record,
        save=save,
    )
    run = Run(job, games or USUAL_GAMES, workers, scheduler, compiled=not no_compiled)
    run_and_report(run, outputs, language, suggest_compiling=not (no_compiled or job.observed))


def tournament(
    engine: Engine,
    language: Language,
    game: options.GameName,
    player: Annotated[
        list[str] | None,
        Option(
            "--player",
            "-p",
            metavar="[NAME=]KIND",
            help="One bot, such as greedy or Deep=search:200. Give it once for each. By default "
            "the levels play.",
        ),
    ] = None,
    players: Annotated[
        int | None, Option(metavar="N", help="How many sit at a table. By default two.")
    ] = None,
    games: Annotated[
        int | None,
        Option(
            metavar="N",
            min=1,
            help="How many games to play in all, or for each value of a sweep. By default 1,000, "
            "or for the levels 100, or a minute's worth.",
        ),
    ] = None,
    config: options.Config = None,
    preset: options.Preset = None,
    changes: options.Set = None,
    sweep: Sweep = None,
    opening: Opening = None,
    seed: options.Seed = None,
    turn_order: options.TurnOrderName = None,
    dice: options.DiceName = None,
    scoring: options.ScoringName = None,
    program: options.Program = None,
    program_seconds: options.ProgramSeconds = 30,
    max_moves: options.MaxMoves = options.MAX_MOVES,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    no_compiled: options.NoCompiled = False,
    csv: Csv = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Let --csv replace a file.")] = False,
    json: options.Json = False,
) -> None:
    """Rate bots against each other, or see how much skill matters in a game.

    Examples:

        boardgame tournament lasvegas
        boardgame tournament ludo -p greedy -p casual -p random --players 4
        boardgame tournament lasvegas -p greedy -p random --sweep rounds=1,4
    """
    from boardgame.analysis.simulation.tournament import TournamentRun, plan_tournament
    from boardgame_cli.statistics.sweeping import read_sweep
    from boardgame_cli.statistics.tournament import run_tournament

    engine = engine.with_programs(program or (), program_seconds)
    job = plan_tournament(
        engine.registry,
        game,
        player or None,
        players=players,
        changes=changes or (),
        preset=preset,
        sweep=read_sweep(sweep or ()) or None,
        opening=opening,
        seed=seed,
        turn_order=turn_order,
        scoring=scoring,
        dice=dice,
        max_moves=max_moves,
        setup_with=lambda other: engine.setup_and_parts(
            game, config, preset=other, changes=changes or ()
        ),
    )
    run_tournament(
        TournamentRun(job, games, workers, scheduler, compiled=not no_compiled),
        language,
        json,
        csv,
        overwrite,
        is_hurried=not (player or games),
        suggest_compiling=not (no_compiled or job.observed),
    )
