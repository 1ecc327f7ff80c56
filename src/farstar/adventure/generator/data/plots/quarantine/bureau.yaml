suspect: purser
names:
  - The purser's office
  - The bureau on A Deck
purpose: To question the keeper of the keys.
look: There is a brass grille, a bell, and a wall of little hooks. Behind the wall, somebody sneezes.
inhabitants: <purser>, and a family of five in the stationery cupboard.
features: The office has a list of every trunk that went ashore, and whose it was.
onward: [suite, club]
events:
  - id: cupboard
    name: Regulation forty
    kind: puzzle
    say: '"That was the pipes," says the purser. The pipes are told to hush.'
    what: The accounts show cabins that are empty and use hot water. Faced with that, <purser> talks.
    guilty: There is a clean patch on the desk, in the shape of a paper knife.
    checks:
      - approach: computer
        why: to compare the berths with the baths
        success: <purser> pulls down the blind.
        failure: It takes two hours, and the cupboard gives itself up.
        wins: [story]
        anyway: [story]
        hours: 2
clues:
  story:
    name: The purser's account
    text: '"They had nowhere else to go, and they pay a little. I lent them my pass key, to get to the bathroom, and
      I sat up all night with the baby." The whole family agrees. The paper knife is on the desk, and is made of rubber.'
    guilty: "\"A few guests, yes. They sleep very soundly, as I give them something. The pass key never leaves me.
      My paper knife? I must have packed it.\" One trunk went to <lair> under the purser's own seal."
