lesson_try = Quand rien d’autre n’aide, choisissez un endroit où il ne reste que deux possibilités et supposez l’une d’elles. Suivez, d’un crayon léger, ce que les autres méthodes en tirent. Si une règle est enfreinte, c’est l’autre possibilité qui est la bonne. Sinon, vous n’avez rien appris : gommez.
lesson_puzzle = Une grille
lesson_answer = Sa solution
lesson_before = Avant
lesson_after = Après
lesson_example = Exemple.
lesson_intro = Vous n’aurez jamais à deviner. Appliquées dans l’ordre, les méthodes de ces pages viennent à bout des grilles de ce livre. Dans les exemples, { $cell } signifie ligne 2, colonne 3, et les cases à observer sont marquées.
lesson_intro_some = Les méthodes de ces pages vous mèneront loin, mais certaines grilles de ce livre en demandent davantage. Dans les exemples, { $cell } signifie ligne 2, colonne 3, et les cases à observer sont marquées.
lesson_thermometers = Noircissez une case quand vous savez qu’elle est remplie, et marquez-la d’une croix quand vous savez qu’elle est vide. Les croix comptent autant que les cases noircies. Une case sans aucune marque est dite libre. Commencez par les nombres les plus grands et les plus petits.
lesson_squeeze = Cherchez une ligne ou une colonne au total élevé ou, plus tard, qui a peu de cases libres en trop. Choisissez-y un thermomètre et comptez ce que tous les autres peuvent fournir au maximum. Ce qui manque encore doit venir de celui que vous avez choisi, en partant du côté du réservoir.
lesson_ceiling = Cherchez une ligne ou une colonne qui demande peu, et un thermomètre qui y a plusieurs cases, même séparées. Le mercure ne peut pas monter au point de dépasser son total. Dès que le total est atteint, toutes les autres cases de la rangée sont vides.
lesson_flow = Le mercure ne saute aucune case. Quand vous remplissez une case, remplissez tout jusqu’au réservoir. Quand vous tracez une croix, continuez jusqu’au sommet. Vous en apprenez ainsi davantage sur d’autres lignes et colonnes : examinez-les ensuite.
lesson_line_pair = Quand compter ne suffit plus, notez ce que chaque ligne ou colonne demande encore, et comparez les voisines, en partant du plus grand écart. Une case de celle qui demande le plus est liée si son thermomètre passe d’abord par une case libre de l’autre, sa partenaire : elle ne peut se remplir avant celle-ci. Chaque partenaire ne sert qu’une case ; les cases restantes sont non liées. Seules les cases non liées peuvent combler l’écart. S’il y en a juste assez, remplissez-les, et barrez dans l’autre rangée les cases libres qui ne sont pas des partenaires. Cela vaut aussi sans écart ni case non liée. Revenez à une paire qui a déjà servi.
lesson_sandwich = Si une rangée forme presque une paire avec chacune de ses voisines, essayez les trois ensemble. Additionnez ce que demandent encore les deux rangées extérieures, et traitez-les comme une seule. Un grand nombre entre deux petits est bon signe : les cases liées sont alors au milieu. Un petit nombre entre deux grands aussi, avec des thermomètres qui partent des deux côtés : les cases liées sont alors à l’extérieur, et leurs partenaires au milieu. Il arrive que les deux soient du même côté.
lesson_crossing_lines = Surtout dans les petites grilles, une paire qui suffit presque peut demander une rangée qui croise les deux. Ajoutez-la à un côté de la paire. La case où elle croise l’autre côté est sa propre partenaire. Celle où elle croise son propre côté compte double. Cherchez alors un thermomètre qui prendrait trop, ou dont on ne peut se passer.
lesson_what_if = Quand ni compter ni comparer ne suffit, choisissez un thermomètre et supposez qu’il ne reçoive plus de mercure, ou qu’il soit rempli aussi loin que possible. Suivez-en les conséquences de tête. Si une ligne ou une colonne devient impossible, c’est le contraire qui est vrai. Cela se voit au plus tard après quatre séries de déductions.
lesson_sudoku = Les chiffres qu’une case peut encore recevoir sont ses candidats. Notez-les en petit, au crayon, là où ils sont peu nombreux, et barrez-les au fil de vos déductions. Deux cases se voient si elles partagent une ligne, une colonne ou un bloc : elles ne peuvent pas contenir le même chiffre.
lesson_diagonal = Traitez chaque diagonale comme une ligne de plus : ses cases se voient, et chaque chiffre doit y trouver sa place. Si vous bloquez, regardez d’abord de ce côté.
lesson_jigsaw = Dans un sudoku irrégulier, les régions remplacent les blocs dans toutes les méthodes. Une région est désignée par sa première case, dans le sens de la lecture.
lesson_killer = Dans un sudoku killer, les cases d’une même cage se voient aussi.
lesson_samurai = Aucune grille d’un samouraï ne se termine seule. Avancez autant que possible dans l’une, puis reportez les chiffres du bloc partagé dans la suivante. Lignes et colonnes sont comptées sur l’ensemble, de 1 à 21, mais chacune s’arrête au bord de sa propre grille.
lesson_lines = Notez en petit les chiffres qu’une case peut encore recevoir, ses candidats, et barrez-les au fil de vos déductions. Ici, pas de blocs : deux cases ne se voient, et ne doivent différer, que si elles partagent une ligne ou une colonne.
lesson_window = Commencez par le thermomètre le plus long. Chacune de ses cases doit laisser de la place aux chiffres plus petits qui la précèdent et aux plus grands qui la suivent. Plus le thermomètre est long, moins il reste de chiffres pour chaque case.
lesson_wall = Cherchez ensuite les chiffres placés sur un thermomètre. Tout est plus petit vers le réservoir, et plus grand vers le sommet. Chaque chiffre que vous inscrivez sur un thermomètre forme un nouveau mur.
lesson_ordered_sets = Comparez alors les cases voisines d’un thermomètre. Si elles ont les mêmes candidats, la plus proche du réservoir ne peut pas recevoir le plus grand, ni l’autre le plus petit.
lesson_order = Cela vaut pour toutes les voisines d’un thermomètre. Chaque chiffre doit dépasser le plus petit candidat de la case précédente et rester sous le plus grand de la suivante. Dès qu’une case perd son plus petit ou son plus grand candidat, parcourez donc le thermomètre.
lesson_hidden_single = Choisissez un chiffre, puis un bloc, une ligne ou une colonne où il manque. Écartez les cases qui voient déjà ce chiffre ailleurs. S’il n’en reste qu’une, c’est là qu’il va.
lesson_naked_single = Choisissez une case dans une zone bien remplie de la grille et écartez tous les chiffres qu’elle voit. S’il n’en reste qu’un, inscrivez-le.
lesson_pointing = Si, dans un bloc, toutes les places possibles d’un chiffre sont sur une même ligne ou colonne, il est exclu du reste de cette rangée.
lesson_claiming = L’inverse est vrai aussi : si, dans une ligne ou une colonne, toutes les places d’un chiffre sont dans un même bloc, il est exclu du reste de ce bloc.
lesson_seen_by_all = Cherchez un chiffre qui n’a plus que deux ou trois places dans un groupe où il doit figurer. L’une d’elles est la bonne. Une case qui les voit toutes, de quelque façon que ce soit, ne peut donc pas contenir ce chiffre.
lesson_naked_pair = Quand deux cases d’une ligne, d’une colonne ou d’un bloc n’ont que les deux mêmes candidats, ceux-ci leur sont réservés : aucune autre case ne peut les y recevoir.
lesson_hidden_pair = Cherchez deux chiffres qui, dans un groupe tel qu’une ligne, ne peuvent aller que dans les deux mêmes cases. Ils les occupent : éliminez-y tous les autres candidats.
lesson_naked_triple = Trois cases d’un groupe qui n’ont à elles toutes que trois chiffres se les réservent, même si aucune ne les a tous. Éliminez-les du reste du groupe.
lesson_hidden_triple = Si trois chiffres ne peuvent aller que dans les trois mêmes cases d’un groupe, elles n’ont de place pour rien d’autre. Cherchez parmi les chiffres qui ont peu de places.
lesson_x_wing = Si, sur deux lignes, un chiffre n’a que deux places par ligne, situées dans les deux mêmes colonnes, ces lignes fournissent le chiffre aux deux colonnes. Éliminez-le du reste de ces colonnes. Lignes et colonnes peuvent échanger leurs rôles.
lesson_swordfish = C’est un X-Wing sur trois lignes. Si toutes leurs places pour un chiffre sont dans les trois mêmes colonnes, éliminez-le du reste de ces colonnes. Une ligne peut n’en utiliser que deux.
lesson_xy_wing = Cherchez une case à deux candidats qui voit deux autres cases du même type. Si chacun des deux choix impose le même chiffre dans l’une de ces deux cases, aucune case qui les voit toutes les deux ne peut le contenir.
lesson_xyz_wing = C’est un XY-Wing dont la première case peut elle aussi contenir le chiffre commun. Il est alors dans l’une des trois cases, et seule une case qui les voit toutes le perd.
lesson_denial = Essayez le plus grand ou le plus petit candidat d’une case d’un thermomètre. Souvent, ses voisines sur le thermomètre n’ont alors plus qu’un chiffre chacune. Si ces chiffres privent de tous ses candidats une case située à côté du thermomètre, le candidat essayé est faux.
lesson_chain = Cherchez des alternatives : une case à deux candidats, ou un chiffre qui n’a que deux places dans une ligne, une colonne ou un bloc. Supposez que l’une des deux possibilités soit fausse et suivez ce qui en découle, sur trois alternatives au plus. Soit la possibilité de départ est vraie, soit le bout de la chaîne l’est : éliminez donc ce qui est exclu dans les deux cas.
lesson_hidden_single_in_lines = Choisissez un chiffre, puis une ligne ou une colonne où il manque. Écartez les cases qui ne peuvent pas le recevoir. S’il n’en reste qu’une, c’est là qu’il va.
lesson_naked_pair_in_lines = Quand deux cases d’une ligne ou d’une colonne n’ont que les deux mêmes candidats, ceux-ci leur sont réservés : aucune autre case ne peut les y recevoir.
lesson_cage = Commencez par les cages dont la somme est très basse ou très haute pour leur taille, car peu de combinaisons la donnent : 4 en deux cases ne peut être que 1+3. Notez ces chiffres. Chaque fois qu’une case de la cage perd un candidat, vérifiez quelles combinaisons conviennent encore.
lesson_signed_cage = Remplissez d’abord les cages d’une seule case. Cherchez ensuite les façons d’obtenir le résultat de chaque petite cage : 15× en deux cases ne peut être que 3×5. Produits et quotients en ont souvent le moins. Chaque fois qu’une case de la cage perd un candidat, vérifiez lesquelles conviennent encore.
lesson_cage_claim = Il arrive que toutes les façons de remplir une cage comportent un même chiffre, sans qu’on sache encore où. Une case extérieure à la cage qui voit toutes ses places possibles ne peut pas contenir ce chiffre.
lesson_rule_of_45 = Chaque ligne, colonne ou bloc totalise 45 (21 en 6×6, 10 en 4×4). Ôtez les cages qui y sont tout entières : vous avez la somme des autres cases. Ou additionnez toutes les cages qui y pénètrent : le surplus est ce qui dépasse. Cela vaut aussi pour plusieurs lignes ou colonnes réunies.
lesson_rule_of_45_several = Il reste souvent deux ou trois cases au lieu d’une. Vous connaissez alors leur somme : traitez-les comme une cage, listez les façons de l’obtenir et éliminez ce qui n’y figure pas. Si elles ne se voient pas, un chiffre peut s’y répéter.
lesson_leftovers = Prenez quelques lignes ou colonnes voisines, et autant de régions qui s’y trouvent pour l’essentiel. Les unes et les autres contiennent chaque chiffre le même nombre de fois. Les cases par lesquelles les régions dépassent contiennent donc les mêmes chiffres que celles qu’elles ne couvrent pas. Un chiffre exclu d’un groupe l’est aussi de l’autre.
lesson_sign = Le grand côté d’un signe ne peut pas valoir 1, ni le petit côté le nombre le plus élevé. Poursuivez ainsi : une case dépasse le plus bas candidat d’une voisine plus petite, et reste sous le plus haut d’une voisine plus grande. Les suites de signes en disent le plus : commencez par la plus longue.
lesson_fork = Cherchez une case plus grande que ses deux voisines sur une ligne ou une colonne. Celles-ci devant différer, il lui faut deux chiffres au-dessous d’elle : elle vaut au moins 3. Le même raisonnement vaut pour une case plus petite que ses deux voisines.

