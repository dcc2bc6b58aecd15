// What the engine says of a form, each by its pattern. The first that fits counts.
import type { Translations } from "./index.ts";

export const MESSAGES = {
  "1 verified puzzle, {A}": ["1 geprüftes Rätsel, {A}", "1 grille vérifiée, {A}", "1 pasatiempo comprobado, {A}"],
  "{n} verified puzzles, {A}": [
    "{n} geprüfte Rätsel, {A}",
    "{n} grilles vérifiées, {A}",
    "{n} pasatiempos comprobados, {A}",
  ],
  "{A}, spine {a} on white paper": [
    "{A}, Rücken {a} bei weißem Papier",
    "{A}, dos de {a} sur papier blanc",
    "{A}, lomo de {a} en papel blanco",
  ],
  "{A}, spine {a} on cream paper": [
    "{A}, Rücken {a} bei cremefarbenem Papier",
    "{A}, dos de {a} sur papier crème",
    "{A}, lomo de {a} en papel crema",
  ],
  "preflight: {A}": ["Druckprüfung: {A}", "contrôle avant impression : {A}", "revisión previa: {A}"],
  "{a} is not a whole number": [
    "{a} ist keine ganze Zahl",
    "{a} n’est pas un nombre entier",
    "{a} no es un número entero",
  ],
  "the paper {a} is out of range": [
    "das Papier {a} ist zu klein oder zu groß",
    "le papier {a} est trop petit ou trop grand",
    "el papel {a} es demasiado pequeño o grande",
  ],
  "the date {a} is out of range": [
    "das Datum {a} ist zu früh oder zu spät",
    "la date {a} est hors limites",
    "la fecha {a} está fuera de los límites",
  ],
  "{a} is out of range": ["{a} ist zu klein oder zu groß", "{a} est hors limites", "{a} está fuera de los límites"],
  "write a whole number from {a} to {b}": [
    "schreiben Sie eine ganze Zahl von {a} bis {b}",
    "écrivez un nombre entier de {a} à {b}",
    "escriba un número entero de {a} a {b}",
  ],
  "this section does not say how many puzzles it has": [
    "dieser Abschnitt sagt nicht, wie viele Rätsel er hat",
    "cette section ne dit pas combien de grilles elle a",
    "esta sección no dice cuántos pasatiempos tiene",
  ],
  "{a} has no section, so the book would be empty": [
    "{a} hat keinen Abschnitt, das Buch wäre also leer",
    "{a} n’a pas de section : le livre serait vide",
    "{a} no tiene secciones, así que el libro estaría vacío",
  ],
  "{n} puzzles of up to {s} do not fit on a page of {p} with cells of {c} or more": [
    "{n} Rätsel bis {s} passen mit Feldern ab {c} nicht auf eine Seite von {p}",
    "{n} grilles jusqu’à {s} ne tiennent pas sur une page de {p} avec des cases d’au moins {c}",
    "{n} pasatiempos de hasta {s} no caben en una página de {p} con casillas de {c} o más",
  ],
  "a {s} puzzle does not fit on a page of {p} with cells of {c} or more": [
    "ein Rätsel ({s}) passt mit Feldern ab {c} nicht auf eine Seite von {p}",
    "une grille ({s}) ne tient pas sur une page de {p} avec des cases d’au moins {c}",
    "un pasatiempo ({s}) no cabe en una página de {p} con casillas de {c} o más",
  ],
  "sizes up to {s} would fit": [
    "Größen bis {s} würden passen",
    "les tailles jusqu’à {s} tiendraient",
    "cabrían tamaños de hasta {s}",
  ],
  "unknown paper {a}": ["unbekanntes Papier {a}", "papier inconnu {a}", "papel desconocido {a}"],
  "Give a measure such as {a} or {b}, or one of: {c}": [
    "nennen Sie ein Maß wie {a} oder {b}, oder eines davon: {c}",
    "donnez une mesure comme {a} ou {b}, ou l’un de ceux-ci : {c}",
    "dé una medida como {a} o {b}, o uno de estos: {c}",
  ],
  "each side runs from {a} to {b}": [
    "jede Seite misst {a} bis {b}",
    "chaque côté va de {a} à {b}",
    "cada lado va de {a} a {b}",
  ],
  "{a} has no unit": ["{a} hat keine Einheit", "{a} n’a pas d’unité", "{a} no tiene unidad"],
  "add in, mm or cm: {a}": ["ergänzen Sie in, mm oder cm: {a}", "ajoutez in, mm ou cm : {a}", "añada in, mm o cm: {a}"],
  "{s} does not print a trim of {a}": [
    "{s} druckt das Format {a} nicht",
    "{s} n’imprime pas le format {a}",
    "{s} no imprime el formato {a}",
  ],
  "choose a paper {a} to {b} wide and {c} to {d} high, such as {e}": [
    "wählen Sie ein Papier von {a} bis {b} Breite und {c} bis {d} Höhe, etwa {e}",
    "choisissez un papier de {a} à {b} de large et de {c} à {d} de haut, comme {e}",
    "elija un papel de {a} a {b} de ancho y de {c} a {d} de alto, como {e}",
  ],
  "{p} is not among the trims that {s} is known to print; the nearest is {q}": [
    "{p} gehört nicht zu den bekannten Formaten von {s}; am nächsten liegt {q}",
    "{p} n’est pas un format connu de {s} ; le plus proche est {q}",
    "{p} no está entre los formatos conocidos de {s}; el más cercano es {q}",
  ],
  "the book has {n} pages, and {s} needs at least {m}": [
    "das Buch hat {n} Seiten, und {s} braucht mindestens {m}",
    "le livre a {n} pages, et {s} en demande au moins {m}",
    "el libro tiene {n} páginas, y {s} exige al menos {m}",
  ],
  "the book has {n} pages, and {s} binds at most {m} of {p}": [
    "das Buch hat {n} Seiten, und {s} bindet bei {p} höchstens {m}",
    "le livre a {n} pages, et {s} en relie au plus {m} en {p}",
    "el libro tiene {n} páginas, y {s} encuaderna como mucho {m} de {p}",
  ],
  "add {n} {w} to the last section": [
    "fügen Sie dem letzten Abschnitt {n} Rätsel hinzu",
    "ajoutez-en {n} à la dernière section",
    "añada {n} más a la última sección",
  ],
  "split the book into volumes of at most {n} puzzles": [
    "teilen Sie das Buch in Bände von höchstens {n} Rätseln",
    "partagez le livre en volumes d’au plus {n} grilles",
    "divida el libro en volúmenes de {n} pasatiempos como mucho",
  ],
  "the spine has no text: {s} allows it from {n} pages": [
    "der Rücken hat keinen Text: {s} erlaubt ihn ab {n} Seiten",
    "le dos n’a pas de texte : {s} le permet à partir de {n} pages",
    "el lomo no lleva texto: {s} lo permite a partir de {n} páginas",
  ],
  "the spine has no text: {a}": [
    "der Rücken ist zu schmal für Text",
    "le dos est trop étroit pour du texte",
    "el lomo es demasiado estrecho para llevar texto",
  ],
  "{a} is not an ISBN": ["{a} ist keine ISBN", "{a} n’est pas un ISBN", "{a} no es un ISBN"],
  "an ISBN has 13 digits and starts with 978 or 979; an old one has 10": [
    "eine ISBN hat 13 Ziffern und beginnt mit 978 oder 979; eine alte hat 10",
    "un ISBN a 13 chiffres et commence par 978 ou 979 ; un ancien en a 10",
    "un ISBN tiene 13 cifras y empieza por 978 o 979; uno antiguo tiene 10",
  ],
  "the ISBN {a} fails its check digit": [
    "bei der ISBN {a} stimmt die Prüfziffer nicht",
    "la clé de contrôle de l’ISBN {a} est fausse",
    "el dígito de control del ISBN {a} no cuadra",
  ],
  "a digit is wrong or two are swapped; compare it with the one you were given": [
    "eine Ziffer ist falsch, oder zwei sind vertauscht; vergleichen Sie sie mit der zugeteilten",
    "un chiffre est faux ou deux sont inversés ; comparez avec celui qui vous a été attribué",
    "hay una cifra mal o dos cambiadas; compárelo con el que le asignaron",
  ],
  "no font has the character {a}": [
    "keine Schrift hat das Zeichen {a}",
    "aucune police n’a le caractère {a}",
    "ninguna fuente tiene el carácter {a}",
  ],
  "{a} is {b}, which thermobook cannot set properly": [
    "{a} gehört zu einer Schrift, die thermobook nicht richtig setzen kann",
    "{a} appartient à une écriture que thermobook ne sait pas composer",
    "{a} es de una escritura que thermobook no sabe componer",
  ],
  "write this text in another script": [
    "schreiben Sie diesen Text in einer anderen Schrift",
    "écrivez ce texte dans une autre écriture",
    "escriba este texto en otra escritura",
  ],
  "this text has {n} characters": [
    "dieser Text hat {n} Zeichen",
    "ce texte a {n} caractères",
    "este texto tiene {n} caracteres",
  ],
  "shorten it to {n}": ["kürzen Sie ihn auf {n}", "ramenez-le à {n}", "redúzcalo a {n}"],
  "the book has no puzzle {n}": [
    "das Buch hat kein Rätsel {n}",
    "le livre n’a pas de grille {n}",
    "el libro no tiene un pasatiempo {n}",
  ],
  "puzzle {n} cannot be drawn again: {A}": [
    "Rätsel {n} lässt sich nicht austauschen: {A}",
    "la grille {n} ne peut pas être remplacée : {A}",
    "el pasatiempo {n} no se puede cambiar: {A}",
  ],
  "its section names it exactly": [
    "sein Abschnitt legt es genau fest",
    "sa section la désigne exactement",
    "su sección lo fija exactamente",
  ],
  "there is no other like it": [
    "es gibt kein anderes dieser Art",
    "il n’en existe pas d’autre du même genre",
    "no hay otro igual",
  ],
  "remove it from redraw, and {a}": [
    "entfernen Sie es unter „Ausgetauschte Rätsel“ und ändern Sie seinen Abschnitt",
    "retirez-la des « Grilles remplacées », et modifiez sa section",
    "quítelo de «Pasatiempos cambiados» y cambie su sección",
  ],
  "{a} is not a web address": [
    "{a} ist keine Webadresse",
    "{a} n’est pas une adresse web",
    "{a} no es una dirección web",
  ],
  "write it as {a}, with %20 for a space": [
    "schreiben Sie sie wie {a}, mit %20 für ein Leerzeichen",
    "écrivez-la comme {a}, avec %20 pour une espace",
    "escríbala como {a}, con %20 para un espacio",
  ],
  "play_url cannot have a # in it": [
    "diese Adresse darf kein # enthalten",
    "cette adresse ne peut pas contenir de #",
    "esta dirección no puede llevar #",
  ],
  "end it before the #, where each puzzle's ID goes": [
    "lassen Sie sie vor dem # enden; dahinter kommt die Kennung",
    "arrêtez-la avant le #, où va l’identifiant",
    "termínela antes del #, donde va el código",
  ],
  "until needs a first day, and this section has none": [
    "ein letzter Tag braucht einen ersten, und dieser Abschnitt hat keinen",
    "un dernier jour demande un premier jour, et cette section n’en a pas",
    "un último día necesita un primer día, y esta sección no lo tiene",
  ],
  "days needs dates, and this section has none": [
    "Wochentage brauchen Daten, und dieser Abschnitt hat keine",
    "les jours de la semaine demandent des dates, et cette section n’en a pas",
    "los días de la semana necesitan fechas, y esta sección no las tiene",
  ],
  "this section would end on {a}, before it starts on {b}": [
    "dieser Abschnitt würde am {a} enden, vor seinem Beginn am {b}",
    "cette section finirait le {a}, avant son début le {b}",
    "esta sección acabaría el {a}, antes de empezar el {b}",
  ],
  "check the year, and where the section before it ends": [
    "prüfen Sie das Jahr, und wo der Abschnitt davor endet",
    "vérifiez l’année, et la fin de la section précédente",
    "compruebe el año y dónde acaba la sección anterior",
  ],
  "dates run from the year {a} to {b}": [
    "Daten reichen vom Jahr {a} bis {b}",
    "les dates vont de l’an {a} à {b}",
    "las fechas van del año {a} al {b}",
  ],
  "a dated section cannot be sorted: each puzzle belongs to its day": [
    "ein Abschnitt mit Daten lässt sich nicht sortieren: Jedes Rätsel gehört zu seinem Tag",
    "une section datée ne peut pas être triée : chaque grille appartient à son jour",
    "una sección con fechas no se puede ordenar: cada pasatiempo es de su día",
  ],
  "remove order, or remove start; {a}": [
    "stellen Sie „Reihenfolge“ auf „Wie sie kommen“, oder leeren Sie „Erster Tag“",
    "réglez « Ordre » sur « Comme elles viennent », ou videz « Premier jour »",
    "ponga «Orden» en «Según salgan», o vacíe «Primer día»",
  ],
  "none of {n} puzzles of {r} has an effort from {a} to {b}": [
    "keines von {n} solchen Rätseln hat einen Aufwand von {a} bis {b}",
    "aucune de {n} grilles de ce genre n’a un effort de {a} à {b}",
    "ninguno de {n} pasatiempos así tiene un esfuerzo de {a} a {b}",
  ],
  "choose another size or level": [
    "wählen Sie eine andere Größe oder Stufe",
    "choisissez une autre taille ou un autre niveau",
    "elija otro tamaño u otro nivel",
  ],
  "this is no range of efforts": [
    "das ist keine Spanne für den Aufwand",
    "ce n’est pas une plage d’effort",
    "esto no es un intervalo de esfuerzo",
  ],
  "write the least and the most, {a}": [
    "schreiben Sie den kleinsten und den größten, etwa 4 bis 6",
    "écrivez le minimum et le maximum, comme 4 à 6",
    "escriba el mínimo y el máximo, como 4 a 6",
  ],
  "effort has no effect on puzzles from your own words or pictures": [
    "der Aufwand hat bei eigenen Wörtern oder Bildern keine Wirkung",
    "l’effort est sans effet avec vos propres mots ou images",
    "el esfuerzo no tiene efecto con palabras o imágenes propias",
  ],
  "{r} has run out of distinct puzzles after {n}": [
    "nach {n} gibt es keine weiteren verschiedenen Rätsel dieser Art",
    "il n’y a plus de grilles différentes de ce genre après {n}",
    "tras {n} no quedan más pasatiempos distintos de este tipo",
  ],
  "ask for fewer, or add another size, style or level": [
    "verlangen Sie weniger, oder nehmen Sie eine weitere Größe, einen Stil oder eine Stufe dazu",
    "demandez-en moins, ou ajoutez une taille, un style ou un niveau",
    "pida menos, o añada otro tamaño, estilo o nivel",
  ],
  "the ID {a} has a typo: {A}": [
    "die Kennung {a} hat einen Tippfehler: {A}",
    "l’identifiant {a} contient une faute : {A}",
    "el código {a} tiene una errata: {A}",
  ],
  "a character is wrong, or two are swapped": [
    "ein Zeichen ist falsch, oder zwei sind vertauscht",
    "un caractère est faux, ou deux sont inversés",
    "hay un carácter mal, o dos cambiados",
  ],
  "it has {n} letters and digits, not {m}": [
    "sie hat {n} Buchstaben und Ziffern statt {m}",
    "il a {n} lettres et chiffres au lieu de {m}",
    "tiene {n} letras y cifras en vez de {m}",
  ],
  "no ID contains {a}": [
    "keine Kennung enthält {a}",
    "aucun identifiant ne contient {a}",
    "ningún código contiene {a}",
  ],
  "compare it with the page; an ID looks like {a}": [
    "vergleichen Sie sie mit der Seite; eine Kennung sieht so aus: {a}",
    "comparez avec la page ; un identifiant ressemble à {a}",
    "compárelo con la página; un código tiene esta forma: {a}",
  ],
  "the puzzle in this link is damaged or cut short": [
    "das Rätsel in diesem Link ist beschädigt oder unvollständig",
    "la grille de ce lien est abîmée ou incomplète",
    "el pasatiempo de este enlace está dañado o incompleto",
  ],
  "scan the code again, or copy the whole link": [
    "scannen Sie den Code noch einmal, oder kopieren Sie den ganzen Link",
    "scannez de nouveau le code, ou copiez le lien en entier",
    "vuelva a escanear el código, o copie el enlace entero",
  ],
  "at most {n} answers are shown at a time": [
    "es werden höchstens {n} Lösungen auf einmal gezeigt",
    "au plus {n} solutions s’affichent à la fois",
    "se muestran como mucho {n} soluciones a la vez",
  ],
  "print them instead": ["drucken Sie sie stattdessen", "imprimez-les plutôt", "imprímalas"],
  "this list is empty": ["diese Liste ist leer", "cette liste est vide", "esta lista está vacía"],
  "put the IDs of the puzzles in it": [
    "tragen Sie die Kennungen der Rätsel ein",
    "mettez-y les identifiants des grilles",
    "ponga en ella los códigos de los pasatiempos",
  ],
  "{A} repeats puzzle {n}": ["{A} wiederholt Rätsel {n}", "{A} répète la grille {n}", "{A} repite el pasatiempo {n}"],
  "{A} repeats a puzzle in {f}, which is to be avoided": [
    "{A} wiederholt ein Rätsel aus {f}",
    "{A} répète une grille de {f}",
    "{A} repite un pasatiempo de {f}",
  ],
  "this picture": ["dieses Bild", "cette image", "esta imagen"],
  "this puzzle": ["dieses Rätsel", "cette grille", "este pasatiempo"],
  "remove {a}; a puzzle counts as the same when turned or mirrored": [
    "entfernen Sie es; auch gedreht oder gespiegelt gilt ein Rätsel als dasselbe",
    "retirez-la ; une grille tournée ou retournée compte comme la même",
    "quítelo; un pasatiempo girado o reflejado cuenta como el mismo",
  ],
  "this puzzle has no grid": [
    "dieses Rätsel hat kein Gitter",
    "cette grille est vide",
    "este pasatiempo no tiene cuadrícula",
  ],
  "this grid holds no puzzle": [
    "dieser Text enthält kein Rätsel",
    "ce texte ne contient pas de grille",
    "este texto no contiene ningún pasatiempo",
  ],
  "this line has {n} cells, which fits no sudoku": [
    "diese Zeile hat {n} Felder, was zu keinem Sudoku passt",
    "cette ligne a {n} cases, ce qui ne convient à aucun sudoku",
    "esta línea tiene {n} casillas, lo que no encaja en ningún sudoku",
  ],
  "a row has {a} or {b} cells, and a whole grid {c} or {d}; write 0 or . for each blank": [
    "eine Zeile hat {a} oder {b} Felder, ein ganzes Gitter {c} oder {d}; schreiben Sie 0 oder . für jedes leere",
    "une ligne a {a} ou {b} cases, et une grille {c} ou {d} ; écrivez 0 ou . pour chaque case vide",
    "una fila tiene {a} o {b} casillas, y una cuadrícula {c} o {d}; escriba 0 o . en cada hueco",
  ],
  "this puzzle has no solution: {A}": [
    "dieses Rätsel hat keine Lösung: {A}",
    "cette grille n’a pas de solution : {A}",
    "este pasatiempo no tiene solución: {A}",
  ],
  "every way to fill the grid fails": [
    "jeder Versuch, es zu füllen, scheitert",
    "toutes les façons de la remplir échouent",
    "fallan todas las formas de rellenarlo",
  ],
  "row {n} holds {d} twice": [
    "Zeile {n} hat die {d} zweimal",
    "la ligne {n} contient deux fois {d}",
    "la fila {n} tiene dos veces el {d}",
  ],
  "column {n} holds {d} twice": [
    "Spalte {n} hat die {d} zweimal",
    "la colonne {n} contient deux fois {d}",
    "la columna {n} tiene dos veces el {d}",
  ],
  "box {n} holds {d} twice": [
    "Block {n} hat die {d} zweimal",
    "le bloc {n} contient deux fois {d}",
    "el bloque {n} tiene dos veces el {d}",
  ],
  "this puzzle has several solutions; two of them differ in {L}": [
    "dieses Rätsel hat mehrere Lösungen; zwei unterscheiden sich in {L} (r: Zeile, c: Spalte)",
    "cette grille a plusieurs solutions ; deux diffèrent en {L} (r : ligne, c : colonne)",
    "este pasatiempo tiene varias soluciones; dos difieren en {L} (r: fila, c: columna)",
  ],
  "add a clue that decides one of these": [
    "fügen Sie eine Vorgabe hinzu, die eines davon festlegt",
    "ajoutez un indice qui fixe l’une de ces cases",
    "añada una pista que decida una de ellas",
  ],
  "this grid is full, so it is no puzzle": [
    "dieses Gitter ist voll und damit kein Rätsel",
    "cette grille est pleine : ce n’est pas un jeu",
    "esta cuadrícula está llena, así que no es un pasatiempo",
  ],
  "if it is the answer to the one above, write {a} before it": [
    "ist es die Lösung zum Rätsel darüber, schreiben Sie {a} davor",
    "si c’est la solution de la précédente, écrivez {a} devant",
    "si es la solución del anterior, escriba {a} delante",
  ],
  "unknown colour {a}": ["unbekannte Farbe {a}", "couleur inconnue {a}", "color desconocido {a}"],
  "choose from navy, {a} such as {b})": [
    "wählen Sie eine mit dem Farbfeld, oder schreiben Sie sie wie {b}",
    "choisissez-la avec le nuancier, ou écrivez-la comme {b}",
    "elíjalo con el selector, o escríbalo como {b}",
  ],
  "choose from {a} to {b}": ["wählen Sie von {a} bis {b}", "choisissez de {a} à {b}", "elija de {a} a {b}"],
  "without lettering or an image, the cover would have no title": [
    "ohne Schrift und ohne Bild hätte der Umschlag keinen Titel",
    "sans texte ni image, la couverture n’aurait pas de titre",
    "sin texto ni imagen, la cubierta no tendría título",
  ],
  "a barcode needs the book's ISBN": [
    "ein Strichcode braucht die ISBN des Buchs",
    "un code-barres demande l’ISBN du livre",
    "un código de barras necesita el ISBN del libro",
  ],
  "add isbn at the top of the spec; {a}": [
    "tragen Sie sie unter Texte ein; oder schalten Sie dies aus, dann druckt die Druckerei ihren eigenen",
    "saisissez-le sous Textes ; ou décochez ceci, et l’imprimeur mettra le sien",
    "escríbalo en Textos; o desactive esto, y la imprenta pondrá el suyo",
  ],
  "the price {a} has no amount that can be read": [
    "der Preis {a} hat keinen lesbaren Betrag",
    "le prix {a} n’a pas de montant lisible",
    "el precio {a} no tiene un importe legible",
  ],
  "the price {a} names no currency by its three letters": [
    "der Preis {a} nennt keine Währung mit ihren drei Buchstaben",
    "le prix {a} ne nomme pas de monnaie par ses trois lettres",
    "el precio {a} no nombra una moneda por sus tres letras",
  ],
  "the price {a} is printed only in words, since {b}": [
    "der Preis {a} wird nur als Text gedruckt, da der Strichcode ihn nicht fassen kann",
    "le prix {a} n’est imprimé qu’en texte, le code-barres ne pouvant pas le porter",
    "el precio {a} solo se imprime como texto, porque el código de barras no puede llevarlo",
  ],
  "write it as {a} or {b}": [
    "schreiben Sie ihn wie {a} oder {b}",
    "écrivez-le comme {a} ou {b}",
    "escríbalo como {a} o {b}",
  ],
  "this page has nothing to print": [
    "auf dieser Seite steht nichts",
    "cette page n’a rien à imprimer",
    "esta página no tiene nada que imprimir",
  ],
  "cannot read the {w} {f}: there is no such file": [
    "die Datei {f} fehlt",
    "le fichier {f} manque",
    "falta el archivo {f}",
  ],
  "check the name and the folder": [
    "prüfen Sie den Namen und den Ordner",
    "vérifiez le nom et le dossier",
    "compruebe el nombre y la carpeta",
  ],
  "{f} is not a PNG, JPEG or SVG picture": [
    "{f} ist kein Bild als PNG, JPEG oder SVG",
    "{f} n’est pas une image PNG, JPEG ou SVG",
    "{f} no es una imagen PNG, JPEG ni SVG",
  ],
  "save it in one of these formats; a new ending is not enough": [
    "speichern Sie es in einem dieser Formate; eine neue Endung genügt nicht",
    "enregistrez-la dans l’un de ces formats ; changer l’extension ne suffit pas",
    "guárdela en uno de estos formatos; no basta con cambiar la extensión",
  ],
  "the font {f} is not a font": ["{f} ist keine Schrift", "{f} n’est pas une police", "{f} no es una fuente"],
  "use a TrueType or OpenType file: .ttf, .otf or .ttc": [
    "nehmen Sie eine TrueType- oder OpenType-Datei: .ttf, .otf oder .ttc",
    "prenez un fichier TrueType ou OpenType : .ttf, .otf ou .ttc",
    "use un archivo TrueType u OpenType: .ttf, .otf o .ttc",
  ],
  "{a} is too short for a grid": [
    "{a} ist zu kurz für ein Gitter",
    "{a} est trop court pour une grille",
    "{a} es demasiado corta para una cuadrícula",
  ],
  "{a} is too long for a grid": [
    "{a} ist zu lang für ein Gitter",
    "{a} est trop long pour une grille",
    "{a} es demasiado larga para una cuadrícula",
  ],
  "give each word or phrase on its own, with {a} to {b} letters": [
    "geben Sie jedes Wort einzeln an, mit {a} bis {b} Buchstaben",
    "donnez chaque mot à part, de {a} à {b} lettres",
    "dé cada palabra por separado, con {a} a {b} letras",
  ],
  "{a} has {b} in it, and a grid holds only letters": [
    "{a} enthält {b}, und ein Gitter fasst nur Buchstaben",
    "{a} contient {b}, et une grille ne prend que des lettres",
    "{a} contiene {b}, y en una cuadrícula solo caben letras",
  ],
  "spell it out in letters, or remove it": [
    "schreiben Sie es in Buchstaben aus, oder entfernen Sie es",
    "écrivez-le en lettres, ou retirez-le",
    "escríbalo con letras, o quítelo",
  ],
  "a grid of {s} has no room for {L}": [
    "ein Gitter von {s} hat keinen Platz für {L}",
    "une grille de {s} n’a pas la place pour {L}",
    "en una cuadrícula de {s} no hay sitio para {L}",
  ],
  'size = "{s}" works; or remove size': [
    "mit der Größe {s} geht es",
    "la taille {s} convient",
    "con el tamaño {s} sí cabe",
  ],
  "split the list, or choose a larger size or a fuller shape": [
    "teilen Sie die Liste, oder wählen Sie ein größeres Gitter oder eine vollere Form",
    "partagez la liste, ou choisissez une taille plus grande ou une forme plus pleine",
    "divida la lista, o elija un tamaño mayor o una forma más llena",
  ],
  "this list has no words": [
    "diese Liste hat keine Wörter",
    "cette liste n’a pas de mots",
    "esta lista no tiene palabras",
  ],
  "put some in it": ["tragen Sie welche ein", "mettez-en quelques-uns", "ponga algunas"],
  "this section has its words twice over": [
    "dieser Abschnitt hat zwei Quellen für seine Wörter",
    "cette section a deux sources de mots",
    "esta sección tiene dos fuentes de palabras",
  ],
  "keep one of topic, words and word_file": [
    "behalten Sie nur eines: Themen, eigene Wörter oder Dateien",
    "ne gardez que les thèmes, vos mots ou les fichiers",
    "deje solo los temas, sus palabras o los archivos",
  ],
  "the topic {a} exists only in English": [
    "das Thema {a} gibt es nur auf Englisch",
    "le thème {a} n’existe qu’en anglais",
    "el tema {a} solo existe en inglés",
  ],
  "`thermobook topics --language` {a}": ["wählen Sie ein anderes", "choisissez-en un autre", "elija otro"],
  "the message has {n} letters, and the words leave at most {m} cells of a {s} grid": [
    "die Nachricht hat {n} Buchstaben, und die Wörter lassen in {s} höchstens {m} Felder frei",
    "le message a {n} lettres, et les mots laissent au plus {m} cases d’une grille de {s}",
    "el mensaje tiene {n} letras, y las palabras dejan como mucho {m} casillas en {s}",
  ],
  "there is no crossword with built-in clues": [
    "ein Kreuzworträtsel braucht Ihre Wörter und Fragen",
    "des mots croisés demandent vos mots et vos définitions",
    "un crucigrama necesita sus palabras y definiciones",
  ],
  "give your own in a section of a spec: {a}": [
    "schreiben Sie je Zeile ein Wort, einen Doppelpunkt und die Frage",
    "écrivez sur chaque ligne un mot, deux-points et sa définition",
    "escriba en cada línea una palabra, dos puntos y su definición",
  ],
  "{a} has no clue": ["{a} hat keine Frage", "{a} n’a pas de définition", "{a} no tiene definición"],
  "write words = {a}": [
    "schreiben Sie je Zeile ein Wort, einen Doppelpunkt und die Frage",
    "écrivez sur chaque ligne un mot, deux-points et sa définition",
    "escriba en cada línea una palabra, dos puntos y su definición",
  ],
  "{a} has no other word to cross": [
    "{a} hat kein anderes Wort zum Kreuzen",
    "{a} n’a aucun autre mot à croiser",
    "{a} no tiene otra palabra con la que cruzarse",
  ],
  "give a list of several words": ["geben Sie mehrere Wörter an", "donnez plusieurs mots", "dé varias palabras"],
  "no other word has a letter of {L}, so {b} cannot cross": [
    "kein anderes Wort hat einen Buchstaben von {L}, es gibt also keine Kreuzung",
    "aucun autre mot n’a une lettre de {L} : pas de croisement possible",
    "ninguna otra palabra tiene una letra de {L}, así que no hay cruce",
  ],
  "add a word that shares a letter with {a}, or make a word search": [
    "fügen Sie ein Wort mit gemeinsamen Buchstaben hinzu, oder machen Sie eine Wortsuche",
    "ajoutez un mot qui a des lettres en commun, ou faites des mots mêlés",
    "añada una palabra con letras en común, o haga una sopa de letras",
  ],
  "these words give no other grid after {n}": [
    "diese Wörter ergeben nach {n} kein weiteres Gitter",
    "ces mots ne donnent plus d’autre grille après {n}",
    "estas palabras no dan más cuadrículas tras {n}",
  ],
  "ask for fewer, or add words": [
    "verlangen Sie weniger, oder fügen Sie Wörter hinzu",
    "demandez-en moins, ou ajoutez des mots",
    "pida menos, o añada palabras",
  ],
  "{k} has no effect on this kind of puzzle": [
    "dieses Feld hat bei dieser Rätselart keine Wirkung",
    "ce champ est sans effet sur ce type de grille",
    "este campo no tiene efecto en este tipo de pasatiempo",
  ],
  "set kind to {a}": [
    "leeren Sie es, oder wählen Sie eine andere Art",
    "videz-le, ou choisissez un autre type",
    "vacíelo, o elija otro tipo",
  ],
  "no calcudoku can be made with only {a}": [
    "nur mit {a} lässt sich kein Calcudoku machen",
    "aucun calcudoku ne peut se faire avec seulement {a}",
    "no se puede hacer un calcudoku solo con {a}",
  ],
  "write some of + - x /, {a}": [
    "schreiben Sie einige von + − × ÷, darunter + oder ×",
    "écrivez certains de + − × ÷, dont + ou ×",
    "escriba algunos de + − × ÷, entre ellos + o ×",
  ],
  "there is no {r} puzzle of size {s} in edition {e}": [
    "solche Rätsel gibt es in Ausgabe {e} nicht in der Größe {s}",
    "ces grilles n’existent pas en taille {s} dans l’édition {e}",
    "estos pasatiempos no existen en tamaño {s} en la edición {e}",
  ],
  "there is no {r} puzzle of size {s}": [
    "solche Rätsel gibt es nicht in der Größe {s}",
    "ces grilles n’existent pas en taille {s}",
    "estos pasatiempos no existen en tamaño {s}",
  ],
  "{r} comes in squares from {a} to {b}": [
    "es gibt sie quadratisch von {a} bis {b}",
    "elles existent en carrés de {a} à {b}",
    "los hay cuadrados de {a} a {b}",
  ],
  "{r} comes in the sizes {L}": [
    "es gibt sie in den Größen {L}",
    "elles existent en tailles {L}",
    "los hay en los tamaños {L}",
  ],
  "the picture {f} is blank, or all one colour": [
    "das Bild {f} ist leer oder einfarbig",
    "l’image {f} est vide, ou d’une seule couleur",
    "la imagen {f} está en blanco o es de un solo color",
  ],
  "at {s}, the picture {f} is all one colour": [
    "in {s} ist das Bild {f} einfarbig",
    "en {s}, l’image {f} est d’une seule couleur",
    "en {s}, la imagen {f} es de un solo color",
  ],
  "choose one with a bold, dark shape on white": [
    "wählen Sie eines mit einer kräftigen, dunklen Form auf Weiß",
    "choisissez-en une avec une forme sombre et nette sur fond blanc",
    "elija una con una forma oscura y gruesa sobre blanco",
  ],
  "at {s}, this picture is {a} and not {b}": [
    "in {s} hat dieses Bild eine andere Stufe",
    "en {s}, cette image est d’un autre niveau",
    "en {s}, esta imagen es de otro nivel",
  ],
  "at {s}, this shape is too thin for a maze that is {a}": [
    "in {s} ist diese Form zu dünn für ein Labyrinth dieser Stufe",
    "en {s}, cette forme est trop fine pour un labyrinthe de ce niveau",
    "en {s}, esta forma es demasiado fina para un laberinto de este nivel",
  ],
  "puzzle {n} has {c} cells changed, so that it can be solved a line at a time": [
    "in Rätsel {n} sind {c} Felder geändert, damit es sich Reihe für Reihe lösen lässt",
    "la grille {n} a {c} cases modifiées, pour se résoudre ligne par ligne",
    "el pasatiempo {n} tiene {c} casillas cambiadas, para poder resolverlo línea a línea",
  ],
  "no QR code is printed for {w} {L}: {a}": [
    "ohne QR-Code, da er zu dicht zum Scannen wäre: Nr. {L}",
    "sans code QR, qui serait trop dense à scanner : nº {L}",
    "sin código QR, que sería demasiado denso para escanearlo: n.º {L}",
  ],
  "HTML cannot be set in a book": [
    "HTML lässt sich in einem Buch nicht setzen",
    "le HTML ne peut pas être composé dans un livre",
    "no se puede componer HTML en un libro",
  ],
  "use Markdown, such as {a}": [
    "nehmen Sie Markdown, etwa *kursiv* und **fett**",
    "utilisez Markdown, comme *italique* et **gras**",
    "use Markdown, como *cursiva* y **negrita**",
  ],
  "the label {a} has no placeholder {b}": [
    "der Text {a} hat keinen Platzhalter {b}",
    "le texte {a} n’a pas de champ {b}",
    "el texto {a} no tiene el marcador {b}",
  ],
  "it has {a}; write {b} for braces that stay": ["er hat {a}", "il a {a}", "tiene {a}"],
  "it needs an ISBN of its own, and has no barcode until you add one": [
    "er braucht eine eigene ISBN und hat bis dahin keinen Strichcode",
    "il lui faut son propre ISBN ; d’ici là, il n’a pas de code-barres",
    "necesita su propio ISBN, y hasta entonces no lleva código de barras",
  ],
  "its dates follow on; check that its titles still suit them": [
    "seine Daten schließen an; prüfen Sie, ob die Titel noch passen",
    "ses dates prennent la suite ; vérifiez que ses titres conviennent encore",
    "sus fechas siguen a las anteriores; compruebe que los títulos aún encajan",
  ],
  "it names the same puzzles or pictures as the book before; put new ones in their place": [
    "er nennt dieselben Rätsel oder Bilder wie der Band davor; ersetzen Sie sie durch neue",
    "il cite les mêmes grilles ou images que le précédent ; remplacez-les",
    "nombra los mismos pasatiempos o imágenes que el anterior; ponga otros nuevos",
  ],
  "remove it": ["entfernen Sie es", "retirez-le", "quítelo"],
  "1 page of {p}": ["1 Seite von {p}", "1 page de {p}", "1 página de {p}"],
  "{n} pages of {p}": ["{n} Seiten von {p}", "{n} pages de {p}", "{n} páginas de {p}"],
} satisfies Record<string, Translations>;
