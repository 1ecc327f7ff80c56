"""What the fight's panel says, and which of the referee's buttons it offers."""

from dataclasses import dataclass

from farstar.combat import CombatRules
from farstar.combat.tracker.views import CombatantView, EffectView, FightView
from farstar.rules.names import unit_for

_TITLES = {"calm": "No fight is on", "setup": "A fight is brewing", "over": "The fight is over"}


@dataclass(frozen=True)
class RosterLine:
    """One combatant in the turn order. `facts` follow its condition, and `classes` are for the stylesheet."""

    combatant: CombatantView
    classes: str
    facts: list[str]
    effects: list[str]
    hurt: bool
    has_acted: bool
    asks_initiative: bool
    opens_dialog: bool


@dataclass(frozen=True)
class Tracker:
    """A fight as the panel words it for one seat. `has_actors` is whether that seat has anyone to act for."""

    view: FightView
    rules: CombatRules
    referee: bool
    has_actors: bool

    @property
    def title(self) -> str:
        return _TITLES.get(self.view.phase, f"Round {self.view.round}")

    @property
    def status(self) -> str:
        if self.has_verdict:
            return ""
        if self.view.phase == "initiative":
            return "Waiting for initiative"
        if self.your_turn:
            return "Your turn"
        return f"{self.current.name}'s turn" if self.current else ""

    @property
    def your_turn(self) -> bool:
        return self.view.phase == "fighting" and self.has_actors and not self.referee

    @property
    def current(self) -> CombatantView | None:
        return next((one for one in self.view.combatants if one.id == self.view.turn), None)

    @property
    def has_verdict(self) -> bool:
        return self.view.decided and self.view.round > 0

    @property
    def has_foes(self) -> bool:
        return any(one.foe and not one.companion for one in self.view.combatants)

    @property
    def needs_foes(self) -> bool:
        return not self.has_foes or self.view.phase == "over"

    @property
    def under_way(self) -> bool:
        return self.view.phase not in ("calm", "over")

    @property
    def start_label(self) -> str:
        """Empty when there is nothing to start."""
        if self.view.phase not in ("setup", "initiative") or self.has_verdict:
            return ""
        return "Roll the rest and go on" if self.view.round else "Roll initiative and start"

    @property
    def nobody_can_act(self) -> bool:
        return self.view.phase == "fighting" and not self.current

    @property
    def can_end(self) -> bool:
        return self.view.phase in ("initiative", "fighting")

    @property
    def can_clear(self) -> bool:
        return self.view.phase in ("setup", "over")

    @property
    def roster(self) -> list[RosterLine]:
        # The first stance and the first cover are the usual ones, which go without saying.
        postures = {one.id: one.name.lower() for one in (*self.rules.stances[1:], *self.rules.covers[1:])}
        return [self._line(one, postures) for one in self.view.combatants]

    def _line(self, one: CombatantView, postures: dict[str, str]) -> RosterLine:
        view = self.view
        classes = {
            "foe": one.foe and not one.companion,
            "current": one.id == view.turn,
            "out": one.out,
            "unseen": one.hidden,
        }
        # While a fight is set up, the referee rolls for everyone with the button that starts it.
        rolls_singly = view.phase == "initiative" or not self.referee
        return RosterLine(
            one,
            classes=" ".join(name for name, applies in classes.items() if applies),
            facts=self._facts(one) + [postures[key] for key in (one.stance, one.cover) if key in postures],
            effects=[_effect_words(effect) for effect in one.effects],
            hurt=one.condition != "unhurt",
            has_acted=one.done and not one.out and view.phase == "fighting",
            asks_initiative=rolls_singly and one.id in view.initiative_due and not self.has_verdict,
            opens_dialog=self.referee or one.own,
        )

    def _facts(self, one: CombatantView) -> list[str]:
        view, facts = self.view, []
        side_is_news = len(view.sides) > 2 or (one.foe and one.side == "Party")
        if one.companion:
            facts.append("companion")
        elif side_is_news and view.phase != "calm":
            facts.append(one.side)
        if one.distance and self.under_way:
            facts.append(f"{one.distance} {view.distance_unit} away")
        if one.initiative is not None and view.phase != "over":
            facts.append(f"initiative {one.initiative}")
        return facts


def call_to_arms(view: FightView) -> tuple[str, bool]:
    """The words of the link to the fight from other pages, and whether it is this seat's turn."""
    if ready := next((one for one in view.combatants if one.own and one.may_act), None):
        return f"Your turn, {ready.name}", True
    return (f"A fight is on: round {view.round}" if view.round else _TITLES["setup"]), False


def _effect_words(effect: EffectView) -> str:
    if effect.until:
        return f"{effect.name} (until {effect.until}'s turn)"
    if effect.rounds:
        return f"{effect.name} ({effect.rounds} {unit_for(effect.rounds, 'rounds')})"
    return effect.name
