place: You are in <port> on <planet>, <sky>.
opening-when: At the start, with <hours> hours on the clock.
when: Whenever the party is led here, or thinks to come.
when-outdoors: It lies <km> km <bearing> of the start.
opening-purpose: The party takes the job, and finds its first leads.
opening-learned: The way to <onward>.
stop-purpose: This is <lure>. The party can pick up the trail here, and learn <aid>.
stop-learned: 'The way to <onward>. Also to be found, without a roll: <sign>'
secret-purpose: 'This is <lure>. Here the story turns: the party learns what is really going on.'
secret-learned: <twist> The party also learns the way to <lair>.
lair-purpose: This is <lure>. The story ends here, with three ways in and three ways to win.
lair-learned: Whatever the party has missed of the story, <villain> or <second> lets fall here.
the-lever: what would make <second> quit
the-back-way: a back way into <lair>
the-password: the password at <lair>
hang-back: Against a party of this strength, only the leader fights.
outmatched: A straight fight here is beyond this party. Let them run or try a trick, at a cost of <hurt> each.
scale: Modifiers in the text are for ability checks. On a skill check, read <bonus> as <skill-bonus>.
patron-purpose: 'The patron: <role>.'
villain-purpose: 'The villain: <role>. <plan>'
lieutenant-purpose: 'The lieutenant: <role>, who leads <gang>.'
gang-purpose: One of <gang>.
gang-reaction: Unless a scene says otherwise, they give up or run when half are down.
robot-purpose: On the other side, for as long as its orders say so.
robot-reaction: Follows its orders to the letter. It stops attacking anyone who lies still.
beast-purpose: The chief danger of <region>.
beast-reaction: It wants an easy meal, and makes off once badly hurt.
enemy-purpose: One of <enemy>.
enemy-reaction: It neither speaks nor surrenders, and will not be taken alive.
escaped-purpose: Got away from the party in “<earlier>”, and is now at <lair>.
escaped-motive: Has thought of little but the party since.
saved-purpose: Owes the party much since “<earlier>”.
saved-motive: To be able to say that the debt is paid.
strike-name: The other side makes a move
strike: Play it at the next pause, wherever the party is.
warned-name: The villain is warned
warned: <villain> knows who is coming, and hurries. Take a fifth of what is left off the deadline.
warnings-name: Warnings
warnings: Step the counter “The villain is warned” each time that it happens. After one warning, checks to slip
  or bluff past <gang> are at <penalty>. After two, <villain> cannot be surprised.
awards: The pay is <daily> a day for <days> days, danger money included. Give the full experience for meeting
  the goal in time, and about half for meeting it late. Add <reward> each if the party also uncovers the truth
  and acts on it.
awards-whole: The pay is <daily> a day for <days> days, danger money included. Give the advancement for meeting
  the goal, even late. Add <reward> each if the party also uncovers the truth and acts on it.
thing: that old piece of unfinished business
answer: <backer> was behind it, and has been afraid ever since that the party would work it out.
