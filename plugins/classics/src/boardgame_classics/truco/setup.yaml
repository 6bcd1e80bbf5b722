# The points that win the game. The hand of eleven comes at one point fewer.
target: 12

# Whether the fours, fives, sixes and sevens are taken out, which leaves 24 cards.
clean_pack: false

# Whether a card may be played face down, from the second trick on.
covered_cards: true

# Whether the iron hand, at eleven all, is played without looking at the cards.
blind_iron_hand: true
