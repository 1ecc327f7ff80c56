"""Characters who may carry different packs, brought under one set of rules."""

from collections.abc import Iterable

from farstar.errors import RuleError
from farstar.rules.character.acting import act
from farstar.rules.character.model import Character
from farstar.rules.packs.attaching import action_to_match
from farstar.rules.packs.model import by_name
from farstar.rules.system import RuleSystem


def under_shared_packs(system: RuleSystem, party: Iterable[Character]) -> tuple[RuleSystem, list[Character]]:
    """The system, and copies of the characters, under every pack that any of them has."""
    party, packs = list(party), by_name(system.packs)
    for one in party:
        if one.system != system.id:
            raise RuleError(f"{one.name} is not a {system.name} character.")
        for name, pack in one.packs.items():
            if packs.setdefault(name, pack) != pack:
                raise RuleError(f"The party carries two versions of {name}. Give them all the same one.")
    plain = system.with_packs(())
    party = [act(plain, one, action) if (action := action_to_match(one, packs)) else one for one in party]
    return system.with_packs(packs.values()), party
