"""The words of the workbench's panel. The page fills in their `{fields}`."""

from boardgame import Phrase

WORDS = {
    "workbench": Phrase("Workbench"),
    "reloaded": Phrase("Reloaded."),
    "whoever_moves": Phrase("Whoever is to move"),
    "next_dice": Phrase("Next dice"),
    "set_dice": Phrase("Set"),
    "bots_play": Phrase("Bots play"),
    "count_moves": Phrase("Moves"),
    "play_count": Phrase("Play"),
    "until_word": Phrase("Until this is legal"),
    "find_word": Phrase("Find"),
    "waits_at": Phrase("The script waits at"),
    "legal_moves": Phrase("Legal moves"),
    "moves_left_out": Phrase("and {count} more"),
    "step_events": Phrase("Events of this step"),
    "told_to": Phrase("only {names}"),
    "state": Phrase("State"),
    "view_of": Phrase("View: {name}"),
    "was": Phrase("was {value}"),
    "leaves": Phrase("leaves the game"),
    "new_match": Phrase("New match"),
    "open_record": Phrase("Open a record"),
    "copy_test": Phrase("Copy as a test"),
    "test_copied": Phrase("Copied. Paste it into a file for pytest."),
}
