"""The addresses for making a character, and of its sheet."""

from django.urls import include, path

from farstar.web.characters import converting, dialogs, new_character, sheets, shop, wizard

app_name = "characters"
one_character = [
    path("", sheets.sheet, name="sheet"),
    path("/number", dialogs.number, name="number"),
    path("/chance", dialogs.chance, name="chance"),
    path("/ask/<slug:name>", dialogs.dialog, name="dialog"),
    path("/shop", shop.shop, name="shop"),
    path("/improve", sheets.improve, name="improve"),
    path("/history", sheets.history, name="history"),
    path("/portrait", sheets.portrait, name="portrait"),
    path("/convert", converting.convert, name="convert"),
    path("/file", sheets.file, name="file"),
    path("/pdf", sheets.pdf, name="pdf"),
]
urlpatterns = [
    path("characters/new", new_character.choose, name="new"),
    path("characters/quick", new_character.quick, name="quick"),
    path("characters/paper", new_character.paper, name="paper"),
    path("characters/import", new_character.from_file, name="import"),
    path("characters/bring", new_character.bring, name="bring"),
    path("characters/blank", new_character.blank, name="blank_pdf"),
    path("drafts/new", wizard.begin, name="new_draft"),
    path("drafts/<slug:key>", wizard.resume, name="draft"),
    path("drafts/<slug:key>/discard", wizard.discard, name="discard_draft"),
    path("drafts/<slug:key>/steps/<str:step>", wizard.step, name="draft_step"),
    path("tables/<slug:table>/pdf", sheets.party_pdf, name="party_pdf"),
    path("tables/<slug:table>/roster", sheets.roster, name="roster"),
    path("tables/<slug:table>/characters/<slug:key>", include(one_character)),
]
