he: [Anders, Bastian, Corin, Davit, Elio, Farid, Goran, Idris, Joren, Kaito, Lazlo, Mateo, Oren, Rafe, Sanjay,
      Tobias, Abel, Bruno, Caspar, Dmitri, Emeka, Fintan, Gideon, Hamish, Imre, Jonas, Kwame, Leander, Milos,
      Nikhil, Osric, Pavel, Quentin, Ravi, Soren, Tariq, Ulric, Vikram, Wendell, Xavier, Yusuf, Zoltan, Ansel,
      Barnaby, Cormac, Desmond, Evander, Florian, Gustav, Hideo, Isidore, Jasper, Konrad, Lucan, Magnus, Nestor,
      Otto, Piet, Ramon, Silas]
she: [Adaeze, Beatrix, Calla, Dagny, Esme, Freya, Hana, Ilse, Juno, Leonie, Maren, Nadia, Odile, Petra, Rosalind,
  Yara, Amara, Bronwen, Cosima, Delphine, Edda, Farah, Greta, Hester, Imogen, Jolanta, Keiko, Lucia, Mireille,
      Noor, Ottilie, Paloma, Quilla, Renata, Sunniva, Thandi, Una, Vesna, Wilhelmina, Ximena, Yvette, Zofia,
      Agnes, Birgit, Clemence, Dorrit, Elspeth, Fenella, Gita, Honor, Ingrid, Josune, Katya, Liesl, Marisol,
      Nerys, Oona, Priya, Ruth, Signe]
families: [Abara, Achebe, Brandt, Bellamy, Castellan, Crewe, Dunmore, Delacroix, Eskola, Farrow, Fontaine, Galt,
      Greaves, Hollis, Ibarra, Jessop, Kovar, Kincaid, Lindqvist, Mbeki, Moreau, Nakai, Okoro, Prewitt, Quill,
      Rourke, Sandoval, Thorne, Ueda, Varga, Winslow, Yardley, Zeller, Adair, Amundsen, Ashgrove, Azikiwe,
      Baptiste, Barlow, Bergstrom, Blackwood, Bukhari, Calloway, Carvalho, Chaudhry, Colquhoun, Cortez, Dacosta,
      Danforth, Devlin, Dragomir, Duquesne, Eberhart, Ekwueme, Ellery, Endicott, Esposito, Fairweather, Falkner,
      Figueroa, Fujita, Gallagher, Garrick, Goldstein, Grimaldi, Gunnarsen, Haddad, Halloran, Hargreave, Hoshino,
  Huxtable, Ingram, Irigoyen, Isherwood, Ivanov, Jablonski, Jarrow, Jellicoe, Juarez, Kaminsky, Kerrigan,
      Khumalo, Kirkbride, Kuroda, Laroche, Lockhart, Loxley, Lubanga, Macready, Malhotra, Marchetti, Mercer,
      Molnar, Montague, Navarro, Nguyen, Nordahl, Novak, Obuya, Ogilvy, Oyelaran, Pacheco, Pemberton, Petrakis,
      Polk, Quarrie, Quintero, Radcliffe, Rasmussen, Redfern, Rinaldi, Rostova, Saarinen, Salazar, Sinclair,
      Somerled, Strand, Szabo, Takeda, Talbot, Tremaine, Tulloch, Umarov, Underhill, Urquhart, Valdez, Vance,
      Verhoeven, Villiers, Wainwright, Wexler, Whitlock, Wojcik, Xiang, Yamada, Yelland, Yeo, Zabala, Ziegler,
      Zuniga]
looks:
  - Wears a coat that was made for somebody larger.
  - Speaks so softly that people lean in.
  - Never sits with a door behind.
  - Carries a dented flask, and offers it to nobody.
  - Has an old burn on one hand, and rubs it when thinking.
  - Repeats the last word of any question before answering.
  - Is spotlessly clean, whatever the weather.
  - Wears two watches, set to different worlds.
  - Stands very still, and a little too close.
  - Keeps taking a pen apart and putting it together.
  - Has a voice like a gravel chute.
  - Wears a faded ribbon from some forgotten contest.
  - Counts things aloud without noticing.
  - Is always eating something out of a paper bag.
  - Writes everything down on one cuff.
  - Has a cough that comes on before bad news.
  - Finishes your sentences for you, wrongly.
  - Hums one bar of a tune, over and over.
  - Sniffs every drink before trusting it.
  - Wears a string of keys to doors that no longer exist.
  - Laughs a full second after everyone else.
  - Has a pencil behind everything that will hold one.
  - Talks to machines politely, and to people less so.
  - Is wrapped in three scarves of different colours.
  - Gives the exact time whenever there is a silence.
  - Carries a potted plant everywhere, to give it a change.
  - Never uses one word where a proverb will do.
  - Smells strongly of engine oil and oranges.
  - Walks backwards out of every room.
  - Takes notes on you, and does not hide it.
  - Has a medal, and wears it on the inside.
  - Whispers the important parts.
  - 'Polishes things absently: cups, door handles, your sleeve.'
  - Calls everyone "neighbour".
  - Keeps a small lizard in one pocket, and consults it.
  - Is out of breath, however long you wait.
  - Apologises to furniture.
  - Wears a hat with a bullet hole, and will not discuss it.
  - Draws diagrams in spilled drink.
  - Has not sat down in living memory.
badges:
  - a white hand
  - a broken cog
  - three yellow bars
  - a black sun
  - a red key
  - a coiled blue eel
  - an hourglass on its side
  - a green anvil
  - two crossed spoons
  - a silver moth
  - an open eye
  - a knotted rope
  - a blue lantern
  - a cracked bell
  - a fish with legs
  - a five-spoked wheel
  - a red feather
  - an empty crown
ways:
  - <km> km <bearing> of <port>
  - some <km> km out of <port> to the <bearing>
  - <km> km to the <bearing> of <port>
wrinkles:
  obstacle:
    - A bystander blunders into the middle of it, and must be got clear.
    - 'The light fails just as it starts: everyone is at <penalty> until someone makes more.'
    - <second> is listening over an open radio. Unless it is switched off, <villain> is warned.
    - A fuel drum has been holed, and the pool is spreading. Any flame does <harm> to those in it.
  puzzle:
    - One of <gang> has been here first, and left a false answer. A failure costs two more hours.
    - 'There is very little time: one try only, before somebody comes.'
    - <patron> calls with a half-remembered detail. It is worth <bonus>, if anyone listens.
    - A piece is missing, and a passing child has it. The price is a good story.
  boon:
    - 'There is a price: a promise that the party must keep once this is over.'
    - One of <gang> is watching from a distance. Unless the watcher is caught, <villain> is warned.
    - It comes with a keepsake that the guards at <lair> will recognise, worth <bonus> with them once.
  excitement:
    - A parked <truck> starts to roll, with nobody in it.
    - Somebody is filming. By nightfall all <port> will have seen how the party behaved.
    - A piece of the party's gear goes flying. It can be saved, but only by taking <penalty> on the check.
