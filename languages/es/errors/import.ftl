## A file of puzzles.

import-no_puzzle = { $file } no contiene ningún pasatiempo
import-other_kind = este pasatiempo se lee como { $kind }, pero el tipo indicado es { $named }
    .hint = compruebe que están todas sus pistas, o indique { $kind } como tipo
import-stray_rule = esta línea puede ser una regla, y aquí no se puede leer como tal
    .hint = ponga la regla justo encima de su cuadrícula, como "stars: 2"; empiece los títulos con #
import-too_many_puzzles = el archivo contiene más de { $most } pasatiempos
    .hint = divídalo
import-game_id_of_several = este ID de partida puede ser de { $kinds }
    .hint = indique cuál: con --kind, o con kind en su sección
import-damaged_game_id = este ID de partida está dañado o incompleto
    .hint = vuelva a copiarlo entero
import-no_such_boxes = no hay sudokus con bloques de { $rows } filas y { $columns } columnas
    .hint = en Solo, elija 2x2, 2x3, 2x4, 3x3, 3x4 o 4x4
import-link_without_puzzle = este enlace no contiene ningún pasatiempo legible, y thermobook no descarga nada
    .hint = ábralo y pegue la propia cuadrícula o su enlace de f-puzzles; empiece los comentarios con #
import-damaged_link = el pasatiempo de este enlace está dañado o incompleto
    .hint = vuelva a copiar el enlace entero
import-missing_heading = a este pasatiempo le falta [{ $heading }]
    .hint = compruebe que se ha copiado todo
import-too_few_row_clues = la cuadrícula tiene { $rows } filas, y pistas para { $clues }
    .hint = dé una pista por fila, o - si falta

## Rules and kinds that thermobook lacks.

import-unknown_rule = { $rule } es una regla que thermobook no puede leer aquí
    .hint = sin ella, el resultado sería erróneo; quítela solo si el pasatiempo no la necesita
import-name_the_kind = si el pasatiempo es un { $kinds } normal, indíquelo: con la clave "kind" en JSON, o en una línea sobre la cuadrícula
import-give_thermometers = indíquelos como "thermometers", desde el bulbo: [[[0,0],[0,1]]] en JSON, r1c1 r1c2 en texto
import-unknown_kind = { $kind } es un tipo de pasatiempo que thermobook no tiene
    .hint = quite este pasatiempo
import-if_only_a_title = ; si solo es un título, empiécelo con #
import-rules_of_solo = { $letters } de Solo a la vez
import-rule_of_unequal = Adjacent de Unequal
import-two_kinds = { $first } con { $second }

## Formats that are not read.

import-foreign_format = { $what } está en un formato que thermobook no lee: { $format }
import-this_link = este enlace
import-format_webpbn = el XML de webpbn
import-format_cwd = el .cwd de los nonogramas
import-format_olsak = el .g de Olšák para nonogramas
import-format_mk = el .mk o .nin de los nonogramas
import-format_puzz_link = el de puzz.link y PUZ-PRE
import-format_penpa = el de Penpa
import-format_jpz = el XML de Crossword Compiler
import-format_xd = el .xd de los crucigramas
import-export_as_non = expórtelo como archivo .non
import-type_as_text = escriba sus pistas como texto

## A sudoku as text.

import-sudoku_or_regions = esto puede ser un sudoku sin solución, o las regiones de un sudoku irregular
    .hint = para un sudoku irregular, escriba una línea "jigsaw", luego las cifras dadas y luego las regiones
import-not_a_thermometer = { $label } no es un termómetro
    .hint = si es de otro tipo, ponga su nombre en una línea sobre la cuadrícula
import-write_from_bulb = escriba el termómetro desde su bulbo, como r2c5 r2c4 r2c3
import-uneven_boxes = los bloques de esta fila no tienen el mismo ancho
    .hint = escriba 0 o . en cada casilla vacía
import-wrong_line_length = esta línea tiene { $cells } casillas, y eso no cuadra con ningún sudoku
    .hint = una fila tiene { $row } casillas, y una cuadrícula entera { $grid }; escriba 0 o . en cada casilla vacía
import-thermometer_before_grid = este termómetro va antes de toda cuadrícula
    .hint = escriba primero la cuadrícula, con . en cada casilla vacía
import-neither_row_nor_thermometer = esto no es una fila de una cuadrícula ni un termómetro
    .hint = escriba el termómetro desde su bulbo, como r2c5 r2c4 r2c3; empiece los comentarios con #
import-too_few_rows = la cuadrícula tiene { $rows } filas, y no { $side }
    .hint = escriba todas las filas antes de los termómetros
import-two_puzzles_in_line = aquí el pasatiempo puede ser { $first } o { $second }
    .hint = ponga cada pasatiempo en su propia línea, o titule su columna "puzzle"
import-no_whole_grid = esta fila no contiene una cuadrícula entera
    .hint = una cuadrícula de 9x9 tiene 81 casillas, con 0 o . en cada una vacía
import-rounded_grid = una hoja de cálculo ha tomado esta cuadrícula por un número y la ha redondeado
    .hint = dé formato de texto a su columna y vuelva a pegar los pasatiempos, o escriba . en cada casilla vacía
import-missing_pencil_mark = a los candidatos de { $cell } les falta el { $digit }, que la solución tiene ahí
    .hint = vuelva a ponerlo, o dé la cuadrícula sin candidatos
import-sukaku = este pasatiempo se basa en sus candidatos, como un Sukaku, y thermobook no tiene esa regla
    .hint = dé la cuadrícula solo con sus cifras iniciales
