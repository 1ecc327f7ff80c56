"""Lantern: a whole rule system, with fights but no skills or gear. The manual holds this same code."""

from farstar import plugin as fs

ABILITIES = [
    fs.Record(id="GRT", name="Grit", about="Enduring things.", provenance="default"),
    fs.Record(id="WIT", name="Wit", about="Noticing things.", provenance="default"),
]
CALLINGS = (fs.Choice(id="keeper", name="Keeper"), fs.Choice(id="seeker", name="Seeker"))


def set_scores(character, answer):
    character.scores.update(answer.amounts)
    return "Rolled Grit {GRT} and Wit {WIT}".format(**answer.amounts)


def set_calling(character, answer):
    character.choices["calling"] = answer.picks[0]
    return f"Became a {answer.picks[0]}"


class Lantern(fs.RuleSystem):
    id = "lantern"
    name = "Lantern"
    about = "Two abilities and two dice."
    abilities = ABILITIES

    def steps(self):
        rolls = fs.Rolls("Roll Grit and Wit", tuple(fs.Throw(a.id, a.name, "1d6+3") for a in ABILITIES))
        return [
            fs.Step("abilities", "Abilities", lambda character: rolls, set_scores, label="rolled"),
            fs.Step(
                "calling",
                "Calling",
                lambda character: fs.Pick("Choose a calling", CALLINGS),
                set_calling,
                lambda character, chooser: fs.Answer(picks=(chooser.choice(CALLINGS).id,)),
            ),
            fs.name_step(lambda character, chooser: chooser.choice(["Ash", "Wick"])),
        ]

    def paper(self):
        scores = (fs.PaperField(id=a.id, name=a.name, bounds=(1, 12), store="scores") for a in ABILITIES)
        return [*scores, fs.PaperField(id="calling", name="Calling", choices=CALLINGS, store="choices")]

    def enter(self, character, entry):
        character.choices.setdefault("calling", "keeper")
        for ability in ABILITIES:
            character.scores.setdefault(ability.id, 6)

    def identity(self, character):
        return [("Calling", character.choices.get("calling", "").title())]

    def pools(self, character):
        flame = fs.total("flame", "Flame", [fs.Term(2 * character.score("GRT"), "twice Grit")])
        return [fs.Pool("wounds", "Flame", flame, character.count("wounds"))]

    def sections(self, character):
        scores = tuple(self.ability(character, a) for a in ABILITIES)
        return [fs.Section("abilities", "Abilities", "scores", scores)]

    def checks(self, character):
        return [fs.Check(self.ability(character, a), "2d6") for a in ABILITIES]

    def award(self, character, amount, roller):
        character.add("xp", amount)
        return f"Awarded {amount} XP"

    def improvements(self, character):
        barred = "" if character.count("xp") >= 5 else "A point costs 5 XP."
        return [
            fs.Improvement(
                id=a.id,
                name=a.name,
                group="Abilities",
                now=str(character.scores[a.id]),
                then=str(character.scores[a.id] + 1),
                price="5 XP",
                barred=barred,
            )
            for a in ABILITIES
        ]

    def improve(self, character, what, roller):
        character.add("xp", -5)
        character.scores[what] += 1

    def reference(self):
        return [fs.article(a, "ability") for a in ABILITIES]

    def combat(self):
        return LanternFights(self)


class Blows(fs.AttackRules):
    """Everyone hits by rolling at or under Grit on 2d6."""

    def weapons(self, fighter):
        grit = fighter.score("GRT").terms
        yield fs.Strike("staff", "Staff", grit, melee=True, damage="1d6")
        if not fighter.foe:
            yield fs.Strike("flare", "Flare", grit, damage="1d4", kind="light", ranges=(10, 30))

    def natural(self, fighter, key, attack):
        return fs.Strike.of(key, attack, fighter.score("GRT").terms)

    def to_hit(self, attack):
        strike, terms = attack.strike, [*attack.actor.effect_terms, attack.modifier]
        if strike.band(attack.actor.distance(attack.target)) == 1:
            terms.append(fs.Term(-2, "long range"))
        needed = fs.total(strike.id, strike.name, [*strike.terms, *terms])
        return fs.ToHit(fs.Check(needed, "2d6"), shown=needed, sure=attack.target_snared)


class NightThings(fs.Bestiary):
    def ready_made(self):
        claws = fs.NaturalAttack(name="Claws", damage="1d3", rate=2)
        coil = fs.NaturalAttack(name="Coil", snares="WIT")
        pale = fs.Trait(effect="halves", against=("light",))
        return [
            fs.Opponent(
                id="wight",
                system="lantern",
                name="Wight",
                kind="creature",
                stats={"GRT": 5},
                attacks=(claws, coil),
                traits=(pale,),
            )
        ]


class LanternFights(fs.CombatRules):
    attacks = Blows()
    bestiary_class = NightThings
    stats = [fs.Stat(a.id, a.name, 6, (1, 12)) for a in ABILITIES]
    attack_kinds = [fs.Named(id="light", name="Light")]

    def speed(self, fighters):
        return fs.Speed("1d6", fighters[0].score("WIT"))

    def pace(self, fighter):
        return 12

    def offers(self, scene, actor):
        def rekindle():
            scene.heal(actor, 2)

        yield from super().offers(scene, actor)
        barred = "" if actor.health.lost else f"{actor.name} is burning bright."
        yield fs.Offer.simple(fs.Manoeuvre("rekindle", "Rekindle", "care", barred=barred), rekindle)
