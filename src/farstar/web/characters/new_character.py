"""The ways to a character other than the wizard: quick, from paper, from a file, or brought along."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict

from farstar.campaign import views
from farstar.errors import RuleError
from farstar.formats.native.characters import CHARACTER
from farstar.formats.printing.sheet_pdf import blank_pdf
from farstar.rules.character.actions import Enter
from farstar.rules.character.paper import paper_fields
from farstar.rules.creation.drafts import entered_character
from farstar.rules.gear.inventory import counted
from farstar.rules.gear.lists import read_gear
from farstar.rules.system import RuleSystem
from farstar.systems import all_systems, get_system
from farstar.web.characters.sheets import whole_character
from farstar.web.server import forms
from farstar.web.server.access import Missing, Seated, Visitor, seat_at, seat_for, seats_of
from farstar.web.server.replies import download, go, once, page, show
from farstar.web.storage import founding, store

FREE_SKILLS = 8


def seat_in_query(request: HttpRequest, visitor: Visitor) -> Seated | None:
    """The visitor's seat at the query's `table`, for a page that is not under a table's address but serves one."""
    table = request.GET.get("table")
    return seat_for(request, visitor, table) if table else None


def system_for(request: HttpRequest, here: Seated | None) -> RuleSystem:
    """The campaign's rules, house rules and all, or with no campaign the query's `system`."""
    return here.system if here else get_system(request.GET.get("system", ""))


@page("GET")
def choose(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """The page that offers every way to a new character."""
    here = seat_in_query(request, visitor)
    own = _could_be_brought(visitor, here) if here and not here.watching else []
    systems = [
        (system, urlencode({"system": system.id, "table": here.handle if here else ""}))
        for system in ([here.system] if here else all_systems())
    ]
    return show(request, "characters/new", for_table=here, systems=systems, own=own)


def _could_be_brought(visitor: Visitor, here: Seated) -> list[tuple[Seated, views.Member]]:
    """The visitor's characters of this game that have no campaign, each with its own table."""
    alone = (one for one in seats_of(visitor) if one.table.solo and one.system.id == here.system.id)
    return [(one, views.member(one.campaign, one.seat, key)) for one in alone for key in one.campaign.party]


@page("POST")
def quick(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    here = seat_in_query(request, visitor)
    return go(request, founding.add_quick(visitor, here, system_for(request, here), {}, once(request)))


@page("GET", "POST")
def paper(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """The form for a character that already exists on paper. Its numbers are taken as final."""
    here, form = seat_in_query(request, visitor), request.POST
    system = system_for(request, here)
    if request.method == "GET":
        return _paper_form(request, here, system)
    texts = {field.id: form.get(f"value-{field.id}", "") for field in paper_fields(system)}
    values = {key: text.replace("\r\n", "\n").strip() for key, text in texts.items() if text.strip()}
    entry = Enter(name=form.get("name", ""), values=values, skills=_skills(system, form))
    entry = read_gear(system, [form.get("gear", "")]).onto(entry)
    character = entered_character(system, entry, here.campaign.settings.options if here else ())
    character.id = visitor.new_id(once(request))
    return go(request, founding.add_character(visitor, here, character, once(request)))


def _paper_form(request: HttpRequest, here: Seated | None, system: RuleSystem) -> HttpResponse:
    """The whole form or, while it is being filled in, more lines for skills or how its gear is read."""
    asked = request.GET.copy()
    gear, skills = asked.pop("gear", None), asked.pop("skills", None)
    if gear is not None:
        return show(request, "characters/paper/gear_as_read", **_gear_as_read(system, gear))
    shown = forms.whole(skills[-1], "number of skills") if skills else 0
    free, path = range(shown + 1, shown + FREE_SKILLS + 1), f"{request.path}?{asked.urlencode()}"
    if skills:
        return show(
            request, "characters/paper/skill_lines", system=system, path=path, free=free, focused=free[0]
        )
    fields, abilities = paper_fields(system), {ability.id for ability in system.abilities}
    groups = {
        "words": [field for field in fields if not (field.bounds or field.long)],
        "abilities": [field for field in fields if field.id in abilities],
        "numbers": [field for field in fields if field.bounds and field.id not in abilities],
        "essays": [field for field in fields if field.long],
    }
    return show(
        request, "characters/paper/paper", for_table=here, system=system, free=free, path=path, **groups
    )


def _gear_as_read(system: RuleSystem, lines: Iterable[str]) -> dict[str, Any]:
    try:
        things = read_gear(system, lines)
    except RuleError as error:
        return {"refusal": str(error)}
    listed = [counted(system.items[key].name, count) for key, count in things.listed.items()]
    return {"listed": listed, "remarks": things.remarks, "readings": things.readings}


def _skills(system: RuleSystem, form: QueryDict) -> dict[str, int]:
    skills = {}
    for name, level in zip(map(str.strip, form.getlist("skill")), form.getlist("level"), strict=False):
        if name in skills:
            raise RuleError(f"{name} is given twice.")
        if name and level:
            skills[name] = forms.whole(level, f"figure for {name}")
        elif name and not system.skills:
            raise RuleError(f"Give the percentage for {name}.")
        elif level:
            raise RuleError(f"Name the skill that has {level[:12]}%.")
    return skills


@page("POST")
def from_file(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    here, character = seat_in_query(request, visitor), CHARACTER.loads(*forms.upload(request))
    return go(
        request, founding.add_character(visitor, here, character, once(request), forms.twice_of(request))
    )


@page("POST")
def bring(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """Moves one of the visitor's own characters to a campaign, so that there are never two that drift apart."""
    here, home = seat_in_query(request, visitor), seat_at(visitor, request.POST.get("from", ""))
    if not here or not home.table.solo or not home.campaign.party:
        raise Missing("That character cannot be brought to this campaign.")
    character = whole_character(home, next(iter(home.campaign.party)))
    with store.writing():
        url = founding.add_character(visitor, here, character, once(request), forms.twice_of(request))
        store.set_deleted(home.table, True)
    return go(request, url)


@page("GET")
def blank(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """An empty sheet to print."""
    system = system_for(request, seat_in_query(request, visitor))
    printed = blank_pdf(system, "letter" if request.GET.get("paper") == "letter" else "a4")
    return download(printed.data, f"{system.name} blank sheet", "pdf", "application/pdf", attachment=False)
