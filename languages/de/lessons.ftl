lesson_try = Hilft nichts anderes mehr, wählen Sie eine Stelle mit nur zwei Möglichkeiten und nehmen Sie eine davon an. Verfolgen Sie dünn mit Bleistift, was die anderen Methoden daraus machen. Wird eine Regel verletzt, stimmt die andere Möglichkeit. Wenn nicht, wissen Sie nicht mehr als zuvor: Radieren Sie es aus.
lesson_puzzle = Ein Rätsel
lesson_answer = Die Lösung
lesson_before = Vorher
lesson_after = Nachher
lesson_example = Beispiel:
lesson_intro = Raten müssen Sie nie. Mit den Methoden auf diesen Seiten, der Reihe nach angewandt, lösen Sie die Rätsel in diesem Buch. In den Beispielen bedeutet { $cell } Zeile 2, Spalte 3, und die Markierung zeigt, auf welche Felder es ankommt.
lesson_intro_some = Die Methoden auf diesen Seiten bringen Sie weit, doch manche Rätsel in diesem Buch verlangen mehr. In den Beispielen bedeutet { $cell } Zeile 2, Spalte 3; die Markierung zeigt die Felder, auf die es ankommt.
lesson_thermometers = Malen Sie ein Feld aus, wenn es sicher gefüllt ist, und setzen Sie ein Kreuz hinein, wenn es sicher leer ist. Die Kreuze sind ebenso wichtig wie die ausgemalten Felder. Ein Feld ohne Markierung ist offen. Beginnen Sie mit den größten und den kleinsten Zahlen am Rand, den Vorgaben.
lesson_squeeze = Suchen Sie eine Zeile oder Spalte mit hoher Vorgabe, später auch eine, die nur wenige offene Felder entbehren kann. Wählen Sie darin ein Thermometer und zählen Sie, was alle anderen im besten Fall beitragen können. Was dann noch fehlt, muss das gewählte liefern, und zwar von der Kugel her.
lesson_ceiling = Suchen Sie eine Zeile oder Spalte, die nur wenig braucht, und ein Thermometer, das darin mehrere Felder hat, auch getrennte. Das Quecksilber darf nicht so weit steigen, dass die Vorgabe überschritten wird. Ist sie erreicht, bleiben alle übrigen Felder der Reihe leer.
lesson_flow = Quecksilber hat keine Lücken. Wenn Sie ein Feld füllen, füllen Sie auch alles bis zurück zur Kugel. Wenn Sie ein Kreuz setzen, bekommen auch alle Felder bis zur Spitze eines. So erfahren Sie Neues über andere Zeilen und Spalten: Sehen Sie sich diese als Nächstes an.
lesson_line_pair = Hilft Zählen nicht weiter, notieren Sie, was jede Reihe noch braucht, und vergleichen Sie Nachbarn, zuerst die mit dem größten Unterschied. Ein Feld der Reihe, die mehr braucht, ist gebunden, wenn sein Thermometer vorher durch ein offenes Feld der anderen läuft, seinen Partner: Es füllt sich nicht vor ihm. Jeder Partner dient nur einem Feld; übrige Felder sind ungebunden. Nur sie können den Unterschied ausgleichen. Sind es genau so viele, füllen Sie sie und streichen Sie die offenen Felder der anderen Reihe, die keine Partner sind. Das geht auch ohne Unterschied und ohne ungebundenes Feld. Hat ein Paar geholfen, prüfen Sie es später noch einmal.
lesson_sandwich = Ergibt eine Reihe mit jeder ihrer Nachbarinnen beinahe ein Paar, versuchen Sie alle drei zusammen. Zählen Sie zusammen, was die äußeren noch brauchen, und behandeln Sie sie als eine Reihe. Ein gutes Zeichen ist eine hohe Zahl zwischen zwei niedrigen: Die gebundenen Felder liegen dann in der Mitte. Ebenso eine niedrige zwischen zwei hohen, mit Thermometern, die nach beiden Seiten hinauslaufen: Dann liegen die gebundenen Felder außen und ihre Partner in der Mitte. Selten liegen beide auf derselben Seite.
lesson_crossing_lines = Vor allem in kleinen Gittern braucht ein Paar, das beinahe genügt, manchmal eine Reihe, die beide kreuzt. Schlagen Sie sie einer Seite des Paars zu. Das Feld, in dem sie die andere Seite kreuzt, ist sein eigener Partner. Das Feld, in dem sie die eigene Seite kreuzt, zählt doppelt. Suchen Sie dann ein Thermometer, das zu viel verbrauchen würde oder unentbehrlich ist.
lesson_what_if = Hilft weder Zählen noch Vergleichen, wählen Sie ein Thermometer und nehmen Sie an, dass es kein weiteres Quecksilber aufnimmt oder dass es so weit wie möglich gefüllt ist. Spielen Sie die Folgen im Kopf durch. Geht eine Zeile oder Spalte nicht auf, gilt das Gegenteil. Das zeigt sich spätestens nach vier Runden von Folgerungen.
lesson_sudoku = Die Ziffern, die in einem Feld noch möglich sind, heißen Kandidaten. Notieren Sie sie klein mit Bleistift, wo es nur wenige sind, und streichen Sie sie nach und nach. Zwei Felder sehen einander, wenn sie in derselben Zeile, derselben Spalte oder demselben Block liegen: Sie können dann nicht dieselbe Ziffer enthalten.
lesson_diagonal = Behandeln Sie jede Diagonale wie eine weitere Zeile: Ihre Felder sehen einander, und jede Ziffer braucht darin einen Platz. Schauen Sie dort zuerst nach, wenn Sie nicht weiterkommen.
lesson_jigsaw = Im Chaos-Sudoku treten bei jeder Methode die Gebiete an die Stelle der Blöcke. Ein Gebiet wird nach seinem ersten Feld in Leserichtung benannt.
lesson_killer = Im Killer-Sudoku sehen sich auch die Felder eines Käfigs.
lesson_samurai = Kein Gitter eines Samurai-Sudokus lässt sich allein lösen. Arbeiten Sie in einem, so weit es geht, und nehmen Sie die Ziffern des gemeinsamen Blocks ins nächste mit. Zeilen und Spalten werden über das ganze Rätsel von 1 bis 21 gezählt, enden aber jeweils mit ihrem Gitter.
lesson_lines = Notieren Sie klein die Ziffern, die in einem Feld noch möglich sind, seine Kandidaten, und streichen Sie sie nach und nach. Blöcke gibt es hier nicht: Zwei Felder sehen einander nur in derselben Zeile oder Spalte und müssen dann verschieden sein.
lesson_window = Beginnen Sie mit dem längsten Thermometer. Jedes seiner Felder muss Raum lassen für die kleineren Ziffern davor und die größeren danach. Je länger das Thermometer, desto weniger Ziffern bleiben für jedes Feld.
lesson_wall = Suchen Sie dann nach Ziffern, die auf einem Thermometer stehen. Zur Kugel hin ist alles kleiner, zur Spitze hin alles größer. Jede Ziffer, die Sie auf einem Thermometer eintragen, ist eine neue Mauer.
lesson_ordered_sets = Vergleichen Sie nun Nachbarfelder auf einem Thermometer. Haben sie dieselben Kandidaten, so entfällt im Feld näher an der Kugel der größte, im anderen der kleinste.
lesson_order = Das gilt für alle Nachbarn auf einem Thermometer. Jede Ziffer muss größer sein als der kleinste Kandidat im Feld davor und kleiner als der größte im Feld danach. Verliert ein Feld seinen kleinsten oder größten Kandidaten, gehen Sie also das Thermometer entlang.
lesson_hidden_single = Wählen Sie eine Ziffer und einen Block, eine Zeile oder eine Spalte, wo sie noch fehlt. Schließen Sie die Felder aus, die diese Ziffer anderswo sehen. Bleibt nur ein Feld übrig, gehört sie dorthin.
lesson_naked_single = Wählen Sie ein Feld in einem gut gefüllten Teil des Gitters und schließen Sie jede Ziffer aus, die es sieht. Bleibt nur eine übrig, tragen Sie sie ein.
lesson_pointing = Liegen in einem Block alle Plätze für eine Ziffer in derselben Zeile oder Spalte, kann sie im Rest dieser Reihe nicht stehen.
lesson_claiming = Es geht auch umgekehrt: Liegen in einer Zeile oder Spalte alle Plätze für eine Ziffer im selben Block, kann sie im Rest dieses Blocks nicht stehen.
lesson_seen_by_all = Suchen Sie eine Ziffer, die in einer Gruppe, in der sie vorkommen muss, nur noch zwei oder drei Plätze hat. Einer davon ist der richtige. Ein Feld, das alle diese Plätze sieht, kann die Ziffer also nicht enthalten, gleich auf welchem Weg es sie sieht.
lesson_naked_pair = Haben zwei Felder einer Zeile, einer Spalte oder eines Blocks nur dieselben zwei Kandidaten, sind beide vergeben und entfallen dort in allen anderen Feldern.
lesson_hidden_pair = Suchen Sie zwei Ziffern, die in einer Gruppe, etwa einer Zeile, nur in dieselben zwei Felder passen. Sie belegen diese Felder; streichen Sie dort alle anderen Kandidaten.
lesson_naked_triple = Haben drei Felder einer Gruppe zusammen nur drei Ziffern, sind diese vergeben, auch wenn kein Feld alle drei hat. Streichen Sie sie im Rest der Gruppe.
lesson_hidden_triple = Passen drei Ziffern nur in dieselben drei Felder einer Gruppe, ist dort für nichts anderes Platz. Suchen Sie unter den Ziffern, die nur noch wenige Plätze haben.
lesson_x_wing = Hat eine Ziffer in zwei Zeilen nur je zwei Plätze und liegen diese in denselben zwei Spalten, so versorgen die beiden Zeilen beide Spalten mit dieser Ziffer. Streichen Sie sie im Rest der Spalten. Zeilen und Spalten können die Rollen tauschen.
lesson_swordfish = Das ist ein X-Wing mit drei Zeilen. Liegen alle ihre Plätze für eine Ziffer in denselben drei Spalten, streichen Sie die Ziffer im Rest dieser Spalten. Nicht jede Zeile muss alle drei nutzen.
lesson_xy_wing = Suchen Sie ein Feld mit zwei Kandidaten, das zwei weitere solche Felder sieht. Erzwingt jede der beiden Möglichkeiten dieselbe Ziffer in einem dieser zwei Felder, so entfällt sie in jedem Feld, das beide sieht.
lesson_xyz_wing = Das ist ein XY-Wing, dessen erstes Feld die gemeinsame Ziffer auch selbst enthalten kann. Sie steht dann in einem der drei Felder und entfällt nur dort, wo ein Feld alle drei sieht.
lesson_denial = Probieren Sie den höchsten oder den niedrigsten Kandidaten eines Feldes im Thermometer. Oft bleibt seinen Nachbarn dort dann nur noch je eine Zahl. Nehmen diese Zahlen einem Feld neben dem Thermometer alle Kandidaten, so war der probierte Kandidat falsch.
lesson_chain = Suchen Sie Entweder-oder-Paare: ein Feld mit zwei Kandidaten oder eine Ziffer mit zwei Plätzen in einer Zeile, einer Spalte oder einem Block. Nehmen Sie an, eine Hälfte eines Paares sei falsch, und verfolgen Sie über höchstens drei Paare, was daraus folgt. Entweder trifft Ihr Ausgangspunkt doch zu oder das Ende der Kette. Streichen Sie also, was in beiden Fällen ausgeschlossen ist.
lesson_hidden_single_in_lines = Wählen Sie eine Ziffer und eine Zeile oder Spalte, wo sie noch fehlt. Schließen Sie die Felder aus, in die sie nicht passt. Bleibt nur ein Feld übrig, gehört sie dorthin.
lesson_naked_pair_in_lines = Haben zwei Felder einer Zeile oder Spalte nur dieselben zwei Kandidaten, sind beide vergeben und entfallen dort in allen anderen Feldern.
lesson_cage = Beginnen Sie mit Käfigen, deren Summe für ihre Größe sehr niedrig oder sehr hoch ist, denn dafür gibt es nur wenige Kombinationen: 4 in zwei Feldern kann nur 1+3 sein. Notieren Sie diese Ziffern. Verliert ein Feld des Käfigs einen Kandidaten, prüfen Sie, welche Kombinationen noch passen.
lesson_signed_cage = Tragen Sie zuerst die Käfige mit nur einem Feld ein. Listen Sie dann für jeden kleinen Käfig die Möglichkeiten auf: 15× in zwei Feldern kann nur 3×5 sein. Produkte und Quotienten haben meist die wenigsten. Verliert ein Feld des Käfigs einen Kandidaten, prüfen Sie, welche noch passen.
lesson_cage_claim = Manchmal enthält jede Möglichkeit, einen Käfig zu füllen, dieselbe Ziffer, auch wenn noch offen ist, wo sie steht. Ein Feld außerhalb des Käfigs, das alle ihre möglichen Plätze sieht, kann diese Ziffer nicht enthalten.
lesson_rule_of_45 = Jede Zeile, jede Spalte und jeder Block ergibt 45 (21 bei 6×6, 10 bei 4×4). Ziehen Sie die Käfige ab, die ganz darin liegen, und Sie haben die Summe der übrigen Felder. Oder addieren Sie alle Käfige, die hineinreichen: Der Überschuss ist das, was herausragt. Das geht auch mit mehreren Zeilen oder Spalten zusammen.
lesson_rule_of_45_several = Oft bleiben nicht ein Feld, sondern zwei oder drei übrig. Dann kennen Sie ihre Summe und behandeln sie wie einen Käfig: Zählen Sie die Zerlegungen auf und streichen Sie, was in keiner vorkommt. Sehen sich die Felder nicht, darf eine Ziffer doppelt stehen.
lesson_leftovers = Nehmen Sie einige benachbarte Zeilen oder Spalten und ebenso viele Gebiete, die größtenteils darin liegen. Beide enthalten jede Ziffer gleich oft. Die Felder, mit denen die Gebiete herausragen, enthalten also dieselben Ziffern wie die Felder, die sie frei lassen. Was in der einen Gruppe unmöglich ist, entfällt auch in der anderen.
lesson_sign = Auf der größeren Seite eines Zeichens steht keine 1, auf der kleineren nicht die höchste Zahl. Denken Sie so weiter: Ein Feld liegt über dem niedrigsten Kandidaten eines kleineren Nachbarn und unter dem höchsten eines größeren. Ketten von Zeichen verraten am meisten, beginnen Sie also mit der längsten.
lesson_fork = Suchen Sie ein Feld, das größer ist als seine beiden Nachbarn in einer Zeile oder Spalte. Diese müssen verschieden sein, also braucht es zwei Ziffern unter sich und ist mindestens 3. Entsprechendes gilt für ein Feld, das kleiner ist als beide.

