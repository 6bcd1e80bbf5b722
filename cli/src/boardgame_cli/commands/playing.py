"""The commands play, resume, replay and saves."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from boardgame import DiceKind, Engine, InputError, Language, SaveError, Scoring, TurnOrder
from boardgame.inputs.values import checked_count
from boardgame.match.saving import already_exists
from boardgame.plugins.registry import NO_GAMES
from boardgame_cli.commands import options
from boardgame_cli.streams import can_fill_screen, is_terminal, print_json, warn


def play(
    engine: Engine,
    language: Language,
    game: options.AnyGame = None,
    player: options.Player = None,
    players: options.Players = None,
    first: options.First = None,
    config: options.Config = None,
    preset: options.Preset = None,
    changes: options.Set = None,
    seed: options.Seed = None,
    turn_order: options.TurnOrderName = None,
    dice: options.DiceName = None,
    scoring: options.ScoringName = None,
    save: Annotated[
        Path | None, options.file_option(help="A new file to save the match in.")
    ] = None,
    program: options.Program = None,
    program_seconds: options.ProgramSeconds = 30,
    max_moves: options.MaxMoves = options.MAX_MOVES,
    plain: options.Plain = False,
    json: options.Json = False,
) -> None:
    """Play a game, against bots or people at this keyboard.

    Examples:

        boardgame play lasvegas
        boardgame play lasvegas -p Ana=human -p Bia=human -p search
        boardgame play lasvegas --players 4 --preset neutral
    """
    from boardgame_cli.table.options import PlayOptions
    from boardgame_cli.table.players import seat_players

    engine = _with_programs(engine, program, program_seconds, _fills_screen(plain, json))
    if not engine.games() and game is None:
        raise InputError(NO_GAMES.template)
    chosen = PlayOptions(
        game=game,
        config=config,
        preset=preset,
        changes=changes or [],
        seed=seed,
        turn_order=turn_order,
        dice=dice,
        scoring=scoring,
        save=save,
        max_moves=max_moves,
    )
    skips_lobby = bool(player) or players is not None or first is not None or not is_terminal()
    if game is None and (skips_lobby or config or preset or changes):
        names = [game.name for game in engine.games()]
        raise InputError("Name the game to play. Choose from: {names}.", names=names)

    # Refuse what is wrong before anyone is asked anything.
    if game is not None:
        seating = chosen.seat(engine, game)
        if skips_lobby:
            chosen.seating = seat_players(seating, player or [], players, first)
    for kind, name in ((TurnOrder, turn_order), (DiceKind, dice), (Scoring, scoring)):
        if name is not None and game is None:
            engine.registry.find(kind, name)
    if save is not None and (save.exists() or save.is_symlink()):
        raise already_exists(save)

    if _fills_screen(plain, json):
        from boardgame_cli.screen import app as screen

        screen.run(screen.playing(engine, language, chosen))
    else:
        from boardgame_cli.lines import app as lines

        lines.play(engine, language, chosen, json)


def resume(
    engine: Engine,
    language: Language,
    file: Annotated[
        Path | None,
        options.file_argument("[FILE]", help="A record. With none, choose among the unfinished."),
    ] = None,
    at: Annotated[
        int | None, Option(metavar="STEP", min=0, help="Go on after this step, in a new record.")
    ] = None,
    program: options.Program = None,
    program_seconds: options.ProgramSeconds = 30,
    max_moves: options.MaxMoves = options.MAX_MOVES,
    plain: options.Plain = False,
    json: options.Json = False,
) -> None:
    """Go on with a saved match."""
    from boardgame_cli.table.saves import last_unfinished

    engine = _with_programs(engine, program, program_seconds, _fills_screen(plain, json))
    is_asked = file is None and is_terminal() and not json
    path = choose_record(engine, language, at is None) if is_asked else file or last_unfinished()
    if _fills_screen(plain, json):
        from boardgame_cli.screen import app as screen

        screen.run(screen.resuming(engine, language, path, max_moves, at))
    else:
        from boardgame_cli.lines import app as lines

        lines.resume(engine, language, path, max_moves, json, at)


def replay(
    engine: Engine,
    language: Language,
    file: options.AnyRecord = None,
    seat: Annotated[
        str | None,
        Option(metavar="N", help="See what this seat saw: its number from 0, or a name."),
    ] = None,
    at: Annotated[
        int | None, Option(metavar="STEP", min=0, help="Show the match after this step.")
    ] = None,
    state: Annotated[
        bool, Option("--state", help="Print the view and the state, with every secret.")
    ] = False,
    plain: options.Plain = False,
    json: options.Json = False,
) -> None:
    """Watch a saved match.

    Examples:

        boardgame replay match.jsonl
        boardgame replay match.jsonl --seat 1 --at 12 --state
    """
    from boardgame_cli.table.session import Session

    if file is None and (json or not is_terminal()):
        raise InputError("Give the FILE to replay. `boardgame saves` lists them.")
    path = file or choose_record(engine, language, unfinished=False)
    is_full_screen = _fills_screen(plain or state, json)
    session = Session.load(
        engine, language, path, options.MAX_MOVES, at=None if is_full_screen else at
    )
    session = session.seen_by(None if seat is None else session.seat_of(seat))
    for warning in session.warnings:
        warn(session.language.say(warning))
    if json:
        wants_position = seat is not None or at is not None or state
        print_json(session.outcome() | (session.moment(state) if wants_position else {}))
    elif is_full_screen:
        from boardgame_cli.screen import app as screen

        step = checked_count("--at", at or 0, session.position(None).played, least=0)
        screen.run(screen.replaying(session, step))
    else:
        from boardgame_cli.lines import app as lines

        lines.replay(session, state)


def saves(
    engine: Engine,
    language: Language,
    files: Annotated[
        list[Path] | None, options.file_argument("[FILE]...", help="Only these records.")
    ] = None,
    delete: Annotated[
        bool, Option("--delete", help="Delete these matches, or one chosen from the list.")
    ] = False,
    json: options.Json = False,
) -> None:
    """List the saved matches, the newest first."""
    from boardgame_cli.lines.terminal import Quit, Terminal
    from boardgame_cli.table import saved_list

    if delete and not files:
        if json or not is_terminal():
            raise InputError("Give the FILE to delete. `boardgame saves` lists them.")
        files = [choose_record(engine, language, unfinished=False)]
    named = [saved_list.Saved.read(file, engine) for file in dict.fromkeys(files or ())]
    matches = sorted(named or saved_list.saved_matches(engine, language), key=lambda m: m.of_bots)
    terminal = Terminal(language, stderr=json)
    if delete:
        with suppress(Quit):
            saved_list.delete_saved(matches, engine, terminal)
    if json:
        keys = ("game", "players", "over", "played", "of_bots")
        print_json(
            [{"path": str(m.path)} | {k: getattr(m, k) for k in keys} | m.parts for m in matches]
        )
    elif not matches:
        terminal.say(saved_list.NO_SAVES)
    elif not delete:
        saved_list.print_list(matches, engine, terminal, numbered=False)


def choose_record(engine: Engine, language: Language, unfinished: bool) -> Path:
    from boardgame_cli.lines.terminal import Quit
    from boardgame_cli.table.saved_list import choose_saved

    try:
        return choose_saved(engine, language, unfinished)
    except Quit:
        raise Exit from None


def _with_programs(
    engine: Engine, programs: list[str] | None, seconds: float, fills_screen: bool
) -> Engine:
    """Add the programs. Under the full screen their standard error goes to a fresh file."""
    from boardgame.hosting import data_folder, make_folder

    log = data_folder() / "programs.log" if programs and fills_screen else None
    if log:
        with suppress(OSError, SaveError):
            make_folder(log.parent)
            log.unlink(missing_ok=True)
    return engine.with_programs(programs or (), seconds, log)


def _fills_screen(plain: bool, json: bool) -> bool:
    return not (plain or json) and can_fill_screen()
