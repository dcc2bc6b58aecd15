lesson_try = Cuando nada más ayude, elija un sitio con solo dos opciones y suponga una de ellas. Siga a lápiz, sin apretar, lo que dan los demás métodos. Si se incumple una regla, la buena es la otra opción. Si no, no ha averiguado nada: bórrelo.
lesson_puzzle = Un pasatiempo
lesson_answer = Su solución
lesson_before = Antes
lesson_after = Después
lesson_example = Ejemplo.
lesson_intro = Nunca hace falta adivinar. Los métodos de estas páginas, aplicados por orden, resuelven los pasatiempos de este libro. En los ejemplos, { $cell } significa fila 2, columna 3, y las casillas clave están marcadas.
lesson_intro_some = Los métodos de estas páginas le llevarán lejos, pero algunos pasatiempos de este libro exigen más. En los ejemplos, { $cell } significa fila 2, columna 3, y las casillas clave están marcadas.
lesson_thermometers = Sombree una casilla cuando sepa que está llena y márquela con una cruz cuando sepa que está vacía. Las cruces importan tanto como el sombreado. Una casilla sin ninguna marca está libre. Empiece por los números más altos y los más bajos.
lesson_squeeze = Busque una fila o columna con un total alto o, más adelante, con pocas casillas libres de sobra. Elija en ella un termómetro y cuente cuánto podrían aportar como máximo todos los demás. Lo que aún falte tiene que salir del que ha elegido, empezando por el lado del bulbo.
lesson_ceiling = Busque una fila o columna que necesite poco y un termómetro que tenga en ella varias casillas, aunque estén separadas. El mercurio no puede subir tanto que la línea supere su total. En cuanto lo alcanza, todas sus demás casillas quedan vacías.
lesson_flow = El mercurio no deja huecos. Cuando llene una casilla, llene todas las anteriores hasta el bulbo. Cuando marque una con una cruz, marque todas las siguientes hasta la punta. Así obtendrá datos nuevos sobre otras filas y columnas: revíselas a continuación.
lesson_line_pair = Cuando contar no baste, anote lo que aún necesita cada línea y compare las vecinas, empezando por la mayor diferencia. Una casilla de la que más necesita está atada si su termómetro pasa antes por una casilla libre de la otra, su compañera: no puede llenarse antes que ella. Cada compañera sirve a una sola casilla; las casillas restantes quedan sueltas. Solo las sueltas pueden cubrir la diferencia. Si hay las justas, llénelas, y tache en la otra línea las casillas libres que no sean compañeras. También sirve sin diferencia ni casillas sueltas. Vuelva a probar una pareja que ya haya servido.
lesson_sandwich = Si una línea casi forma pareja con cada una de sus vecinas, pruebe las tres juntas. Sume lo que aún necesitan las dos exteriores y trátelas como una sola. Un número alto entre dos bajos es buena señal: las casillas atadas están en el centro. También lo es uno bajo entre dos altos, con termómetros que salen hacia ambos lados: entonces las atadas están fuera, y sus compañeras en el centro. A veces las dos están del mismo lado.
lesson_crossing_lines = Sobre todo en cuadrículas pequeñas, una pareja que casi basta puede necesitar una línea que cruce las dos. Súmela a un lado de la pareja. La casilla donde cruza el otro lado es su propia compañera. Aquella donde cruza su propio lado cuenta doble. Busque entonces un termómetro que gastaría demasiado o del que no se pueda prescindir.
lesson_what_if = Cuando ni contar ni comparar baste, elija un termómetro y suponga que no recibe más mercurio, o que se llena todo lo posible. Siga mentalmente las consecuencias. Si una fila o columna no cuadra, lo cierto es lo contrario. Eso se ve, a más tardar, tras cuatro rondas de deducciones.
lesson_sudoku = Las cifras que aún admite una casilla son sus candidatos. Anótelos a lápiz, en pequeño, donde haya pocos, y táchelos a medida que avance. Dos casillas se ven si comparten fila, columna o bloque: no pueden contener la misma cifra.
lesson_diagonal = Trate cada diagonal como una fila más: sus casillas se ven entre sí, y cada cifra necesita un sitio en ella. Si se atasca, mire ahí primero.
lesson_jigsaw = En un sudoku irregular, las regiones ocupan el lugar de los bloques en todos los métodos. Una región se nombra por su primera casilla en el orden de lectura.
lesson_killer = En un sudoku killer, las casillas de una misma jaula también se ven.
lesson_samurai = Ninguna cuadrícula de un samurái puede terminarse sola. Avance cuanto pueda en una y lleve las cifras del bloque compartido a la siguiente. Las filas y columnas se cuentan en todo el pasatiempo, del 1 al 21, pero cada una termina donde termina su cuadrícula.
lesson_lines = Anote en pequeño las cifras que aún admite una casilla, sus candidatos, y táchelas a medida que avance. Aquí no hay bloques: dos casillas solo se ven, y han de ser distintas, si comparten fila o columna.
lesson_window = Empiece por el termómetro más largo. Cada una de sus casillas debe dejar sitio a las cifras menores que la preceden y a las mayores que la siguen. Cuanto más largo es el termómetro, menos cifras quedan para cada casilla.
lesson_wall = A continuación, busque las cifras situadas en un termómetro. Hacia el bulbo todo es menor, y hacia la punta todo es mayor. Cada cifra que escriba en un termómetro es un nuevo muro.
lesson_ordered_sets = Compare después las casillas vecinas de un termómetro. Si tienen los mismos candidatos, la más cercana al bulbo no puede llevar el mayor, ni la otra el menor.
lesson_order = Lo mismo vale para dos vecinas cualesquiera de un termómetro. Cada cifra debe superar el candidato más bajo de la casilla anterior y quedar por debajo del más alto de la siguiente. Cuando una casilla pierda su candidato más bajo o más alto, recorra el termómetro.
lesson_hidden_single = Elija una cifra y un bloque, fila o columna donde falte. Descarte las casillas que ya ven esa cifra en otro lugar. Si solo queda una casilla, la cifra va ahí.
lesson_naked_single = Elija una casilla en una zona muy llena de la cuadrícula y descarte todas las cifras que ve. Si solo queda una, escríbala.
lesson_pointing = Si todas las posiciones de una cifra en un bloque están en la misma fila o columna, no puede ir en el resto de esa línea.
lesson_claiming = También funciona al revés: si todas las posiciones de una cifra en una fila o columna están en el mismo bloque, no puede ir en el resto de ese bloque.
lesson_seen_by_all = Busque una cifra a la que solo le queden dos o tres posiciones en un grupo que deba contenerla. Una de ellas es la buena. Por tanto, una casilla que las vea todas, sea como sea, no puede llevar esa cifra.
lesson_naked_pair = Si dos casillas de una fila, columna o bloque tienen solo los mismos dos candidatos, los acaparan, y allí ninguna otra casilla puede llevarlos.
lesson_hidden_pair = Busque dos cifras que, en un grupo como una fila, solo quepan en las mismas dos casillas. Las ocupan, así que tache allí todos los demás candidatos.
lesson_naked_triple = Tres casillas de un grupo que entre todas solo tienen tres cifras las acaparan, aunque ninguna tenga las tres. Táchelas en el resto del grupo.
lesson_hidden_triple = Si tres cifras solo caben en las mismas tres casillas de un grupo, en ellas no hay sitio para nada más. Busque entre las cifras con pocas posiciones.
lesson_x_wing = Si una cifra solo tiene dos posiciones en cada una de dos filas, y están en las mismas dos columnas, esas filas aportan la cifra a ambas columnas. Táchela en el resto de esas columnas. Filas y columnas pueden intercambiar sus papeles.
lesson_swordfish = Es un X-Wing con tres filas. Si todas sus posiciones para una cifra están en las mismas tres columnas, táchela en el resto de esas columnas. Una fila puede usar solo dos.
lesson_xy_wing = Busque una casilla con dos candidatos que vea otras dos del mismo tipo. Si cualquiera de las dos opciones obliga a poner la misma cifra en una de esas dos, ninguna casilla que vea ambas puede contenerla.
lesson_xyz_wing = Es un XY-Wing cuya primera casilla también admite la cifra común. Esa cifra está entonces en una de las tres casillas, y solo la pierde la que ve las tres.
lesson_denial = Pruebe el candidato más alto o el más bajo de una casilla de un termómetro. A menudo deja a sus vecinas en él con un solo número cada una. Si esos números quitan todos sus candidatos a una casilla ajena al termómetro, el candidato que probó es falso.
lesson_chain = Busque disyuntivas: una casilla con dos candidatos o una cifra con dos posiciones en una fila, columna o bloque. Suponga que una de las dos opciones es falsa y siga las consecuencias a lo largo de tres disyuntivas como máximo. O es cierta la opción de partida o lo es el final de la cadena, así que tache lo que quede descartado en ambos casos.
lesson_hidden_single_in_lines = Elija una cifra y una fila o columna donde falte. Descarte las casillas que no la admiten. Si solo queda una casilla, la cifra va ahí.
lesson_naked_pair_in_lines = Si dos casillas de una fila o columna tienen solo los mismos dos candidatos, los acaparan, y allí ninguna otra casilla puede llevarlos.
lesson_cage = Empiece por las jaulas cuya suma es muy baja o muy alta para su tamaño, pues pocas combinaciones la dan: 4 en dos casillas solo puede ser 1+3. Anote esas cifras. Cada vez que una casilla de la jaula pierda un candidato, compruebe qué combinaciones caben todavía.
lesson_signed_cage = Rellene primero las jaulas de una sola casilla. Busque después las formas de obtener el resultado de cada jaula pequeña: 15× en dos casillas solo puede ser 3×5. Los productos y cocientes suelen tener menos. Cada vez que una casilla de la jaula pierda un candidato, compruebe cuáles caben todavía.
lesson_cage_claim = A veces todas las formas de llenar una jaula incluyen una misma cifra, aunque todavía no se sepa dónde. Una casilla ajena a la jaula que vea todas sus posiciones posibles no puede llevar esa cifra.
lesson_rule_of_45 = Cada fila, columna o bloque suma 45 (21 en un 6×6, 10 en un 4×4). Reste las jaulas que quedan enteras dentro y tendrá la suma de las demás casillas. O sume todas las jaulas que entran: el exceso es lo que sobresale. También vale para varias filas o columnas juntas.
lesson_rule_of_45_several = A menudo sobran dos o tres casillas, y no una. Conoce entonces su suma: trátelas como una jaula, enumere las formas de obtenerla y tache lo que no esté en ninguna. Si no se ven entre sí, pueden repetir una cifra.
lesson_leftovers = Tome varias filas o columnas contiguas y otras tantas regiones que estén en su mayor parte dentro de ellas. Unas y otras contienen cada cifra el mismo número de veces. Por tanto, las casillas por las que sobresalen las regiones llevan las mismas cifras que las que dejan sin cubrir. Una cifra imposible en un grupo lo es también en el otro.
lesson_sign = El lado mayor de un signo no puede ser 1, ni el lado menor el número más alto. Siga así: una casilla supera el candidato más bajo de una vecina menor, y queda por debajo del más alto de una vecina mayor. Las cadenas de signos son las que más revelan, así que empiece por la más larga.
lesson_fork = Busque una casilla mayor que sus dos vecinas de una fila o columna. Como estas han de ser distintas, necesita dos cifras por debajo: vale al menos 3. Lo mismo se aplica a una casilla menor que ambas.

