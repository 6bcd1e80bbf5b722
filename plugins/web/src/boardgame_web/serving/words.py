"""Each visitor's language, and the page's own words. The page fills in their `{fields}`."""

import re

from starlette.requests import HTTPConnection

from boardgame import Language, Phrase
from boardgame.hosting import COLOURS, PACES

WORDS = {
    # Everywhere
    "site": Phrase("Board games"),
    "language": Phrase("Language"),
    "close": Phrase("Close"),
    "rules": Phrase("Rules"),
    "offline": Phrase("The server cannot be reached. Trying again…"),
    "unreachable": Phrase("The server cannot be reached. Try again."),
    "blocked": Phrase(
        "The server answers, but the game's connection does not open. Try a newer browser or "
        "another network. A proxy must pass WebSockets on."
    ),
    "no_page": Phrase("There is no such page. Check the link, or open a new table."),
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
    "level": Phrase("Bots' level"),
    "preset": Phrase("Variant"),
    "standard": Phrase("Standard"),
    "settings": Phrase("Settings"),
    "none": Phrase("none"),
    "parts": Phrase("House rules"),
    "turn_limit": Phrase("Time for a move"),
    "no_limit": Phrase("No limit"),
    "seconds": Phrase("{seconds} s"),
    "create": Phrase("Open the table"),
    "your_tables": Phrase("Your tables"),
    "not_begun": Phrase("Not begun"),
    "is_over": Phrase("Finished"),
    # Options
    "options": Phrase("Options"),
    "sounds": Phrase("Sounds"),
    "vibration": Phrase("Vibrate at my turn"),
    "sole_moves": Phrase("Play my only move for me"),
    "sole_buttons": Phrase("Press my only button for me, such as the roll"),
    "hosts_choices": Phrase("Chosen by the host"),
    "pace_choice": Phrase("Bots' speed"),
    "hints_choice": Phrase("Hints"),
    "hints_off": Phrase("Not allowed"),
    "hints_on": Phrase("Allowed"),
    "away_choice": Phrase("If a player is away"),
    "away_forfeit": Phrase("They lose their seat"),
    "away_bot": Phrase("A bot fills in"),
    "away_wait": Phrase("The table waits"),
    "earlier": Phrase("Earlier matches"),
    "match_number": Phrase("Match {number}"),
    "delete": Phrase("Delete the table"),
    "delete_sure": Phrase("This deletes the table and the records of all its matches, for good."),
    "delete_waits": Phrase("It stays until these players ask too: {names}."),
    "keep_table": Phrase("Keep the table after all"),
    # Changing seats
    "move_seat": Phrase("Move my seat to another device"),
    "seat_link": Phrase("Your seat's link"),
    "seat_link_how": Phrase(
        "Open this link on the other device, or scan the code. It works once, for {minutes} min."
    ),
    "seat_link_secret": Phrase("Keep it to yourself: whoever opens it takes your seat."),
    "claim": Phrase("I am {name}"),
    "asking_host": Phrase("Asking the host for your seat…"),
    "claimed": Phrase("A visitor says that they are {name}."),
    "hand_back": Phrase("Give them the seat"),
    "refuse": Phrase("Refuse"),
    "join": Phrase("Play in the next match"),
    "joining": Phrase("You will take a bot's seat in the next match."),
    "joiners": Phrase("Joining the next match: {names}"),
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
    "not_copied": Phrase("This browser would not copy it. The link is selected: copy it yourself."),
    "local_link": Phrase(
        "This link works on this computer alone. For friends on your network, start the server "
        "with --host 0.0.0.0"
    ),
    "house_rules": Phrase("At this table"),
    "changes_first": Phrase("These go before anything that the usual rules say below."),
    # Playing
    "you": Phrase("you"),
    "watching": Phrase("You are watching. Waiting for {name}"),
    "your_turn": Phrase("Your turn"),
    "their_turn": Phrase("Waiting for {name}"),
    "sealed": Phrase("You chose “{move}”."),
    "on_turn": Phrase("on turn"),
    "paused": Phrase("Paused until a player comes back."),
    "away": Phrase("away"),
    "forfeits_in": Phrase("away, forfeits in {seconds} s"),
    "replaced_in": Phrase("away, a bot takes over in {seconds} s"),
    "covered": Phrase("away, a bot is playing"),
    "board": Phrase("The table"),
    "hold_to_read": Phrase("Hold a card to read it"),
    "moves": Phrase("Your moves"),
    "more_moves": Phrase("Choose from a list"),
    "your_picks": Phrase("Picked: {picks}"),
    "confirm": Phrase("Confirm"),
    "cancel": Phrase("Cancel"),
    "undo": Phrase("Undo"),
    "done": Phrase("Done"),
    "done_or_undo": Phrase("Press Done, or Undo."),
    "number": Phrase("Number"),
    "less": Phrase("Less"),
    "more": Phrase("More"),
    "not_on_offer": Phrase("Not on offer. Try {lowest} to {highest}."),
    "log": Phrase("What happened"),
    "look": Phrase("See"),
    "go_on": Phrase("Continue"),
    "forfeit": Phrase("Leave the game"),
    # Things, for screen readers
    "die": Phrase("die showing {face}"),
    "hidden_die": Phrase("hidden die"),
    "hidden_card": Phrase("card, face down"),
    "piece": Phrase("piece {label}"),
    "stack": Phrase("stack of {count}"),
    "heap": Phrase("heap of {count}"),
    "marked": Phrase("marked"),
    "turned": Phrase("turned {degrees}°"),
    "hand": Phrase("hand of cards"),
    "square": Phrase("column {column}, row {row}"),
    "spot": Phrase("place at {x}, {y}"),
    "line": Phrase("line from {start} to {end}"),
    "spades": Phrase("{rank} of spades"),
    "hearts": Phrase("{rank} of hearts"),
    "diamonds": Phrase("{rank} of diamonds"),
    "clubs": Phrase("{rank} of clubs"),
    "hint": Phrase("Hint"),
    "play": Phrase("Play"),
    "play_hint": Phrase("Play the best of them"),
    "hint_later": Phrase("A hint comes when it is your move."),
    "hinting": Phrase("Thinking of a hint…"),
    "hints_allowed": Phrase("Hints are allowed at this table."),
    "hints_stopped": Phrase("Hints are no longer allowed."),
    # The review
    "review": Phrase("Review"),
    "reviewing": Phrase("Reviewing the match… {percent}%"),
    "stop": Phrase("Stop"),
    "mistakes": Phrase("The worst mistakes"),
    "turning_points": Phrase("Turning points"),
    "move_made": Phrase("Played: {move}"),
    "better_move": Phrase("Better: {move}"),
    "see_as": Phrase("See as"),
    "spectator": Phrase("A spectator"),
    "steps": Phrase("Steps"),
    "step_of": Phrase("Step {step} of {steps}"),
    "to_start": Phrase("To the start"),
    "step_back": Phrase("One step back"),
    "step_on": Phrase("One step on"),
    "to_end": Phrase("To the last step"),
    # The end
    "rank": Phrase("Rank"),
    "player": Phrase("Player"),
    "partners": Phrase("with {names}"),
    "rematch": Phrase("Rematch"),
    "wants_rematch": Phrase("wants a rematch"),
    "waiting_for_rematch": Phrase("Waiting for the others…"),
    "rematch_without": Phrase("Go on without {names}"),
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
    """Return the language chosen on the page, or else the one that the browser asks for."""
    asked = [request.query_params.get("lang", ""), request.headers.get("accept-language", "")]
    choices = filter(None, map(_CHOICE.fullmatch, ",".join(asked)[:500].split(",")))
    weighed = sorted(((c[1], float(c[2] or 1)) for c in choices), key=lambda pair: -pair[1])
    return Language(":".join(code for code, weight in weighed if weight), "boardgame_web")


def page_words(language: Language) -> dict[str, str]:
    said = {key: language.say(words.template) for key, words in (WORDS | TINTS | COLOURS).items()}
    return said | {f"pace_{key}": language.say(its[0]).capitalize() for key, its in PACES.items()}
