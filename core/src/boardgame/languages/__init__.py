"""A reader's language: its catalogues, and writing them."""
