"""Choosing foes for a fight, and the referee's own opponents."""

from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse

from farstar.campaign.core.play_commands import Fighting, NewFight
from farstar.combat import CombatRules, Opponent, combat_rules, has_fights, orders
from farstar.formats.native.opponents import OPPONENT
from farstar.rules.creation.presets import amounts
from farstar.rules.names import find
from farstar.systems import all_systems, get_system
from farstar.web.opponents import merging
from farstar.web.server import conflicts, forms
from farstar.web.server.access import Seated, Visitor, digest
from farstar.web.server.replies import download, go, once, page, show, table_page
from farstar.web.storage import library, store
from farstar.web.table import panels

SPARE_ROWS = 2
_ABOUT_THE_FORM = ("seen", "choice", "spell")


def made(rules: CombatRules, form: QueryDict, chooser: Random) -> Opponent:
    """The opponent that a form of the picker asks for."""
    bestiary, (way, _, key) = rules.bestiary, form.get("make", "").partition(":")
    strength = forms.whole(form.get("strength") or "1", "strength")
    match way:
        case "own":
            return library.opponent(key)
        case "npc":
            return bestiary.npc(form.get("role", ""), strength, chooser, form.get("race") or None)
        case "robot":
            kind, _, level = form.get("robot", "").partition(":")
            return bestiary.robot(kind, forms.whole(level, "level"))
        case "creature":
            return bestiary.creature(chooser, form.get("size") or None, form.get("diet") or None, strength)
        case "blank":
            return Opponent(
                id="new", system=rules.system.id, name="New opponent", kind=rules.opponent_kinds[0].id
            )
    return bestiary.named(key)


def picker(rules: CombatRules) -> dict[str, Any]:
    robots = [
        (kind, level)
        for kind in rules.bestiary.robot_kinds
        for level in range(kind.levels[0], kind.levels[1] + 1)
    ]
    known = [(f"known:{foe.id}", foe, rules.bestiary.stat_block(foe)) for foe in rules.bestiary.known()]
    return {
        "rules": rules,
        "robots": robots,
        "known": known,
        "own": library.listed("opponent", rules.system.id),
    }


@table_page("GET", "POST")
def pick(request: HttpRequest, here: Seated) -> HttpResponse:
    here.must_referee()
    rules, form = combat_rules(here.system), request.POST
    if request.method == "GET":
        return show(request, "opponents/add_foes", **picker(rules), **panels.live_page(here, []))
    # Seeded by the request, so that a repeat makes the same foe and adds it once.
    foe = made(rules, form, Random(digest(once(request) or store.new_code())))
    placing = {key: text for key in ("count", "distance", "hidden", "side") if (text := form.get(key))}
    order = orders.AddFoes.model_validate({"opponent": foe, **placing})
    if not here.campaign.fight or here.campaign.fight.phase == "over":
        store.perform(here.table, here.seat, NewFight(), once=once(request))
    store.perform(here.table, here.seat, Fighting(order=order), once=once(request))
    return go(request, reverse("fights:fight", args=[here.handle]))


@page("GET")
def shelf(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.must_host()
    systems = list(filter(has_fights, all_systems()))
    system = get_system(request.GET.get("system") or systems[0].id)
    return show(request, "opponents/shelf", system=system, systems=systems, **picker(combat_rules(system)))


@page("POST")
def new(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.must_host()
    key = visitor.new_id(once(request))
    foe = made(combat_rules(get_system(request.GET.get("system", ""))), request.POST, Random(key))
    return go(
        request, reverse("opponents:edit", args=[library.keep(key, foe.model_copy(update={"id": key}))])
    )


@page("POST")
def from_file(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    visitor.must_host()
    foe = OPPONENT.loads(*forms.upload(request))
    combat_rules(get_system(foe.system)).verify(foe)
    key = library.take_in(visitor.new_id(once(request)), foe, forms.twice_of(request))
    return go(request, reverse("opponents:edit", args=[key]))


@page("GET", "POST")
def edit(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    visitor.must_host()
    foe = library.opponent(key)
    rules = combat_rules(get_system(foe.system))
    if request.method == "POST":
        try:
            with store.writing():
                library.keep(key, foe := edited(rules, library.opponent(key), request.POST))
        except conflicts.NeedsChoice as question:
            return conflicts.put_to_form(request, question)
    return show(request, "opponents/edit", key=key, saved=request.method == "POST", **editor(rules, foe))


@page("GET")
def file(request: HttpRequest, visitor: Visitor, key: str) -> HttpResponse:
    visitor.must_host()
    foe = library.opponent(key)
    return download(OPPONENT.dumps(foe), foe.name, "opponent.json", "application/json")


def editor(rules: CombatRules, foe: Opponent) -> dict[str, Any]:
    """What `opponents/parts/fields.html` draws."""
    return {
        "rules": rules,
        "foe": foe,
        "seen": foe.model_dump_json(),
        "figures": rules.bestiary.stat_block(foe),
        "attacks": [*foe.attacks, *[None] * SPARE_ROWS],
        "traits": [*foe.traits, *[None] * SPARE_ROWS],
        "gear": "\n".join(rules.system.items[key].name + f" = {n}" * (n > 1) for key, n in foe.gear.items()),
        "free_skills": "\n".join(f"{name} = {level}" for name, level in foe.skills.items()),
    }


def edited(rules: CombatRules, foe: Opponent, form: QueryDict) -> Opponent:
    """`foe` with what the form changed in the copy that it was drawn from. Another tab's changes are kept."""
    seen = Opponent.model_validate_json(form.get("seen", "")) if form.get("seen") else foe
    changed = merging.merged(rules, seen, typed(rules, foe, form), foe, form.get("choice", ""))
    rules.bestiary.stat_block(changed)
    return changed


def typed(rules: CombatRules, foe: Opponent, form: QueryDict) -> Opponent:
    """`foe` as the editor's form has it. A row with no name or effect is dropped."""
    fields = {name: value for name, value in forms.fields_of(form).items() if name not in _ABOUT_THE_FORM}
    lines = {
        key: amounts([line for line in str(fields.pop(key, "")).splitlines() if line.strip()])
        for key in ("gear", "skill_lines")
    }
    attacks = [row for row in _rows(fields.pop("attacks", {})) if row.get("name")]
    for attack in attacks:
        attack["ranges"] = str(attack.get("ranges", "")).replace("/", " ").replace(",", " ").split()
        if not isinstance(ill := attack.get("affliction"), dict) or not ill.get("kind"):
            attack.pop("affliction", None)
    return Opponent.model_validate(
        {
            "skills": lines["skill_lines"],
            **fields,
            "id": foe.id,
            "system": foe.system,
            "gear": {
                find(name, rules.system.items.values(), "item").id: n for name, n in lines["gear"].items()
            },
            "attacks": attacks,
            "traits": [row for row in _rows(fields.get("traits", {})) if row.get("effect")],
        }
    )


def _rows(numbered: object) -> list[dict[str, Any]]:
    return [row for row in numbered.values() if isinstance(row, dict)] if isinstance(numbered, dict) else []
