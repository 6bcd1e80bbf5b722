# The pieces that each player must bring home.
pieces_per_player: 4

# Squares along an arm of the cross.
arm_length: 6

# The rolls that bring a piece out of its base.
enter_on: [1, 6]

# The rolls that earn another roll; five faces at most.
roll_again_on: [6]

# Whether two pieces of a player on one square form a castle, which opponents cannot pass.
castles: true

# A roll too large for home: the piece bounces back, or home needs the exact roll.
finish: bounce

# Squares where nobody is captured, as distances from every start square, up to twice an arm.
safe_squares: []

# Whether the third extra-roll face in a row is lost, and ends the turn.
void_third_six: false

# Whether a capture earns another roll.
roll_again_on_capture: false

# Whether bringing a piece home earns another roll.
roll_again_on_finish: false

# The rolls that a player may take in a turn to leave the base, when no piece is on its way.
tries_to_enter: 1

# Whether the others play on for second and third place, once a player has won.
play_for_places: false

# Whether four players form two teams, with partners opposite each other.
teams: false