import-five_or_samurai = pueden ser cinco sudokus o un samurái: { $cause }
    .hint = para un samurái, compare los bloques compartidos, o escriba sus 21 filas bajo una línea "samurai"; para cinco sudokus, cambie su orden
import-each_stands_alone = cada uno tiene por sí solo una única solución
import-shared_boxes_differ = sus bloques compartidos difieren en una o dos casillas

## A sudoku in a spreadsheet.

import-wrong_sheet_width = esta hoja tiene { $columns } columnas de casillas, y eso no cuadra con ningún sudoku
    .hint = una fila tiene { $sides } casillas; borre lo que haya junto a la cuadrícula
import-doubtful_columns = la cuadrícula puede ocupar las columnas { $one } o { $other }
    .hint = escriba 0 o . en las casillas vacías de su primera columna
import-span = { $first } a { $last }
import-wrong_sheet_height = esta hoja tiene { $rows } filas con cifras, y una cuadrícula necesita { $side }
    .hint = compruebe que se ha copiado todo, y escriba 0 o . en las filas que estén vacías
import-doubtful_start = la cuadrícula puede empezar en la línea { $one } o en la línea { $other }
    .hint = escriba 0 o . en las casillas de las filas que estén vacías

## Thermometers as text.

import-write_positions = escriba termómetro.posición en cada casilla, o - si no está en ninguno
import-position_twice = { $position } está tanto en { $first } como en { $second }
    .hint = dé a cada casilla de un termómetro su propia posición
import-missing_position = el termómetro { $number } no tiene la posición { $position }
    .hint = las posiciones se cuentan desde 1 en el bulbo, sin saltos
import-not_a_position = { $text } no tiene la forma termómetro.posición
    .hint = 3.1 es el bulbo del termómetro 3; añada * si se sabe que hay mercurio, y x si hay aire

## Nonograms in .non files.

import-nonogram_in_colour = es el archivo .non de un nonograma en color, que thermobook no puede imprimir
    .hint = elija uno en blanco y negro
import-nonogram_lacks_key = a este nonograma le falta { $side } o { $heading }
    .hint = compruebe que se ha copiado todo
import-nonogram_miscounted = { $side } es { $count }, y bajo { $heading } no hay ese número de líneas
    .hint = escriba una línea para cada una, con 0 si está vacía

## Manifests.

import-not_a_manifest = { $file } no es un manifiesto
    .hint = `thermobook build SPEC --manifest FILE.json` escribe uno
import-not_a_number = { $value } no es un número de pasatiempo ni de página
import-no_such_day = { $date } no existe en el calendario
import-on_no_page = no está en ninguna página
import-beyond_last_page = está en la página { $page } de { $pages }
import-wrong_box = en su recuadro no cabe una cuadrícula de { $size }
import-page_or_box_alone = tiene página sin recuadro, o recuadro sin página
import-later_manifest = este manifiesto tiene un formato distinto de 1
    .hint = actualice a una versión más reciente de thermobook

## What was expected, where a file has something else or ends.

import-whole_json = JSON completo
import-list_of_puzzles = una lista de pasatiempos
import-smaller_puzzle = un pasatiempo de menos de 1 MB
import-a_thermometer = un termómetro
import-a_title = un título
import-its_grid = su cuadrícula
import-its_id = su código
import-its_game_id = su ID de partida
import-its_link = su enlace
import-the_size = el tamaño
import-row_of = la fila { $number } de { $count }
import-column_clues = las pistas de las columnas
import-row_clues = las pistas de las filas
import-column = columna
import-row = fila
import-format_across_text = el formato de texto de Across Lite
import-export_as_ipuz = expórtelo como .ipuz o .puz
import-crossword_unprintable = este pasatiempo tiene { $what }, y eso no lo podemos imprimir
    .hint = exporte una imagen desde el programa que lo creó y póngala en una página propia
import-bars = barras entre sus casillas
import-divided_cells = casillas divididas
import-pictures_in_cells = imágenes en sus casillas
import-labels_in_cells = rótulos en sus casillas
import-shapes_in_cells = formas distintas de círculos en sus casillas
import-clues_in_cells = sus definiciones en sus casillas
import-other_than_crossword = un tipo de .ipuz distinto de crossword
import-diagramless = una cuadrícula sin diagrama
import-cells_in_no_word = casillas que no están en ninguna palabra
import-own_numbers = una numeración distinta de la habitual
import-clues_without_words = definiciones que no corresponden a ninguna palabra de la cuadrícula
import-other_directions = definiciones en direcciones distintas de la horizontal y la vertical
import-crossword_size = su cuadrícula es de { $size }, y un crucigrama tiene de 2 a { $most } casillas en cada sentido
    .hint = indique uno menor, con sus dimensiones
import-crossword_without_solution = su solución no tiene letra en { $cell }, así que no se podría imprimir
    .hint = guárdelo de nuevo con toda su solución
import-crossword_without_clue = no tiene definición para { $word }
    .hint = ponga una definición a cada palabra
import-puz_damaged = este archivo .puz está dañado o incompleto
    .hint = descárguelo o guárdelo de nuevo
import-puz_locked = su solución está bloqueada, así que no se podría imprimir
    .hint = desbloquéela con su clave en su programa de crucigramas y guárdela de nuevo
import-puz_unsolved = se guardó sin su solución, así que no se podría imprimir
    .hint = pida a su autor un archivo que la tenga
