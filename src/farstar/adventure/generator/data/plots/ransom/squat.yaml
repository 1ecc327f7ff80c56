names:
  - The Free University
  - The old tram shed
purpose: To learn whose idea it was, and what will make <heir> come home.
look: Banners hang from the rafters, over a duplicator and a great many unwashed mugs. Somebody has just gone
  out of the back window.
inhabitants: <friend>, halfway up a drainpipe.
features: The students will hide, feed or impersonate anybody, if it is put to a vote.
onward: [chandler, lair]
events:
  - id: pipe
    name: Point of order
    kind: excitement
    say: The drainpipe comes away from the wall, slowly, with someone on it. "I can explain," the someone says,
      going past.
    what: <friend> has been beaten once by <gang> already, and takes the party for more of them.
    checks:
      - approach: strength
        why: to catch <friend.him>
        success: <friend> tells you everything, from your arms.
        failure: You break the fall, for <hurt>, and are told everything.
        wins: [truth]
        anyway: [truth]
clues:
  truth:
    name: Whose idea it was
    text: '"It was for <cause>. We wrote it all down, and <heir> signed it, and now the captain has it in the safe.
      <heir> thinks that it means twenty years. Nobody will get <heir.him> off that ship while that paper exists."'
    to: [lair]
