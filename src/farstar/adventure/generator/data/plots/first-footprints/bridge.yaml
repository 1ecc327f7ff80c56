extra: true
names:
  - The Great Span
  - The Thousand-Year Bridge
purpose: To cross a gorge, and see what they can build.
look: A gorge opens at your feet, with a river like a thread at the bottom. Across it goes a bridge of <craft>,
  older than the colony and finer than lace.
inhabitants: Nobody. The trappers have been here with a saw.
features: A picture of it gives <bonus> to convince anyone that its builders are people. Going round takes five
  hours.
onward: [lair]
events:
  - id: span
    name: One at a time
    kind: excitement
    say: Half of the strands have been cut. The rest hum when you put a foot on them, each on its own note.
    what: The tune tells where it is safe to tread, as any child of <folk> knows.
    checks:
      - approach: notice
        why: to cross by ear
        success: It plays you over.
        failure: A strand goes. You are caught by the next, with <hurt>, and lose a day's water.
