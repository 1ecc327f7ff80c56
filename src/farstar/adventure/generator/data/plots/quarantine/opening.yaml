names:
  - Cabin Nine
  - The courier's cabin
purpose: To gather the three facts that only the killer fits.
look: The door has been taken off its hinges, and is still locked. Beyond it, someone in a dressing gown is
  sitting at a desk, with a pen in one hand and an open case chained to the other.
inhabitants: <patron> and <steward>.
features: There is no window, and the air vent would not pass a cat. Nothing has been moved but the breakfast
  card.
onward: [bureau, suite, club]
events:
  - id: body
    name: A very small hole
    kind: puzzle
    say: There is hardly any blood. The courier looks as if interrupted in the middle of a word.
    what: It was one thrust, from someone who had been let in. The courier lived for about a minute after the
      door shut.
    checks:
      - approach: medicine
        why: to tell what made it
        success: The shape is quite clear.
        failure: The ship's doctor tells you, in two hours.
        wins: [wound]
        anyway: [wound]
        hours: 2
  - id: door
    name: Still locked
    kind: puzzle
    say: The door is leaning against the wall, with its bolt out, keeping nobody from anything.
    what: It was fastened from the passage.
    checks:
      - approach: lock
        why: to see how
        success: You could do it yourself, with the right thing.
        failure: It takes two hours of trying.
        wins: [bolt]
        anyway: [bolt]
        hours: 2
  - id: card
    name: The breakfast card
    kind: boon
    say: The steward is standing very straight, with one hand in a pocket, and looks about to faint.
    what: <steward> took the card from the desk without thinking, and is now afraid to say so.
    checks:
      - approach: empathy
        why: to be kind
        success: <steward> gives it to you, and feels much better.
        failure: It comes out in an hour, with hiccups.
        wins: [breakfast]
        anyway: [breakfast]
        hours: 1
  - id: accusation
    name: Everybody in the saloon
    kind: excitement
    needs: [bureau-story, suite-story, club-story]
    say: The suspects have been asked to step into the first-class saloon, and have taken chairs as far apart as
      possible. A steward shuts the doors.
    what: Let the players make their case. If they name <villain>, the lights go out, and when they come on
      again the hatch of the luggage chute is swinging.
    gives: [lair]
clues:
  wound:
    name: The wound
    text: It was made by <wound>.
  bolt:
    name: The locked door
    text: <door>
  breakfast:
    name: The last order
    text: 'The courier had porridge every day of the voyage. This card is in a failing hand, and says: <order>'
