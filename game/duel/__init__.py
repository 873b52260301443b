"""The rules of R-Gear: a mapless duel between relics."""
