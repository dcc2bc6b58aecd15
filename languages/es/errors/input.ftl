## Names from a list.

input-unknown = nombre desconocido ({ $what }): { $text }
input-choose_from = elija { $choices }
input-did_you_mean = ¿quería decir «{ $name }»?
input-did_you_mean_or_choose = ¿quería decir «{ $name }»? Puede elegir { $choices }

## Languages.

# Follows the list of languages.
input-other_language = ; para otro idioma, sustituya las palabras bajo [labels]

## Numbers and lengths.

input-not_whole = { $text } no es un número entero
input-out_of_range = { $text } está fuera de los límites
input-write_whole = escriba un número entero de { $least } a { $most }
input-not_boolean = { $text } no es true ni false
    .hint = escriba true (sí) o false (no)
input-length_too_long = { $text } es una longitud excesiva
input-no_unit = { $text } no tiene unidad
input-not_a_length = { $text } no es una longitud
input-write_length = escriba una longitud como "12mm", "0.5in" o "9pt"
input-add_unit = añada in, mm o cm: "{ $example }"
input-not_a_percentage = { $text } no es un porcentaje
    .hint = escriba uno de "0%" a "100%"

## Dates.

input-not_a_date = { $text } no es una fecha
input-short_year = la fecha { $text } es ambigua sin un año de cuatro cifras
input-not_in_calendar = { $text } no existe en el calendario
input-wrong_weekday = { $text } indica mal el día de la semana: el { $date } es { $weekday }
input-write_date = escríbala como 2027-01-31 o "31 de enero de 2027"
input-date_out_of_range = la fecha { $date } está fuera de los límites
    .hint = las fechas van del año { $first } al { $last }
input-day_or_month = la fecha { $text } es ambigua: el día y el mes podrían estar cambiados
    .hint = escriba { $first }, o { $second }
input-date_reading = { $date } para el { $day } de { $month }

## Files.

input-not_utf8 = { $name } no es texto en UTF-8: tiene una codificación antigua, como Windows-1252, o no es texto
    .hint = compruebe el nombre y guárdelo como texto sin formato en UTF-8; en el Bloc de notas: Archivo, Guardar como, Codificación
input-save_csv_as_utf8 = guárdelo de nuevo en UTF-8; en Excel: Archivo, Guardar como, tipo «CSV UTF-8»
input-file_too_large = { $name } ({ $what }) supera el límite de { $megabytes } MB
    .hint = compruebe que es el archivo correcto, o divídalo
input-no_such_file = falta el archivo { $name } ({ $what })
    .hint = compruebe el nombre y la carpeta
input-is_a_folder = no se puede leer { $name } ({ $what }): es una carpeta
    .hint = indique un archivo de su interior
input-unreadable = no se puede leer { $name } ({ $what }): { $error }
    .hint = compruebe que el archivo se puede abrir

## What a file is meant to be, with no article.

input-spec = descripción del libro
input-template = plantilla
input-word_file = lista de palabras
input-puzzle_file = archivo de pasatiempos
input-picture = imagen
input-text_file = archivo de texto
input-font = fuente
input-manifest = manifiesto

## Lines of text.

input-line_too_long = esta línea tiene más de { $most } caracteres
    .hint = ponga cada pasatiempo en su propia línea
input-ends_early = el pasatiempo termina antes de tiempo; queda por leer: { $what }
    .hint = compruebe que se ha copiado entero

## XML.

input-xml_too_deep = este XML tiene más de { $most } niveles anidados
    .hint = guárdelo de nuevo con menos grupos
input-damaged_xml = XML dañado: { $error }
    .hint = guarde de nuevo el archivo

## JSON.

input-damaged_json = JSON dañado: { $error }
    .hint = corrija el JSON en este punto, o vuelva a crear el archivo
input-straighten_quotes = son comillas tipográficas de un procesador de textos; use comillas rectas
input-cut_short = el archivo parece incompleto
input-expected = aquí se espera: { $what }
    .hint = `thermobook generate --kind K --format json` muestra un ejemplo
input-text_or_number = texto o un número
input-a_list = una lista
input-plain_values = números simples, texto y listas
input-puzzle_in_braces = un pasatiempo entre llaves
input-puzzle_with_key = un pasatiempo con la clave "{ $key }"
input-join_or_keep_one = una las dos, o conserve solo una

## Keys and values in TOML.

input-set_twice = la clave { $key } aparece dos veces
    .hint = conserve solo una
input-curly_quotes = las comillas tipográficas de un procesador de textos no pueden encerrar un valor
    .hint = use comillas rectas: "{ $value }"
input-list_for_value = aquí hace falta un solo valor, no una lista
    .hint = quite los corchetes
input-table_for_value = aquí hace falta un valor, no una tabla
    .hint = escríbalo como clave = "valor"
input-unquoted_text = el texto debe ir entre comillas
    .hint = póngalo entre comillas dobles rectas: clave = "texto"
input-text_too_long = este texto tiene { $length } caracteres
    .hint = redúzcalo a { $most }
input-backslash_in_path = una barra invertida de esta ruta se ha leído como un código especial
input-backslash_in_text = una barra invertida de este texto se ha leído como un código especial
input-avoid_backslash = entre comillas dobles, una barra invertida inicia un código especial; use comillas simples ('C:\fonts\my.ttf') o barras normales
input-empty_path = esta ruta está vacía
    .hint = indique un archivo, o quite la línea
input-not_one_table = aquí hace falta una sola tabla de ajustes
    .hint = use un [encabezado], o { "{" } clave = "valor" { "}" }

## The syntax of TOML.

input-curly_closing_quote = una comilla tipográfica de un procesador de textos no puede cerrar un valor
    .hint = use comillas rectas: "..."
input-duplicate_key = esta clave aparece dos veces
    .hint = conserve solo una; cada sección nueva empieza con una línea [[section]]
input-toml_too_deep = esto tiene demasiados niveles anidados
    .hint = la descripción de un libro necesita como mucho una lista dentro de una tabla
input-no_closing_quote = a este texto le faltan las comillas de cierre
    .hint = termínelo con "; si tiene varias líneas, ponga """ antes y después
input-no_value = esta clave no tiene valor
    .hint = dele uno, entre comillas si lleva un #, que si no inicia un comentario; o quite la línea
input-stray_line = esta línea no es un ajuste ni un encabezado
    .hint = escriba clave = "valor", o empiece un comentario con #
input-damaged_toml = esta línea no se puede leer: { $error }
    .hint = una línea lleva una sola clave = "valor", un [encabezado] o un # comentario; una lista se escribe [1, 2]
