names:
  - Last Chance Store
  - Halfway House
  - The Weigh Station
marks:
  - a wind pump with one red blade
  - a rocket stage laid on its side for a roof
  - a sign made of old licence plates
lure: where <gang> buy their supplies on credit
look: A store and a fuel pump huddle beside <mark>. The front window has been boarded up recently.
inhabitants: <local>, and two collectors from <gang>, who arrive an hour after the party.
features: Fuel and common gear are sold at half as much again. The counter is armoured, and gives hard cover.
people:
  local:
    role: a storekeeper
    motive: <gang> owe <local.him> four months' money, and broke the window when <local.he> asked for it.
    reaction: Sells anything, information included. Gives it away to whoever stands up for <local.him>.
events:
  - name: The account book
    kind: puzzle
    say: The storekeeper turns a ledger to face you, and looks hard at the ceiling. "I never discuss my
      customers."
    what: One account is marked only with <badge>. Its deliveries give fuel used instead of addresses, and the
      store's <truck> does eight kilometres to the litre.
    checks:
      - approach: reason
        why: to turn litres into places
        success: Two places fit.
        failure: One place is plain. The other is lost under a coffee stain.
        wins: [near, far]
        anyway: [near]
  - name: The collectors call
    kind: obstacle
    say: Two figures walk in and begin filling a sack. One of them picks up a jar, looks at the storekeeper, and
      lets it drop.
    what: They have not noticed the party. If they are seen off, <local> remembers <aid>, and opens the medicine
      chest.
    react: They are bullies, and a long way from help. If either reaches the <truck> radio, <villain> is warned.
    foes: [gang few]
    checks:
      - approach: command
        why: to face them down
        success: They pay for the jar, and leave on foot.
        failure: They draw. <local> is just as grateful afterwards.
        wins: [aid]
        anyway: [aid]
        peace: true
    distance: 6
clues:
  near:
    name: The weekly delivery
    text: The account pays for a weekly run to <to>, <to.way>. The <truck> stops by <to.mark>. The driver says
      it is <to.lure>.
  far:
    name: The special order
    text: One rush order went to <to>, <to.way>. <second> signed for it in person, beside <to.mark>.
things:
  - id: chest
    kind: container
    name: The medicine chest
    look: It is kept under the counter, for friends.
    unlocked: true
    hidden: true
    goods: {medicine: 2}
