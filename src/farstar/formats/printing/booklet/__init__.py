"""An adventure laid out for the table."""

from farstar.formats.printing.booklet.markdown import booklet_markdown
from farstar.formats.printing.booklet.pdf import booklet_pdf

__all__ = ["booklet_markdown", "booklet_pdf"]
