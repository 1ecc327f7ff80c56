"""Notes are Markdown on every face of a sheet, as they are on the page."""

from io import BytesIO

from markdown_it import MarkdownIt
from pypdf import PdfReader

from farstar import characters
from farstar.formats.printing.notes import NoteLine, NoteSpan, note_lines
from tests.support import farstar

NOTES = "# Debts\nOwes **Kix** and *Rax*, 3d6*10 and 2d6*5.\n\n- one\n  - inner\n- two\n\n3. third\n\n<b>#panic()</b>"


def noted(text=NOTES):
    return characters.enter("frontier", "Vex", {"notes": text})


def test_lines_keep_their_styles_and_their_places_in_lists():
    assert note_lines("A ***b*** `3*4`\n[c](u)\n\n2. d\n   - e") == [
        NoteLine(
            (NoteSpan("A "), NoteSpan("b", ("italic", "bold")), NoteSpan(" "), NoteSpan("3*4", ("code",)))
        ),
        NoteLine((NoteSpan("c"), NoteSpan(" (u)"))),
        NoteLine((NoteSpan("d"),), 1, "2.", gap=True),
        NoteLine((NoteSpan("e"),), 2, "•"),
    ]


def test_the_pdf_has_bold_and_bullets_and_no_marks():
    fonts = {}
    page = PdfReader(BytesIO(characters.pdf(noted()).data)).pages[0]
    text = page.extract_text(visitor_text=lambda text, _, __, font, ___: fonts.update({text.strip(): font}))
    squeezed = "".join(text.split())
    assert "DebtsOwesKixandRax,3d6*10and2d6*5.•one•inner•two3.third<b>#panic()</b>" in squeezed
    assert ("Bold" in fonts["Kix"]["/BaseFont"], "Italic" in fonts["Rax"]["/BaseFont"]) == (True, True)


def test_the_markdown_file_keeps_them_inside_their_item():
    html = "".join(MarkdownIt("commonmark").render(characters.markdown(noted())).split())
    assert "Owes<strong>Kix</strong>and<em>Rax</em>,3d6*10and2d6*5." in html
    assert "<li><p>one</p><ul><li>inner</li></ul></li>" in html
    assert "<p>&lt;b&gt;#panic()&lt;/b&gt;</p></li></ul>" in html


def test_the_terminal_shows_no_marks(tmp_path):
    characters.save(noted(), tmp_path / "vex.json")
    shown = farstar("character", "show", tmp_path / "vex.json").out
    assert "Owes Kix and Rax, 3d6*10 and 2d6*5." in shown
    assert "• inner" in shown