## Slitherlink
lesson_slitherlink = Zeichnen Sie eine Linie zwischen zwei Punkte, wenn der Weg sicher dort verläuft, und ein kleines Kreuz, wenn er es sicher nicht tut. Die Kreuze sind so wichtig wie die Linien. Eine Seite ohne beides ist offen.
lesson_count = Kreuzen Sie zuerst alle vier Seiten jeder 0 aus. Hat eine Zahl alle ihre Linien, kreuzen Sie ihre übrigen Seiten aus. Hat sie nur noch gerade genug offene Seiten, zeichnen Sie alle ein.
lesson_dot = An einem Punkt treffen sich zwei Linien oder keine. Eine Linie mit nur einer Fortsetzung nimmt also diese. Wo sich zwei Linien treffen, kreuzen Sie die anderen Wege aus. Auch eine Seite, die in eine Sackgasse führt, bekommt ein Kreuz.
lesson_threes = Zwei benachbarte Dreien haben immer eine Linie zwischen sich und je eine auf der Außenseite, wie drei Sprossen einer Leiter. Die mittlere Sprosse läuft nie geradeaus weiter: Setzen Sie an beide Enden ein Kreuz.
lesson_early_loop = Es gibt nur einen Rundweg. Liegen die beiden Enden einer Linie nur einen Schritt auseinander und ist anderswo noch etwas zu tun, setzen Sie ein Kreuz dazwischen.
lesson_corner = Betrachten Sie die beiden Seiten, die sich in einer Ecke eines Feldes treffen, gemeinsam. Kann sonst nichts ihren Punkt erreichen, wie in einer Ecke des Gitters, sind beide Linien oder beide Kreuze: Eine 3 hat dann beide, eine 1 keine. Kommt von außen eine Linie an den Punkt, hat die Ecke höchstens eine Linie, und eine 3 braucht ihre beiden anderen Seiten.
lesson_along_diagonal = Was Sie über eine Ecke einer Zahl wissen, verrät etwas über die Ecke gegenüber, und diese über das nächste Feld der Diagonale. Eine 3 hat in jeder Ecke mindestens eine Linie; dem Feld jenseits des Punktes bleibt dort höchstens eine. Zwei Dreien auf einer Diagonale brauchen deshalb beide ihre äußeren Seiten, auch mit Zweien dazwischen.
lesson_corridor = Wo Kreuze einem Punkt nur eine Fortsetzung lassen, hat der Weg keine Wahl. Folgen Sie einem solchen Korridor mit dem Auge. Führt er zu der Linie zurück, von der Sie kamen, und gibt es anderswo noch Linien, kreuzen Sie seinen Eingang aus.
lesson_corners_meet = Zwei Ecken mit einer gemeinsamen Seite verraten zusammen mehr als einzeln. Zwischen zwei Einsen am Rand oder an einer Reihe von Kreuzen liegt keine Linie, denn sie müsste abbiegen und gäbe einer von beiden zwei. Stehen dort eine 3 und eine 1, bekommt die 3 die Seite am Rand.
lesson_ways_round = Eine 3 lässt sich auf höchstens vier Arten zeichnen, eine 1 ebenso, eine 2 auf sechs. Streichen Sie alle, die eine Sackgasse lassen oder einen Kreis zu früh schließen, und tragen Sie ein, was die übrigen gemeinsam haben, auch knapp außerhalb des Feldes. Eine 2 in einer Ecke des Gitters schickt immer je eine Linie an beiden Rändern entlang.
lesson_inside_outside = Gehen Sie über bekannte Seiten von Feld zu Feld. Jede Linie führt Sie in den Rundweg hinein oder aus ihm heraus, ein Kreuz nicht; jenseits des Gitters sind Sie außen. Zwischen Nachbarn auf derselben Seite steht ein Kreuz, sonst eine Linie. Sie dürfen auch durch eine Zahl gehen, die genau eine ihrer zwei offenen Seiten braucht: Das zählt als eine Linie.

