role: a crooked accountant
motive: Has been overlooked for thirty years, and means to be rich enough to be noticed.
reaction: Fussy and vain. Brave only behind guards, and helpless before paperwork.
habit: a clipboard, and a smell of peppermint
lever:
  name: The name on the papers
  text: Every lease, licence and receipt of the whole affair has been made out in <second>'s name. If it goes
    wrong, <second> alone will go to prison, and has not noticed.
gate:
  name: Papers, please
  kind: obstacle
  say: A barrier pole is down. Behind it, between armed guards, someone with a clipboard clicks a pen. "You are
    not on my list."
  what: <second> admits to <lair> anyone with the right form. Anything that bears <badge> gives <bonus>.
  react: <second> hides at the first shot, and screams orders from under the desk.
  checks:
    - approach: persuade
      why: to prove that the list is wrong
      success: <second> is mortified, and issues passes.
      failure: <second> goes to check, and the guards raise their guns.
      peace: true
  foes: [second, gang few]
  distance: 6
turn:
  name: A second opinion
  kind: boon
  say: The accountant leafs back through the clipboard, faster and faster, finding the same signature on every
    page.
  what: <second> turns witness on the spot, and signs the party in as auditors.
  needs: [the-lever]
fights: guard
temper: trader
attitude: wary
