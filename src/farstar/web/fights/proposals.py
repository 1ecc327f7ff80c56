"""“Play this turn”: the turns that are proposed for foes, and the referee's acceptance of them."""

import json
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse

from farstar.campaign import fight_views
from farstar.campaign.commands.fight_commands import PlayTurns
from farstar.combat import PlannedTurn, Proposal
from farstar.errors import RuleError
from farstar.web.server import forms
from farstar.web.server.access import Seated
from farstar.web.server.replies import once, show, table_page
from farstar.web.storage import store
from farstar.web.table.pages import acknowledged


@dataclass(frozen=True)
class ProposalLine:
    proposal: Proposal

    @property
    def turn(self) -> str:
        """What the form sends back, so that what is played is what was shown."""
        return self.proposal.turn.model_dump_json(exclude_defaults=True)

    @property
    def plan(self) -> str:
        """What the map draws of it."""
        action = self.proposal.turn.action
        target, square = (next(iter(action.targets), None), action.at) if action else (None, None)
        return json.dumps({"path": self.proposal.path, "target": target, "square": square})


@table_page("GET")
def proposals(request: HttpRequest, here: Seated) -> HttpResponse:
    """For the query's `who`, or else for the foes who are up. With `titled`, it is a dialog of its own."""
    here.must_referee()
    fight = here.campaign.fight
    under_way = fight and fight.phase == "fighting"
    proposed = fight_views.proposed(here.campaign, here.seat, request.GET.getlist("who")) if under_way else []
    return show(
        request,
        "fights/parts/proposals",
        here=here,
        round=fight.round if fight else 0,
        lines=[ProposalLine(one) for one in proposed],
        titled="titled" in request.GET,
    )


@table_page("POST")
def play(request: HttpRequest, here: Seated) -> HttpResponse:
    """Plays each `turn` that was left ticked."""
    here.must_referee()
    if not (turns := tuple(PlannedTurn.model_validate_json(one) for one in request.POST.getlist("turn"))):
        raise RuleError("Tick at least one turn to play.")
    command = PlayTurns(round=forms.whole(request.POST.get("round", ""), "round"), turns=turns)
    return acknowledged(here, store.perform(here.table, here.seat, command, once=once(request)))