## Kakuro
lesson_kakuro = Sehr kleine und sehr große Summen lassen sich nur auf eine Art bilden: In zwei Feldern ist 3 = 1+2, 4 = 1+3, 16 = 7+9 und 17 = 8+9; in drei Feldern ist 6 = 1+2+3, 7 = 1+2+4, 23 = 6+8+9 und 24 = 7+8+9. Beginnen Sie damit.
lesson_crossing = Suchen Sie zwei Reihen, deren Summen sich nur auf wenige Arten bilden lassen, oder eine kleine Summe, die eine große kreuzt. Überlegen Sie, welche Ziffern in jeder möglich sind. Haben sie nur eine gemeinsam, gehört sie auf die Kreuzung.
lesson_last_cell = Ist in einer Reihe nur noch ein Feld frei, ziehen Sie ihre Ziffern von der Summe ab und tragen Sie den Rest ein. Sehen Sie sich dann die Reihe an, die dort kreuzt.
lesson_sum_digits = Lässt eine Kreuzung mehrere Ziffern zu, notieren Sie diese klein: Es sind die Kandidaten des Feldes. Bekommt eine Reihe eine Ziffer, rechnen Sie neu aus, was ihr noch fehlt, und streichen Sie, was nicht mehr passt.
lesson_only_place = Manche Ziffern kommen in jeder Zerlegung einer Summe vor: 8 in drei Feldern enthält immer eine 1. Passt eine solche Ziffer nur in ein Feld der Reihe, gehört sie dorthin.
lesson_partners = Sind in einer Reihe noch zwei Felder frei, bilden ihre Kandidaten Paare, die zusammen den Rest ergeben. Streichen Sie jeden, dessen Partner im anderen Feld fehlt.
lesson_least_and_most = Wählen Sie ein Feld und addieren Sie die kleinsten Kandidaten der übrigen Felder der Reihe. Was von der Summe bleibt, ist das Höchste, was in Ihrem Feld stehen kann. Mit den größten Kandidaten erhalten Sie das Mindeste.
lesson_pair = Zwei Felder einer Reihe mit denselben zwei Kandidaten verbrauchen beide. Kein anderes Feld der Reihe kann sie enthalten.
lesson_fillings = Schreiben Sie die Ziffernmengen auf, die den Rest einer Reihe ergeben, und versuchen Sie jede auf die Felder zu verteilen. Eine Menge entfällt, wenn ein Feld nichts aus ihr aufnehmen kann oder zwei ihrer Ziffern dasselbe Feld brauchen. Behalten Sie nur Kandidaten, die in einer Belegung vorkommen.
lesson_patch = Suchen Sie ein Gebiet offener Felder, das nur über ein Feld mit dem Rest zusammenhängt. Addieren Sie, was seinen waagerechten Reihen noch fehlt, und dann, was den senkrechten fehlt. Beide Summen zählen dieselben Felder bis auf dieses eine: Es ist die Differenz.

