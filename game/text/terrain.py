"""What a terrain does, in words."""

from game.battle.board import Terrain
from game.text.catalogue import Catalogue


def terrain_facts(terrain: Terrain, say: Catalogue, frame_type: str = "") -> tuple[str, ...]:
    cost = terrain.cost_for(frame_type)
    facts = [say("board.impassable") if cost is None else say("board.cost", n=cost)]
    facts += [say("board.cover", n=terrain.cover)] if terrain.cover else []
    facts += [say("board.blocks_sight")] if terrain.blocks_sight else []
    return tuple(facts)


def obstacle_facts(terrain: Terrain, say: Catalogue) -> tuple[str, ...]:
    strength = (say("fact.strength", n=terrain.strength),) if terrain.strength else ()
    return terrain_facts(terrain, say) + strength