## Slitherlink
lesson_slitherlink = Tracez un trait entre deux points quand la boucle y passe à coup sûr, et mettez une petite croix quand elle n’y passe pas. Les croix comptent autant que les traits. Un côté sans l’un ni l’autre est libre.
lesson_count = Commencez par barrer les quatre côtés de chaque 0. Dès qu’un nombre a tous ses traits, barrez ses autres côtés. S’il lui reste tout juste assez de côtés libres, tracez-les tous.
lesson_dot = Un point reçoit deux traits ou aucun. Un trait qui n’a qu’une façon de continuer la prend donc. Là où deux traits se rejoignent, barrez les autres directions. Un côté qui mène à une impasse reçoit lui aussi une croix.
lesson_threes = Deux 3 côte à côte ont toujours un trait entre eux, et un autre à l’extérieur de chacun, comme trois barreaux d’une échelle. Celui du milieu ne continue jamais tout droit : mettez une croix à ses deux bouts.
lesson_early_loop = Il n’y a qu’une boucle. Quand les deux bouts d’une ligne sont à un pas l’un de l’autre et qu’il reste à faire ailleurs, mettez une croix entre eux.
lesson_corner = Considérez ensemble les deux côtés qui forment un coin d’une case. Si rien d’autre ne peut atteindre leur point, comme dans un coin de la grille, ce sont deux traits ou deux croix : un 3 a alors les deux, un 1 aucun. Si un trait arrive de l’extérieur à ce point, le coin compte au plus un trait, et un 3 a besoin de ses deux autres côtés.
lesson_along_diagonal = Ce que vous savez d’un coin d’un nombre renseigne sur le coin opposé, puis sur la case suivante de la diagonale. Un 3 a au moins un trait dans chaque coin, ce qui en laisse au plus un à la case de l’autre côté du point. Deux 3 en diagonale ont donc tous deux besoin de leurs côtés extérieurs, même avec des 2 entre eux.
lesson_corridor = Là où des croix ne laissent qu’une issue à un point, la boucle n’a pas le choix. Suivez un tel couloir du regard. S’il ramène à la ligne de départ, et qu’il existe d’autres lignes ailleurs, barrez son entrée.
lesson_corners_meet = Deux coins qui partagent un côté en disent plus ensemble que séparément. Entre deux 1 le long du bord ou d’une rangée de croix, il n’y a pas de trait : il devrait tourner et en donnerait deux à l’un d’eux. Avec un 3 et un 1, le 3 prend le côté qui longe le bord.
lesson_ways_round = Un 3 se trace de quatre façons au plus, un 1 aussi, un 2 de six. Écartez celles qui laissent une impasse ou ferment une boucle trop tôt, et notez ce que les autres ont en commun, y compris juste au-delà de la case. Un 2 dans un coin de la grille envoie toujours un trait le long de chaque bord.
lesson_inside_outside = Allez de case en case par des côtés connus. Chaque trait vous fait entrer dans la boucle ou en sortir, une croix non ; hors de la grille, vous êtes dehors. Deux voisines du même côté sont séparées par une croix, les autres par un trait. Vous pouvez aussi traverser un nombre qui a besoin d’un seul de ses deux côtés libres : cela compte pour un trait.