## Skyscrapers and Suguru
lesson_taken = Wo sich keine Ziffer gleich eintragen lässt, notieren Sie die Kandidaten. Streichen Sie jede eingetragene Ziffer in allen Feldern, die sie sehen.
lesson_one_or_all = Beginnen Sie mit den kleinsten und größten Randzahlen. Neben einer 1 steht der höchste Turm. Ist die Zahl so groß wie das Gitter breit, sieht sie alle: 1, 2, 3 und so weiter.
lesson_distance = Hohe Türme halten Abstand von großen Randzahlen. Bei einer 3 steht der höchste nicht in den ersten zwei Feldern und der zweithöchste nicht im ersten. Oft bleibt dem höchsten so nur ein Platz.
lesson_last_towers = Für eine Randzahl zählen nur die Türme bis zum höchsten. Sind davon höchstens drei offen, gehen Sie die wenigen Reihenfolgen durch und zählen Sie, was zu sehen ist.
lesson_one_end = Wählen Sie einen Kandidaten nahe einer Randzahl und fragen Sie, wie viele Türme mindestens und höchstens zu sehen wären. Eine 1 neben einer 2 braucht etwa den höchsten gleich dahinter. Streichen Sie, was die Zahl nicht ergeben kann.
lesson_both_ends = Eine Reihe mit zwei Randzahlen muss beide erfüllen, und eine Höhe, die eine Seite braucht, fehlt der anderen. Notieren Sie die Reihenfolgen, ausgehend vom höchsten Turm, und behalten Sie nur, was darin vorkommt.
lesson_suguru = Zwei Felder sehen einander und müssen verschieden sein, wenn sie sich berühren oder im selben Gebiet liegen. Die Ziffern, die in einem Feld noch möglich sind, heißen Kandidaten. Ein Gebiet wird nach seinem ersten Feld in Leserichtung benannt.
lesson_hidden_single_in_region = Wählen Sie ein Gebiet und eine Ziffer, die ihm fehlt. Schließen Sie die Felder aus, die diese Ziffer berühren. Bleibt nur ein Feld, gehört sie dorthin.
lesson_naked_single_in_region = Wählen Sie ein Feld und notieren Sie die Ziffern, die seinem Gebiet fehlen. Schließen Sie die der acht Nachbarfelder aus. Bleibt nur eine, tragen Sie sie ein.
lesson_touches_all = Suchen Sie eine Ziffer, die in ihrem Gebiet nur wenige Plätze hat. Einer davon stimmt, also kann ein Feld außerhalb, das sie alle berührt, diese Ziffer nicht enthalten.
lesson_naked_pair_in_region = Zwei Felder eines Gebiets mit denselben zwei Kandidaten verbrauchen beide. Kein anderes Feld dort kann sie enthalten.
lesson_hidden_pair_in_region = Zwei Ziffern, die nur in dieselben zwei Felder eines Gebiets passen, belegen diese. Streichen Sie dort alle anderen Kandidaten.
lesson_across_regions = Paare und Dreier wirken auch über Grenzen hinweg. Sehen sich zwei Felder mit denselben zwei Kandidaten, kann ein Feld, das beide sieht, keinen davon haben. Das gilt ebenso für drei Felder mit zusammen drei Ziffern.

