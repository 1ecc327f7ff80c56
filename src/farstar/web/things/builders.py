"""Building a robot or a computer. The choices are in the address, so that a design can be bookmarked."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse

from farstar.campaign.commands.thing_commands import SetOutThing
from farstar.combat import CombatRules, Opponent, combat_rules, orders
from farstar.combat.machines.building import Builder, Design, builder_of
from farstar.errors import RuleError
from farstar.formats.native.things import file_of, robot_thing
from farstar.formats.printing.designs import design_pdf
from farstar.systems import all_systems, get_system
from farstar.web.characters.new_character import seat_in_query
from farstar.web.opponents.pages import send_in
from farstar.web.server.access import Missing, Seated, Visitor
from farstar.web.server.replies import download, go, once, page, show
from farstar.web.storage import library, store
from farstar.web.things import garage

PREFIX = "settings."


@dataclass(frozen=True)
class Shop:
    """A builder under the query's `system` or, with a `table`, under that table's house rules."""

    rules: CombatRules
    builder: Builder
    here: Seated | None

    @classmethod
    def of(cls, request: HttpRequest, visitor: Visitor, kind: str) -> "Shop":
        here = seat_in_query(request, visitor)
        rules = combat_rules(
            here.system if here else get_system(request.GET.get("system") or all_systems()[0].id)
        )
        try:
            return cls(rules, builder_of(rules.machines.builders, kind, rules.system.name), here)
        except RuleError as error:
            raise Missing(str(error)) from None

    def design(self, form: QueryDict) -> Design:
        return self.builder.design(_given(form))

    def context(self, visitor: Visitor, form: QueryDict) -> dict[str, Any]:
        at_table = self.here if self.here and not self.here.table.solo else None
        try:
            design, refusal = self.design(form), ""
        except RuleError as error:
            design, refusal = None, str(error)
        return {
            "builder": self.builder,
            "design": design,
            "refusal": refusal,
            "is_opponent": bool(design and isinstance(design.made, Opponent)),
            "system": self.rules.system,
            "for_table": self.here,
            "at_table": at_table,
            "payers": garage.payers(at_table) if at_table else {},
            "host": visitor.host,
            "query": form.urlencode(),
            "place": f"table={self.here.handle}" if self.here else f"system={self.rules.system.id}",
        }


def _given(form: QueryDict) -> dict[str, str]:
    return {name.removeprefix(PREFIX): form.get(name, "") for name in form if name.startswith(PREFIX)}


@page("GET")
def builder(request: HttpRequest, visitor: Visitor, kind: str) -> HttpResponse:
    shop, given = Shop.of(request, visitor, kind), _given(request.GET)
    fields = [(one, given.get(one.id, one.default)) for one in shop.builder.settings()]
    return show(
        request,
        "things/builder",
        common=[field for field in fields if field[0].common],
        parts=[field for field in fields if not field[0].common],
        others=[one for one in shop.rules.machines.builders if one.id != kind],
        **shop.context(visitor, request.GET),
    )


@page("GET")
def price(request: HttpRequest, visitor: Visitor, kind: str) -> HttpResponse:
    return show(
        request, "things/parts/design", **Shop.of(request, visitor, kind).context(visitor, request.GET)
    )


@page("GET")
def export(request: HttpRequest, visitor: Visitor, kind: str) -> HttpResponse:
    design = Shop.of(request, visitor, kind).design(request.GET)
    return download(file_of(design.legal()), design.name, "json", "application/json")


@page("GET")
def sheet(request: HttpRequest, visitor: Visitor, kind: str) -> HttpResponse:
    shop = Shop.of(request, visitor, kind)
    design = shop.design(request.GET)
    return download(
        design_pdf(shop.rules, design).data, design.name, "pdf", "application/pdf", attachment=False
    )


@page("POST")
def use(request: HttpRequest, visitor: Visitor, kind: str) -> HttpResponse:
    """The form's `use` is `keep`, for the referee's own opponents; `fight`; or `place`, to stand it in the scene."""
    visitor.must_host()
    shop, key = Shop.of(request, visitor, kind), once(request)
    made, here, how = shop.design(request.POST).legal(), shop.here, request.POST.get("use")
    if how == "keep" and isinstance(made, Opponent):
        library.keep(visitor.new_id(key), made)
        return go(request, reverse("opponents:shelf", query={"system": made.system}))
    if not here:
        raise Missing("That needs a table.")
    here.must_referee()
    if how == "fight" and isinstance(made, Opponent):
        return send_in(request, here, orders.AddFoes(opponent=made))
    thing = robot_thing(made) if isinstance(made, Opponent) else made
    store.perform(here.table, here.seat, SetOutThing.model_validate(dict(thing) | {"id": ""}), once=key)
    return go(request, reverse("things:things", args=[here.handle]))