## Kakuro
lesson_kakuro = Les sommes très basses ou très hautes ne s’obtiennent que d’une façon : en deux cases, 3 = 1+2, 4 = 1+3, 16 = 7+9 et 17 = 8+9 ; en trois cases, 6 = 1+2+3, 7 = 1+2+4, 23 = 6+8+9 et 24 = 7+8+9. Commencez par elles.
lesson_crossing = Cherchez deux suites dont les sommes ont peu de combinaisons, ou une somme basse qui croise une somme haute. Dressez la liste des chiffres possibles pour chacune. S’il n’y en a qu’un en commun, il va à leur croisement.
lesson_last_cell = Quand il ne reste qu’une case dans une suite, retranchez ses chiffres de la somme et inscrivez le reste. Regardez ensuite la suite qui croise à cet endroit.
lesson_sum_digits = Quand un croisement laisse plusieurs chiffres, notez-les en petit : ce sont les candidats de la case. Chaque fois qu’une suite reçoit un chiffre, recalculez ce qui lui manque et barrez ce qui ne convient plus.
lesson_only_place = Certains chiffres figurent dans toutes les combinaisons d’une somme : 8 en trois cases contient toujours un 1. Si une seule case de la suite peut recevoir un tel chiffre, il y va.
lesson_partners = Quand il reste deux cases dans une suite, leurs candidats vont par deux, et chaque couple donne ce qui manque. Barrez ceux dont le complément est absent de l’autre case.
lesson_least_and_most = Choisissez une case et additionnez les plus petits candidats des autres cases de la suite. Ce qui reste de la somme est le maximum de votre case. Avec leurs plus grands candidats, vous obtenez son minimum.
lesson_pair = Deux cases d’une suite qui ont les deux mêmes candidats les accaparent : aucune autre case de la suite ne peut les recevoir.
lesson_fillings = Dressez la liste des combinaisons qui donnent ce qui manque à une suite, et essayez de répartir chacune entre ses cases. Écartez-en une si une case ne peut rien en recevoir, ou si deux de ses chiffres réclament la même case. Ne gardez que les candidats qui servent.
lesson_patch = Cherchez une zone de cases libres qui ne tient au reste que par une case. Additionnez ce qui manque à ses suites horizontales, puis ce qui manque aux verticales. Les deux totaux comptent les mêmes cases, sauf celle-là : elle vaut la différence.

