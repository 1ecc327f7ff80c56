"""Every name of the library's four public modules is documented, and so is each public method of one."""

import ast
import inspect
import re
from dataclasses import dataclass
from functools import cached_property
from textwrap import dedent
from types import FunctionType

import pytest

from farstar import characters, dice, errors, plugin


def defined_in(module):
    for name, thing in vars(module).items():
        if not name.startswith("_") and callable(thing) and inspect.getmodule(thing) is module:
            yield thing


def exported(module):
    """Its functions and classes, with those of any module that it exports. Constants have no docstring."""
    for name in module.__all__:
        thing = vars(module)[name]
        if inspect.ismodule(thing):
            yield from defined_in(thing)
        elif inspect.isclass(thing) or inspect.isfunction(inspect.unwrap(thing)):
            yield thing


PUBLIC = [*exported(characters), *exported(dice), *exported(plugin), *defined_in(errors)]


def methods(cls):
    """Those that it inherits from Farstar's own classes too, but not pydantic's."""
    ours = [base for base in cls.__mro__ if base is cls or base.__module__.startswith("farstar")]
    for base in ours:
        for name, member in vars(base).items():
            # An annotated name is a field, even if its default is a function.
            if name.startswith("_") or name in inspect.get_annotations(base):
                continue
            if isinstance(member, FunctionType | classmethod | staticmethod | property | cached_property):
                yield name, getattr(cls, name)


def undocumented(thing):
    # Read from the source, since a dataclass makes up a docstring for itself.
    if not ast.get_docstring(ast.parse(dedent(inspect.getsource(thing))).body[0]):
        yield thing.__name__
    if inspect.isclass(thing):
        # An override may rely on the docstring of the method that it overrides.
        yield from (f"{thing.__name__}.{name}" for name, one in methods(thing) if not inspect.getdoc(one))


def test_every_public_name_has_a_docstring():
    assert {characters.act, characters.actions.Buy, dice.totals, plugin.Step, errors.RuleError} <= set(PUBLIC)
    assert [name for thing in PUBLIC for name in undocumented(thing)] == []


def test_a_missing_docstring_is_noticed():
    @dataclass
    class Lamp:
        oil: int

        def light(self):
            return True

        @property
        def lit(self):
            return self.oil > 0

    assert list(undocumented(Lamp)) == ["Lamp", "Lamp.light", "Lamp.lit"]


def arguments_documented(function):
    section = re.search(r"^Args:\n((?: .*\n?)+)", inspect.getdoc(function) or "", re.MULTILINE)
    return re.findall(r"^    \*?(\w+): ", section[1], re.MULTILINE) if section else []


@pytest.mark.parametrize("module", [characters, dice, plugin], ids=lambda module: module.__name__)
def test_documented_arguments_exist(module):
    things = list(exported(module))
    things += [one for cls in filter(inspect.isclass, things) for _, one in methods(cls) if callable(one)]
    documented = {thing: names for thing in things if (names := arguments_documented(thing))}
    assert documented
    for thing, names in documented.items():
        assert set(names) <= set(inspect.signature(thing).parameters), thing.__qualname__
