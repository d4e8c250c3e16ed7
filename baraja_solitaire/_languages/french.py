"""French, written by a language model."""

from .catalogue import Catalogue

# fmt: off
FRENCH: Catalogue = {
    "names": {
        "suits": ("deniers", "coupes", "épées", "bâtons"),
        "of_suits": ("de deniers", "de coupes", "d'épées", "de bâtons"),
        "ranks": ("as", "2", "3", "4", "5", "6", "7", "8", "9", "valet", "cavalier", "roi"),
        "the_ranks": ("l'as", "le 2", "le 3", "le 4", "le 5", "le 6", "le 7", "le 8", "le 9",
                      "le valet", "le cavalier", "le roi"),
        "a_ranks": ("un as", "un 2", "un 3", "un 4", "un 5", "un 6", "un 7", "un 8", "un 9",
                    "un valet", "un cavalier", "un roi"),
        "card": "{rank} {of_suit}",
        "stock": "pioche",
        "waste": "défausse",
        "foundations": ("fondation des deniers", "fondation des coupes", "fondation des épées",
                        "fondation des bâtons"),
        "column": "colonne {number}",
        "face_down_card": "carte face cachée",
        "table": "table de solitaire",
    },
    "refusals": {
        "game_won": "la partie est gagnée : il n'y a plus rien à déplacer",
        "stock_empty": "la pioche est vide : il n'y a pas de carte à piocher",
        "stock_not_empty": "il reste des cartes dans la pioche : "
            "pioche-les toutes avant de la refaire",
        "nothing_to_redeal": "la défausse est vide : "
            "il n'y a pas de cartes pour refaire la pioche",
        "no_redeals_left": "tu ne peux plus refaire la pioche",
        "same_pile": "c'est la même pile : choisis un autre endroit pour les cartes",
        "from_stock": "les cartes de la pioche sont face cachée : pioche-les d'abord",
        "to_stock": "{card} ne peut pas aller sur la pioche : seule la défausse y retourne",
        "to_waste": "{card} ne peut pas aller sur la défausse : "
            "seules les cartes de la pioche y vont",
        "empty_pile": "cette pile est vide : il n'y a pas de carte à déplacer",
        "face_down": "les cartes sous {card} sont face cachée : "
            "elles ne peuvent pas encore bouger",
        "too_few_cards": "cette pile n'a pas autant de cartes : il n'y a rien sous {card}",
        "no_take_back": "{card} doit rester sur sa fondation : "
            "dans cette partie, les cartes n'en redescendent pas",
        "covered": "{card} est sous {other} : seule la carte du dessus peut faire ce coup",
        "wrong_foundation": "{card} ne peut pas aller sur cette fondation : "
            "elle est pour une autre couleur",
        "needs_ace": "{card} ne peut pas commencer une fondation : il faut d'abord {other}",
        "not_next": "{card} ne peut pas encore aller sur sa fondation : il faut d'abord {other}",
        "needs_rey": "{card} ne peut pas aller sur une colonne vide : seul un roi le peut",
        "wrong_rank": "{card} ne peut pas aller sur {other} : {goes_on}, et {takes}",
        "suits_must_differ": "{card} ne peut pas aller sur {other} : "
            "les couleurs doivent être différentes",
        "suits_must_alternate": "{card} ne peut pas aller sur {other} : "
            "les deniers et les coupes vont sur les épées et les bâtons, et inversement",
        "suits_must_match": "{card} ne peut pas aller sur {other} : "
            "la couleur doit être la même",
        "goes_on": "{rank} va sur {wanted}",
        "goes_on_nothing": "un roi demande une colonne vide",
        "takes": "{rank} ne reçoit qu'{wanted}",
        "takes_nothing": "un as ne reçoit aucune carte",
    },
    "errors": {
        "too_long": "{text} est trop long : la limite est de 1 000 caractères",
        "not_a_card": "{text} n'est pas une carte : écris un nombre de 1 à 12 et une couleur "
            "(O, C, E ou B), comme 7B, ou un nom, comme roi de deniers",
        "not_notation": "{text} n'est pas un coup : écris D, R ou deux piles "
            "(W, FO, FC, FE, FB, 1 à 7), comme W-5 ou 3-5x2",
        "not_a_move": "{text} n'est pas un coup : dis d'où à où, comme 3 5, w f ou 7B 5, "
            "ou dis piocher ou redistribuer",
        "several_moves": "{text} peut désigner plusieurs coups : choisis parmi {moves}",
        "not_face_up": "{text} : {card} n'est pas face visible sur la table",
        "not_there": "{text} : {card} est dans une autre pile",
        "not_on_top": "{text} : {card} est sous une autre carte",
        "wrong_count": "{text} : {card} se déplace dans un groupe de {count} ; "
            "n'indique pas le nombre",
        "card_has_no_move": "{card} ne peut aller nulle part",
        "pile_has_no_move": "{text} : aucune carte de cette pile ne peut bouger",
        "stale_revision": "la table a changé avant : "
            "ceci visait la révision {named} et la partie en est à la {actual}",
        "nothing_to_undo": "il n'y a rien à annuler",
        "nothing_to_redo": "il n'y a rien à rétablir",
        "cannot_finish": "on ne peut finir une partie que si aucune colonne ne cache de carte "
            "et que la victoire est sûre",
        "too_many_moves": "une partie compte au plus 100 000 coups : annules-en ou recommence",
        "bad_code": "ce n'est pas un code de partie, ou il est coupé ou mal saisi : "
            "copie-le de nouveau",
        "no_card": "aucune carte n'a été prise là, ou la pile vient de changer",
        "card_moved": "{card} vient de changer de place",
        "card_covered": "une autre carte vient d'être posée sur {card}",
    },
    "moves": {
        "draw_one": "pioche une carte",
        "draw_several": "pioche {count} cartes",
        "shuffle": "bats la défausse et refais la pioche",
        "turn_over": "retourne la défausse et refais la pioche",
        "move": "déplace {cards} {source} {target}",
        "with_one": "{card} et la carte posée dessus",
        "with_several": "{card} et les {count} cartes posées dessus",
        "from_waste": "de la défausse",
        "from_foundation": "de sa fondation",
        "from_column": "de la colonne {number}",
        "to_foundation": "vers sa fondation",
        "to_empty_column": "vers la colonne vide {number}",
        "onto_card": "vers la colonne {number}, sur {card}",
    },
    "purposes": {
        "advice": "{move}, {purpose}",
        "turn_a_card": "pour retourner la carte du dessous",
        "turn_a_card_later": "pour retourner ensuite la carte cachée sous {card}",
        "play_a_card": "pour mettre cette carte en jeu",
        "play_a_card_later": "pour pouvoir poser ensuite {card}",
        "build_a_foundation": "pour faire avancer sa couleur",
        "build_a_foundation_later": "pour monter ensuite {card} sur sa fondation",
        "empty_a_column": "pour vider une colonne",
        "empty_a_column_later": "pour vider ensuite une colonne",
        "reach_a_card": "pour atteindre {card}",
        "see_the_stock": "pour voir ce que contient la pioche",
        "see_the_stock_again": "pour repasser la pioche",
    },
    "review": {
        "mistake": "le coup {number} était une erreur : après « {move} », les chances de gagner "
            "étaient de {chance} % ; après « {better} », elles auraient été de {better_chance} %",
        "mistake_by": "le coup {number}, joué par {player}, était une erreur : après « {move} », "
            "les chances de gagner étaient de {chance} % ; après « {better} », elles auraient été "
            "de {better_chance} %",
        "lost_by_unwinnable": "cette donne n'a jamais pu être gagnée",
        "lost_by_mistake": "ce n'était pas que de la malchance : il y a eu au moins une erreur",
        "lost_by_bad_luck": "c'était de la malchance : d'après les cartes visibles, aucun coup "
            "n'était une erreur nette",
        "lost_by_unknown": "la cause est inconnue : il est trop difficile de savoir si cette donne "
            "peut être gagnée",
        "is_winnable": "on peut gagner, en {moves} coups",
        "is_unwinnable": "aucune façon de jouer ne gagne",
        "is_unknown": "il est trop difficile de dire si l'on peut gagner",
    },
    "rules": {
        "default": "règles traditionnelles",
        "deck": "{value} cartes",
        "build_alternate-pairs": "paires de couleurs alternées",
        "build_same-suit": "même couleur",
        "build_any-suit": "toute couleur",
        "draw": "pioche par {value}",
        "max_redeals": "pioches refaites : {value}",
        "redeal": "sans battre",
        "empty_column": "toute carte remplit un vide",
        "take_back": "on peut redescendre",
    },
    "record": {
        "is_playing": "En cours",
        "is_won": "Gagnée",
        "is_lost": "Perdue",
        "stats": "Parties : {played}. Victoires : {won}.",
        "streak": "Victoires de suite : {streak} (record : {best}).",
        "fewest_moves": "Victoire la plus courte : {moves} coups.",
        "best_time": "Meilleur temps : {time}.",
        "summary": "{status}. Coups : {moves}. Temps : {time}.",
        "given": "Ne compte pas : des coups étaient déjà joués.",
        "was_won": "Elle a déjà été gagnée.",
        "help_used": "Indices : {hints}. Annulations : {undos}.",
        "share_won": "Part de victoires : {percent} %.",
        "days_in_a_row": "Donnes du jour gagnées de suite : {days}.",
    },
    "typed": {
        "suits": ("", "", "", ""),
        "ranks": ("un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf",
                  "dix", "onze", "douze"),
        "articles": "le, la, les, l', l",
        "of": "de, des, d', d",
        "stock": "talon",
        "waste": "rebut",
        "foundation": "fondation, fondations",
        "column": "colonne, col",
        "cards": "carte, cartes",
        "draw": "piocher, pioche, piochez, tirer, tire",
        "redeal": "redistribuer, redistribue, refaire la pioche, refais la pioche, mélanger, "
            "mélange, mélangez, battre, bats, battez, rebattre, rebats",
        "from_words": "de, du, depuis",
        "filler": "déplace, déplacer, mets, mettre, pose, poser, place, placer, joue, jouer, "
            "monte, monter, redescends, redescendre, s'il te plaît, à, au, sur, vers, en, dans, "
            "sa, une, vide, pile, carte",
    },
    "changes": {
        "undo": "le dernier coup est annulé",
        "undo_to": "la partie est revenue à un coup précédent",
        "redo": "le coup est rétabli",
        "restart": "la partie est revenue au début",
        "finish": "le reste de la partie est joué",
        "between": " ; ",
        "automatic": "{card} monte sur sa fondation",
        "turned": "la colonne {number} montre {card}",
        "waste": "la défausse montre {cards}",
        "won": "la partie est gagnée",
        "lost": "la partie est perdue : plus aucun coup ne peut aider",
    },
    "table": {
        "picked": "{card} : choisis sa place",
        "picked_pile": "{pile} : choisis où vont ses cartes",
        "cancelled": "les cartes restent à leur place",
        "pick_first": "prends d'abord une carte",
        "interrupted": "la table vient de changer là, donc les cartes restent à leur place",
        "no_hint": "aucun coup ne peut aider",
        "pile": "{pile} : {cards}",
        "face_down": "{count} face cachée",
        "empty": "vide",
    },
    "engine": {
        "new": "la partie est prête",
        "no_game": "il n'y a pas encore de partie : commences-en une avec new",
        "no_move": "aucun coup n'est possible depuis là",
        "too_many_games": "le moteur a atteint sa limite de {limit} parties : fermes-en une",
    },
    "commands": {
        "undo": "annuler, annule",
        "redo": "rétablir, rétablis",
        "hint": "indice",
        "autoplay": "automatique",
        "finish": "finir, finis",
        "back": "revenir, reviens",
        "code": "code, partager",
        "odds": "chances",
        "review": "analyser, analyse",
        "stats": "statistiques",
        "restart": "recommencer, recommence",
        "save": "enregistrer, enregistre",
        "help": "aide",
        "quit": "quitter, quitte",
    },
    "terminal": {
        "welcome": "Graine : {seed}. Tape aide pour voir les coups et les commandes.",
        "help": """\
Coups      d ou piocher, r ou redistribuer (refaire la pioche)
           3 5 (colonne 3 vers 5), w 5 (défausse vers 5), 3 f (vers une fondation)
           7B 5 ou 7 de bâtons vers 5 (cette carte, avec celles du dessus, vers 5)
           7B ou 3 (son seul coup)
Couleurs   O deniers, C coupes, E épées, B bâtons
Commandes  annuler (u), rétablir, indice (h), finir, recommencer, aide, quitter (q),
           enregistrer [FICHIER], automatique (les cartes sûres montent seules),
           revenir (là où l'on pouvait encore gagner), code (pour partager la partie),
           chances (de chaque coup), analyser (tes erreurs), statistiques""",
        "score": "Points : {score}",
        "hint": "Indice : {advice} ({move}).",
        "no_hint": "Aucun coup ne peut aider.",
        "autoplay_on": "Mode automatique activé : après chaque coup, les cartes sûres montent.",
        "autoplay_off": "Mode automatique désactivé.",
        "can_finish": "La victoire est sûre : tape finir pour jouer le reste.",
        "result": "Coups : {moves} (par {par}). Temps : {time}.",
        "result_without_par": "Coups : {moves}. Temps : {time}.",
        "won": "Tu as gagné !",
        "lost": "Impossible d'avancer : partie perdue. "
            "Tu peux analyser, revenir, annuler, recommencer ou quitter.",
        "still_winnable": "D'ici, on peut encore gagner.",
        "went_back": "Coups annulés : {count}. D'ici, on peut gagner.",
        "never_winnable": "Cette donne n'a jamais pu être gagnée.",
        "undecided": "Il est trop difficile de dire où cette partie pouvait être gagnée.",
        "code": "Ce code dévoile toute la donne : baraja-solitaire play --code {code}",
        "saved": "Enregistrée. Pour continuer : baraja-solitaire play --resume {path}",
        "not_saved": "Impossible d'enregistrer la partie : {error}. Essaie enregistrer FICHIER.",
        "exists": "{path} existe déjà : choisis un autre nom.",
        "played_elsewhere": "{path} est utilisé ailleurs et reste tel quel. "
            "Cette partie est maintenant gardée dans {new_path}",
        "game": "{summary} Graine : {seed}\n"
            "  baraja-solitaire play --resume {path}",
        "under_rules": "Statistiques ({rules}) :",
        "no_games": "Il n'y a pas encore de partie. Pour en commencer une : baraja-solitaire play",
        "odds": "Chances de gagner après chaque coup, si tu suis ensuite les indices :",
        "reviewing": "Analyse :",
        "no_mistakes": "Aucun coup n'était une erreur nette.",
        "to_review": "Pour chercher les erreurs : baraja-solitaire review --resume {path}",
    },
}
