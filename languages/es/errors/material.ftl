## Words.

material-topic_only_in_english = el tema { $topic } solo existe en inglés
    .hint = `thermobook topics --language` muestra los de cada idioma
material-not_a_language_tag = { $tag } no es un código de idioma
    .hint = escriba sus dos letras, como "sv" para el sueco o "tr" para el turco
material-joined_script = la escritura de { $word } une varios signos en una letra, y en una casilla solo cabe uno
    .hint = escriba las palabras con letras latinas, griegas o cirílicas
material-not_a_letter = { $word } contiene { $sign }, y en una cuadrícula solo caben letras
    .hint = escríbalo con letras, o quítelo
material-word_too_short = { $word } tiene muy pocas letras para una cuadrícula
material-word_too_long = { $word } tiene demasiadas letras para una cuadrícula
material-word_lengths = dé cada palabra o frase por separado, con 2 a { $most } letras
# The end of a list of words.
material-more_words = { $count } más

## Word searches.

material-no_room_for_words = en una cuadrícula de { $size } no hay sitio para { $words }
material-no_room_in_shape = esta forma no tiene sitio para palabras en una cuadrícula de { $size }
material-mirrored_words = { $words } son la misma palabra leída en sentidos opuestos, así que cada una se encontraría dos veces
    .hint = pase una a otra lista, o elija un nivel inferior a Difícil, donde ninguna palabra va al revés
material-message_too_long = el mensaje tiene { $count } letras, y las palabras dejan como mucho { $most } casillas en una cuadrícula de { $size }
    .hint = acorte el mensaje
material-read_twice = en toda cuadrícula de { $size } se leería una palabra dos veces, o una malsonante por azar
    .hint = quite las palabras más cortas, o cambie el mensaje

## Words that cross.

material-crossword_without_words = un crucigrama necesita palabras
    .hint = dé palabras, cada una con su definición
material-only_word = { $word } no tiene otra palabra con la que cruzarse
    .hint = dé varias palabras
material-no_shared_letter = ninguna otra palabra tiene una letra de { $words }, así que no hay cruce
    .hint = añada una palabra con letras en común, o haga una sopa de letras
material-cannot_cross = en una cuadrícula de { $size } no es posible cruzar { $words } con las demás palabras
    .hint = añada palabras largas con letras en común, o divida la lista
material-no_word_fit_at_level = estas palabras no dan cruzadas de nivel { $level } en { $size }
    .hint = no fije el nivel; cuantas más palabras de igual longitud, más difícil es el pasatiempo
material-barely_fit = divida la lista, porque sus palabras apenas caben en la cuadrícula

## Pictures and shapes.

material-no_such_picture = no hay ninguna imagen incluida { $name }
material-list_of_pictures = `thermobook pictures` las muestra; el nombre de un archivo lleva extensión, como .png
material-nearest = ¿quería decir { $name }? { $list }
material-picture_too_fine = la imagen { $name } es demasiado fina para reconocerla en { $size }
    .hint = elija un tamaño mayor, o una imagen con menos formas y más gruesas
material-picture_too_scattered = en { $size }, la imagen { $name } queda demasiado dispersa para resolverla línea a línea
    .hint = elija una imagen con formas más gruesas, u otro tamaño
material-picture_of_one_colour = en { $size }, la imagen { $name } es de un solo color
    .hint = elija una imagen con una forma gruesa sobre un fondo liso
material-picture_of_other_level = en { $size }, esta imagen es de nivel { $found } y no { $level }
    .hint = no fije el nivel, porque una imagen tiene el suyo
material-no_pattern = no se encontró ningún patrón
# It follows "puzzle 3".
material-cells_changed = { $count ->
    [one] tiene { $count } casilla cambiada, para poder resolverse línea a línea
   *[other] tiene { $count } casillas cambiadas, para poder resolverse línea a línea
}
material-plain_outline = el contorno de la imagen { $name } es un simple rectángulo
    .hint = recorte su marco, o elija una sola figura sobre un fondo liso
material-circle_with_shape = un círculo ya tiene forma
    .hint = elija el estilo square o hexagon
material-shape_too_thin = en { $size }, esta forma es demasiado fina para un laberinto de nivel { $level }
    .hint = elija un tamaño mayor, un nivel más bajo o una forma más llena

## Layouts of thermometers.

material-no_thermo_sudoku = este archivo no contiene ningún termosudoku de 9x9
    .hint = dé una cuadrícula, que puede estar vacía, y sus termómetros
material-no_sudoku_fits = ningún sudoku encaja con estos termómetros
    .hint = acorte los más largos, o invierta algunos