## Skyscrapers and Suguru
lesson_taken = Quand aucun chiffre ne s’impose, notez les candidats. Dès que vous inscrivez un chiffre, éliminez-le de toutes les cases qui le voient.
lesson_one_or_all = Commencez par les indices extrêmes. À côté d’un 1 se dresse la plus haute tour. Un indice égal à la largeur de la grille les voit toutes : 1, 2, 3, et ainsi de suite.
lesson_distance = Les hautes tours s’éloignent des grands indices. Avec un 3, la plus haute n’est pas dans les deux premières cases, ni la deuxième plus haute dans la première. Il ne reste souvent qu’une place à la plus haute.
lesson_last_towers = Seules les tours jusqu’à la plus haute comptent pour un indice. Dès qu’il en reste au plus trois à trouver, essayez les quelques ordres possibles et comptez ce qui se voit.
lesson_one_end = Prenez un candidat près d’un indice et cherchez combien de tours se verraient au moins et au plus. Un 1 à côté d’un 2 exige par exemple la plus haute juste derrière. Éliminez ce qui ne peut pas donner l’indice.
lesson_both_ends = Une rangée à deux indices doit respecter les deux, et une hauteur utile d’un côté manque à l’autre. Listez ses ordres en partant de la plus haute tour, et ne gardez que ce qui y figure.
lesson_suguru = Deux cases se voient, et doivent différer, si elles se touchent ou partagent une région. Les chiffres qu’une case peut encore recevoir sont ses candidats. Une région est désignée par sa première case, dans le sens de la lecture.
lesson_hidden_single_in_region = Choisissez une région et un chiffre qui lui manque. Écartez ses cases qui touchent ce chiffre. S’il n’en reste qu’une, c’est là qu’il va.
lesson_naked_single_in_region = Choisissez une case et listez les chiffres qui manquent à sa région. Écartez ceux des huit cases voisines. S’il n’en reste qu’un, inscrivez-le.
lesson_touches_all = Cherchez un chiffre qui n’a plus que quelques places dans sa région. L’une est la bonne : une case extérieure qui les touche toutes ne peut donc pas recevoir ce chiffre.
lesson_naked_pair_in_region = Deux cases d’une région qui ont les deux mêmes candidats les accaparent : aucune autre n’y peut les recevoir.
lesson_hidden_pair_in_region = Deux chiffres qui ne peuvent aller que dans les deux mêmes cases d’une région les occupent. Éliminez-y tous les autres candidats.
lesson_across_regions = Paires et triplets agissent aussi d’une région à l’autre. Si deux cases se voient et ont les deux mêmes candidats, une case qui voit les deux ne peut en recevoir aucun. Il en va de même pour trois cases et trois chiffres.

