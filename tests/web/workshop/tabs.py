"""A browser tab without the browser: it reads a served page, and sends what the page's scripts would."""

import json
from dataclasses import dataclass, field
from html.parser import HTMLParser
from uuid import uuid4

from farstar.adventure.model import Adventure
from farstar.formats.native.adventures import ADVENTURE
from tests.web.support import upload

EMPTY = {"input", "meta", "link", "br", "img", "hr"}


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict
    parent: "Element | None" = field(default=None, repr=False)
    children: list = field(default_factory=list, repr=False)

    def __getitem__(self, name):
        return self.attributes.get(name) or ""

    def __contains__(self, name):
        return name in self.attributes

    def all(self, *tags, having=""):
        found = []
        for child in self.children:
            if isinstance(child, Element):
                if (not tags or child.tag in tags) and (not having or having in child):
                    found.append(child)
                found += child.all(*tags, having=having)
        return found

    def closest(self, attribute):
        return self if attribute in self else self.parent and self.parent.closest(attribute)

    @property
    def text(self):
        return "".join(one if isinstance(one, str) else one.text for one in self.children)

    @property
    def label(self):
        return self["aria-label"] or " ".join(self.text.split())

    @property
    def controls(self):
        return self.all("input", "select", "textarea", having="name")

    @property
    def value(self):
        if self.tag == "select":
            options = self.all("option")
            picked = next((one for one in options if "selected" in one), options[0])
            return picked.attributes.get("value", picked.text)
        return self.text.removeprefix("\n") if self.tag == "textarea" else self["value"]

    @property
    def entries(self):
        """The values of each name, as a browser would send them."""
        entries = {}
        for one in self.controls:
            if one["type"] != "file" and (one["type"] not in ("checkbox", "radio") or "checked" in one):
                entries.setdefault(one["name"], []).append(one.value)
        return entries


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = self.root = Element("", {})

    def handle_starttag(self, tag, attrs):
        self.open.children.append(element := Element(tag, dict(attrs), self.open))
        if tag not in EMPTY:
            self.open = element

    def handle_endtag(self, tag):
        if tag not in EMPTY:
            assert tag == self.open.tag, f"<{self.open.tag}> is closed by </{tag}>"
            self.open = self.open.parent

    def handle_data(self, data):
        self.open.children.append(data)


def parsed(html):
    reader = _Reader()
    reader.feed(html)
    return reader.root


class Tab:
    def __init__(self, client, address):
        self.client, self.address, self.spell = client, address, uuid4().hex
        self.home = address.partition("?")[0]
        self.reload()

    def reload(self):
        self.page = parsed(self.client.get(self.address).raise_for_status().text)
        return self

    def at(self, query):
        return Tab(self.client, f"{self.home}?{query}")

    def post(self, address, data, files=None):
        headers = {"HX-Request": "true", "Idempotency-Key": uuid4().hex}
        return self.client.post(address, data=data, files=files, headers=headers)

    def box(self, name):
        return next(one for one in self.page.all(having="data-field") if one["data-field"] == name)

    def shows(self, name):
        return [value for value in self.box(name).entries.get(name, []) if value]

    def type(self, name, *values, **more):
        """Answers one self-saving field."""
        box = self.box(name)
        data = {"owner": box.closest("data-owner")["data-owner"], "field": name, "row": box["data-row"]}
        data |= {"value": list(values), "seen": box["data-began"], "spell": self.spell}
        reply, seen = self.save("", data | more)
        box.attributes["data-began"] = seen or box["data-began"]
        return reply

    def save(self, verb, data):
        query = self.page.all(having="data-query")[0]["data-query"]
        reply = self.post(f"{self.home}/save?{query}&do={verb}", data)
        if reply.status_code != 200:
            return reply, None
        receipt = json.loads(parsed(reply.text).all("data")[0]["value"])
        for one in self.page.all(having="data-stamp"):
            one.attributes["data-stamp"] = receipt["stamps"].get(one["data-stamp"]) or one["data-stamp"]
        for name, (_, now) in receipt["renamed"].items():
            self.box(name).attributes["data-began"] = json.dumps([now])
        return reply, receipt["seen"]

    def send(self, button, files=None, **typed):
        """What pressing this button sends, with `typed` in the fields of its form."""
        poster = button.closest("hx-post")
        data = poster.entries | ({button["name"]: button["value"]} if "name" in button else {}) | typed
        if poster["data-stamp"]:
            data["stamp"] = poster["data-stamp"]
        return self.post(poster["hx-post"], data, files)

    def button(self, label, place=0):
        return [one for one in self.page.all("button") if one.label.startswith(label)][place]

    def press(self, label, place=0, **typed):
        """Presses a button that is accepted, and shows the page that comes back."""
        reply = self.send(self.button(label, place), **typed)
        assert reply.status_code == 200, reply.text
        self.page = parsed(reply.text)
        return self

    def stored(self):
        return ADVENTURE.loads(self.client.get(f"{self.home}/file").content)


def choice(reply, label):
    """The value of a button of the question in this reply."""
    return next(one["value"] for one in parsed(reply.text).all("button") if one.label.startswith(label))


def shelved(client, **fields):
    adventure = Adventure.model_validate(
        {"system": "frontier", "title": "Errand", **fields, "id": uuid4().hex}
    )
    reply = upload(client, "/adventures/import", ADVENTURE.dumps(adventure)).raise_for_status()
    return Tab(client, reply.url.path)
