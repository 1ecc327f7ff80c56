"""Things and vehicles in D30 Basic. It has no catalogue: the Game Lord names each, and the skill that works it."""

from farstar import plugin as fs

# The attribute that serves where the Game Lord has named no skill. For any other job it is INT.
_ATTRIBUTES = {
    **dict.fromkeys(("open-locks", "stealth", "concealment"), "PD"),
    **dict.fromkeys(("empathy", "persuasion", "communication", "hypnosis"), "CA"),
}


class D30Machines(fs.MachineRules):
    reflexes, will, riding_modifier = "PD", "IE", -3

    def usual_skill(self, job: str) -> str:
        return _ATTRIBUTES.get(job, "INT")
