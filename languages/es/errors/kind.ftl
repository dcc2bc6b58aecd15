## What is missing or expected. Each is a noun in the nominative, with its article.

kind-its_grid = su cuadrícula
kind-its_stars = sus estrellas
kind-row_of = la fila { $number } de { $rows }
kind-rows_of_regions = las filas de sus regiones
kind-a_cage = una jaula
kind-a_sign = un signo
kind-a_cell = una casilla de la cuadrícula
kind-a_passage = un paso entre dos salas que comparten pared
kind-cages = jaulas con "cells" y "target"
kind-cells = casillas de la forma [fila, columna]
kind-pairs_of_cells = pares de casillas (primero la menor)
kind-revealed_cells = casillas de la cuadrícula como [fila, columna, 1 para mercurio o 0 para aire]
kind-runs = tramos con "cells" y "sum"
kind-thermometers = termómetros con casillas de la forma [fila, columna]
kind-number_from_zero = un número a partir de 0
kind-two_numbers = dos números
kind-ones_and_zeros = { $count } unos y ceros
kind-maze_styles = square, hexagon o circle
kind-places_of_rooms = la fila y la columna de cada sala (por orden)
kind-list_of_words = una lista de 1 a { $most } palabras
kind-row_and_column = una fila y una columna
kind-rows_of_one_length = filas de igual longitud
kind-text = texto

## The signs of each kind, as hints.

kind-digit_signs = escriba cada fila completa, con . para una casilla sin rellenar
kind-blanks = escriba 0 o . en cada casilla vacía
kind-binary_signs = escriba cada fila completa, con 0, 1 y . para una casilla sin rellenar
kind-bridges_signs = escriba cada fila completa, con 1 a 8 para una isla y . para el agua
kind-bridges_entries = escriba una línea por cada par de islas, con el número de sus puentes: r1c1 r1c4 2
kind-kakuro_signs = escriba cada fila completa, con # para una casilla negra y . para una sin rellenar
kind-kakuro_signs_with_sums = escriba . para una casilla sin rellenar, \ para una negra y 16\7 para una suma de 16 en vertical y 7 en horizontal
kind-nonogram_entries = escriba 1 para una casilla sombreada, 0 para una vacía y . para una sin decidir
kind-region_signs = indique la región de cada casilla con una letra, en { $rows } filas como AABB
kind-skyscrapers_signs = escriba la cuadrícula con sus pistas alrededor, y . en las cuatro esquinas y donde no haya número
kind-slitherlink_signs = escriba cada fila completa, con 0 a 3 para una pista y . para una casilla sin pista
kind-slitherlink_entries = escriba 1 para cada casilla dentro del circuito, 0 fuera y . para una sin decidir; o dibújelo como hace `solve`, con x para una cruz
kind-star_battle_entries = escriba * para una estrella, x para una casilla sin estrella y . para una sin decidir
kind-thermometers_entries = escriba cada fila completa, con 1 para mercurio, 0 para aire y . para una casilla sin decidir

## Grids, rows and cells.

kind-unreadable_size = no se puede leer una cuadrícula de { $size }
kind-sides = un lado tiene de 1 a { $most } casillas
kind-no_such_side = este tipo de pasatiempo no puede ser de { $size }
    .hint = sus lados van de { $least } a { $most }
kind-size_misstated = esta cuadrícula es de { $size }, y la línea de encima dice { $first } por { $second }
    .hint = compruebe que se ha copiado todo
kind-key_misstated = la cuadrícula es de { $size }, lo que no coincide con { $key }
    .hint = compruebe que se ha copiado todo
kind-row_miscounted = { $count ->
    [one] la fila { $number } tiene { $count } casilla en vez de { $wanted }
   *[other] la fila { $number } tiene { $count } casillas en vez de { $wanted }
}
kind-stray_sign = { $sign } no es una casilla de esta cuadrícula
kind-not_a_cell = { $text } no es una casilla
    .hint = r2c5 es la fila 2, columna 5
kind-no_such_cell = la cuadrícula de { $size } no tiene la casilla { $cell }
kind-first_cell = r1c1 es la casilla de arriba a la izquierda; en JSON es [0, 0]

## A reader's entries.

kind-takes_no_entries = en este tipo de pasatiempo no se pueden teclear respuestas
    .hint = compárelas con `show --solution`
kind-entries_miscounted = { $count ->
    [one] las respuestas tienen { $count } casilla, y el pasatiempo tiene { $wanted }
   *[other] las respuestas tienen { $count } casillas, y el pasatiempo tiene { $wanted }
}
kind-not_a_thermometers_entry = { $sign } no puede ir en una cuadrícula de Termómetros
kind-not_a_bridge = { $text } no indica dos islas y sus puentes
kind-bridge_joins_nothing = { $text } no une dos islas vecinas
kind-digit_in_black_cell = { $cell } es negra y tiene una cifra
kind-drawing_lacks_dots = el dibujo no tiene, en líneas alternas, los puntos de una cuadrícula de { $size }

