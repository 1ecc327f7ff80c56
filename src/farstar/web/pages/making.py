"""The ways to a character other than the wizard: quick, from paper, from a file, or brought along."""

from django.http import HttpRequest, HttpResponse

from farstar.campaign import views
from farstar.errors import RuleError
from farstar.formats.characters import CHARACTER
from farstar.formats.pdf import blank_pdf
from farstar.rules.actions import Enter
from farstar.rules.creation import entered_character
from farstar.rules.presets import amounts
from farstar.rules.system import RuleSystem
from farstar.systems import all_systems, get_system
from farstar.web import forms, founding, store
from farstar.web.access import Missing, Seated, Visitor, seat_at, seats_of
from farstar.web.pages.sheets import with_portrait
from farstar.web.replies import download, go, once, page, show

FREE_SKILLS = 8


def destination(request: HttpRequest, visitor: Visitor) -> Seated | None:
    """The campaign that the character is for, if any."""
    table = request.GET.get("table")
    return seat_at(visitor, table) if table else None


def system_for(request: HttpRequest, here: Seated | None) -> RuleSystem:
    return here.system if here else get_system(request.GET.get("system", ""))


@page("GET")
def choose(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    here = destination(request, visitor)
    alone = (one for one in seats_of(visitor) if here and one.table.solo and one.system.id == here.system.id)
    own = [(one, views.member(one.campaign, one.seat, key)) for one in alone for key in one.campaign.party]
    return show(request, "new_character", to=here, systems=[here.system] if here else all_systems(), own=own)


@page("POST")
def quick(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    here = destination(request, visitor)
    return go(request, founding.add_quick(visitor, here, system_for(request, here), {}, once(request)))


@page("GET", "POST")
def paper(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    here, form = destination(request, visitor), request.POST
    system = system_for(request, here)
    if request.method == "GET":
        abilities = {ability.id for ability in system.abilities}
        return show(
            request,
            "paper",
            to=here,
            system=system,
            abilities=abilities,
            free=range(FREE_SKILLS),
            path=request.get_full_path(),
        )
    values = {
        field.id: text for field in system.paper() if (text := form.get(f"value-{field.id}", "").strip())
    }
    skills = {}
    for name, level in zip(form.getlist("skill"), form.getlist("level"), strict=False):
        if name.strip() and level:
            skills[name] = forms.whole(level, f"figure for {name}")
        elif name.strip() and not system.skills:
            raise RuleError(f"Give the percentage for {name}.")
    gear = amounts([line for line in form.get("gear", "").splitlines() if line.strip()])
    entry = Enter(name=form.get("name", ""), values=values, skills=skills, gear=gear)
    character = entered_character(system, entry, here.campaign.settings.options if here else ())
    character.id = visitor.new_id(once(request))
    return go(request, founding.add_character(visitor, here, character, once(request)))


@page("POST")
def from_file(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    here, character = destination(request, visitor), CHARACTER.loads(*forms.upload(request))
    return go(
        request, founding.add_character(visitor, here, character, once(request), forms.twice_of(request))
    )


@page("POST")
def bring(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    """Moves one of the visitor's own characters to a campaign, so that there are never two that drift apart."""
    here, home = destination(request, visitor), seat_at(visitor, request.POST.get("from", ""))
    if not here or not home.table.solo or not home.campaign.party:
        raise Missing("That character cannot be brought to this campaign.")
    character = with_portrait(home, next(iter(home.campaign.party)))
    with store.writing():
        url = founding.add_character(visitor, here, character, once(request), forms.twice_of(request))
        store.set_deleted(home.table, True)
    return go(request, url)


@page("GET")
def blank(request: HttpRequest, visitor: Visitor) -> HttpResponse:
    system = system_for(request, destination(request, visitor))
    printed = blank_pdf(system, "letter" if request.GET.get("paper") == "letter" else "a4")
    return download(printed.data, f"{system.name} blank sheet", "pdf", "application/pdf", attachment=False)
