import pytest
from hypothesis import given
from hypothesis import strategies as st

from passemot_edu.clues.deck import Colour, Deck
from passemot_edu.clues.guesser import Answer, Guess, Guesser, answer
from passemot_edu.words.lexicon import Lexicon

GUESSER = Guesser(Deck.french())
SMALL = Deck.parse("[vert]\nchat : miauler, lait\nvache : lait, pré\n[bleu]\nfromage : lait, trou")


@pytest.mark.parametrize(
    ("clues", "word"),
    [
        (["miauler"], "chat"),
        (["MIAULAIENT"], "chat"),
        (["miaulement"], "chat"),
        (["miauller"], "chat"),
        (["jaune", "acide", "fruit"], "citron"),
        (["jaune", "singe", "fruit"], "banane"),
        (["louis xiv", "briller"], "soleil"),
    ],
)
def test_guess(clues, word):
    assert GUESSER.guess(clues) == Guess(word)


def test_it_says_which_clues_it_does_not_know():
    assert GUESSER.guess(["zzyzx"]) == Guess(None, ("zzyzx",))
    assert GUESSER.guess(["zzyzx", "aboyer"]) == Guess("chien", ("zzyzx",))
    assert GUESSER.guess([]) == Guess(None)


def test_a_blocked_clue_is_not_repeated():
    assert GUESSER.guess(["connard"]) == Guess(None)


def test_it_never_repeats_itself_and_then_gives_up():
    tried = []
    while word := Guesser(SMALL).guess(["lait"], tried).word:
        tried.append(word)
    assert sorted(tried) == ["chat", "fromage", "vache"]


def test_it_keeps_to_the_colour_and_to_the_teacher_s_bans():
    assert Guesser(SMALL).guess(["lait"], colour=Colour.BLEU).word == "fromage"
    without_cats = Lexicon.french().amended(banned=["chat"])
    assert Guesser(SMALL, without_cats).guess(["miauler", "lait"]).word != "chat"


def test_presque_steers_it():
    assert GUESSER.guess(["animal"], ["poulpe"], near=["poulpe"]).word == "pieuvre"


def test_a_teacher_s_words_are_guessed_from_their_definitions():
    guesser = Guesser(Deck.from_words(["cheminée", "abricot", "radeau"]))
    assert guesser.guess(["fumée"]).word == "cheminée"
    assert guesser.guess(["fruit"]).word == "abricot"


@given(st.lists(st.text(max_size=80) | st.sampled_from(["lait", "pré", "chat"]), max_size=4))
def test_any_clues_give_a_deck_word_or_none(clues):
    guess = Guesser(SMALL).guess(clues)
    assert guess.word is None or (guess.word in SMALL and guess.word not in clues)
    assert set(guess.unknown) <= set(clues)


ANSWERS = {
    Answer.OUI: """chat/la chatte; chat/CHATS; cheval/chevaux; œil/les yeux; œil/oeil; roi/reine;
        éléphant/l'elephant; sorcière/sorcier; lunettes/lunette; vieux/vieille; doux/douce;
        dé/un dé; dé/des; cacher/se cacher; clé/clef; boulanger/boulangère; rond/ronde;
        arc-en-ciel/arcs en ciel; chat/c’est un chat; acteur/actrice; padel/padels""",
    Answer.PRESQUE: """chat/chaton; chat/matou; éléphant/éléfan; mer/mère; vélo/bicyclettes;
        girafe/giraffe; courir/couru; médecin/médecine; séisme/tremblement de terre""",
    Answer.NON: """chat/chien; poule/moule; chat/château; port/portion; chat/; chat/connard;
        chat/chien chat souris; loup/loupe; sale/salle de bains; poisson/poison; pain/main""",
}


@pytest.mark.parametrize(
    ("secret", "guess", "reply"),
    [(*c.strip().split("/"), reply) for reply, text in ANSWERS.items() for c in text.split(";")],
)
def test_answer(secret, guess, reply):
    assert answer(secret, guess, Deck.french()) is reply


@given(st.text())
def test_any_guess_gets_an_answer(guess):
    assert answer("hippopotame", guess, SMALL) in (Answer.NON, Answer.PRESQUE)
