"""Each game's rules on one page. Every number and example comes from the rules engine."""

from passemot_edu.chain.rules import MOVES_BY_PLAYER_COUNT, TARGET_PER_MOVE, Mode, Rules
from passemot_edu.clues.rules import FACE_UP, RATINGS, WORDS_PER_CARD, ClueRules
from passemot_edu.printing.paper import BODY, LEFT, SMALL, STRONG, Paper

_TILE = 7.0


def move_rule(mode: Mode) -> str:
    quotas = Rules(mode).quotas_in_words
    if mode is Mode.CLASSIC:
        return (
            "le mot garde sa longueur. On compare case par case : chaque lettre changée rapporte "
            f"sa valeur. Nombre de changements permis (le quota) : {quotas}."
        )
    return (
        "la longueur et l’ordre des lettres sont libres, et retirer des lettres est gratuit. "
        "Chaque lettre ajoutée rapporte sa valeur. Nombre de lettres différentes qu’on peut "
        f"ajouter (le quota), selon la longueur du nouveau mot : {quotas}."
    )


def chain_rules() -> bytes:
    paper, moves = Paper("Passe-mot : la règle du jeu"), MOVES_BY_PLAYER_COUNT
    paper.begin(
        "Passe-mot : la règle du jeu",
        "À chaque coup, transforme le dernier mot en un autre mot. Les lettres nouvelles "
        "rapportent leur rang dans l’alphabet. Le mot de départ ne rapporte rien.",
    )
    paper.letter_values()
    for mode, move in (Mode.CLASSIC, "PORTE RONDE"), (Mode.ALL_WORDS, "LAMPE PAMPLEMOUSSE"):
        paper.heading(f"Règle « {mode.label} »")
        paper.write(move_rule(mode)[0].upper() + move_rule(mode)[1:])
        _example(paper, Rules(mode), *move.split())
    _section(
        paper, "La partie",
        f"En solo : {moves[1]} coups. Tu gagnes avec plus de {moves[1] * TARGET_PER_MOVE} points.",
        "À plusieurs : A choisit le mot de départ, B joue le premier coup, puis chacun joue à son "
        f"tour. On joue en tout {moves[2]} coups à deux, {moves[3]} à trois*, {moves[4]} à quatre. "
        "Le plus grand total gagne ; à égalité, la victoire est partagée*.",
        "Tu ne trouves rien ? Passe. Si le joueur suivant trouve un coup, il marque "
        f"{Rules().pass_bonus} points, en plus de ceux de ses lettres*. Passer ne compte pas comme "
        "un coup*. Si tout le monde passe à la suite, la partie s’arrête*.",
    )  # fmt: skip
    _section(
        paper, "Les mots permis*",
        "Tous les mots du dictionnaire, même au pluriel ou conjugués. Pas de nom propre, "
        "d’abréviation, de trait d’union ni d’apostrophe.",
        "Les accents ne comptent pas : É vaut E, Ç vaut C, Œ vaut O et E.",
        "Un mot ne sert qu’une fois. Un mot refusé ne coûte rien : cherches-en un autre.",
    )  # fmt: skip
    return _closed(paper)


def clue_rules() -> bytes:
    paper, rules = Paper("Le jeu des indices : la règle"), ClueRules()
    paper.begin(
        "Le jeu des indices : la règle",
        "Tout le monde joue ensemble : faites deviner le plus de mots possible avant la fin de la "
        f"pioche de Lettres. Chaque carte trouvée vaut 1 point ; à {rules.target}, c’est gagné.",
    )
    _section(
        paper, "Avant de commencer",
        f"Mélangez les deux pioches, et posez {FACE_UP} Lettres face visible. Choisissez une "
        "couleur pour toute la partie : vert (facile), bleu (moyen) ou violet (difficile)*.",
        "Deux voisins, tirés au sort, donnent les indices ; le duo avance d’une place à chaque "
        "manche*. À deux joueurs, on donne les indices chacun son tour.",
    )  # fmt: skip
    _section(
        paper, f"Une manche ({rules.seconds} secondes*)",
        f"Lancez le sablier. Le duo pioche une carte et choisit en secret un des {WORDS_PER_CARD} "
        "mots de la couleur. Après le premier indice, il ne peut plus en changer.",
        "Chaque indice commence par une des Lettres visibles. Avancez la Lettre qui a servi : elle "
        "reste utilisable jusqu’à la fin de la manche.",
        "Les autres proposent autant de mots qu’ils veulent. Le duo répond seulement « Oui », "
        "« Non » ou « Presque ». Mot trouvé : gardez la carte, et piochez la suivante.",
        "Pour passer une carte, retournez une Lettre : elle ne peut plus servir.",
        "À la fin du temps, défaussez les Lettres avancées ou retournées (toutes, si aucun mot "
        "n’a été trouvé), puis remplacez-les. Si la pioche n’y suffit pas, la partie est finie.",
        numbered=True,
    )  # fmt: skip
    _section(
        paper, "Les indices",
        "Interdits : un mot de la même famille (fourche pour fourchette), une traduction, un "
        "groupe de mots (pomme de terre).",
        "Permis : un nom propre (Louis XIV pour soleil), un mot composé (porte-monnaie), et tous "
        "les sens du mot à deviner. Le duo peut se concerter à voix basse.",
    )  # fmt: skip
    verdicts = (f"À partir de {r.least} : {r.title}. {r.text}" for r in RATINGS)
    _section(paper, "Votre score", *verdicts)
    return _closed(paper)


def _section(paper: Paper, title: str, *points: str, numbered: bool = False) -> None:
    paper.heading(title)
    for number, point in enumerate(points, 1):
        paper.put(f"{number}." if numbered else "•", LEFT + 1, paper.y)
        paper.write(point, indent=7)
        paper.y += 0.8


def _example(paper: Paper, rules: Rules, before: str, after: str) -> None:
    cost = rules.cost(before, after)
    paper.y += 2
    for word, marked in (before, ()), (after, cost.places):
        for place, letter in enumerate(word):
            tile = (LEFT + place * _TILE, paper.y, _TILE, _TILE)
            paper.box(*tile, shaded=place in marked)
            paper.fit(letter, tile, STRONG if place in marked else BODY)
        paper.y += _TILE + 1
    what = "changements" if rules.mode is Mode.CLASSIC else "lettres différentes ajoutées"
    paper.write(f"{cost.arithmetic} points", STRONG)
    paper.write(f"{cost.used} {what}, pour un quota de {cost.quota} : le coup est permis.")


def _closed(paper: Paper) -> bytes:
    paper.y += 3
    paper.write("* Notre choix, là où la règle d’origine ne dit rien.", SMALL)
    return paper.content()
