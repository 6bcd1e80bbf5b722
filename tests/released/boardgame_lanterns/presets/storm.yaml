# A windy night: small hands, and one spare.
hand: 3
spares: 1
