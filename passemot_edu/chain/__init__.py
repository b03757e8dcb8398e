"""Passe-mot: rules, game, move search, solver and coach."""
