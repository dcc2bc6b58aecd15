## A puzzle that cannot be printed.

puzzle-full = esta cuadrícula está llena, así que no es un pasatiempo
    .hint = si es la solución de la anterior, escriba "Solution:" delante
puzzle-no_solution = este pasatiempo no tiene solución: { $cause }
puzzle-every_way_fails = todas las formas de rellenar la cuadrícula fallan
puzzle-several_solutions = este pasatiempo tiene varias soluciones; dos difieren en { $places }
    .hint = añada una pista que decida uno de estos lugares
puzzle-unproved = la búsqueda de soluciones de este pasatiempo tarda demasiado, así que no se puede comprobar
    .hint = añada una pista, o quítelo
# $cause is one of the two entries below.
puzzle-misstated = la solución indicada para este pasatiempo { $cause }
    .hint = el pasatiempo o su solución tiene una errata; compare ambos con el original
puzzle-differs = difiere de la verdadera en { $places }
puzzle-miscounted = tiene casillas de más o de menos, o una cifra que la cuadrícula no admite

## In a list of places.

puzzle-line = la línea { $place }
puzzle-more_cells = { $count } casillas más
puzzle-more_lines = { $count } líneas más

## Notes on a level. Each follows "puzzle 3".

puzzle-level_unproved = se imprime como { $printed }, y nuestra lógica no llega hasta el final
puzzle-level_differs = se imprime como { $printed }, y a nuestro juicio es de nivel { $found }
puzzle-no_level = se imprime sin nivel, porque nuestra lógica no llega hasta el final

## Links and formats.

puzzle-link_damaged = el pasatiempo de este enlace está dañado o incompleto
    .hint = vuelva a escanear el código, o copie el enlace entero
puzzle-link_from_later_release = este enlace es de una versión más reciente
    .hint = actualice thermobook
puzzle-link_not_unique = el pasatiempo de este enlace no tiene exactamente una solución
puzzle-no_sudokupad_link = no hay enlace para { $id }: SudokuPad no admite { $kind }
    .hint = use --format svg para una imagen, o `thermobook reprint` para una página
puzzle-not_one_line = los pasatiempos de tipo { $kind } no se pueden escribir como una línea de cifras
    .hint = use --format csv o json, que también tienen un pasatiempo por línea

## A proof that fails.

puzzle-solvers_disagree = la lógica y la búsqueda llegan a soluciones distintas en este pasatiempo
    .hint = es un fallo de thermobook; comuníquelo junto con el pasatiempo
puzzle-made_wrongly = este pasatiempo no superó la comprobación
    .hint = es un fallo de thermobook; comuníquelo, y use otra semilla (seed) mientras tanto
puzzle-failed_verification = el pasatiempo { $id } no superó la comprobación: { $what }
    .hint = es un fallo de thermobook; comuníquelo junto con el código, y use otra semilla (seed) mientras tanto
# Of a manifest. $name is an ID, or the entry below.
puzzle-false_claim = pasatiempo { $name }: { $what }
    .hint = no imprima este archivo; genere el libro de nuevo
puzzle-on_line = de la línea { $line }

## What fails, after the colon of those two.

puzzle-generator_gave_up = su generador se rindió
puzzle-wrong_answer = la solución indicada no es la suya
puzzle-has_none = no tiene solución
puzzle-has_several = tiene varias soluciones
puzzle-over_budget = la búsqueda de soluciones tarda demasiado
puzzle-beyond_logic = la lógica no lo termina
puzzle-logic_differs = la lógica llega a otra solución
puzzle-not_of_level = no es de nivel { $level }
puzzle-of_other_level = es de nivel { $found }, no { $level }
puzzle-other_than_its_id = su código genera otro pasatiempo
puzzle-mislabelled = está mal etiquetado: es { $recipe }, esfuerzo { $effort }
puzzle-kind_or_grade_mislabelled = su tipo o su nivel está mal indicado