## Sudokus.

kind-no_such_sudoku = no hay ningún sudoku de tamaño { $size }
kind-sudoku_miscounted = un sudoku de { $size } tiene { $wanted } casillas, y este tiene { $count }
    .hint = revise su tamaño y sus filas
kind-not_a_digit = { $sign } no es una cifra de sudoku
    .hint = use del 1 al 9, de la A a la G para 10 a 16, y 0 o . para una casilla vacía; un comentario empieza por #
kind-digit_too_high = { $digit } es demasiado alto para un sudoku de { $side }x{ $side }
    .hint = sus números van del 1 al { $side }
kind-no_such_samurai = no hay ningún sudoku samurái de tamaño { $size }
    .hint = su tamaño es { $side }
kind-samurai_miscounted = un sudoku samurái tiene { $wanted } filas, y este tiene { $count }
    .hint = revise sus filas
kind-digit_outside_samurai = { $cell } tiene una cifra y no está en ninguna de las cinco cuadrículas
    .hint = déjela en blanco

## Regions.

kind-regions_miscounted = { $count ->
    [one] las regiones cubren { $count } casilla en vez de { $wanted }
   *[other] las regiones cubren { $count } casillas en vez de { $wanted }
}
kind-too_many_regions = esta cuadrícula tiene más de { $most } regiones
kind-wrong_number_of_regions = { $count ->
    [one] esta cuadrícula tiene { $count } región y necesita { $wanted }
   *[other] esta cuadrícula tiene { $count } regiones y necesita { $wanted }
}
kind-region_in_pieces = la región de { $cell } no es de una sola pieza
    .hint = sus casillas deben estar unidas por los lados
kind-region_wrong_size = { $count ->
    [one] la región de { $cell } tiene { $count } casilla en vez de { $wanted }
   *[other] la región de { $cell } tiene { $count } casillas en vez de { $wanted }
}
kind-region_too_large = la región de { $cell } tiene { $count } casillas, y solo hay nueve cifras
kind-digit_too_high_for_region = la cifra de { $cell } es demasiado alta para una región de tamaño { $count }
    .hint = revise la cifra y su región

## Cages.

kind-no_cage = este pasatiempo no tiene ninguna jaula
    .hint = en texto, escriba para cada una una línea como 12+: r1c1 r1c2
kind-not_a_cage_sign = { $sign } no es el signo de una jaula
    .hint = escriba +, -, * o /
kind-cage_cell_twice = la jaula { $number } tiene { $cell } dos veces
    .hint = indique cada una de sus casillas una sola vez
kind-cage_too_large = la jaula { $number } tiene { $count } casillas
    .hint = una jaula puede tener { $most } como mucho
kind-cage_in_pieces = la jaula { $number } no es de una sola pieza
    .hint = indique casillas unidas por los lados
kind-cages_overlap = la jaula { $number } se solapa con la jaula { $other } en { $cell }
    .hint = una casilla está en una jaula como mucho
kind-cage_without_number = la jaula { $number } no tiene número, una regla que thermobook no conoce
    .hint = indique su número, como en 12: r1c1 r1c2
kind-cage_no_sum = la jaula { $number } no es una suma
    .hint = un sudoku killer solo tiene sumas; ¿es un calcudoku?
kind-cage_without_sign = la jaula { $number } no tiene signo
    .hint = escriba +, -, * o / junto a su número
kind-cage_sign_for_two = la jaula { $number } tiene - o / y más de dos casillas
    .hint = esos signos son para dos casillas

## Thermometers.

kind-thermometer_leaves_grid = el termómetro { $number } se sale de la cuadrícula de { $size } en { $cell }
kind-thermometer_cell_twice = el termómetro { $number } pasa dos veces por { $cell }
    .hint = indique cada una de sus casillas una sola vez, desde el bulbo
kind-thermometer_jumps = el termómetro { $number } salta de { $from } a { $to }
    .hint = indique todas las casillas del recorrido, desde el bulbo
kind-thermometer_diagonal = el termómetro { $number } salta en diagonal de { $from } a { $to }
    .hint = solo en un sudoku puede ir en diagonal
kind-thermometers_overlap = el termómetro { $number } se solapa con el termómetro { $other } en { $cell }
    .hint = solo en un sudoku pueden compartir casillas
kind-thermometer_empty = el termómetro { $number } no tiene casillas
    .hint = indique sus casillas desde el bulbo, o quítelo
kind-too_many_thermometers = el termómetro { $number } sobra
    .hint = un sudoku puede tener { $most } termómetros como mucho
kind-thermometers_clue = una pista es un número de casillas, o - si falta
# $what is one of the two nouns below.
kind-clues_miscounted = número de pistas incorrecto (una por { $what }): { $count }, y la cuadrícula necesita { $wanted }
    .hint = indíquelas todas; la que falte es - en texto y null en JSON
