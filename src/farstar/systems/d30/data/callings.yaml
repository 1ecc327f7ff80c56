# Ideas for quick characters. They are not the class templates of the setting books.
callings:
  - {id: psion, name: Psion, category: PMP, psionic: true, skills: [Telepathy, Meditation, Pistol shooting],
     gear: [pistol, first-aid-kit], provenance: default, about: Left the school that trained the gift.}
  - {id: priest, name: Priest, category: PMP, skills: [Healing, Oratory, Mace fighting],
     gear: [mace, ritual-kit, first-aid-kit], provenance: default, about: Keeps the faith far from any temple.}
  - {id: mage, name: Mage, category: PMP, skills: [Occult lore, Spellcraft, Staff fighting],
     gear: [staff, ritual-kit], provenance: default, about: Seeks the rest of a half-burned book.}
  - {id: soldier, name: Soldier, category: MMW, skills: [Marksmanship, Tactics, First aid],
     gear: [rifle, first-aid-kit], provenance: default, about: Was paid off after a war that nobody won.}
  - {id: duellist, name: Duellist, category: MMW, skills: [Swordplay, Intimidation, Athletics],
     gear: [sword, rope], provenance: default, about: Won one duel too many to stay at home.}
  - {id: scout, name: Scout, category: MMW, skills: [Archery, Tracking, Survival],
     gear: [bow, survival-kit, binoculars], provenance: default, about: Grew up beyond the last fence.}
  - {id: engineer, name: Engineer, category: TS, skills: [Engineering, Electronics, Baton fighting],
     gear: [shock-baton, tool-kit], provenance: default, about: Kept an old freighter flying for years.}
  - {id: doctor, name: Doctor, category: TS, skills: [Medicine, Biology, Pistol shooting],
     gear: [pistol, medical-kit], provenance: default, about: Ran the only clinic in a mining town.}
  - {id: scientist, name: Scientist, category: TS, skills: [Chemistry, Research, Pistol shooting],
     gear: [pistol, science-kit], provenance: default, about: Has a theory and needs the proof.}
  - {id: burglar, name: Burglar, category: DR, skills: [Lockpicking, Stealth, Knife fighting],
     gear: [knife, lockpicks, rope], provenance: default, about: Stole something that is still being looked for.}
  - {id: trader, name: Trader, category: DR, skills: [Haggling, Appraisal, Pistol shooting],
     gear: [pistol, hand-computer], provenance: default, about: Owes money in three ports.}
  - {id: spy, name: Spy, category: DR, skills: [Disguise, Deception, Pistol shooting],
     gear: [pistol, disguise-kit], provenance: default, about: Has had no orders for a year.}

lists:
  - {id: travelling-gear, name: Travelling gear, provenance: default,
     entries: [backpack, rations, canteen, lamp, radio]}
  - {id: given-names, name: Given names, provenance: default,
     entries: [Anka, Bram, Cass, Dario, Edda, Fen, Greer, Halim, Ines, Joss, Kiri, Lowell, Mirren, Nico, Oona,
               Pavel, Renna, Soren, Tamsin, Ulric, Vesna, Wren, Yusuf, Zadie]}
  - {id: family-names, name: Family names, provenance: default,
     entries: [Achterberg, Brandt, Calloway, Drummond, Esker, Farrow, Galt, Hollis, Ibarra, Jessop, Kovar,
               Lindqvist, Marsh, Nakai, Okoro, Prewitt, Quill, Rourke, Sabine, Thorne, Varga, Winslow]}
  - {id: looks, name: Looks, provenance: default,
     entries: [Tall and stooping, Cropped grey hair, A scar through one eyebrow, Freckled and quick to grin,
               A long patched coat, Tattooed hands, Never a hair out of place, Weathered and watchful]}
