"""Sheets and booklets, as PDF and Markdown."""
