"""The four games that the published rules print, for demonstrations."""

from passemot_edu.chain.game import Game
from passemot_edu.chain.rules import Mode, Rules

WORKED_GAMES = {
    "ferme": (Mode.CLASSIC, "forme forte porte ronde sonde torse morte poule route soupe"),
    "treize": (
        Mode.CLASSIC,
        "trésor prêter monter mouler moudre tordre touche tortue porter sortir",
    ),
    "réalité": (
        Mode.CLASSIC,
        "réélire reliure relance balance baleine haleine haltère cratère crotale chorale",
    ),
    "porte": (
        Mode.ALL_WORDS,
        "emportement zen zénith zénithal abyssale absolu absolument lumière luxuriante",
    ),
}


def worked_game(start: str) -> Game:
    mode, moves = WORKED_GAMES[start]
    game = Game(start, rules=Rules(mode))
    for word in moves.split():
        game.play(word)
    return game
