suspect: biologist
names:
  - The Menagerie
  - The Department of Biology
purpose: To question the biologist.
look: There are two hundred cages, each with a chart, and each with a knitted animal in it.
inhabitants: <biologist>, and a rustling in the ceiling.
features: The real animals are in the roof, and drop on anyone who raises a voice.
onward: [physics, machines]
events:
  - id: cages
    name: Subject doing well
    kind: puzzle
    say: '"They are very quiet today," says the professor, standing in front of a rabbit with button eyes.'
    what: No experiment has been done here for years. Asked about it gently, <biologist> talks.
    guilty: The animals will not come near <biologist>, and all face one spot on the floor.
    checks:
      - approach: empathy
        why: to ask what their names are
        success: <biologist> calls them down, and introduces you.
        failure: You get the story after two hours, and a bite.
        wins: [story]
        anyway: [story]
        hours: 2
clues:
  story:
    name: The biologist's account
    text: '"I could not do it to them. I give a sandwich lunch for the first-years every day, to keep them from looking
      in the cages. No, nothing here eats seed. They are all carnivores." The first-years agree.'
    guilty: '"I have moved on to larger subjects. I never take lunch, I go and think. Did you know that after every
      great dying there is a great flowering?" Birdseed trickles from one pocket.'
