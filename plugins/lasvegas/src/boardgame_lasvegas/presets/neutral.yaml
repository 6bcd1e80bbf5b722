# Eight neutral dice, which count as one more player.
neutral_dice: 8
