"""Spanish, written by a language model."""

from .catalogue import Catalogue

# fmt: off
SPANISH: Catalogue = {
    "names": {
        "suits": ("oros", "copas", "espadas", "bastos"),
        "of_suits": ("de oros", "de copas", "de espadas", "de bastos"),
        "ranks": ("as", "2", "3", "4", "5", "6", "7", "8", "9", "sota", "caballo", "rey"),
        "the_ranks": ("el as", "el 2", "el 3", "el 4", "el 5", "el 6", "el 7", "el 8", "el 9",
                      "la sota", "el caballo", "el rey"),
        "a_ranks": ("un as", "un 2", "un 3", "un 4", "un 5", "un 6", "un 7", "un 8", "un 9",
                    "una sota", "un caballo", "un rey"),
        "card": "{rank} {of_suit}",
        "stock": "mazo",
        "waste": "descarte",
        "foundations": ("base de oros", "base de copas", "base de espadas", "base de bastos"),
        "column": "columna {number}",
        "face_down_card": "carta boca abajo",
        "table": "mesa de solitario",
    },
    "refusals": {
        "game_won": "la partida está ganada: ya no queda nada que mover",
        "stock_empty": "el mazo está vacío: no hay cartas que robar",
        "stock_not_empty": "aún quedan cartas en el mazo: róbalas todas antes de rehacerlo",
        "nothing_to_redeal": "el descarte está vacío: no hay cartas para rehacer el mazo",
        "no_redeals_left": "ya no puedes rehacer el mazo más veces",
        "same_pile": "es el mismo montón: elige otro sitio para las cartas",
        "from_stock": "las cartas del mazo están boca abajo: róbalas primero",
        "to_stock": "{card} no puede ir al mazo: allí solo vuelve el descarte",
        "to_waste": "{card} no puede ir al descarte: allí solo van las cartas del mazo",
        "empty_pile": "ese montón está vacío: no hay ninguna carta que mover",
        "face_down": "las cartas que hay bajo {card} están boca abajo: aún no se pueden mover",
        "too_few_cards": "ese montón no tiene tantas cartas: no hay nada bajo {card}",
        "no_take_back": "{card} debe quedarse en su base: "
            "en esta partida las cartas no vuelven a bajar",
        "covered": "{card} está bajo {other}: solo la carta de arriba puede hacer esta jugada",
        "wrong_foundation": "{card} no puede ir a esa base: es de otro palo",
        "needs_ace": "{card} no puede empezar una base: primero va {other}",
        "not_next": "{card} aún no puede ir a su base: ahora toca {other}",
        "needs_rey": "{card} no puede ir a una columna vacía: solo puede un rey",
        "wrong_rank": "{card} no puede ir sobre {other}: {goes_on}, y {takes}",
        "suits_must_differ": "{card} no puede ir sobre {other}: los palos deben ser distintos",
        "suits_must_alternate": "{card} no puede ir sobre {other}: "
            "los oros y las copas van sobre espadas y bastos, y al revés",
        "suits_must_match": "{card} no puede ir sobre {other}: el palo debe ser el mismo",
        "goes_on": "{rank} va sobre {wanted}",
        "goes_on_nothing": "un rey necesita una columna vacía",
        "takes": "{rank} solo admite {wanted}",
        "takes_nothing": "un as no admite ninguna carta",
    },
    "errors": {
        "too_long": "{text} es demasiado largo: el límite es de 1000 caracteres",
        "not_a_card": "{text} no es una carta: escribe un número del 1 al 12 y un palo "
            "(O, C, E o B), como 7B, o un nombre, como rey de oros",
        "not_notation": "{text} no es una jugada: escribe D, R o dos montones "
            "(W, FO, FC, FE, FB, 1 a 7), como W-5 o 3-5x2",
        "not_a_move": "{text} no es una jugada: di de dónde a dónde, como 3 5, w f o 7B 5, "
            "o di robar o barajar",
        "several_moves": "{text} puede ser más de una jugada: elige entre {moves}",
        "not_face_up": "{text}: {card} no está boca arriba en la mesa",
        "not_there": "{text}: {card} está en otro montón",
        "not_on_top": "{text}: {card} tiene otra carta encima",
        "wrong_count": "{text}: {card} se mueve en un grupo de {count}; no pongas la cantidad",
        "card_has_no_move": "{card} no tiene adónde ir",
        "pile_has_no_move": "{text}: ninguna carta de ahí tiene adónde ir",
        "stale_revision": "la mesa cambió antes: "
            "esto era para la revisión {named} y la partida va por la {actual}",
        "nothing_to_undo": "no hay nada que deshacer",
        "nothing_to_redo": "no hay nada que rehacer",
        "cannot_finish": "una partida solo se puede terminar mientras ninguna columna esconde "
            "cartas y la victoria es segura",
        "too_many_moves": "una partida admite como mucho 100 000 jugadas: "
            "deshaz algunas o vuelve a empezar",
        "bad_code": "no es un código de partida, o está cortado o mal escrito: vuelve a copiarlo",
    },
    "moves": {
        "draw_one": "roba una carta",
        "draw_several": "roba {count} cartas",
        "shuffle": "baraja el descarte y rehaz el mazo",
        "turn_over": "da la vuelta al descarte y rehaz el mazo",
        "move": "mueve {cards} {source} {target}",
        "with_one": "{card} y la carta que tiene encima",
        "with_several": "{card} y las {count} cartas que tiene encima",
        "from_waste": "del descarte",
        "from_foundation": "de su base",
        "from_column": "de la columna {number}",
        "to_foundation": "a su base",
        "to_empty_column": "a la columna vacía {number}",
        "onto_card": "a la columna {number}, sobre {card}",
    },
    "purposes": {
        "advice": "{move}, {purpose}",
        "turn_a_card": "para destapar la carta de debajo",
        "turn_a_card_later": "para destapar después la carta que hay bajo {card}",
        "play_a_card": "para poner esa carta en juego",
        "play_a_card_later": "para luego poder colocar {card}",
        "build_a_foundation": "para avanzar con su palo",
        "build_a_foundation_later": "para subir después {card} a su base",
        "empty_a_column": "para vaciar una columna",
        "empty_a_column_later": "para vaciar después una columna",
        "reach_a_card": "para llegar hasta {card}",
        "see_the_stock": "para ver qué hay en el mazo",
        "see_the_stock_again": "para pasar otra vez el mazo",
    },
    "review": {
        "mistake": "la jugada {number} fue un error: tras «{move}», la probabilidad de ganar era "
            "del {chance} %; tras «{better}», habría sido del {better_chance} %",
        "mistake_by": "la jugada {number}, de {player}, fue un error: tras «{move}», la "
            "probabilidad de ganar era del {chance} %; tras «{better}», habría sido del "
            "{better_chance} %",
        "lost_by_unwinnable": "este reparto nunca se pudo ganar",
        "lost_by_mistake": "no fue solo mala suerte: hubo al menos un error",
        "lost_by_bad_luck": "fue mala suerte: con lo que se veía, no hubo ningún error claro",
    },
    "typed": {
        "suits": ("", "", "", ""),
        "ranks": ("uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve",
                  "diez", "once, caballero", "doce"),
        "articles": "el, la, los, las",
        "of": "de",
        "stock": "",
        "waste": "descartes, pozo",
        "foundation": "base, bases, fundación",
        "column": "columna, col",
        "cards": "carta, cartas",
        "draw": "robar, roba, robo, saca, sacar",
        "redeal": "barajar, baraja, mezclar, mezcla, rehacer el mazo, rehaz el mazo, "
            "rehacer mazo",
        "from_words": "de, del, desde",
        "filler": "mueve, mover, pon, poner, coloca, colocar, lleva, llevar, pasa, pasar, juega, "
            "jugar, sube, subir, baja, bajar, por favor, a, al, en, sobre, encima de, encima del, "
            "hacia, hasta, su, una, vacía, montón, pila, carta",
    },
    "commands": {
        "undo": "deshacer, deshaz",
        "redo": "rehacer",
        "hint": "pista",
        "autoplay": "automático",
        "finish": "terminar, termina",
        "back": "volver, vuelve",
        "code": "código, compartir",
        "stats": "estadísticas",
        "restart": "reiniciar, reinicia",
        "save": "guardar, guarda",
        "help": "ayuda",
        "quit": "salir",
    },
    "terminal": {
        "welcome": "Semilla: {seed}. Escribe ayuda para ver las jugadas y las órdenes.",
        "help": """\
Jugadas   d o robar, r o barajar (rehacer el mazo)
          3 5 (de la columna 3 a la 5), w 5 (del descarte a la 5), 3 f (a una base)
          7B 5 o 7 de bastos a la 5 (esa carta, con las de encima, a la columna 5)
          7B o 3 (su única jugada)
Palos     O oros, C copas, E espadas, B bastos
Órdenes   deshacer (u), rehacer, pista (h), terminar, reiniciar, guardar [ARCHIVO],
          ayuda, salir (q), automático (las cartas seguras suben solas),
          volver (adonde aún se podía ganar), código (para compartir la partida),
          estadísticas (tus victorias y rachas)""",
        "score": "Puntos: {score}",
        "hint": "Pista: {advice} ({move}).",
        "no_hint": "No hay ninguna jugada que ayude.",
        "autoplay_on": "Modo automático activado: tras cada jugada, las cartas seguras suben.",
        "autoplay_off": "Modo automático desactivado.",
        "can_finish": "La victoria es segura: escribe terminar para jugar el resto.",
        "result": "Jugadas: {moves} (par {par}). Tiempo: {time}.",
        "result_without_par": "Jugadas: {moves}. Tiempo: {time}.",
        "won": "¡Has ganado!",
        "lost": "No se puede avanzar: partida perdida. "
            "Puedes volver, deshacer, reiniciar o salir.",
        "still_winnable": "Desde aquí aún se puede ganar.",
        "went_back": "Jugadas deshechas: {count}. Desde aquí se puede ganar.",
        "never_winnable": "Este reparto nunca se pudo ganar.",
        "undecided": "Es demasiado difícil saber dónde se podía ganar esta partida.",
        "code": "Este código revela todo el reparto: baraja-solitaire play --code {code}",
        "saved": "Guardada. Para seguir: baraja-solitaire play --resume {path}",
        "not_saved": "No se pudo guardar la partida: {error}. Prueba con guardar ARCHIVO.",
        "exists": "{path} ya existe: elige otro nombre.",
        "played_elsewhere": "{path} está en uso en otro sitio y se queda como está. "
            "Esta partida se guarda ahora en {new_path}",
        "game": "{status}. Jugadas: {moves}. Tiempo: {time}. Semilla: {seed}\n"
            "  baraja-solitaire play --resume {path}",
        "is_playing": "En curso",
        "is_won": "Ganada",
        "is_lost": "Perdida",
        "no_games": "Aún no hay partidas. Para empezar una: baraja-solitaire play",
        "stats": "Partidas: {played}. Victorias: {won}.",
        "streak": "Victorias seguidas: {streak} (récord: {best}).",
        "fewest_moves": "Victoria más corta: {moves} jugadas.",
        "best_time": "Mejor tiempo: {time}.",
    },
}
