PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE games (link TEXT, number INTEGER,
        played REAL NOT NULL, save TEXT NOT NULL, PRIMARY KEY (link, number));
INSERT INTO "games" VALUES('sample',1,1.79819316814317226409e+09,'{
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
INSERT INTO "games" VALUES('sample',2,1.79819316814318227765e+09,'{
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
CREATE TABLE tables (link TEXT PRIMARY KEY, used REAL NOT NULL, data TEXT NOT NULL);
INSERT INTO "tables" VALUES('sample',1.79819316814317226409e+09,'{"match": {"deal": 2, "number": 2, "count": 2, "previous": 1}, "seats": [{"token": "ana", "name": "Ana"}, {"token": "luc", "name": "Luc"}]}');
CREATE INDEX tables_by_use ON tables (used);
COMMIT;