## Slitherlink
lesson_slitherlink = Trace una línea entre dos puntos cuando sepa que el circuito pasa por ahí, y ponga una crucecita cuando sepa que no pasa. Las cruces importan tanto como las líneas. Un lado sin una ni otra está libre.
lesson_count = Empiece por tachar los cuatro lados de cada 0. Cuando un número tenga todas sus líneas, tache sus demás lados. Cuando le queden solo los lados libres justos, trácelos todos.
lesson_dot = A un punto llegan dos líneas o ninguna. Por eso, una línea que solo puede seguir por un lado sigue por él. Donde se juntan dos líneas, tache las otras salidas. Y un lado que lleva a un callejón sin salida recibe una cruz.
lesson_threes = Dos treses contiguos tienen siempre una línea entre ellos y otra en el lado exterior de cada uno, como tres peldaños de una escalera. El peldaño central nunca sigue recto: ponga una cruz en sus dos extremos.
lesson_early_loop = Solo hay un circuito. Cuando los dos extremos de una línea estén a un paso y aún quede algo por hacer en otra parte, ponga una cruz entre ellos.
lesson_corner = Considere juntos los dos lados que forman una esquina de una casilla. Si nada más puede llegar a su punto, como en una esquina de la cuadrícula, los dos son líneas o los dos son cruces: un 3 lleva entonces ambos, y un 1, ninguno. Si al punto llega una línea de fuera, la esquina lleva como mucho una línea, y un 3 necesita sus otros dos lados.
lesson_along_diagonal = Lo que sabe de una esquina de un número le informa de la esquina opuesta, y esta, de la siguiente casilla de la diagonal. Un 3 lleva al menos una línea en cada esquina, lo que deja como mucho una a la casilla del otro lado del punto. Por eso dos treses en diagonal necesitan sus lados exteriores, aunque haya doses entre ellos.
lesson_corridor = Donde las cruces dejan a un punto una sola salida, el circuito no puede elegir. Siga ese pasillo con la vista. Si vuelve a la línea de la que partió, y hay más líneas en otra parte, tache su entrada.
lesson_corners_meet = Dos esquinas que comparten un lado dicen más juntas que por separado. Entre dos unos junto al borde o a una hilera de cruces no hay línea, pues tendría que girar y daría dos a uno de ellos. Con un 3 y un 1, el 3 se queda con el lado del borde.
lesson_ways_round = Un 3 se puede trazar como mucho de cuatro formas, igual que un 1; un 2, de seis. Descarte las que dejan un cabo suelto o cierran el circuito antes de tiempo, y marque lo que tienen en común las demás, también justo fuera de la casilla. Un 2 en una esquina de la cuadrícula siempre manda una línea por cada borde.
lesson_inside_outside = Vaya de casilla en casilla por lados conocidos. Cada línea le hace entrar en el circuito o salir de él, y una cruz no; más allá de la cuadrícula está fuera. Entre vecinas del mismo lado hay una cruz, y entre las demás, una línea. También puede atravesar un número que necesita solo uno de sus dos lados libres: cuenta como una línea.