## Binary
lesson_no_three = Zwei gleiche Ziffern nebeneinander haben an beiden Enden die andere. Liegt ein Feld zwischen ihnen, steht dort die andere.
lesson_half = Zählen Sie die Ziffern einer fast vollen Zeile oder Spalte. Füllt eine Ziffer schon die Hälfte, kommt in den Rest die andere.
lesson_last_of_a_digit = Fehlt einer Reihe nur eine 1, suchen Sie drei Felder in Folge, die noch keine haben. Sie muss dorthin, also steht in den übrigen offenen Feldern 0. Ebenso geht es mit der letzten 0.
lesson_twin_lines = Hat eine Reihe noch zwei offene Felder, vergleichen Sie sie mit den fertigen. Stimmt eine bisher überein, füllen Sie die zwei Felder umgekehrt.
lesson_rest_of_line = Je drei Felder in Folge brauchen beide Ziffern. Grenzen Sie solche Gruppen ab, denen die knappere Ziffer noch fehlt. Sind es so viele, wie die Reihe davon noch bekommt, erhält kein Feld außerhalb eine.
lesson_near_twins = Eine Reihe mit bis zu sechs offenen Feldern lässt sich nur auf wenige Arten füllen. Verwerfen Sie die, die eine fertige Reihe wiederholen, und tragen Sie ein, was den übrigen gemeinsam ist.

