# The words of adventures that were generated without countdowns. A reroll writes such an adventure again to find
# what its referee has edited, so these must stay exactly as they are.
phrases:
  clock-name: The clock
  clock: The party has <hours> hours from the briefing. The crawler crosses a hex in half an hour. Visiting every
    setting takes about <needed> hours, with two at each and ten of sleep after every ten on the move. When time runs
    out, <deadline>
  warnings: Keep count each time that <villain> is warned. At one, checks to slip into <lair> or bluff a way in are at
    <penalty>. At two, <villain> cannot be surprised. At three, <villain> hurries, and the clock loses five hours. A
    party that loses a fight wakes five hours later, locked up at <lair>, with its gear in the next room.
deadlines:
  company-town: the shaft is blown. There is air below for twenty hours, and digging the survivors out earns half pay.
  ransom: <villain> takes the money, and leaves <heir> sealed in with an hour of air. A rescue then earns half pay.
rules:
  black-box: 'Count what the party can show: the fuel line, a sample of the <dummy>, the living pilot, the recorder,
    the true manifest. Each piece after the first gives <bonus> to sway anyone about the case, at most twice over.
    With three, the insurers add <reward> to each share.'
  first-footprints: An hour's work and <check science> charts a setting; a failure takes a second hour. Whoever charts
    a place may name it. <patron> adds <tip> to each share for every one. After two are charted, the pattern of paths
    shows that someone planned them, and checks to understand <folk> are at <bonus>.
  landfall: An hour's work and <check science> charts a setting; a failure takes a second hour. Whoever charts a place
    may name it, and earns the party <tip> each. The first chart shows that the country has been ravaged before, the
    second that it happens every <cycle>, and the third gives <bonus> to convince anyone of it.
  ransom: <villain> telephones <patron> every ten hours, and the party can be patched in. Twice in the adventure, a
    good excuse and <check persuade> adds three hours to the clock. On a failure <villain> is warned. Anyone who asks
    to hear the hostage gets one sentence, and <heir> uses it to say sorry.
events:
  She turns over:
    what: The roof of <@sleeping> falls in three rounds. <scholar> has gone back for a notebook.
  The bonfire:
    what: The bunting will catch in two rounds. Among the papers is the duty roster of <gang>.
  Above the melt:
    what: In <@furnace>, the skip tips three rounds after <villain> pulls the lever. The recorder survives a minute in
      the melt, and there are tongs.
  Lights out:
    what: In <@control>, <villain> needs five undisturbed rounds to start the transmitter early. The waking signal is
      in <@study>.
  Stampede:
    what: The drone is looking for the party. If it is not shot down within three rounds, <villain> is warned.
  A parting gift:
    what: There are three rounds in which to reach <@store>. The blast would bring down the blackboard, on which
      <second> drew the gang's next move.
  The gate machine:
    what: <second> built the shutter at <lair>. It closes in three rounds, and takes two hours to cut through.
  The benefactor:
    react: <gang> fight while <villain> burns pages. After five rounds only the last page is left, which is enough.