material-no_sudoku_at_level = no se encontró ningún sudoku de nivel { $level } para estos termómetros
    .hint = elija otro nivel, o acorte los más largos
material-no_such_topic = no hay ningún tema ni colección { $topic }
material-list_of_topics = `thermobook topics` los enumera y busca cualquier palabra
material-topic_comes_later = el tema { $topic } solo existe desde la edición { $edition }
material-topics_come_later = antes de la edición { $edition }, los temas incluidos no tienen las palabras ni la ortografía de { $language }
material-ages_come_later = antes de la edición 3, ningún tema está escrito para una edad
material-not_for_ages = { $topic } no es para { $ages } años
    .hint = elija un tema para esa edad, o quite la edad
material-topics_of_age = estos se le parecen: { $topics }
material-picture_of_other_size = la imagen { $name } no se reconoce en { $size }
material-sides_of_picture = elija el tamaño { $sides }, u otra imagen
material-side_or_more = { $side } o más
material-list_of_drawings = `thermobook pictures --art` las enumera; el nombre de un archivo tiene una extensión, como .png
material-no_outline = la imagen { $name } no tiene un solo contorno que puedan seguir los puntos
    .hint = elija la imagen de una sola cosa, de una pieza
material-no_room_for_dots = el contorno de { $name } no tiene sitio para { $count } puntos con sus números
    .hint = elija menos puntos, o una imagen más llena
material-only_in_english = las palabras integradas para { $kind } son inglesas, y este libro está en { $language }
    .hint = elija el inglés u otro tipo de pasatiempo
material-give_clue_file = indique sus propias respuestas y definiciones en un clue_file
material-give_dictionary = indique una lista de palabras de ese idioma como dictionary
material-topics_of_later_kind = { $kind } toma sus temas de la edición 3
material-too_many_letters = las palabras tienen más de { $most } letras distintas además de la A a la Z
    .hint = indique palabras de un solo alfabeto
material-no_bank = no hay respuestas integradas en { $language }
material-too_small_for_topic = en una cuadrícula de { $size } no cabe un tema, que necesita un lado de { $least }
    .hint = elija un tamaño mayor, o ningún tema
material-few_words_fit = muy pocas palabras de { $topic } caben en una cuadrícula así de { $size }
    .hint = elija otro tema, o un crucigrama mayor
material-unfit_for_dense = esta cuadrícula admite palabras de { $least } a { $most } letras, así que no tiene sitio para { $words }
    .hint = quite lo que no cabe, o elija un tamaño mayor
material-no_grid_around = no se pudo rellenar ninguna cuadrícula de { $size } en torno a estas { $count } palabras
    .hint = indique menos palabras o más cortas, unas cinco por cuadrícula; o elija un crucigrama sin estilo, que solo lleva sus palabras
material-bank_too_small = no se pudo rellenar ninguna cuadrícula de { $size } con las { $count } respuestas que sirven
    .hint = indique más respuestas, sobre todo cortas: una cuadrícula británica de 13x13 necesita unas 2000; o pruebe otro tamaño; o indique una lista corta como word_file de un crucigrama sin estilo
material-try_british = el estilo british es mucho más fácil de rellenar
material-clue_too_long_for_cell = en una casilla no cabe la definición de { $words }
    .hint = limítese a tres líneas de once caracteres
material-too_long_to_mix = { $word } es demasiado larga para desordenarla
    .hint = limítese a { $most } caracteres
material-cannot_be_mixed = toda mezcla de { $word } es una palabra, o es grosera
    .hint = quítela
material-few_words_to_mix = solo { $count } palabras de { $topic } se pueden desordenar
    .hint = elija como mucho ese tamaño, u otro tema
material-too_many_to_mix = caben como mucho { $most } palabras desordenadas, y esta lista tiene { $count }
    .hint = divida la lista
material-no_cryptogram = esta frase no da un criptograma de nivel { $level }, porque habría que dar demasiadas letras para que tuviera una sola lectura
    .hint = alárguela, use menos nombres propios, o elija un nivel más fácil
material-too_long_for_line = { $word } es más larga que una línea de un criptograma
    .hint = limítese a { $most } caracteres por palabra, o póngale un guion
material-lines_of_cryptogram = un criptograma tiene de 1 a { $most } líneas de { $width } caracteres
    .hint = indique una frase más corta
material-no_logic_grid = estas categorías no dan una cuadrícula lógica de nivel { $level }
    .hint = elija otro nivel
material-has_anagram = las mismas letras forman otra palabra, y ni la primera letra aclararía cuál es: { $words }
    .hint = use otra forma, o quite esas palabras; si la clase conoce la lista, indique su archivo también como dictionary
