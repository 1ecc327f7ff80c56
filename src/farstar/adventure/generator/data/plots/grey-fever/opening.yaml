names:
  - The fever ward
  - The school infirmary
purpose: To gather the three facts that only the culprit fits.
look: The beds go on through three rooms and out into the yard. One has been screened off, and is not being
  visited.
inhabitants: <patron>; <tinker>, who has come to help and is being spat at; and the body of a nurse.
features: The nurse said yesterday that she had an idea, and went out to ask somebody about it. She was found in
  the canal.
onward: [charity, waterworks, bakery]
events:
  - id: nurse
    name: Behind the screen
    kind: puzzle
    say: They have written "drowned" on the label. Her right hand is still shut.
    what: She was hit first, and caught hold of whoever did it.
    checks:
      - approach: medicine
        why: to examine her
        success: You find the blow, and open the hand.
        failure: It takes two hours, and <patron> finds it.
        wins: [sleeve]
        anyway: [sleeve]
        hours: 2
  - id: spared
    name: Who is not here
    kind: puzzle
    say: '"Everybody asks who has got it," says the tinker, straightening your buckle. "Nobody asks who has not."'
    what: <tinker> goes to every back door in town, and has noticed. She will tell someone who treats her as a
      witness.
    checks:
      - approach: empathy
        why: to be worth telling
        success: She gives you the list.
        failure: You get it by knocking on doors, in three hours.
        wins: [well]
        anyway: [well]
        hours: 3
  - id: accusation
    name: Before the council
    kind: excitement
    needs: [charity-story, waterworks-story, bakery-story]
    say: The council has been fetched from its dinner, and all three suspects have been given chairs. "Well?"
      says the health officer. "Which?"
    what: Let the players make their case. If they name <villain>, <villain.he> asks for a glass of water, and
      goes out by the window. The way leads along the canal.
    gives: [lair]
things:
  - id: admissions
    kind: computer
    name: The admissions book
    look: It has every case, by date, and nobody has had time to add it up.
    level: 1
    files:
      - name: Cases by day
        text: They come in waves. Each wave is on <peak>.
        to: [waves]
clues:
  sleeve:
    name: The nurse's hand
    text: She was struck from behind. In her fist is a scrap of cuff, with <trace> on it.
  well:
    name: Who has been spared
    text: In every sick street there are a few who are well. They are <spared>.
  waves:
    name: The waves
    text: New cases come once a week, on <peak>.
