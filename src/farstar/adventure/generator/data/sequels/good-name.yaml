theme: saved
briefing: You will find that you are expected. Since “<earlier>”, <old.full> has been telling everyone on three
  worlds what you did, and it has grown in the telling.
before: Thanks to <old.full>, half of <gang> believe that the party cannot be killed, and that one of them ate a
  robot.
lead:
  name: Your reputation
  kind: excitement
  say: A child asks which of you is the one who is four metres tall. Behind the child, two of <gang> have
    stopped dead. Behind them is <old>, selling a pamphlet.
  what: The two would like to be told that it is not true. If the party lives up to the pamphlet, the tale goes
    round, and one of <gang> fails to turn up for each fight that follows.
  checks:
    - approach: command
      why: to look like a legend
      success: They put down their guns, and ask you to sign something.
      failure: One of you trips over the child, and the spell is broken.
