"""Farstar's own file of random tables. Other tools' tables are in `farstar.formats.exchange.tables`."""

from farstar.adventure.tables import TableSet
from farstar.formats.native.yaml_files import YamlFormat

TABLES = YamlFormat("tables", 1, TableSet)
