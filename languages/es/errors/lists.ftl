## A file of words.

lists-too_many = { $file } tiene más de { $most } listas
    .hint = haga varias partes
lists-no_words = { $file } no tiene palabras
    .hint = ponga una en cada línea
lists-pasted = esta lista
lists-only_a_title = esta lista no tiene palabras
    .hint = póngalas bajo su título, una en cada línea
lists-only_a_header = esta tabla tiene encabezado, pero no palabras
    .hint = ponga debajo una palabra y su definición en cada fila
lists-open_quote = unas comillas de esta fila no se cierran
    .hint = ciérrelas o quítelas
lists-no_workbook = { $file } no es un libro de Excel ni de OpenDocument, o está dañado o bloqueado
    .hint = guarde las palabras como .xlsx, CSV UTF-8 o texto sin formato; los documentos de Word o Numbers no se leen
lists-workbook_too_large = el texto de { $file } supera 1 MB, el límite de una lista de palabras
    .hint = compruebe que es el archivo correcto, o divídalo

## Layouts and titles.

lists-several_readings = estas palabras se pueden leer de varias maneras
    .hint = añada una de estas líneas a su sección:
        { $readings }
lists-reading = word_layout = "{ $layout }" da { $lists }
lists-under_title = { $words } bajo el título { $title }
lists-more_words = { $first }, { $next }
lists-more_lists = { $first }; { $next }
lists-more_readings =
    { $first }
    { $next }
lists-lines_above_numbers = hay varias líneas sobre esta lista numerada, que solo admite un título
    .hint = quite las demás
lists-if_words = ponga word_layout = "one-list", si son palabras
lists-remark_or_word = { $line } puede ser un comentario, o una de las palabras
    .hint = quite esta línea; o, si es una de las palabras, la línea vacía de encima
lists-phrase_or_words = { $line } puede ser una frase, o { $count } palabras
    .hint = ponga comas entre las palabras
lists-if_phrases = ponga word_layout = "one-list", si cada línea es una frase
lists-untitled_column = la columna { $column } tiene palabras, pero no título
    .hint = escriba uno encima
lists-ending = { $ending } es una terminación, no una palabra
    .hint = escriba la palabra entera, u omita la terminación

## Words and their clues.

lists-more_cells_than_header = esta fila tiene más celdas que el encabezado
    .hint = ponga entre comillas dobles una definición con coma
lists-quote_semicolon = ponga entre comillas dobles una definición con punto y coma
lists-no_clue = { $line } no tiene definición, o no lleva el separador de las demás líneas
    .hint = escriba todas las líneas igual; si esta continúa la definición de arriba, únalas
lists-unnamed_columns = esta tabla tiene más de dos columnas, y ninguna se llama palabra o definición
    .hint = añada una primera fila con esos dos nombres
lists-clues_first = las definiciones parecen ir antes que las palabras
    .hint = añada una primera fila con los nombres definición y palabra
lists-add_header_line = añada como primera línea «definición{ $sign }palabra»
lists-if_words_first = ponga word_layout = "pairs", si las palabras sí van primero
lists-word_or_start_of_clue = { $text } puede ser una palabra, o una palabra y el principio de su definición
    .hint = ponga dos puntos tras cada palabra
lists-if_comma_ends_word = ponga word_layout = "pairs", si la primera coma cierra la palabra
lists-header_or_word = esta fila puede nombrar las columnas, o ser la palabra { $word } con la definición { $clue }
    .hint = si las nombra, escriba en su lugar palabra y definición
lists-if_a_word = ponga word_layout = "pairs", si es una palabra
lists-one_or_two = { $item } puede ser una entrada o dos
    .hint = para dos, ponga una coma entre ellas; para una, ponga una coma después
lists-sentence_in_cells = esta fila tiene varias celdas, y ningún encabezado dice cuál es la frase
    .hint = añada un encabezado como Cita,Autor; o guarde las frases como .txt, una por línea
