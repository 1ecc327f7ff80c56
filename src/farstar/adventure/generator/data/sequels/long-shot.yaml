theme: escaped
briefing: Somebody has also been sending you spent cartridges, one a day, each with a name scratched on it. The
  writing is that of <old.full>, whom you did not catch in “<earlier>”.
before: <old.full> lost everything to the party, and has hired on with <gang> for no pay, on condition of being
  sent after them. Between tries, <old> sleeps at <lair>.
goal: Also put an end to <old.full>'s grudge.
lead:
  name: The last cartridge
  kind: obstacle
  say: Something smacks into the ground between your feet. The sound of the shot arrives afterwards, and then a
    familiar voice on the <radio>. "That was to get your attention."
  what: <old> has had days to choose this spot, and has hard cover. There is a gully that leads round behind it.
  react: <old> fights until badly hurt, and then asks what else there was to do.
  foes: [old]
  distance: 50
  checks:
    - approach: sneak
      why: to work round by the gully
      success: You find <old> talking to an empty field, and it is over.
      failure: You are seen halfway.
      peace: true
