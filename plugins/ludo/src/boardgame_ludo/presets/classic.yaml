# As in phone apps: enter on 6, safe squares, no castles, an exact finish and more extra rolls.
enter_on: [6]
castles: false
finish: exact
safe_squares: [0, 8]
void_third_six: true
roll_again_on_capture: true
roll_again_on_finish: true
