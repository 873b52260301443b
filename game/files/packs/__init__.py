"""Packs: one zip with maps, squads and scenarios, and all that they need.

`making` gathers one and `installing` adds one. Both have `inspecting` read it first.
"""
