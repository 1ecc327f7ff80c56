"""Choosing a plot, a planet and side plots that earlier adventures have not used."""

from collections import Counter
from collections.abc import Sequence

from farstar.adventure.generator import material
from farstar.adventure.generator.facts import Facts
from farstar.adventure.generator.material import Plot, SidePlot, listed, read
from farstar.rules.adventure_profile import Planet

PLOT = "plot/id"


def plot_for(facts: Facts, theme: str) -> str:
    """An unplayed plot of this theme or, failing that, any unplayed one, if a side plot can bring the theme in."""
    plots = {key: material.plot(key) for key in listed("plots")}
    shapes = Counter(one.shape for key, one in plots.items() if facts.staleness(key))
    weavable = any(not facts.staleness(key) for key in side_plots("threads", theme))

    def stale(key: str) -> tuple[object, ...]:
        one = plots[key]
        if theme and theme not in one.themes:
            return not weavable or bool(facts.staleness(key)), 1, facts.staleness(key), shapes[one.shape]
        played = facts.staleness(key)
        return bool(played), 0, played, shapes[one.shape], bool(theme) and theme != one.themes[0]

    return facts.fresh(PLOT, list(plots), stale)


def side_plots(folder: str, theme: str) -> list[str]:
    return [key for key in listed(folder) if read(SidePlot, folder, key).theme == theme]


def planet_for(facts: Facts, plot: Plot, planets: Sequence[Planet]) -> tuple[Planet, str]:
    """With its climate. A sequel stays on its world if the plot can happen there."""
    climates = plot.climates or tuple(listed("climates"))
    fitting = {one.name: one for one in planets if one.regions.keys() & set(climates)}
    home = facts.known.get("sequel/planet", "")
    planet = fitting[facts.fresh("world/planet", [home] if home in fitting else list(fitting))]
    return planet, facts.fresh("world/id", [one for one in planet.regions if one in climates])