## Binary
lesson_no_three = Deux chiffres égaux côte à côte sont encadrés par l’autre chiffre. Si une case les sépare, elle reçoit l’autre chiffre.
lesson_half = Comptez les chiffres d’une ligne ou d’une colonne presque pleine. Dès qu’un chiffre en occupe la moitié, le reste reçoit l’autre.
lesson_last_of_a_digit = Quand il ne manque qu’un 1 à une rangée, cherchez trois cases de suite qui n’en ont pas. Il doit aller parmi elles, et les autres cases libres valent 0. De même pour le dernier 0.
lesson_twin_lines = Quand il reste deux cases dans une rangée, comparez-la à celles qui sont finies. Si l’une concorde jusque-là, remplissez les deux cases à l’inverse.
lesson_rest_of_line = Trois cases de suite contiennent toujours les deux chiffres. Repérez de tels groupes où manque le chiffre le plus rare. S’il y en a autant que la rangée peut encore en recevoir, aucune autre case n’en reçoit.
lesson_near_twins = Une rangée qui a au plus six cases libres se complète de peu de façons. Écartez celles qui répéteraient une rangée finie, et inscrivez ce que les autres ont en commun.

## Star Battle
lesson_star_battle = Mettez une petite croix dans chaque case qui ne peut pas avoir d’étoile ; une case sans rien est libre. Les croix font l’essentiel du travail. Commencez par les plus petites régions. Une région est désignée par sa première case, dans le sens de la lecture.
lesson_around_a_star = Dès que vous placez une étoile, barrez toutes les cases qui la touchent.
lesson_last_places = Une ligne, une colonne ou une région qui a tout juste assez de cases libres y reçoit ses étoiles. Dès qu’elle les a toutes, barrez le reste.
lesson_in_one_line = Une région qui tient dans une ligne ou une colonne en prend les étoiles : barrez le reste de la rangée. Et une rangée qui tient dans une région prend celles de la région.
lesson_tight_spot = Examinez une région ou une rangée qui a très peu de cases libres. Une étoile voisine qui les toucherait toutes, ou leur laisserait trop peu de place, est impossible : barrez cette case.
lesson_in_two_lines = Deux régions qui tiennent dans deux rangées voisines en prennent toutes les étoiles. Et si seules deux régions entrent dans deux rangées, il ne leur en reste aucune pour ailleurs.
lesson_room_for_stars = Une étoile exclut ses voisines, et peut compléter sa ligne, sa colonne et sa région. Demandez-vous si une étoile dans telle case laisserait trop peu de place à une plus grande région ou à une rangée.
lesson_in_more_lines = Le même compte vaut pour trois rangées et trois régions, ou plus. Partez d’un bord de la grille et ajoutez une rangée à la fois.
lesson_blocks = Un bloc de 2×2 cases contient au plus une étoile. Couvrez de tels blocs les cases libres de deux rangées voisines. S’il en faut autant qu’il manque d’étoiles, chaque bloc en a une.
lesson_shares = Prenez quelques rangées voisines et une région qui y entre en partie. Comptez ce que les autres régions peuvent ou doivent leur donner. Le reste indique combien d’étoiles votre région a dedans et dehors.