## Kakuro
lesson_kakuro = Las sumas muy bajas o muy altas solo se forman de una manera: en dos casillas, 3 = 1+2, 4 = 1+3, 16 = 7+9 y 17 = 8+9; en tres casillas, 6 = 1+2+3, 7 = 1+2+4, 23 = 6+8+9 y 24 = 7+8+9. Empiece por ellas.
lesson_crossing = Busque dos tramos cuyas sumas tengan pocas combinaciones, o una suma baja que se cruce con una alta. Vea qué cifras admite cada uno. Si solo tienen una en común, va en el cruce.
lesson_last_cell = Cuando a un tramo le quede una casilla, reste sus cifras de la suma y escriba lo que falta. Mire después el tramo que se cruza ahí.
lesson_sum_digits = Cuando un cruce deje varias cifras, anótelas en pequeño: son los candidatos de la casilla. Cada vez que un tramo reciba una cifra, calcule de nuevo lo que le falta y tache lo que ya no quepa.
lesson_only_place = Algunas cifras están en todas las combinaciones de una suma: 8 en tres casillas lleva siempre un 1. Si solo una casilla del tramo admite esa cifra, va ahí.
lesson_partners = Cuando a un tramo le quedan dos casillas, sus candidatos van por parejas que suman lo que falta. Tache aquellos cuyo complemento no esté en la otra casilla.
lesson_least_and_most = Elija una casilla y sume los candidatos más bajos de las demás casillas del tramo. Lo que queda de la suma es el máximo de su casilla. Con los candidatos más altos obtiene el mínimo.
lesson_pair = Dos casillas de un tramo con los mismos dos candidatos los acaparan, y ninguna otra casilla del tramo puede llevarlos.
lesson_fillings = Anote las combinaciones que dan lo que le falta a un tramo e intente repartir cada una entre sus casillas. Descarte una si alguna casilla no admite ninguna de sus cifras, o si dos de ellas necesitan la misma casilla. Deje solo los candidatos que sirvan.
lesson_patch = Busque una zona de casillas libres unida al resto por una sola casilla. Sume lo que les falta a sus tramos horizontales y luego lo que les falta a los verticales. Las dos sumas cuentan las mismas casillas, salvo esa: vale la diferencia.

