extra: true
names:
  - The scrapyard
  - Rust Corner
purpose: To fetch the one machine that is too stupid to obey.
look: Dead machinery is heaped as high as a house. From under a tarpaulin sticks out a funnel.
inhabitants: <local>, who has refused to leave.
features: It is an hour there and back. The robots avoid the place, as people do a graveyard.
onward: [opening, school]
people:
  local:
    role: a scrap dealer
    look: Is the same colour as the stock.
    motive: Has always said that it would come to this.
    reaction: Will lend anything to anyone who admits that.
    temper: trader
events:
  - id: roller
    name: Old Faithful
    kind: boon
    say: '"No brain at all," says the dealer, and pulls off the sheet. It is a steam roller.'
    what: In the gateway it takes two off any one attack.
    checks:
      - approach: machine
        why: to get up steam
        success: It goes home at a walk, through everything.
        failure: It takes two hours to light.
        hours: 2