## Star Battle
lesson_star_battle = Setzen Sie ein kleines Kreuz in jedes Feld, das keinen Stern haben kann; ein Feld ohne beides ist offen. Kreuze sind die Hauptarbeit. Beginnen Sie mit den kleinsten Gebieten. Ein Gebiet wird nach seinem ersten Feld in Leserichtung benannt.
lesson_around_a_star = Kreuzen Sie bei jedem Stern alle Felder aus, die ihn berühren.
lesson_last_places = Hat eine Zeile, eine Spalte oder ein Gebiet gerade genug offene Felder, bekommt jedes einen Stern. Sind alle Sterne da, kreuzen Sie den Rest aus.
lesson_in_one_line = Ein Gebiet, das ganz in einer Zeile oder Spalte liegt, nimmt deren Sterne auf; kreuzen Sie den Rest der Reihe aus. Und eine Reihe, die ganz in einem Gebiet liegt, nimmt dessen Sterne auf.
lesson_tight_spot = Betrachten Sie ein Gebiet oder eine Reihe mit sehr wenigen offenen Feldern. Ein Stern daneben, der sie alle berührte oder ihnen zu wenig Platz ließe, ist unmöglich: Kreuzen Sie dieses Feld aus.
lesson_in_two_lines = Zwei Gebiete, die ganz in zwei benachbarten Reihen liegen, nehmen alle deren Sterne auf. Und reichen nur zwei Gebiete in zwei Reihen hinein, bleibt ihnen keiner für anderswo.
lesson_room_for_stars = Ein Stern schließt seine Nachbarn aus und macht vielleicht Zeile, Spalte und Gebiet voll. Fragen Sie bei einem Feld, ob ein Stern dort einem größeren Gebiet oder einer Reihe zu wenig Platz ließe.
lesson_in_more_lines = Dieselbe Rechnung gilt für drei Reihen und drei Gebiete oder mehr. Beginnen Sie am Rand des Gitters und nehmen Sie Reihe um Reihe hinzu.
lesson_blocks = Ein Block aus 2×2 Feldern enthält höchstens einen Stern. Decken Sie die offenen Felder zweier benachbarter Reihen mit solchen Blöcken ab. Sind es so viele, wie Sterne fehlen, hat jeder Block einen.
lesson_shares = Nehmen Sie einige benachbarte Reihen und ein Gebiet, das teilweise darin liegt. Zählen Sie, was die anderen Gebiete diesen Reihen geben können oder müssen. Der Rest sagt, wie viele Sterne Ihr Gebiet innen und außen hat.