kind-row = fila
kind-column = columna

## Futoshiki.

kind-not_a_sign = esto no es un signo entre dos casillas
    .hint = escríbalo como r1c1 < r1c2
kind-no_neighbours = { $one } y { $other } no son vecinas
    .hint = un signo va entre dos casillas que comparten un lado
kind-two_signs = hay dos signos entre { $one } y { $other }
    .hint = deje el correcto

## Kakuro.

kind-run_too_long = el tramo que empieza en { $cell } tiene { $count } casillas, y solo hay nueve cifras
    .hint = compruebe que no falta ninguna casilla negra
kind-not_a_run = [{ $run }] no es un tramo de esta cuadrícula
    .hint = un tramo va de una casilla negra a la siguiente
kind-sum_without_cell = la suma de { $run } no tiene casilla donde ir
    .hint = empiece la cuadrícula con una fila y una columna de #
kind-two_sums = { $run } tiene dos sumas
    .hint = deje una
kind-sum_without_run = a una suma de { $cell } no le sigue ninguna casilla blanca

## Nonograms.

kind-nonogram_lacks_clues = a este nonograma le faltan las pistas de las filas o de las columnas
    .hint = escriba "rows", una línea de números por fila, "columns" y una línea por columna; 0 es una línea vacía
kind-row_overfull = los bloques de la fila { $number } no caben en sus { $count } casillas
kind-column_overfull = los bloques de la columna { $number } no caben en sus { $count } casillas
kind-check_runs = revise la pista, y que no falte ninguna fila ni columna

## Skyscrapers.

kind-skyscrapers_not_square = esta cuadrícula es de { $size }, y los rascacielos van en un cuadrado
kind-height_too_high = una cuadrícula de { $size } no puede tener un { $number }
    .hint = las alturas y las pistas van del 1 al { $side }
kind-edge_miscounted = { $count ->
    [one] { $key } tiene { $count } pista en vez de { $wanted }
   *[other] { $key } tiene { $count } pistas en vez de { $wanted }
}
    .hint = escriba null donde no haya ninguna
kind-number_in_corner = esta cuadrícula tiene un número en una esquina, donde no puede ir ninguna pista

## Other kinds.

kind-binary_odd_side = una cuadrícula de { $size } no puede tener tantos ceros como unos en cada línea
kind-no_islands_in_line = en esta cuadrícula no hay dos islas en la misma fila o columna
kind-no_such_maze = no hay un laberinto así de tamaño { $size }
kind-grid_unlike_words = la cuadrícula no tiene las casillas y letras de sus palabras
    .hint = escriba # donde no hay casilla, y . para una vacía
kind-word_not_straight = { $word } no va de { $from } a { $to }
    .hint = una palabra va en línea recta, con una letra por casilla

## Game IDs of Simon Tatham's puzzles, whose menus are in English.

kind-damaged_game_id = este ID de partida está dañado o incompleto
    .hint = cópielo de nuevo entero, desde Specific en el menú Game
kind-unruly_equal_lines = esta partida de Unruly admite filas y columnas iguales, y un binario no
    .hint = marque «Unique rows and columns» en Custom, en su menú Type
kind-bridges_other_rules = esta partida de Bridges tiene reglas distintas de las habituales
    .hint = en Custom, en su menú Type, permita los circuitos y 2 puentes como mucho por dirección
kind-pattern_with_givens = esta partida de Pattern tiene casillas ya dadas
    .hint = elija una que solo tenga pistas
kind-loopy_not_squares = esta partida de Loopy no usa una cuadrícula de cuadrados
    .hint = elija Squares en su menú Type
kind-a_spot = dos números de 0 a 1
kind-enough_dots = de 10 a 120 puntos distintos, o hasta 26 con letras
kind-a_spot_for_each_dot = un lugar para el número de cada punto
kind-code_of_solution = un número del 1 al 26 para cada una de las 26 letras de la solución, y 0 para una casilla negra
kind-word_of_letters = una palabra de 2 a { $most } letras
kind-code_of_text = el texto en mayúsculas, con un signo distinto para cada letra
kind-unequal_categories = { $name } tiene { $count } elementos, y { $first } tiene { $wanted }
    .hint = dé los mismos a cada categoría
kind-count_of_categories = una cuadrícula lógica tiene de { $least } a { $most } categorías, de { $least } a { $items } elementos cada una
    .hint = indique primero las personas y luego lo que tienen
kind-unfit_item = { $item } no sirve como rótulo de una cuadrícula lógica
    .hint = indique de 1 a { $most } caracteres, sin llaves
kind-item_twice = { $item } aparece dos veces, y una pista sería ambigua
    .hint = dé a cada elemento su propio nombre
kind-a_logic_clue = una pista de tipo same, differ, either, pairs o before, con el número debido de elementos distintos
kind-list_of_clues = una lista de { $most } pistas como mucho
