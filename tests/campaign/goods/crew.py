"""A table whose characters have just the gear that a test names."""

from farstar import characters
from farstar.campaign.core.context import system_of
from farstar.campaign.core.state import REFEREE
from farstar.campaign.goods.views import goods_view
from farstar.formats.native.characters import CHARACTER
from tests.campaign.goods.ledger import totals
from tests.campaign.players import Table


class Crew(Table):
    def __init__(self, rik=None, tess=None, system="frontier", **tess_is):
        rik = characters.enter(system, "Rik", {"credits": 100}, gear=rik or {})
        tess = characters.enter(system, "Tess", {"credits": 100, **tess_is}, gear=tess or {})
        super().__init__(system, (rik, tess))

    def moved(self, by, do, **fields):
        """Gives a command that must leave the sum of all goods as it is."""
        before = totals(self.campaign)
        number = self.do(by, do, **fields)
        assert totals(self.campaign) == before
        return number

    def give(self, by, source, to, item=None, **fields):
        return self.moved(by, "give", source=source, to=to, item=item, **fields)

    def use(self, key, counter, amount):
        return self.change(REFEREE, key, "tally", counters={counter: amount})

    def own(self, key, name, count=1, **fields):
        return self.change(REFEREE, key, "gain", item=name, count=count, own={"name": name, **fields})

    def order(self, do, faces=None, **fields):
        return self.do(REFEREE, "fight", faces, order={"do": do, **fields})

    def foes(self, gear, name="Pirate", **how):
        if not self.campaign.fight:
            self.do(REFEREE, "new-fight")
        opponent = {"id": name.lower(), "system": self.founded.system, "name": name, "gear": gear}
        self.order("add", opponent=opponent, **{"distance": 1, **how})

    def fell(self, *who):
        return self.order("damage", who=who, points=500)

    def gear(self, key):
        return self.campaign.characters[key].gear

    def states(self, key):
        return system_of(self.campaign).states(self.campaign.characters[key])

    def has(self, key):
        """What the referee's page lists for a holder."""
        view = goods_view(self.campaign, REFEREE)
        holder = next(
            one
            for one in (view.locker, *view.characters, *view.companions, *view.fallen, *view.others)
            if one.key == key
        )
        return [(lot.count, lot.name, lot.left) for lot in holder.lots]

    def file(self, key):
        return CHARACTER.loads(CHARACTER.dumps(self.campaign.characters[key]))

    def breaches(self):
        findings = (one for key in self.campaign.characters for one in characters.audit(self.file(key)))
        return [one.message for one in findings if one.level == "error"]
