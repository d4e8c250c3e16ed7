PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE games (link TEXT PRIMARY KEY, deal TEXT,
        played REAL NOT NULL, seats TEXT NOT NULL, save TEXT NOT NULL);
INSERT INTO "games" VALUES('X1-szBl_jRrmbUiKVOdKLg','83c839afc63551b9',1.79819316814317226409e+09,'[]','{
 "format": "baraja-solitaire/save",
 "version": 1,
 "players": [],
 "revision": 1,
 "start": {
  "format": "baraja-solitaire/state",
  "version": 1,
  "rules": {
   "deck": 40,
   "build": "different-suit",
   "draw": 1,
   "max_redeals": null,
   "redeal": "shuffle",
   "empty_column": "rey",
   "take_back": false
  },
  "redeals_used": 0,
  "waste": [],
  "foundations": [
   [],
   [],
   [],
   []
  ],
  "columns": [
   {
    "face_down": [],
    "face_up": [
     "5B"
    ]
   },
   {
    "face_down": [
     "10B"
    ],
    "face_up": [
     "11O"
    ]
   },
   {
    "face_down": [
     "3C",
     "12E"
    ],
    "face_up": [
     "3O"
    ]
   },
   {
    "face_down": [
     "11B",
     "11E",
     "12B"
    ],
    "face_up": [
     "10O"
    ]
   },
   {
    "face_down": [
     "1E",
     "10C",
     "4C",
     "4O"
    ],
    "face_up": [
     "5C"
    ]
   },
   {
    "face_down": [
     "12O",
     "4B",
     "5E",
     "11C",
     "5O"
    ],
    "face_up": [
     "1C"
    ]
   },
   {
    "face_down": [
     "7E",
     "3B",
     "1B",
     "2O",
     "2B",
     "1O"
    ],
    "face_up": [
     "7O"
    ]
   }
  ],
  "stock": [
   "3E",
   "2E",
   "6C",
   "10E",
   "2C",
   "4E",
   "12C",
   "6O",
   "7B",
   "7C",
   "6B",
   "6E"
  ],
  "seed": "42"
 },
 "history": [
  "D"
 ],
 "redo": []
}
');
INSERT INTO "games" VALUES('sample','3158feb9e5b8f380',1.79819316814318227765e+09,'[{"player": "ana", "name": "Ana", "is_free": false}, {"player": "luc", "name": "Luc", "is_free": false}]','{
 "format": "baraja-solitaire/save",
 "version": 2,
 "tags": {
  "seconds": "12.50"
 },
 "players": [],
 "revision": 3,
 "start": {
  "format": "baraja-solitaire/state",
  "version": 1,
  "rules": {
   "deck": 40,
   "build": "different-suit",
   "draw": 3,
   "max_redeals": null,
   "redeal": "shuffle",
   "empty_column": "rey",
   "take_back": false
  },
  "redeals_used": 0,
  "waste": [],
  "foundations": [
   [],
   [],
   [],
   []
  ],
  "columns": [
   {
    "face_down": [],
    "face_up": [
     "12O"
    ]
   },
   {
    "face_down": [
     "5E"
    ],
    "face_up": [
     "4B"
    ]
   },
   {
    "face_down": [
     "4O",
     "7B"
    ],
    "face_up": [
     "3E"
    ]
   },
   {
    "face_down": [
     "7E",
     "5B",
     "4E"
    ],
    "face_up": [
     "2E"
    ]
   },
   {
    "face_down": [
     "2B",
     "10O",
     "1E",
     "6C"
    ],
    "face_up": [
     "1B"
    ]
   },
   {
    "face_down": [
     "12C",
     "12B",
     "5C",
     "2C",
     "2O"
    ],
    "face_up": [
     "5O"
    ]
   },
   {
    "face_down": [
     "6B",
     "1C",
     "12E",
     "3B",
     "4C",
     "3O"
    ],
    "face_up": [
     "11O"
    ]
   }
  ],
  "stock": [
   "1O",
   "6E",
   "10E",
   "6O",
   "11B",
   "11E",
   "7O",
   "3C",
   "7C",
   "10C",
   "10B",
   "11C"
  ],
  "seed": "a\u00f1o"
 },
 "history": [
  "D"
 ],
 "redo": [
  "D"
 ]
}
');
CREATE TABLE old_tables (table_link TEXT, link TEXT,
        PRIMARY KEY (table_link, link)) WITHOUT ROWID;
INSERT INTO "old_tables" VALUES('sample','X1-szBl_jRrmbUiKVOdKLg');
INSERT INTO "old_tables" VALUES('sample','sample');
CREATE TABLE records (player TEXT, link TEXT, PRIMARY KEY (player, link)) WITHOUT ROWID;
INSERT INTO "records" VALUES('ana','X1-szBl_jRrmbUiKVOdKLg');
INSERT INTO "records" VALUES('luc','X1-szBl_jRrmbUiKVOdKLg');
INSERT INTO "records" VALUES('ana','sample');
INSERT INTO "records" VALUES('luc','sample');
CREATE TABLE secret_deals (deal TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE INDEX games_by_deal ON games (deal);
CREATE INDEX records_by_link ON records (link);
COMMIT;
