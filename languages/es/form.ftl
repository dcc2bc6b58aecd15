## For one who fills in the studio’s form: these name its fields, in the place of a spec’s keys and of commands.

remedy-fewer_to_a_page = cabrían { $most } por página; o vacíe este campo
remedy-smaller_size = cabrían tamaños de hasta { $side }×{ $side }
remedy-per_page_everywhere = ponga «Pasatiempos por página» en { $count } en cada sección
remedy-larger_paper = elija un papel mayor en Aspecto
remedy-larger_paper_such_as = elija un papel mayor en Aspecto, como { $name }
remedy-larger_paper_at_home = ponga «Hecho para» en una impresora de casa y elija un papel mayor en Aspecto
remedy-print_at_home = para pocas páginas, ponga «Hecho para» en una impresora de casa
remedy-large_print_at_home = para pocas páginas, ponga «Hecho para» en letra grande, en casa
remedy-print_at_a_shop = en Aspecto, ponga «Hecho para» en una imprenta
remedy-add_font = quítelo, o añada en Aspecto una fuente que lo tenga
remedy-add_start = rellene «Primer día»
remedy-add_count = rellene «Cuántos»
remedy-add_section = añada una sección en Juegos
remedy-usual_effort = lo habitual es de { $least } a { $most }
remedy-later_edition = ponga «Generadores» en la edición { $edition }; eso cambia también los demás pasatiempos
remedy-add_front_art = elija una ilustración de portada, o imprima el título
remedy-fill_page = póngale un texto, una imagen o un código QR
remedy-add_grid = pegue una línea de cifras, una cuadrícula o un enlace, o elija un archivo
remedy-use_known_form = pegue una línea de cifras, una cuadrícula o un enlace, o elija un archivo
remedy-check_copy = compruebe que está bien copiado

## Lists of words.

lists-several_readings =
    .hint = elija la lectura correcta en «Tal como se han leído»
lists-if_words = elija la lectura correcta en «Tal como se han leído»
lists-if_phrases = elija la lectura correcta en «Tal como se han leído»
lists-if_words_first = elija la lectura correcta en «Tal como se han leído»
lists-if_comma_ends_word = elija la lectura correcta en «Tal como se han leído»
lists-if_a_word = elija la lectura correcta en «Tal como se han leído»
spec-doubtful_title = { $title } es el título de su lista; si es una de las palabras, elija «Todo son palabras»
spec-too_few_puzzles =
    .hint = vacíe «Cuántos» para obtener uno para cada cual
