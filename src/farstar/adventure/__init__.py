"""Adventures, with their random tables and maps.

An adventure's parts refer to each other by id. A name in a text is only text, so that a referee writes prose and the
file stays readable. Renaming therefore rewrites every text that used the name, in one change.
"""
