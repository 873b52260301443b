"""Gear Front: a mech board game with the computer as referee."""
