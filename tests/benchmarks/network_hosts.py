"""Loaded once, before the hosts of the network benchmark are forked. They then start quickly."""

import importlib

from game.files import codec
from game.files.duel.library import inspect_duel_library
from game.files.library import shipped_library
from game.files.rule_sets import RULE_SETS
from game.net import protocol
from game.text.catalogue import entries

for module in ("game.cli.commands", "tests.network", "tests.scenarios.test_seats"):
    importlib.import_module(module)
entries(), shipped_library(), inspect_duel_library()
protocol.FROM_CLIENT.rebuild()
for message in protocol.Message.__subclasses__():
    message.model_rebuild()
for rules in RULE_SETS.values():
    for kind in (rules.setup, *codec._kinds(rules).values()):
        codec._view_fields(kind) if kind is rules.view else codec.adapter(kind)
