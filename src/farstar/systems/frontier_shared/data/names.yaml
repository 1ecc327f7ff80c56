names:
  - id: dralasite
    name: Dralasite names
    about: Soft, round sounds that a bellows can make.
    provenance: default
    words:
      - - [Bol, Blu, Dob, Drum, Dwo, Fol, Glo, Grom, Gul, Hob, Lum, Mol, Mur, Ob, Oom, Plo, Rol, Sool, Wob]
        - [ba, bo, dal, dor, gan, go, lo, loo, mar, mo, nar, po, ram, van]
      - - [Ab, Bur, Dol, Em, Gob, Hul, Ol, Pod, Thum, Ul, Vol, Wum]
        - [aloo, ble, ford, ish, ola, omo, oon, osh, ub, umo]

  - id: human
    name: Human names
    about: A given name and a family name, worn smooth by life in the colonies.
    provenance: default
    words:
      - - [Adaeze, Alden, Amara, Anders, Asha, Bastian, Bryn, Calla, Cassian, Corin, Dara, Davit, Edda, Elio,
           Esme, Farid, Freya, Galen, Hana, Idris, Ilse, Imani, Jace, Joren, Juno, Kaito, Keira, Lazlo, Lena,
           Maren, Mateo, Mira, Nadia, Niko, Odile, Oren, Petra, Quinn, Rafe, Renna, Sanjay, Sela, Tamsin,
           Teo, Una, Vera, Wren, Xavi, Yara, Zane]
      - - [Ash, Bel, Brand, Cal, Carr, Dray, Ever, Fal, Gar, Hal, Iver, Kes, Lor, Mar, Nor, Oka, Pell, Ros,
           Tal, Var]
        - [ani, court, den, dez, ford, kov, land, mont, rick, son, ton, wick]

  - id: vrusk
    name: Vrusk names
    about: Clicks and buzzes, with the name of the trade house last.
    provenance: default
    words:
      - - ["Ch'", "K'", "Kr'", "Kz'", "R'", "Sk'", "T'", "Tk'", "Tz'", "V'", "Z'", "Zh'"]
        - [cha, ka, ki, kla, kri, ra, ta, ti, tri, va, za, zi]
        - [k, kt, l, sk, t, x, z]
      - - [Chak, Ikt, Kaz, Klik, Krix, Rakt, Skiv, Tak, Tchal, Vizk, Xat, Zik]
        - [-Chi, -Ka, -Kor, -Rix, -Tal, -Tik, -Vek, -Za]

  - id: yazirian
    name: Yazirian names
    about: A growled given name, and an honour name that tells of a life-enemy.
    provenance: default
    words:
      - - [Ba, Bra, Cha, Dha, Ge, Gra, Ha, Hro, Ja, Ka, Kha, Ma, Ra, Rhe, Sha, Tho, Va, Ya, Ye, Zho]
        - [grah, kar, khan, ko, nag, rah, rek, ril, rosh, ru, sha, zar]
      - - [Ash, Beast, Chain, Dark, Doubt, Frost, Pirate, Plague, Storm, Tyrant, Void, Worm]
        - [bane, breaker, chaser, foe, hunter, render, stalker, tamer]

  - id: sathar
    name: Sathar names
    about: The hisses that Frontier listening posts write down.
    provenance: default
    words:
      - - [Hss, Iss, Ksh, Oss, Sh, Sk, Sl, Ss, Sth, Sz, Thr, Xss]
        - [aa, ae, ee, i, o, u, y]
        - [lith, rath, sar, sesh, shul, sk, ss, th, thas, vis]
      - - [Esh, Ith, Sath, Shal, Ul, Zis]
        - [ak, ess, ith, oss, ur]
