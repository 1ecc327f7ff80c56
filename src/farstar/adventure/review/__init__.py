"""Reading an adventure for what would go wrong at the table."""

from collections.abc import Iterable

from farstar.adventure.model import Adventure
from farstar.adventure.review.checks import check_findings
from farstar.adventure.review.countdowns import countdown_findings
from farstar.adventure.review.evening import evening_findings
from farstar.adventure.review.fights import fight_findings
from farstar.adventure.review.finding import Finding
from farstar.adventure.review.references import reference_findings
from farstar.adventure.review.story import story_findings
from farstar.adventure.review.things import thing_findings
from farstar.errors import RuleError
from farstar.rules.character.model import Character
from farstar.rules.packs.parties import under_shared_packs
from farstar.rules.system import RuleSystem

__all__ = ["Finding", "review"]

_LEVELS = ("error", "warning", "note")


def review(
    system: RuleSystem, adventure: Adventure, party: Iterable[Character] = (), whole: bool = True
) -> list[Finding]:
    """Errors, then warnings, then notes. A party adds the odds of each check and fight, and of the `whole`."""
    party = list(party)
    if adventure.system != system.id:
        raise RuleError(f"{adventure.title} is for the system {adventure.system!r}, not for {system.name}.")
    for character in party:
        if character.system != system.id:
            raise RuleError(
                f"{character.name} is not a {system.name} character, so cannot play this adventure."
            )
        system.serving(character).verify(character)
    system, party = under_shared_packs(system, party)
    findings = [
        *reference_findings(adventure),
        *story_findings(system, adventure),
        *countdown_findings(system, adventure),
        *(evening_findings(system, adventure, party) if whole else ()),
        *check_findings(system, adventure, party),
        *thing_findings(system, adventure, party),
        *fight_findings(system, adventure, party),
    ]
    return sorted(findings, key=lambda finding: _LEVELS.index(finding.level))
