"""The web app. A new page is a view, a line in `urls.py` and a template, all in the folder of its part.

`server/` is what every view needs, `templates/shared/` what every page needs, and `storage/` the database.
"""
