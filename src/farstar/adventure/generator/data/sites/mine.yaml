names: [The Bonanza Diggings, Old Number Five, Fool's Deep]
marks: [a headframe with its wheel still turning, a spoil heap streaked bright blue, an ore cart on top of a pole]
lure: where <gang> keep a cache
look: A worked-out mine gapes beside <mark>. The rust on the rails has been rubbed bright.
inhabitants: <local>, who has lived in the upper workings for twenty years, and stays out of sight.
features: It is pitch dark. A grenade brings down the roof of any room, for <harm> to all inside.
map: cave
rooms:
  Adit: Fresh boot prints, and a chalked warning in a different hand.
  Hermit's nook: Behind a sacking curtain. Very clean.
  Flooded gallery: Waist deep. A tripwire runs just under the surface.
  Cache: Fuel, food and ammunition in two heaps, each with a tag.
people:
  local:
    role: a prospector
    motive: To have the mine quiet again. The big strike is only a metre further on.
    reaction: Shy, and out of the habit of talking. Warms to anyone who admires a rock.
events:
  - name: The wire in the water
    kind: obstacle
    say: Black water fills the tunnel. On the far side, your lights pick out stacked crates.
    what: The wire in <@flooded> fires a charge in <@cache>. Anyone who has talked to <local> knows of it, and has
      <bonus>.
    checks:
      - approach: notice
        why: to find the wire in time
        success: 'The cache is whole: the party can refill every weapon, and read both tags.'
        failure: The blast does <hurt> to whoever leads, and leaves one tag.
        wins: [near, far]
        anyway: [near]
  - name: The listener in the wall
    kind: boon
    say: A voice comes out of a crack in the rock. "You're not with the noisy ones. Do you know anything about ore?"
    what: Every word spoken in the cache carries to <@nook>, so <local> knows <aid>.
    checks:
      - approach: science
        why: to say something sensible about a sample
        success: <local> talks happily, and makes you a present of a nugget worth <tip>.
        failure: <local> puts you right, for two hours, and then talks.
        wins: [aid]
        anyway: [aid]
clues:
  near:
    name: The tag on the big heap
    text: '"For <to>, <to.way>. Stack by <to.the-mark>." Someone has added that this is <to.lure>.'
  far:
    name: The tag on the small heap
    text: '"<second>''s own. Hands off. Goes to <to>, <to.way>. Turn in at <to.the-mark>."'