## Skyscrapers and Suguru
lesson_taken = Cuando no pueda escribir ninguna cifra, anote los candidatos. Cada vez que escriba una, táchela en todas las casillas que la ven.
lesson_one_or_all = Empiece por las pistas extremas. Junto a un 1 está la torre más alta. Una pista igual al ancho de la cuadrícula las ve todas: 1, 2, 3 y así sucesivamente.
lesson_distance = Las torres altas se alejan de las pistas altas. Con un 3, la más alta no está en las dos primeras casillas, ni la segunda más alta en la primera. A menudo a la más alta solo le queda un sitio.
lesson_last_towers = Para una pista solo cuentan las torres hasta la más alta. Cuando queden tres o menos por hallar, pruebe los pocos órdenes posibles y cuente las que se ven.
lesson_one_end = Elija un candidato cerca de una pista y piense cuántas torres se verían como mínimo y como máximo. Un 1 junto a un 2, por ejemplo, exige la más alta justo detrás. Tache lo que no pueda dar la pista.
lesson_both_ends = Una línea con dos pistas debe cumplir ambas, y la altura que necesita un lado le falta al otro. Anote sus órdenes a partir de la torre más alta y deje solo lo que aparezca en ellos.
lesson_suguru = Dos casillas se ven, y han de ser distintas, si se tocan o comparten región. Las cifras que aún admite una casilla son sus candidatos. Una región se nombra por su primera casilla en el orden de lectura.
lesson_hidden_single_in_region = Elija una región y una cifra que le falte. Descarte sus casillas que tocan esa cifra. Si solo queda una, la cifra va ahí.
lesson_naked_single_in_region = Elija una casilla y anote las cifras que le faltan a su región. Descarte las de las ocho casillas vecinas. Si solo queda una, escríbala.
lesson_touches_all = Busque una cifra con pocos sitios en su región. Uno de ellos es el bueno, así que una casilla de fuera que los toque todos no puede llevar esa cifra.
lesson_naked_pair_in_region = Dos casillas de una región con los mismos dos candidatos los acaparan, y ninguna otra de ella puede llevarlos.
lesson_hidden_pair_in_region = Dos cifras que solo caben en las mismas dos casillas de una región las ocupan. Tache allí todos los demás candidatos.
lesson_across_regions = Los pares y los tríos valen también entre regiones. Si dos casillas se ven y tienen los mismos dos candidatos, una casilla que vea ambas no puede llevar ninguno. Lo mismo ocurre con tres casillas y tres cifras.