## Bridges
lesson_bridges = Ziehen Sie eine Brücke, sobald dort mindestens eine liegen muss; eine zweite kann später dazukommen. Haken Sie volle Inseln ab. In den Beispielen zeigt ein kleines Kreuz einen Weg ohne Brücke.
lesson_full_island = Beginnen Sie mit Inseln, die alles brauchen, was sie bekommen können: eine 4 mit zwei Nachbarn, eine 6 mit drei, eine 8 oder jede Insel mit nur einem. Eine volle Insel zählt nicht mehr als Nachbar. Fehlt ihr nur eine Brücke, nimmt sie auch nur eine auf.
lesson_one_each_way = Eine 3 mit zwei Nachbarn, eine 5 mit drei und eine 7 mit vier haben zu jedem mindestens eine Brücke.
lesson_no_crossing = Jede neue Brücke versperrt die Wege, die sie kreuzen würden. Sehen Sie sich die Inseln beiderseits neu an: Sie haben einen Nachbarn verloren.
lesson_closed_pair = Alle Inseln müssen zusammenhängen. Zwei Einsen sind daher nie verbunden, und zwei Zweien nie durch zwei Brücken.
lesson_capacity = Wählen Sie einen Nachbarn einer Insel und zählen Sie, was die anderen noch aufnehmen können: eine 1 nur eine Brücke. Was fehlt, muss zum gewählten Nachbarn führen.
lesson_closed_group = Suchen Sie eine Gruppe verbundener Inseln, die fast voll ist. Ihre letzten Brücken dürfen nicht alle in ihr bleiben oder nur zu Inseln führen, die damit voll wären.
lesson_way_out = Gehen Sie am Rand einer Inselgruppe entlang. Kann nur noch ein Weg hinausführen, liegt dort eine Brücke.

