"""A position as lines of text, and the moves that are typed in answer. It prints nothing."""
