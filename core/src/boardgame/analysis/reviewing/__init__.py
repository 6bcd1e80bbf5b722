"""One match judged: each seat's chance after every step, and what each choice gave away."""
