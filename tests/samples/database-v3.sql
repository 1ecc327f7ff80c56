BEGIN TRANSACTION;
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'web','0001_initial','2026-12-25 22:29:39.514194');
INSERT INTO "django_migrations" VALUES(2,'web','0002_kept','2026-12-25 22:29:39.521866');
INSERT INTO "django_migrations" VALUES(3,'web','0003_revision','2026-12-25 22:29:39.533617');
CREATE TABLE "web_kept" ("id" varchar(24) NOT NULL PRIMARY KEY, "kind" varchar(24) NOT NULL, "origin" varchar(80) NOT NULL, "system" varchar(80) NOT NULL, "name" varchar(80) NOT NULL, "text" text NOT NULL, "deleted" bool NOT NULL, "changed" datetime NOT NULL);
INSERT INTO "web_kept" VALUES('a2624d7b9c19a434','opponent','quickdeath','frontier','Quickdeath','{
 "format": "farstar-opponent",
 "version": 1,
 "id": "quickdeath",
 "system": "frontier",
 "name": "Quickdeath",
 "kind": "creature",
 "about": "A large carnivore that outruns almost anything, wears its own armour and throws poisoned darts. ◊ In the tracker, the maw attacks as well as the claws.",
 "provenance": "book",
 "number": "1d2",
 "stats": {
  "STA": 180,
  "RS": 75,
  "attack": 70
 },
 "choices": {
  "size": "large",
  "move": "very-fast"
 },
 "skills": {},
 "gear": {},
 "attacks": [
  {
   "name": "Claws",
   "damage": "6d10",
   "kind": "",
   "reach": 0,
   "ranges": [],
   "rate": 1,
   "merges": false,
   "extra": false,
   "every": 1,
   "stuns": false,
   "later_damage": "",
   "later_rounds": "",
   "snares": ""
  },
  {
   "name": "Dart",
   "damage": "",
   "to_hit": 60,
   "kind": "",
   "reach": 0,
   "ranges": [
    10,
    20,
    30,
    40,
    50
   ],
   "rate": 1,
   "merges": false,
   "extra": false,
   "every": 1,
   "stuns": false,
   "affliction": {
    "kind": "poison",
    "strength": 10,
    "duration": 3,
    "fatal": false
   },
   "later_damage": "",
   "later_rounds": "",
   "snares": ""
  },
  {
   "name": "Maw",
   "damage": "10",
   "kind": "",
   "reach": 0,
   "ranges": [],
   "rate": 1,
   "merges": false,
   "extra": true,
   "every": 1,
   "stuns": false,
   "later_damage": "",
   "later_rounds": "",
   "snares": ""
  }
 ],
 "traits": [
  {
   "effect": "immune",
   "against": [
    "needle"
   ],
   "amount": 0,
   "about": "Needlers do nothing to it."
  },
  {
   "effect": "halves",
   "against": [
    "laser",
    "projectile"
   ],
   "amount": 0,
   "about": "Lasers and projectiles do half damage."
  }
 ]
}
',0,'2026-12-25 22:29:44.541052');
INSERT INTO "web_kept" VALUES('c49053274f50fd9d','adventure','salt-mine','frontier','The Salt Mine','{
 "format": "farstar-adventure",
 "version": 1,
 "id": "salt-mine",
 "system": "frontier",
 "title": "The Salt Mine",
 "themes": [
  "retrieve"
 ],
 "briefing": "Fetch the payroll from the mine.",
 "before": "The foreman hid it.",
 "goal": "Bring back the payroll.",
 "obstacles": "A lock and a guard.",
 "start": "gate",
 "settings": [
  {
   "id": "gate",
   "name": "The gate",
   "purpose": "To find a way in.",
   "when": "",
   "learned": "",
   "look": "A fence, white with salt.",
   "inhabitants": "",
   "features": "",
   "leads_to": [],
   "map": "yard",
   "key": "1"
  },
  {
   "id": "office",
   "name": "The office",
   "purpose": "To find the payroll.",
   "when": "",
   "learned": "",
   "look": "",
   "inhabitants": "",
   "features": "",
   "leads_to": [],
   "map": "yard",
   "key": "2"
  }
 ],
 "events": [
  {
   "id": "lock",
   "name": "The padlock",
   "kind": "puzzle",
   "setting": "gate",
   "read_aloud": "The gate is chained.",
   "elements": "",
   "reactions": "",
   "cast": [],
   "checks": [
    {
     "what": "open-locks",
     "modifier": 10,
     "against": 2,
     "why": "",
     "success": "It opens, and a note falls out.",
     "success_leads_to": [
      "note"
     ],
     "failure": "They climb over.",
     "failure_leads_to": [
      "office"
     ]
    }
   ],
   "foes": [],
   "leads_to": []
  },
  {
   "id": "showdown",
   "name": "The night guard",
   "kind": "obstacle",
   "setting": "office",
   "read_aloud": "",
   "elements": "",
   "reactions": "",
   "cast": [],
   "checks": [],
   "foes": [
    {
     "who": "guard",
     "count": 2,
     "distance": 10,
     "hidden": false
    }
   ],
   "leads_to": [
    "goal"
   ]
  }
 ],
 "clues": [
  {
   "id": "note",
   "name": "A note",
   "text": "Café closed. The money is in the office.",
   "leads_to": [
    "office"
   ]
  }
 ],
 "random_events": [
  {
   "id": "weather",
   "name": "Weather",
   "chance": 30,
   "hours": 5.0,
   "settings": [],
   "text": "",
   "event": "",
   "table": "Winds",
   "once": false
  }
 ],
 "tables": [
  {
   "name": "Winds",
   "about": "",
   "dice": "",
   "once": true,
   "rows": [
    {
     "roll": "1-7",
     "weight": 1,
     "text": "Dust for [[1d10]] minutes",
     "once": false
    },
    {
     "roll": "8-10",
     "weight": 1,
     "text": "A salt storm",
     "once": false
    }
   ]
  }
 ],
 "cast": [
  {
   "id": "guard",
   "name": "Guard",
   "purpose": "To keep the payroll.",
   "motive": "",
   "look": "",
   "reaction": "",
   "statistics": {
    "id": "guard",
    "system": "frontier",
    "name": "Guard",
    "kind": "npc",
    "about": "",
    "provenance": "default",
    "number": "",
    "stats": {
     "STA": 30
    },
    "choices": {},
    "skills": {},
    "gear": {
     "nightstick": 1
    },
    "attacks": [],
    "traits": []
   }
  }
 ],
 "special_rules": [
  {
   "id": "glare",
   "name": "Glare",
   "text": "By day, shots are at -10."
  }
 ],
 "outline": "The gate, and then the office.",
 "awards": {
  "pay": 1200,
  "experience": 3,
  "terms": ""
 },
 "loose_ends": [
  "The foreman is still at large."
 ],
 "maps": {
  "yard": {
   "kind": "interior",
   "name": "The yard",
   "look": "outpost",
   "metres": 2,
   "cells": "###########\n+...+...S.#\n###########\n",
   "keys": [
    {
     "label": "1",
     "name": "Gate",
     "at": [
      1,
      1
     ],
     "note": ""
    },
    {
     "label": "2",
     "name": "Office",
     "at": [
      6,
      1
     ],
     "note": ""
    },
    {
     "label": "3",
     "name": "Hiding place",
     "at": [
      9,
      1
     ],
     "note": "The payroll is here."
    }
   ]
  }
 },
 "locked": []
}
',0,'2026-12-25 22:29:44.665631');
CREATE TABLE "web_logged" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "audience" text NOT NULL, "once" varchar(64) NULL, "event" text NOT NULL, "table_id" varchar(24) NOT NULL REFERENCES "web_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_event_a_number" UNIQUE ("table_id", "number"), CONSTRAINT "one_event_a_request" UNIQUE ("table_id", "once"));
INSERT INTO "web_logged" VALUES(1,1,'|everyone|',NULL,'{"number":1,"at":"2026-12-25T22:29:42.344377Z","seat":"referee","told":[{"to":"everyone","kind":"table","who":"Ann","text":"sat down at the table","detail":"","roll":null,"success":null}],"patches":[{"do":"put","shelf":"seats","key":"s1","before":null,"after":{"name":"Ann","revoked":false}}],"undoes":null,"own":false,"real_dice":false}','a3c743031b866868');
INSERT INTO "web_logged" VALUES(2,2,'|everyone||s1|',NULL,'{"number":2,"at":"2026-12-25T22:29:43.035914Z","seat":"s1","told":[{"to":"everyone","kind":"table","who":"Rik","text":"joined the party","detail":"","roll":null,"success":null},{"to":"s1","kind":"table","who":"Rik","text":"has numbers taken on trust","detail":"Entered from paper: the starting scores, skills and gear are taken on trust.","roll":null,"success":null}],"patches":[{"do":"arrived","key":"c2","character":{"id":"46041f8591a25009","system":"frontier","name":"Rik","options":[],"choices":{"race":"human","psa":"military"},"scores":{"DEX":50,"STR":45,"STA":45,"RS":45,"INT":45,"LOG":45,"PER":45,"LDR":45},"skills":{"beam":2},"health_rolls":{},"counters":{"credits":300},"gear":{"laser-pistol":1,"powerclip":1},"stowed":{},"own_items":{},"effects":{},"details":{},"packs":{},"history":[{"action":{"do":"enter","name":"Rik","values":{"DEX":"50"},"skills":{"beam":2},"gear":{"laser pistol":1,"powerclip":1}},"summary":"Entered from paper","label":"from paper","dice":[],"changes":[{"part":"choices","key":"race","before":null,"after":"human"},{"part":"choices","key":"psa","before":null,"after":"military"},{"part":"scores","key":"DEX","before":null,"after":50},{"part":"scores","key":"STR","before":null,"after":45},{"part":"scores","key":"STA","before":null,"after":45},{"part":"scores","key":"RS","before":null,"after":45},{"part":"scores","key":"INT","before":null,"after":45},{"part":"scores","key":"LOG","before":null,"after":45},{"part":"scores","key":"PER","before":null,"after":45},{"part":"scores","key":"LDR","before":null,"after":45},{"part":"skills","key":"beam","before":null,"after":2},{"part":"counters","key":"credits","before":null,"after":300},{"part":"gear","key":"laser-pistol","before":null,"after":1},{"part":"gear","key":"powerclip","before":null,"after":1},{"part":"name","key":"name","before":"","after":"Rik"}]}],"portrait":null}},{"do":"put","shelf":"places","key":"c2","before":null,"after":{"seat":"s1","retired":false}}],"undoes":null,"own":false,"real_dice":false}','a3c743031b866868');
INSERT INTO "web_logged" VALUES(3,3,'|everyone|',NULL,'{"number":3,"at":"2026-12-25T22:29:43.198718Z","seat":"referee","told":[{"to":"everyone","kind":"table","who":"Referee","text":"changed the house rules: added Rim rules","detail":"Adds: Piloting, Hard Landing, Café flask, Dock rat\nReplaces: Smart rope\nChanges: Knife (cost 12; from Our book, page 40), Sword (damage 5d10), Vrusk (modifiers), Base ability score (rows)\nTurns on: Automatic results","roll":null,"success":null}],"patches":[{"do":"put","shelf":"packs","key":"Rim rules","before":null,"after":{"name":"Rim rules","system":"frontier","about":"What our table does differently.","priority":0,"options":{"automatic_checks":true},"add":{"skills":[{"id":"piloting","name":"Piloting","area":"technological","about":"Flying a shuttle."}],"subskills":[{"id":"hard-landing","name":"Hard Landing","skill":"piloting","base":40}],"gear":[{"id":"cafe-flask","name":"Café flask","category":"Gear","cost":7,"kg":0.5}],"opponents":[{"id":"dock-rat","name":"Dock rat","kind":"creature","stats":{"STA":12,"RS":60,"attack":40},"attacks":[{"name":"Bite","damage":"1d10"}]}]},"replace":{"gear":[{"id":"rope","name":"Smart rope","category":"Gear","cost":40}]},"change":{"weapons":[{"id":"knife","cost":12,"source":"Our book, page 40"},{"id":"sword","damage":"5d10"}],"races":[{"id":"vrusk","modifiers":{"STR/STA":0}}],"tables":[{"id":"base-score","rows":[["01-50",40],["51-00",60]]}]}}},{"do":"changed","character":"c2","number":2,"entry":{"action":{"do":"packs","attach":[{"name":"Rim rules","system":"frontier","about":"What our table does differently.","priority":0,"options":{"automatic_checks":true},"add":{"skills":[{"id":"piloting","name":"Piloting","area":"technological","about":"Flying a shuttle."}],"subskills":[{"id":"hard-landing","name":"Hard Landing","skill":"piloting","base":40}],"gear":[{"id":"cafe-flask","name":"Café flask","category":"Gear","cost":7,"kg":0.5}],"opponents":[{"id":"dock-rat","name":"Dock rat","kind":"creature","stats":{"STA":12,"RS":60,"attack":40},"attacks":[{"name":"Bite","damage":"1d10"}]}]},"replace":{"gear":[{"id":"rope","name":"Smart rope","category":"Gear","cost":40}]},"change":{"weapons":[{"id":"knife","cost":12,"source":"Our book, page 40"},{"id":"sword","damage":"5d10"}],"races":[{"id":"vrusk","modifiers":{"STR/STA":0}}],"tables":[{"id":"base-score","rows":[["01-50",40],["51-00",60]]}]}}],"remove":[]},"summary":"House rules: added Rim rules","label":"house rules","dice":[],"changes":[{"part":"packs","key":"Rim rules","before":null,"after":{"name":"Rim rules","system":"frontier","about":"What our table does differently.","priority":0,"options":{"automatic_checks":true},"add":{"skills":[{"id":"piloting","name":"Piloting","area":"technological","about":"Flying a shuttle."}],"subskills":[{"id":"hard-landing","name":"Hard Landing","skill":"piloting","base":40}],"gear":[{"id":"cafe-flask","name":"Café flask","category":"Gear","cost":7,"kg":0.5}],"opponents":[{"id":"dock-rat","name":"Dock rat","kind":"creature","stats":{"STA":12,"RS":60,"attack":40},"attacks":[{"name":"Bite","damage":"1d10"}]}]},"replace":{"gear":[{"id":"rope","name":"Smart rope","category":"Gear","cost":40}]},"change":{"weapons":[{"id":"knife","cost":12,"source":"Our book, page 40"},{"id":"sword","damage":"5d10"}],"races":[{"id":"vrusk","modifiers":{"STR/STA":0}}],"tables":[{"id":"base-score","rows":[["01-50",40],["51-00",60]]}]}}}]}}],"undoes":null,"own":false,"real_dice":false}','a3c743031b866868');
INSERT INTO "web_logged" VALUES(4,4,'|everyone|',NULL,'{"number":4,"at":"2026-12-25T22:29:44.168884Z","seat":"referee","told":[{"to":"everyone","kind":"story","who":"Errand","text":"The adventure begins.","detail":"","roll":null,"success":null},{"to":"everyone","kind":"story","who":"Camp","text":"Tents.","detail":"","roll":null,"success":null}],"patches":[{"do":"put","shelf":"adventures","key":"now","before":null,"after":{"id":"a","system":"frontier","title":"Errand","themes":[],"briefing":"","before":"Xyzzy did it.","goal":"","obstacles":"","start":"","settings":[{"id":"camp","name":"Camp","purpose":"Xyzzy","when":"","learned":"","look":"Tents.","inhabitants":"","features":"","leads_to":[],"map":"wilds","key":""},{"id":"hall","name":"Hall","purpose":"","when":"","learned":"","look":"Dust.","inhabitants":"","features":"Xyzzy","leads_to":[],"map":"base","key":"1"}],"events":[{"id":"ambush","name":"Xyzzy strikes","kind":"obstacle","setting":"hall","read_aloud":"A click.","elements":"","reactions":"","cast":[],"checks":[{"what":"INT","modifier":-10,"against":null,"why":"Xyzzy","success":"","success_leads_to":[],"failure":"","failure_leads_to":[]}],"foes":[{"who":"thug","count":1,"distance":10,"hidden":false}],"leads_to":[]}],"clues":[{"id":"note","name":"A note","text":"Go north.","leads_to":[]},{"id":"x","name":"Xyzzy","text":"Xyzzy","leads_to":[]}],"random_events":[],"tables":[],"cast":[{"id":"thug","name":"Thug","purpose":"","motive":"Xyzzy","look":"","reaction":"","statistics":{"id":"thug","system":"frontier","name":"Thug","kind":"npc","about":"","provenance":"default","number":"","stats":{"STA":47},"choices":{},"skills":{},"gear":{"club":1},"attacks":[],"traits":[]}}],"special_rules":[],"outline":"","awards":{"pay":50,"experience":4,"terms":""},"loose_ends":[],"maps":{"base":{"kind":"interior","name":"Base","look":"outpost","metres":2,"cells":"###################\n#.............S.t.#\n#.............#...#\n###################\n","keys":[{"label":"1","name":"Hall","at":[1,1],"note":""},{"label":"2","name":"Xyzzy vault","at":[15,1],"note":""}]},"wilds":{"kind":"wilderness","name":"Wilds","metres":6000,"cells":".\n.\nM\n.\n.\n","keys":[{"label":"1","name":"Camp","at":[0,0],"note":""},{"label":"2","name":"Hall","at":[0,4],"note":""}]}},"locked":[],"origin":null}},{"do":"put","shelf":"stories","key":"now","before":null,"after":{"began":4,"setting":"camp","map":"wilds","seconds":0,"walked":0,"told":["camp"],"sprung":[],"done":[],"used":[],"awarded":false}},{"do":"put","shelf":"revealed","key":"wilds","before":null,"after":"3"},{"do":"put","shelf":"tokens","key":"party on wilds","before":null,"after":{"map":"wilds","at":[0,0]}}],"undoes":null,"own":false,"real_dice":false}','a3c743031b866868');
INSERT INTO "web_logged" VALUES(5,5,'|everyone|',NULL,'{"number":5,"at":"2026-12-25T22:29:44.233379Z","seat":"referee","told":[{"to":"everyone","kind":"table","who":"Day 1, 03:00","text":"3 hours later.","detail":"","roll":null,"success":null}],"patches":[{"do":"put","shelf":"stories","key":"now","before":{"began":4,"setting":"camp","map":"wilds","seconds":0,"walked":0,"told":["camp"],"sprung":[],"done":[],"used":[],"awarded":false},"after":{"began":4,"setting":"camp","map":"wilds","seconds":10800,"walked":0,"told":["camp"],"sprung":[],"done":[],"used":[],"awarded":false}}],"undoes":null,"own":false,"real_dice":false}','a3c743031b866868');
INSERT INTO "web_logged" VALUES(6,6,'|everyone|',NULL,'{"number":6,"at":"2026-12-25T22:29:44.263840Z","seat":"referee","told":[{"to":"everyone","kind":"story","who":"Hall","text":"Dust.","detail":"","roll":null,"success":null}],"patches":[{"do":"put","shelf":"stories","key":"now","before":{"began":4,"setting":"camp","map":"wilds","seconds":10800,"walked":0,"told":["camp"],"sprung":[],"done":[],"used":[],"awarded":false},"after":{"began":4,"setting":"hall","map":"base","seconds":10800,"walked":0,"told":["camp","hall"],"sprung":[],"done":[],"used":[],"awarded":false}},{"do":"put","shelf":"revealed","key":"base","before":null,"after":"fffe1fffc3fff87fff"},{"do":"put","shelf":"tokens","key":"c2","before":null,"after":{"map":"base","at":[1,1]}},{"do":"put","shelf":"revealed","key":"wilds","before":"3","after":"1b"},{"do":"put","shelf":"tokens","key":"party on wilds","before":{"map":"wilds","at":[0,0]},"after":{"map":"wilds","at":[0,4]}}],"undoes":null,"own":false,"real_dice":false}','a3c743031b866868');
INSERT INTO "web_logged" VALUES(7,7,'|everyone|',NULL,'{"number":7,"at":"2026-12-25T22:29:44.294094Z","seat":"referee","told":[{"to":"everyone","kind":"story","who":"A note","text":"Go north.","detail":"","roll":null,"success":null}],"patches":[{"do":"put","shelf":"stories","key":"now","before":{"began":4,"setting":"hall","map":"base","seconds":10800,"walked":0,"told":["camp","hall"],"sprung":[],"done":[],"used":[],"awarded":false},"after":{"began":4,"setting":"hall","map":"base","seconds":10800,"walked":0,"told":["camp","hall","note"],"sprung":[],"done":[],"used":[],"awarded":false}}],"undoes":null,"own":false,"real_dice":false}','a3c743031b866868');
INSERT INTO "web_logged" VALUES(8,8,'|everyone|',NULL,'{"number":8,"at":"2026-12-25T22:29:44.316743Z","seat":"referee","told":[{"to":"everyone","kind":"fight","who":"","text":"A fight is brewing.","detail":"","roll":null,"success":null},{"to":"everyone","kind":"fight","who":"","text":"Thug joins the fight.","detail":"","roll":null,"success":null}],"patches":[{"do":"put","shelf":"fights","key":"now","before":null,"after":{"phase":"setup","round":0,"by_hand":false,"combatants":[{"id":"c2","side":"Party","position":0,"stance":"walking","cover":"none","effects":[],"memo":{},"group":"","name":"","hidden":false,"counters":{},"gear":{},"initiative":null,"tiebreak":0,"started":false,"acted":false,"done":false,"used":{},"together":null},{"id":"thug-1","side":"Foes","position":10,"stance":"walking","cover":"none","effects":[],"memo":{},"group":"group-1","name":"Thug","hidden":false,"counters":{},"gear":{"club":1},"initiative":null,"tiebreak":0,"started":false,"acted":false,"done":false,"used":{},"together":null}],"opponents":{"group-1":{"id":"thug","system":"frontier","name":"Thug","kind":"npc","about":"","provenance":"default","number":"","stats":{"STA":47},"choices":{},"skills":{},"gear":{"club":1},"attacks":[],"traits":[]}}}},{"do":"put","shelf":"tokens","key":"thug-1","before":null,"after":{"map":"base","at":[6,1]}}],"undoes":null,"own":false,"real_dice":false}','a3c743031b866868');
INSERT INTO "web_logged" VALUES(9,9,'|everyone||referee|',NULL,'{"number":9,"at":"2026-12-25T22:29:44.360340Z","seat":"referee","told":[{"to":"everyone","kind":"fight","who":"","text":"Round 1.","detail":"","roll":null,"success":null},{"to":"everyone","kind":"fight","who":"","text":"Initiative for Party: 15.","detail":"1d10 [10], +5 = 5 RS 45 / 10, rounded up","roll":null,"success":null},{"to":"referee","kind":"fight","who":"","text":"Initiative for Foes: 6.","detail":"1d10 [1], +5 = 5 RS 45 / 10, rounded up","roll":null,"success":null}],"patches":[{"do":"put","shelf":"fights","key":"now","before":{"phase":"setup","round":0,"by_hand":false,"combatants":[{"id":"c2","side":"Party","position":0,"stance":"walking","cover":"none","effects":[],"memo":{},"group":"","name":"","hidden":false,"counters":{},"gear":{},"initiative":null,"tiebreak":0,"started":false,"acted":false,"done":false,"used":{},"together":null},{"id":"thug-1","side":"Foes","position":10,"stance":"walking","cover":"none","effects":[],"memo":{},"group":"group-1","name":"Thug","hidden":false,"counters":{},"gear":{"club":1},"initiative":null,"tiebreak":0,"started":false,"acted":false,"done":false,"used":{},"together":null}],"opponents":{"group-1":{"id":"thug","system":"frontier","name":"Thug","kind":"npc","about":"","provenance":"default","number":"","stats":{"STA":47},"choices":{},"skills":{},"gear":{"club":1},"attacks":[],"traits":[]}}},"after":{"phase":"fighting","round":1,"by_hand":false,"combatants":[{"id":"c2","side":"Party","position":0,"stance":"walking","cover":"none","effects":[],"memo":{},"group":"","name":"","hidden":false,"counters":{},"gear":{},"initiative":15,"tiebreak":45,"started":true,"acted":false,"done":false,"used":{},"together":null},{"id":"thug-1","side":"Foes","position":10,"stance":"walking","cover":"none","effects":[],"memo":{},"group":"group-1","name":"Thug","hidden":false,"counters":{},"gear":{"club":1},"initiative":6,"tiebreak":45,"started":false,"acted":false,"done":false,"used":{},"together":null}],"opponents":{"group-1":{"id":"thug","system":"frontier","name":"Thug","kind":"npc","about":"","provenance":"default","number":"","stats":{"STA":47},"choices":{},"skills":{},"gear":{"club":1},"attacks":[],"traits":[]}}}}],"undoes":null,"own":false,"real_dice":true}','a3c743031b866868');
INSERT INTO "web_logged" VALUES(10,10,'|players||referee|',NULL,'{"number":10,"at":"2026-12-25T22:29:44.411069Z","seat":"referee","told":[{"to":"referee","kind":"fight","who":"","text":"Thug is hurt: wounded. It takes 7 damage: Stamina 40 of 47.","detail":"","roll":null,"success":null},{"to":"players","kind":"fight","who":"","text":"Thug is hurt: wounded.","detail":"","roll":null,"success":null}],"patches":[{"do":"put","shelf":"fights","key":"now","before":{"phase":"fighting","round":1,"by_hand":false,"combatants":[{"id":"c2","side":"Party","position":0,"stance":"walking","cover":"none","effects":[],"memo":{},"group":"","name":"","hidden":false,"counters":{},"gear":{},"initiative":15,"tiebreak":45,"started":true,"acted":false,"done":false,"used":{},"together":null},{"id":"thug-1","side":"Foes","position":10,"stance":"walking","cover":"none","effects":[],"memo":{},"group":"group-1","name":"Thug","hidden":false,"counters":{},"gear":{"club":1},"initiative":6,"tiebreak":45,"started":false,"acted":false,"done":false,"used":{},"together":null}],"opponents":{"group-1":{"id":"thug","system":"frontier","name":"Thug","kind":"npc","about":"","provenance":"default","number":"","stats":{"STA":47},"choices":{},"skills":{},"gear":{"club":1},"attacks":[],"traits":[]}}},"after":{"phase":"fighting","round":1,"by_hand":false,"combatants":[{"id":"c2","side":"Party","position":0,"stance":"walking","cover":"none","effects":[],"memo":{},"group":"","name":"","hidden":false,"counters":{},"gear":{},"initiative":15,"tiebreak":45,"started":true,"acted":false,"done":false,"used":{},"together":null},{"id":"thug-1","side":"Foes","position":10,"stance":"walking","cover":"none","effects":[],"memo":{},"group":"group-1","name":"Thug","hidden":false,"counters":{"wounds":7},"gear":{"club":1},"initiative":6,"tiebreak":45,"started":false,"acted":false,"done":false,"used":{},"together":null}],"opponents":{"group-1":{"id":"thug","system":"frontier","name":"Thug","kind":"npc","about":"","provenance":"default","number":"","stats":{"STA":47},"choices":{},"skills":{},"gear":{"club":1},"attacks":[],"traits":[]}}}}],"undoes":null,"own":false,"real_dice":false}','a3c743031b866868');
CREATE TABLE "web_revision" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "kept" varchar(24) NOT NULL, "label" text NOT NULL, "run" text NOT NULL, "before" text NOT NULL);
CREATE TABLE "web_sitting" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "seat" varchar(80) NOT NULL, "device" varchar(64) NOT NULL, "link" varchar(24) NOT NULL, "table_id" varchar(24) NOT NULL REFERENCES "web_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_device_a_seat" UNIQUE ("table_id", "seat"));
INSERT INTO "web_sitting" VALUES(1,'s1','f6673742c33216cfd6655ecd8498c86a39dd96b3cfee5be4a1c109f8a0d5c51b','','a3c743031b866868');
CREATE TABLE "web_snapshot" ("table_id" varchar(24) NOT NULL PRIMARY KEY REFERENCES "web_table" ("id") DEFERRABLE INITIALLY DEFERRED, "campaign" text NOT NULL);
INSERT INTO "web_snapshot" VALUES('a3c743031b866868','{"settings":{"name":"Mid-fight","system":"frontier","options":[],"solo":false},"events":0,"undone":[],"packs":{},"seats":{},"characters":{},"places":{},"portraits":{},"calls":{},"notes":{},"fights":{},"adventures":{},"stories":{},"revealed":{},"found":{},"tokens":{}}');
CREATE TABLE "web_table" ("id" varchar(24) NOT NULL PRIMARY KEY, "origin" varchar(80) NOT NULL, "owner" varchar(64) NOT NULL, "solo" bool NOT NULL, "founded" text NOT NULL, "invitation" varchar(24) NOT NULL, "deleted" bool NOT NULL, "created" datetime NOT NULL);
INSERT INTO "web_table" VALUES('a3c743031b866868','a3c743031b866868','host',0,'{"name":"Mid-fight","system":"frontier","options":[],"solo":false}','ZsuEGQaGTC6GnPf5',0,'2026-12-25 22:29:42.311891');
CREATE TABLE "web_unfinished" ("id" varchar(24) NOT NULL PRIMARY KEY, "owner" varchar(80) NOT NULL, "draft" text NOT NULL, "deleted" bool NOT NULL, "changed" datetime NOT NULL, "table_id" varchar(24) NULL REFERENCES "web_table" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "web_unfinished" VALUES('1bd10f376cfc8617','host','{
 "format": "farstar-draft",
 "version": 1,
 "id": "099902a58b11d87a",
 "system": "d30",
 "options": [],
 "packs": {},
 "answers": {},
 "dice": {}
}
',0,'2026-12-25 22:29:44.914508',NULL);
CREATE INDEX "web_table_owner_b0790a77" ON "web_table" ("owner");
CREATE INDEX "web_table_invitation_2302d607" ON "web_table" ("invitation");
CREATE INDEX "web_unfinished_owner_c35f9fa9" ON "web_unfinished" ("owner");
CREATE INDEX "web_unfinished_table_id_fa7f90fb" ON "web_unfinished" ("table_id");
CREATE INDEX "web_sitting_device_7134ee8e" ON "web_sitting" ("device");
CREATE INDEX "web_sitting_link_01260a6e" ON "web_sitting" ("link");
CREATE INDEX "web_sitting_table_id_603adda8" ON "web_sitting" ("table_id");
CREATE INDEX "web_kept_kind_a8f3c086" ON "web_kept" ("kind");
CREATE INDEX "web_revision_kept_63751ec9" ON "web_revision" ("kept");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',3);
INSERT INTO "sqlite_sequence" VALUES('web_logged',10);
INSERT INTO "sqlite_sequence" VALUES('web_sitting',1);
COMMIT;
