"""What the terminal game says and understands, in English, Spanish and French."""

# Every word works in every language.
COMMANDS = {
    "undo": "u undo deshacer annuler",
    "redo": "redo rehacer retablir",
    "hint": "h hint pista indice",
    "finish": "finish terminar finir",
    "restart": "restart reiniciar recommencer",
    "save": "save guardar enregistrer",
    "help": "? help ayuda aide",
    "quit": "q quit exit salir quitter",
}

TEXTS = {
    "en": {
        "welcome": "Seed: {seed}. Type help for the moves and commands.",
        "help": """\
Moves     d or draw, r or redeal
          3 5 (column 3 to column 5), w 5 (waste to column 5), 3 f (to a foundation)
          7B 5 or 7 of clubs 5 (that card, with those on it, to column 5)
Suits     O coins, C cups, E swords, B clubs
Commands  undo (u), redo, hint (h), finish, restart, save [FILE], help, quit (q)""",
        "score": "Score: {score}",
        "hint": "Hint: {move}",
        "no hint": "There is no move that helps.",
        "can finish": "No column hides a card: type finish to play the rest.",
        "too early": "Turn every face-down card in the columns first.",
        "won": "You won!",
        "lost": "No progress is possible: the game is lost. You can undo, restart or quit.",
        "saved": "Saved. To go on: baraja-solitaire play --resume {path}",
        "not saved": "The game could not be saved: {error}. Try save FILE.",
        "exists": "{path} exists already: choose another name.",
    },
    "es": {
        "welcome": "Semilla: {seed}. Escribe ayuda para ver las jugadas y las órdenes.",
        "help": """\
Jugadas   d o robar, r o barajar (rehacer el mazo)
          3 5 (de la columna 3 a la 5), w 5 (del descarte a la 5), 3 f (a una base)
          7B 5 o 7 de bastos 5 (esa carta, con las de encima, a la columna 5)
Palos     O oros, C copas, E espadas, B bastos
Órdenes   deshacer (u), rehacer, pista (h), terminar, reiniciar, guardar [ARCHIVO],
          ayuda, salir (q)""",
        "score": "Puntos: {score}",
        "hint": "Pista: {move}",
        "no hint": "No hay ninguna jugada que ayude.",
        "can finish": "Ninguna columna esconde cartas: escribe terminar para jugar el resto.",
        "too early": "Antes hay que destapar todas las cartas de las columnas.",
        "won": "¡Has ganado!",
        "lost": "No se puede avanzar: partida perdida. Puedes deshacer, reiniciar o salir.",
        "saved": "Guardada. Para seguir: baraja-solitaire play --resume {path}",
        "not saved": "No se pudo guardar la partida: {error}. Prueba con guardar ARCHIVO.",
        "exists": "{path} ya existe: elige otro nombre.",
    },
    "fr": {
        "welcome": "Graine : {seed}. Tape aide pour voir les coups et les commandes.",
        "help": """\
Coups      d ou piocher, r ou redistribuer (refaire la pioche)
           3 5 (colonne 3 vers 5), w 5 (défausse vers 5), 3 f (vers une fondation)
           7B 5 ou 7 de bâtons 5 (cette carte, avec celles du dessus, vers 5)
Couleurs   O deniers, C coupes, E épées, B bâtons
Commandes  annuler (u), rétablir, indice (h), finir, recommencer,
           enregistrer [FICHIER], aide, quitter (q)""",
        "score": "Points : {score}",
        "hint": "Indice : {move}",
        "no hint": "Aucun coup ne peut aider.",
        "can finish": "Aucune colonne ne cache de carte : tape finir pour jouer le reste.",
        "too early": "Retourne d'abord toutes les cartes cachées des colonnes.",
        "won": "Tu as gagné !",
        "lost": "Impossible d'avancer : partie perdue. Tu peux annuler, recommencer ou quitter.",
        "saved": "Enregistrée. Pour continuer : baraja-solitaire play --resume {path}",
        "not saved": "Impossible d'enregistrer la partie : {error}. Essaie enregistrer FICHIER.",
        "exists": "{path} existe déjà : choisis un autre nom.",
    },
}
