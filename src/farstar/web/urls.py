"""Every address. Only `/referee`, `/healthz` and `/api` are promised to other programs."""

from django.http import HttpResponse
from django.urls import URLPattern, URLResolver, include, path

from farstar.web.api import api
from farstar.web.campaigns import archive, home
from farstar.web.characters import converting, making, sheets, shop, wizard
from farstar.web.fights import pages as fights
from farstar.web.opponents import pages as opponents
from farstar.web.reference import pages as reference
from farstar.web.story import pages as stories
from farstar.web.table import house_rules, live, seats
from farstar.web.table import pages as tables

handler404 = "farstar.web.server.replies.not_found"
handler500 = "farstar.web.server.replies.broken"

character = [
    path("", sheets.sheet),
    path("/number", sheets.number),
    path("/chance", sheets.chance),
    path("/ask/<slug:name>", sheets.dialog),
    path("/shop", shop.shop),
    path("/improve", sheets.improve),
    path("/history", sheets.history),
    path("/portrait", sheets.portrait),
    path("/convert", converting.convert),
    path("/file", sheets.file),
    path("/pdf", sheets.pdf),
]
table: list[URLPattern | URLResolver] = [
    path("", tables.table),
    path("/stream", live.stream),
    path("/do", tables.command),
    path("/log", tables.earlier),
    path("/ask/<slug:name>", tables.dialog),
    path("/settings", tables.settings),
    path("/packs", house_rules.packs),
    path("/correct", house_rules.correct),
    path("/export", archive.export),
    path("/pdf", sheets.party_pdf),
    path("/roster", sheets.roster),
    path("/delete", archive.delete),
    path("/recover", archive.recover),
    path("/players", seats.players),
    path("/invitation", seats.invitation),
    path("/players/<slug:seat>/link", seats.seat_link),
    path("/characters/<slug:key>", include(character)),
    path("/fight", fights.fight),
    path("/fight/ask/<slug:name>", fights.dialog),
    path("/fight/preview", fights.preview),
    path("/fight/forecast", fights.forecast),
    path("/fight/foes", opponents.pick),
    path("/story", stories.story),
    path("/story/ask/<slug:name>", stories.dialog),
    path("/story/run", stories.run),
    path("/story/recap", stories.recap),
]
urlpatterns = [
    path("", home.home),
    path("healthz", lambda request: HttpResponse("ok", content_type="text/plain")),
    path("referee/<str:secret>", home.referee),
    path("bin", archive.deleted),
    path("campaigns/new", home.new_campaign),
    path("campaigns/import", archive.import_campaign),
    path("characters/new", making.choose),
    path("characters/quick", making.quick),
    path("characters/paper", making.paper),
    path("characters/import", making.from_file),
    path("characters/bring", making.bring),
    path("characters/blank", making.blank),
    path("drafts/new", wizard.begin),
    path("drafts/<slug:key>", wizard.resume),
    path("drafts/<slug:key>/discard", wizard.discard),
    path("drafts/<slug:key>/steps/<str:step>", wizard.step),
    path("opponents", opponents.shelf),
    path("opponents/new", opponents.new),
    path("opponents/import", opponents.from_file),
    path("opponents/<slug:key>", opponents.edit),
    path("opponents/<slug:key>/file", opponents.file),
    path("adventures", include("farstar.web.workshop.urls")),
    path("kept/<slug:key>/delete", archive.discard),
    path("try", stories.try_it),
    path("join/<slug:code>", seats.join),
    path("seat/<slug:code>", seats.take_seat),
    path("rules", reference.search),
    path("rules/<str:system>/<str:kind>/<str:key>", reference.article),
    path("tables/<slug:table>", include(table)),
    path("api/", api.urls),
]
