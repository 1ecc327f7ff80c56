"""The B/X conversion for the adventure generator: the Frontier's skills, peoples and pay, on a d20."""

from dataclasses import replace

from farstar.rules.adventure_profile import AdventureProfile
from farstar.systems.frontier import adventure_profile as frontier
from farstar.systems.frontier_bx.book import Book

ABILITIES = {"INT": "WIS", "LOG": "INT", "PER": "CHA", "LDR": "CHA", "RS": "DEX", "STA": "CON"}


def adventure_profile(book: Book) -> AdventureProfile:
    parent = frontier.adventure_profile(book.frontier)
    checks = {approach: ABILITIES.get(ability, ability) for approach, ability in parent.checks.items()}
    return replace(parent, checks=checks, step=2, hurt="1d2", harm="1d4", experience=(300, 500, 700))
