# Two against two, for four players. A team wins when both partners are home.
teams: true
