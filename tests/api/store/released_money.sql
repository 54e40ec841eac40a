-- A SQLite database in format 0001, as that version wrote it. See test_released_money.py.
BEGIN TRANSACTION;
CREATE TABLE adjustment (
	event_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	entrant_id VARCHAR NOT NULL, 
	points BIGINT NOT NULL, 
	reason VARCHAR NOT NULL, 
	CONSTRAINT pk_adjustment PRIMARY KEY (event_id, id), 
	CONSTRAINT fk_adjustment_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE card (
	event_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	revision BIGINT NOT NULL, 
	digest VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	device_id VARCHAR, 
	received_at BIGINT NOT NULL, 
	body JSON NOT NULL, 
	CONSTRAINT pk_card PRIMARY KEY (event_id, id, revision, digest), 
	CONSTRAINT fk_card_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
INSERT INTO "card" VALUES('tr4g8tqkxz','card-2',1,'261adc0244b4',7,'943yv4vtm4',1798217600369,'{"id": "card-2", "revision": 1, "format": 1, "author": "iei6t5wiar", "rules": "02b723c0732f", "round": 1, "number": 1, "seats": ["iei6t5wiar", "ix66dkgr5q", "qezfjjbutt", "9kmc6a6gkf"], "hands": [{"result": "euchred", "maker": "iei6t5wiar"}, {"result": "euchred", "maker": "iei6t5wiar"}, {"result": "made", "maker": "iei6t5wiar"}, {"result": "made", "maker": "iei6t5wiar"}, {"result": "made", "maker": "iei6t5wiar"}, {"result": "made", "maker": "iei6t5wiar"}, {"result": "made", "maker": "iei6t5wiar"}, {"result": "made", "maker": "iei6t5wiar"}]}');
INSERT INTO "card" VALUES('tr4g8tqkxz','card-3',1,'1e8482b9ec9f',9,'czp2pjdawm',1798217600488,'{"id": "card-3", "revision": 1, "format": 1, "author": "rgpuzmgvnz", "rules": "02b723c0732f", "round": 1, "number": 1, "seats": ["rgpuzmgvnz", "9453ihjtjn", "aj5pmvv8qu", "64jms93xvj"], "hands": [{"result": "euchred", "maker": "rgpuzmgvnz"}, {"result": "made", "maker": "rgpuzmgvnz"}, {"result": "made", "maker": "rgpuzmgvnz"}, {"result": "made", "maker": "rgpuzmgvnz"}, {"result": "made", "maker": "rgpuzmgvnz"}, {"result": "made", "maker": "rgpuzmgvnz"}, {"result": "made", "maker": "rgpuzmgvnz"}, {"result": "made", "maker": "rgpuzmgvnz"}]}');
INSERT INTO "card" VALUES('v9txxxst6y','card-5',1,'3e4e76c3fe72',6,'bbuvb9drya',1798217601176,'{"id": "card-5", "revision": 1, "format": 1, "author": "9453ihjtjn", "rules": "02b723c0732f", "round": 1, "number": 1, "seats": ["9453ihjtjn", "9kmc6a6gkf", "ix66dkgr5q", "iei6t5wiar"], "hands": [{"result": "euchred", "maker": "9453ihjtjn"}, {"result": "euchred", "maker": "9453ihjtjn"}, {"result": "made", "maker": "9453ihjtjn"}, {"result": "made", "maker": "9453ihjtjn"}, {"result": "made", "maker": "9453ihjtjn"}, {"result": "made", "maker": "9453ihjtjn"}, {"result": "made", "maker": "9453ihjtjn"}, {"result": "made", "maker": "9453ihjtjn"}]}');
INSERT INTO "card" VALUES('v9txxxst6y','card-6',1,'5ffcca8f6431',8,'d6f8icgtbf',1798217601246,'{"id": "card-6", "revision": 1, "format": 1, "author": "64jms93xvj", "rules": "02b723c0732f", "round": 1, "number": 1, "seats": ["64jms93xvj", "rgpuzmgvnz", "aj5pmvv8qu", "qezfjjbutt"], "hands": [{"result": "euchred", "maker": "64jms93xvj"}, {"result": "made", "maker": "64jms93xvj"}, {"result": "made", "maker": "64jms93xvj"}, {"result": "made", "maker": "64jms93xvj"}, {"result": "made", "maker": "64jms93xvj"}, {"result": "made", "maker": "64jms93xvj"}, {"result": "made", "maker": "64jms93xvj"}, {"result": "made", "maker": "64jms93xvj"}]}');
CREATE TABLE closing (
	event_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	"by" VARCHAR NOT NULL, 
	preview VARCHAR NOT NULL, 
	outcome JSON NOT NULL, 
	CONSTRAINT pk_closing PRIMARY KEY (event_id, id), 
	CONSTRAINT fk_closing_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
INSERT INTO "closing" VALUES('tr4g8tqkxz','9im735xnrb',12,1798217600662,'Marge','7f4c4fad701b','{"rounds": 1, "ranked_by": "points", "lines": [{"entrant": "rgpuzmgvnz", "rank": 1, "shared": true, "move": 0, "points": 7, "points_against": 2, "games": 1, "games_won": 1, "settled_by": null, "figure": ""}, {"entrant": "aj5pmvv8qu", "rank": 1, "shared": true, "move": 0, "points": 7, "points_against": 2, "games": 1, "games_won": 1, "settled_by": null, "figure": ""}, {"entrant": "ix66dkgr5q", "rank": 3, "shared": true, "move": 0, "points": 6, "points_against": 4, "games": 1, "games_won": 1, "settled_by": null, "figure": ""}, {"entrant": "9kmc6a6gkf", "rank": 3, "shared": true, "move": 0, "points": 6, "points_against": 4, "games": 1, "games_won": 1, "settled_by": null, "figure": ""}, {"entrant": "qezfjjbutt", "rank": 5, "shared": true, "move": 0, "points": 4, "points_against": 6, "games": 1, "games_won": 0, "settled_by": null, "figure": ""}, {"entrant": "iei6t5wiar", "rank": 5, "shared": true, "move": 0, "points": 4, "points_against": 6, "games": 1, "games_won": 0, "settled_by": null, "figure": ""}, {"entrant": "9453ihjtjn", "rank": 7, "shared": true, "move": 0, "points": 2, "points_against": 7, "games": 1, "games_won": 0, "settled_by": null, "figure": ""}, {"entrant": "64jms93xvj", "rank": 7, "shared": true, "move": 0, "points": 2, "points_against": 7, "games": 1, "games_won": 0, "settled_by": null, "figure": ""}, {"entrant": "ksmjq8wdet", "rank": 9, "shared": false, "move": 0, "points": 0, "points_against": 0, "games": 0, "games_won": 0, "settled_by": null, "figure": ""}], "by_round": {"rgpuzmgvnz": [7], "aj5pmvv8qu": [7], "ix66dkgr5q": [6], "9kmc6a6gkf": [6], "qezfjjbutt": [4], "iei6t5wiar": [4], "9453ihjtjn": [2], "64jms93xvj": [2], "ksmjq8wdet": [null]}, "adjustments": [], "games_unsettled": 0, "games_left_out": 0, "buy_ins": 9, "buy_in_cents": 500, "cup_cents": 50, "cup_counted": false, "cup_note": "The cup ($0.50) beats no prize, so it goes to the fishbowl.", "host": {"cents": 2250, "why": "50% of the $45.00 paid in (9 \u00d7 $5.00)."}, "leftover": {"cents": 0, "why": "Nothing is left over."}, "prizes": [{"entrant": "rgpuzmgvnz", "kind": "place", "cents": 725, "why": "Tied for 1st place: 2 share $9.50 + $5.00."}, {"entrant": "aj5pmvv8qu", "kind": "place", "cents": 725, "why": "Tied for 1st place: 2 share $9.50 + $5.00."}, {"entrant": "ix66dkgr5q", "kind": "place", "cents": 150, "why": "Tied for 3rd place: 2 share $3.00."}, {"entrant": "9kmc6a6gkf", "kind": "place", "cents": 150, "why": "Tied for 3rd place: 2 share $3.00."}, {"entrant": "9453ihjtjn", "kind": "last_place", "cents": 250, "why": "Last of those who stayed to the end. The last-place prize, out of the prize fund. 2 tied and share the $5.00."}, {"entrant": "64jms93xvj", "kind": "last_place", "cents": 250, "why": "Last of those who stayed to the end. The last-place prize, out of the prize fund. 2 tied and share the $5.00."}, {"entrant": "iei6t5wiar", "kind": "fishbowl", "cents": 25, "why": "The cup ($0.50) is split between 2 names from the fishbowl."}, {"entrant": "qezfjjbutt", "kind": "fishbowl", "cents": 25, "why": "The cup ($0.50) is split between 2 names from the fishbowl."}]}');
INSERT INTO "closing" VALUES('v9txxxst6y','aj7e2hr9ya',10,1798217601356,'Marge','883ec8e6ff36','{"rounds": 1, "ranked_by": "points", "lines": [{"entrant": "64jms93xvj", "rank": 1, "shared": true, "move": 0, "points": 7, "points_against": 2, "games": 1, "games_won": 1, "settled_by": null, "figure": ""}, {"entrant": "aj5pmvv8qu", "rank": 1, "shared": true, "move": 0, "points": 7, "points_against": 2, "games": 1, "games_won": 1, "settled_by": null, "figure": ""}, {"entrant": "9453ihjtjn", "rank": 3, "shared": true, "move": 0, "points": 6, "points_against": 4, "games": 1, "games_won": 1, "settled_by": null, "figure": ""}, {"entrant": "ix66dkgr5q", "rank": 3, "shared": true, "move": 0, "points": 6, "points_against": 4, "games": 1, "games_won": 1, "settled_by": null, "figure": ""}, {"entrant": "iei6t5wiar", "rank": 5, "shared": true, "move": 0, "points": 4, "points_against": 6, "games": 1, "games_won": 0, "settled_by": null, "figure": ""}, {"entrant": "9kmc6a6gkf", "rank": 5, "shared": true, "move": 0, "points": 4, "points_against": 6, "games": 1, "games_won": 0, "settled_by": null, "figure": ""}, {"entrant": "rgpuzmgvnz", "rank": 7, "shared": true, "move": 0, "points": 2, "points_against": 7, "games": 1, "games_won": 0, "settled_by": null, "figure": ""}, {"entrant": "qezfjjbutt", "rank": 7, "shared": true, "move": 0, "points": 2, "points_against": 7, "games": 1, "games_won": 0, "settled_by": null, "figure": ""}], "by_round": {"64jms93xvj": [7], "aj5pmvv8qu": [7], "9453ihjtjn": [6], "ix66dkgr5q": [6], "iei6t5wiar": [4], "9kmc6a6gkf": [4], "rgpuzmgvnz": [2], "qezfjjbutt": [2]}, "adjustments": [], "games_unsettled": 0, "games_left_out": 0, "buy_ins": 8, "buy_in_cents": 500, "cup_cents": 150, "cup_counted": false, "cup_note": "The cup ($1.50) beats no prize, so it goes to the fishbowl.", "host": {"cents": 2000, "why": "50% of the $40.00 paid in (8 \u00d7 $5.00)."}, "leftover": {"cents": 0, "why": "Nothing is left over."}, "prizes": [{"entrant": "64jms93xvj", "kind": "place", "cents": 600, "why": "Tied for 1st place: 2 share $8.00 + $4.00."}, {"entrant": "aj5pmvv8qu", "kind": "place", "cents": 600, "why": "Tied for 1st place: 2 share $8.00 + $4.00."}, {"entrant": "9453ihjtjn", "kind": "place", "cents": 150, "why": "Tied for 3rd place: 2 share $3.00."}, {"entrant": "ix66dkgr5q", "kind": "place", "cents": 150, "why": "Tied for 3rd place: 2 share $3.00."}, {"entrant": "rgpuzmgvnz", "kind": "last_place", "cents": 250, "why": "Last of those who stayed to the end. The last-place prize, out of the prize fund. 2 tied and share the $5.00."}, {"entrant": "qezfjjbutt", "kind": "last_place", "cents": 250, "why": "Last of those who stayed to the end. The last-place prize, out of the prize fund. 2 tied and share the $5.00."}, {"entrant": "iei6t5wiar", "kind": "fishbowl", "cents": 75, "why": "The cup ($1.50) is split between 2 names from the fishbowl."}, {"entrant": "9kmc6a6gkf", "kind": "fishbowl", "cents": 75, "why": "The cup ($1.50) is split between 2 names from the fishbowl."}]}');
CREATE TABLE club (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	time_zone VARCHAR NOT NULL, 
	CONSTRAINT pk_club PRIMARY KEY (id)
);
INSERT INTO "club" VALUES('c98z3vimpt','Post 42 Euchre','America/Chicago');
CREATE TABLE delivery (
	event_id VARCHAR NOT NULL, 
	message_id VARCHAR NOT NULL, 
	phone VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	service VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	due_at BIGINT NOT NULL, 
	tries BIGINT NOT NULL, 
	problem VARCHAR NOT NULL, 
	CONSTRAINT pk_delivery PRIMARY KEY (event_id, message_id, phone), 
	CONSTRAINT fk_delivery_message FOREIGN KEY(event_id, message_id) REFERENCES message (event_id, id) ON DELETE CASCADE, 
	CONSTRAINT fk_delivery_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE device (
	event_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	phone VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	current BOOLEAN NOT NULL, 
	revoked BOOLEAN NOT NULL, 
	accepted BOOLEAN NOT NULL, 
	joined_at BIGINT NOT NULL, 
	plan_tag VARCHAR NOT NULL, 
	CONSTRAINT pk_device PRIMARY KEY (event_id, id), 
	CONSTRAINT fk_device_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE, 
	CONSTRAINT fk_device_person_id FOREIGN KEY(person_id) REFERENCES person (id), 
	CONSTRAINT uq_device_phone_event_id_person_id UNIQUE (phone, event_id, person_id)
);
INSERT INTO "device" VALUES('tr4g8tqkxz','943yv4vtm4','798gwx2r7epvyhui22eu','iei6t5wiar',1,0,1,1798217600341,'');
INSERT INTO "device" VALUES('tr4g8tqkxz','czp2pjdawm','nwcdwbix97fbj3h8ckrq','rgpuzmgvnz',1,0,1,1798217600442,'');
INSERT INTO "device" VALUES('v9txxxst6y','bbuvb9drya','67grhvqxm8t7fyyfydz8','9453ihjtjn',1,0,1,1798217601157,'');
INSERT INTO "device" VALUES('v9txxxst6y','d6f8icgtbf','3jf2jqhpierpc7qubpsu','64jms93xvj',1,0,1,1798217601213,'');
CREATE TABLE draw (
	event_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	"by" VARCHAR NOT NULL, 
	real_bowl BOOLEAN NOT NULL, 
	names JSON NOT NULL, 
	set_aside VARCHAR, 
	CONSTRAINT pk_draw PRIMARY KEY (event_id, id), 
	CONSTRAINT fk_draw_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
INSERT INTO "draw" VALUES('tr4g8tqkxz','khhabc329k',11,1798217600615,'Marge',0,'["iei6t5wiar", "qezfjjbutt"]',NULL);
INSERT INTO "draw" VALUES('v9txxxst6y','63kqawm7jm',9,1798217601322,'Marge',0,'["iei6t5wiar", "9kmc6a6gkf"]',NULL);
CREATE TABLE entrant (
	event_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	position BIGINT NOT NULL, 
	status VARCHAR NOT NULL, 
	signed_up_on VARCHAR NOT NULL, 
	reserved BOOLEAN NOT NULL, 
	team_name VARCHAR NOT NULL, 
	members JSON NOT NULL, 
	CONSTRAINT pk_entrant PRIMARY KEY (event_id, id), 
	CONSTRAINT fk_entrant_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
INSERT INTO "entrant" VALUES('tr4g8tqkxz','rgpuzmgvnz',1,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('tr4g8tqkxz','qezfjjbutt',2,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('tr4g8tqkxz','9453ihjtjn',3,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('tr4g8tqkxz','iei6t5wiar',4,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('tr4g8tqkxz','ix66dkgr5q',5,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('tr4g8tqkxz','64jms93xvj',6,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('tr4g8tqkxz','aj5pmvv8qu',7,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('tr4g8tqkxz','9kmc6a6gkf',8,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('tr4g8tqkxz','ksmjq8wdet',9,'left','',0,'','[]');
INSERT INTO "entrant" VALUES('v9txxxst6y','rgpuzmgvnz',1,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('v9txxxst6y','qezfjjbutt',2,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('v9txxxst6y','9453ihjtjn',3,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('v9txxxst6y','iei6t5wiar',4,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('v9txxxst6y','ix66dkgr5q',5,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('v9txxxst6y','64jms93xvj',6,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('v9txxxst6y','aj5pmvv8qu',7,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('v9txxxst6y','9kmc6a6gkf',8,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('xjtk5j6u22','qezfjjbutt',2,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('xjtk5j6u22','9453ihjtjn',3,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('xjtk5j6u22','iei6t5wiar',4,'playing','',0,'','[]');
INSERT INTO "entrant" VALUES('xjtk5j6u22','rgpuzmgvnz',5,'playing','',0,'','[]');
CREATE TABLE event (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	place VARCHAR NOT NULL, 
	contact VARCHAR NOT NULL, 
	starts VARCHAR NOT NULL, 
	rounds BIGINT NOT NULL, 
	cap BIGINT NOT NULL, 
	sign_ups BOOLEAN NOT NULL, 
	walk_ins BOOLEAN NOT NULL, 
	code VARCHAR NOT NULL, 
	public_id VARCHAR NOT NULL, 
	created_at BIGINT NOT NULL, 
	closed_at BIGINT, 
	version BIGINT NOT NULL, 
	setup_tag VARCHAR NOT NULL, 
	CONSTRAINT pk_event PRIMARY KEY (id), 
	CONSTRAINT fk_event_club_id FOREIGN KEY(club_id) REFERENCES club (id), 
	CONSTRAINT uq_event_code UNIQUE (code), 
	CONSTRAINT uq_event_public_id UNIQUE (public_id)
);
INSERT INTO "event" VALUES('tr4g8tqkxz','c98z3vimpt','night','Ruled','','','',1,36,1,0,'7EWXM7','krdt9bbawqv3vsdd',1798217599746,1798217600662,14,'enm8skmffx');
INSERT INTO "event" VALUES('v9txxxst6y','c98z3vimpt','night','Kept','','','',1,36,1,0,'RAFNYM','b4qj9z8m22tmuvxw',1798217600869,1798217601356,14,'enm8skmffx');
INSERT INTO "event" VALUES('xjtk5j6u22','c98z3vimpt','night','Open','','','',3,36,1,0,'EXEDRQ','493u48fys3n5jdex',1798217601706,NULL,11,'5djaagk8nm');
CREATE TABLE handout (
	event_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	"by" VARCHAR NOT NULL, 
	"to" VARCHAR NOT NULL, 
	cents BIGINT NOT NULL, 
	CONSTRAINT pk_handout PRIMARY KEY (event_id, id), 
	CONSTRAINT fk_handout_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
INSERT INTO "handout" VALUES('tr4g8tqkxz','hg6gmyhxj5',13,1798217600814,'Marge','host',2250);
CREATE TABLE history (
	event_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	position BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	who VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	CONSTRAINT pk_history PRIMARY KEY (event_id, id), 
	CONSTRAINT fk_history_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE imported_night (
	event_id VARCHAR NOT NULL, 
	sheet_hash VARCHAR NOT NULL, 
	request_hash VARCHAR NOT NULL, 
	CONSTRAINT pk_imported_night PRIMARY KEY (event_id), 
	CONSTRAINT fk_imported_night_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE message (
	event_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	recipient VARCHAR NOT NULL, 
	cause VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	topic VARCHAR NOT NULL, 
	claim VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	body VARCHAR NOT NULL, 
	path VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	pending BOOLEAN NOT NULL, 
	CONSTRAINT pk_message PRIMARY KEY (event_id, id), 
	CONSTRAINT fk_message_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE moved_date (
	event_id VARCHAR NOT NULL, 
	round BIGINT NOT NULL, 
	teams VARCHAR NOT NULL, 
	starts VARCHAR NOT NULL, 
	CONSTRAINT pk_moved_date PRIMARY KEY (event_id, round, teams), 
	CONSTRAINT fk_moved_date_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE organizer (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	email VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	password_hash VARCHAR NOT NULL, 
	CONSTRAINT pk_organizer PRIMARY KEY (id), 
	CONSTRAINT fk_organizer_club_id FOREIGN KEY(club_id) REFERENCES club (id), 
	CONSTRAINT uq_organizer_email UNIQUE (email)
);
INSERT INTO "organizer" VALUES('xtqgzuptn8','c98z3vimpt','marge1@example.org','Marge','scrypt:32768:8:1$4lZIeUE4YHg2xChI$b5b9ab54aea84e5e2bd6025c1abe73e472a3add1dadb1accc89d84d7a44ce69c61293309aa17e267e780d70cdbd170794204349eae0e672b3d1da5e6047f35ed');
CREATE TABLE permission (
	event_id VARCHAR NOT NULL, 
	team_id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	"by" VARCHAR NOT NULL, 
	at BIGINT NOT NULL, 
	reason VARCHAR NOT NULL, 
	CONSTRAINT pk_permission PRIMARY KEY (event_id, team_id, person_id), 
	CONSTRAINT fk_permission_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE person (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	banned BOOLEAN NOT NULL, 
	erased BOOLEAN NOT NULL, 
	merged_into VARCHAR, 
	CONSTRAINT pk_person PRIMARY KEY (id), 
	CONSTRAINT fk_person_club_id FOREIGN KEY(club_id) REFERENCES club (id)
);
INSERT INTO "person" VALUES('rgpuzmgvnz','c98z3vimpt','Dot',0,0,NULL);
INSERT INTO "person" VALUES('qezfjjbutt','c98z3vimpt','Hazel',0,0,NULL);
INSERT INTO "person" VALUES('9453ihjtjn','c98z3vimpt','Gus',0,0,NULL);
INSERT INTO "person" VALUES('iei6t5wiar','c98z3vimpt','Pearl',0,0,NULL);
INSERT INTO "person" VALUES('ix66dkgr5q','c98z3vimpt','Mack',0,0,NULL);
INSERT INTO "person" VALUES('64jms93xvj','c98z3vimpt','Ruth',0,0,NULL);
INSERT INTO "person" VALUES('aj5pmvv8qu','c98z3vimpt','Ivan',0,0,NULL);
INSERT INTO "person" VALUES('9kmc6a6gkf','c98z3vimpt','Tess',0,0,NULL);
INSERT INTO "person" VALUES('ksmjq8wdet','c98z3vimpt','Abe',0,0,NULL);
INSERT INTO "person" VALUES('ctwwpd78x9','c98z3vimpt','Dorothy',0,0,'rgpuzmgvnz');
INSERT INTO "person" VALUES('yjs6uqtzg6','c98z3vimpt','Zed',0,0,NULL);
CREATE TABLE "plan" (
	event_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	parent_id VARCHAR, 
	first_round BIGINT NOT NULL, 
	rounds JSON NOT NULL, 
	CONSTRAINT pk_plan PRIMARY KEY (event_id, id), 
	CONSTRAINT fk_plan_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
INSERT INTO "plan" VALUES('tr4g8tqkxz','mbc7jz7qza',3,NULL,1,'[{"number": 1, "fixtures": [{"table": 1, "number": 1, "sides": [["iei6t5wiar", "qezfjjbutt"], ["ix66dkgr5q", "9kmc6a6gkf"]]}, {"table": 2, "number": 1, "sides": [["rgpuzmgvnz", "aj5pmvv8qu"], ["ksmjq8wdet", "64jms93xvj"]]}], "byes": ["9453ihjtjn"]}]');
INSERT INTO "plan" VALUES('tr4g8tqkxz','egbvchy5me',5,'mbc7jz7qza',1,'[{"number": 1, "fixtures": [{"table": 1, "number": 1, "sides": [["iei6t5wiar", "qezfjjbutt"], ["ix66dkgr5q", "9kmc6a6gkf"]]}, {"table": 2, "number": 1, "sides": [["rgpuzmgvnz", "aj5pmvv8qu"], ["9453ihjtjn", "64jms93xvj"]]}], "byes": []}]');
INSERT INTO "plan" VALUES('v9txxxst6y','eh3qxfsirz',3,NULL,1,'[{"number": 1, "fixtures": [{"table": 1, "number": 1, "sides": [["9453ihjtjn", "ix66dkgr5q"], ["9kmc6a6gkf", "iei6t5wiar"]]}, {"table": 2, "number": 1, "sides": [["64jms93xvj", "aj5pmvv8qu"], ["rgpuzmgvnz", "qezfjjbutt"]]}], "byes": []}]');
CREATE TABLE playoff_choice (
	event_id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	round BIGINT NOT NULL, 
	teams JSON NOT NULL, 
	decision VARCHAR NOT NULL, 
	CONSTRAINT pk_playoff_choice PRIMARY KEY (event_id, version), 
	CONSTRAINT fk_playoff_choice_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE rejected (
	event_id VARCHAR NOT NULL, 
	digest VARCHAR NOT NULL, 
	item_id VARCHAR, 
	sender VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	message VARCHAR NOT NULL, 
	body VARCHAR NOT NULL, 
	received_at BIGINT NOT NULL, 
	dismissed BOOLEAN NOT NULL, 
	CONSTRAINT pk_rejected PRIMARY KEY (event_id, digest), 
	CONSTRAINT fk_rejected_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE rules (
	event_id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	id VARCHAR NOT NULL, 
	from_round BIGINT NOT NULL, 
	settings JSON NOT NULL, 
	CONSTRAINT pk_rules PRIMARY KEY (event_id, version), 
	CONSTRAINT fk_rules_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
INSERT INTO "rules" VALUES('tr4g8tqkxz',0,'02b723c0732f',1,'{"name": "Legion night", "hands": 8, "target": 0, "minutes": 0, "bye_points": 7, "absent_points": 0, "leftover": "three", "first_dealer": "left_of_scorekeeper", "steal_deal": false, "stick_dealer": true, "stuck_dealer_kitty": true, "natural_trump": true, "loner_lead": "left_of_dealer", "playoff_substitutes": false, "manners": true, "notes": "", "points": {"made": 1, "made_alone": 1, "march": 2, "march_alone": 4, "march_alone_bonus": 0, "euchred": 2, "euchred_alone": 4, "defended_alone": 0, "renege": 2, "renege_alone": 4}, "fines": {"euchred": 25, "euchred_alone": 50, "renege": 0, "misdeal": 0}, "redeal": {"grounds": ["misdeal", "exposed_card", "wrong_kitty", "no_discard", "nines_and_tens", "table_talk", "bid_out_of_turn"], "next_dealer": false, "counts": false, "all_pass_next_dealer": true, "all_pass_counts": false}, "ranking": {"order": ["points"], "share_when_uneven": false, "withdrawn": "keep"}, "money": {"enabled": true, "buy_in_cents": 500, "host_cut": "percent", "host_percent": 50, "host_cents": 0, "last_place_cents": 500, "most_loners_cents": 0, "places_percent": [50, 30, 20], "places_cents": [], "round_places_cents": 100, "round_shares_cents": 25, "cup": "joins_prizes", "fishbowl_names": 2}}');
INSERT INTO "rules" VALUES('v9txxxst6y',0,'02b723c0732f',1,'{"name": "Legion night", "hands": 8, "target": 0, "minutes": 0, "bye_points": 7, "absent_points": 0, "leftover": "three", "first_dealer": "left_of_scorekeeper", "steal_deal": false, "stick_dealer": true, "stuck_dealer_kitty": true, "natural_trump": true, "loner_lead": "left_of_dealer", "playoff_substitutes": false, "manners": true, "notes": "", "points": {"made": 1, "made_alone": 1, "march": 2, "march_alone": 4, "march_alone_bonus": 0, "euchred": 2, "euchred_alone": 4, "defended_alone": 0, "renege": 2, "renege_alone": 4}, "fines": {"euchred": 25, "euchred_alone": 50, "renege": 0, "misdeal": 0}, "redeal": {"grounds": ["misdeal", "exposed_card", "wrong_kitty", "no_discard", "nines_and_tens", "table_talk", "bid_out_of_turn"], "next_dealer": false, "counts": false, "all_pass_next_dealer": true, "all_pass_counts": false}, "ranking": {"order": ["points"], "share_when_uneven": false, "withdrawn": "keep"}, "money": {"enabled": true, "buy_in_cents": 500, "host_cut": "percent", "host_percent": 50, "host_cents": 0, "last_place_cents": 500, "most_loners_cents": 0, "places_percent": [50, 30, 20], "places_cents": [], "round_places_cents": 100, "round_shares_cents": 25, "cup": "joins_prizes", "fishbowl_names": 2}}');
INSERT INTO "rules" VALUES('v9txxxst6y',12,'191f4529642c',2,'{"name": "Legion night", "hands": 8, "target": 0, "minutes": 0, "bye_points": 7, "absent_points": 0, "leftover": "three", "first_dealer": "left_of_scorekeeper", "steal_deal": false, "stick_dealer": true, "stuck_dealer_kitty": true, "natural_trump": true, "loner_lead": "left_of_dealer", "playoff_substitutes": false, "manners": true, "notes": "", "points": {"made": 1, "made_alone": 1, "march": 2, "march_alone": 4, "march_alone_bonus": 0, "euchred": 2, "euchred_alone": 4, "defended_alone": 0, "renege": 2, "renege_alone": 4}, "fines": {"euchred": 25, "euchred_alone": 50, "renege": 0, "misdeal": 0}, "redeal": {"grounds": ["misdeal", "exposed_card", "wrong_kitty", "no_discard", "nines_and_tens", "table_talk", "bid_out_of_turn"], "next_dealer": false, "counts": false, "all_pass_next_dealer": true, "all_pass_counts": false}, "ranking": {"order": ["points"], "share_when_uneven": false, "withdrawn": "keep"}, "money": {"enabled": true, "buy_in_cents": 1000, "host_cut": "percent", "host_percent": 50, "host_cents": 0, "last_place_cents": 500, "most_loners_cents": 0, "places_percent": [50, 30, 20], "places_cents": [], "round_places_cents": 100, "round_shares_cents": 25, "cup": "joins_prizes", "fishbowl_names": 2}}');
INSERT INTO "rules" VALUES('xjtk5j6u22',0,'02b723c0732f',1,'{"name": "Legion night", "hands": 8, "target": 0, "minutes": 0, "bye_points": 7, "absent_points": 0, "leftover": "three", "first_dealer": "left_of_scorekeeper", "steal_deal": false, "stick_dealer": true, "stuck_dealer_kitty": true, "natural_trump": true, "loner_lead": "left_of_dealer", "playoff_substitutes": false, "manners": true, "notes": "", "points": {"made": 1, "made_alone": 1, "march": 2, "march_alone": 4, "march_alone_bonus": 0, "euchred": 2, "euchred_alone": 4, "defended_alone": 0, "renege": 2, "renege_alone": 4}, "fines": {"euchred": 25, "euchred_alone": 50, "renege": 0, "misdeal": 0}, "redeal": {"grounds": ["misdeal", "exposed_card", "wrong_kitty", "no_discard", "nines_and_tens", "table_talk", "bid_out_of_turn"], "next_dealer": false, "counts": false, "all_pass_next_dealer": true, "all_pass_counts": false}, "ranking": {"order": ["points"], "share_when_uneven": false, "withdrawn": "keep"}, "money": {"enabled": true, "buy_in_cents": 500, "host_cut": "percent", "host_percent": 50, "host_cents": 0, "last_place_cents": 500, "most_loners_cents": 0, "places_percent": [50, 30, 20], "places_cents": [], "round_places_cents": 100, "round_shares_cents": 25, "cup": "joins_prizes", "fishbowl_names": 2}}');
INSERT INTO "rules" VALUES('xjtk5j6u22',3,'a5e1e4c719f5',1,'{"name": "Legion night", "hands": 8, "target": 0, "minutes": 0, "bye_points": 7, "absent_points": 0, "leftover": "three", "first_dealer": "left_of_scorekeeper", "steal_deal": false, "stick_dealer": true, "stuck_dealer_kitty": true, "natural_trump": true, "loner_lead": "left_of_dealer", "playoff_substitutes": false, "manners": true, "notes": "", "points": {"made": 1, "made_alone": 1, "march": 2, "march_alone": 4, "march_alone_bonus": 0, "euchred": 2, "euchred_alone": 4, "defended_alone": 0, "renege": 2, "renege_alone": 4}, "fines": {"euchred": 25, "euchred_alone": 50, "renege": 0, "misdeal": 0}, "redeal": {"grounds": ["misdeal", "exposed_card", "wrong_kitty", "no_discard", "nines_and_tens", "table_talk", "bid_out_of_turn"], "next_dealer": false, "counts": false, "all_pass_next_dealer": true, "all_pass_counts": false}, "ranking": {"order": ["points"], "share_when_uneven": false, "withdrawn": "keep"}, "money": {"enabled": true, "buy_in_cents": 700, "host_cut": "percent", "host_percent": 50, "host_cents": 0, "last_place_cents": 500, "most_loners_cents": 0, "places_percent": [50, 30, 20], "places_cents": [], "round_places_cents": 100, "round_shares_cents": 25, "cup": "joins_prizes", "fishbowl_names": 2}}');
CREATE TABLE ruling (
	event_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	"by" VARCHAR NOT NULL, 
	received_at BIGINT NOT NULL, 
	body JSON NOT NULL, 
	CONSTRAINT pk_ruling PRIMARY KEY (event_id, id), 
	CONSTRAINT fk_ruling_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
INSERT INTO "ruling" VALUES('tr4g8tqkxz','ruling-4',10,'Marge',1798217600561,'{"id": "ruling-4", "round": 1, "number": 1, "sides": [["iei6t5wiar", "qezfjjbutt"], ["ix66dkgr5q", "9kmc6a6gkf"]], "kind": "score", "points": {"9kmc6a6gkf": 6, "iei6t5wiar": 4, "ix66dkgr5q": 6, "qezfjjbutt": 4}, "saw": ["card-2:1:261adc0244b4"], "reason": "Sides swapped"}');
INSERT INTO "ruling" VALUES('v9txxxst6y','ruling-7',11,'Marge',1798217601508,'{"id": "ruling-7", "round": 1, "number": 1, "sides": [["9453ihjtjn", "ix66dkgr5q"], ["9kmc6a6gkf", "iei6t5wiar"]], "kind": "score", "points": {"9453ihjtjn": 4, "9kmc6a6gkf": 6, "iei6t5wiar": 6, "ix66dkgr5q": 4}, "saw": ["card-5:1:3e4e76c3fe72"], "reason": "Sides swapped"}');
CREATE TABLE saved_rules (
	id VARCHAR NOT NULL, 
	club_id VARCHAR NOT NULL, 
	settings JSON NOT NULL, 
	CONSTRAINT pk_saved_rules PRIMARY KEY (id), 
	CONSTRAINT fk_saved_rules_club_id FOREIGN KEY(club_id) REFERENCES club (id) ON DELETE CASCADE
);
CREATE TABLE season (
	event_id VARCHAR NOT NULL, 
	games BIGINT NOT NULL, 
	opponents BIGINT NOT NULL, 
	scheduled JSON NOT NULL, 
	holidays JSON NOT NULL, 
	seeds JSON NOT NULL, 
	CONSTRAINT pk_season PRIMARY KEY (event_id), 
	CONSTRAINT fk_season_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE seating (
	event_id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	token VARCHAR NOT NULL, 
	wishes JSON NOT NULL, 
	dropped JSON NOT NULL, 
	CONSTRAINT pk_seating PRIMARY KEY (event_id, version), 
	CONSTRAINT fk_seating_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
INSERT INTO "seating" VALUES('tr4g8tqkxz',3,'','{"pinned": {}, "closed_tables": [], "sitting_out": {}, "absent": {}, "replacing": {}}','[]');
INSERT INTO "seating" VALUES('tr4g8tqkxz',5,'d40a0a1f111a','{"pinned": {}, "closed_tables": [], "sitting_out": {}, "absent": {"ksmjq8wdet": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]}, "replacing": {}}','["ksmjq8wdet"]');
INSERT INTO "seating" VALUES('v9txxxst6y',3,'','{"pinned": {}, "closed_tables": [], "sitting_out": {}, "absent": {}, "replacing": {}}','[]');
CREATE TABLE secret (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	CONSTRAINT pk_secret PRIMARY KEY (name)
);
CREATE TABLE stats_setting (
	club_id VARCHAR NOT NULL, 
	public BOOLEAN NOT NULL, 
	CONSTRAINT pk_stats_setting PRIMARY KEY (club_id), 
	CONSTRAINT fk_stats_setting_club_id FOREIGN KEY(club_id) REFERENCES club (id)
);
CREATE TABLE subscription (
	phone VARCHAR NOT NULL, 
	endpoint VARCHAR NOT NULL, 
	p256dh VARCHAR NOT NULL, 
	auth VARCHAR NOT NULL, 
	origin VARCHAR NOT NULL, 
	organizer_id VARCHAR, 
	sign_in VARCHAR NOT NULL, 
	CONSTRAINT pk_subscription PRIMARY KEY (phone), 
	CONSTRAINT fk_subscription_organizer_id FOREIGN KEY(organizer_id) REFERENCES organizer (id) ON DELETE SET NULL
);
CREATE TABLE summary (
	event_id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	format BIGINT NOT NULL, 
	date VARCHAR NOT NULL, 
	entrants BIGINT NOT NULL, 
	over BOOLEAN NOT NULL, 
	CONSTRAINT pk_summary PRIMARY KEY (event_id), 
	CONSTRAINT fk_summary_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE summary_line (
	event_id VARCHAR NOT NULL, 
	person_id VARCHAR NOT NULL, 
	teams JSON NOT NULL, 
	place BIGINT, 
	shared BOOLEAN NOT NULL, 
	total BIGINT NOT NULL, 
	partners JSON NOT NULL, 
	weeks JSON NOT NULL, 
	games BIGINT NOT NULL, 
	won BIGINT NOT NULL, 
	points BIGINT NOT NULL, 
	totals_only BIGINT NOT NULL, 
	hands BIGINT NOT NULL, 
	calls BIGINT NOT NULL, 
	calls_made BIGINT NOT NULL, 
	marches BIGINT NOT NULL, 
	loners_tried BIGINT NOT NULL, 
	loners_made BIGINT NOT NULL, 
	euchres_given BIGINT NOT NULL, 
	euchres_taken BIGINT NOT NULL, 
	CONSTRAINT pk_summary_line PRIMARY KEY (event_id, person_id), 
	CONSTRAINT fk_summary_line_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE tick (
	event_id VARCHAR NOT NULL, 
	entrant_id VARCHAR NOT NULL, 
	buy_in VARCHAR NOT NULL, 
	gone BOOLEAN, 
	CONSTRAINT pk_tick PRIMARY KEY (event_id, entrant_id), 
	CONSTRAINT fk_tick_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
INSERT INTO "tick" VALUES('tr4g8tqkxz','64jms93xvj','paid',NULL);
INSERT INTO "tick" VALUES('tr4g8tqkxz','9453ihjtjn','paid',NULL);
INSERT INTO "tick" VALUES('tr4g8tqkxz','9kmc6a6gkf','paid',NULL);
INSERT INTO "tick" VALUES('tr4g8tqkxz','aj5pmvv8qu','paid',NULL);
INSERT INTO "tick" VALUES('tr4g8tqkxz','iei6t5wiar','paid',NULL);
INSERT INTO "tick" VALUES('tr4g8tqkxz','ix66dkgr5q','paid',NULL);
INSERT INTO "tick" VALUES('tr4g8tqkxz','ksmjq8wdet','paid',NULL);
INSERT INTO "tick" VALUES('tr4g8tqkxz','qezfjjbutt','paid',NULL);
INSERT INTO "tick" VALUES('tr4g8tqkxz','rgpuzmgvnz','paid',NULL);
INSERT INTO "tick" VALUES('v9txxxst6y','64jms93xvj','paid',NULL);
INSERT INTO "tick" VALUES('v9txxxst6y','9453ihjtjn','paid',NULL);
INSERT INTO "tick" VALUES('v9txxxst6y','9kmc6a6gkf','paid',NULL);
INSERT INTO "tick" VALUES('v9txxxst6y','aj5pmvv8qu','paid',NULL);
INSERT INTO "tick" VALUES('v9txxxst6y','iei6t5wiar','paid',NULL);
INSERT INTO "tick" VALUES('v9txxxst6y','ix66dkgr5q','paid',NULL);
INSERT INTO "tick" VALUES('v9txxxst6y','qezfjjbutt','paid',NULL);
INSERT INTO "tick" VALUES('v9txxxst6y','rgpuzmgvnz','paid',NULL);
INSERT INTO "tick" VALUES('xjtk5j6u22','ctwwpd78x9','paid',NULL);
INSERT INTO "tick" VALUES('xjtk5j6u22','yjs6uqtzg6','paid',NULL);
INSERT INTO "tick" VALUES('xjtk5j6u22','9453ihjtjn','excused',NULL);
INSERT INTO "tick" VALUES('xjtk5j6u22','rgpuzmgvnz','paid',NULL);
CREATE TABLE till (
	event_id VARCHAR NOT NULL, 
	counted_cup_cents BIGINT, 
	rounds BIGINT, 
	kept_against VARCHAR NOT NULL, 
	CONSTRAINT pk_till PRIMARY KEY (event_id), 
	CONSTRAINT fk_till_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
INSERT INTO "till" VALUES('tr4g8tqkxz',NULL,1,'');
INSERT INTO "till" VALUES('v9txxxst6y',NULL,1,'505b3d564897');
CREATE TABLE token (
	hash VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	organizer_id VARCHAR, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT pk_token PRIMARY KEY (hash), 
	CONSTRAINT fk_token_organizer_id FOREIGN KEY(organizer_id) REFERENCES organizer (id) ON DELETE CASCADE
);
CREATE TABLE toss (
	event_id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	teams JSON NOT NULL, 
	CONSTRAINT pk_toss PRIMARY KEY (event_id, version), 
	CONSTRAINT fk_toss_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE tv (
	event_id VARCHAR NOT NULL, 
	"view" VARCHAR NOT NULL, 
	round BIGINT NOT NULL, 
	join_qr BOOLEAN NOT NULL, 
	clock BOOLEAN NOT NULL, 
	minutes BIGINT NOT NULL, 
	ends_at BIGINT, 
	left_ms BIGINT, 
	salt VARCHAR NOT NULL, 
	CONSTRAINT pk_tv PRIMARY KEY (event_id), 
	CONSTRAINT fk_tv_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE TABLE withdrawal (
	event_id VARCHAR NOT NULL, 
	team_id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	struck BOOLEAN NOT NULL, 
	expelled BOOLEAN NOT NULL, 
	reason VARCHAR NOT NULL, 
	CONSTRAINT pk_withdrawal PRIMARY KEY (event_id, team_id), 
	CONSTRAINT fk_withdrawal_event_id FOREIGN KEY(event_id) REFERENCES event (id) ON DELETE CASCADE
);
CREATE INDEX ix_event_club_id ON event (club_id);
CREATE INDEX ix_organizer_club_id ON organizer (club_id);
CREATE INDEX ix_person_club_id ON person (club_id);
CREATE INDEX ix_saved_rules_club_id ON saved_rules (club_id);
CREATE INDEX ix_card_since ON card (event_id, version);
CREATE INDEX ix_imported_night_sheet_hash ON imported_night (sheet_hash);
CREATE INDEX ix_message_for ON message (event_id, recipient, version);
CREATE INDEX ix_message_pending ON message (pending);
CREATE INDEX ix_ruling_since ON ruling (event_id, version);
CREATE INDEX ix_subscription_endpoint ON subscription (endpoint);
CREATE INDEX ix_subscription_organizer_id ON subscription (organizer_id);
CREATE INDEX ix_summary_line_person_id ON summary_line (person_id);
CREATE INDEX ix_delivery_due ON delivery (state, due_at);
COMMIT;
