"""The referee's house rules: packs in the settings, and the form that corrects one record."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict

from farstar.campaign.commands.table_commands import SetPacks
from farstar.formats.native.packs import PACK, examples, read_packs
from farstar.rules.sheet.reading import articles_of, pack_facts
from farstar.systems import record_corrections
from farstar.systems.record_corrections import RecordField
from farstar.web.server import forms
from farstar.web.server.access import Missing, Seated
from farstar.web.server.replies import download, once, show, table_page
from farstar.web.storage import store

_HINTS = {"rows": "a row to a line, with | between cells", "list": "with commas between"}


@dataclass(frozen=True)
class ShownField:
    """A field of a record, as the form that corrects it sets it out."""

    field: RecordField

    @property
    def lines(self) -> int:
        """The height of its box, or 0 for a one-line field."""
        if self.field.shape == "rows":
            return 10
        return 3 if self.field.id == "about" else 0

    @property
    def whole_width(self) -> bool:
        return self.lines > 0 or self.field.shape in ("pairs", "list")

    @property
    def hint(self) -> str:
        return _HINTS.get(self.field.shape, "")

    @property
    def choices(self) -> dict[str, str]:
        return {choice: choice or "none" for choice in self.field.choices}

    @property
    def confirmable(self) -> bool:
        return self.field.mark in ("unverified", "default")


def in_settings(here: Seated) -> dict[str, Any]:
    """What `table/parts/house_rules.html` draws."""
    system, offered = here.system, {key: PACK.loads(data) for key, data in examples().items()}
    unused = {
        key: pack
        for key, pack in offered.items()
        if system.takes(pack) and pack.name not in here.campaign.packs
    }
    return {
        "packs": [(pack, pack_facts(system, pack)) for pack in system.packs],
        "corrected": any(pack.correction for pack in system.packs),
        "examples": unused,
        "any_listed": bool(system.packs or unused),
    }


@table_page("GET", "POST")
def packs(request: HttpRequest, here: Seated) -> HttpResponse:
    """Attaches a file or an example, or downloads the pack that is named, by default all the corrections."""
    here.must_referee()
    if request.method == "POST":
        example = examples().get(request.POST.get("example", ""))
        written = (example, "The example") if example else forms.upload(request)
        return _done(request, here, SetPacks(attach=tuple(read_packs([written], here.system))))
    if not (name := request.GET.get("name")):
        pack = record_corrections.corrections_as_pack(
            here.system, f"Corrections from {here.campaign.settings.name}"
        )
    elif name in here.campaign.packs:
        pack = here.campaign.packs[name]
    else:
        raise Missing("That pack is no longer in use.")
    return download(PACK.dumps(pack), pack.name, "pack.yaml", "application/yaml")


@table_page("GET", "POST")
def correct(request: HttpRequest, here: Seated) -> HttpResponse:
    """The form for the rule that the query's `kind` and `key` name. Saving it attaches a small pack."""
    here.must_referee()
    system, form, wanted = here.system, request.POST, (request.GET.get("kind"), request.GET.get("key"))
    article = next((one for one in articles_of(system) if (one.kind, one.id) == wanted), None)
    if not (subject := article and record_corrections.record_behind(system, article)):
        raise Missing("There is no such rule to correct.")
    if request.method == "GET":
        # The figures that await checking are what the referee most likely came for.
        blanks = sorted(subject.blanks, key=lambda blank: blank.id != "cost")
        first = [one for one in blanks if one.mark != "book" or one.id in ("cost", "damage", "rows")]
        first = first or [one for one in blanks if one.text not in ("", "0", "no") and one.id != "aliases"]
        rest = [one for one in blanks if one not in first]
        path = request.get_full_path()
        return show(
            request,
            "table/dialogs/correct_rule",
            record=subject.record,
            first=[ShownField(one) for one in first],
            rest=[ShownField(one) for one in rest],
            path=path,
        )
    texts = {key.removeprefix("field-"): str(form[key]) for key in form if key.startswith("field-")}
    # A figure left as it was shown must not overwrite what another tab has corrected since.
    texts |= {one.id: one.text for one in subject.blanks if _untouched(form, one.id)}
    pack = record_corrections.correction(
        system, subject, texts, form.get("source", ""), form.getlist("confirmed")
    )
    return _done(request, here, SetPacks(attach=(pack,)))


def _untouched(form: QueryDict, field: str) -> bool:
    return f"seen-{field}" in form and form[f"seen-{field}"] == form.get(f"field-{field}")


def _done(request: HttpRequest, here: Seated, command: SetPacks) -> HttpResponse:
    store.perform(here.table, here.seat, command, once=once(request))
    return HttpResponse(headers={"Farstar-Done": "yes", "HX-Reswap": "none"})
