"""What a card does, in words."""

from game.battle.cards import Ability, Condition, Equipment, Pilot, Traits
from game.referee.words import Phrase
from game.text.catalogue import Catalogue


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else f"−{-value}"


def trait_names(traits: Traits) -> tuple[Phrase, ...]:
    return tuple(Phrase(f"trait.{name}", n=strength) for name, strength in traits.items())


def trait_meanings(traits: Traits, say: Catalogue) -> list[str]:
    return [say(f"trait.{name}.tip", n=strength) for name, strength in traits.items()]


def _modifiers(modifiers: dict[str, int], say: Catalogue) -> list[str]:
    return [f"{say(f'number.{name}')} {signed(value)}" for name, value in modifiers.items()]


def _conditions(when: Condition) -> tuple[Phrase, ...]:
    return tuple(
        Phrase(
            f"when.{name}.{value}".lower() if isinstance(value, bool) else f"when.{name}", n=value
        )
        for name, value in vars(when).items()
        if value is not None
    )


def when_facts(card: Equipment, say: Catalogue) -> list[str]:
    return [say("fact.when", conditions=when)] if (when := _conditions(card.when)) else []


def equipment_facts(card: Equipment, say: Catalogue, explained: bool = False) -> list[str]:
    """The most telling first. `explained` says what each trait does."""
    facts = []
    traits = trait_meanings(card.traits, say) if explained else trait_names(card.traits)
    if weapon := card.weapon:
        facts.append(say("fact.weapon", accuracy=weapon.accuracy, damage=weapon.damage))
        reach = say("fact.range", least=weapon.min_range, most=weapon.max_range)
        facts.append(say("fact.melee") if weapon.melee and weapon.max_range == 1 else reach)
        facts += [say("fact.indirect")] if weapon.indirect else []
    facts += map(say.word, traits)
    facts += [say("fact.launcher", n=card.launcher.max_range)] if card.launcher else []
    facts += [say("fact.uses", n=card.fires.uses)] if card.fires and card.fires.uses else []
    facts += [say("fact.guard", n=card.guard)] if card.guard else []
    facts += [say("fact.armour", n=card.armour)] if card.armour else []
    facts += [say("fact.hardpoints", n=len(card.hardpoints))] if card.hardpoints else []
    return facts + _modifiers(card.modifiers, say) + when_facts(card, say)


def ability_words(ability: Ability, say: Catalogue) -> str:
    effects = [*_modifiers(ability.modifiers, say), *trait_names(ability.traits)]
    effects += [say("fact.waives_skill")] if ability.waives_skill else []
    when = _conditions(ability.when)
    key = "fact.ability_when" if when else "fact.ability"
    return say(key, name=ability.name, effects=tuple(effects), conditions=when)


def pilot_words(pilot: Pilot, say: Catalogue) -> str:
    return "\n".join(
        [say.word(pilot.name), *(ability_words(each, say) for each in pilot.abilities)]
    )