## Bridges
lesson_bridges = Tracez un pont dès que vous savez qu’il y en a au moins un ; un second pourra s’y ajouter. Cochez les îles complètes. Dans les exemples, une petite croix marque un passage sans pont.
lesson_full_island = Commencez par les îles qui ont besoin de tout : un 4 qui a deux voisines, un 6 qui en a trois, un 8, ou toute île qui n’en a qu’une. Une île complète ne compte plus comme voisine. S’il ne lui manque qu’un pont, elle n’en prend qu’un.
lesson_one_each_way = Un 3 qui a deux voisines, un 5 qui en a trois et un 7 qui en a quatre ont au moins un pont vers chacune.
lesson_no_crossing = Chaque nouveau pont barre les passages qui le croiseraient. Revoyez les îles de part et d’autre : elles ont perdu une voisine.
lesson_closed_pair = Toutes les îles doivent être reliées. Deux 1 ne sont donc jamais joints, et deux 2 jamais par deux ponts.
lesson_capacity = Choisissez une voisine d’une île et comptez ce que les autres peuvent encore recevoir : un 1 n’en prend qu’un. Ce qui manque doit aller vers la voisine choisie.
lesson_closed_group = Cherchez un groupe d’îles reliées qui est presque complet. Ses derniers ponts ne peuvent pas tous y rester, ni mener seulement à des îles qu’ils compléteraient.
lesson_way_out = Suivez le bord d’un groupe d’îles. S’il ne reste qu’un passage pour en sortir, il porte un pont.

