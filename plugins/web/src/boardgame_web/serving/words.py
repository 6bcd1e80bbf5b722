"""Each visitor's language, and the page's own words. The page fills in their `{fields}`."""

import re

from starlette.requests import HTTPConnection

from boardgame import Language, Phrase
from boardgame.hosting import COLOURS

WORDS = {
    # Everywhere
    "site": Phrase("Board games"),
    "language": Phrase("Language"),
    "close": Phrase("Close"),
    "rules": Phrase("Rules"),
    "offline": Phrase("The server cannot be reached. Trying again…"),
    "unreachable": Phrase("The server cannot be reached. Try again."),
    # The lobby
    "choose_game": Phrase("What shall we play?"),
    "no_games": Phrase("No game is installed on this server."),
    "player_range": Phrase("{fewest}-{most} players"),
    "player_count": Phrase("Players: {count}"),
    "players": Phrase("Players"),
    "seat": Phrase("Seat {number}"),
    "person": Phrase("Person"),
    "bot": Phrase("Bot"),
    "bot_kind": Phrase("Bot: {kind}"),
    "bot_random": Phrase("Bot: easy"),
    "bot_greedy": Phrase("Bot: normal"),
    "bot_search": Phrase("Bot: strong"),
    "preset": Phrase("Variant"),
    "standard": Phrase("Standard"),
    "settings": Phrase("Settings"),
    "turn_limit": Phrase("Time for a move"),
    "no_limit": Phrase("No limit"),
    "seconds": Phrase("{seconds} s"),
    "create": Phrase("Open the table"),
    "your_tables": Phrase("Your tables"),
    # Taking seats
    "take_seat": Phrase("Take a seat"),
    "sit": Phrase("Sit down"),
    "name": Phrase("Your name"),
    "colour": Phrase("Your colour"),
    "free_seat": Phrase("Free seat"),
    "side": Phrase("Your side"),
    "team": Phrase("Team {number}"),
    "stand": Phrase("Leave the seat"),
    "unseat": Phrase("Free the seat"),
    "start": Phrase("Start the game"),
    "start_with_bots": Phrase("Start with bots in the free seats"),
    "waiting_for_host": Phrase("Waiting for {name} to start the game."),
    "waiting_for_friends": Phrase("Waiting for friends to take the free seats."),
    "invite": Phrase("Invite"),
    "invite_how": Phrase("Send this link, or let friends scan the code."),
    "link": Phrase("The table's link"),
    "qr_code": Phrase("The table's link as a QR code"),
    "copy": Phrase("Copy"),
    "copied": Phrase("Copied."),
    "local_link": Phrase(
        "This link works on this computer alone. For friends on your network, start the server "
        "with --host 0.0.0.0"
    ),
    "house_rules": Phrase("At this table"),
    "yes": Phrase("yes"),
    "no": Phrase("no"),
    # Playing
    "you": Phrase("you"),
    "watching": Phrase("You are watching. Waiting for {name}"),
    "your_turn": Phrase("Your turn"),
    "their_turn": Phrase("Waiting for {name}"),
    "sealed": Phrase("You chose {move}."),
    "on_turn": Phrase("on turn"),
    "paused": Phrase("Paused until a player comes back."),
    "away": Phrase("away"),
    "forfeits_in": Phrase("away, forfeits in {seconds} s"),
    "replaced_in": Phrase("away, a bot takes over in {seconds} s"),
    "board": Phrase("The table"),
    "moves": Phrase("Your moves"),
    "more_moves": Phrase("Choose from a list"),
    "your_picks": Phrase("Picked: {picks}"),
    "confirm": Phrase("Confirm"),
    "cancel": Phrase("Cancel"),
    "number": Phrase("Number"),
    "less": Phrase("Less"),
    "more": Phrase("More"),
    "not_on_offer": Phrase("Not on offer. Try {lowest} to {highest}."),
    "log": Phrase("What happened"),
    "go_on": Phrase("Continue"),
    "forfeit": Phrase("Leave the game"),
    "forfeit_sure": Phrase("If you leave, you lose this match."),
    "stand_in_sure": Phrase("If you leave, a bot plays on in your place, and you can only watch."),
    # Things, for screen readers
    "die": Phrase("die showing {face}"),
    "hidden_die": Phrase("hidden die"),
    "hidden_card": Phrase("card, face down"),
    "piece": Phrase("piece {label}"),
    "stack": Phrase("stack of {count}"),
    "hand": Phrase("hand of cards"),
    "square": Phrase("column {column}, row {row}"),
    "spot": Phrase("place at {x}, {y}"),
    "line": Phrase("line from {start} to {end}"),
    "spades": Phrase("{rank} of spades"),
    "hearts": Phrase("{rank} of hearts"),
    "diamonds": Phrase("{rank} of diamonds"),
    "clubs": Phrase("{rank} of clubs"),
    # The end
    "rank": Phrase("Rank"),
    "player": Phrase("Player"),
    "partners": Phrase("with {names}"),
    "rematch": Phrase("Rematch"),
    "wants_rematch": Phrase("wants a rematch"),
    "waiting_for_rematch": Phrase("Waiting for the others…"),
    "record": Phrase("Download the record"),
    "new_table": Phrase("New table"),
}
# The tints, but for those that are also players' colours.
TINTS = {
    "teal": Phrase("teal"),
    "brown": Phrase("brown"),
    "grey": Phrase("grey"),
    "black": Phrase("black"),
    "white": Phrase("white"),
}

_CHOICE = re.compile(r"\s*([A-Za-z]{2,3}(?:[-_]\w{1,8})*)\s*(?:;\s*q=([01](?:\.\d{0,3})?))?\s*")


def language_of(request: HTTPConnection) -> Language:
    """The language chosen on the page, or else the one that the browser asks for."""
    asked = [request.query_params.get("lang", ""), request.headers.get("accept-language", "")]
    choices = filter(None, map(_CHOICE.fullmatch, ",".join(asked)[:500].split(",")))
    weighed = sorted(((c[1], float(c[2] or 1)) for c in choices), key=lambda pair: -pair[1])
    return Language(":".join(code for code, weight in weighed if weight), "boardgame_web")


def page_words(language: Language) -> dict[str, str]:
    return {key: language.say(words.template) for key, words in (WORDS | TINTS | COLOURS).items()}
