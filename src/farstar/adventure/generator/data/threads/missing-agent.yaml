theme: information
briefing: Before you go, a quiet person named <guest.full> asks a favour. An agent who was watching <gang> has
  died, leaving a report hidden somewhere in these parts. It says who sells them their guns, and is worth
  <reward> each.
before: <gang> are armed by the quartermaster of the <port> militia. An agent found out, and hid the report in
  two halves before <second.full> caught up.
goal: Also recover both halves of the dead agent's report.
guest:
  role: an officer of the intelligence service
  motive: Trained the agent, and wants it to have been worth it.
  reaction: Never says anything twice. Tells the party to look for a chalk fish.
room:
  name: Armoury
  say: Long green crates are stacked to the roof, each with a shiny patch where a number has been filed off.
  note: They came from the <port> militia. A small fish is chalked on one near the bottom.
lead:
  name: The chalk fish
  kind: puzzle
  say: Low on a post, someone has chalked a fish. It has seven scales, and is looking at the ground.
  what: The cache is seven paces off, the way that the fish is facing. It holds half a page, torn lengthwise.
  checks:
    - approach: notice
      why: to find the cache
      success: It is a tin, under a flat stone.
      failure: The party digs for two hours before finding it.
      wins: [thread]
      anyway: [thread]
      hours: 2
clue:
  name: Half a report
  text: '"The guns come from... who is paid through... I have put the rest where they will never look, in their own
    armoury at <lair>. Follow the fish."'
payoff:
  name: The other half
  kind: puzzle
  say: The fish on this crate has its mouth open. The crate is full of grenades.
  what: The page is in <@armoury>, rolled up inside the one dummy. It names the militia's quartermaster. The
    party may fill its pockets too.
  checks:
    - approach: explosives
      why: to pick out the dummy
      success: It unscrews.
      failure: The first choice is a smoke grenade, and <villain> is warned. The second is right.