## Nonogram
lesson_nonogram = Nehmen Sie sich immer eine Zeile oder Spalte vor und setzen Sie ein Kreuz in jedes Feld, das leer bleiben muss. Was eine Zeile ergibt, hilft den Spalten, die sie kreuzen; gehen Sie sie also abwechselnd durch. Je schwerer das Rätsel, desto mehr Durchgänge braucht es.
lesson_overlap = Schieben Sie alle Blöcke einer Reihe so weit wie möglich an das eine Ende und dann an das andere. Ein Feld, das derselbe Block beide Male bedeckt, wird ausgemalt. Beginnen Sie mit den größten Zahlen.
lesson_line_done = Sind alle Blöcke einer Reihe ausgemalt, bleibt der Rest leer. Diese Kreuze verkürzen den Platz in den kreuzenden Reihen.
lesson_out_of_reach = Ein Feld bleibt leer, wenn kein Block es bedecken kann: Es liegt zu weit von einem begonnenen Block, in einer zu kurzen Lücke oder direkt neben einem fertigen Block.
lesson_every_way = Ein ausgemaltes Feld kann zum einen oder zum anderen Block gehören. Probieren Sie jeden aus. Ein Nachbarfeld, das in jedem Fall ausgemalt wäre, wird ausgemalt.

## Logic grid
lesson_logic_grid = Je zwei Gruppen eines Logicals treffen sich in einem Block von Kästchen. Am Ende hat jede Zeile und jede Spalte eines Blocks genau einen Punkt. Lesen Sie die Hinweise nach neuen Einträgen noch einmal, denn die meisten verraten später mehr.
lesson_plain_clue = Beginnen Sie mit den Hinweisen, die offen sagen, was zusammengehört und was nicht. „Weder … noch“ gibt zwei Kreuze.
lesson_one_each = Sobald Sie einen Punkt haben, kreuzen Sie den Rest seiner Zeile und seiner Spalte in diesem Block aus.
lesson_last_box = Hat eine Zeile oder Spalte eines Blocks Kreuze in allen Kästchen bis auf eines, so hat dieses den Punkt.
lesson_in_order = Ein Hinweis, der vergleicht, meint zwei verschiedene Personen. Die frühere kann nicht die letzte sein und die spätere nicht die erste. Der Abstand kann beliebig sein.
lesson_carry_over = Zwei Begriffe mit einem Punkt gehören zu einer Person. Übertragen Sie jeden Eintrag des einen auf den anderen.
lesson_exact_distance = Ein Hinweis mit „genau“ koppelt zwei Plätze. Kreuzen Sie jeden Platz des einen aus, dessen Gegenstück beim anderen ausgekreuzt ist oder fehlt.
lesson_either_or = Genau eines von beiden stimmt. Sind sie aus einer Gruppe, fallen deren übrige Begriffe weg. Ist eines der beiden geklärt, dann auch das andere.
lesson_two_pairs = „Von diesen beiden tat einer dies und der andere das“ meint zwei verschiedene Personen. Jede hat genau eines der beiden Dinge; lesen Sie es also für jeden der vier Begriffe als Entweder-oder.
lesson_nothing_shared = Vergleichen Sie, was zwei Begriffen in einer dritten Gruppe bleibt. Ist dort nichts für beide offen, können sie nicht zusammengehören.
