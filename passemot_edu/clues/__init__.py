"""Le jeu des indices: game, referee, deck and computer partner."""
