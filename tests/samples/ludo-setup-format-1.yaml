# Use com: boardgame play ludo --config ARQUIVO
# --preset classic: Como nos aplicativos: saída com 6, casas seguras, sem castelos, chegada exata
# e mais jogadas extras.
# --preset quick: Uma partida curta, com duas peças para cada um.

# Quantas peças cada jogador deve levar à casa final.
# Aceita um número inteiro, de 1 a 9.
pieces_per_player: 4

# Quantas casas há ao longo de um braço da cruz.
# Aceita um número inteiro, de 4 a 10.
arm_length: 6

# Os números que tiram uma peça da casa inicial.
# Aceita uma lista (cada item: um número inteiro, de 1 a 6).
enter_on: [6]

# Os números que dão direito a jogar de novo; no máximo cinco.
# Aceita uma lista (cada item: um número inteiro, de 1 a 6).
roll_again_on: [6]

# Se duas peças de um jogador na mesma casa formam um castelo, pelo qual os adversários não
# passam.
# Aceita true (sim) ou false (não).
castles: false

# Com um número maior que o necessário para a casa final, a peça bate e volta (bounce) ou não anda
# (exact).
# Aceita uma destas opções: bounce, exact.
finish: exact

# Casas onde ninguém é capturado, como distâncias a partir de cada casa de saída, até o dobro de
# arm_length.
# Aceita uma lista (cada item: um número inteiro, 0 ou mais).
safe_squares: [0, 8]

# Se o terceiro número seguido que daria outra jogada é perdido e encerra a vez.
# Aceita true (sim) ou false (não).
void_third_six: true

# Se uma captura dá direito a jogar de novo.
# Aceita true (sim) ou false (não).
roll_again_on_capture: true

# Se levar uma peça à casa final dá direito a jogar de novo.
# Aceita true (sim) ou false (não).
roll_again_on_finish: true