## Binary
lesson_no_three = Dos cifras iguales seguidas llevan la otra a ambos lados. Si hay una casilla entre ellas, lleva la otra cifra.
lesson_half = Cuente las cifras de una fila o columna casi llena. Cuando una cifra ocupa la mitad, el resto lleva la otra.
lesson_last_of_a_digit = Cuando a una línea solo le falta un 1, busque tres casillas seguidas que no lo tengan. Ha de ir entre ellas, y las demás casillas libres llevan 0. Igual con el último 0.
lesson_twin_lines = Cuando a una línea le queden dos casillas, compárela con las terminadas. Si una coincide hasta ahora, rellene las dos casillas al revés.
lesson_rest_of_line = Tres casillas seguidas siempre llevan ambas cifras. Marque los grupos así a los que les falta la cifra más escasa. Si son tantos como las que aún admite la línea, ninguna otra casilla la lleva.
lesson_near_twins = Una línea con seis casillas libres o menos se completa de pocas maneras. Descarte las que repetirían una línea terminada y escriba lo que las demás tienen en común.

## Star Battle
lesson_star_battle = Ponga una cruz pequeña en cada casilla que no pueda llevar estrella; una casilla sin nada está libre. Casi todo el trabajo son cruces. Empiece por las regiones más pequeñas. Una región se nombra por su primera casilla en el orden de lectura.
lesson_around_a_star = Cada vez que ponga una estrella, tache todas las casillas que la tocan.
lesson_last_places = Una fila, columna o región con las casillas libres justas lleva una estrella en cada una. Cuando tenga todas sus estrellas, tache el resto.
lesson_in_one_line = Una región que cabe en una fila o columna se lleva sus estrellas: tache el resto de la línea. Y una línea que cabe en una región se lleva las de la región.
lesson_tight_spot = Fíjese en una región o línea con muy pocas casillas libres. Una estrella vecina que las tocara todas, o les dejara poco sitio, es imposible: tache esa casilla.
lesson_in_two_lines = Dos regiones que caben en dos líneas vecinas se llevan todas sus estrellas. Y si solo dos regiones entran en dos líneas, no les queda ninguna para otro sitio.
lesson_room_for_stars = Una estrella descarta sus vecinas y puede completar su fila, su columna y su región. Pregúntese si una estrella en cierta casilla dejaría poco sitio a una región mayor o a una línea.
lesson_in_more_lines = La misma cuenta sirve para tres líneas y tres regiones, o más. Empiece por un borde de la cuadrícula y añada una línea cada vez.
lesson_blocks = Un bloque de 2×2 casillas lleva una estrella como mucho. Cubra con esos bloques las casillas libres de dos líneas vecinas. Si hacen falta tantos como estrellas faltan, cada bloque lleva una.
lesson_shares = Tome unas líneas vecinas y una región que entre en ellas en parte. Cuente lo que las otras regiones pueden o deben darles. El resto indica cuántas estrellas tiene su región dentro y fuera.

