// Every label of <divisor-game>, in German. Load this after the element's tag, in a UTF-8 page.
const labels = {
  thousands: '.',

  empty: 'Gib eine ganze Zahl ein, etwa 12.',
  'empty.batch': 'Es gibt keine Fälle. Gib Zahlen ein, eine je Zeile.',
  'not-a-number': '„{text}“ ist keine Zahl. Schreib sie wie 42, 1e9 oder 10^9+7.',
  'not-a-number.several': '„{text}“ ist mehr als eine Zahl. Behalte nur eine.',
  'not-a-number.unpaired':
    'Zu „{text}“ fehlt das Gegenstück. Ergänze es oder entferne das Zeichen.',
  'not-a-number.label': 'Nach „{text}“ fehlt die Zahl. Ergänze sie.',
  'not-a-number.title':
    '„{text}“ kann ein Titel oder ein Fall sein. Entferne es oder schreib n = vor die Zahl.',
  'not-a-number.cell': 'Die Zeile „{text}“ hat keine Zahl unter n. Ergänze sie.',
  'not-a-number.none': 'In und unter „{text}“ steht keine Zahl. Ergänze die Fälle.',
  'not-a-number.statement':
    'Das sieht nach einer Aufgabe ohne Beispiel aus. Füge auch die Beispieleingabe ein.',
  'not-a-number.workbook':
    'Das ist eine Arbeitsmappe oder ein Archiv, kein Text. Speichere das Blatt als CSV.',
  'not-a-number.type': 'Erwartet war Text, nicht {text}. Übergib einen String.',
  'not-a-number.moves': '„{text}“ ist kein Zug. Schreibe die Züge wie 3 1 1.',
  'not-whole': '„{text}“ ist keine ganze Zahl. Entferne die Nachkommastellen.',
  'out-of-range.below': '„{text}“ ist zu klein. Nimm mindestens 1.',
  'out-of-range.above': '„{text}“ ist zu groß. Nimm höchstens 2^64−1.',
  'out-of-range.exact': '{n} ist zu groß für die exakte Lösung. Nimm höchstens {limit}.',
  rounded:
    '„{text}“ kann gerundet sein, und die letzte Ziffer entscheidet. Schreib alle Ziffern aus.',
  'rounded.double':
    '{text} liegt über 2^53−1 und kann gerundet sein. Übergib ein BigInt oder einen String.',
  'ambiguous.groups':
    '„{text}“ kann eine Zahl sein oder mehrere. Schreib {joined} für eine, {apart} für eine Liste.',
  'ambiguous.point': '„{text}“ kann {joined} sein oder eine Dezimalzahl. Schreib nur Ziffern.',
  'ambiguous.sign':
    '„{text}“ kann eine Zahl sein oder zwei. Entferne das Leerzeichen oder setz ein Komma.',
  'ambiguous.invisible':
    'In „{text}“ steht ein unsichtbares Zeichen, es können also zwei Zahlen sein. Tipp es neu.',
  'ambiguous.quoted':
    '„{text}“ steht in Anführungszeichen und kann ein Fall sein. Schließ sie darüber, oder verbinde die Zeilen.',
  'ambiguous.column': 'Jede Spalte von „{text}“ kann die Fälle enthalten. Nenne genau eine n.',
  'ambiguous.header':
    '„{text}“ kann Titel oder Kopfzeile sein. Entferne es, oder benenne jede Spalte mit einem Wort.',
  'ambiguous.heading':
    '„{text}“ kann eine Überschrift oder ein Fall sein. Schreib Input: vor die Fälle.',
  'ambiguous.row':
    '„{text}“ ist breiter als die Kopfzeile, also ein Fall oder mehrere. Gib jedem eine Zeile.',
  'ambiguous.short':
    '„{text}“ hat weniger Zellen als die Kopfzeile, und Leerzeichen zeigen nicht, welche fehlt. Ergänze sie.',
  'ambiguous.total':
    '„{text}“ kann ein Fall oder eine Summe sein. Entferne die Zeile oder benenne sie um.',
  'count-mismatch':
    'T ist {text}, aber es {count:folgt|folgen} {count} {count:Fall|Fälle}. Korrigiere T oder die Fälle.',
  'too-large.cases': 'Das sind mehr als {count} Fälle. Teile sie auf.',
  'too-large.count': 'Ein Test hat höchstens {count} Fälle. Nimm weniger.',
  'too-large.reading': 'Der Text wechselt mehr als {count}-mal die Art der Zeile. Teile ihn auf.',
  'too-large.text': 'Der Text hat mehr als {count} Zeichen. Teile ihn auf.',
  'illegal-move':
    '{subtract} ist kein echter Teiler von {from}, also ist Zug {index} nicht erlaubt.',
  'invalid-option': '„{text}“ ist kein gültiger Wert für {name}. Nimm {choices}.',
  'out-of-memory': 'Dafür reicht der Speicher nicht. Versuch etwas Kleineres.',
  place: 'Zeile {line}, Spalte {column}',

  'title-skipped': 'Übersprungen: {count:der Titel|{count} Titel, zuletzt} „{text}“.',
  'column-read': 'Aus „{text}“ wurde nur die Spalte n gelesen.',
  'rows-read':
    'Jede Zeile hat {count} Zahlen, und alle wurden gelesen. Soll es eine Spalte sein, nenne sie n.',
  'blank-skipped':
    'Die leere Zeile {count} wurde übersprungen. Leere Zellen bekommen keine Antwort.',
  'line-split': 'Zeile {count} hat mehrere Zahlen, und jede wurde als Fall gelesen.',
  'samples-read':
    'Ab „{text}“ {count:wurde nur die Beispieleingabe|wurden nur die {count} Beispieleingaben} gelesen.',
  'count-differs':
    '{text} gilt als Fall, nicht als T, denn es {count:folgt|folgen} {count} {count:Zahl|Zahlen}.',
  'count-not-alone': '{text} gilt als Fall, nicht als T, denn es steht nicht allein in der Zeile.',

  'answered-count': 'Dein Programm beantwortet auch T. Lies erst die Anzahl, dann die Fälle.',
  'too-few': 'Zu wenige Antworten: {given} für {cases} {cases:Fall|Fälle}. Dort endet die Ausgabe.',
  'too-few.gaps':
    'Zu wenige Antworten: {given} für {cases} Fälle. Fehlt eine mittendrin, sind die späteren verrutscht.',
  'too-few.none': 'Es gibt gar keine Antworten. Ist dein Programm vorher abgestürzt?',
  'too-few.joined':
    'Die Antworten hängen aneinander, wie in „{text}“. Beende jede mit einem Zeilenumbruch.',
  'too-many': 'Zu viele Antworten: {given} für {cases} {cases:Fall|Fälle}.',
  inverted: 'Alle Antworten sind umgekehrt. Vertausche die beiden Wörter.',
  constant: 'Alle Antworten sind gleich.',
  spelling: 'Ein Judge lehnt die Schreibweise ab: Er erwartet genau {words}.',
  'spelling.mixed':
    'Ein Judge lehnt „{text}“ ab: Er erwartet ein Wortpaar in einer Schreibweise, etwa YES / NO oder Yes / No.',
  'extra-words':
    'Ein Judge lehnt den zusätzlichen Text ab, etwa „{text}“. Gib nur die Antworten aus.',
  'unknown-words': '„{text}“ ist keine bekannte Antwort. Bekannt sind {known}.',
  'other-game':
    'Diese Antworten passen zu einem anderen Spiel, Codeforces 1537D, in dem man nicht 1 abziehen darf. Hier darf man, also gewinnen auch 2, 8 und 32.',
  'from-size':
    'Die Antworten stimmen bis {right} und sind ab {from} falsch. Endet dort eine Tabelle oder ein Zahlentyp?',
  'why.win': '{n} gewinnt: Ein Zug lässt {to} übrig, und das verliert.',
  'why.no-move': '{n} verliert: Es gibt keinen Zug.',
  'why.one-move': '{n} verliert: Der einzige Zug lässt {to} übrig, und das gewinnt.',
  'why.loss': '{n} verliert: Die Züge lassen {to} übrig, und jede dieser Zahlen gewinnt.',

  'wasm.missing':
    'Das Spiel braucht WebAssembly. Schalte es ein oder nimm einen aktuellen Browser.',
  'wasm.blocked':
    "WebAssembly ist hier gesperrt. Die Content-Security-Policy braucht 'wasm-unsafe-eval' in script-src.",
  'wasm.unsupported':
    'Dieser Browser kann das WebAssembly des Spiels nicht ausführen. Nimm einen neueren.',
  'wasm.memory': 'Der Speicher reicht nicht für das Spiel. Schließe einige Tabs und lade es neu.',

  views: 'Ansichten',
  'view.single': 'Lösen',
  'view.batch': 'Fälle',
  'view.trace': 'Zusehen',
  'view.play': 'Spielen',
  'view.table': 'Tabelle',
  n: 'N =',
  'n.name': 'N, die Startzahl',
  'n.up': 'Nächstes N',
  'n.down': 'Voriges N',
  'player.1': 'Spieler 1',
  'player.2': 'Spieler 2',
  'player.you': 'Deine Seite',
  'player.solver': 'Der Computer',
  'open-trace': 'Partie ab {n} ansehen',
  terms:
    'Optimales Spiel verschenkt keinen Sieg. Perfektes Spiel gewinnt zudem möglichst früh oder verliert möglichst spät.',

  'copy.text': 'Der Text zum Kopieren:',
  'copy.start': 'Nur der Anfang ist zu sehen, aber kopiert wird der ganze Text:',

  'pager.previous': 'Vorige Seite',
  'pager.next': 'Nächste Seite',
  'pager.page': 'Seite',
  'pager.of': 'von {pages}',

  guess: 'Rate zuerst: Wer gewinnt ab {n}?',
  'guess.rules': '{player} beginnt, und niemand macht einen Fehler.',
  'guess.reveal': 'Verrate es mir',
  'guess.right': 'Richtig geraten.',
  'guess.wrong': 'Leider nicht: Wenn niemand einen Fehler macht, gewinnt {player}.',
  'guess.wrong-from':
    'Leider nicht: Wenn niemand einen Fehler macht, gewinnt {player} von {n} aus.',

  // `short` is 1 if N is below a million, and so picks the first form.
  verdict: '{short:Ab {n} gewinnt {player}|{player} gewinnt}',
  'why.even':
    '{player} übergibt eine ungerade Zahl. Die hat nur ungerade Teiler, also kommt eine gerade zurück. Am Ende bleibt {other} die 1.',
  'why.odd':
    'Alle Teiler sind ungerade, also muss {other} eine gerade Zahl übergeben. {player} gibt immer eine ungerade zurück, bis {other} die 1 bleibt.',
  'why.one': '1 hat keinen kleineren Teiler: {other} kann nicht ziehen und verliert.',
  'key.win': 'gewinnt und',
  'key.loss': 'verliert,',
  'key.whose': 'für den, der am Zug ist.',
  'move.good': 'gut',
  'move.bad': 'schlecht',
  'choices.good': 'gut: übergibt ein V',
  'choices.bad': 'schlecht: übergibt ein G',
  'choices.some': 'Nur einige Züge sind gezeichnet.',
  'choices.anew': 'Das ist ein neues Spiel, das {player} beginnt.',
  'choices.back': 'Zurück zu {n}',
  'single.best': 'Bester Zug',
  'single.longest': 'Längste Gegenwehr',
  'single.winning': 'Ein guter Zug',
  'single.losing': 'Ein Zug (alle sind schlecht)',
  'single.length': 'Perfekte Partie',
  'single.moves': '{count} {count:Zug|Züge}',
  'single.more': 'Mehr über {n}',
  'single.factors': 'Faktoren',
  'single.watch': 'Partie ansehen',
  'single.play': 'Selbst spielen',
  'single.all': '{count:Die einzige Möglichkeit|Alle {count} Möglichkeiten}',
  'move.wins': 'gewinnt',
  'move.loses': 'verliert',
  'move.wins-in': 'gut, gewinnt in {length}',
  'move.loses-in': 'schlecht, verliert in {length}',

  'controls.previous': 'Schritt zurück',
  'controls.next': 'Schritt vor',
  'controls.play': 'Start',
  'controls.again': 'Erneut',
  'controls.pause': 'Pause',
  'controls.step': 'Schritt',
  'controls.speed': 'Tempo',

  'blocks.cut': '{from} = {count} Blöcke zu je {subtract}',
  'blocks.pairs': '; die Paare ergeben {to}',
  'blocks.whole': 'Ein Block von {from}',
  'blocks.scale': ', maßstabsgetreu',
  'blocks.thin': ', jeder dünner als dieser Strich',
  'chart.description': 'Die Zahl fällt in {count} {count:Zug|Zügen} von {from} auf {to}.',
  'chart.log': 'logarithmisch',
  'lanes.even': 'ger.',
  'lanes.odd': 'ung.',
  'game.more': 'Mehr',
  'lanes.description': 'Die letzten Stellungen, in zwei Bahnen. Gerade: {even}. Ungerade: {odd}.',

  'step.list': 'Züge',
  'step.window': 'Züge {first}–{last} von {count}',
  'step.start': '{player} beginnt bei {n}.',
  'step.brief': '{player} nahm {subtract}.',
  'step.took': '{player} nahm {subtract} von {from} und übergab {to}.',
  'step.to-odd': '{player} nahm {subtract} von {from} und übergab {to}, eine ungerade Zahl.',
  'step.from-odd':
    '{player} nahm {subtract} von {from}: ungerade minus ungerade, also ist {to} gerade.',
  'step.to-even': '{player} nahm {subtract} von {from} und übergab {to}, eine gerade Zahl.',
  'step.winning': 'Ein guter Zug.',
  'step.blunder': 'Patzer! {best} zu nehmen hätte gewonnen.',
  'step.slower': 'Das gewinnt, doch mit {best} geht es schneller.',
  'step.shorter': '{best} zu nehmen hält länger stand.',
  'step.end': 'Bei 1 gibt es keinen Zug mehr. {player} hat gewonnen.',
  'quality.best': 'perfekt',
  'quality.inferior': 'nicht der beste',
  'quality.blunder': 'Patzer',
  'quality.sound': 'Tempo nicht geprüft',

  'trace.strategy': 'Strategie',
  'strategy.optimal': 'Optimal',
  'strategy.subtract-one': 'Immer 1 abziehen',
  'turn.to-odd': '{player} übergibt eine ungerade Zahl: {from} − {subtract} = {to}.',
  'turn.to-even': '{player} übergibt eine gerade Zahl: {from} − {subtract} = {to}.',
  'turn.from-odd': '{player} muss eine gerade Zahl übergeben: ungerade − ungerade = gerade.',
  'turn.odd': '{player} übergibt eine ungerade Zahl, ein V.',
  'turn.even': '{player} übergibt eine gerade Zahl, ein G.',
  'turn.good': '{player} hat einen guten Zug und übergibt ein V.',
  'turn.bad': '{player} übergibt ein G.',
  'turn.forced': '{player} hat keinen guten Zug und muss ein G übergeben.',
  'end.even-list': '{player} hatte {numbers}: alle gerade.',
  'end.odd-list': '{player} hatte {numbers}: alle ungerade.',
  'end.even': '{player} hatte nur gerade Zahlen.',
  'end.odd': '{player} hatte nur ungerade Zahlen.',
  'end.since': 'Ab Zug {index}:',
  'trace.verdict': '{player} gewinnt in {count} {count:Zug|Zügen}',
  'trace.verdict-from': 'Ab {n} gewinnt {player} in {count} {count:Zug|Zügen}',
  'trace.perfect': 'Jeder Zug ist perfekt.',
  'trace.short': '{count} {count:Zug ist|Züge sind} nicht perfekt.',
  'trace.sound': 'Jeder Zug ist optimal.',
  'trace.omitted':
    'Die ersten {shown} sind zu sehen; es {omitted:folgt|folgen} noch {omitted}, und {player} macht den letzten.',
  'trace.opening': '{count:Der erste Zug ist|Die ersten {count} Züge sind} vorgegeben.',
  'trace.bad-opening': 'Die vorgegebenen Züge lassen sich nicht spielen.',
  'trace.clear': 'Züge löschen',
  'trace.progress': 'Die Partie wird berechnet',
  'exact.compute': 'Perfekte Partie berechnen',
  'exact.cost': 'Braucht kurz {megabytes} MB.',
  'exact.progress': 'Die perfekte Partie wird berechnet',
  'exact.done': 'Die perfekte Partie ist berechnet und oben zu sehen. Sie hat {count} Züge.',
  'trace.replayed': 'Sieg für {player} nach {count} {count:Zug|Zügen}.',
  'trace.unchecked':
    'Züge von Zahlen über {limit} (2^20) werden hier nicht auf ihr Tempo geprüft, nur auf den Sieg.',
  'step.started': 'Der erste Zug, von {n}: {player}.',
  'exact.cancel': 'Abbrechen',

  'play.opponent': 'Partie',
  'opponent.solver': 'Du beginnst',
  'opponent.solver-first': 'Der Computer beginnt',
  'opponent.person': 'Zu zweit',
  'play.rules': 'Nimm einen Teiler, aber nicht die Zahl selbst. Wer die 1 übrig lässt, gewinnt.',
  'play.your-turn': 'Du bist am Zug',
  'play.task': 'Finde einen Gewinnzug',
  'play.turn': '{player} ist am Zug',
  'play.leaves': 'Rest {to}',
  'play.others': 'noch {count}',
  'play.fewer': 'Kurz',
  'play.move': '{player}: {from} − {subtract} = {to}.',
  'play.type': 'Einer von {count}',
  'play.take': 'Nehmen',
  'play.hint': 'Tipp',
  'play.undo': 'Zurück',
  'play.restart': 'Neue Partie',
  'play.replay': 'Mit Bewertung nachspielen',

  'table.cells': 'Stellungen',
  'table.description':
    'Eine Tabelle der Zahlen 1 bis {cells}. G, ein Gewinn für den, der am Zug ist: {wins}. V, ein Verlust: {losses}.',
  'table.W': 'G',
  'table.L': 'V',
  'table.start': 'Eine Zahl ist ein G, wenn sie einen guten Zug hat: einen, der ein V übergibt.',
  'table.first':
    'Eine Zahl ist ein G, wenn sie einen guten Zug hat: einen, der ein V übergibt. Du stehst vor 1: G oder V?',
  'table.ask': 'Du stehst vor {n}. Gibt es einen guten Zug, der ein V übergibt?',
  'table.wrong': 'Leider nicht.',
  'table.done': 'Alle Felder stimmen. Siehst du ein Muster?',
  'table.slips':
    'Die Tabelle ist voll, nach insgesamt {count} {count:Fehler|Fehlern}. Siehst du ein Muster?',
  'table.by-reader': 'Selbst ausfüllen',
  'table.restart': 'Von vorn',
  'table.one': 'Bei 1 gibt es keinen Zug, also ist 1 ein V.',
  'table.wins': '{n} hat einen guten Zug: Er übergibt {to}, ein V. Also ist {n} ein G.',
  'table.loses':
    'Jeder Zug von {n} ist schlecht: Er übergibt ein G ({lookups}). Also ist {n} ein V.',
  'table.cost': '{lookups} {lookups:Zugriff|Zugriffe} für {cells} {cells:Feld|Felder}.',
  'table.partial': 'Nur die ersten {cells} von {n} Feldern sind zu sehen.',
  'table.stuck': 'Von {n} gibt es keinen Zug, also ist {n} ein V.',
  'table.stuck-wins': 'Von {n} gibt es keinen Zug, und das gewinnt hier. Also ist {n} ein G.',
  'table.start-stuck':
    'Eine Zahl ist ein G, wenn sie keinen Zug hat oder einen guten: einen zu einem V.',
  'table.first-stuck':
    'Eine Zahl ist ein G, wenn gewinnen kann, wer am Zug ist. Ist 1 ein G oder ein V?',
  rules: 'Regeln',
  'rules.divisor.name': 'Das Teilerspiel',
  'rules.no-one.name': 'Nie die 1 nehmen',
  'rules.last-loses.name': 'Der letzte Zug verliert',
  'rules.one-to-three.name': 'Nimm 1, 2 oder 3',
  'rules.other': 'Andere Regeln:',
  'rules.no-one':
    'Ziehe einen Teiler ab, aber weder 1 noch die Zahl selbst. Wer nicht ziehen kann, verliert.',
  'rules.last-loses':
    'Ziehe einen Teiler ab, aber nicht die Zahl selbst. Wer nicht ziehen kann, gewinnt.',
  'rules.one-to-three':
    'Ziehe 1, 2 oder 3 ab, und lass mindestens 1 übrig. Wer nicht ziehen kann, verliert.',
  'proof.title': 'Warum gerade Zahlen gewinnen',
  'proof.even': 'Zieh von einer geraden Zahl 1 ab und übergib eine ungerade.',
  'proof.odd':
    'Eine ungerade Zahl hat nur ungerade Teiler, gibt also eine gerade zurück, oder sie ist 1 und verliert.',
  'code.title': 'Beide Lösungen in Python',
  'code.copy': 'Kopieren',
  'code.copied': 'Kopiert.',
  'code.refused':
    'Der Browser verweigert das Kopieren. Der Code ist unten markiert: Kopiere ihn selbst.',
  'code.table': 'Tabelle: Zeit O(N√N), Speicher O(N)',
  'code.table.source': `def erster_gewinnt(n):
  sieg = [False] * (n + 1)
  for i in range(2, n + 1):
    j = 1
    while j*j <= i and not sieg[i]:
      if i % j == 0:
        sieg[i] = not sieg[i - j] or (
          j > 1 and not sieg[i - i//j])
      j += 1
  return sieg[n]`,
  'code.parity': 'Parität: Zeit O(1), Speicher O(1)',
  'code.parity.source': `def erster_gewinnt(n):
  return n % 2 == 0`,

  'batch.input': 'Fälle',
  'batch.placeholder':
    'Füge T und T Zahlen ein, eine Liste oder eine ganze Aufgabenseite. Oder zieh eine Datei hierher.',
  'batch.file': 'Datei öffnen',
  'batch.clear': 'Leeren',
  'batch.restore': 'Wiederherstellen',
  'batch.older': '{count:älter|am ältesten}: {text}',
  'batch.unmended': 'Text vor der letzten Korrektur',
  'batch.quote': '„{text}“',
  'batch.long-quote': '{lines} {lines:Zeile|Zeilen}: „{text}“',
  'batch.count-set': 'Wenn diese Fälle keine Anzahl T haben, stelle „Erste Zahl“ auf „Erkennen“.',
  'batch.loading': '{name} wird geöffnet …',
  'batch.reading': 'Wird gelesen …',
  'batch.size': '{lines} {lines:Zeile|Zeilen}, {characters} Zeichen',
  'batch.window': '{last:Der Anfang|Zeilen {first}–{last}} eines langen Textes.',
  'batch.paste-here': 'Einfügen ersetzt alles.',
  'batch.replace': 'Ersetzen',
  'batch.replacement': 'Füge den neuen Text ein oder tipp ihn. Bis dahin bleibt der alte.',
  'batch.remove': 'Entfernen',
  'batch.copied-text': 'Der ganze Text ist kopiert.',
  'batch.cases-file': 'faelle.txt',
  'batch.first-number': 'Erste Zahl',
  'first-number.auto': 'Erkennen',
  'first-number.count': 'Ist die Anzahl T',
  'first-number.case': 'Ist ein Fall',
  'batch.format': 'Antworten',
  'batch.judges-format': '{words} ({judge})',
  'batch.counted': 'T = {count}, dann {count} {count:Fall|Fälle}',
  'batch.samples': 'Die Anzahlen T ergeben {declared}; insgesamt {count} {count:Fall|Fälle}',
  'batch.uncounted': '{count} {count:Fall|Fälle}, keine Anzahl T',
  'batch.problems': '{count} {count:Problem|Probleme}',
  'batch.first-problems': 'Die ersten {count} Probleme',
  'batch.more-problems': 'Hier gibt es noch {count} {count:weiteres|weitere}.',
  'batch.mend': 'Korrigieren',
  'batch.case': 'Fall',
  'batch.line': 'Zeile',
  'batch.n': 'N',
  'batch.answer': 'Antwort',
  'batch.go-to-case': 'Zu Fall',
  'batch.go-to-line': 'oder Zeile',
  'batch.found': 'Fall {index} steht in Zeile {line}.',
  'batch.no-case': 'In Zeile {line} beginnt kein Fall ({role}).',
  'batch.no-such-case': 'Gib einen Fall von 1 bis {last} ein.',
  'batch.no-such-line': 'Gib eine Zeile von 1 bis {last} ein.',
  'batch.not-printed': '{count} weitere {count:Antwort ist|Antworten sind} nicht gedruckt.',
  'batch.reveal': 'Antworten zeigen',
  'batch.copy': 'Kopieren',
  'batch.download': 'Herunterladen',
  'batch.file-name': 'antworten.txt',
  'batch.copy-table': 'Als Tabelle kopieren',
  'batch.download-table': 'Als Tabelle herunterladen',
  'batch.table-file': 'antworten.csv',
  'batch.copied': 'Alle Antworten sind kopiert.',
  'batch.copy-failed':
    'Der Browser verweigert das Kopieren. Der Text ist unten markiert: Kopiere ihn selbst.',
  'batch.download-framed':
    'Falls keine Datei gespeichert wurde, verbietet diese Seite Downloads aus einem Frame. Nimm „Kopieren“.',
  'batch.file-failed': 'Die Datei ließ sich nicht lesen. Öffne sie und füge ihren Text ein.',
  'batch.file-too-large': 'Die Datei hat mehr als 64 Mi Zeichen. Teile sie auf.',
  'batch.file-workbook':
    'Die Datei ist eine Arbeitsmappe. Speichere das Blatt als CSV, oder füge die Spalte hier ein.',

  'doubt.below': 'Beachte die Warnung unter den Antworten.',
  'doubt.title': 'Die Antworten passen vielleicht nicht zu deinen Fällen',
  'doubt.shifted': 'Wenn das ein Fall ist, steht jede Antwort eine Zeile zu hoch.',
  'doubt.table': 'Als Tabelle kopiert bleibt jede Antwort neben ihrer Zeile.',
  'doubt.remove': 'Zeile entfernen',
  'doubt.count': '{text} als T lesen',
  'doubt.case': '„{text}“ als Fall lesen',

  'batch.skipped': '{count} {count:Zeile|Zeilen} übersprungen',
  'batch.text': 'Text',
  'batch.role': 'Gelesen als',
  'role.cases': 'Teil einer Tabellenzeile',
  'role.count': 'Anzahl T',
  'role.header': 'Kopfzeile',
  'role.title': 'Titel',
  'role.heading': 'Überschrift',
  'role.output': 'Beispielausgabe',
  'role.prose': 'Fließtext',
  'role.blank': 'leer',

  'make.title': 'Test erzeugen',
  'make.about':
    'Eine Eingabe wie beim Judge. Lass dein Programm darauf laufen und prüfe unten seine Antworten.',
  'make.cases': '{count} Fälle',
  'make.small': 'N ≤ {max}, wie bei LeetCode',
  'make.large': 'N ≤ {max}, wie bei {judge}',

  'check.title': 'Meine Antworten prüfen',
  'check.input': 'Die Ausgabe deines Programms',
  'check.placeholder':
    'Füge ein, was es für diese Fälle ausgegeben hat. Oder zieh eine Datei hierher.',
  'check.file-name': 'ausgabe.txt',
  'check.no-cases': 'Die Prüfung wartet auf lesbare Fälle.',
  'check.accepted': 'Ein Judge nimmt das an.',
  'check.rejected': 'Ein Judge lehnt das ab.',
  'check.right': 'Alle Antworten stimmen: {count} von {count}.',
  'check.wrong': '{wrong} von {count} {wrong:ist|sind} falsch.',
  'check.rows': 'Oben die richtigen Antworten, darunter deine:',
  'check.open-cell': '{n} in der Tabelle ansehen',
  'check.first': 'Zuerst Fall {index}, N = {n}: erwartet {expected}, erhalten „{got}“.',
  'check.smallest': 'Das kleinste falsche N ist {n}.',
  'check.first-missing': 'Fall {index}, N = {n}: erwartet {expected}, nichts erhalten.',
};

for (const game of document.querySelectorAll('divisor-game')) game.labels = labels;
