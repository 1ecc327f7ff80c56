"""An adventure's file."""

from farstar.adventure.model import Adventure
from farstar.formats.native.yaml_files import YamlFormat

ADVENTURE = YamlFormat("adventure", 1, Adventure)
