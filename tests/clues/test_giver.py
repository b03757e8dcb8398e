import pytest

from passemot_edu.clues.deal import Deal
from passemot_edu.clues.deck import Deck, DeckWord
from passemot_edu.clues.game import ClueGame
from passemot_edu.clues.giver import Giver
from passemot_edu.clues.guesser import Guess
from passemot_edu.clues.guessing import let_guess
from passemot_edu.clues.referee import judge_clue
from passemot_edu.clues.rules import ClueRules
from passemot_edu.words.lexicon import Lexicon

CLUES = {
    "niche": ("chien", "maison", "Médor", "abri"),
    "vache": ("lait", "taureau", "meugler"),
    "soleil": ("astre", "étoile"),
    "fourchette": ("fourche", "couvert"),
}
DECK = Deck(DeckWord(word, "vert", clues) for word, clues in CLUES.items())


def started(letters, *cards, lexicon=None, way="guess", **settings):
    rules, deal = ClueRules(**settings), Deal(letters + "BBBB", cards)
    game = ClueGame(None, "vert", rules, lexicon, way=way, deck=DECK, deal=deal)
    game.start_round()
    return game, Giver(game)


def all_clues(game, giver):
    giver.lead()
    while giver.add_clue():
        pass
    return [clue.text for clue in game.table.turn.clues]


def test_it_picks_the_word_that_suits_the_letters_and_obeys_them():
    assert all_clues(*started("CMPR", ("soleil", "niche"))) == ["chien", "maison", "Médor"]


def test_it_prefers_a_letter_that_is_already_pushed():
    game, giver = started("MLPR", ("niche",), ("vache",))
    giver.lead()
    game.guess("niche")
    assert all_clues(game, giver) == ["meugler", "lait"]


def test_it_passes_when_it_has_no_clue_and_flips_a_useless_letter():
    game, giver = started("MZLC", ("soleil",), ("vache",))
    giver.lead()
    assert (game.turns[0].outcome, game.letters, game.table.turn.word) == ("passed", "MLC", "vache")


def test_it_ends_the_round_rather_than_flip_a_last_letter_that_must_stay():
    game, giver = started("WXYZ", *[("soleil",)] * 6, last_flip_ends_round=False)
    giver.lead()
    assert [turn.outcome for turn in game.turns] == ["passed"] * 3 + ["unfinished"]


def test_it_gives_no_refused_banned_or_accented_clue_against_the_settings():
    assert all_clues(*started("FCPR", ("fourchette",))) == ["couvert"]
    banning = Lexicon.french().amended(banned=["chien"])
    assert all_clues(*started("CAPR", ("niche",), lexicon=banning)) == ["abri"]
    assert all_clues(*started("AEPR", ("soleil",))) == ["astre", "étoile"]
    assert all_clues(*started("AEPR", ("soleil",), strict_initials=True)) == ["astre"]


@pytest.mark.parametrize("colour", ["vert", "bleu", "violet"])
def test_with_the_real_deck_every_clue_passes_the_referee(colour):
    game = ClueGame(colour=colour, way="guess", rules=ClueRules(cards_per_round=4))
    while not game.is_over:
        if not game.in_round:
            game.start_round()
        Giver(game).lead()
        if game.in_round:
            turn = game.table.turn
            assert judge_clue(turn.word, turn.clues[0].text, game.letters).verdict != "refused"
            assert game.guess(turn.word) == "oui"
    assert game.score > 0


def test_the_guesser_is_told_only_what_was_said_aloud():
    class Listener:
        heard = ()

        def guess(self, *told):
            self.heard += (told,)
            return Guess("vache" if len(self.heard) == 1 else "niche")

    (game, _), listener = started("CMPR", ("soleil", "niche"), way="give"), Listener()
    game.choose("niche")
    for clue in ("maison", "chien"):
        game.give_clue(clue)
        let_guess(game, listener)
    assert listener.heard == (
        (["maison"], [], "vert", []),
        (["maison", "chien"], ["vache"], "vert", []),
    )
    assert game.score == 1
