BEGIN TRANSACTION;
CREATE TABLE "django_migrations" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "app" varchar(255) NOT NULL, "name" varchar(255) NOT NULL, "applied" datetime NOT NULL);
INSERT INTO "django_migrations" VALUES(1,'web','0001_initial','2026-12-25 21:51:54.162494');
INSERT INTO "django_migrations" VALUES(2,'web','0002_kept','2026-12-25 21:51:54.166641');
CREATE TABLE "web_kept" ("id" varchar(24) NOT NULL PRIMARY KEY, "kind" varchar(24) NOT NULL, "origin" varchar(80) NOT NULL, "system" varchar(80) NOT NULL, "name" varchar(80) NOT NULL, "text" text NOT NULL, "deleted" bool NOT NULL, "changed" datetime NOT NULL);
CREATE TABLE "web_logged" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "number" integer unsigned NOT NULL CHECK ("number" >= 0), "audience" text NOT NULL, "once" varchar(64) NULL, "event" text NOT NULL, "table_id" varchar(24) NOT NULL REFERENCES "web_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_event_a_number" UNIQUE ("table_id", "number"), CONSTRAINT "one_event_a_request" UNIQUE ("table_id", "once"));
INSERT INTO "web_logged" VALUES(1,1,'|everyone|',NULL,'{"number":1,"at":"2026-12-25T21:51:55.688892Z","seat":"referee","told":[{"to":"everyone","kind":"table","who":"Ann","text":"sat down at the table","detail":"","roll":null,"success":null}],"patches":[{"do":"put","shelf":"seats","key":"s1","before":null,"after":{"name":"Ann","revoked":false}}],"undoes":null,"own":false,"real_dice":false}','0b430a567551f750');
INSERT INTO "web_logged" VALUES(2,2,'|everyone||s1|',NULL,'{"number":2,"at":"2026-12-25T21:51:55.819606Z","seat":"s1","told":[{"to":"everyone","kind":"table","who":"Kaźmierz Čech","text":"joined the party","detail":"","roll":null,"success":null},{"to":"s1","kind":"table","who":"Kaźmierz Čech","text":"has numbers taken on trust","detail":"Entered from paper: the starting scores, skills and gear are taken on trust.","roll":null,"success":null}],"patches":[{"do":"arrived","key":"c2","character":{"id":"e64acfd8a373f88f","system":"frontier","name":"Kaźmierz Čech","options":[],"choices":{"race":"human","psa":"military"},"scores":{"STR":60,"STA":40,"DEX":45,"RS":45,"INT":45,"LOG":45,"PER":45,"LDR":45},"skills":{},"health_rolls":{},"counters":{"credits":100},"gear":{"knife":1},"stowed":{},"own_items":{},"effects":{},"details":{},"history":[{"action":{"do":"enter","name":"Kaźmierz Čech","values":{"race":"human","STR":"60","STA":"40","credits":"100"},"skills":{},"gear":{"knife":1}},"summary":"Entered from paper","label":"from paper","dice":[],"changes":[{"part":"choices","key":"race","before":null,"after":"human"},{"part":"choices","key":"psa","before":null,"after":"military"},{"part":"scores","key":"STR","before":null,"after":60},{"part":"scores","key":"STA","before":null,"after":40},{"part":"scores","key":"DEX","before":null,"after":45},{"part":"scores","key":"RS","before":null,"after":45},{"part":"scores","key":"INT","before":null,"after":45},{"part":"scores","key":"LOG","before":null,"after":45},{"part":"scores","key":"PER","before":null,"after":45},{"part":"scores","key":"LDR","before":null,"after":45},{"part":"counters","key":"credits","before":null,"after":100},{"part":"gear","key":"knife","before":null,"after":1},{"part":"name","key":"name","before":"","after":"Kaźmierz Čech"}]}],"portrait":null}},{"do":"put","shelf":"places","key":"c2","before":null,"after":{"seat":"s1","retired":false}}],"undoes":null,"own":false,"real_dice":false}','0b430a567551f750');
INSERT INTO "web_logged" VALUES(3,3,'|referee|',NULL,'{"number":3,"at":"2026-12-25T21:51:55.882783Z","seat":"referee","told":[{"to":"referee","kind":"table","who":"Referee","text":"saved the private notes","detail":"","roll":null,"success":null}],"patches":[{"do":"put","shelf":"notes","key":"referee","before":null,"after":"The pilot lies."}],"undoes":null,"own":false,"real_dice":false}','0b430a567551f750');
INSERT INTO "web_logged" VALUES(4,4,'|everyone|',NULL,'{"number":4,"at":"2026-12-25T21:51:55.899913Z","seat":"referee","told":[{"to":"everyone","kind":"change","who":"Kaźmierz Čech","text":"Awarded 2 XP: 2 to spend","detail":"","roll":null,"success":null},{"to":"everyone","kind":"change","who":"Kaźmierz Čech","text":"Received 50 Cr","detail":"","roll":null,"success":null}],"patches":[{"do":"changed","character":"c2","number":2,"entry":{"action":{"do":"award","amount":2,"reason":""},"summary":"Awarded 2 XP: 2 to spend","label":"awards","dice":[],"changes":[{"part":"counters","key":"xp","before":null,"after":2}]}},{"do":"changed","character":"c2","number":3,"entry":{"action":{"do":"pay","credits":50,"reason":""},"summary":"Received 50 Cr","label":"pay and expenses","dice":[],"changes":[{"part":"counters","key":"credits","before":100,"after":150}]}}],"undoes":null,"own":false,"real_dice":false}','0b430a567551f750');
INSERT INTO "web_logged" VALUES(5,5,'|everyone|',NULL,'{"number":5,"at":"2026-12-25T21:51:55.935569Z","seat":"s1","told":[{"to":"everyone","kind":"change","who":"Kaźmierz Čech","text":"Took 7 damage: Stamina 33 of 40, wounded","detail":"","roll":null,"success":null}],"patches":[{"do":"changed","character":"c2","number":4,"entry":{"action":{"do":"wound","points":7,"reason":""},"summary":"Took 7 damage: Stamina 33 of 40, wounded","label":"wounds","dice":[],"changes":[{"part":"counters","key":"wounds","before":null,"after":7}]}}],"undoes":null,"own":true,"real_dice":false}','0b430a567551f750');
INSERT INTO "web_logged" VALUES(6,6,'|everyone|',NULL,'{"number":6,"at":"2026-12-25T21:51:55.966623Z","seat":"s1","told":[{"to":"everyone","kind":"change","who":"Kaźmierz Čech","text":"Bought Rope for 4 Cr","detail":"","roll":null,"success":null}],"patches":[{"do":"changed","character":"c2","number":5,"entry":{"action":{"do":"buy","item":"rope","count":1,"price":null},"summary":"Bought Rope for 4 Cr","label":"purchases","dice":[],"changes":[{"part":"counters","key":"credits","before":150,"after":146},{"part":"gear","key":"rope","before":null,"after":1}]}}],"undoes":null,"own":true,"real_dice":false}','0b430a567551f750');
INSERT INTO "web_logged" VALUES(7,7,'|everyone|',NULL,'{"number":7,"at":"2026-12-25T21:51:55.994612Z","seat":"s1","told":[{"to":"everyone","kind":"undo","who":"Ann","text":"undid “Kaźmierz Čech: Bought Rope for 4 Cr”","detail":"","roll":null,"success":null}],"patches":[{"do":"changed","character":"c2","number":6,"entry":{"action":{"do":"undo","entry":5},"summary":"Undid: Bought Rope for 4 Cr","label":"undo","dice":[],"changes":[{"part":"counters","key":"credits","before":146,"after":150},{"part":"gear","key":"rope","before":1,"after":null}]}}],"undoes":6,"own":false,"real_dice":false}','0b430a567551f750');
INSERT INTO "web_logged" VALUES(8,8,'|everyone|',NULL,'{"number":8,"at":"2026-12-25T21:51:56.019769Z","seat":"s1","told":[{"to":"everyone","kind":"roll","who":"Kaźmierz Čech","text":"Strength: success by 18","detail":"Needed 60 or less on d100","roll":42,"success":true}],"patches":[],"undoes":null,"own":false,"real_dice":true}','0b430a567551f750');
INSERT INTO "web_logged" VALUES(9,9,'|s1|',NULL,'{"number":9,"at":"2026-12-25T21:51:56.052327Z","seat":"referee","told":[{"to":"s1","kind":"chat","who":"Referee to Ann","text":"You hear a click.","detail":"","roll":null,"success":null}],"patches":[],"undoes":null,"own":false,"real_dice":false}','0b430a567551f750');
INSERT INTO "web_logged" VALUES(10,10,'|everyone|',NULL,'{"number":10,"at":"2026-12-25T21:51:56.072581Z","seat":"referee","told":[{"to":"everyone","kind":"call","who":"Referee","text":"called for Strength from Kaźmierz Čech","detail":"the hatch","roll":null,"success":null}],"patches":[{"do":"put","shelf":"calls","key":"10-0","before":null,"after":{"character":"c2","what":"STR","modifier":0,"against":null,"reason":"the hatch"}}],"undoes":null,"own":false,"real_dice":false}','0b430a567551f750');
CREATE TABLE "web_sitting" ("id" integer NOT NULL PRIMARY KEY AUTOINCREMENT, "seat" varchar(80) NOT NULL, "device" varchar(64) NOT NULL, "link" varchar(24) NOT NULL, "table_id" varchar(24) NOT NULL REFERENCES "web_table" ("id") DEFERRABLE INITIALLY DEFERRED, CONSTRAINT "one_device_a_seat" UNIQUE ("table_id", "seat"));
INSERT INTO "web_sitting" VALUES(1,'s1','3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','','0b430a567551f750');
CREATE TABLE "web_snapshot" ("table_id" varchar(24) NOT NULL PRIMARY KEY REFERENCES "web_table" ("id") DEFERRABLE INITIALLY DEFERRED, "campaign" text NOT NULL);
INSERT INTO "web_snapshot" VALUES('0b430a567551f750','{"settings":{"name":"The Rim","system":"frontier","options":[],"solo":false},"events":0,"undone":[],"seats":{},"characters":{},"places":{},"portraits":{},"calls":{},"notes":{},"fights":{},"adventures":{},"stories":{},"revealed":{},"found":{},"tokens":{}}');
CREATE TABLE "web_table" ("id" varchar(24) NOT NULL PRIMARY KEY, "origin" varchar(80) NOT NULL, "owner" varchar(64) NOT NULL, "solo" bool NOT NULL, "founded" text NOT NULL, "invitation" varchar(24) NOT NULL, "deleted" bool NOT NULL, "created" datetime NOT NULL);
INSERT INTO "web_table" VALUES('0b430a567551f750','0b430a567551f750','host',0,'{"name":"The Rim","system":"frontier","options":[],"solo":false}','sn7nmDBnUevUTkcS',0,'2026-12-25 21:51:55.627876');
CREATE TABLE "web_unfinished" ("id" varchar(24) NOT NULL PRIMARY KEY, "owner" varchar(80) NOT NULL, "draft" text NOT NULL, "deleted" bool NOT NULL, "changed" datetime NOT NULL, "table_id" varchar(24) NULL REFERENCES "web_table" ("id") DEFERRABLE INITIALLY DEFERRED);
INSERT INTO "web_unfinished" VALUES('8f70223581ead375','s1','{
 "format": "farstar-draft",
 "version": 1,
 "id": "d8935fd4b4575824",
 "system": "frontier",
 "options": [],
 "answers": {},
 "dice": {
  "abilities STR/STA 1d100": [
   46
  ],
  "abilities DEX/RS 1d100": [
   39
  ],
  "abilities INT/LOG 1d100": [
   53
  ],
  "abilities PER/LDR 1d100": [
   64
  ]
 }
}
',0,'2026-12-25 21:51:56.176445','0b430a567551f750');
CREATE INDEX "web_table_owner_b0790a77" ON "web_table" ("owner");
CREATE INDEX "web_table_invitation_2302d607" ON "web_table" ("invitation");
CREATE INDEX "web_unfinished_owner_c35f9fa9" ON "web_unfinished" ("owner");
CREATE INDEX "web_unfinished_table_id_fa7f90fb" ON "web_unfinished" ("table_id");
CREATE INDEX "web_sitting_device_7134ee8e" ON "web_sitting" ("device");
CREATE INDEX "web_sitting_link_01260a6e" ON "web_sitting" ("link");
CREATE INDEX "web_sitting_table_id_603adda8" ON "web_sitting" ("table_id");
CREATE INDEX "web_kept_kind_a8f3c086" ON "web_kept" ("kind");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('django_migrations',2);
INSERT INTO "sqlite_sequence" VALUES('web_logged',10);
INSERT INTO "sqlite_sequence" VALUES('web_sitting',1);
COMMIT;
