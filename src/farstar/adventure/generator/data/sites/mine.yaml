names:
  - The Bonanza Diggings
  - Old Number Five
  - Fool's Deep
marks:
  - a headframe with its wheel still turning
  - a spoil heap streaked bright blue
  - an ore cart on top of a pole
lure: where <gang> keep a cache
look: A worked-out mine gapes beside <mark>. The rust on the rails has been rubbed bright.
inhabitants: <local>, who has lived in the upper workings for twenty years, and stays out of sight.
features: It is pitch dark. A grenade brings down the roof of any room, for <harm> to all inside.
map: cave
people:
  local:
    role: a prospector
    motive: To have the mine quiet again. The big strike is only a metre further on.
    reaction: Shy, and out of the habit of talking. Warms to anyone who admires a rock.
events:
  - name: The wire in the water
    kind: obstacle
    say: Black water fills the tunnel. On the far side, your lights pick out stacked crates.
    what: The wire in <@flooded> fires a charge in <@cache>. Anyone who has talked to <local> knows of it, and
      has <bonus>.
    checks:
      - approach: notice
        why: to find the wire in time
        success: 'The cache is whole: the party can refill every weapon, and read both tags.'
        failure: The blast does <hurt> to whoever leads, and leaves one tag.
        wins: [near, far]
        anyway: [near]
    room: flooded
  - name: The listener in the wall
    kind: boon
    say: A voice comes out of a crack in the rock. "You're not with the noisy ones. Do you know anything about
      ore?"
    what: Every word spoken in the cache carries to <@nook>, so <local> knows <aid>.
    checks:
      - approach: science
        why: to say something sensible about a sample
        success: <local> talks happily, and makes you a present of a nugget worth <tip>.
        failure: <local> puts you right, for two hours, and then talks.
        wins: [aid]
        anyway: [aid]
        hours: 2
    room: adit
clues:
  near:
    name: The tag on the big heap
    text: '"For <to>, <to.way>. Stack by <to.the-mark>." Someone has added that this is <to.lure>.'
  far:
    name: The tag on the small heap
    text: "\"<second>'s own. Hands off. Goes to <to>, <to.way>. Turn in at <to.the-mark>.\""
rooms:
  - name: Adit
    say: Rails run into the hill, under beams that have bowed like ribs. TURN BACK is chalked on one, and has
      been corrected to PLEASE TURN BACK.
    note: The boot prints are those of <gang>. The chalk is <local>'s.
  - name: Hermit's nook
    say: Behind a sacking curtain are a swept floor, a cot and four hundred rocks, each with a label.
    note: <local> slips out by a crack when anyone comes, and talks from inside the wall.
  - name: Flooded gallery
    say: The rails dip under black water. Drips fall from the roof, and one line of ripples does not spread as
      it should.
    note: It is waist deep, and the tripwire is what breaks the ripples.
  - name: Cache
    say: Crates are stacked in two heaps under a tarpaulin, each heap with a tag on a string.
    note: A day's work for thieves. The charge is between the heaps.
things:
  - id: crates
    kind: container
    name: The gang's crates
    room: cache
    look: Army surplus, with the numbers burned off.
    unlocked: true
    goods: {ammunition: 3, food: 1}