## Nonogram
lesson_nonogram = Traitez une ligne ou une colonne à la fois, et mettez une croix dans chaque case qui doit rester vide. Ce que donne une ligne aide les colonnes qui la croisent : parcourez-les donc tour à tour. Plus la grille est difficile, plus il faut de passages.
lesson_overlap = Poussez tous les blocs d’une rangée le plus loin possible vers un bout, puis vers l’autre. Une case que le même bloc couvre les deux fois est noire. Commencez par les plus grands nombres.
lesson_line_done = Quand tous les blocs d’une rangée sont noircis, le reste est vide. Ces croix réduisent la place dans les rangées qui la croisent.
lesson_out_of_reach = Une case reste vide si aucun bloc ne peut la couvrir : elle est trop loin d’un bloc commencé, dans un espace trop court ou juste à côté d’un bloc complet.
lesson_every_way = Une case noire peut appartenir à un bloc ou à un autre. Essayez chacun. Une case voisine qui est noire dans tous les cas est noire.

## Logic grid
lesson_logic_grid = Dans un logigramme, deux catégories se croisent dans un bloc de cases. À la fin, chaque ligne et chaque colonne d’un bloc a un seul point. Relisez les indices après chaque progrès : la plupart en disent plus par la suite.
lesson_plain_clue = Commencez par les indices qui disent tout net ce qui va ensemble ou non. « Ni … ni » donne deux croix.
lesson_one_each = Dès que vous avez un point, barrez le reste de sa ligne et de sa colonne dans ce bloc.
lesson_last_box = Quand une ligne ou une colonne d’un bloc a des croix partout sauf dans une case, celle-ci reçoit le point.
lesson_in_order = Un indice qui compare parle de deux personnes différentes. Celle qui précède ne peut être la dernière, ni l’autre la première. L’écart peut être quelconque.
lesson_carry_over = Deux éléments reliés par un point sont à la même personne. Reportez sur l’un toutes les marques de l’autre.
lesson_exact_distance = Un indice avec « exactement » lie deux places. Barrez chaque place de l’un dont la correspondante est barrée pour l’autre, ou n’existe pas.
lesson_either_or = Une seule des deux possibilités est vraie. Si elles sont d’une même catégorie, ses autres éléments sont exclus. Dès que l’une est tranchée, l’autre l’est aussi.
lesson_two_pairs = « De ces deux-là, l’un a fait ceci et l’autre cela » parle de deux personnes différentes. Chacune a une seule des deux choses : lisez-le comme une alternative pour chacun des quatre éléments.
lesson_nothing_shared = Comparez ce qui reste à deux éléments dans une troisième catégorie. Si rien n’y est possible pour les deux, ils ne vont pas ensemble.