## Bridges
lesson_bridges = Trace un puente en cuanto sepa que hay al menos uno; el segundo puede llegar después. Marque las islas completas. En los ejemplos, una cruz pequeña señala un paso sin puente.
lesson_full_island = Empiece por las islas que lo necesitan todo: un 4 con dos vecinas, un 6 con tres, un 8 o cualquier isla con una sola. Una isla completa ya no cuenta como vecina. Si solo le falta un puente, solo admite uno.
lesson_one_each_way = Un 3 con dos vecinas, un 5 con tres y un 7 con cuatro tienen al menos un puente hacia cada una.
lesson_no_crossing = Cada puente nuevo cierra los pasos que lo cruzarían. Vuelva a mirar las islas de ambos lados: han perdido una vecina.
lesson_closed_pair = Todas las islas han de quedar unidas. Por eso dos unos nunca se unen, y dos doses nunca con dos puentes.
lesson_capacity = Elija una vecina de una isla y cuente lo que aún admiten las demás: un 1 solo admite uno. Lo que falte ha de ir a la vecina elegida.
lesson_closed_group = Busque un grupo de islas unidas que esté casi completo. Sus últimos puentes no pueden quedarse todos dentro, ni llevar solo a islas que quedarían completas.
lesson_way_out = Recorra el borde de un grupo de islas. Si solo queda un paso para salir de él, lleva un puente.

## Nonogram
lesson_nonogram = Trabaje con una fila o una columna cada vez, y ponga una cruz en cada casilla que deba quedar vacía. Lo que da una fila ayuda a las columnas que la cruzan, así que repáselas por turnos. Cuanto más difícil sea el pasatiempo, más vueltas harán falta.
lesson_overlap = Empuje todos los bloques de una línea hasta un extremo y luego hasta el otro. Una casilla que el mismo bloque cubre las dos veces va sombreada. Empiece por los números más altos.
lesson_line_done = Cuando todos los bloques de una línea están sombreados, el resto queda vacío. Estas cruces acortan el espacio de las líneas que la cruzan.
lesson_out_of_reach = Una casilla queda vacía si ningún bloque puede cubrirla: está demasiado lejos de un bloque empezado, en un hueco demasiado corto o justo al lado de un bloque completo.
lesson_every_way = Una casilla sombreada puede pertenecer a un bloque o a otro. Pruebe cada uno. Una casilla vecina que queda sombreada en todos los casos va sombreada.

## Logic grid
lesson_logic_grid = En una cuadrícula lógica, cada dos categorías se cruzan en un bloque de casillas. Al final, cada fila y cada columna de un bloque tiene un solo punto. Relea las pistas tras cada avance, porque casi todas dicen más después.
lesson_plain_clue = Empiece por las pistas que dicen sin rodeos qué va junto y qué no. «Ni … ni» da dos cruces.
lesson_one_each = En cuanto tenga un punto, tache el resto de su fila y de su columna en ese bloque.
lesson_last_box = Cuando una fila o columna de un bloque tiene cruces en todas las casillas menos una, esa lleva el punto.
lesson_in_order = Una pista que compara habla de dos personas distintas. La anterior no puede ser la última, ni la posterior la primera. La diferencia puede ser cualquiera.
lesson_carry_over = Dos elementos con un punto son de la misma persona. Copie en uno todas las marcas del otro.
lesson_exact_distance = Una pista con «exactamente» liga dos puestos. Tache cada puesto de uno cuyo correspondiente esté tachado para el otro, o no exista.
lesson_either_or = Solo una de las dos es cierta. Si son de una misma categoría, sus demás elementos quedan fuera. Resuelta una, lo está también la otra.
lesson_two_pairs = «De estos dos, uno hizo esto y el otro aquello» habla de dos personas distintas. Cada una tiene solo una de las dos cosas: léalo como una disyuntiva para cada uno de los cuatro elementos.
lesson_nothing_shared = Compare lo que les queda a dos elementos en una tercera categoría. Si nada es posible para ambos, no pueden ir juntos.
