theme: saved
briefing: Word of this job has reached <old.full>, who has you to thank for how “<earlier>” ended, and who says
  that something will be waiting for you on the way.
before: <old.full> has spent a month and a good deal of money finding out about <gang>, so as to have something
  to give the party.
lead:
  name: With compliments
  kind: boon
  say: Somebody is sitting on a crate, waving both arms. It is <old>, who has brought sandwiches.
  what: The crate holds enough to refill every weapon and every medical kit. <old> has also drawn a plan of
    <lair>, which is right but for one room, and has to be talked out of coming along.
  checks:
    - approach: persuade
      why: to send <old> home
      success: <old> goes, and stays by a radio to answer any one question.
      failure: '<old> follows at a distance, and is seen: <villain> is warned.'
